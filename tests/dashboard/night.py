"""A table with its dashboard, and quick ways to put it in a state."""

from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from urllib.parse import urlsplit

from flask import Flask
from markupsafe import Markup

from controller.rules import parse_cards
from controller.settings import Settings
from controller.table import taps
from controller.table.loop import Loop
from controller.table.table import Table
from web_dashboard.access import Access, Role
from web_dashboard.app import create_app
from web_dashboard.server import Server

NAMES = ("Kari", "Ola", "Per", "Åse", "Nils", "Ingrid", "Jonas", "Siri")
THREE = dict(enumerate(NAMES[:3], start=1))
EIGHT = dict(enumerate(NAMES, start=1))


@dataclass
class Night:
    loop: Loop
    access: Access
    app: Flask
    parts: ExitStack
    server: Server | None = None

    @property
    def prompt(self):
        return self.loop.prompts.value

    def link(self, role=Role.DEALER):
        """Starts the server, which many tests do without."""
        self.server = self.server or self.parts.enter_context(Server(self.app, "127.0.0.1", 0))
        return self.access.link(role, "127.0.0.1", self.server.port)

    def client(self, role=Role.DEALER):
        client = self.app.test_client()
        assert client.get(f"/join/{self.access.secret(role)}").status_code == 303
        return client

    def deal(self, cards):
        """Up cards to each live seat in turn, beginning a hand if none is in play."""
        if self.prompt.hand is None:
            self.loop.tap(taps.NewHand(deal=True))
        for card in parse_cards(cards):
            self.loop.tap(taps.DealCard(card=card))

    def act(self, action, *seats, **more):
        for seat in seats:
            self.loop.tap(taps.Act(action=action, seat=seat, **more))

    def show(self, hands):
        if self.prompt.street < 7:
            self.loop.tap(taps.DealSeventh())
        for seat, cards in hands.items():
            self.loop.tap(taps.ShowHand(seat=seat, cards=parse_cards(cards)))


@contextmanager
def open_night(data, settings=None, journal=None, clock=None, **parts):
    settings = settings or Settings(players=THREE)
    with ExitStack() as stack:
        loop = stack.enter_context(Loop(Table(settings, journal, **({"clock": clock} if clock else {}))))
        access = Access(data)
        yield Night(loop, access, create_app(loop, access, **parts), stack)


class Stream:
    """An open event stream, read as a plain HTTP client would."""

    def __init__(self, night, role=Role.DEALER, view="screen"):
        port = urlsplit(night.link(role)).port
        self._connection = HTTPConnection("127.0.0.1", port, timeout=20)
        cookie = f"doorcard-{port}={night.access.secret(role)}"
        self._connection.request("GET", f"/events/{view}", headers={"Cookie": cookie})
        self._response = None

    def screen(self):
        """The next drawing, or None when the server ends the stream."""
        self._response = self._response or self._connection.getresponse()
        return next((line.decode() for line in self._response if line.startswith(b"data: ")), None)

    def close(self):
        self._connection.close()


def text_of(response):
    """What a person would read on a page."""
    return Markup(response.text).striptags()
