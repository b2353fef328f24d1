"""A screen is right or says that it may not be, and a tap counts once."""

import threading
from contextlib import ExitStack, closing
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from controller.errors import InputError
from controller.table import taps
from controller.table.journal import NoJournal
from tests.dashboard.night import Stream
from web_dashboard.access import Role
from web_dashboard.app import create_app
from web_dashboard.server import Server


def test_a_screen_says_within_three_seconds_that_it_lost_the_pi_and_recovers(night, open_page):
    with Server(night.app, "127.0.0.1", 0) as server:
        page = open_page("about:blank")
        page.clock.install()
        page.goto(night.access.link(Role.DEALER, "127.0.0.1", server.port))
        night.deal("Kd")
        expect(page.locator("h1")).to_have_text("Next card to Ola")
        expect(page.get_by_role("alert")).to_be_hidden()
    page.wait_for_timeout(100)
    page.clock.run_for(2900)
    assert page.get_by_text("No contact with Doorcard").is_visible()
    night.deal("2c")
    with Server(create_app(night.loop, night.access), "127.0.0.1", server.port):
        expect(page.locator("h1")).to_have_text("Next card to Per")
        expect(page.get_by_role("alert")).to_be_hidden()


def test_a_stuck_table_stops_its_streams(start, monkeypatch):
    monkeypatch.setattr("controller.table.loop.HUNG_SECONDS", 0.6)
    journal, freed = NoJournal(), threading.Event()
    journal.flag = lambda *_: freed.wait(20)
    night = start(parts={"journal": journal})
    with closing(Stream(night)) as stream:
        assert stream.screen()
        threading.Thread(target=night.loop.tap, args=[taps.Flag(hand=1)]).start()
        assert stream.screen() is None
        freed.set()


def test_every_page_says_when_the_night_is_not_being_saved(start):
    journal = NoJournal()
    night = start(parts={"journal": journal})
    assert "not being saved" not in night.client().get("/").text
    journal.saving = False
    night.deal("Kd")
    for path in ("/", "/setup", "/judge"):
        assert "The night is not being saved" in night.client().get(path).text


def test_a_retry_and_a_second_tablet_do_not_apply_a_tap_twice(night):
    night.deal("Kd 2c 9h")
    client, seen = night.client(), night.prompt.revision
    tap = {"tap": {"tap": "act", "action": "raise", "seat": 3}, "revision": seen, "id": "first"}
    after = client.post("/tap", json=tap).json["revision"]
    assert client.post("/tap", json=tap).json == {"revision": after}
    other = client.post("/tap", json=tap | {"id": "second"})
    assert (other.status_code, night.prompt.revision) == (409, after)
    assert "had moved on" in other.json["error"]
    assert client.post("/tap", json={"tap": tap["tap"]}).status_code == 400


def test_quick_taps_all_count_a_bounce_does_not_and_an_outdated_screen_is_told(start, tablet):
    night = start(players={1: "Kari", 2: "Ola", 3: "Per", 4: "Åse", 5: "Nils"})
    night.deal("Kd 2c 9h 5s 8d")
    dealer = tablet(night)
    click = "selectors => selectors.forEach(selector => document.querySelector(selector).click())"
    dealer.page.evaluate(click, ["#seat3 .fold", "#seat4 .fold", "#seat5 .fold"])
    dealer.shows("Folded", "#seat5")
    assert [view.seat for view in night.prompt.seats if view.board] == [1, 2]
    dealer.page.evaluate(click, [".undo", ".undo", "#seat1 .fold"])
    dealer.shows("Folded", "#seat1")
    assert [view.seat for view in night.prompt.seats if view.board] == [2, 5]

    dealer.page.route("**/tap", lambda route: (night.act("bring_in", 2), route.continue_()))
    dealer.press("Undo")
    dealer.shows("The table had moved on", "#toast")
    assert night.prompt.at(2).wager == 500


def test_a_tap_whose_answer_is_lost_is_sent_again_and_counts_once(night, tablet):
    night.deal("Kd 2c 9h")
    dealer = tablet(night)
    dealer.page.route("**/tap", lambda route: (route.fetch(), route.abort()), times=1)
    with dealer.page.expect_response("**/tap") as retry:
        dealer.press("Undo")
    assert retry.value.ok
    assert night.prompt.next_card == 3


@pytest.mark.parametrize("role", Role)
def test_a_hundred_open_streams_do_not_lock_the_dealer_out(night, role):
    with ExitStack() as streams:
        for _ in range(100):
            streams.enter_context(closing(Stream(night, role)))
        browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        assert b"Ready for the next hand" in browser.open(night.link(), timeout=20).read()
        dealers = streams.enter_context(closing(Stream(night)))
        assert dealers.screen()
        night.loop.tap(taps.NewHand(deal=True))
        assert "Next card to Kari" in dealers.screen()


def test_stopping_ends_the_streams_and_a_port_in_use_is_named(night):
    with closing(Stream(night)) as stream:
        assert stream.screen()
        port = night.server.port
        with pytest.raises(InputError, match=f"port {port}: address already in use"):
            Server(night.app, "127.0.0.1", port).__enter__()
        night.parts.close()
        assert stream.screen() is None
