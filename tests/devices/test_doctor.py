import json
import socket
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlsplit

import numpy as np
import pytest
from click.testing import CliRunner
from gpiozero import LED
from gpiozero.pins.mock import MockPin

from controller.devices.attached import WORKING, Devices
from controller.records.connections import FILE
from controller.records.store import Records
from controller.settings import Settings
from controller.settings_file import SettingsFile
from controller.table.loop import Loop
from controller.table.table import Table
from controller.table.taps import NewHand
from doorcard.commands.doctor import command
from doorcard.commands.link import command as link_command
from doorcard.doctor import examine, machine, sight, wiring
from doorcard.doctor.finding import Finding
from tests.cameras.stand_in import StandInRpicam
from tests.devices.table import high
from tests.firmware.pico import until
from vision.reader import Reader
from web_dashboard.access import Access
from web_dashboard.app import create_app
from web_dashboard.server import Server

SWAPPED = {1: 2, 2: 1}
SEATS_IN_TURN = [17, 4, 27, 22, 5, 6, 13, 19]
check_models = sight.check_models


class HeldDown(MockPin):
    def _get_state(self):
        return False


@pytest.fixture(autouse=True)
def _quickly(monkeypatch, tmp_path):
    monkeypatch.setattr(wiring, "STEP_SECONDS", 0)
    monkeypatch.setattr(wiring, "board_pins", lambda: None)
    monkeypatch.setattr(machine, "SENSORS", tmp_path / "sensors")
    monkeypatch.setattr(sight, "check_models", lambda: Finding("models", True, "Tested on its own."))


def store(data, **settings):
    SettingsFile(data).save(Settings(**{"camera": "none", "panel": "none"} | settings))


def findings(data, port=0, announce=lambda name: None):
    found = {finding.check: finding for finding in examine(data, port, announce)}
    assert all(finding.ok or finding.advice for finding in found.values())
    return found


def failing(found):
    return {check: f"{finding.found} {finding.advice}" for check, finding in found.items() if not finding.ok}


def test_json_lines_and_the_exit_status(tmp_path):
    for settings, status in [({}, 0), ({"panel": str(tmp_path / "tty")}, 1)]:
        store(tmp_path, **settings)
        result = CliRunner().invoke(command, ["--json", "--data", str(tmp_path)])
        lines = [json.loads(line) for line in result.stdout.splitlines()]
        assert [line["check"] for line in lines] == ["models", "storage", "camera", "pins", "panel"]
        assert (result.exit_code, lines[-1]["ok"]) == (status, not status)
    assert "plug the panel in" in lines[-1]["advice"]
    assert "FIX  panel" in CliRunner().invoke(command, ["--data", str(tmp_path)]).stdout


def test_the_reader_is_tried_and_timed(monkeypatch):
    monkeypatch.setattr(sight, "SLOWEST_ZONE_SECONDS", 60)
    finding = check_models()
    assert finding.ok
    assert finding.found.endswith(" ms.")


def test_missing_or_damaged_models(tmp_path, monkeypatch):
    monkeypatch.setattr(sight, "Reader", lambda: Reader(tmp_path))
    assert "missing or damaged" in check_models().found
    for name in ("finder", "classifier"):
        (tmp_path / f"{name}.onnx").write_bytes(b"half a download")
    assert "missing or damaged" in check_models().found


def test_bad_settings_are_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sight, "check_camera", lambda settings: Finding("camera", True, ""))
    monkeypatch.setattr(wiring, "find_panel", lambda setting: None)
    (tmp_path / "settings.toml").write_text("[pins]\nsplit = 4")
    assert "pin 4 is used twice" in failing(findings(tmp_path))["settings"]


def test_damaged_records_are_found_and_left_alone(tmp_path):
    with Records(tmp_path):
        pass
    assert machine.check_storage(tmp_path).ok
    whole = (tmp_path / FILE).read_bytes()
    for damaged in (b"x" * 9000, whole[:4096] + b"x" * 4096 + whole[8192:]):
        (tmp_path / FILE).write_bytes(damaged)
        assert "cannot be read" in machine.check_storage(tmp_path).found
        assert (tmp_path / FILE).read_bytes() == damaged


