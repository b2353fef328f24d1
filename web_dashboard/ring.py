"""Where each seat is drawn, so that the page looks like the table from the tablet's chair."""

from dataclasses import dataclass

from controller.settings import SEATS, Settings
from controller.table.prompt import Prompt, SeatView, Status

# Clockwise from the bottom of the screen, by the number of seats in use.
_POINTS = (
    "s",
    "s n",
    "s nw ne",
    "s w n e",
    "s w nw ne e",
    "s sw nw n ne se",
    "s sw w nw ne e se",
    "s sw w nw n ne e se",
)


@dataclass(frozen=True)
class Place:
    view: SeatView
    point: str
    """A point of the compass."""
    row: int
    column: int
    """A phone has two columns: up the left one, then down the right."""


def ring(prompt: Prompt, settings: Settings) -> list[Place]:
    """The seats in use, spread round the table, with the tablet's own at the bottom."""
    known = {*settings.zones, *settings.players}
    in_use = known | {view.seat for view in prompt.seats if view.status is not Status.EMPTY}
    seats = sorted(
        in_use | {settings.tablet_seat} if known else SEATS,
        key=lambda seat: (seat < settings.tablet_seat, seat),
    )
    rows = (len(seats) + 1) // 2
    return [
        Place(prompt.at(seat), point, *((rows - turn, 1) if turn < rows else (turn - rows + 1, 2)))
        for turn, (seat, point) in enumerate(zip(seats, _POINTS[len(seats) - 1].split(), strict=True))
    ]
