import pytest

from controller.settings import Pins
from hardware import draw
from tests.firmware.pico import on_the_board
from tests.hardware.nets import Circuit

SOURCE = draw.WIRING.read_text(encoding="utf-8")
LED_VOLTS = 1.8  # A red one, which drops the least and so draws the most.


def circuits(source=SOURCE):
    return {name: Circuit(harness) for name, harness in draw.harnesses(source).items()}


def faults(source):
    return [fault for circuit in circuits(source).values() for fault in circuit.faults()]


def test_every_pin_is_rightly_named_and_every_net_has_one_voltage():
    assert faults(SOURCE) == []


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("PIXELS: [1, 2]", "PIXELS: [2, 1]", "5 V and ground are joined"),
        ("SHIFTER: [14, 2,", "SHIFTER: [2, 14,", "3.3 V signal and 5 V are joined"),
        ("- SHIFTER: [3]", "- PICO: [21]", "1Y of SHIFTER is loose"),
        ("[GPIO12, GPIO16,", "[GPIO16, GPIO12,", "pin 32 of PI is not GPIO16"),
    ],
)
def test_a_miswiring_would_be_caught(right, wrong, fault):
    assert fault in faults(SOURCE.replace(right, wrong))


def test_the_header_is_wired_as_the_default_settings_say():
    pins = Pins().model_dump()
    wanted = {f"seat {seat}": pin for seat, pin in enumerate(pins.pop("seats"), 1)}
    wanted |= {name.replace("_", " "): pin for name, pin in pins.items()}
    wires = circuits()["lights"].wires | circuits()["pedals"].wires
    assert {label: leg.name for label, leg in wires.items()} == {
        label: f"GPIO{pin}" for label, pin in wanted.items()
    }


def test_all_leds_lit_stay_within_the_header_s_50_milliamps_and_a_shorted_one_within_16():
    lights = circuits()["lights"]
    total = 0
    for leg in lights.wires.values():
        resistor, *rest = lights.path(leg)
        assert rest == ["LED", "GND"]
        ohms = 0.95 * int(resistor.removesuffix(" Ω"))
        assert 3300 / ohms < 16
        total += 1000 * (3.3 - LED_VOLTS) / ohms
    assert 20 < total < 50


@pytest.mark.parametrize("name", ["pedals", "panel"])
def test_every_button_closes_to_ground(name):
    circuit = circuits()[name]
    assert {tuple(circuit.path(leg)) for leg in circuit.wires.values()} == {("Switch", "GND")}


def test_the_panel_is_wired_as_the_firmware_says_and_fits_a_usb_port(tmp_path):
    facts = "import buttons, pixels; print(pixels.CAP_MILLIAMPS, pixels.DATA_PIN, *buttons.PINS)"
    cap, data, *buttons = map(int, on_the_board(tmp_path, facts).split())
    panel = circuits()["panel"]
    assert {label: leg.name for label, leg in panel.wires.items()} == {
        f"button {number}": f"GP{pin}" for number, pin in enumerate(buttons, 1)
    }
    assert panel.path(panel.leg(f"GP{data}")) == ["1A"]
    assert panel.path(panel.leg("1Y")) == ["330 Ω", "DIN"]
    assert cap + 100 <= 500  # With room for the Pico itself.


@pytest.mark.parametrize("name", ["lights", "pedals", "panel"])
def test_the_diagram_was_drawn_from_this_source(name):
    drawn = draw.WIRING.with_name(f"{name}.svg").read_text(encoding="utf-8")
    assert drawn.endswith(draw.signature()), "run: python -m hardware.draw"