def test_a_full_disk_and_a_folder_that_cannot_be_made(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    assert "cannot be written" in machine.check_storage(tmp_path / "file/data").found
    monkeypatch.setattr(machine.shutil, "disk_usage", lambda folder: SimpleNamespace(free=5_000_000))
    assert "Only 5 MB" in machine.check_storage(tmp_path / "new").found
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(("alarm", "ok"), [("0\n", True), ("1\n", False)])
def test_a_weak_power_supply(alarm, ok):
    (sensor := machine.SENSORS / "hwmon1").mkdir(parents=True)
    (sensor / "name").write_text("rpi_volt\n")
    (sensor / "in0_lcrit_alarm").write_text(alarm)
    assert [finding.ok for finding in machine.check_power()] == [ok]


def test_a_camera_that_works_and_one_that_is_unplugged(tmp_path, monkeypatch):
    camera = StandInRpicam(tmp_path, monkeypatch, np.full((360, 640, 3), 90, np.uint8))
    store(tmp_path, camera="pi")
    finding = findings(tmp_path)["camera"]
    assert (finding.ok, finding.found) == (True, "The camera gives 640x360 pixels.")
    camera.unplug()
    assert "ribbon cable" in failing(findings(tmp_path))["camera"]


def test_the_walk_lights_one_light_at_a_time_on_pins_and_panel(tmp_path, pins, pico, monkeypatch):
    monkeypatch.setattr(wiring, "board_pins", lambda: pins)
    monkeypatch.setattr(wiring, "STEP_SECONDS", 0.15)
    store(tmp_path, panel=pico.plug_in().port, lights=SWAPPED)
    seen = []
    found = findings(tmp_path, announce=lambda name: seen.append((name, high(pins))))
    assert (failing(found), found["lights"].ok) == ({}, True)
    names = [*(f"seat {seat}" for seat in range(1, 9)), "small bet", "big bet", "split", "attention"]
    assert seen == [(name, {pin}) for name, pin in zip(names, [*SEATS_IN_TURN, 18, 23, 24, 25], strict=True)]
    assert len({tuple(map(any, frame)) for frame in pico.frames()}) > len(names) / 2


def test_a_stuck_pedal_and_a_busy_pin(tmp_path, pins, monkeypatch):
    monkeypatch.setattr(wiring, "board_pins", lambda: pins)
    store(tmp_path)
    pins.pin(20, pin_class=HeldDown)
    assert "Held down: fold." in failing(findings(tmp_path))["pins"]
    with LED(4, pin_factory=pins):
        assert "GPIO4" in failing(findings(tmp_path))["pins"]


@pytest.fixture
def running(tmp_path, pins, pico):
    """A table that holds the data, the pins and the panel."""
    store(tmp_path, panel=pico.plug_in().port, lights=SWAPPED, players={1: "Kari", 2: "Ola"})
    with ExitStack() as parts:
        records, access = parts.enter_context(Records(tmp_path)), Access(tmp_path)
        loop = parts.enter_context(Loop(Table(SettingsFile(tmp_path).load(), records.journal)))
        devices = parts.enter_context(Devices(loop, access.open_pairing, pins))
        app = create_app(loop, access, records, device_states=devices.states)
        port = parts.enter_context(Server(app, "127.0.0.1", 0)).port
        until(lambda: set(devices.states().values()) == {WORKING})
        yield SimpleNamespace(loop=loop, port=port, devices=devices)


def test_a_running_table_is_asked_and_walks_its_own_lights(tmp_path, running, pins, pico):
    turns = iter(SEATS_IN_TURN)

    def see_the_light(name):
        pin = next(turns)
        until(lambda: high(pins) - {25} == {pin})

    found = findings(tmp_path, running.port, see_the_light)
    assert (failing(found), next(turns, None)) == ({}, None)
    assert found["panel"].found == "The seat panel answers."
    assert running.loop.prompts.value.aiming is None


def test_a_hand_in_play_is_not_disturbed_and_a_lost_panel_is_reported(tmp_path, running, pico):
    prompt = running.loop.tap(NewHand(deal=True))
    pico.unplug()
    until(lambda: running.devices.states()["panel"] != WORKING)
    found = findings(tmp_path, running.port, announce=pytest.fail)
    assert list(failing(found)) == ["panel"]
    assert running.loop.prompts.value is prompt


def test_a_table_that_holds_the_data_but_does_not_answer(tmp_path):
    store(tmp_path)
    with Records(tmp_path), socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "does not answer" in failing(findings(tmp_path, deaf.getsockname()[1]))["service"]


def test_the_doctor_and_the_link_agree_with_a_real_run(tmp_path):
    store(tmp_path, panel=str(tmp_path / "unplugged"), gpio=False)
    run = [sys.executable, "-m", "doorcard", "run", "--host", "127.0.0.1", "--port", "0", "--data", tmp_path]
    with subprocess.Popen(run, stdout=subprocess.PIPE, text=True) as table:
        try:
            link = urlsplit(table.stdout.readline().split()[-1])
            found = findings(tmp_path, link.port)
        finally:
            table.terminate()
    assert list(failing(found)) == ["panel"]
    assert found["service"].ok
    assert link.path in CliRunner().invoke(link_command, ["--data", str(tmp_path)]).stdout
