"""Writes the sample for a new version of the schema. A sample that exists is never written again."""

import shutil
import tempfile
from pathlib import Path

from controller import rules
from controller.records.ledger import BOX
from controller.records.schema import VERSION
from controller.records.store import Records
from controller.rules import GAMES, Card, Player, parse_cards
from controller.settings import Chip
from tests.records.hands import EVENING, deal, ended, play, quartered, showdown, start, walkover


def eventful():
    seating = [rules.DealtIn(Player(4, "Åse")), rules.DealtOut(4), rules.DealtFirst(1)]
    third = [
        *deal(3, "2c Ah 9d"),
        rules.DealDown(1, 3, parse_cards("7s 7h")),
        rules.Correct(3, 2, Card("9h")),
    ]
    slips = [
        rules.Fold(2, by="camera"),
        rules.Undo(9),
        rules.ChangeGame(GAMES["stud8"]),
        rules.Mishap("hole_card_up", 2),
    ]
    later = [
        *deal(4, "3c Kh 9s"),
        *deal(5, "4d Qh 8s"),
        *deal(6, "Jc Js Td"),
        rules.DealShared(Card("5h"), (Card("5d"),)),
    ]
    shown = [rules.Show(1, parse_cards("7s 7h")), rules.Show(2, parse_cards("2h 3h")), rules.Muck(3)]
    paid = [rules.CountPots((9000,)), rules.Overrule("agreed to chop", high=(1, 2))]
    return ended([start(), *seating, *third, *slips, *later, *shown, *paid])


def record(records):
    bank = records.bank
    for name in ("Kari", "Ola", "Per", "Per"):
        bank.buy_in(None, name, 20000, cash=name == "Kari")
    bank.cancel(1, 4)
    play(records, walkover())
    play(records, ended([*quartered()[:-1], rules.CountPots((10300,))]))
    play(records, showdown("stud8", "Ac Ad Kc 9s 9d Qc Jd", "Ah As Qd 9c 9h Td Jh"))
    records.journal.flag(play(records, eventful()), True)
    bank.cash_out(1, 1, [(Chip(colour="rød", value=5), 21)])
    bank.pay(1, BOX, 1, 10500)
    bank.cash_out(1, 2, 48550)
    bank.cash_out(1, 3, 0)
    bank.absorb(1, [3])
    records.end_night(1)
    play(records, walkover()[:6])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        with Records(Path(folder), EVENING) as records:
            record(records)
        with (
            Path(folder, "records.db").open("rb") as made,
            Path(__file__).with_name(f"version-{VERSION}.db").open("xb") as sample,
        ):
            shutil.copyfileobj(made, sample)
