"""Nothing hidden reaches a screen, a light, a log or a file."""

import logging
from contextlib import closing
from datetime import UTC, datetime

from controller.devices.lights import lights_for
from controller.records.clock import Clock
from controller.records.store import Records
from controller.settings import Settings
from tests.dashboard.filming import AIMED, ROOM, watch
from tests.dashboard.night import Stream, open_night
from vision.simulator import Film, Mishap, Script
from web_dashboard.access import Role

SHEETS = "menu last chairs pots overrule mishaps shared fix deal/4 deal/5 deal/6 seat/1 seat/2 seat/3 show/1"
LIVE = ["/", "/judge", "/health", "/sheets/fix/1/2", "/sheets/fix/3/2", "/sheets/fix/1/0"]
LIVE += [f"/sheets/{name}" for name in SHEETS.split()]
REVIEW = ["/review/", "/review/hands", "/review/hands/1", "/review/players", "/review/backups/now"]
REVIEW += [f"/review/nights/1/export/{kind}" for kind in ("html", "hands", "phh")]


def responses(night, paths):
    answers = ((role, path, night.client(role).get(path)) for role in Role for path in paths)
    return {(role, path): (answer.status_code, answer.data) for role, path, answer in answers}


def stored(folder):
    """Each file's bytes. A write-ahead log has random salts and checksums, so of that only the pages."""
    files = {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
    return {
        name: [data[at + 24 : at + 24 + 4096] for at in range(32, len(data), 24 + 4096)]
        if name.endswith("-wal")
        else data
        for name, data in files.items()
        if not name.endswith((".secret", "-shm", ".lock"))
    }


def play(folder, flashed, mucked):
    """Ola flashes a hole card and folds. Per holds one face up for a while, and mucks at the showdown."""
    cards = {1: "Ah 2h Kd Kh 4d 8h 3d", 2: f"{flashed} 9h", 3: f"{mucked[:5]} 2c 3c 7c Jd {mucked[6:]}"}
    mishaps = {Mishap.FLASH: (2, 3), Mishap.FLASH_HELD_STILL: (3, 4)}
    film = Film([Script.of("stud8", cards, folds={2: 3}, mucks=[3], mishaps=mishaps)], ROOM, rate=5)
    settings = Settings(game="stud8", players={1: "Kari", 2: "Ola", 3: "Per"}, **AIMED)
    folder.mkdir()
    told, shown, read = [], None, set()
    with Records(folder) as records, open_night(folder, settings, records.journal, records=records) as night:
        for time in watch(film, night, read):
            if shown is None:
                streams = [night.parts.enter_context(closing(Stream(night, role))) for role in Role]
            if night.prompt is not shown:
                shown = night.prompt
                events = [stream.screen() for stream in streams]
                told.append((time, events, lights_for(shown), responses(night, LIVE), stored(folder)))
        assert mucked[:2] in read, "the camera must have read a hidden card, or this proves nothing"
        assert shown.last.ruling.winners == (1,)
        told.append(responses(night, REVIEW))
        assert {status for (role, _), (status, _) in told[-1].items() if role is Role.DEALER} == {200}
    return [*told, stored(folder)]


def test_two_nights_that_differ_in_flashed_and_mucked_cards_cannot_be_told_apart(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(Clock, "now", lambda clock: datetime(2027, 1, 2, 20, tzinfo=UTC))
    caplog.set_level(logging.DEBUG)
    nights = []
    for name, flashed, mucked in [("one", "Qs Js", "Ad 4s 5s"), ("other", "6d Tc", "Qc 9s Th")]:
        caplog.clear()
        told = play(tmp_path / name, flashed, mucked)
        nights.append([*told, [line.replace(name, "") for line in caplog.messages]])
    assert len(nights[0]) > 10
    for step, (one, other) in enumerate(zip(*nights, strict=True)):
        same = one == other
        assert same, f"the nights differ at step {step}"


def test_no_live_response_depends_on_a_folded_card(tmp_path):
    def after_folding(door, fourth):
        with open_night(tmp_path) as night:
            night.deal(f"Kd 2c {door} Kh 3c {fourth}")
            visible = responses(night, ["/"])
            night.act("fold", 3)
            later = [responses(night, LIVE)]
            # The dealer taps in a card that was folded: a warning would give it away.
            night.deal("9h 7c 8h Jd")
            later.append(responses(night, LIVE))
            night.show({1: "Ah 2h 3d", 2: "Ad 4s 5s"})
            with closing(Stream(night)) as stream:
                return visible, [*later, responses(night, LIVE), stream.screen()]

    (seen, after), (other_seen, other_after) = after_folding("9h", "5d"), after_folding("Qs", "6s")
    assert seen != other_seen
    assert after == other_after
    assert "five of diamonds" in seen[Role.GUEST, "/"][1].decode()
    assert "five of diamonds" not in after[0][Role.GUEST, "/"][1].decode()
