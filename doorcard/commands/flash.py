"""`doorcard flash`"""

import click

from controller.devices.flashing import flash
from controller.devices.panel import panel_ports
from controller.errors import InputError


@click.command()
@click.argument("port", default="auto")
def command(port: str) -> None:
    """Install the seat panel's firmware on a Pico, replacing its main.py.

    The Pico must have MicroPython. PORT is needed only when several are plugged in.
    """
    ports = panel_ports(port)
    if not ports:
        raise InputError(
            "found no Pico with MicroPython; hold its BOOTSEL button while you plug it into a computer, "
            "copy the .uf2 file from micropython.org/download onto it, and try again"
        )
    if len(ports) > 1:
        raise InputError(f"found Picos at {' and '.join(ports)}; name the one to flash")
    click.echo(f"Copying the firmware to {ports[0]} ...")
    flash(ports[0])
    click.echo("The seat panel answers. `doorcard doctor` walks its lights.")
