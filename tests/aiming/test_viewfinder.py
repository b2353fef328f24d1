"""The real reader on pictures of one card at each seat."""

from itertools import combinations
from random import Random
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from controller.rules import DECK
from controller.settings import Settings
from controller.table.camera import Flaw
from vision.aiming import Viewfinder
from vision.cameras import Frame
from vision.simulator import Room
from vision.simulator.canvas import Canvas
from vision.simulator.stage import Pose

ROOM = Room()


def dealt(room, seats, seed=0, glare=None):
    chance = Random(seed)
    poses = [
        Pose((0, seat), card, room.seat(seat).moved(0, 0, chance.uniform(0, 360)))
        for seat, card in zip(seats, chance.sample(DECK, len(seats)), strict=True)
    ]
    return (
        Canvas(room).paint(poses + ([Pose((1, 0), "glare", room.seat(glare))] if glare else [])).thumbnail(1)
    )


def looking_at(picture):
    return Viewfinder(SimpleNamespace(newest=None if picture is None else Frame.of(picture, 0)))


def outline(zone):
    return np.array(zone, np.float32)


@pytest.mark.parametrize(
    ("room", "seats"),
    [(ROOM, (1, 2, 3, 4, 5, 6, 7, 8)), (ROOM, (1, 5)), (Room((3840, 2160), 2130, "wood"), (1, 3, 4, 7, 8))],
)
def test_proposed_zones_go_clockwise_hold_a_whole_hand_and_keep_apart(room, seats):
    zones = looking_at(dealt(room, seats)).propose_zones()
    assert list(Settings(zones=zones).zones) == list(range(1, len(seats) + 1))
    for seat, zone in zip(seats, zones.values(), strict=True):
        for corner in ((-128, -44), (128, -44), (128, 44), (-128, 44)):
            assert cv2.pointPolygonTest(outline(zone), room.pixel(room.seat(seat).moved(*corner)), False) > 0
        assert (outline(zone) >= 0).all() and (outline(zone) <= room.size).all()
    for one, other in combinations(zones.values(), 2):
        assert cv2.intersectConvexConvex(outline(one), outline(other))[0] == 0


def test_a_seat_with_a_good_card_has_no_flaw_and_an_empty_one_no_card():
    verdicts = looking_at(dealt(ROOM, (1, 2, 3, 4, 6, 7))).check_zones(ROOM.zones)
    assert verdicts == {seat: (Flaw.NO_CARD,) if seat in (5, 8) else () for seat in ROOM.zones}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("flaw", "room", "spoil"),
    [
        (Flaw.DARK, ROOM, lambda picture: picture // 6),
        (Flaw.BLURRED, ROOM, lambda picture: cv2.blur(cv2.blur(picture, (11, 11)), (11, 11))),
        (Flaw.CUT_OFF, ROOM, lambda picture: picture[:1170]),
        (Flaw.GLARE, ROOM, None),
        (Flaw.TOO_FEW_PIXELS, Room((1280, 720)), lambda picture: picture),
    ],
)
def test_each_flaw_is_named_alone(flaw, room, spoil, seed):
    picture = spoil(dealt(room, [1], seed)) if spoil else dealt(room, [1], seed, glare=1)
    assert looking_at(picture).check_zones({1: room.zones[1]}) == {1: (flaw,)}


@pytest.mark.parametrize("count", [1, 2, 6])
def test_chips_are_no_card(count):
    chance = Random(count)
    spots = [ROOM.seat(1).moved(chance.uniform(-50, 50), chance.uniform(-30, 30)) for _ in range(count)]
    chips = [Pose((1, n), ("red chip", "white chip")[n % 2], spot) for n, spot in enumerate(spots)]
    picture = Canvas(ROOM).paint(chips).thumbnail(1)
    assert looking_at(picture).check_zones({1: ROOM.zones[1]}) == {1: (Flaw.NO_CARD,)}


def test_a_card_on_a_table_as_pale_as_itself_has_no_flaw():
    picture = dealt(ROOM, [1]).copy()
    picture[(picture == dealt(ROOM, [])).all(axis=2)] = 240
    assert looking_at(picture).check_zones({1: ROOM.zones[1]}) == {1: ()}


def test_a_zone_that_misses_the_picture_or_halves_the_card_is_cut_off():
    (left, top), _, (right, bottom), _ = ROOM.zones[1]
    middle = (left + right) // 2
    zones = {
        1: ((left, top), (middle, top), (middle, bottom), (left, bottom)),
        2: ((-900, -900), (-500, -900), (-500, -500)),
        3: ((9000, 0), (9900, 0), (9900, 900)),
    }
    assert looking_at(dealt(ROOM, [1])).check_zones(zones) == dict.fromkeys(zones, (Flaw.CUT_OFF,))


def test_any_polygon_gets_a_verdict():
    room, chance = Room((640, 360), 750), Random(0)
    viewfinder = looking_at(dealt(room, range(1, 9)))
    for _ in range(40):
        x, y, reach = chance.uniform(-9, 650), chance.uniform(-9, 370), chance.choice((0, 2, 30, 150, 19_000))
        zone = tuple((x + chance.uniform(-reach, reach), y + chance.uniform(-reach, reach)) for _ in range(4))
        assert viewfinder.check_zones({1: zone})[1]


def test_the_picture_is_shrunk_and_the_size_is_not():
    viewfinder = looking_at(dealt(ROOM, []))
    assert cv2.imdecode(np.frombuffer(viewfinder.picture(), np.uint8), cv2.IMREAD_COLOR).shape == (
        720,
        1280,
        3,
    )
    assert viewfinder.size() == ROOM.size
    assert viewfinder.propose_zones() == {}


def test_with_no_frame_there_is_nothing_to_see():
    viewfinder = looking_at(None)
    assert (viewfinder.size(), viewfinder.picture(), viewfinder.propose_zones()) == (None, None, {})
    assert viewfinder.check_zones({1: ROOM.zones[1]}) == {1: (Flaw.NO_CARD,)}
