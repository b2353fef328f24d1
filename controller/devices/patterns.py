"""The one definition of how lights look, for GPIO, the seat panel and the page.

A GPIO LED has one colour and some players cannot tell colours apart, so the rhythm alone tells
the patterns apart. None flashes more than three times in a second.
"""

from enum import Enum

from firmware import protocol

BEATS = protocol.BEATS
BEAT_SECONDS = protocol.BEAT_MS / 1000


class Pattern(Enum):
    OFF = "................", "000000"
    STEADY = "################", "30ff30"
    BRING_IN = "########........", "ff9000"
    SHOW = "##..##..##..##..", "ffffff"
    HIGH = "######..######..", "ffd000"
    LOW = "##......##......", "2060ff"
    HIGH_AND_LOW = "######..##......", "c030ff"
    ASK = "#.#.#...........", "ff2010"
    AIMING = "####....####....", "00d0ff"

    def __init__(self, rhythm: str, colour: str) -> None:
        self.rhythm = rhythm
        """One character a beat: `#` is lit and `.` is dark."""
        self.colour = colour
        """Red, green and blue in hexadecimal."""

    def is_lit(self, beat: int) -> bool:
        return self.rhythm[beat % BEATS] == "#"
