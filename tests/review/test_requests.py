import html
import io
import re
from datetime import timedelta
from pathlib import Path

import pytest
from babel.messages import extract

import controller.records
from controller.records.store import Records
from controller.rules import parse_cards
from controller.table import taps
from controller.table.loop import Loop
from controller.table.table import Table
from tests.dashboard.messages import PACKAGE, catalogue
from tests.records.hands import EVENING, play, quartered, walkover
from tests.records.looks import every_night, hand_numbers, ledger, player, standings
from web_dashboard.access import Access, Role
from web_dashboard.app import create_app

BUY = {"name": "Kari", "amount": "200", "paid": "tab", "seen": "0"}


def post(site, path, **fields):
    return site.dealer.post(f"/review{path}", data=fields, headers={"Accept": "application/json"})


def addresses(site, method):
    rules = [rule for rule in site.app.url_map.iter_rules() if rule.endpoint.startswith("review.")]
    values = {"night": 1, "player": 1, "number": 1, "entry": 1, "kind": "html", "filename": "bank.css"}
    return [rule.build(values, append_unknown=False)[1] for rule in rules if method in rule.methods]


def deal_a_hand(site):
    site.loop.tap(taps.NewHand(deal=True))
    for card in parse_cards("2c Ah 9d"):
        site.loop.tap(taps.DealCard(card=card))


@pytest.mark.parametrize(("typed", "amount"), [("12,50", 1250), (" kr 200 ", 20000), ("1 200,-", 120000)])
def test_a_buy_in_as_people_type_it(site, typed, amount):
    site.loop.change(language="nb", currency="NOK")
    assert post(site, "/bank/buy-in", **BUY | {"amount": typed, "name": " åse  O'Neil"}).status_code == 303
    assert ledger(site.records).accounts[player(site.records, "Åse O'Neil")].bought == amount


def test_a_retried_first_buy_in_is_applied_once_and_refused_in_the_tables_language(site):
    site.loop.change(language="nb")
    first, again = (post(site, "/bank/buy-in", **BUY) for _ in range(2))
    assert (first.status_code, again.status_code) == (303, 400)
    assert again.json["error"].startswith("Dette var allerede ført")
    assert ledger(site.records).bought == 20000


def test_every_refusal_of_the_records_is_translated():
    raised = {
        (None, message)
        for path in Path(controller.records.__file__).parent.glob("*.py")
        for _, message, *_ in extract.extract_from_file(
            "python", path, {"RecordsError": None, "MissingError": None}
        )
    }
    assert set(catalogue(PACKAGE / "review/refusals")) == raised


@pytest.mark.parametrize("junk", ["", "-1", "9" * 30, "٣", "1.5", "<script>", "\0", "x" * 500, "night-x"])
def test_junk_in_any_field_gets_a_clear_refusal_and_changes_nothing(site, junk):
    post(site, "/bank/buy-in", **BUY)
    play(site.records, walkover())
    names = (
        "amount paid seen payer payee among colour value count date now into night player game skip during"
    )
    for name in names.split():
        for path in ("/review/hands", "/review/players", "/review/"):
            assert site.dealer.get(path, query_string={name: junk}).status_code < 500
    fields = dict.fromkeys(names.split(), junk)
    for path in ("buy-in", "cash-out/1", "pay", "absorb", "date"):
        for seen in (junk, "1"):
            assert post(site, f"/nights/1/{path}", **fields | {"seen": seen}).status_code == 400
    for path in ("/clock", "/players/1/merge", "/players/1/rename", "/backups/restore"):
        assert post(site, path, **fields).status_code == 400
    assert len(ledger(site.records).entries) == 1


def test_empty_records_have_pages_and_nothing_else_exists(site):
    for path in addresses(site, "GET"):
        assert site.dealer.get(path).status_code == (404 if "/1" in path else 200), path
    assert site.dealer.get(f"/review/hands/{'9' * 30}").status_code == 404


def test_a_long_list_goes_on_over_the_page_with_its_filter(site):
    for _ in range(61):
        play(site.records, walkover())
    play(site.records, quartered())
    following = re.search(r'href="([^"]*)">Next page', site.guest.get("/review/hands?game=stud").text)[1]
    assert re.findall(r"/review/hands/(\d+)", site.guest.get(html.unescape(following)).text) == ["1"]


def test_a_guest_reads_all_but_the_backups_and_changes_nothing(site):
    post(site, "/bank/buy-in", **BUY)
    play(site.records, quartered())
    for path in addresses(site, "GET"):
        response = site.guest.get(path)
        assert response.status_code == (403 if "backups" in path or "cash-out" in path else 200), path
        assert b'method="post"' not in response.data
        assert site.app.test_client().get(path).status_code == 401
    assert {site.guest.post(path, data=BUY).status_code for path in addresses(site, "POST")} == {403}


