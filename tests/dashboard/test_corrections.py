"""Putting things right from the live page."""

from playwright.sync_api import expect

from tests.follower.felt import Felt


def test_any_card_is_fixed_in_three_taps_and_the_game_changed_in_one(night, tablet):
    night.deal("Kd 2c 9h")
    dealer = tablet(night)
    with dealer.taking(3):
        dealer.open_seat(2)
        dealer.press("two of clubs", "#sheet")
        dealer.deal("Ac")
    dealer.says("Per brings in 5 with the 9 hearts")
    expect(dealer.sheet).to_be_hidden()
    with dealer.taking(1):
        dealer.tap("Razz")
    dealer.says("Kari brings in 5 with the K diamonds")
    expect(dealer.page.get_by_role("button", pressed=True)).to_have_text("Razz")


def test_a_doubtful_card_takes_one_tap_when_it_matters_and_two_when_not(start, tablet):
    felt = Felt(players={1: "Kari", 2: "Ola", 3: "Per"}).play({1: "Kd/Kh", 2: "2c/Qc", 3: "9h"})
    night = start(parts={"journal": felt.journal})
    dealer = tablet(night, "phone")
    dealer.says("Which card has Ola got?")
    with dealer.taking(1):
        dealer.tap("queen of clubs", ".steps")
    dealer.says("Per brings in 5 with the 9 hearts")
    dealer.shows("doubtful", "#seat1")
    with dealer.taking(2):
        dealer.open_seat(1)
        dealer.tap("king of hearts", "#sheet")
    assert dealer.board(1) == ["king of hearts"]


def test_a_fold_is_taken_back_at_its_seat_and_a_mishap_gives_its_remedy(night, tablet):
    night.deal("Kd 2c 9h")
    night.act("fold", 3)
    night.act("bring_in", 2)
    dealer = tablet(night)
    dealer.open_seat(3)
    dealer.tap("Back into the hand")
    assert dealer.board(3) == ["nine of hearts"]
    dealer.press("Mishap")
    dealer.sheet.get_by_text("Both hole cards dealt up").tap()
    dealer.tap("Kari", "#sheet")
    dealer.shows("Both hole cards dealt up (Kari). That hand is dead. Give its ante back.", ".notices")
    assert dealer.board(1) == []


def test_a_close_ruling_marks_the_deciding_card_and_can_be_overruled(night, tablet):
    night.deal("Kd Kc 2h  9d 9c 3h  4d 4c 5s  7s 7h 8s")
    night.act("fold", 3)
    night.show({1: "Kh Qs 2c", 2: "Ks Jd 2d"})
    dealer = tablet(night)
    dealer.says("Kari wins")
    expect(dealer.page.locator(".decides .card")).to_have_accessible_name("queen of spades")
    dealer.shows("decides it, against the J diamonds held by Ola.")
    dealer.press("Overrule")
    dealer.sheet.get_by_label("Ola").check()
    dealer.sheet.get_by_label("Why").fill("<b>Kari</b> had eight cards")
    dealer.tap("Confirm", "#sheet")
    dealer.says("Ola wins")
    dealer.shows("Overruled: <b>Kari</b> had eight cards")


def test_an_all_in_marked_after_the_ruling_splits_off_a_side_pot(night, tablet):
    night.deal("Kd 2c 9h  Kh 3c 9s  4d 7c 5s  8h Jc 6d")
    night.show({1: "Ah 2h 3d", 2: "Ac 4s 8c", 3: "Qs Js 2d"})
    dealer = tablet(night, "upright")
    dealer.says("Ola wins")
    dealer.open_seat(2)
    dealer.tap("All-in", "#sheet")
    dealer.says("Side pot: Kari. Main pot: Ola")
    dealer.press("Count the pot")
    dealer.sheet.get_by_label("Main pot: Kari, Ola and Per").fill("60")
    dealer.sheet.get_by_label("Side pot: Kari and Per").fill("40")
    dealer.tap("Confirm", "#sheet")
    dealer.says("Ola 60, Kari 40")


def test_a_deal_can_begin_at_any_seat(night, tablet):
    dealer = tablet(night)
    dealer.tap("Deal a hand")
    dealer.press("Per", "#sheet")
    dealer.shows("Per’s card", "#sheet")
    dealer.deal("2c")
    dealer.shows("Kari’s card", "#sheet")
    dealer.deal("Kd 9h")
    assert [dealer.board(seat) for seat in (1, 3)] == [["king of diamonds"], ["two of clubs"]]
