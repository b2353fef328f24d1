"""The bank's entries. They are only ever added: a mistake is put right by an entry that cancels it."""

from collections.abc import Callable, Collection, Sequence
from sqlite3 import Connection

from controller.money import MOST, hundredths, units
from controller.records import nights, players
from controller.records.clock import Clock, stamp
from controller.records.database import Database
from controller.records.errors import MissingError, RecordsError
from controller.records.ledger import BOX, Entry, Ledger, share
from controller.settings import Chip

MOST_PLAYERS = 24
MOST_ENTRIES = 2000

_COLUMNS = ", ".join(Entry._fields)


def ledger(db: Connection, night: int) -> Ledger:
    rows = db.execute(f"SELECT {_COLUMNS} FROM entries WHERE night = ? ORDER BY id", [night])
    return Ledger(list(map(Entry._make, rows)))


class Bank:
    """`seen` is the last entry that the tapping screen knew of. With it, no tap is applied twice."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    def buy_in(
        self, night: int | None, name: str, amount: int, *, cash: bool, seen: int | None = None
    ) -> int:
        """Sell chips, tonight if no night is given. Returns the night."""
        name = players.tidy(name)
        _check(amount, least=1)
        return self._add(night, seen, lambda db, _: [Entry("buy_in", players.meet(db, name), amount, cash)])

    def cash_out(
        self, night: int, player: int, count: int | Sequence[tuple[Chip, int]], seen: int | None = None
    ) -> None:
        """Take back all of a player's chips: their worth, or how many there are of each colour."""
        stacks = () if isinstance(count, int) else [(chip, number) for chip, number in count if number]
        if any(number < 0 for _, number in stacks):
            raise RecordsError("A number of chips is a whole number, zero or more.")
        amount = (
            count
            if isinstance(count, int)
            else sum(hundredths(chip.value) * number for chip, number in stacks)
        )
        _check(amount, least=0)
        chips = " + ".join(f"{number} × {chip.colour}" for chip, number in stacks)
        self._add(night, seen, lambda *_: [Entry("cash_out", player, amount, chips=chips)])

    def pay(
        self, night: int, payer: int | None, payee: int | None, amount: int, seen: int | None = None
    ) -> None:
        """Money has changed hands, between two players or a player and the box."""
        _check(amount, least=1)
        if payer == payee:
            raise RecordsError("A payment goes from one to another.")
        self._add(night, seen, lambda *_: [Entry("payment", payer, amount, payee=payee)])

    def absorb(self, night: int, among: Collection[int] | None, seen: int | None = None) -> None:
        """Share out the discrepancy: equally among these players, or among the winners by what they won."""

        def shares(_: Connection, book: Ledger) -> list[Entry]:
            if not book.discrepancy:
                raise RecordsError("There is no discrepancy to share out.")
            won = {player: account.result or 0 for player, account in book.accounts.items()}
            weights = {p: won[p] for p in won if won[p] > 0} if among is None else dict.fromkeys(among, 1)
            if not weights:
                raise RecordsError("Choose at least one player.")
            return [
                Entry("absorb", player, part) for player, part in share(-book.discrepancy, weights).items()
            ]

        self._add(night, seen, shares)

    def cancel(self, night: int, entry: int) -> None:
        def cancelling(_: Connection, book: Ledger) -> list[Entry]:
            if entry in book.cancelled:
                raise RecordsError("That was already recorded, so it was not added again.")
            if not (targets := [other for other in book.standing if other.id == entry]):
                raise MissingError("There is no such entry.")
            return _cancelling(_absorbed(book) if targets[0].kind == "absorb" else targets)

        self._add(night, None, cancelling)

    def _add(
        self, night: int | None, seen: int | None, make: Callable[[Connection, Ledger], list[Entry]]
    ) -> int:
        now = self._clock.now()

        def add(db: Connection) -> int:
            into = nights.open_tonight(db, now) if night is None else nights.find(db, night).id
            book = ledger(db, into)
            entries = make(db, book)
            for entry in entries:
                _check_fresh(entry, [other for other in book.entries if seen is not None and other.id > seen])
                _check_fits(entry, book)
            if _changes_the_count(entries[0], book):
                entries = _cancelling(_absorbed(book)) + entries
            db.executemany(
                f"INSERT INTO entries (night, {_COLUMNS}) VALUES (?{', ?' * len(Entry._fields)})",
                [(into, *entry[:-2], None, stamp(now)) for entry in entries],
            )
            if ledger(db, into).discrepancy == 0:  # It may have been settled after the night ended.
                nights.set_backed_up(db, [into], False)
            return into

        return self._database.edit(add)


def _check(amount: int, least: int) -> None:
    if amount < least:
        raise RecordsError("The amount must be more than zero.")
    if units(amount) > MOST:
        raise RecordsError("That amount is too large.")


def _check_fresh(entry: Entry, unseen: Sequence[Entry]) -> None:
    if any(other[:5] == entry[:5] for other in unseen):
        raise RecordsError("That was already recorded, so it was not added again.")
    parties = {entry.player, entry.payee} - {BOX}
    if any(entry.kind == "absorb" or parties & {other.player, other.payee} for other in unseen):
        raise RecordsError("The bank was changed from another screen. Check it, and tap again if need be.")


def _check_fits(entry: Entry, book: Ledger) -> None:
    if len(book.entries) >= MOST_ENTRIES:
        raise RecordsError("A night holds at most %(most)d bank entries.", most=MOST_ENTRIES)
    strangers = {entry.player, entry.payee} - {BOX, *book.accounts}
    if strangers and entry.kind != "buy_in":
        raise RecordsError("That player has not bought in on this night.")
    if strangers and len(book.accounts) >= MOST_PLAYERS:
        raise RecordsError("A night holds at most %(most)d players.", most=MOST_PLAYERS)
    if entry.kind == "cash_out" and entry.player not in book.playing:
        raise RecordsError("That player has already cashed out. Cancel that entry to count again.")
    if entry.kind == "payment" and entry.player is BOX and entry.amount > book.box:
        raise RecordsError("The cash box does not hold that much.")


def _changes_the_count(entry: Entry, book: Ledger) -> bool:
    """Then the discrepancy that the group shared out is no longer the discrepancy."""
    subject = next((other for other in book.standing if other.id == entry.cancels), entry)
    return subject.kind in ("buy_in", "cash_out")


def _absorbed(book: Ledger) -> list[Entry]:
    return [entry for entry in book.standing if entry.kind == "absorb"]


def _cancelling(entries: Sequence[Entry]) -> list[Entry]:
    return [
        Entry("cancel", entry.player, entry.amount, payee=entry.payee, cancels=entry.id) for entry in entries
    ]