def test_no_page_or_download_changes_with_the_hand_in_play(site):
    def everything():
        paths = [
            *addresses(site, "GET"),
            *(f"/review/nights/1/export/{kind}" for kind in ("bank", "hands", "phh")),
        ]
        return {path: site.dealer.get(path).data for path in paths}

    play(site.records, walkover())
    before = everything()
    play(site.records, quartered()[:-1])
    assert everything() == before
    assert site.dealer.get("/review/hands/2").status_code == 404


def test_ending_the_night_closes_a_decided_hand_but_not_an_open_one(site):
    deal_a_hand(site)
    assert "hand is in play" in post(site, "/nights/1/end").json["error"]
    for seat in (1, 3):
        site.loop.tap(taps.Act(action="fold", seat=seat))
    assert post(site, "/nights/1/end").status_code == 303
    assert [(night.hands, night.ended) for night in every_night(site.records)] == [(1, True)]
    assert not site.loop.prompts.value.can_undo


@pytest.mark.parametrize(
    "since", [[], [taps.ChooseGame(game="razz")], [taps.DealCard(card="2c"), taps.Undo()]]
)
def test_a_hand_with_no_card_stands_in_nobodys_way_and_leaves_no_trace(site, since):
    post(site, "/bank/buy-in", **BUY)
    for path in ("/nights/1/end", "/backups/1/restore", "/nights/1/delete"):
        for tap in (taps.NewHand(deal=True), *since):
            site.loop.tap(tap)
        assert post(site, path).status_code == 303
        left = [] if "delete" in path else [(0, True)]
        assert [(night.hands, night.ended) for night in every_night(site.records)] == left
    assert site.records.known_names() == []


def test_a_hand_left_open_last_week_is_played_tonight(site):
    site.loop.tap(taps.NewHand(deal=True))
    site.records.clock.set(next_week := EVENING + timedelta(days=7))
    site.loop.tap(taps.DealCard(card="2c"))
    assert [(night.date, night.ended) for night in every_night(site.records)] == [(next_week.date(), False)]


@pytest.mark.parametrize(("fields", "seated"), [({}, (1, 2, 3)), ({"leaves": "on"}, (2, 3))])
def test_an_early_leaver_frees_the_seat_when_cashing_out(site, fields, seated):
    post(site, "/bank/buy-in", **BUY)
    post(site, "/nights/1/cash-out/1", amount="150", seen=1, **fields)
    assert (ledger(site.records).cashed_out, site.loop.settings.seated) == (15000, seated)


def test_who_pays_whom_is_one_tap_from_the_bank_after_the_night_has_ended(site):
    post(site, "/bank/buy-in", **BUY)
    post(site, "/nights/1/cash-out/1", amount="200", seen=1)
    post(site, "/nights/1/end")
    assert 'href="/review/nights/1/bank">Settling up for' in site.guest.get("/review/bank").text


def test_a_deleted_night_leaves_the_table_too(site):
    deal_a_hand(site)
    assert post(site, "/nights/1/delete").status_code == 400
    site.loop.tap(taps.NewHand())
    assert post(site, "/nights/1/delete").status_code == 303
    assert not site.loop.prompts.value.can_undo
    deal_a_hand(site)
    assert site.loop.prompts.value.hand == 2


def test_renaming_and_merging_follow_a_player_to_their_seat(site):
    play(site.records, walkover())
    play(site.records, walkover(("Kari", "Olav", "Per")))
    post(site, f"/players/{player(site.records, 'Kari')}/rename", name="Kari N.")
    post(site, f"/players/{player(site.records, 'Ola')}/merge", into=player(site.records, "Olav"))
    assert site.loop.settings.players == {1: "Kari N.", 2: "Olav", 3: "Per"}
    assert standings(site.records)["Olav"].tally.wins == 2
    assert "Olav wins 13" in site.dealer.get("/review/hands/1").text


def test_a_file_that_is_no_backup_is_refused(site):
    play(site.records, walkover())
    response = post(site, "/backups/restore", backup=(io.BytesIO(b"x" * 200_000), "holiday.jpg"))
    assert response.json["error"] == "That file is not a Doorcard backup, or it is damaged."
    assert hand_numbers(site.records) == [1]


def test_the_pages_say_that_a_damaged_database_was_set_aside(site, tmp_path):
    (tmp_path / "records.db").write_bytes(b"ruined" * 1000)
    with Records(tmp_path) as records, Loop(Table(site.loop.settings, records.journal)) as loop:
        access = Access(tmp_path)
        dealer = create_app(loop, access, records).test_client()
        dealer.get(f"/join/{access.secret(Role.DEALER)}")
        for path in ("/", "/review/bank"):
            assert "damaged and have been set aside" in dealer.get(path).text
        assert str(tmp_path / "damaged/1") in dealer.get("/review/backups").text
        dealer.post("/review/backups/dismiss")
        assert "set aside" not in dealer.get("/").text
