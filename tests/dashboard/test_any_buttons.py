"""Whatever the dealer presses, every screen can be drawn, and offers only taps that the table understands."""

import html
import json
import re
from random import Random

from tests.dashboard.night import EIGHT
from web_dashboard.access import Role

BUTTON = re.compile(r"<button\b[^>]*data-(?:tap|sheet)[^>]*>")
# Pressed as often as the rest, these would end every hand on third street.
SELDOM = re.compile("undo|fold|mishap|choose_game|chair|new_hand|menu|aim")


def attribute(button, name):
    found = re.search(rf"""data-{name}=(["'])(.*?)\1""", button)
    return found and html.unescape(found[2])


def test_any_buttons_in_any_order(start):
    cues = set().union(*(press_at_random(start, seed) for seed in range(3)))
    assert {"dealing", "opens", "decided"} <= cues


def press_at_random(start, seed):
    chance = Random(seed)
    night = start(players=dict(list(EIGHT.items())[: 2 + seed]), language=chance.choice(["en", "nb"]))
    dealer, guest, sheet, cues = night.client(), night.client(Role.GUEST), "", set()
    for _ in range(200):
        drawn = dealer.get(sheet or "/")
        assert drawn.status_code in (200, 204), sheet
        buttons = [button for button in BUTTON.findall(drawn.text) if " disabled" not in button]
        if not buttons:
            sheet = ""
            continue
        weights = [1 if SELDOM.search(button) else 20 if "primary" in button else 4 for button in buttons]
        (button,) = chance.choices(buttons, weights)
        if tap := attribute(button, "tap"):
            answer = dealer.post("/tap", json={"tap": json.loads(tap), "revision": night.prompt.revision})
            assert answer.status_code == 200 or "undo" in tap, (tap, answer.json)
            assert guest.get("/").status_code == 200
        sheet = attribute(button, "sheet") or (sheet if "data-stay" in button else "")
        cues.add(night.prompt.cue)
    return cues
