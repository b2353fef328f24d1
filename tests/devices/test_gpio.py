import logging
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from gpiozero import LED

from controller.devices import attached, gpio
from controller.devices.attached import Devices
from controller.devices.lights_out import lights_out
from controller.settings import Pins
from controller.table.prompt import Cue
from controller.table.taps import Act, RefusedError, Undo
from tests.devices.table import STAKES, FakeLoop, high, press
from tests.firmware.pico import until

PINS = Pins()


@pytest.fixture
def table(pins, monkeypatch):
    """Running devices, with seat 2 to act."""
    monkeypatch.setattr(gpio, "PAIRING_SECONDS", 1.0)
    loop = FakeLoop()
    loop.pairing = threading.Event()
    loop.show(cue=Cue.TO_ACT, seat=2, street=5, limit=STAKES.big_bet)
    with Devices(loop, loop.pairing.set, pins):
        until(lambda: high(pins) == {17, 23})
        yield loop
    assert high(pins) == set()


def test_a_blinking_seat_blinks_with_no_new_prompt(table, pins):
    table.show(cue=Cue.SHOW, seat=8)
    for wanted in ({19}, set(), {19}):
        until(lambda wanted=wanted: high(pins) == wanted)


def test_a_hung_table_goes_dark_and_takes_no_taps(table, pins):
    table.responsive = False
    until(lambda: not high(pins))
    press(pins, PINS.fold_button)
    table.responsive = True
    until(lambda: high(pins))
    press(pins, PINS.call_button)
    assert table.next_tap() == Act(action="call")


def test_each_pedal_sends_its_tap_and_is_debounced(table, pins):
    numbers = (PINS.call_button, PINS.raise_button, PINS.fold_button, PINS.undo_button)
    for number in numbers:
        press(pins, number)
    assert [table.next_tap() for _ in numbers] == [
        Act(action="call"),
        Act(action="raise"),
        Act(action="fold"),
        Undo(),
    ]
    assert {pins.pin(number).bounce for number in numbers} == {0.02}
    assert not table.pairing.is_set()


def test_holding_undo_opens_pairing_and_does_not_undo(table, pins, monkeypatch):
    monkeypatch.setattr(gpio, "UNDO_SECONDS", 0.4)
    pins.pin(PINS.undo_button).drive_low()
    assert table.pairing.wait(20)
    pins.pin(PINS.undo_button).drive_high()
    press(pins, PINS.call_button)
    assert table.next_tap() == Act(action="call")


def test_a_hold_that_is_given_up_does_not_undo(table, pins, monkeypatch):
    monkeypatch.setattr(gpio, "UNDO_SECONDS", 0.4)
    pins.pin(PINS.undo_button).drive_low()
    time.sleep(gpio.UNDO_SECONDS)
    pins.pin(PINS.undo_button).drive_high()
    press(pins, PINS.call_button)
    assert table.next_tap() == Act(action="call")


def test_a_refused_tap_does_not_stop_the_next(table, pins, caplog):
    def refuse_folds(tap):
        if tap.action == "fold":
            raise RefusedError("no_hand", "no hand")
        table.taps.put(tap)

    table.tap = refuse_folds
    press(pins, PINS.fold_button)
    press(pins, PINS.call_button)
    assert table.next_tap() == Act(action="call")
    assert caplog.records == []


def test_taps_that_waited_behind_a_stuck_one_are_dropped(table, pins):
    unstuck = threading.Event()
    table.tap = lambda tap: (table.taps.put(tap), unstuck.wait(20))
    press(pins, PINS.raise_button)
    assert table.next_tap() == Act(action="raise")
    press(pins, PINS.fold_button)
    time.sleep(attached.STALE_TAP_SECONDS)
    unstuck.set()
    press(pins, PINS.call_button)
    assert table.next_tap() == Act(action="call")


def test_changes_of_settings_are_followed(table, pins):
    table.settings = table.settings.changed(lights={2: 1, 1: 2})
    until(lambda: high(pins) == {4, 23})
    table.settings = table.settings.changed(pins=Pins(seats=(26,), big_bet=None, undo_button=None))
    until(lambda: high(pins) == {26})
    table.settings = table.settings.changed(gpio=False)
    until(lambda: not high(pins))


def test_a_busy_pin_is_named_once_and_taken_when_it_is_free(pins, caplog):
    loop = FakeLoop()
    loop.show(cue=Cue.OPENS, seat=1)
    other_program = LED(PINS.split, pin_factory=pins)
    with Devices(loop, print, pins):
        until(lambda: caplog.records)
        time.sleep(0.2)
        other_program.close()
        until(lambda: high(pins) == {4})
    [record] = caplog.records
    assert "GPIO24" in record.message


def test_a_machine_with_no_pins_says_nothing(tmp_path, monkeypatch, caplog, recwarn):
    monkeypatch.setattr(gpio, "BOARD_MODEL", tmp_path / "absent")
    with caplog.at_level(logging.DEBUG), Devices(FakeLoop(), print):
        pass
    assert (caplog.records, list(recwarn)) == ([], [])


@pytest.fixture
def a_pi(tmp_path, monkeypatch):
    monkeypatch.setattr(gpio, "BOARD_MODEL", tmp_path / "model")
    gpio.BOARD_MODEL.write_text("Raspberry Pi 5 Model B Rev 1.0\0")


def test_a_pi_whose_lgpio_fails_plays_on_and_its_pipe_is_not_left_behind(a_pi, tmp_path, monkeypatch, caplog):
    (tmp_path / "lgpio.py").write_text("open('.lgd-nfy0', 'w').close()\nraise OSError('no gpiochip')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    with Devices(FakeLoop(), print):
        assert "no gpiochip" in caplog.text
    assert Path.cwd() == tmp_path
    assert not Path(".lgd-nfy0").exists()


def test_lights_out_darkens_what_a_killed_service_left_lit(a_pi, pins, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", SimpleNamespace(LGPIOFactory=lambda: pins))
    left_lit = pins.pin(PINS.seats[3])
    left_lit.output_with_state(True)
    lights_out(tmp_path)
    assert (left_lit.function, left_lit.state) == ("input", False)
