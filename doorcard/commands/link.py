"""`doorcard link`"""

from pathlib import Path

import click
import segno

from controller.errors import InputError
from doorcard.options import data_option, port_option
from web_dashboard.access import Access, Role


@click.command()
@click.option("--guest", is_flag=True, help="The link that can only watch.")
@click.option("--renew", is_flag=True, help="Make a new link, and shut out everyone who has the old one.")
@click.option("--host", default="0.0.0.0", metavar="ADDRESS", help="The address to put in the link.")
@port_option
@data_option
def command(guest: bool, renew: bool, host: str, port: int, data: Path) -> None:
    """Print the dealer's link and its QR code."""
    access, role = Access(data), Role.GUEST if guest else Role.DEALER
    if renew:
        access.renew(role)
    if Access(data).secret(role) != access.secret(role):
        raise InputError(f"{data}: the link cannot be read or saved here; run this as the folder's owner")
    link = access.link(role, host, port)
    click.echo(link)
    segno.make(link).terminal(compact=True)
