"""The betting of a whole hand, worked out afresh from whatever is known."""

from __future__ import annotations

from math import inf

from controller.rules.answers import Action, Problem
from controller.rules.boards import Boards
from controller.rules.events import Act, Fold
from controller.rules.evidence import Fitting
from controller.rules.felt import Entry, Felt
from controller.rules.games import SEVENTH, SIXTH, STREETS, THIRD
from controller.rules.round import Round


class Betting:
    def __init__(self, felt: Felt) -> None:
        self.felt = felt
        self.tracked = felt.strict or any(
            isinstance(event, Act) and not event.is_mark
            for entries in felt.entries.values()
            for _, event in entries
        )
        """Whether any action other than a fold is known."""
        self.in_hand = list(felt.players)
        self.stacks = {
            seat: inf if player.stack is None else player.stack for seat, player in felt.players.items()
        }
        self.all_in: dict[int, int] = {}
        """The street on which each seat went all-in, in the order that they did."""
        self.uncounted_all_in = self.marked_this_round = False
        self.may_owe: list[int] = []
        self.implied = False
        self.problems: list[Problem] = []
        self.rounds: list[Round] = []
        self.boards: dict[int, Boards] = {}
        self._free_folds: list[bool] = []
        """For each fold with nothing to call, whether it was entered in turn."""
        self.all_shown = len(felt.live) > 1 and all(felt.holdings[seat].shown for seat in felt.live)
        self._take_antes()
        self._play_streets()

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def actions(self) -> list[Action]:
        actions = [action for round in self.rounds for action in round.actions]
        return actions if self.tracked else [action for action in actions if action.verb == "fold"]

    @property
    def shown_early(self) -> bool:
        """Every live hand was turned up before the last card, so they are all-in whatever was entered."""
        return self.all_shown and all(self.felt.holdings[seat].shown_early for seat in self.felt.live)

    @property
    def run_out(self) -> bool:
        if len(self.felt.live) < 2:
            return False
        return self.shown_early or (len(self.round.with_chips) < 2 and self.round.turn is None)

    @property
    def is_over(self) -> bool:
        """No more will be wagered in this hand."""
        round = self.round
        return self.run_out or len(self.felt.live) < 2 or (round.street == SEVENTH and round.turn is None)

    @property
    def counted(self) -> bool:
        """Whether the known and implied actions account for what the cards show."""
        unexplained = self._free_folds and (self.implied or not all(self._free_folds))
        unmarked = self.shown_early and len(self.round.with_chips) > 1
        return self.tracked and not (self.uncounted_all_in or unexplained or unmarked)

    @property
    def is_certain(self) -> bool:
        """Whether it is known on which street, and in what order, each action came."""
        if self.felt.strict:
            return True
        boards = [self.boards[round.street] for round in self.rounds if round.actions]
        if self.felt.brings_in or any(not each.opener() or each.limit_doubts() for each in boards):
            return False
        wagers = {(action.street, action.verb) for action in self.actions}
        lone_bet = (SIXTH, "bet") in wagers and (SEVENTH, "bet") not in wagers
        # With seventh street unseen and the checks implied, a lone bet may belong to either.
        return (SIXTH, "bet_or_raise") not in wagers and not (
            lone_bet and self.implied and not self.felt.seventh_seen
        )

    def next_round(self) -> Round:
        """The round to come, as it would start now."""
        return self._new_round(self.round.street + 1, [])

    def _take_antes(self) -> None:
        players, stakes = self.felt.players, self.felt.stakes
        self.antes = {}
        for seat, player in players.items():
            ante = stakes.ante
            if stakes.dealer_antes:
                ante = ante * len(players) if seat == self.in_hand[-1] else 0
            self.antes[seat] = int(min(ante if player.ante is None else player.ante, self.stacks[seat]))
            self.stacks[seat] -= self.antes[seat]
            if not self.stacks[seat]:
                self.all_in[seat] = THIRD
        self.paid = dict(self.antes)

    def _play_streets(self) -> None:
        felt = self.felt
        last = max([felt.latest, *[street for street in STREETS if felt.entries[street]]])
        early: list[Entry] = []
        for street in STREETS:
            early = self._play(street, sorted(early + felt.entries[street]), goes_on=street < last)
            if not early and street >= last:
                break

    def _play(self, street: int, entries: list[Entry], *, goes_on: bool) -> list[Entry]:
        """Plays one street. Returns the entries that came ahead of the next street's cards."""
        felt = self.felt
        unsure = street == SIXTH and not felt.seventh_seen
        early: list[Entry] = []
        while True:
            fitting = Fitting(self._new_round(street, entries), entries, strict=felt.strict)
            played = fitting.play(unsure_of_street=unsure, implied_before=self.implied)
            if played == len(entries):
                break
            stay = self._late_folds(fitting.round, entries[played:])
            early = [entry for entry in entries[played:] if entry not in stay] + early
            entries = entries[:played] + stay
        round = fitting.round
        if felt.strict and goes_on and round.turn:
            fitting.problems.append(Problem(felt.begun.get(street + 1, 0), "early_card", None, round.turn))
        showdown = street == SEVENTH and (felt.mucked or any(felt.holdings[s].is_tabled for s in felt.live))
        fitting.finish(closed=bool(goes_on or early or showdown or self.all_shown or len(felt.live) < 2))
        self._commit(fitting)
        return early

    def _late_folds(self, round: Round, later: list[Entry]) -> list[Entry]:
        """The folds that belong to this round, though they were entered after the next one's first bet."""
        passed_by = round.street < min(self.felt.latest, SIXTH)
        acted = {event.seat for _, event in later if isinstance(event, Act)}
        unanswered = {seat for seat, wager in round.wagers.items() if wager < round.call_total(seat)} - acted
        return [
            (index, event)
            for index, event in later
            if isinstance(event, Fold) and (passed_by or event.seat in unanswered)
        ]

    def _new_round(self, street: int, entries: list[Entry]) -> Round:
        felt = self.felt
        chips = {seat: self.stacks[seat] for seat in self.in_hand}
        if not felt.strict:
            # A live table learns a stack only from the all-in that spends it.
            chips |= {seat: total for seat, total in _all_in_totals(entries).items() if chips.get(seat)}
        boards = self.boards[street] = Boards(felt, self.in_hand, street)
        round = Round(street, felt.stakes, felt.house, chips, boards.big_bet_seats())
        if len(round.with_chips) > 1 and (opener := boards.opener()):
            round.open_at(opener)
        return round

    def _commit(self, fitting: Fitting) -> None:
        round, felt = fitting.round, self.felt
        self.rounds.append(round)
        self.problems += fitting.problems
        self.implied |= fitting.implied
        self.marked_this_round, self.may_owe = bool(fitting.marked), fitting.may_owe
        self.uncounted_all_in |= self.marked_this_round
        spent = []
        for seat, wager in round.wagers.items():
            if wager:
                self.paid[seat] += wager
                self.stacks[seat] -= wager
            if wager == round.chips[seat]:
                spent.append(seat)
        for seat in sorted(spent, key=round.wagers.__getitem__) + fitting.marked:
            self.stacks[seat] = 0
            self.all_in.setdefault(seat, round.street)
        for seat in fitting.folds:
            if seat in round.wagers and round.wagers[seat] >= round.top and seat not in self.all_in:
                self._free_folds.append(seat in fitting.folded_in_turn)
        self.in_hand = [
            seat for seat in round.in_hand if seat not in felt.mucked or felt.left[seat] > round.street
        ]


def _all_in_totals(entries: list[Entry]) -> dict[int, int]:
    acts = [event for _, event in entries if isinstance(event, Act) and event.move == "all_in"]
    return {act.seat: act.amount for act in acts if act.amount is not None}
