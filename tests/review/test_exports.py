import csv
import io
import subprocess
import sys
from collections import Counter

import pokerkit
import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from controller.errors import InputError
from controller.records import phh
from controller.records.ledger import BOX
from controller.records.store import Records
from controller.rules import Overrule
from doorcard.commands.export import command
from tests.dashboard.checks import assert_accessible
from tests.records.hands import ended, play, quartered, walkover
from tests.records.looks import hand_numbers, player

NAMES = ("=1+1", "</script><img src=x onerror=alert(1)>", 'Åse "Æø";=2')


@pytest.fixture
def night(site):
    records = site.records
    for name in NAMES:
        records.bank.buy_in(None, name, 20000, cash=True)
    records.bank.buy_in(None, NAMES[0], 99900, cash=False)
    records.bank.cancel(1, 4)
    play(records, quartered(NAMES))
    play(records, walkover(NAMES))
    play(records, ended([*quartered(NAMES)[:-1], Overrule("</details><h1>said so", high=(2,))]))
    play(records, walkover(NAMES)[:4])
    for number, amount in enumerate((41250, 18750, 0), 1):
        records.bank.cash_out(1, number, amount)
    records.bank.pay(1, BOX, 2, 18750)
    return site


def download(site, kind):
    return site.guest.get(f"/review/nights/1/export/{kind}").data


def sheet(site, kind, delimiter=","):
    file = download(site, kind)
    assert file.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(file.decode("utf-8-sig")), delimiter=delimiter))


def test_the_html_file_replays_with_the_network_off(night, open_page, tmp_path):
    (file := tmp_path / "night.html").write_bytes(download(night, "html"))
    page = open_page("about:blank", "phone", offline=True)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri())
    expect(page.locator(".bars .name")).to_have_text(list(NAMES))
    expect(page.locator("script, img")).to_have_count(0)
    expect(page.locator("h1")).to_have_count(1)
    expect(page.locator("summary.line")).to_have_count(3)
    page.locator("summary.line").first.click()
    hand = page.locator("details[open]")
    expect(hand.get_by_role("img", name="queen of clubs")).to_have_count(0)
    hand.get_by_label("6th").check()
    expect(hand.get_by_role("img", name="queen of clubs")).to_be_visible()
    hand.get_by_label("Result").check()
    expect(hand.get_by_text("High: =1+1 with a full house, kings over nines.")).to_be_visible()
    assert_accessible(page)
    assert [url for url in requests if not url.startswith("data:")] == [file.as_uri()]


def test_the_banks_sheet_adds_up_to_the_results(night):
    results = Counter()
    for row in sheet(night, "bank"):
        results[row["Player"]] += float(row["Effect on result"])
    assert results == {"'=1+1": 212.5, f"'{NAMES[1]}": -12.5, 'Åse "Æø";\'=2': -200, "the cash box": 0}


def test_a_norwegian_sheet_has_semicolons_and_decimal_commas(night):
    night.loop.change(language="nb")
    assert [row["Beløp"] for row in sheet(night, "bank", ";") if row["Type"] == "Innveksling"] == [
        "412,5",
        "187,5",
        "0",
    ]


def test_the_hands_sheet_leaves_unknown_amounts_empty(night):
    rows = [(row["Hand"], row["Pot"], row["Share"], row["Amount won"]) for row in sheet(night, "hands")]
    assert rows[:6] == [
        *[("1", "", share, "") for share in ("0.5", "0.25", "0.25")],
        *[("2", "13", share, won) for share, won in (("0", "0"), ("1", "13"), ("0", "0"))],
    ]
    assert len(rows) == 9


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_phh_holds_the_hands_whose_betting_is_known_under_todays_names(night):
    night.records.rename(player(night.records, NAMES[2]), "Åse")
    text = download(night, "phh").decode()
    counted = "Hands: 1 of 3. Left out because their betting is not known: 2."
    assert counted in text.splitlines()[0]
    assert counted in night.guest.get("/review/nights/1").text
    assert [(hand.name, hand.problems) for hand in phh.loads(text)] == [("2", ())]
    (history,) = pokerkit.HandHistory.loads_all(text)
    assert history.players == [*NAMES[:2], "Åse"]
    assert list(history)[-1].payoffs == [-6, 7, -1]


def test_the_command_writes_the_same_files_beside_a_running_table(night, tmp_path):
    night.loop.change(language="nb", currency="NOK")
    options = ["--data", night.data, "--out", tmp_path / "out"]
    done = subprocess.run(
        [sys.executable, "-m", "doorcard", "export", *options], capture_output=True, check=True
    )
    assert b"Hender: 1 av 3." in done.stdout
    assert {file.name: file.read_bytes() for file in (tmp_path / "out").iterdir()} == {
        f"doorcard-2026-03-06-night1{suffix}": download(night, kind)
        for kind, suffix in [
            ("html", ".html"),
            ("bank", "-bank.csv"),
            ("hands", "-hands.csv"),
            ("phh", ".phhs"),
        ]
    }


def export(data, *options):
    return (
        CliRunner().invoke(command, ["--data", str(data), *map(str, options)], catch_exceptions=False).output
    )


def test_the_command_lists_nights_and_writes_a_backup(night, tmp_path):
    assert export(night.data, "--list").split() == ["1", "2026-03-06", "3", "hands", "(open)"]
    export(night.data, "--night", "2026-03-06", "--format", "BACKUP", "--out", tmp_path)
    with Records(tmp_path / "other") as other:
        other.restore(tmp_path / "doorcard-backup-2026-03-06.db")
        assert hand_numbers(other) == [3, 2, 1]


def test_the_command_names_what_is_wrong(site, tmp_path):
    with pytest.raises(InputError, match="no night is on record"):
        export(site.data)
    play(site.records, walkover())
    with pytest.raises(InputError, match="no night 7"):
        export(site.data, "--night", 7)
    with pytest.raises(InputError, match="no records here"):
        export(tmp_path)
    (tmp_path / "records.db").write_text("ruined" * 1000)
    with pytest.raises(InputError, match=r"records\.db: it is damaged"):
        export(tmp_path)
