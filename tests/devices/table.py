"""Prompts made to order, and a stand-in for the loop that a test can hang."""

import queue

from controller.newest import Newest
from controller.settings import SEATS, Settings
from controller.table.prompt import Prompt, SeatView

STAKES = Settings(small_bet=10, big_bet=20).stakes


def prompt(**fields):
    return Prompt(
        **{"revision": "", "game": "stud8", "stakes": STAKES, "seats": tuple(map(SeatView, SEATS))} | fields
    )


def high(pins):
    """The BCM numbers of the outputs that are lit."""
    outputs = [pin for pin in list(pins.pins.values()) if pin.function == "output"]
    return {int(pin.info.name.removeprefix("GPIO")) for pin in outputs if pin.state}


def press(pins, number):
    pins.pin(number).drive_low()
    pins.pin(number).drive_high()


class FakeLoop:
    def __init__(self, **settings):
        self.settings = Settings(**{"panel": "none"} | settings)
        self.prompts = Newest(prompt())
        self.responsive = True
        self.taps = queue.SimpleQueue()

    def show(self, **fields):
        self.prompts.publish(prompt(**fields))

    def tap(self, tap):
        self.taps.put(tap)

    def next_tap(self):
        return self.taps.get(timeout=20)
