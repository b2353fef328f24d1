"""A ruling in words: who is paid, with what, and why."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from controller.rules import Award, Five, PotRuling, Ruling
from web_dashboard.language import N_, _, sentence
from web_dashboard.money import money
from web_dashboard.wording.names import Names, pot_name, rank_name, who

_SHARES = {
    Fraction(1): N_("all"),
    Fraction(1, 2): N_("half"),
    Fraction(1, 3): N_("a third"),
    Fraction(2, 3): N_("two thirds"),
    Fraction(1, 4): N_("a quarter"),
    Fraction(3, 4): N_("three quarters"),
    Fraction(1, 6): N_("a sixth"),
    Fraction(1, 8): N_("an eighth"),
}
_HIGHS = {
    "high_card": N_("%(top)s high"),
    "pair": N_("a pair of %(tops)s"),
    "two_pair": N_("two pair, %(tops)s and %(seconds)s"),
    "trips": N_("three %(tops)s"),
    "straight": N_("a straight to the %(top)s"),
    "flush": N_("a flush, %(top)s high"),
    "full_house": N_("a full house, %(tops)s over %(seconds)s"),
    "quads": N_("four %(tops)s"),
    "straight_flush": N_("a straight flush to the %(top)s"),
}
_WINS = N_("%(name)s wins"), N_("%(name)s wins %(amount)s")
_SCOOPS = N_("%(name)s scoops"), N_("%(name)s scoops %(amount)s")
_NO_LOW = {
    "none_qualifies": N_("No low: no hand shown has five different ranks of eight or under."),
    "not_in_this_pot": N_("No low: nobody in this pot has one."),
}


def high_words(five: Five) -> str:
    top = five.cards[0]
    second = next(card for card in five.cards if card.rank != top.rank)
    return _(
        _HIGHS[five.category],
        top=rank_name(top),
        tops=rank_name(top, plural=True),
        seconds=rank_name(second, plural=True),
    )


def low_words(five: Five) -> str:
    return "-".join(card.label[:-1] for card in five.cards)


def share_words(share: Fraction) -> str:
    return _(_SHARES[share]) if share in _SHARES else str(share)


def verdict(ruling: Ruling, names: Names) -> str:
    """Who is paid, in one line: in amounts once the pots are counted, and else in shares."""
    if len(ruling.winners) == 1:
        amount = money(sum(ruling.amounts.values())) if ruling.amounts else None
        uncounted, counted = _SCOOPS if _scooped(ruling) else _WINS
        return _(counted if amount else uncounted, name=who(names, *ruling.winners), amount=amount)
    if ruling.amounts:
        return _split(ruling.amounts, names)
    if ruling.shares:
        return _split(ruling.shares, names)
    pots = [f"{pot_name(at, len(ruling.pots))}: {_paid(pot, names)}" for at, pot in enumerate(ruling.pots)]
    return ". ".join(reversed(pots))


def explain(pot: PotRuling, names: Names) -> Iterator[str]:
    """Why one pot goes where it does, a sentence at a time."""
    if pot.overruled is not None:
        yield _("Overruled: %(why)s", why=pot.overruled) if pot.overruled else _("Overruled by the table.")
    if pot.uncontested:
        yield _("%(name)s has the last hand left.", name=who(names, *pot.shares))
    if pot.high:
        yield from _award(pot.high, names, low=False)
    if pot.low:
        yield from _award(pot.low, names, low=True)
    if pot.no_low:
        yield _(_NO_LOW[pot.no_low])
    if pot.odd_chip_to_high and len(pot.shares) > 1:
        odd = money(pot.odd_chip_to_high)
        yield _("The odd chip between the halves (%(amount)s) goes to the high.", amount=odd)


def _scooped(ruling: Ruling) -> bool:
    return any(pot.high and (pot.low or pot.no_low) for pot in ruling.pots)


def _paid(pot: PotRuling, names: Names) -> str:
    return _split(pot.amounts or pot.shares, names) if len(pot.shares) > 1 else who(names, *pot.shares)


def _split(parts: Mapping[int, int | Fraction], names: Names) -> str:
    phrases = []
    for part in sorted(set(parts.values()), reverse=True):
        seats = [seat for seat in sorted(parts) if parts[seat] == part]
        words = share_words(part) if isinstance(part, Fraction) else money(part)
        winners = who(names, *seats)
        phrase = f"{winners}: {words}" if winners[-1].isdigit() else f"{winners} {words}"
        phrases.append(_("%(names_and_part)s each", names_and_part=phrase) if len(seats) > 1 else phrase)
    return (" · " if "," in "".join(phrases) else ", ").join(phrases)


def _award(award: Award, names: Names, *, low: bool) -> Iterator[str]:
    half = _("low") if low else _("high")
    half += "" if award.amount is None else f" ({money(award.amount)})"
    line = f"{sentence(half)}: {who(names, *award.winners)}"
    if five := next(iter(award.fives.values()), None):
        line = _("%(winners)s with %(hand)s", winners=line, hand=low_words(five) if low else high_words(five))
    yield line + "."
    if decider := award.decider:
        yield _(
            "The %(card)s decides it, against the %(other)s held by %(name)s.",
            card=decider.card.label,
            other=decider.against.label,
            name=who(names, decider.runner_up),
        )
    for chip in award.odd_chips:
        line = _(
            "The odd chip (%(amount)s) goes to %(name)s",
            amount=money(chip.amount),
            name=who(names, chip.seat),
        )
        why = _("lowest card by suit") if low else _("highest card by suit")
        yield f"{line}: {chip.card.label}, {why}." if chip.card else line + "."
