import pytest

from controller.devices.power import can_power_off, power_off
from controller.errors import InputError
from tests.hardware.fake_pi import HARDWARE


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    """The only program on PATH is a stand-in that notes what it was asked."""
    program = tmp_path / "systemctl"
    program.write_text(
        '#!/bin/sh\necho "$@" >"$0.asked"\n[ -z "$DENY" ] || { echo "Access denied" >&2; exit 1; }\n'
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("DOORCARD_POWER_OFF", raising=False)
    return tmp_path / "systemctl.asked"


@pytest.fixture
def appliance(monkeypatch):
    for line in (HARDWARE / "system/doorcard.service").read_text().splitlines():
        if line.startswith("Environment="):
            monkeypatch.setenv(*line.split("=")[1:])


def test_a_laptop_is_never_shut_down(systemctl):
    assert not can_power_off()
    with pytest.raises(InputError):
        power_off()
    assert not systemctl.exists()


def test_the_appliance_is(systemctl, appliance):
    assert can_power_off()
    power_off()
    assert systemctl.read_text().startswith("poweroff ")


def test_a_refusal_is_passed_on(systemctl, appliance, monkeypatch):
    monkeypatch.setenv("DENY", "1")
    with pytest.raises(InputError, match="Access denied"):
        power_off()
