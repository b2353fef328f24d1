from datetime import datetime

import pytest
from playwright.sync_api import expect

from controller.rules import Act, Card, Correct, Fold
from doorcard.past_nights import record_past_nights
from tests.dashboard.checks import assert_accessible, assert_touchable
from tests.records.hands import deal, ended, play, quartered, start, walkover
from tests.records.looks import every_night, hand_numbers, ledger


def customer(page, name):
    return page.get_by_role("region", name=name)


def buy(page, name, paid):
    """Two taps."""
    entries = page.locator(".entries li").count()
    customer(page, name).locator("summary").click()
    customer(page, name).get_by_role("button", name=paid, exact=True).dblclick()
    expect(page.locator(".entries li")).to_have_count(entries + 1)


def test_a_night_at_the_bank(site, visit):
    page = visit("/bank", "phone", permissions=["clipboard-read", "clipboard-write"])
    for name, paid in [("Kari", "Cash"), ("Ola", "Tab"), ("Ola", "Tab")]:
        buy(page, name, paid)
    assert [account.bought for account in ledger(site.records).accounts.values()] == [20000, 40000]

    customer(page, "Kari").get_by_role("link", name="Cash out").click()
    page.get_by_label("white").fill("1x")
    page.get_by_label("red").fill("118")
    page.get_by_role("button", name="Cash out").click()
    expect(page.locator("#toast")).to_have_text("“1x” is not a number of chips.")
    page.get_by_label("white").fill("1")
    expect(page.locator("output")).to_have_text("590.50")
    assert_accessible(page)
    page.get_by_role("button", name="Cash out").click()
    customer(page, "Ola").get_by_role("link", name="Cash out").click()
    page.get_by_role("button", name="No chips left").click()

    expect(page.get_by_role("heading", name="9.50 less was counted than was bought.")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("checkbox", name="Kari").uncheck()
    page.get_by_role("button", name="Those ticked, equally").click()
    page.get_by_role("button", name="Copy the text").click()
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[2:] == [
        "Kari: +390.50",
        "Ola: −390.50",
        "",
        "Already counted in the results:",
        "Ola gets 9.50 of the discrepancy",
        "",
        "Ola pays Kari 390.50",
        "The cash box pays Kari 200",
    ]
    page.get_by_role("button", name="End the night").click()
    expect(page.get_by_role("heading", name="Take it home")).to_be_visible()
    assert len(site.records.backups.listed()) == 1


def test_a_second_screen_is_refused_and_brought_up_to_date(site, visit):
    page = visit("/bank")
    customer(page, "Kari").locator("summary").click()
    site.records.bank.buy_in(None, "Kari", 20000, cash=False)
    customer(page, "Kari").get_by_role("button", name="Tab").click()
    expect(page.locator("#toast")).to_contain_text("already recorded")
    expect(customer(page, "Kari")).to_contain_text("200 on the tab")
    assert ledger(site.records).bought == 20000


def test_the_tablet_gives_the_night_its_date(site, open_page):
    play(site.records, walkover())
    page = open_page("about:blank", timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime.fromisoformat("2031-07-04T20:00Z"))
    with page.expect_response("**/review/clock") as told:
        page.goto(site.serve())
    assert told.value.status == 204
    assert str(every_night(site.records)[0].date) == "2031-07-05"


def test_the_replayer_goes_street_by_street(site, visit):
    third = [*deal(3, "2c Ah 9d"), Correct(3, 2, Card("9h")), Act(2, "bet", 3), Fold(3)]
    play(site.records, ended([start(), *third, *deal(4, "Kc 5d"), Act(2, "bet", 4), Fold(1)]))
    page = visit("/hands")
    page.get_by_role("link", name="Ola wins").click()
    told, king = page.locator(".told li:visible"), page.get_by_role("img", name="king of clubs")
    expect(told).to_have_text(
        ["Kari brings in 5 implied", "Ola completes to 10", "Per folds", "Kari calls 10 implied"]
    )
    expect(page.get_by_role("img", name="nine of hearts")).to_be_visible()
    expect(page.locator(".fixes")).to_contain_text("Per: 9 diamonds was corrected to 9 hearts.")
    expect(king).to_be_hidden()
    page.get_by_label("4th").check()
    expect(king).to_be_visible()
    expect(told).to_have_text(["Ola bets 10", "Kari folds"])
    expect(page.get_by_text("Pot at least 23")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_text("Ola has the last hand left.")).to_be_visible()

    page.get_by_role("button", name="Flag this hand").click()
    expect(page.get_by_role("button", name="Flagged")).to_be_visible()
    play(site.records, quartered())
    page.goto("/review/hands")
    expect(page.locator("a.line")).to_have_count(2)
    page.get_by_label("Flagged").click()
    expect(page.locator("a.line")).to_have_count(1)


def test_a_downloaded_backup_is_restored_from_the_page(site, visit):
    play(site.records, walkover())
    page = visit("/backups")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download everything").click()
    play(site.records, quartered())
    page.get_by_label("Backup file").set_input_files(download.value.path())
    page.get_by_role("button", name="Restore this file").click()
    expect(page.get_by_role("heading", name="Nights")).to_be_visible()
    assert hand_numbers(site.records) == [1]
    assert site.loop.prompts.value.last.hand == 1


@pytest.mark.parametrize(
    ("size", "language", "check"), [("tablet", "en", assert_accessible), ("phone", "nb", assert_touchable)]
)
def test_every_page_is_accessible_and_fits(site, visit, size, language, check):
    record_past_nights(site.records)
    site.records.rename(1, "W" * 40)
    site.loop.change(language=language, currency="NOK")
    page = visit("/", size)
    for path in (
        "",
        "nights/5",
        "nights/5/bank",
        "hands?night=1",
        "hands/4",
        "players",
        "players/1",
        "device",
        "backups",
    ):
        assert page.goto(f"/review/{path}").ok
        check(page)
