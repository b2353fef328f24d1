"""The live page as a dealer uses it, counting the taps."""

from contextlib import contextmanager

from playwright.sync_api import expect

from controller.rules import parse_cards
from web_dashboard.wording.names import card_name


class Tablet:
    def __init__(self, page, night):
        self.page, self.night, self.taps = page, night, 0
        self.sheet = page.locator("#sheet")

    def press(self, name, within="main"):
        self.taps += 1
        self.page.locator(within).get_by_role("button", name=name, exact=True).tap()

    def tap(self, name, within="main"):
        """Press a button that changes the hand, and wait until the screen shows the change."""
        before = self.catch_up()
        self.press(name, within)
        expect(self.page.locator("#screen")).not_to_have_attribute("data-revision", before)

    def act(self, seat, name):
        self.tap(name, f"#seat{seat}")

    def open_seat(self, seat):
        self.taps += 1
        self.catch_up()
        self.page.locator(f"#seat{seat} .face").tap(position={"x": 30, "y": 16})

    def deal(self, cards):
        for card in parse_cards(cards):
            self.tap(card_name(card), "#sheet .picker")

    def show(self, cards):
        *first, last = parse_cards(cards)
        for card in first:
            self.press(card_name(card), "#sheet .picker")
            expect(self.sheet.locator(".picked").get_by_label(card_name(card))).to_be_visible()
        self.deal(last)

    def catch_up(self):
        revision = self.night.prompt.revision
        expect(self.page.locator("#screen")).to_have_attribute("data-revision", revision)
        return revision

    def says(self, line):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(line)

    def shows(self, words, within="main"):
        expect(self.page.locator(within)).to_contain_text(words)

    def board(self, seat):
        self.catch_up()
        cards = self.page.locator(f"#seat{seat} .card:not(.down)")
        return cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")

    @contextmanager
    def taking(self, taps):
        before = self.taps
        yield
        assert self.taps - before == taps
