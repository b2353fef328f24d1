"""Setting a night up, and changing the seating between hands."""

import re
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from controller.rules import PRESETS, Stakes
from controller.settings import Chip
from tests.dashboard.night import text_of
from web_dashboard.language import language

FORM = {
    "name1": "Kari",
    "name2": "Ola",
    "game": "stud",
    "small_bet": "10",
    "buy_in": "200",
    "language": "en",
    "currency": "",
    "tablet_seat": "1",
    "dealer_seat": "",
    "raises": "3",
    "raises_heads_up": "5",
    "open_pair_stud": "pair",
    "open_pair_stud8": "nobody",
    "shows_first": "last_bettor",
    "equal_boards": "deal_order",
}


def test_a_new_language_shows_at_once_keeps_what_was_typed_and_stays_with_its_request(night):
    page = night.client().post("/setup", data=FORM | {"language": "nb", "name3": "Åse", "translate": ""})
    assert "Lagre og spill" in text_of(page) and 'value="Åse"' in page.text
    assert (night.loop.settings.players[3], language()) == ("Per", "en")


def test_a_first_night_is_set_up_on_one_page_and_the_next_starts_from_it(start, tablet):
    night = start(players={})
    dealer = tablet(night, "upright")
    page = dealer.page
    page.get_by_role("link", name="Set up the night").tap()
    typed = {"name1": "<script>", "name3": "  Åse   O'Neil ", "small_bet": "12,50", "buy_in": "kr 1 200"}
    for field, text in (typed | {"colour0": "Hvit", "value0": "2,5"}).items():
        page.fill(f"#{field}", text)
    page.get_by_label("Rotation", exact=True).check()
    page.get_by_role("checkbox", name="Seven Card Stud").uncheck()
    page.get_by_role("button", name="Casino").tap()
    page.get_by_label("Currency").select_option("NOK")
    page.get_by_label("Language").select_option("nb")
    page.get_by_role("button", name="Lagre og spill").tap()
    dealer.says("Klar for neste hånd")
    dealer.shows("kr 12,50 / kr 25")
    night.deal("2c Kd")
    dealer.says("<script> legger kr 5 med 2 kløver")

    settings = night.loop.settings
    assert settings.players == {1: "<script>", 3: "Åse O'Neil"}
    assert (settings.game, settings.rotation, settings.buy_in) == ("stud8", ("stud8", "razz"), 1200)
    assert settings.stakes == Stakes(ante=250, bring_in=500, small_bet=1250, big_bet=2500, chip=250)
    assert settings.chips == (Chip(colour="Hvit", value=Decimal("2.5")),)
    assert settings.house_rules == PRESETS["casino"]
    page.goto(page.url + "setup")
    expect(page.get_by_role("button", pressed=True)).to_have_text("Kasino")
    page.get_by_role("button", name="Lagre og spill").tap()
    dealer.shows("Tredje gate")
    assert night.loop.settings == settings


def test_players_join_sit_out_swap_and_leave_between_hands(night, tablet):
    dealer = tablet(night, "phone")
    dealer.press("Seats")
    dealer.press("Seat 5 Empty")
    dealer.sheet.get_by_label("Name").fill("kari")
    dealer.press("Join")
    dealer.shows("Kari already has a seat", "#toast")
    dealer.sheet.get_by_label("Name").fill("Åse")
    dealer.press("Join")
    for seat, button in [
        (2, "Sit out"),
        (2, "Seat 5 Åse"),
        (3, "Leave the table"),
        (2, "The tablet is here"),
    ]:
        expect(dealer.sheet).to_be_hidden()
        dealer.open_seat(seat)
        dealer.press(button, "#sheet")
    expect(dealer.sheet).to_be_hidden()
    settings = night.loop.settings
    assert (settings.players, settings.sitting_out) == ({1: "Kari", 2: "Åse", 5: "Ola"}, (5,))
    assert settings.tablet_seat == 2


def test_a_swap_sent_twice_does_not_swap_back(night):
    client, swap = night.client(), {"seat": 1, "was": "Kari", "do": "swap", "other": 2}
    assert [client.post("/seating", data=swap).status_code for _ in range(2)] == [204, 409]
    assert night.loop.settings.players[1] == "Ola"


@pytest.mark.parametrize(
    ("game", "line"), [("choice", "Dealer’s choice: pick the game"), ("other", "Prompts are off")]
)
def test_dealers_choice_and_other_games(night, game, line):
    assert line in text_of(night.client().post("/setup", data=FORM | {"game": game}, follow_redirects=True))


@pytest.mark.parametrize(
    ("fields", "english"),
    [
        ({"name3": "x" * 500}, "A name has 1 to 40 ordinary characters."),
        ({"name3": "a\0b"}, "A name has 1 to 40 ordinary characters."),
        ({"name3": " OLA"}, "OLA already has a seat."),
        ({"small_bet": ""}, "Type an amount."),
        ({"small_bet": "ten"}, "“ten” is not an amount"),
        ({"small_bet": "0"}, "must be more than zero"),
        ({"buy_in": "1.200"}, "could be thousands or decimals"),
        ({"big_bet": "5"}, "The big bet cannot be less than the small bet"),
        ({"bring_in": "11"}, "The bring-in must be more than zero and no more than the small bet"),
        ({"chip": "4"}, "The small bet cannot be paid in whole chips"),
        ({"chip": "5", "big_bet": "21"}, "The big bet cannot be paid in whole chips"),
        ({"chip": "5", "ante": "1"}, "The ante cannot be paid in whole chips"),
        ({"chip": "5", "bring_in": "3"}, "The bring-in cannot be paid in whole chips"),
        ({"colour0": "Red"}, "A chip needs a colour and a value"),
        ({"colour0": "Red", "value0": "1", "colour1": "red", "value1": "5"}, "That colour is listed twice."),
        ({"game": "rotation", "rotation": "razz"}, "Choose at least two games."),
        (
            {"game": "rotation", "rotation": ["stud", "razz"], "hands_per_game": "-1"},
            "Type a number up to 100",
        ),
    ],
)
def test_a_slip_is_named_in_the_tables_language_and_nothing_typed_is_lost(night, fields, english):
    client, before = night.client(), night.loop.settings
    response = client.post("/setup", data=FORM | {"name8": "Siri"} | fields)
    assert response.status_code == 400 and english in text_of(response)
    assert 'value="Siri"' in response.text
    assert night.loop.settings is before
    night.loop.change(language="nb")
    fault = re.search(r'-fault">(.+?)</span>', client.post("/setup", data=FORM | fields).text)[1]
    assert english not in fault
