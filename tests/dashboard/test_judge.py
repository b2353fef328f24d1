"""A showdown judged alone."""

import pytest
from playwright.sync_api import expect

from controller.rules import parse_cards
from tests.dashboard.night import text_of
from web_dashboard.wording.names import card_name


def test_a_showdown_is_tapped_or_typed_in_without_touching_the_table(night, open_page):
    page, before = open_page(night.link()), night.prompt
    page.goto(page.url + "judge")
    page.get_by_label("Stud Hi/Lo").check()
    for card in parse_cards("Ah Kd 2c 3c 4c 6d Ts"):
        page.get_by_role("button", name=card_name(card)).click()
    page.get_by_label("Hand 2").fill("k♥ ks KC 7d 8d")
    expect(page.get_by_label("Hand 3")).to_be_visible()
    page.get_by_label("Pot").fill("101")
    page.get_by_role("button", name="Who wins?").click()
    expect(page.locator("h1")).to_have_text("Hand 2: 51, Hand 1: 50")
    assert night.prompt is before


@pytest.mark.parametrize(
    ("first", "second", "said"),
    [
        ("AhKd2c3c4c6d9s", "KhKsKc7d8d6h9s", "Hand 2 wins"),
        ("AhKd2c3c4c6d9s", "KhKsKc7d8d9s6h", "is in more than one hand"),
        ("AhKd2c3c", "KhKsKc7d8d", "five to seven different cards"),
        ("AhAh2c3c4c", "KhKsKc7d8d", "five to seven different cards"),
        ("ace king", "KhKsKc7d8d", "Write cards like this"),
        ("", "KhKsKc7d8d", "Give at least two hands."),
    ],
)
def test_only_a_shared_seventh_card_may_repeat_and_slips_are_named(night, first, second, said):
    assert said in text_of(night.client().get("/judge", query_string={"hand1": first, "hand2": second}))
