"""What `run` and `demo` share: serve the pages, print the links, and wait to be stopped."""

import gc
import logging
import signal
import time
from types import FrameType

import click
from flask import Flask

from web_dashboard.access import Access, Role
from web_dashboard.server import Server


def become_service() -> None:
    """Call first, so that a stop at any later moment unwinds every part in order."""
    logging.basicConfig(format="doorcard: %(message)s", level=logging.WARNING)
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, _leave)


def serve(app: Flask, access: Access, host: str, port: int) -> None:
    gc.freeze()  # Else each full collection walks every imported module, and a tap waits for it.
    with Server(app, host, port) as server:
        click.echo(f"Dealer: {access.link(Role.DEALER, host, server.port)}")
        click.echo(f"Guests: {access.link(Role.GUEST, host, server.port)}")
        click.echo("Ctrl-C stops Doorcard.")
        while True:
            time.sleep(1)


def _leave(number: int, frame: FrameType | None) -> None:
    signal.signal(number, signal.SIG_DFL)  # A second one does not wait.
    raise SystemExit(0)
