"""Fits what is known of one street's actions to a round.

At a live table the gaps are filled with the checks and calls that must have happened.
In a hand history every gap is a problem.
"""

from __future__ import annotations

from collections.abc import Sequence

from controller.rules.answers import Oddity, Problem
from controller.rules.events import Act, Fold, Muck, Show
from controller.rules.felt import Entry
from controller.rules.games import SEVENTH
from controller.rules.round import Round


class Fitting:
    def __init__(self, round: Round, entries: Sequence[Entry], *, strict: bool) -> None:
        self.round, self.entries, self.strict = round, entries, strict
        self.problems: list[Problem] = []
        self.marked: list[int] = []
        """Seats all-in for an unknown amount."""
        self.may_owe: list[int] = []
        """Seats that have to act again only if such an all-in was a raise."""
        self.folded_in_turn: set[int] = set()
        self.implied = False
        self.folds = {event.seat: index for index, event in entries if isinstance(event, Fold)}

    def play(self, *, unsure_of_street: bool, implied_before: bool) -> int:
        """Plays the entries until one must belong to the next street. Returns how many were played."""
        for played, (index, event) in enumerate(self.entries):
            if isinstance(event, (Show, Muck)):
                self._check_showing(index, event.seat)
            elif self.strict:
                self._strictly(index, event)
            elif self._is_for_next_street(index, event, unsure_of_street):
                return played
            elif isinstance(event, Act):
                self._act(index, event, unsure_of_street, implied_before)
            elif event.by != "camera" and event.seat == self.round.turn and not self._must_post(event.seat):
                self.round.fold(event.seat)
                self.folded_in_turn.add(event.seat)
        return len(self.entries)

    def finish(self, *, closed: bool) -> None:
        """Lets the remaining folds happen, and in a closed round the remaining calls."""
        round = self.round
        while (seat := round.turn) and (closed or (seat in self.folds and self._must_post(seat))):
            self._pass(seat, after=None)
        for seat in (*round.queue, *self.folds):
            if seat in self.folds and seat in round.in_hand:
                round.fold(seat)

    def _must_post(self, seat: int) -> bool:
        return self.round.awaits_bring_in and seat == self.round.forced

    def _is_leaving(self, seat: int, after: int | None) -> bool:
        """A fold comes at the first wager that the seat is not known to have answered."""
        round = self.round
        if seat not in self.folds or self._must_post(seat):
            return False
        if after and any(
            index >= after and act.seat == seat and act.kind == "act" for index, act in self.entries
        ):
            return False
        return round.awaits_bring_in or round.wagers[seat] < round.top

    def _pass(self, seat: int, after: int | None) -> None:
        if not self._is_leaving(seat, after):
            self.round.call(seat, implied=True)
            self.implied = True
            return
        self.round.fold(seat)
        # If a raise came before the fold was known, the seat may have called first and folded to that.
        self.implied |= any(
            after and after <= index < self.folds[seat] and isinstance(event, Act) and event.move != "call"
            for index, event in self.entries
        )

    def _is_for_next_street(self, index: int, event: Act | Fold, unsure_of_street: bool) -> bool:
        round = self.round
        if round.street == SEVENTH or event.seat not in round.with_chips:
            return False
        if isinstance(event, Fold):
            return unsure_of_street and round.turn is None and len(round.with_chips) > 1
        if event.is_mark or event.move == "bring_in":
            return False
        while (seat := round.turn) and self._is_leaving(seat, index):
            self._pass(seat, index)
        if len(round.with_chips) < 2 or (event.move == "call" and round.turn):
            return False
        cannot_raise = unsure_of_street and event.move == "bet" and round.bar_to_raising(event.seat)
        return event.seat not in round.queue or bool(cannot_raise)

    def _act(self, index: int, event: Act, unsure_of_street: bool, implied_before: bool) -> None:
        round, seat = self.round, event.seat
        if event.is_mark:
            self._mark(seat)
            return
        if oddity := self._bring_turn_to(index, event):
            # Saying a call or an all-in twice does no harm.
            if event.move == "bet" or seat not in round.in_hand:
                self.problems.append(Problem(index, oddity, seat))
            return
        if event.move in ("call", "bring_in"):
            round.call(seat)
            return
        total = self._total(event)
        if total > round.call_total(seat):
            self._check_wager(index, seat, round.afford(seat, total))
        unsure = unsure_of_street and round.top and (implied_before or self.implied)
        round.wager(seat, total, "bet_or_raise" if unsure else None)
        self.may_owe = []

    def _total(self, event: Act) -> int:
        round, seat = self.round, event.seat
        if event.amount is not None:
            return event.amount
        if event.move == "all_in":
            return int(round.chips[seat])
        return round.afford(seat, round.full_wagers(seat)[-1 if event.big else 0])

    def _mark(self, seat: int) -> None:
        round = self.round
        if seat in round.with_chips:
            may_be_a_raise = round.actions and seat in round.queue
            self.marked.append(seat)
            round.sit_out(seat)
            if may_be_a_raise:
                self.may_owe += round.reopen_after(seat)
            if round.first and not round.actions:
                round.first = round.turn

    def _bring_turn_to(self, index: int, event: Act) -> Oddity | None:
        round, seat = self.round, event.seat
        if seat not in round.in_hand:
            return "not_in_hand"
        if seat not in round.queue or round.turn is None:
            return "no_betting"
        if round.first is None and not round.actions:
            round.open_at(seat)
        elif event.move == "bring_in" and round.awaits_bring_in and round.forced == round.turn != seat:
            self.problems.append(Problem(index, "wrong_bring_in", seat, round.turn))
            round.open_at(seat)
        while (turn := round.turn) and turn != seat:
            self._pass(turn, after=index)
        return None if turn else "no_betting"

    def _check_wager(self, index: int, seat: int, total: int) -> None:
        if fault := self.round.fault_in_wager(seat, total):
            allowed = {self.round.afford(seat, full) for full in self.round.full_wagers(seat)}
            allowed = {full for full in allowed if full > self.round.top}
            self.problems.append(Problem(index, fault, seat, amounts=(total, *sorted(allowed))))

    def _check_showing(self, index: int, seat: int) -> None:
        round = self.round
        if round.turn or (round.street < SEVENTH and len(round.with_chips) > 1):
            self.problems.append(Problem(index, "early_show", seat, round.turn))

    def _strictly(self, index: int, event: Act | Fold) -> None:
        round, seat = self.round, event.seat
        if round.first is None and not round.actions and seat in round.queue:
            round.open_at(seat)
            # The unknown low card may be one that is all-in for the ante.
            if len(round.with_chips) < len(round.seats):
                round.forced = None
        if oddity := self._strict_oddity(event):
            self.problems.append(Problem(index, oddity, seat, round.turn))
        elif isinstance(event, Fold):
            round.fold(seat)
            self.folded_in_turn.add(seat)
        elif event.move in ("call", "bring_in"):
            round.call(seat)
        else:
            total = self._total(event)
            if event.move == "bet" or total > round.top:
                self._check_wager(index, seat, total)
            round.wager(seat, total)

    def _strict_oddity(self, event: Act | Fold) -> Oddity | None:
        round, seat = self.round, event.seat
        move = event.move if isinstance(event, Act) else "fold"
        if (turn := round.turn) is None:
            # When the others have dropped out before his turn, the last player with chips may still take it.
            may_pass = move == "fold" or (move == "call" and round.actions and not round.awaits_bring_in)
            return None if seat in round.queue and may_pass else "no_betting"
        if seat != turn:
            return "out_of_turn"
        if not round.awaits_bring_in:
            return "no_bring_in" if move == "bring_in" else None
        return "must_bring_in" if move == "call" or (move == "fold" and seat == round.forced) else None
