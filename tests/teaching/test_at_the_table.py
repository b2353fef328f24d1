"""A taught deck, all the way from the camera to the prompt."""

import time
from itertools import count

from controller.settings import Settings
from controller.table.loop import Loop
from controller.table.prompt import Cue
from controller.table.table import Table
from vision.cameras import Camera, Frame
from vision.eye import Eye
from vision.simulator import Film, Room, Script
from vision.teaching import Shelf


def test_a_dutch_queen_is_not_taken_for_a_jack(dutch, data):
    room = Room(deck=dutch)
    script = Script.of("stud", {1: "2d 3d Qc", 5: "4d 5d Jh"}, folds={1: 3})
    film = Film([script], room)
    dealt = film.at(film.truth[0].streets[0].time + 1.5).thumbnail(1)

    def frames(orders):
        for number in count():
            if orders.stop.wait(0.03):
                return
            yield Frame.of(dealt, number / 5)

    settings = Settings(players={1: "Kari", 5: "Ola"}, zones=room.zones)
    with Loop(Table(settings)) as loop, Eye(Camera(frames), loop, Shelf(data)):
        deadline = time.monotonic() + 20
        while (prompt := loop.prompts.value).cue is not Cue.BRING_IN and time.monotonic() < deadline:
            time.sleep(0.05)
    assert (prompt.cue, prompt.seat, prompt.card) == (Cue.BRING_IN, 5, "Jh")
