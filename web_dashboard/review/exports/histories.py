"""The night as PHH, for other poker programs."""

from sqlite3 import Connection

from controller.records import hands, phh
from controller.records.nights import Night
from controller.rules import Hand
from web_dashboard.language import _


def write(db: Connection, night: Night) -> bytes:
    played = {str(past.number): Hand(past.events) for past in hands.of_night(db, night.id)}
    known = {number: hand for number, hand in played.items() if hand.betting_known}
    return (
        f"# {night.date}. {coverage(len(known), len(played))}\n\n{phh.dump_all(known, decimals=2)}".encode()
    )


def coverage(known: int, played: int) -> str:
    return _(
        "Hands: %(known)s of %(played)s. Left out because their betting is not known: %(left)s.",
        known=known,
        played=played,
        left=played - known,
    )
