"""The hand in play and the one before it, kept in step with the journal."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from controller.rules import GAMES, ChangeGame, End, Event, Hand, Player, Start, Undo
from controller.rules.events import By
from controller.settings import Settings
from controller.table.journal import Journal


@dataclass
class Entry:
    """A hand with its number, and how much of it the journal has."""

    number: int
    hand: Hand
    stored: int = 0
    flagged: bool = False
    rotation: tuple[str, int] | None = None
    """Where the rotation stood before this hand was closed."""

    @property
    def is_blank(self) -> bool:
        """Nothing has happened yet, so there is nothing to undo in it."""
        return len(self.hand.events) == 1

    @property
    def is_empty(self) -> bool:
        """No card or action stands. Closing such a hand leaves no trace of it."""
        return all(isinstance(event, Start | ChangeGame) for event in self.hand.standing.values())


class Hands:
    def __init__(self, settings: Settings, journal: Journal) -> None:
        self.settings = settings
        self._journal = journal
        self.reload()

    def reload(self) -> None:
        stored = self._journal.latest()
        entries = [Entry(h.number, Hand(h.events), len(h.events), h.flagged) for h in stored]
        self.current = entries.pop() if entries and not entries[-1].hand.ended else None
        self._closed = deque(entries, maxlen=2)

    @property
    def last(self) -> Entry | None:
        return self._closed[-1] if self._closed else None

    @property
    def hand(self) -> Hand | None:
        """The hand in play, also while its ruling stands."""
        return self.current.hand if self.current else None

    @property
    def revision(self) -> str:
        entry = self.current or self.last
        return f"{entry.number}.{len(entry.hand.events)}" if entry else "0.0"

    def player(self, seat: int) -> Player:
        return Player(seat, self.settings.players.get(seat, ""))

    def start(self, seats: Sequence[int], by: By = "camera") -> None:
        """Begin a hand with these seats, in the order dealt to. No hand begins in an unknown game."""
        self.close(by)
        if game := GAMES.get(self.settings.game):
            players = tuple(map(self.player, seats))
            start = Start(game, self.settings.stakes, players, self.settings.house_rules, by=by)
            self.current = Entry(self._journal.next_number(), Hand([start]))

    def record(self, *events: Event) -> None:
        if self.current:
            for event in events:
                self.current.hand.push(event)

    def close(self, by: By = "camera") -> None:
        """End the hand in play with its ruling, if it has one."""
        entry = self.current
        if entry is None:
            return
        hand = entry.hand
        entry.rotation = (self.settings.game, self.settings.hands_played)
        if any(isinstance(event, ChangeGame) for event in hand.standing.values()):
            self.settings = self.settings.changed(game=hand.game.name)
        if entry.is_empty:
            self._journal.withdraw(entry.number)
        else:
            if not hand.void:
                self.settings = self.settings.after_hand(len(hand.players))
            hand.push(End(hand.ruling, by=by))
            self.commit()
            self._closed.append(entry)
        self.current = None

    def reopen(self) -> None:
        """Take back the closing of the last hand, if nothing has happened since."""
        self.close()
        self.current = self._closed.pop() if self._closed else None
        if entry := self.current:
            entry.hand.push(Undo(max(entry.hand.standing)))
            if entry.rotation:
                self.settings = self.settings.changed(game=entry.rotation[0], hands_played=entry.rotation[1])

    def flag(self, number: int, flagged: bool) -> None:
        self._journal.flag(number, flagged)
        for entry in (self.current, self.last):
            if entry and entry.number == number:
                entry.flagged = flagged

    def commit(self) -> None:
        """Hand the journal all that it lacks, as one transaction."""
        entry = self.current
        if entry and (fresh := entry.hand.events[entry.stored :]):
            self._journal.append(entry.number, fresh)
            entry.stored += len(fresh)
