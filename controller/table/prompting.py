"""Reads the Prompt off a hand."""

from collections.abc import Iterator
from dataclasses import replace

from controller.rules import GAMES, UNKNOWN, Hand, Mishap
from controller.rules.games import SEVENTH, THIRD
from controller.table import dealer
from controller.table.hands import Entry, Hands
from controller.table.prompt import Cue, Notice, Outcome, PotView, Prompt, Topic
from controller.table.seats import players_views, public_card, seat_views


def prompt_for(hands: Hands, dealing: bool) -> Prompt:
    """`dealing` says that the camera sees cards coming which the hand does not have yet."""
    settings, last = hands.settings, hands.last
    prompt = Prompt(
        hands.revision,
        settings.game,
        settings.stakes,
        seat_views(hands.hand, settings),
        last=_outcome(last) if last else None,
        can_undo=dealer.can_undo(hands),
    )
    if hands.current:
        return _in_play(prompt, hands.current, dealing)
    unfinished = last and not (last.hand.ruling or last.hand.void)
    return replace(
        prompt,
        cue=Cue.OTHER_GAME if settings.game not in GAMES else Cue.DEALING if dealing else Cue.READY,
        choose_game=settings.dealers_choice,
        notices=(Notice(Topic.UNFINISHED),) if unfinished and not dealing else (),
    )


def _in_play(prompt: Prompt, entry: Entry, dealing: bool) -> Prompt:
    hand = entry.hand
    cue, seat, amount = _cue(hand, dealing)
    opener = None if cue is Cue.DEALING else hand.opener
    street = max(hand.betting_street, THIRD)
    return replace(
        prompt,
        game=hand.game.name,
        stakes=hand.stakes,
        cue=cue,
        seat=seat,
        amount=amount,
        card=opener.card if opener and cue is Cue.BRING_IN else None,
        hand=entry.number,
        street=street,
        first=opener.seat if opener else None,
        next_card=dealer.next_card(hand),
        limit=hand.stakes.limit(street) if cue is Cue.DEALING else hand.limit,
        either_bet=bool(hand.big_bet_seats),
        raises_left=hand.raises_left,
        shared=public_card(hand, None, 0, hand.shared) if hand.shared else None,
        pots=tuple(PotView(pot.seats, pot.amount, pot.certainty == "exact") for pot in hand.pots),
        waiting=tuple(hand.waiting_for) if cue is Cue.SHOW else (),
        best_so_far=hand.best_so_far if cue is Cue.SHOW else None,
        outcome=_outcome(entry),
        notices=(*_notices(hand, cue), *_duplicates(prompt)),
    )


def _cue(hand: Hand, dealing: bool) -> tuple[Cue, int | None, int | None]:
    """The huge line, with its seat and amount."""
    if hand.void:
        return Cue.VOID, None, None
    if hand.ruling:
        return Cue.DECIDED, None, None
    if hand.doubts:
        return Cue.WHICH_CARD, hand.doubts[0].seat, None
    if hand.run_out and hand.street < SEVENTH:
        return Cue.RUN_OUT, None, None
    if hand.showdown:
        return Cue.SHOW, next(iter(hand.waiting_for), None), None
    if hand.street < max(hand.betting_street, THIRD):
        return Cue.DEALING, dealer.next_card(hand), None
    return (Cue.DEALING, None, None) if dealing else _betting_cue(hand)


def _betting_cue(hand: Hand) -> tuple[Cue, int | None, int | None]:
    opener = hand.opener
    begun = dealer.has_betting_begun(hand)
    if hand.round_over:
        return Cue.DEAL, None, None
    if hand.to_act and (begun or not opener or opener.seat != hand.to_act):
        return Cue.TO_ACT, hand.to_act, hand.to_call(hand.to_act)
    if begun or (opener and opener.seat not in hand.live):
        return Cue.BETTING, None, hand.limit
    if opener and opener.card:
        return Cue.BRING_IN, opener.seat, hand.stakes.bring_in
    return Cue.OPENS, opener.seat if opener else None, hand.limit


def _outcome(entry: Entry) -> Outcome | None:
    hand = entry.hand
    if hand.ruling is None:
        return None
    return Outcome(entry.number, hand.game.name, hand.ruling, players_views(hand), entry.flagged)


def _notices(hand: Hand, cue: Cue) -> Iterator[Notice]:
    if isinstance(latest := hand.standing[max(hand.standing)], Mishap):
        yield Notice(Topic.MISHAP, (latest.seat,) if latest.seat else (), latest.what)
    if cue in (Cue.DECIDED, Cue.VOID, Cue.SHOW):
        return
    if hand.big_bet_seats and cue is not Cue.DEALING:
        yield Notice(Topic.OPEN_PAIR, tuple(hand.big_bet_seats))
    if (short := hand.short_deck) and hand.street < SEVENTH:
        if short.shared_card:
            yield Notice(Topic.SHORT_DECK)
        if short.shuffle_burns:
            yield Notice(Topic.SHUFFLE_BURNS)


def _duplicates(prompt: Prompt) -> Iterator[Notice]:
    """Among the cards on show only: a warning about a folded card would give that card away."""
    holders: dict[str, list[int]] = {}
    for view in prompt.seats:
        for public in (*view.board, *view.tabled):
            if public.card != UNKNOWN and not public.likely:
                holders.setdefault(public.card, []).append(view.seat)
    for seats in holders.values():
        if len(seats) > 1:
            yield Notice(Topic.DUPLICATE, tuple(dict.fromkeys(seats)))
