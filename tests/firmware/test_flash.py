from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from controller.devices.panel import Panel, PanelError, list_ports, panel_ports
from doorcard.commands.flash import command
from tests.firmware.pico import FIRMWARE


def plug_in(monkeypatch, *ports):
    found = [SimpleNamespace(device=device, vid=vid, pid=pid) for device, vid, pid in ports]
    monkeypatch.setattr(list_ports, "comports", lambda: found)


def test_real_mpremote_turns_a_blank_pico_into_a_panel(pico, monkeypatch):
    plug_in(monkeypatch, (pico.plug_in_blank().port, 0x2E8A, 0x0005))
    with pytest.raises(PanelError, match="does not answer as a seat panel"):
        Panel(pico.port)
    assert "The seat panel answers" in CliRunner().invoke(command, catch_exceptions=False).output
    copied = {file.name: file.read_bytes() for file in pico.folder.glob("*.py")}
    assert copied == {file.name: file.read_bytes() for file in FIRMWARE.glob("[a-z]*.py")}


def test_only_micropython_picos_are_tried(monkeypatch):
    plug_in(monkeypatch, ("modem", 0x12D1, 0x0005), ("pico", 0x2E8A, 0x0005), ("probe", 0x2E8A, 0x000C))
    assert panel_ports(" Auto ") == ["pico"]
    assert panel_ports("NONE") == []


@pytest.mark.parametrize(
    ("picos", "advice"), [((), "BOOTSEL"), (("one", "two"), "one and two; name the one")]
)
def test_flash_does_not_guess(monkeypatch, picos, advice):
    plug_in(monkeypatch, *((port, 0x2E8A, 0x0005) for port in picos))
    assert advice in str(CliRunner().invoke(command).exception)


def test_a_bad_port_is_named(tmp_path):
    (tmp_path / "file").touch()
    for name, why in [("absent", "is not there"), ("file", "is not a working serial port")]:
        assert f"{tmp_path / name} {why}" in str(
            CliRunner().invoke(command, [str(tmp_path / name)]).exception
        )
