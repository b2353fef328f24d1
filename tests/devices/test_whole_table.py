"""From a stand-in `rpicam-vid`, through the real reader, to mock pins and the real firmware."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from controller.devices.attached import Devices
from controller.devices.patterns import Pattern
from controller.settings import Pins, Settings
from controller.table.camera import CameraState
from controller.table.loop import Loop
from controller.table.prompt import Cue
from controller.table.table import Table
from tests.cameras.stand_in import StandInRpicam
from tests.devices.table import high, press
from tests.firmware.pico import until
from vision.cameras import open_camera
from vision.eye import Eye
from vision.simulator import Film, Script

PINS = Pins()
HAND = Script.of("stud8", {1: "As 3d 2c 5h 7s Jd 8h", 5: "Kd 9s Ks 4d Kh 6c Ts"})
"""Seat 1 brings in and makes a low. Seat 5 opens every street and makes three kings."""


@pytest.fixture
def table(tmp_path, monkeypatch, pins, pico):
    film = Film([HAND])
    size, [truth] = film.room.size, film.truth
    camera = StandInRpicam(tmp_path, monkeypatch, film.at(0).crop(0, 0, *size))
    zones = {seat: film.room.zones[seat] for seat in HAND.cards}
    settings = Settings(game="stud8", players={1: "Kari", 5: "Ola"}, zones=zones, frame=size, panel=pico.port)
    pico.plug_in()

    def deal(street):
        """Cut to the moment when this street lies still. Street 8 is the showdown."""
        times = {each.street: each.time for each in truth.streets} | {8: truth.decided}
        camera.show(film.at(times[street] + 0.8).crop(0, 0, *size))

    def wait_for_pins(*numbers):
        until(lambda: high(pins) >= set(numbers), seconds=60)

    with ExitStack() as parts:
        loop = parts.enter_context(Loop(Table(settings)))
        parts.enter_context(Devices(loop, print, pins))
        parts.enter_context(Eye(open_camera("pi"), loop))
        until(lambda: loop.prompts.value.camera is CameraState.WATCHING, seconds=60)
        yield SimpleNamespace(loop=loop, camera=camera, deal=deal, wait_for_pins=wait_for_pins)


def wait_for(table, **fields):
    prompts = table.loop.prompts
    until(lambda: all(getattr(prompts.value, name) == value for name, value in fields.items()), seconds=60)


def test_a_hand_reaches_the_pins_and_the_panel(table, pins, pico):
    table.deal(3)
    table.wait_for_pins(PINS.seats[0], PINS.small_bet)
    until(lambda: pico.lit() == {1: Pattern.BRING_IN.colour, 9: Pattern.STEADY.colour})

    table.deal(4)
    table.wait_for_pins(PINS.seats[4], PINS.small_bet)
    pico.hold(5)
    wait_for(table, cue=Cue.TO_ACT, seat=1, amount=table.loop.settings.stakes.small_bet)
    table.wait_for_pins(PINS.seats[0])
    press(pins, PINS.call_button)
    wait_for(table, cue=Cue.DEAL)

    for street in (5, 6):
        table.deal(street)
        wait_for(table, street=street, first=5)
        table.wait_for_pins(PINS.seats[4], PINS.big_bet)

    table.deal(8)
    table.wait_for_pins(PINS.seats[0], PINS.seats[4], PINS.split)
    until(lambda: pico.lit() == {1: Pattern.LOW.colour, 5: Pattern.HIGH.colour, 11: Pattern.STEADY.colour})


def test_prompts_go_on_while_the_camera_stalls_dies_and_returns_and_the_panel_stops_reading(
    table, pins, pico
):
    table.deal(3)
    wait_for(table, cue=Cue.BRING_IN, seat=1)
    pico.freeze()
    pico.clog()

    table.camera.stall()
    table.wait_for_pins(PINS.attention)
    press(pins, PINS.call_button)
    wait_for(table, cue=Cue.TO_ACT, seat=5)

    table.camera.unplug()
    wait_for(table, camera=CameraState.LOST)
    table.wait_for_pins(PINS.seats[4])

    table.deal(4)
    table.camera.plug_in()
    wait_for(table, camera=CameraState.WATCHING, street=4, first=5)
    pico.thaw()
    until(lambda: pico.lit() == {5: Pattern.STEADY.colour, 9: Pattern.STEADY.colour})
