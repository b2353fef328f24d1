"""Films scripted hands from overhead, for the demo, the tests and the benchmarks."""

from vision.simulator.dealer import Street, Truth
from vision.simulator.film import Film
from vision.simulator.live import simulated_camera
from vision.simulator.night import night
from vision.simulator.players import Played, played_hands
from vision.simulator.room import Room
from vision.simulator.script import Mishap, Script

__all__ = [
    "Film",
    "Mishap",
    "Played",
    "Room",
    "Script",
    "Street",
    "Truth",
    "night",
    "played_hands",
    "simulated_camera",
]
