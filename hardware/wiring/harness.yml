# The one source of the wiring diagrams: a WireViz document for each. `python -m hardware.draw` redraws them.
# A part drawn in line (resistor, LED, switch) has one leg on its left and one on its right.
metadata:
  title: lights

connectors:
  PI:
    type: Raspberry Pi header
    subtype: by pin number
    show_pincount: false
    pins: [7, 11, 13, 15, 29, 31, 33, 35, 12, 16, 18, 22]
    pinlabels: [GPIO4, GPIO17, GPIO27, GPIO22, GPIO5, GPIO6, GPIO13, GPIO19, GPIO18, GPIO23, GPIO24, GPIO25]
  R:
    style: simple
    type: Resistor
    subtype: 680 Ω
  LED:
    style: simple
    type: LED
    subtype: long leg left
  PI_GROUND:
    type: Raspberry Pi header
    show_pincount: false
    pins: [39]
    pinlabels: [GND]

cables:
  TO_LEDS:
    category: bundle
    wirecount: 12
    colors: [OG]
    wirelabels: [seat 1, seat 2, seat 3, seat 4, seat 5, seat 6, seat 7, seat 8, small bet, big bet, split, attention]
  SOLDERED:
    category: bundle
    wirecount: 12
    colors: [OG]
  RETURN:
    category: bundle
    wirecount: 12
    colors: [BK]

connections:
  - - PI: [7, 11, 13, 15, 29, 31, 33, 35, 12, 16, 18, 22]
    - TO_LEDS: [1-12]
    - R.
    - SOLDERED: [1-12]
    - LED.
    - RETURN: [1-12]
    - PI_GROUND: [39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39]
---
metadata:
  title: pedals

connectors:
  PI:
    type: Raspberry Pi header
    subtype: by pin number
    show_pincount: false
    pins: [32, 36, 38, 40]
    pinlabels: [GPIO12, GPIO16, GPIO20, GPIO21]
  SWITCH:
    style: simple
    type: Switch
    subtype: normally open
  PI_GROUND:
    type: Raspberry Pi header
    show_pincount: false
    pins: [34]
    pinlabels: [GND]

cables:
  TO_SWITCHES:
    category: bundle
    wirecount: 4
    colors: [BU]
    wirelabels: [call button, raise button, fold button, undo button]
  RETURN:
    category: bundle
    wirecount: 4
    colors: [BK]

connections:
  - - PI: [32, 36, 38, 40]
    - TO_SWITCHES: [1-4]
    - SWITCH.
    - RETURN: [1-4]
    - PI_GROUND: [34, 34, 34, 34]
---
metadata:
  title: panel

connectors:
  PICO:
    type: Raspberry Pi Pico
    subtype: by pin number
    show_pincount: false
    pins: [40, 38, 21, 23, 4, 5, 6, 7, 9, 10, 11, 12]
    pinlabels: [VBUS, GND, GP16, GND, GP2, GP3, GP4, GP5, GP6, GP7, GP8, GP9]
  SHIFTER:
    type: 74AHCT125
    subtype: DIP-14
    show_pincount: false
    pins: [14, 2, 3, 7, 1, 4, 5, 9, 10, 12, 13]
    pinlabels: [VCC, 1A, 1Y, GND, 1OE, 2OE, 2A, 3A, 3OE, 4A, 4OE]
    notes: Pins 6, 8 and 11 stay unconnected
  R:
    style: simple
    type: Resistor
    subtype: 330 Ω
    notes: at the first pixel
  CAPACITOR:
    type: Capacitor
    subtype: 1000 µF, 10 V
    show_pincount: false
    pinlabels: ["+", "-"]
    notes: The stripe marks minus
  PIXELS:
    type: WS2812B
    subtype: chain of 12
    show_pincount: false
    pinlabels: [5V, GND, DIN]
    notes: |
      Each DOUT goes to the next DIN: seats 1 to 8,
      small bet, big bet, split, attention
  SWITCH:
    style: simple
    type: Switch
    subtype: normally open
  PICO_GROUND:
    type: Raspberry Pi Pico
    show_pincount: false
    pins: [3]
    pinlabels: [GND]

cables:
  POWER:
    category: bundle
    colors: [RD, BK]
  TO_PIXELS:
    category: bundle
    gauge: 0.35 mm2
    colors: [RD, BK]
  TO_SHIFTER:
    category: bundle
    colors: [RD, GN, BK, BK, BK, BK, BK, BK, BK, BK]
  DATA:
    category: bundle
    colors: [GN]
  DATA_IN:
    category: bundle
    colors: [GN]
  TO_SWITCHES:
    category: bundle
    wirecount: 8
    colors: [BU]
    wirelabels: [button 1, button 2, button 3, button 4, button 5, button 6, button 7, button 8]
  RETURN:
    category: bundle
    wirecount: 8
    colors: [BK]

connections:
  - - PICO: [40, 38]
    - POWER: [1, 2]
    - CAPACITOR: [1, 2]
    - TO_PIXELS: [1, 2]
    - PIXELS: [1, 2]
  - - PICO: [40, 21, 23, 23, 23, 23, 23, 23, 23, 23]
    - TO_SHIFTER: [1-10]
    - SHIFTER: [14, 2, 7, 1, 4, 5, 9, 10, 12, 13]
  - - SHIFTER: [3]
    - DATA: [1]
    - R.
    - DATA_IN: [1]
    - PIXELS: [3]
  - - PICO: [4, 5, 6, 7, 9, 10, 11, 12]
    - TO_SWITCHES: [1-8]
    - SWITCH.
    - RETURN: [1-8]
    - PICO_GROUND: [3, 3, 3, 3, 3, 3, 3, 3]
