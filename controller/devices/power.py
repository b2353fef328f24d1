"""Shutting the Pi down."""

import os
import subprocess

from controller.errors import InputError


def can_power_off() -> bool:
    """True only under the appliance's systemd unit, so that a page never offers to switch off a laptop."""
    return os.environ.get("DOORCARD_POWER_OFF") == "1"


def power_off() -> None:
    """Ask systemd to shut down. It stops the service first, the ordinary way."""
    if not can_power_off():
        raise InputError("this machine is not a Doorcard appliance; shut it down yourself")
    command = ["systemctl", "poweroff", "--no-ask-password", "--no-wall"]
    try:
        subprocess.run(command, check=True, capture_output=True, text=True, timeout=10)
    except subprocess.CalledProcessError as error:
        if error.returncode > 0:  # Killed by a signal means that the shutdown overtook it.
            raise InputError(f"the Pi would not shut down: {' '.join(error.stderr.split())}") from None
    except (OSError, subprocess.TimeoutExpired) as error:
        raise InputError(f"the Pi would not shut down: {error}") from None
