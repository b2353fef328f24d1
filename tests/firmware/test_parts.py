"""The firmware's parts under MicroPython, on a clock that the test turns, across the wrap of its ticks."""

import json

from tests.firmware.pico import on_the_board

CLOCK = "from time import ticks_add\ndef at(ms): return ticks_add(ticks_add(0, -100), ms)\n"


def presses(folder, contact):
    """The times of the presses, for a contact given as one character a millisecond: `_` is closed."""
    program = f"""{CLOCK}
import machine, buttons
machine.Pin.value = lambda pin: int(touch != '_')
button = buttons.Button(2)
for ms, touch in enumerate({contact!r}):
    if button.was_pressed(at(ms)):
        print(ms)
"""
    return [int(ms) for ms in on_the_board(folder, program).split()]


def frames(folder, words, times):
    program = f"""{CLOCK}
import pixels
chain = pixels.Pixels()
for ms in {list(times)!r}:
    chain.show({words!r}, at(ms))
    chain.draw(at(ms))
"""
    on_the_board(folder, program)
    return [json.loads(line) for line in (folder / "pixels").read_text().splitlines()][1:]


def test_a_contact_that_bounces_both_ways_is_one_press(tmp_path):
    bounce = "_-___--_____-"
    assert presses(tmp_path, "-" * 80 + bounce + "_" * 60 + bounce[::-1] + "-" * 60) == [
        80 + len(bounce) + 20
    ]


def test_a_spike_is_no_press(tmp_path):
    assert presses(tmp_path, "-" * 90 + "_" * 19 + "-" * 50) == []


def test_two_quick_presses_are_two(tmp_path):
    assert len(presses(tmp_path, ("-" * 40 + "_" * 40) * 2)) == 2


def test_a_button_that_is_down_at_power_up_is_no_press(tmp_path):
    assert presses(tmp_path, "_" * 200) == []


def test_the_rhythm_runs_on_when_the_same_lights_are_sent_again(tmp_path):
    words = ["102030c001"] + ["0000000000"] * 11
    first = [frame[0] for frame in frames(tmp_path, words, range(0, 4000, 125))]
    assert first == ([[16, 32, 48]] * 2 + [[0, 0, 0]] * 13 + [[16, 32, 48]]) * 2


def test_all_white_is_dimmed_to_the_current_cap(tmp_path):
    [frame] = frames(tmp_path, ["ffffffffff"] * 12, [0])
    milliamps = sum(1 + 20 * sum(colour) / 255 for colour in frame)
    assert 280 < milliamps <= 300
