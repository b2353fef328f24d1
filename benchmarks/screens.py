"""How long a tap takes to reach every open screen of a real `doorcard run`, journal included.

Eight players are dealt in and everyone calls, so the screens are as large as they get. The time runs from
sending the tap until the last screen has the whole of its new drawing. It leaves out Wi-Fi and the browser.
"""

import json
import re
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse
from itertools import count, islice
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

from benchmarks.running import SETTINGS, launch
from controller.rules import DECK
from controller.settings import SEATS
from controller.settings_file import SettingsFile

TAPS = 1000
TARGET_MS = 100
REVISION = re.compile(rb'data-revision="([^"]*)"')


class Browser:
    def __init__(self, link: str) -> None:
        self._link = urlsplit(link)
        self._headers = {"Content-Type": "application/json"}
        with closing(self.ask(self._link.path)) as connection:
            self._headers["Cookie"] = connection.getresponse().headers["Set-Cookie"].partition(";")[0]

    def ask(self, path: str, body: object = None) -> HTTPConnection:
        connection = HTTPConnection(self._link.netloc, timeout=30)
        connection.request("POST" if body else "GET", path, json.dumps(body) if body else None, self._headers)
        return connection


def night() -> Iterator[dict[str, object]]:
    for seed in count():
        cards = iter(Random(seed).sample(DECK, len(DECK)))
        yield {"tap": "new_hand", "deal": True}
        for _ in range(4):
            yield from ({"tap": "deal_card", "card": next(cards)} for _ in SEATS)
            yield from ({"tap": "act", "action": "call"} for _ in SEATS)
        yield {"tap": "deal_seventh", "shared": next(cards)}
        yield from ({"tap": "show_hand", "seat": seat, "cards": [*islice(cards, 2)]} for seat in SEATS)


def next_revision(screen: HTTPResponse) -> str:
    return next(found[1].decode() for line in screen if (found := REVISION.search(line)))


def delays(dealers: int, guests: int, idle_guests: int = 0) -> list[float]:
    """In milliseconds. Idle guests open a stream and never read it."""
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        SettingsFile(data).save(SETTINGS.changed(players={seat: f"Player {seat}" for seat in SEATS}))
        run = stack.enter_context(launch(data))
        stack.callback(run.terminate)
        assert run.stdout
        dealer, guest = (Browser(run.stdout.readline().decode().split()[-1]) for _ in range(2))
        streams = [
            stack.enter_context(closing(browser.ask("/events/screen")))
            for browser in [guest] * idle_guests + [dealer] * dealers + [guest] * guests
        ]
        screens = [stream.getresponse() for stream in streams[idle_guests:]]
        (revision,) = set(map(next_revision, screens))
        times = []
        for tap in islice(night(), TAPS):
            began = time.perf_counter()
            with closing(dealer.ask("/tap", {"tap": tap, "revision": revision})) as connection:
                revision = json.load(connection.getresponse())["revision"]
            assert set(map(next_revision, screens)) == {revision}
            times.append(1000 * (time.perf_counter() - began))
        return times


def main() -> None:
    cases = {"1 screen": (1, 0), "12 screens": (2, 10), "1 screen, 100 other streams opened": (1, 0, 100)}
    print(f"{TAPS} taps each; the target for 12 screens is {TARGET_MS} ms at p99")
    alone = None
    for name, screens in cases.items():
        times = delays(*screens)
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        alone = alone or median
        print(
            f"{name:36} median {median:5.1f} ms ({median / alone:.1f} times one screen)   p99 {p99:5.1f} ms"
        )


if __name__ == "__main__":
    main()
