"""A camera over a simulated table, for the demo."""

from collections.abc import Callable
from itertools import count
from random import Random

from controller.rules import GAMES, Player, Start
from controller.settings import SEATS, Settings
from vision.cameras import Camera, Frame, in_real_time
from vision.cameras.camera import Frames, Orders
from vision.simulator.film import Film
from vision.simulator.lessons import lesson
from vision.simulator.players import play
from vision.simulator.room import Room

RATE = 10
PAUSE = 3.0


def simulated_camera(
    room: Room,
    settings: Callable[[], Settings],
    seed: int = 0,
    lesson_step: Callable[[], int | None] = lambda: None,
) -> Camera:
    """Plays for ever, in real time. Each hand is dealt to whoever is seated when it begins.

    While a deck is being taught, it shows what the lesson asks for instead.
    """

    def frames(orders: Orders) -> Frames:
        chance = Random(seed)
        for number in count():
            table = settings()
            seats = table.seated if len(table.seated) > 1 else tuple(SEATS)
            first = number % len(seats)
            players = tuple(map(Player, (*seats[first:], *seats[:first])))
            start = Start(GAMES.get(table.game, GAMES["stud"]), table.stakes, players, table.house_rules)
            film = Film([play(start, chance).script], room, rate=RATE, pause=PAUSE, seed=seed + number)
            for frame in in_real_time(film, orders):
                step = lesson_step()
                yield frame if step is None or not frame else Frame.of(lesson(room, step), frame.time)
            if orders.stop.is_set():
                return

    return Camera(frames)
