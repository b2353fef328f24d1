import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from controller.errors import InputError
from controller.rules import GAMES, Card, Decider, OddChip, cards, games, judge, parse_cards
from doorcard.commands.judge import command

ROOT = Path(__file__).parents[2]


def rule(game, *hands, **options):
    return judge(GAMES[game], dict(enumerate(map(parse_cards, hands), start=1)), **options)


def run(*arguments):
    return CliRunner().invoke(command, arguments, catch_exceptions=False).output


@pytest.mark.parametrize(
    ("game", "hands", "pot", "chip", "amounts"),
    [
        pytest.param("stud", ("AcKcQcJc9d", "AsKsQsJs9h"), 10, 1, {1: 5, 2: 5}, id="suits break no tie"),
        pytest.param(
            "stud", ("9c8c7d6d5hQs2c", "9d8d7h6h5sKc2d"), 35, 5, {1: 15, 2: 20}, id="odd chip by all seven"
        ),
        pytest.param(
            "stud", ("Tc9c8d7d6h", "Ts9d8h7h6s", "Th9h8s7s6c"), 14, 1, {1: 4, 2: 5, 3: 5}, id="one each"
        ),
        pytest.param(
            "stud", ("AcKcQcJc9d", "AsKsQsJs9h"), 17, 5, {1: 7, 2: 10}, id="a pot of no whole chips"
        ),
        pytest.param(
            "razz", ("Ad2c3c4c6c", "Ac2d3d4d6d"), 9, 1, {1: 4, 2: 5}, id="odd chip to the lowest card"
        ),
        pytest.param("razz", ("AcAd2c3c4c", "KcQdJhTs9c"), 9, 1, {2: 9}, id="any unpaired low beats a pair"),
        pytest.param("razz", ("3c3dKcQcJc", "4c4dAc2c5c"), 9, 1, {1: 9}, id="the lower pair"),
        pytest.param("stud8", ("KcKdKh2c9d", "8c7d4h3s2d"), 25, 5, {1: 15, 2: 10}, id="odd chip to the high"),
        pytest.param("stud8", ("5c4d3h2sAc", "KcKdKh6s4c3d2d"), 9, 1, {1: 9}, id="the wheel scoops"),
        pytest.param("stud8", ("KcKdKh2c9d", "9c7d4h3s2d"), 9, 1, {1: 9}, id="a nine is no low"),
        pytest.param("stud8", ("8c5d4h3s2cQcQd", "8d5h4s3c2dJcTd"), 8, 1, {1: 6, 2: 2}, id="quartered"),
        pytest.param(
            "stud8", ("8c5d4h3s2cQcQd", "7d6h5s4c2dJcTd"), 8, 1, {1: 4, 2: 4}, id="lows from the top"
        ),
    ],
)
def test_who_is_paid_what(game, hands, pot, chip, amounts):
    assert rule(game, *hands, pot=pot, chip=chip).amounts == amounts


def test_a_ruling_names_the_card_that_decided_and_why_there_is_no_low():
    (pot,) = rule("stud8", "KcKd9h7s2c", "KhKs9d8s2d", "QcQd4h3s2h").pots
    assert (pot.high.decider, pot.no_low) == (Decider(Card("8s"), Card("7s"), 1), "none_qualifies")


def test_the_shared_card_wins_no_odd_chip():
    (pot,) = rule("stud", "KcQdJhTc2c", "KdQhJsTd2d", pot=3, shared=Card("As")).pots
    assert pot.high.odd_chips == (OddChip(2, 1, Card("Kd")),)


def test_the_command_prints_json_or_words():
    arguments = ["--game", "Stud8", "--pot", "101", "8c5d4h3s2cQcQd", "8♦ 5♥ 4♠ 3c 2d jc 10d"]
    result = json.loads(run("--json", *arguments))
    assert (result["shares"], result["amounts"]) == ({"1": "3/4", "2": "1/4"}, {"1": 76, "2": 25})
    assert "Pay hand 2 1/4 of the pot: 25" in run(*arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["AcKcQcJc"], "hand 1 needs five to seven cards, not 4"),
        (["AcKcQcJc9d", "2c3c4c5cAc"], "Ac is in hand 1 and again in hand 2"),
        (["AcKcQcJc9d", "2c3c4c5c1x"], "hand 2: '1x' is not a card"),
        (["AcKcQcJc??"], "unknown card"),
        (["--chip", "0", "AcKcQcJc9d"], "smallest chip"),
    ],
)
def test_bad_hands_are_named(arguments, cause):
    with pytest.raises(InputError, match=cause):
        run("--game", "stud", *arguments)


def test_the_commands_load_nothing_heavy():
    code = "import sys, doorcard.cli, doorcard.commands.judge, doorcard.commands.replay; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert not {"cv2", "flask", "numpy", "pydantic"} & set(loaded.stdout.split())


@pytest.mark.parametrize("page", ["library.md", "hand-histories.md"])
def test_the_examples_in_the_docs(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8").replace("```", "")
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page, page, 0))
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("module", [cards, games])
def test_the_examples_in_the_docstrings(module):
    failed, tried = doctest.testmod(module)
    assert (failed, tried > 0) == (0, True)
