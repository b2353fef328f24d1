"""A seeded night of hands, with mishaps spread evenly over it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count
from random import Random

from controller.rules import GAMES, Player, Stakes, Start
from controller.rules.games import FOURTH, SEATS, SEVENTH, SIXTH, THIRD
from vision.simulator.players import play
from vision.simulator.script import Mishap, Script

_NOT_TOGETHER = (
    {Mishap.FAST_DEALER, Mishap.SLOW_DEALER},
    {Mishap.TURNED_FOLD, Mishap.SPOKEN_FOLD},
    {Mishap.RUN_OUT, Mishap.TABLED_IN_THE_MIDDLE, Mishap.PREMATURE_STREET, Mishap.SHARED_CARD},
    {Mishap.HOLE_CARDS_IN_HAND, Mishap.PEEK, Mishap.FLASH, Mishap.FLASH_HELD_STILL},
)


def night(
    seed: int,
    games: Sequence[str] = tuple(GAMES),
    seats: Sequence[int] = SEATS,
    mishaps: Collection[Mishap] = (),
    mishaps_a_hand: int = 1,
) -> Iterator[Script]:
    """Scripts without end. Each gets those of the mishaps that have happened least and that fit it."""
    chance = Random(seed)
    happened: Counter[Mishap] = Counter()
    for number in count():
        rounds, first = divmod(number, len(seats))
        players = tuple(map(Player, (*seats[first:], *seats[:first])))
        start = Start(GAMES[games[rounds % len(games)]], Stakes.of(10, 20), players)
        due = sorted(chance.sample(sorted(mishaps), len(mishaps)), key=happened.__getitem__)
        family_pot = Mishap.SHARED_CARD in due[:mishaps_a_hand] and len(seats) == len(SEATS)
        script = play(start, chance, SIXTH if family_pot else THIRD).script
        for mishap in due:
            if len(script.mishaps) < mishaps_a_hand and (openings := _openings(script, mishap)):
                script = replace(script, mishaps={**script.mishaps, mishap: chance.choice(openings)})
                happened[mishap] += 1
        yield script


def _openings(script: Script, mishap: Mishap) -> list[tuple[int, int]]:
    """Each seat and street at which the mishap can happen."""
    if any(mishap in group and group & script.mishaps.keys() for group in _NOT_TOGETHER):
        return []
    last = script.mishaps.get(Mishap.RUN_OUT, (0, script.last_street))[1]
    anywhere = [(seat, street) for street in range(THIRD, last + 1) for seat in script.live(street)]
    match mishap:
        case Mishap.TURNED_FOLD:
            return [*script.folds.items()]
        case Mishap.SPOKEN_FOLD:
            # Only a later up card that passes the seat by can show it.
            return [fold for fold in script.folds.items() if fold[1] < min(script.last_street, SIXTH)]
        case Mishap.TABLED_IN_THE_MIDDLE:
            return [(seat, SEVENTH) for seat in script.tabled]
        case Mishap.RUN_OUT:
            settled = max([*script.folds.values(), *(street for _, street in script.mishaps.values()), THIRD])
            possible = script.tabled and not script.mucks and not script.shared
            return [(script.tabled[0], street) for street in range(settled, SEVENTH) if possible]
        case Mishap.SHARED_CARD:
            return anywhere[-1:] if script.shared else []
        case Mishap.PREMATURE_STREET:
            enough = len(script.stub)
            return [at for at in anywhere if FOURTH <= at[1] <= SIXTH and len(script.live(at[1])) <= enough]
        case Mishap.SQUARED_UP:
            return [at for at in anywhere if at[1] >= FOURTH]
        case Mishap.SHUFFLE_IN_VIEW | Mishap.MISDEAL:
            return anywhere[:1] if script.stub else []
        case _:
            return anywhere
