"""Files, as the replay command meets them."""

import json
import random
import subprocess
import sys

import pytest
import tomli_w
from click.testing import CliRunner

from controller.errors import InputError
from controller.records.phh import loads
from doorcard.commands.replay import command
from tests.phh.histories import fields

WALK = fields("Kc 4d 9h, p2 pb, p3 f, p1 f")
THREE = tomli_w.dumps({"1": WALK, "2": WALK, "3": WALK})
PAID = [-1, 2, -1]


@pytest.fixture
def run(tmp_path):
    def run(content, *options):
        path = tmp_path / "hands.phhs"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        result = CliRunner().invoke(
            command, [*options, str(path)], catch_exceptions=False, standalone_mode=False
        )
        lines = result.output.splitlines()
        return result.return_value, [*map(json.loads, lines)] if "--json" in options else lines

    return run


def test_a_line_for_each_hand_and_status_1_for_a_problem(run):
    assert run(THREE) == (0, [f"hand {name}: p1 -1, p2 +2, p3 -1" for name in "123"])
    status, lines = run(tomli_w.dumps({"a": fields("Kc 4d 9h, p3 pb"), "b": WALK}), "--json")
    assert (status, [(line["hand"], line["net"]) for line in lines]) == (1, [("a", None), ("b", PAID)])
    assert lines[0]["problems"] == [{"action": 3, "message": "p3 acts, but it is p2's turn"}]


def test_a_ruling_is_explained_on_request(run):
    _, lines = run(tomli_w.dumps(WALK), "--explain")
    assert lines[1:] == ["  Last hand left: p2", "  Pay p2 all of the pot: 3", "  Back to p2, unmatched: 3"]


def test_a_file_as_windows_saves_it(run):
    text = tomli_w.dumps(WALK | {"players": ["Åse", "Bjørn", "Kåre"]}).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "cp1252"):
        assert run(text.encode(encoding), "--json")[1][0]["net"] == PAID
    assert run(text.replace("\r\n", "\r"), "--json")[1][0]["net"] == PAID


def test_a_long_file_is_shared_among_processes_and_keeps_its_order(tmp_path):
    hands = {str(number): WALK for number in range(1100, 0, -1)} | {"700": fields("Kc 4d 9h, p3 pb")}
    path = tmp_path / "long.phhs"
    path.write_text(tomli_w.dumps(hands) + '[cut]\nactions = ["p1')
    done = subprocess.run([sys.executable, "-m", "doorcard", "replay", "--json", path], capture_output=True)
    nets = [(line["hand"], line["net"]) for line in map(json.loads, done.stdout.splitlines())]
    assert nets == [(name, None if name in ("700", "cut") else PAID) for name in [*hands, "cut"]]
    assert (done.returncode, done.stderr) == (1, b"")


def test_commentary_spaces_and_case_change_nothing():
    actions = [
        "# Shuffled",
        "d dh p1 ???? kc",
        "d dh p2 ??",
        "D DH P2 ??4D",
        "",
        "d dh p3 ????9h",
        " p2  pb # sighs",
    ]
    (replay,) = loads(tomli_w.dumps(WALK | {"actions": [*actions, "p3 f", "p3 f"]}))
    assert replay.problems == ((8, "p3 is no longer in the hand"),)


def test_decimal_amounts_and_unknown_stacks(run):
    stakes = {"antes": [0.1] * 3, "bring_in": 0.2, "small_bet": 0.5, "big_bet": 1.0}
    hand = fields("Kc 4d 9h, p2 pb, p3 cbr 0.50, p1 f, p2 f", [float("inf"), 12.35, 20], **stakes)
    assert run(tomli_w.dumps(hand), "--json")[1][0]["net"] == [-0.1, -0.3, 0.4]


def test_the_chip_is_never_split_and_two_players_antes_are_reversed():
    hand = fields("Kc Kd, p1 pb, p2 cc, Qc Qd, Jc Jd, 9s 9h, ?? ??, p1 sm 2c3d4h, p2 sm 2d3h4s", (10, 5))
    (replay,) = loads(tomli_w.dumps(hand | {"antes": [0, 5], "bring_in": 5, "_chip": 5}))
    assert replay.net == [-5, 5]


