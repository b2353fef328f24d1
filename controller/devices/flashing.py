"""Putting the firmware on a Pico that already has MicroPython."""

import contextlib
import subprocess
import sys
import time
from pathlib import Path

import firmware
from controller.devices.panel import Panel, PanelError, open_port

COPY_SECONDS = 60
RESTART_SECONDS = 15


def flash(port: str) -> None:
    """Copy the firmware over, restart the board, and return once it answers as a panel."""
    # The kernel may give a restarted board a new number, but its name by serial number stays.
    by_id = (str(name) for name in Path("/dev/serial/by-id").glob("*") if str(name.resolve()) == port)
    port = next(by_id, port)
    open_port(port).close()
    _copy(port)
    give_up_at = time.monotonic() + RESTART_SECONDS
    while time.monotonic() < give_up_at:
        time.sleep(0.5)
        with contextlib.suppress(PanelError), Panel(port):
            return
    raise PanelError(
        f"{port} took the firmware but does not answer; give it a current MicroPython and try again"
    )


def _copy(port: str) -> None:
    files = [file for file in Path(firmware.__file__).parent.glob("*.py") if file.name != "__init__.py"]
    command = [sys.executable, "-m", "mpremote", "connect", f"port:{port}", "resume"]
    for file in sorted(files, key=lambda file: file.name == "main.py"):
        command += ["fs", "cp", str(file), f":{file.name}", "+"]
    try:
        subprocess.run([*command, "reset"], check=True, capture_output=True, text=True, timeout=COPY_SECONDS)
    except subprocess.CalledProcessError as error:
        why = error.stderr.strip().rpartition("\n")[2]
        raise PanelError(f"{port} would not take the firmware ({why}); does it have MicroPython?") from None
    except subprocess.TimeoutExpired:
        raise PanelError(f"{port} does not answer; unplug it, plug it in and try again") from None
