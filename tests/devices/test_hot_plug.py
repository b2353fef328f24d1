from controller.devices.attached import Devices
from controller.devices.patterns import Pattern
from controller.table.prompt import Cue
from controller.table.taps import Press
from tests.devices.table import FakeLoop
from tests.firmware.pico import until

GREEN = Pattern.STEADY.colour


def test_the_panel_is_found_lost_and_found_again(pico, pins, caplog):
    loop = FakeLoop(panel=pico.port)
    with Devices(loop, print, pins):
        until(lambda: "is not there" in caplog.text)
        for seat in (3, 7):
            loop.show(cue=Cue.OPENS, seat=seat)
            pico.plug_in()
            until(lambda seat=seat: pico.lit() == {seat: GREEN})
            pico.hold(seat)
            assert loop.next_tap() == Press(button=seat)
            pico.release(seat)
            pico.unplug()


def test_the_leds_go_on_while_the_panel_stops_reading(pico, pins, caplog):
    loop = FakeLoop(panel=pico.plug_in().port)
    loop.show(cue=Cue.OPENS, seat=1)
    with Devices(loop, print, pins):
        until(pico.lit)
        pico.freeze()
        pico.clog()
        loop.show(cue=Cue.OPENS, seat=2)
        until(lambda: pins.pin(17).state)
        until(lambda: "stopped reading" in caplog.text)
        loop.show(cue=Cue.OPENS, seat=3)
        until(lambda: pins.pin(27).state)
        pico.thaw()
        until(lambda: pico.lit() == {3: GREEN})


def test_the_panel_goes_dark_for_a_hung_table_and_when_it_is_switched_off(pico, pins):
    loop = FakeLoop(panel=pico.plug_in().port)
    loop.show(cue=Cue.OPENS, seat=1)
    with Devices(loop, print, pins):
        until(pico.lit)
        loop.responsive = False
        until(lambda: not pico.lit())
        loop.responsive = True
        until(pico.lit)
        loop.settings = loop.settings.changed(panel="none")
        until(lambda: not pico.lit())