@pytest.mark.parametrize(
    ("change", "action", "cause"),
    [
        ({"variant": "NT"}, None, "unknown variant 'NT'"),
        ({"antes": [1, 1]}, None, "2 antes for 3 players"),
        ({"antes": 1}, None, "antes must be a list"),
        ({"starting_stacks": [9] * 9}, None, "2 to 8 players"),
        ({"starting_stacks": [9, 0, 9]}, None, "more than zero"),
        ({"small_bet": "ten"}, None, "small_bet must be a number"),
        ({"big_bet": float("nan")}, None, "big_bet must be a number"),
        ({"big_bet": 1e300}, None, "big_bet must be from 0"),
        ({"_chip": 0}, None, "smallest chip"),
        ({"_house_rules": "vegas"}, None, "home, nordic, casino"),
        ({"_house_rules": {"wild": 2}}, None, "no house rule 'wild'"),
        ({"_house_rules": {"raises": 99}}, None, "raises must be one of"),
        ({"actions": "p1 f"}, None, "actions must be a list"),
        ({"actions": ["d dh p1 ????Kc", "d dh p2 Kc??4d"]}, 1, "Kc is a duplicate"),
        ({"actions": ["d dh p1 ????Kx"]}, 0, "is not a card"),
        ({"actions": ["d dh p4 ????Kc"]}, 0, "no player p4"),
        ({"actions": ["", "p1 sd"]}, 1, "not an action of stud"),
        ({"actions": ["p1 cbr 1,5"]}, 0, "not an amount"),
        ({"actions": [7]}, 0, "must be text"),
    ],
)
def test_a_malformed_hand_is_named_and_the_others_replay(change, action, cause):
    bad, good = loads(tomli_w.dumps({"bad": WALK | change, "good": WALK}))
    assert (bad.name, bad.problems[0].action, good.net) == ("bad", action, PAID)
    assert cause in bad.problems[0].message


def test_a_truncated_file_names_the_hand_and_action_where_it_breaks_off():
    *whole, cut = loads(THREE[: THREE.rindex("p3 f") + 2])
    assert ([replay.net for replay in whole], cut.name, cut.problems[0].action) == ([PAID, PAID], "3", 4)
    assert "truncated" in cut.problems[0].message


def test_damage_in_the_middle_takes_only_its_own_hand():
    damaged = THREE.replace('[2]\nvariant = "F7S"', "[2]\nvariant = F7S")
    first, second, third = loads(damaged)
    assert (first.net, second.net, third.net) == (PAID, None, PAID)
    assert f"line {damaged.splitlines().index('variant = F7S') + 1} " in second.problems[0].message
    assert [replay.net for replay in loads(THREE.replace("[2]", "[2"))] == [PAID, None, PAID]


def test_two_files_joined_together_replay_whole():
    assert [replay.net for replay in loads(THREE + THREE)] == [PAID] * 6
    assert [replay.net for replay in loads(tomli_w.dumps(WALK) + THREE)] == [PAID] * 4


@pytest.mark.parametrize(
    "content", [b"", b"\xff\xd8\xff\x00", b"a = 1", b"a = " + b"[" * 5000, b'actions = ["p1']
)
def test_what_is_no_hand_history_is_refused_by_name(run, content):
    with pytest.raises(InputError, match=r"hands\.phhs: \w"):
        run(content)


def test_a_missing_file_is_named(run):
    with pytest.raises(InputError, match=r"nowhere\.phh: No such file"):
        run(THREE, "nowhere.phh")


def test_no_damage_reaches_a_later_hand():
    rng = random.Random(3)
    for _ in range(400):
        at = rng.randrange(THREE.index("[3]") - 1)
        damaged = (
            THREE[:at]
            + rng.choice(["", "9", "-", '"', "]", "\n", "e9", "."])
            + THREE[at + rng.randint(0, 1) :]
        )
        assert list(loads(damaged))[-1].net == PAID


@pytest.mark.parametrize(
    "table",
    [
        {"open_pair_stud8": "anyone"},
        {"open_pair": "Anyone", "equal_boards": "deal order"},
        {"preset": "Nordic", "Open pair stud8": "anyone", "raises-heads-up": "no cap"},
    ],
)
def test_house_rules_as_people_write_them(table):
    hand = fields("2c 9d, p1 pb, p2 cc, 2d Ad, p1 cc, p2 cbr 20, p1 f", (99, 99), variant="F7S/8")
    (replay,) = loads(tomli_w.dumps(hand | {"_house_rules": table}))
    assert replay.net == [-4, 4]


def test_a_card_that_is_half_known_is_unknown():
    (replay,) = loads(tomli_w.dumps(fields("d dh p1 K??s9c, d dh p2 ????2?, p2 pb, p1 f", (99, 99))))
    assert replay.net == [-1, 1]


def test_cents_in_a_stack_do_not_split_the_chips():
    play = "3h Qh 8d, p1 pb, p2 cc, p3 f, 6s 9s, 7c Tc, Jd 4d, ?? ??, p1 sm Ac2d9h, p2 sm KcKd2s"
    (replay,) = loads(tomli_w.dumps(fields(play, (4, 57.5, 99), variant="F7S/8")))
    assert replay.net == [0, 1, -1]
