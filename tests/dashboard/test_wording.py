"""What is said, in both languages, and how money is read."""

import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.errors import InputError
from controller.rules import GAMES, HOUSE_CHOICES, MishapKind, judge, parse_cards
from controller.settings import Settings
from controller.table import taps
from controller.table.camera import CameraState, Flaw
from controller.table.prompt import Cue, Notice, Prompt, SeatView, Topic
from tests.dashboard import messages
from web_dashboard import wording
from web_dashboard.language import speaking
from web_dashboard.money import money, parse_money
from web_dashboard.pages.aiming import ADVICE
from web_dashboard.wording.house import QUESTIONS

NAMES = {1: "Kari", 2: "Ola", 3: "Per"}
NORWEGIAN = Settings(language="nb", currency="NOK")


@pytest.mark.parametrize("folder", messages.FOLDERS, ids=lambda folder: folder.name)
def test_nothing_is_untranslated(folder):
    assert messages.missing(folder) == messages.unused(folder) == []
    for entry in messages.catalogue(folder).values():
        pairs = zip(entry.id, entry.string, strict=True) if entry.pluralizable else [(entry.id, entry.string)]
        for english, norwegian in pairs:
            assert norwegian and not entry.fuzzy, english
            assert set(re.findall(r"%\(\w+\)", norwegian)) == set(re.findall(r"%\(\w+\)", english)), english


def test_everything_that_the_table_can_say_has_words():
    for cue in Cue:
        for seat in (None, 1):
            prompt = Prompt("", "stud", NORWEGIAN.stakes, (SeatView(1),), cue, seat)
            assert wording.headline(prompt, NORWEGIAN)
    assert all(wording.notice_words(Notice(topic, (1,)), prompt) for topic in Topic if topic != Topic.MISHAP)
    assert all(map(wording.remedy, MishapKind.__args__)) and all(map(wording.camera_words, CameraState))
    assert set(ADVICE) == set(Flaw)
    for rule, values in HOUSE_CHOICES.items():
        assert set(QUESTIONS[rule][1]) == {value for value in values if isinstance(value, str)}


def test_the_headline_needs_no_flask():
    code = "import sys, web_dashboard.wording; sys.exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_headline_speaks_the_tables_language(night):
    night.deal("Kd 2c 9h")
    assert wording.headline(night.prompt, Settings()) == "Ola brings in 5 with the 2♣"
    assert wording.headline(night.prompt, NORWEGIAN) == "Ola legger kr\xa05 med 2♣"


@pytest.mark.parametrize(
    ("game", "hands", "pot", "verdict", "why"),
    [
        (
            "stud8",
            ["KhKsKc7d8d", "Ah2c3d4s6h", "Ad2h3c4d6s"],
            None,
            "Kari half, Ola and Per a quarter each",
            "High: Kari with three kings. Low: Ola and Per with 6-4-3-2-A.",
        ),
        (
            "stud8",
            ["KhKsKc7d8d", "Ah2c3d4s6h", "Ad2h3c4d6s"],
            10300,
            "Kari 52, Per 26, Ola 25",
            "High (52): Kari with three kings. Low (51): Ola and Per with 6-4-3-2-A. "
            "The odd chip (1) goes to Per: A♦, lowest card by suit. "
            "The odd chip between the halves (1) goes to the high.",
        ),
        (
            "stud8",
            ["KhKs9c9d8d", "AhAc3d4sJh"],
            None,
            "Kari scoops",
            "High: Kari with two pair, kings and nines. "
            "No low: no hand shown has five different ranks of eight or under.",
        ),
        (
            "razz",
            ["Th5s4c3d2d", "Tc6c3h2hAh"],
            4000,
            "Kari wins 40",
            "Low (40): Kari with 10-5-4-3-2. The 5♠ decides it, against the 6♣ held by Ola.",
        ),
    ],
)
def test_a_ruling_explains_itself(game, hands, pot, verdict, why):
    ruling = judge(GAMES[game], dict(enumerate(map(parse_cards, hands), start=1)), pot, chip=100)
    assert wording.verdict(ruling, NAMES) == verdict
    assert " ".join(wording.explain(ruling.pots[0], NAMES)) == why


def test_uncounted_pots_that_go_different_ways_are_told_one_by_one_last_first(night):
    night.deal("Kd 2c 9h  Kh 3c 9s  4d 7c 5s  8h Jc 6d")
    night.act("all_in", 2)
    night.show({1: "Ah 2h 3d", 2: "Ac 4s 8c", 3: "Qs Js 2d"})
    assert wording.headline(night.prompt, Settings()) == "Side pot: Kari. Main pot: Ola"
    night.loop.tap(taps.CountPots(amounts=(6000, 4000)))
    assert wording.headline(night.prompt, Settings()) == "Ola 60, Kari 40"


@pytest.mark.parametrize(
    ("language", "currency", "amount", "shown"),
    [
        ("nb", "NOK", 20000, "kr 200"),
        ("nb", "", 1250, "12,50"),
        ("nb", "NOK", -120050, "−kr 1 200,50"),
        ("en", "USD", 120050, "$1,200.50"),
        ("en", "CHF", 500, "CHF 5"),
    ],
)
def test_money_is_shown_the_local_way(language, currency, amount, shown):
    with speaking(Settings(language=language, currency=currency)):
        assert money(amount).replace("\xa0", " ") == shown


@pytest.mark.parametrize("language", ["en", "nb"])
def test_money_is_read_as_people_type_it(language):
    typed = {"12,50": 1250, "12.5": 1250, " kr 200": 20000, "Kr. 200,-": 20000, "200 NOK": 20000, ",5": 50}
    typed |= {"1 200": 120000, "$1,200.50": 120050, "1.200,50": 120050, "1\u202f200,00 €": 120000}
    with speaking(Settings(language=language)):
        assert {text: parse_money(text) for text in typed} == typed
        for text in (
            "",
            "kr",
            ",",
            "-5",
            "1e3",
            "12,345,6",
            "1.200",
            "0,125",
            "٣",
            "9" * 12,
            "9" * 500,
            "1,2,3",
        ):
            with pytest.raises(InputError):
                parse_money(text)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.integers(0, 10**11), st.sampled_from(["en", "nb"]), st.sampled_from(["", "NOK", "USD", "CAD", "JPY"])
)
def test_money_that_is_shown_can_be_typed_back(amount, language, currency):
    with speaking(Settings(language=language, currency=currency)):
        assert parse_money(money(amount)) == amount
