import subprocess
import sys
from pathlib import Path

from doorcard.options import PORT
from tests.hardware.fake_pi import HARDWARE
from tests.programs import require


def complaints(*command):
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    return result.returncode, result.stdout + result.stderr


def test_shellcheck_passes():
    scripts = [*HARDWARE.rglob("*.sh"), HARDWARE / "system/doorcard"]
    assert complaints(require("shellcheck"), *scripts) == (0, "")


def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "doorcard.service"
    text = (HARDWARE / "system" / unit.name).read_text()
    unit.write_text(text.replace("/opt/doorcard/current/bin", str(Path(sys.executable).parent)))
    status, output = complaints(require("systemd-analyze"), "verify", "--man=no", unit)
    assert (status, [line for line in output.splitlines() if unit.name in line]) == (0, [])


def test_the_installer_waits_on_the_port_that_run_opens():
    assert f"readonly PORT={PORT}\n" in (HARDWARE / "install.sh").read_text()
