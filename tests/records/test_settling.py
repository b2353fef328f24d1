from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.records.ledger import share
from controller.records.settling import settle

seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)


def fewest_by_brute_force(debts):
    """Hand the first debt to each party on the other side in turn."""
    debts = [debt for debt in debts if debt]
    if not debts:
        return 0
    first, *rest = debts
    return 1 + min(
        fewest_by_brute_force([*rest[:index], other + first, *rest[index + 1 :]])
        for index, other in enumerate(rest)
        if other * first < 0
    )


def received(transfers):
    totals = Counter()
    for payer, payee, amount in transfers:
        assert amount > 0
        totals.update({payer: -amount, payee: amount})
    return {party: total for party, total in totals.items() if total}


@seeded
@given(st.lists(st.integers(-12, 12), max_size=9) | st.lists(st.integers(-(10**6), 10**6), max_size=7))
def test_transfers_settle_everyone_exactly_and_none_fewer_would(amounts):
    balances = dict(enumerate([*amounts, -sum(amounts)]))
    transfers = settle(balances)
    assert received(transfers) == {party: balance for party, balance in balances.items() if balance}
    assert len(transfers) == fewest_by_brute_force(balances.values())


@settings(seeded, max_examples=25)
@given(
    st.lists(st.tuples(st.integers(1, 10**5), st.integers(1, 10**5)), min_size=7, max_size=7), st.randoms()
)
def test_seven_hidden_trios_among_twenty_one_are_found(trios, chance):
    amounts = [amount for one, other in trios for amount in (one, other, -one - other)]
    chance.shuffle(amounts)
    transfers = settle(dict(enumerate(amounts)))
    assert received(transfers) == dict(enumerate(amounts))
    assert len(transfers) <= 14


def test_paying_the_biggest_winner_first_is_not_enough():
    assert len(settle(dict(zip("abcdef", (-7, -6, 4, 4, 3, 2), strict=True)))) == 4


def test_balances_that_do_not_add_up_are_refused():
    with pytest.raises(ValueError, match="sum to zero"):
        settle({"Kari": 5, "Ola": -4})


@seeded
@given(
    st.integers(-(10**6), 10**6).filter(bool),
    st.dictionaries(st.integers(1, 20), st.integers(1, 10**5), min_size=1),
)
def test_a_share_is_exact_and_within_one_coin_of_fair(amount, weights):
    parts = share(amount, weights)
    assert sum(parts.values()) == amount
    for player, weight in weights.items():
        assert abs(parts.get(player, 0) - amount * weight / sum(weights.values())) < 100


def test_whole_amounts_are_shared_in_whole_parts():
    assert share(-1000, {1: 1, 2: 1, 3: 1}) == {1: -400, 2: -300, 3: -300}
