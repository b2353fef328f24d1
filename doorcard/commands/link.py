"""`doorcard link`"""

import re
from pathlib import Path

import click
import segno

from controller.errors import InputError
from doorcard.options import PORT, data_option
from web_dashboard.access import Access, Role, lan_address

_NAME_OR_ADDRESS = re.compile(r"[a-z0-9.-]{1,253}|([0-9a-f]{0,4}:){2,7}[0-9a-f]{0,4}")


@click.command()
@click.option("--guest", is_flag=True, help="The link that can only watch.")
@click.option("--renew", is_flag=True, help="Make a new link, and shut out everyone who has the old one.")
@click.option("--host", default="0.0.0.0", metavar="ADDRESS", help="The address to put in the link.")
@click.option("--port", type=click.IntRange(1, 65535), default=PORT, help="The port to put in the link.")
@data_option
def command(guest: bool, renew: bool, host: str, port: int, data: Path) -> None:
    """Print the dealer's link and its QR code."""
    host = host.strip().lower()
    if not _NAME_OR_ADDRESS.fullmatch(host):
        raise InputError("--host takes only an address or a name, such as 10.42.0.1; a port goes in --port")
    access, role = Access(data), Role.GUEST if guest else Role.DEALER
    if renew:
        access.renew(role)
    if Access(data).secret(role) != access.secret(role):
        raise InputError(f"{data}: the link cannot be read or saved here; run this as the folder's owner")
    link = access.link(role, host, port)
    click.echo(link)
    segno.make(link).terminal(compact=True)
    if host == "0.0.0.0" and lan_address() == "127.0.0.1":
        click.echo("This machine is on no network, so no tablet can open this link yet.", err=True)
