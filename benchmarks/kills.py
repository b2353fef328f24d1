"""SIGKILL a real `doorcard run` again and again, while a dealer taps, a banker sells chips and a guest reads.

A twin table in this process gets every tap that was acknowledged, and is never killed. After each
restart, the stored events and the live screen must be the twin's, give or take the one tap in flight.
"""

import json
import re
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.running import SETTINGS, Run, launch
from controller.records.encoding import encode, unpack
from controller.records.store import Records
from controller.records.visiting import read_only
from controller.rules import DECK, Event
from controller.table import taps
from controller.table.journal import NoJournal
from controller.table.loop import Loop
from controller.table.prompt import Cue, Prompt
from controller.table.table import Table
from web_dashboard.access import Access, Role
from web_dashboard.app import create_app

KILLS = 200
LONGEST_LIFE = 0.6

_GONE = (OSError, HTTPException)


class Acknowledged(NoJournal):
    def __init__(self) -> None:
        super().__init__()
        self.hands: dict[int, list[bytes]] = defaultdict(list)

    def append(self, hand: int, events: Sequence[Event]) -> None:
        super().append(hand, events)
        self.hands[hand] += map(encode, events)

    def withdraw(self, hand: int) -> None:
        del self.hands[hand]


def next_tap(prompt: Prompt, chance: Random) -> taps.Tap:
    if prompt.can_undo and chance.random() < 0.08:
        return taps.Undo()
    if prompt.hand is None or prompt.cue is Cue.DECIDED or chance.random() < 0.01:
        return taps.NewHand(deal=True)
    if prompt.cue is Cue.SHOW and prompt.seat:
        return taps.ShowHand(seat=prompt.seat, cards=tuple(chance.sample(DECK, 3)))
    if prompt.cue in (Cue.DEAL, Cue.DEALING):
        return taps.DealCard(card=chance.choice(DECK)) if prompt.next_card else taps.DealSeventh()
    return taps.Act(action=chance.choice(["call"] * 7 + ["raise", "raise", "fold"]))


def screen(page: bytes) -> list[str]:
    """What the live page says, and which cards it shows."""
    live = re.search(r'<div id="screen".*</main>', page.decode(), re.DOTALL)
    assert live
    return re.findall(r'data-revision="[^"]*"|href="#\w+"|>[^<>]*\w[^<>]*<', live[0])


class Night:
    def __init__(self, data: Path, twin: Loop, acknowledged: Acknowledged, spare: Records, seed: int) -> None:
        """`spare` is only there so that the twin's page has the same links."""
        self._data, self._twin, self._acknowledged = data, twin, acknowledged
        self._chance = Random(seed)
        access = Access(spare.data)
        self._twins_browser = create_app(twin, access, spare).test_client()
        self._twins_browser.get(f"/join/{access.secret(Role.DEALER)}")
        self._tap_in_flight: taps.Tap | None = None
        self._serial = count(1)
        self.buy_ins: list[int] = []
        self._buy_in_in_flight = 0
        self.caught_in_flight = 0

    def live_and_die(self) -> None:
        with Run(self._data) as run, ThreadPoolExecutor() as pool:
            self.check(run)
            life = self._chance.uniform(0, LONGEST_LIFE)
            load = [pool.submit(work, run) for work in (self._deal, self._sell_chips, self._read)]
            time.sleep(life)
            run.process.kill()
            for work in load:
                with suppress(*_GONE):
                    work.result()

    def die_starting(self) -> None:
        with launch(self._data) as process:
            time.sleep(self._chance.uniform(0, 1))
            process.kill()

    def _deal(self, run: Run) -> None:
        while True:
            prompt = self._twin.prompts.value
            tap = self._tap_in_flight = next_tap(prompt, self._chance)
            body = {"id": str(next(self._serial)), "revision": prompt.revision, "tap": tap.model_dump()}
            status = run.post("/tap", json.dumps(body), "application/json")
            self._tap_in_flight = None
            assert status == (200 if self._tap_twin(tap) else 409), (tap, status)

    def _tap_twin(self, tap: taps.Tap) -> bool:
        with suppress(taps.RefusedError):
            return bool(self._twin.tap(tap))
        return False

    def _catch_up(self, tap: taps.Tap, stored: dict[int, list[bytes]]) -> None:
        """A tap that moves to another hand is two commits, and may be killed with only the first made."""
        self.caught_in_flight += 1
        is_blank = self._twin.prompts.value.revision.endswith(".1")
        if isinstance(tap, taps.NewHand) or (isinstance(tap, taps.Undo) and is_blank):
            self._tap_twin(taps.NewHand())
        if stored != self._acknowledged.hands:
            self._tap_twin(tap)

    def _sell_chips(self, run: Run) -> None:
        while True:
            time.sleep(0.05)
            amount = self._buy_in_in_flight = next(self._serial)
            assert run.post("/review/bank/buy-in", f"name=Kari&amount={amount}&paid=tab&seen=999999") == 303
            self.buy_ins.append(amount)

    def _read(self, run: Run) -> None:
        while True:
            run.get("/review/hands")

    def check(self, run: Run) -> None:
        with read_only(self._data) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            stored = {hand: unpack(events) for hand, events in db.execute("SELECT * FROM journal")}
            buy_ins = [amount for (amount,) in db.execute("SELECT amount / 100 FROM entries ORDER BY id")]
        assert not (self._data / "damaged").exists()
        assert buy_ins in (self.buy_ins, [*self.buy_ins, self._buy_in_in_flight])
        self.buy_ins = buy_ins
        if stored != self._acknowledged.hands and self._tap_in_flight:
            self._catch_up(self._tap_in_flight, stored)
        assert stored == self._acknowledged.hands
        shown, expected = screen(run.get("/")), screen(self._twins_browser.get("/").data)
        assert shown == expected, [pair for pair in zip(shown, expected, strict=False) if pair[0] != pair[1]]


def survive(folder: Path, kills: int, seed: int = 0) -> dict[str, int]:
    """Raises AssertionError at the first loss or difference."""
    acknowledged, data = Acknowledged(), folder / "data"
    with Loop(Table(SETTINGS, acknowledged)) as twin, Records(folder / "twin") as spare:
        night = Night(data, twin, acknowledged, spare, seed)
        for kill in range(1, kills + 1):
            night.live_and_die()
            if kill % 10 == 0:
                night.die_starting()
        with Run(data) as run:
            night.check(run)
    return {
        "kills under load": kills,
        "more kills around start-up": kills // 10,
        "hands": len(acknowledged.hands),
        "events": sum(map(len, acknowledged.hands.values())),
        "buy-ins": len(night.buy_ins),
        "kills between a tap's commit and its answer": night.caught_in_flight,
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name, number in survive(Path(folder), KILLS).items():
            print(f"{number:7,}  {name}")
    print("No acknowledged event was lost, and every restart showed the same screen.")
