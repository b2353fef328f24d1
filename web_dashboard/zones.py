"""Changes to the seats' zones in the camera's picture."""

from collections.abc import Sequence

from controller.settings import SEATS, Polygon, Settings, Zones

Size = tuple[int, int]


def scaled(settings: Settings, size: Size) -> Zones:
    """The zones, in pixels of a picture of this size."""
    width, height = settings.frame or size
    return {
        seat: tuple((x * size[0] / width, y * size[1] / height) for x, y in zone)
        for seat, zone in sorted(settings.zones.items())
    }


def numbered(proposed: Zones, settings: Settings) -> Zones:
    """Proposed zones go to the seated players if there is one each, beginning at the tablet's seat."""
    enough = (seats for seats in (settings.players, settings.seated) if len(seats) == len(proposed))
    seats: Sequence[int] = list(next(enough, SEATS[: len(proposed)]))
    order = sorted(seats, key=lambda seat: (seat < settings.tablet_seat, seat))
    return dict(zip(order, proposed.values(), strict=False))


def turned(zones: Zones) -> Zones:
    """Each seat takes the next zone clockwise."""
    polygons = [*zones.values()]
    return dict(zip(zones, polygons[1:] + polygons[:1], strict=True))


def starter(size: Size) -> Polygon:
    """A zone in the middle of the picture, to be dragged into place."""
    corners = ((0.4, 0.4), (0.6, 0.4), (0.6, 0.6), (0.4, 0.6))
    return tuple((x * size[0], y * size[1]) for x, y in corners)
