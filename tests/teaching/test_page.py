"""The teaching page, over the real teacher."""

import errno
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from controller.table.taps import Aim
from controller.table.teaching import MOST_DECKS
from tests.dashboard.checks import assert_accessible, assert_touchable
from tests.dashboard.night import open_night
from tests.teaching.classroom import Classroom, suit
from vision.aiming import Viewfinder
from vision.simulator.room import STANDARD
from vision.teaching import Shelf, Teacher
from web_dashboard.access import Role


@pytest.fixture
def school(data):
    (data / "decks" / "deck-2.npz").write_text("damaged")
    classroom, shelf = Classroom(STANDARD), Shelf(data)
    classroom.lay([])
    teacher = Teacher(classroom, shelf)
    with open_night(data, viewfinder=Viewfinder(classroom), teacher=teacher) as night:
        yield SimpleNamespace(night=night, classroom=classroom, teacher=teacher, shelf=shelf)


def test_a_deck_is_taught_and_another_forgotten_from_the_tablet(school, open_page, data):
    page = open_page(school.night.link())
    page.goto(page.url + "aim")
    page.get_by_role("button", name="Start aiming").click()
    page.get_by_role("link", name="Teach your deck").click()
    expect(page.get_by_text("The file decks/deck-2.npz is damaged")).to_be_visible()
    page.get_by_role("button", name="Teach a deck").click()

    school.classroom.spread(suit("c", "2345689TJQKA"))
    page.get_by_role("button", name="Look").click()
    expect(page.locator("#lesson .error")).to_contain_text("Not seen: 7")
    expect(page.locator(".busy")).to_have_count(0)
    assert_accessible(page)
    for step, heading in enumerate(("clubs", "diamonds", "hearts", "spades", "backs")):
        expect(page.locator("#lesson h2")).to_contain_text(heading)
        school.classroom.show(step)
        page.get_by_role("button", name="Look").click()

    expect(page.locator(".taught strong")).to_have_text(["Deck 1", "Deck 3"])
    expect(page.locator("#deck-3")).to_have_js_property("naturalHeight", 140)
    page.set_viewport_size({"width": 390, "height": 750})
    assert_touchable(page)
    page.get_by_role("button", name="Forget deck 1").click()
    expect(page.locator(".taught strong")).to_have_text(["Deck 3"])
    assert list(Shelf(data).decks) == [3]


def test_only_the_dealer_teaches_and_only_while_aiming(school):
    guest, dealer = school.night.client(Role.GUEST), school.night.client()
    taps = [f"/aim/decks/{what}" for what in ("begin", "look", "skip", "cancel", "forget")]
    assert {dealer.post(tap, json={"step": 0, "deck": 1}).status_code for tap in taps} == {409}
    school.night.loop.tap(Aim())
    assert {guest.post(tap, json={"step": 0, "deck": 1}).status_code for tap in taps} == {403}
    assert {guest.get(f"/aim/decks{path}").status_code for path in ("", "/panel", "/1.jpg")} == {403}
    assert (school.teacher.progress(), school.teacher.decks()) == (None, [1])
    assert dealer.post("/aim/decks/look", json={"step": "clubs"}).status_code == 400
    assert dealer.get("/aim/decks/9.jpg").status_code == 404


def test_a_lesson_outlasts_the_aiming_mode_and_speaks_norwegian(school):
    dealer, loop = school.night.client(), school.night.loop
    loop.change(language="nb")
    loop.tap(Aim())
    dealer.post("/aim/decks/begin")
    loop.tap(Aim(on=False))
    panel = dealer.get("/aim/decks/panel").text
    assert "Fortsett innlæringen" in panel and "picture.jpg" not in panel
    loop.tap(Aim())
    assert "Legg ut kløver" in dealer.get("/aim/decks/panel").text


def test_a_full_shelf_and_a_refusing_disk_are_explained(school, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    dealer = school.night.client()
    school.night.loop.tap(Aim())
    while len(school.teacher.decks()) < MOST_DECKS:
        school.shelf.add(school.shelf.decks[1])
    dealer.post("/aim/decks/begin")
    assert school.teacher.progress() is None
    assert "Forget a deck to make room" in dealer.get("/aim/decks/panel").text
    monkeypatch.setattr("pathlib.Path.unlink", refuse)
    response = dealer.post("/aim/decks/forget", json={"deck": 1})
    assert (response.status_code, response.json) == (
        503,
        {"error": "The disk refused: Read-only file system."},
    )
    assert 1 in school.teacher.decks()
