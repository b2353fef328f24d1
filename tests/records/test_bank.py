import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.records.errors import RecordsError
from controller.records.ledger import BOX
from controller.records.store import Records
from controller.settings import Chip
from tests.records.hands import EVENING
from tests.records.looks import ledger, standings

KARI, OLA, PER = 1, 2, 3


@pytest.fixture
def bank(records):
    """Kari paid 200 in cash. Ola and Per have 200 each on the tab."""
    for name in ("Kari", "Ola", "Per"):
        records.bank.buy_in(None, name, 20000, cash=name == "Kari")
    return records.bank


def cash_out(bank, *amounts):
    for player, amount in enumerate(amounts, 1):
        bank.cash_out(1, player, amount)


def results(records):
    return [account.result for account in ledger(records).accounts.values()]


def test_settling_up_is_net_of_the_cash_already_paid(records, bank):
    cash_out(bank, 0, 45000, 15000)
    assert results(records) == [-20000, 25000, -5000]
    assert set(ledger(records).transfers) == {(BOX, OLA, 20000), (PER, OLA, 5000)}


def test_chips_are_counted_by_colour(records, bank):
    white, red, blue = (
        Chip(colour=colour, value=value) for colour, value in [("white", "0,5"), ("red", 5), ("blue", 25)]
    )
    bank.cash_out(1, KARI, [(white, 7), (red, 0), (blue, 4)])
    entry = ledger(records).entries[-1]
    assert (entry.amount, entry.chips) == (10350, "7 × white + 4 × blue")


def test_an_early_leaver_is_paid_from_the_box_and_owes_nothing_later(records, bank):
    bank.cash_out(1, KARI, 15000)
    bank.pay(1, BOX, KARI, 15000)
    assert results(records) == [-5000, None, None]
    assert ledger(records).transfers is None
    bank.cash_out(1, OLA, 45000)
    bank.cash_out(1, PER, 0)
    assert set(ledger(records).transfers) == {(BOX, OLA, 5000), (PER, OLA, 20000)}


def test_a_leaver_may_come_back(records, bank):
    bank.cash_out(1, KARI, 30000)
    bank.buy_in(None, " KARI ", 10000, cash=False)
    assert results(records)[0] is None
    bank.cash_out(1, KARI, 5000)
    assert results(records)[0] == 5000


@pytest.mark.parametrize(
    ("among", "expected"),
    [
        ([KARI, OLA, PER], [-20400, 14700, 5700]),
        ([PER], [-20000, 15000, 5000]),
        (None, [-20000, 14300, 5700]),
    ],
)
def test_the_group_chooses_who_absorbs_a_discrepancy(records, bank, among, expected):
    cash_out(bank, 0, 35000, 26000)
    assert (ledger(records).discrepancy, ledger(records).transfers) == (1000, None)
    bank.absorb(1, among)
    assert results(records) == expected
    assert ledger(records).transfers


def test_a_recount_is_new_entries_and_withdraws_what_was_absorbed(records, bank):
    cash_out(bank, 0, 35000, 26000)
    bank.absorb(1, [KARI, OLA])
    before = ledger(records).entries
    bank.cancel(1, before[5].id)
    bank.cash_out(1, PER, 25000)
    assert ledger(records).entries[: len(before)] == before
    assert results(records) == [-20000, 15000, 5000]


def test_a_tap_from_an_outdated_screen_is_not_applied(records, bank):
    bank.buy_in(1, "Ola", 20000, cash=False, seen=3)
    with pytest.raises(RecordsError, match="already recorded"):
        bank.buy_in(1, "Ola", 20000, cash=False, seen=3)
    with pytest.raises(RecordsError, match="another screen"):
        bank.buy_in(1, "Ola", 20000, cash=True, seen=3)
    bank.buy_in(1, "Per", 20000, cash=False, seen=3)
    bank.buy_in(1, "Ola", 20000, cash=False, seen=5)
    assert [account.bought for account in ledger(records).accounts.values()] == [20000, 60000, 40000]


@pytest.mark.parametrize(
    ("tap", "message"),
    [
        (lambda bank: bank.buy_in(1, "Siri", 0, cash=True), "more than zero"),
        (lambda bank: bank.buy_in(1, "Siri", 10**12, cash=True), "too large"),
        (lambda bank: bank.buy_in(1, "x" * 500, 100, cash=True), "A name has 1 to 40"),
        (lambda bank: bank.buy_in(9, "Siri", 100, cash=True), "no such night"),
        (lambda bank: bank.cash_out(1, 99, 100), "not bought in"),
        (lambda bank: bank.pay(1, BOX, OLA, 20001), "does not hold that much"),
        (lambda bank: bank.pay(1, OLA, OLA, 100), "from one to another"),
        (lambda bank: bank.absorb(1, [OLA]), "no discrepancy"),
        (lambda bank: bank.cancel(1, 99), "no such entry"),
    ],
)
def test_what_makes_no_sense_is_refused(records, bank, tap, message):
    with pytest.raises(RecordsError, match=message):
        tap(bank)
    assert len(ledger(records).entries) == 3
    assert records.known_names() == ["Kari", "Ola", "Per"]


people, amounts = st.integers(1, 5), st.integers(1, 50000)
taps = st.one_of(
    st.tuples(st.just("buy_in"), people.map(str), amounts, st.booleans()),
    st.tuples(st.just("cash_out"), people, amounts),
    st.tuples(st.just("pay"), people | st.none(), people | st.none(), amounts),
    st.tuples(st.just("absorb"), st.none() | st.sets(people)),
    st.tuples(st.just("cancel"), st.integers(1, 20)),
)


@settings(derandomize=True, deadline=None, max_examples=25, database=None)
@given(st.lists(taps, min_size=10, max_size=30), amounts)
def test_whatever_was_tapped_the_bank_balances_and_settles(taps, last_count):
    with tempfile.TemporaryDirectory() as folder, Records(Path(folder), EVENING) as records:
        bank = records.bank
        bank.buy_in(None, "1", 100, cash=True)
        for name, *values in taps:
            with suppress(RecordsError):
                if name == "buy_in":
                    bank.buy_in(1, *values[:2], cash=values[2])
                else:
                    getattr(bank, name)(1, *values)
        for player in ledger(records).playing:
            bank.cash_out(1, player, last_count)
        if ledger(records).discrepancy:
            bank.absorb(1, list(ledger(records).accounts))
        book, table = ledger(records), standings(records)

    # Follow the real money: what left and entered each pocket must come to that player's result.
    moved = [(entry.player, BOX, entry.amount) for entry in book.standing if entry.cash]
    moved += [(entry.player, entry.payee, entry.amount) for entry in book.standing if entry.kind == "payment"]
    pockets = Counter()
    for payer, payee, amount in moved + book.transfers:
        pockets.update({payer: -amount, payee: amount})
    assert pockets[BOX] == 0
    assert {row.player: row.result for row in table.values()} == {p: pockets[p] for p in book.accounts}
    assert sum(row.result for row in table.values()) == 0
