"""A folder that the installer takes for a Pi. Only stand-ins and harmless tools are on its PATH."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HARDWARE = Path(__file__).parents[2] / "hardware"
HARMLESS = "cat dirname grep head install ln mkdir mv readlink realpath rm sed tr".split()  # noqa: SIM905
DOORCARD = '#!/bin/sh\necho "doorcard $*" >>"$LOG"; [ "$1" != link ] || echo "THE LINK"\n'
PIP = '#!/bin/sh\necho "pip $*" >>"$LOG"; [ ! -e "$DOORCARD_ROOT/offline" ]\n'
STAND_INS = {
    "apt-get": '[ ! -e "$DOORCARD_ROOT/no-apt" ]',
    "curl": '[ ! -e "$DOORCARD_ROOT/opt/doorcard/current/broken" ]',
    "dpkg": 'cat "$DOORCARD_ROOT/architecture"',
    "id": 'if [ "$1" = -u ]; then cat "$DOORCARD_ROOT/uid"; else [ -e "$DOORCARD_ROOT/user" ]; fi',
    "python3": 'mkdir -p "$4/bin" && install "$DOORCARD_ROOT"/release/bin/* "$4/bin"\n'
    '[ ! -e "$DOORCARD_ROOT/release/broken" ] || : >"$4/broken"',
    "runuser": 'shift 3; [ "$1" = env ] || exec "$@"; [ ! -e "$DOORCARD_ROOT/no-pico" ]',
    "useradd": '[ ! -e "$DOORCARD_ROOT/user" ] && : >"$DOORCARD_ROOT/user"',
    "userdel": 'rm "$DOORCARD_ROOT/user"',
    **dict.fromkeys(("nmcli", "sudo", "sync", "systemctl", "udevadm", "usermod"), ""),
}


class FakePi:
    def __init__(self, folder):
        if sys.platform != "linux":
            pytest.skip("the installer needs GNU tools")
        self.root = folder / "a pi"
        self._bin = folder / "bin"
        self._log = folder / "log"
        for name, body in STAND_INS.items():
            _write(self._bin / name, f'#!/bin/sh\necho "{name} $*" >>"$LOG"\n{body}\n')
        for name in HARMLESS:
            (self._bin / name).symlink_to(shutil.which(name))
        self.put("release/bin/doorcard", DOORCARD)
        self.put("release/bin/pip", PIP)
        self.put("etc/os-release", "ID=debian\nVERSION_CODENAME=trixie\n")
        self.put("proc/device-tree/model", "Raspberry Pi 5 Model B Rev 1.0\0")
        self.put("boot/firmware/cmdline.txt", "rootwait cfg80211.ieee80211_regdom=NO")
        self.put("architecture", "arm64")
        self.put("uid", "0")

    def put(self, path, text=""):
        _write(self.root / path, text)

    def run(self, *options, script="install.sh"):
        self._log.write_text("")
        env = {"PATH": str(self._bin), "DOORCARD_ROOT": str(self.root), "LOG": str(self._log)}
        return subprocess.run(
            [HARDWARE / script, *options], env=env, capture_output=True, text=True, check=False
        )

    def install(self, *options):
        result = self.run(*options)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    @property
    def calls(self):
        return self._log.read_text().splitlines()

    def files(self):
        return {str(path.relative_to(self.root)) for path in self.root.rglob("*") if not path.is_dir()}


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)
