"""Rulings and problems in plain English, for the command line."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from controller.rules.answers import Oddity, Problem
from controller.rules.cards import Card
from controller.rules.ruling import Award, Category, Five, NoLow, PotRuling, Ruling

CATEGORIES: dict[Category, str] = {
    "high_card": "high card",
    "pair": "a pair",
    "two_pair": "two pair",
    "trips": "three of a kind",
    "straight": "a straight",
    "flush": "a flush",
    "full_house": "a full house",
    "quads": "four of a kind",
    "straight_flush": "a straight flush",
}
NO_LOW: dict[NoLow, str] = {
    "none_qualifies": "no hand has five different ranks of eight or under",
    "not_in_this_pot": "only a hand outside this pot has one",
}
ODDITIES: dict[Oddity, str] = {
    "no_such_seat": "there is no such player in this hand",
    "no_such_card": "{seat} has no such card",
    "no_such_event": "there is no such event",
    "duplicate_card": "{card} is a duplicate: it is already in play",
    "early_card": "a card is dealt early, before the last street is finished",
    "extra_card": "a card too many is dealt",
    "not_in_hand": "{seat} is no longer in the hand",
    "out_of_turn": "{seat} acts, but it is {expected}'s turn",
    "early_action": "{seat} acts before the street is fully dealt",
    "no_betting": "{seat} acts, but the betting is closed",
    "wrong_bring_in": "{seat} brings in, but {expected} should",
    "must_bring_in": "{seat} must bring in or open for the full bet",
    "no_bring_in": "{seat} brings in, but no bring-in is due",
    "wrong_size": "{seat} makes it {total}, which is the wrong size",
    "capped": "{seat} raises, but the betting is capped",
    "not_reopened": "{seat} raises, but an all-in of less than half a bet does not reopen the betting",
    "early_show": "{seat} shows or mucks before the betting is over",
    "wrong_cards_shown": "{seat} shows cards other than those dealt",
    "hand_over": "the hand is already over",
}


def describe(
    problem: Problem, name: Callable[[int], str] = "seat {}".format, money: Callable[[int], object] = str
) -> str:
    """One problem, in a line."""
    total, *allowed = map(str, map(money, problem.amounts or (0,)))
    seat, expected = (name(seat) if seat else "someone" for seat in (problem.seat, problem.expected_seat))
    text = ODDITIES[problem.what].format(seat=seat, expected=expected, card=problem.card, total=total)
    if problem.what == "wrong_size":
        return f"{text}: " + (
            f"it must be {' or '.join(allowed)}" if allowed else "the stack covers only a call"
        )
    if problem.what in ("early_card", "early_show") and problem.expected_seat:
        return f"{text}: {expected} is still to act"
    return text


def explain(
    ruling: Ruling, name: Callable[[int], str] = "seat {}".format, money: Callable[[int], object] = str
) -> Iterator[str]:
    """A ruling, line by line."""
    for number, pot in enumerate(ruling.pots):
        if len(ruling.pots) > 1:
            title = f"Side pot {number}" if number else "Main pot"
            amount = "" if pot.amount is None else f" of {money(pot.amount)}"
            yield f"{title}{amount}, for {_listed([*map(name, pot.seats)])}"
        yield from _pot(pot, name, money)
    for seat, amount_back in ruling.returned.items():
        yield f"Back to {name(seat)}, unmatched: {money(amount_back)}"


def _pot(pot: PotRuling, name: Callable[[int], str], money: Callable[[int], object]) -> Iterator[str]:
    if pot.overruled is not None:
        yield f"Overruled: {pot.overruled}"
    if pot.uncontested:
        yield f"Last hand left: {name(pot.seats[0])}"
    for side, award in (("High", pot.high), ("Low", pot.low)):
        if award:
            yield from _award(side, award, name, money)
    if pot.no_low:
        yield f"No low: {NO_LOW[pot.no_low]}"
    if pot.odd_chip_to_high:
        yield f"The odd {money(pot.odd_chip_to_high)} between the halves goes to the high"
    for seat, share in pot.shares.items():
        amount = "" if pot.amounts is None else f": {money(pot.amounts[seat])}"
        yield f"Pay {name(seat)} {'all' if share == 1 else share} of the pot{amount}"


def _award(
    side: str, award: Award, name: Callable[[int], str], money: Callable[[int], object]
) -> Iterator[str]:
    for seat in award.winners:
        cards = f" with {_five(award.fives[seat], low=side == 'Low')}" if seat in award.fives else ""
        yield f"{side}: {name(seat)}{cards}"
    if decider := award.decider:
        yield f"  The {decider.card.label} beats the {decider.against.label} of {name(decider.runner_up)}"
    for odd in award.odd_chips:
        why = f", whose {odd.card.label} is {side.lower()}est by rank and suit" if odd.card else ""
        yield f"  The odd {money(odd.amount)} goes to {name(odd.seat)}{why}"


def _five(five: Five, *, low: bool) -> str:
    unpaired_low = low and five.category == "high_card"
    return _labels(five.cards) if unpaired_low else f"{CATEGORIES[five.category]}, {_labels(five.cards)}"


def _labels(cards: Sequence[Card]) -> str:
    return " ".join(card.label for card in cards)


def _listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)
