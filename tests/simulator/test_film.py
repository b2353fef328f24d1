from zlib import crc32

import cv2
import numpy as np
import pytest

from controller.settings import Settings
from tests.cameras.stand_in import until
from vision.simulator import Film, Mishap, Room, Script, simulated_camera

SMALL = Room((320, 180))
CARDS = {2: "Ah 2d 3c 4c 9s Td 5h", 5: "Kh Kd Ks 7c 7d 2s 9h", 7: "Qh Qd 2c Jc"}


def film(cards=CARDS, mishaps=None, room=SMALL, **options):
    return Film([Script.of("stud", cards, folds={7: 4}, mishaps=mishaps)], room, **options)


def prints(film):
    return {frame.time: crc32(frame.thumbnail(1)) for frame in film}


@pytest.fixture(scope="module")
def calm():
    return prints(film(rate=1))


def test_painting_only_what_moved_gives_the_same_frames_as_painting_all():
    messy = film(mishaps={Mishap.ARM: (2, 3), Mishap.FLASH: (5, 4), Mishap.BUMP: (2, 5)}, rate=3)
    frames = list(messy)
    for frame in frames[::9]:
        assert (frame.thumbnail(1) == messy.at(frame.time).thumbnail(1)).all()


def test_crops_and_thumbnails_are_parts_of_the_same_picture():
    dealt = film(room=Room((640, 360)))
    frame = dealt.at(dealt.truth[0].streets[2].time)
    whole = frame.thumbnail(1)
    for step in (2, 7, 14, 45):
        assert (frame.thumbnail(step) == whole[::step, ::step]).all()
        assert (frame.crop(9 * step, step, 501, 333) == whole[step:333, 9 * step : 501]).all()


def test_a_down_card_shows_only_while_it_is_flashed(calm):
    other = {**CARDS, 7: "8h Qd 2c Jc"}
    assert prints(film(other, rate=1)) == calm
    one, two = (prints(film(cards, {Mishap.FLASH_HELD_STILL: (7, 3)}, rate=1)) for cards in (CARDS, other))
    assert one.keys() == two.keys()
    assert 4 <= sum(one[time] != two[time] for time in one) <= 5


@pytest.mark.parametrize("mishap", sorted(set(Mishap) - {Mishap.SHARED_CARD}))
def test_each_mishap_shows_in_the_film(calm, mishap):
    seat = 7 if mishap in (Mishap.TURNED_FOLD, Mishap.SPOKEN_FOLD) else 2
    assert prints(film(mishaps={mishap: (seat, 4)}, rate=1)) != calm


@pytest.mark.parametrize("room", [Room((960, 540)), Room((960, 540), 2130, "blue", barrel=0.06)])
def test_the_cards_lie_in_the_zones_of_the_live_seats(room):
    dealt = film(room=room)
    truth = dealt.truth[0]
    for time, seats in ((0, []), (truth.streets[0].time + 1.5, [2, 5, 7]), (truth.decided + 1, [2, 5])):
        paper = dealt.at(time).thumbnail(1).min(axis=2) > 200
        zones = {s: cv2.fillPoly(np.zeros(paper.shape), [np.array(z)], 1) > 0 for s, z in room.zones.items()}
        assert [seat for seat, zone in zones.items() if paper[zone].mean() > 0.02] == seats


def test_the_demos_camera_films_in_real_time_until_it_is_closed():
    with simulated_camera(SMALL, Settings) as camera:
        first = until(lambda: camera.newest)
        assert until(lambda: camera.frame_after(first, 1)).time > first.time
        assert first.size == SMALL.size
