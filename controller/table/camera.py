"""What the table and its pages may ask of a camera. `vision` implements it."""

from enum import StrEnum
from typing import Protocol

from controller.settings import Zones


class CameraState(StrEnum):
    NONE = "none"
    """Playing blind by choice."""
    SEARCHING = "searching"
    UNAIMED = "unaimed"
    """Frames arrive, but no seat has a zone."""
    WATCHING = "watching"
    STALLED = "stalled"
    LOST = "lost"


class Flaw(StrEnum):
    NO_CARD = "no_card"
    TOO_FEW_PIXELS = "too_few_pixels"
    GLARE = "glare"
    DARK = "dark"
    BLURRED = "blurred"
    CUT_OFF = "cut_off"


class Viewfinder(Protocol):
    """Safe to call from any thread. Zones are in pixels of a picture of `size()`."""

    def size(self) -> tuple[int, int] | None:
        """The full frame's width and height, or None while there is no frame."""

    def picture(self) -> bytes | None:
        """The newest frame as a JPEG, shrunk for a tablet."""

    def propose_zones(self) -> Zones:
        """A zone round each face-up card, numbered clockwise from the bottom of the picture."""

    def check_zones(self, zones: Zones) -> dict[int, tuple[Flaw, ...]]:
        """Each seat's verdict. A seat with no flaws reads well."""
