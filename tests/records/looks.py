"""What the records hold, in a form that compares."""

from controller.records import bank, hands, nights, players, statistics


def every_night(records):
    with records.reading() as db:
        return nights.listed(db)[::-1]


def hand_numbers(records, **wanted):
    with records.reading() as db:
        return [hand.number for hand in hands.search(db, hands.Filter(**wanted), 0, 1000)]


def ledger(records, night=1):
    with records.reading() as db:
        return bank.ledger(db, night)


def player(records, name):
    with records.reading() as db:
        return players.known_as(db, name)


def standings(records):
    with records.reading() as db:
        table = statistics.standings(db, nights.listed(db))
    return {standing.name: standing for standing in table}


def everything(records):
    with records.reading() as db:
        tables = ("players", "entries", "hands", "journal", "seats", "tallies")
        return {table: sorted(db.execute(f"SELECT * FROM {table}"), key=repr) for table in tables}
