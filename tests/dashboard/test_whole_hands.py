"""Whole hands in Chromium: blind, by taps and by camera."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from controller.table.camera import CameraState
from tests.dashboard.checks import assert_accessible, assert_no_scrolling
from tests.dashboard.filming import AIMED, ROOM, watch
from vision.simulator import Film, Script


@pytest.mark.parametrize("size", ["tablet", "phone"])
def test_a_blind_hand_costs_a_tap_for_each_card_and_one_for_each_street(start, tablet, size):
    dealer = tablet(start(game="stud8"), size)
    with dealer.taking(1 + 3):
        dealer.tap("Deal a hand")
        dealer.deal("Kd 2c 9h")
    dealer.says("Ola brings in 5 with the 2 clubs")
    with dealer.taking(1):
        dealer.act(3, "Fold")
    for street, cards in {"fourth": "Kh 3c", "fifth": "4d 7c", "sixth": "8h Jd"}.items():
        with dealer.taking(1 + 2):
            dealer.press(f"Deal {street} street")
            dealer.deal(cards)
        dealer.says("Kari opens")
        expect(dealer.sheet).to_be_hidden()
    dealer.tap("Deal seventh street")
    with dealer.taking(2 * (1 + 3)):
        dealer.press("Show Kari’s hand")
        dealer.show("Ks 4c 9d")
        dealer.shows("Best so far: Kari")
        dealer.press("Show Ola’s hand")
        dealer.show("Ad 4s 8s")
    dealer.says("Kari and Ola half each")
    dealer.shows("High: Kari with a full house, kings over fours. Low: Ola with 7-4-3-2-A.")

    dealer.press("Count the pot")
    dealer.sheet.get_by_label("Pot: Kari and Ola").fill("kr 101,-")
    dealer.tap("Confirm", "#sheet")
    dealer.says("Kari 51, Ola 50")
    expect(dealer.page.locator("#seat1 .push")).to_have_text("51")
    expect(dealer.page.locator("#seat2 .plays")).to_have_count(5)
    assert_accessible(dealer.page)

    dealer.tap("Deal a hand")
    with dealer.taking(1):
        dealer.press("Last ruling")
        dealer.shows("Kari 51, Ola 50", "#sheet")
    dealer.press("Flag for review")
    dealer.shows("Flagged", "#sheet")
    assert dealer.night.prompt.last.flagged


@pytest.mark.parametrize("size", ["upright", "phone"])
def test_a_hand_by_taps_costs_one_for_each_action_and_is_paid_in_amounts(night, tablet, size):
    dealer = tablet(night, size)
    night.deal("Kd 2c 9h")
    with dealer.taking(2):
        dealer.act(2, "Bring in 5")
        dealer.says("Per: 5 to call")
        dealer.act(3, "Complete 10")
    dealer.says("Kari: 10 to call")
    dealer.shows("3 raises left")
    dealer.act(1, "Raise 20")
    with dealer.taking(1):
        dealer.tap("Undo")
    dealer.act(1, "Call 10")
    dealer.act(2, "Call 5")
    dealer.says("Deal fourth street")
    dealer.shows("Pot 33")

    night.deal("Kh 3c 9s")
    dealer.shows("Open pair: Kari and Per may bet 20.")
    assert_accessible(dealer.page)
    dealer.act(1, "Bet 20")
    dealer.open_seat(2)
    dealer.sheet.get_by_role("textbox").fill("12")
    dealer.tap("All-in", "#sheet")
    dealer.act(3, "Call 20")
    dealer.shows("Main pot 69 Side pot 16")
    for cards in ("4d 7c 5s", "8h Jc 6d"):
        night.deal(cards)
        night.act("call", 1, 3)
    dealer.tap("Deal seventh street")
    dealer.act(1, "Check")
    dealer.act(3, "Check")
    dealer.says("Kari shows first")
    night.show({1: "Ah 2h 3d", 2: "Ac 4s 8c"})
    with dealer.taking(1):
        dealer.act(3, "Muck")
    dealer.says("Ola 69, Kari 16")
    dealer.shows("High (69): Ola with a flush, ace high.")


def test_a_hand_by_camera_costs_no_taps(start, tablet):
    cards = {1: "Ah 2h Kd Kh 4d 8h 3d", 3: "Qs Js 9h", 5: "Ad 4s 2c 3c 7c Jd 5s"}
    film = Film([Script.of("stud8", cards, folds={3: 3})], ROOM, rate=5)
    night = start(game="stud8", players={1: "Kari", 3: "Ola", 5: "Per"}, **AIMED)
    screens, truth = [tablet(night, size) for size in ("tablet", "phone")], film.truth[0]
    lines = ["Per brings in 5 with the 2 clubs"] + ["Kari opens"] * 3
    due = [(street.time + 1, line) for street, line in zip(truth.streets, lines, strict=False)]
    due += [(truth.decided + 1, "Per scoops")]
    for time in watch(film, night):
        if due and time >= due[0][0]:
            line = due.pop(0)[1]
            for screen in screens:
                screen.says(line)
                screen.shows("Camera on")
            assert_no_scrolling(screens[0].page)
    assert not due
    for screen in screens:
        screen.says("Ready for the next hand")
        assert screen.taps == 0
        screen.press("Last ruling")
        screen.shows("High: Per with a straight to the five. Low: Per with 5-4-3-2-A.", "#sheet")


def test_cards_are_tapped_in_when_the_camera_fails_mid_hand(night, tablet):
    night.loop.camera(CameraState.WATCHING)
    night.deal("Kd 2c 9h")
    dealer = tablet(night)
    expect(dealer.page.locator(".steps button")).to_have_count(0)
    night.loop.camera(CameraState.LOST)
    dealer.shows("Camera lost")
    dealer.press("Deal fourth street")
    dealer.deal("3d")
    dealer.tap("Has folded")
    dealer.deal("9s")
    dealer.says("Per opens")


def test_the_demo_follows_a_hand_beside_its_camera(open_page):
    command = [sys.executable, "-m", "doorcard", "demo", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            page = open_page(demo.stdout.readline().split()[-1])
            expect(page.locator("h1")).to_contain_text("brings in", timeout=90_000)
            expect(page.locator('.turn [data-pattern="BRING_IN"]')).to_be_visible()
            page.wait_for_function("() => document.querySelector('.filmed img').naturalWidth > 0")
            assert_no_scrolling(page)
        finally:
            demo.terminate()
        assert demo.wait(20) == 0
