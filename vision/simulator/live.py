"""A camera over a simulated table, for the demo."""

from collections.abc import Callable
from itertools import count
from random import Random

from controller.rules import GAMES, Player, Start
from controller.settings import SEATS, Settings
from vision.cameras import Camera, in_real_time
from vision.cameras.camera import Frames, Orders
from vision.simulator.film import Film
from vision.simulator.players import play
from vision.simulator.room import Room

RATE = 10
PAUSE = 3.0


def simulated_camera(room: Room, settings: Callable[[], Settings], seed: int = 0) -> Camera:
    """Plays for ever, in real time. Each hand is dealt to whoever is seated when it begins."""

    def frames(orders: Orders) -> Frames:
        chance = Random(seed)
        for number in count():
            table = settings()
            seats = table.seated if len(table.seated) > 1 else tuple(SEATS)
            first = number % len(seats)
            players = tuple(map(Player, (*seats[first:], *seats[:first])))
            start = Start(GAMES.get(table.game, GAMES["stud"]), table.stakes, players, table.house_rules)
            film = Film([play(start, chance).script], room, rate=RATE, pause=PAUSE, seed=seed + number)
            yield from in_real_time(film, orders)
            if orders.stop.is_set():
                return

    return Camera(frames)
