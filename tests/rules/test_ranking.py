import random
from collections import Counter
from itertools import combinations, pairwise

import pytest
from pokerkit import EightOrBetterLowHand, RegularLowHand, StandardHighHand

from controller.rules import (
    DECK,
    Card,
    CardError,
    best_high,
    best_low,
    high_strength,
    low_strength,
    parse_cards,
)


def test_every_five_card_hand_falls_into_the_known_classes():
    classes = Counter(map(high_strength, combinations(DECK, 5)))
    hands, kinds = [0] * 9, [0] * 9
    for (category, *_), count in classes.items():
        hands[category] += count
        kinds[category] += 1
    assert (classes.total(), len(classes)) == (2_598_960, 7462)
    assert hands == [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40]
    assert kinds == [1277, 2860, 858, 858, 10, 1277, 156, 156, 10]


@pytest.mark.parametrize(
    ("theirs", "strength", "five"),
    [
        (StandardHighHand, high_strength, best_high),
        (RegularLowHand, low_strength, best_low),
        (EightOrBetterLowHand, lambda cards: low_strength(cards, 8), lambda cards: best_low(cards, 8)),
    ],
)
def test_seven_cards_rank_as_in_pokerkit(theirs, strength, five):
    rng = random.Random(7)
    # Thin decks bring out the rare hands.
    decks = [DECK, DECK[:16] + DECK[-4:], DECK[:12], [card for card in DECK if card.suit < 2], DECK[::4]]
    ranked = []
    for cards in (rng.sample(deck, 7) for deck in decks for _ in range(150)):
        expected = theirs.from_game_or_none("".join(cards))
        assert (strength(cards) is None) == (expected is None)
        if expected:
            assert theirs("".join(five(cards).cards)) == expected
            ranked.append((strength(cards), expected))
    ranked.sort(key=lambda pair: pair[0])
    for (weaker, before), (stronger, after) in pairwise(ranked):
        assert before < after if weaker < stronger else before == after


@pytest.mark.parametrize(
    ("cards", "category", "five"),
    [
        ("Ad2c3h4s5dKcKd", "straight", "5d4s3h2cAd"),
        ("Ad2c3h4s5d6c9d", "straight", "6c5d4s3h2c"),
        ("QdKcAh2s3d8c9d", "high_card", "AhKcQd9d8c"),
        ("9c9d6h6s3c3d4h", "two_pair", "9d9c6s6h4h"),
        ("9c9d9h6s6c6dAh", "full_house", "9h9d9c6s6d"),
        ("4h5h6h7h8c9cKh", "flush", "Kh7h6h5h4h"),
        ("Ah2h3h4h5h6cKh", "straight_flush", "5h4h3h2hAh"),
    ],
)
def test_the_five_that_play_for_high(cards, category, five):
    best = best_high(parse_cards(cards))
    assert (best.category, "".join(best.cards)) == (category, five)


def test_a_low_needs_five_ranks_of_eight_or_under():
    assert best_low(parse_cards("Ac2d3h4s4c9dKh"), 8) is None
    assert "".join(best_low(parse_cards("Ac2d3h4s4c8dKh"), 8).cards) == "8d4s3h2dAc"


@pytest.mark.parametrize("text", ["AhTd", "ah 10d", " A♥  10♦ ", "A♥️,T♢", "AH;TD"])
def test_cards_as_people_type_them(text):
    assert parse_cards(text) == (Card("Ah"), Card("Td"))


@pytest.mark.parametrize("text", ["1h", "Ax", "AhK", "A?"])
def test_what_is_no_card_is_named(text):
    with pytest.raises(CardError, match="is not a card"):
        parse_cards(text)
