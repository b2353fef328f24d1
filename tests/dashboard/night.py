"""A table with its dashboard, and quick ways to put it in a state."""

from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from flask import Flask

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
