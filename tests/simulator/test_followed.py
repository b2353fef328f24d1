"""Simulated hands through the real reader, watcher and table."""

from itertools import islice

from vision.reader import Reader
from vision.simulator import Film, Mishap, Room, night
from vision.simulator.rehearsal import rehearse
from vision.simulator.scorecard import Kind


def test_a_short_messy_night_has_no_wrong_word_and_no_leak():
    mishaps = (Mishap.FLASH_HELD_STILL, Mishap.ARM, Mishap.SPOKEN_FOLD, Mishap.DIMMED_LIGHTS, Mishap.DRINK)
    scripts = night(7, seats=(1, 3, 5, 8), mishaps=mishaps, mishaps_a_hand=2)
    scorecard = rehearse(Film(islice(scripts, 3), Room(noise=2)), Reader()).scorecard
    assert [fault for fault in scorecard.faults if fault.kind not in (Kind.QUESTION, Kind.FIX)] == []
    assert len(scorecard.faults) <= 1
