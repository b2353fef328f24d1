"""Decks read untaught, taught, and with only other decks taught. docs/decks.md has the method."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import get_args

import click
import cv2
import numpy as np

from controller.rules import DECK
from controller.table.teaching import BACKS as LAST_STEP
from controller.table.teaching import Slip
from vision.cameras import Pixels
from vision.reader import Reader, Reading
from vision.simulator.backdrop import grainy
from vision.simulator.canvas import Canvas
from vision.simulator.lessons import CloseUp, apart, spread, suit_in_order
from vision.simulator.reprints import REPRINTS
from vision.simulator.room import JUMBO, STANDARD, Room, Spot, Surface
from vision.simulator.sprites import BACKS, CHIPS
from vision.simulator.stage import Pose
from vision.teaching import Shelf, TaughtReader
from vision.teaching.deck import Deck
from vision.teaching.lesson import Lesson
from vision.teaching.scout import Scout

CLASSROOM = CloseUp((1600, 800), 740, noise=2)
"""The middle of an oval table under the recommended camera."""
MOST_TRIES = 5
BOARD = 4


def filmed(room: Room, poses: list[Pose], chance: Random, hard: bool) -> Pixels:
    """Through a lens, a sensor and JPEG. If `hard`, askew, softer, and in dim, tinted light."""
    picture = Canvas(room).paint(poses).thumbnail(1)
    if hard:
        tint = [chance.uniform(0.88, 1.12) for _ in range(3)]
        picture = cv2.transform(picture, np.diag(tint) * chance.uniform(0.4, 1))
        askew = np.array([[1, chance.uniform(-0.12, 0.12), 0], [0, chance.uniform(0.85, 1), 0]])
        askew[:, 2] = (np.eye(2) - askew[:, :2]) @ room.size / 2
        picture = cv2.warpAffine(picture, askew, room.size, borderMode=cv2.BORDER_REPLICATE)
    picture = cv2.GaussianBlur(picture, (0, 0), chance.uniform(0.4, 1.1) if hard else 0.6)
    jpeg = cv2.imencode(
        ".jpg", grainy(picture, room.noise, chance.randrange(999)), [cv2.IMWRITE_JPEG_QUALITY, 85]
    )
    return np.asarray(cv2.imdecode(jpeg[1], cv2.IMREAD_COLOR))


def teach(sheet: Path, chance: Random) -> tuple[Deck | None, list[str]]:
    """The deck, and the verdicts on the way. After each, the host lays the cards out again."""
    room, lesson, slips = replace(CLASSROOM, deck=sheet), Lesson(Scout()), []
    for step in range(LAST_STEP + 1):
        for _ in range(MOST_TRIES):
            at = Spot(0, 0, chance.choice((0, 180)) + chance.uniform(-12, 12))
            cards = suit_in_order(step)[:: chance.choice((1, -1))]
            poses = apart(BACKS, chance) if step == LAST_STEP else spread(cards, chance, at, bend=1)
            picture = filmed(room, poses, chance, hard=False)
            if (verdict := lesson.learn(picture)) and verdict.slip is Slip.OTHER_SUIT:
                slips.append(str(verdict.slip))
                verdict = lesson.learn(picture, insist=True)
            if not verdict:
                break
            slips.append(" ".join((verdict.slip, *verdict.cards)))
        else:
            return lesson.deck() if step == LAST_STEP else None, slips
    return lesson.deck(), slips


def boards(sheet: Path, chance: Random, rounds: int) -> Iterator[tuple[Pixels, list[str], Pixels, Pixels]]:
    """A picture of a board, hole cards and chips; the board; and the cells well in and out of backs."""
    for _ in range(rounds):
        cards = chance.sample(DECK, len(DECK))
        for board in zip(*[iter(cards)] * BOARD, strict=True):
            scale, surface = chance.uniform(1.6, 2.4), chance.choice(get_args(Surface))
            room = CloseUp((640, 640), 640 / scale, surface, noise=3, deck=sheet)
            at = Spot(0, 0, chance.uniform(0, 360))
            holes = spread([chance.choice(BACKS)] * 2, chance, at.moved(-25, 52), gap=16)
            chips = [Pose((1, n), chance.choice([*CHIPS]), at.moved(50 + 22 * n, 52)) for n in range(3)]
            poses = [*spread(board, chance, at.moved(0, -48), gap=chance.uniform(21, 34)), *holes, *chips]
            seed = chance.random()
            picture, without = (
                filmed(room, shown, Random(seed), hard=True)
                for shown in (poses, [pose for pose in poses if pose not in holes])
            )
            yield picture, [*board], *_cells_of_change(picture, without)


def _cells_of_change(one: Pixels, other: Pixels) -> tuple[Pixels, Pixels]:
    changed = cv2.blur(cv2.absdiff(one, other).max(axis=2), (9, 9))[:: Reading.STRIDE, :: Reading.STRIDE] > 4
    hull = cv2.convexHull(cv2.findNonZero(changed.view(np.uint8)))
    cells, rim = cv2.fillConvexPoly(np.zeros(changed.shape, np.uint8), hull, (1,)), np.ones((5, 5), np.uint8)
    return cv2.erode(cells, rim) > 0, cv2.dilate(cells, rim) == 0


def score(reader: Reader, pictures: list[tuple[Pixels, list[str], Pixels, Pixels]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for picture, board, inside, outside in pictures:
        began = time.process_time()
        reading = reader.read(picture)
        spent = round(1e6 * (time.process_time() - began))
        sure = {index.card for index in reading.cards if index.sure}
        marked = reading.backs > np.maximum(reading.faces, 0.5)
        counts.update(cards=len(board), right=len(sure & {*board}), wrong=len(sure - {*board}), time=spent)
        counts.update(backs=inside.sum(), found=marked[inside].sum(), false=marked[outside].sum())
    return counts


def shelf_of(decks: list[Deck]) -> Shelf:
    with TemporaryDirectory() as folder:
        for deck in decks:
            Shelf(Path(folder)).add(deck)
        return Shelf(Path(folder))


@click.command(help=__doc__)
@click.option("--seed", default=200, show_default=True)
@click.option("--rounds", default=4, show_default=True, help="Times through each deck.")
@click.argument("more", nargs=-1, type=click.Path(exists=True, path_type=Path))
def main(seed: int, rounds: int, more: tuple[Path, ...]) -> None:
    cv2.setNumThreads(1)
    with TemporaryDirectory() as folder:
        reprints = [reprint.save(Path(folder, f"{name}.png")) for name, reprint in REPRINTS.items()]
        sheets, decks = [STANDARD, JUMBO, *reprints, *more], {}
        for sheet in sheets:
            deck, slips = teach(sheet, Random(f"{seed} {sheet.stem}"))
            decks |= {sheet: deck} if deck else {}
            print(
                f"{sheet.stem}: {'taught' if deck else 'NOT TAUGHT'}; tried again after {slips}", flush=True
            )
        print("deck      taught   sure and right  sure but wrong  backs found  false backs  time")
        for number, sheet in enumerate(sheets):
            pictures = [*boards(sheet, Random(f"{seed} {sheet.stem} boards"), rounds)]
            others = [decks[other] for other in sheets[number + 1 :] + sheets[:number] if other in decks]
            shelves = {"none": [], "others": others[:4]} | (
                {"two": [others[0], decks[sheet]]} if sheet in decks else {}
            )
            scores = {
                name: score(TaughtReader(shelf_of(taught)), pictures) for name, taught in shelves.items()
            }
            for name, n in scores.items():
                print(
                    f"{sheet.stem[:9]:10}{name:8}{n['right'] / n['cards']:15.1%}"
                    f"{n['wrong']:9} in {n['cards']}"
                    f"{n['found'] / n['backs']:13.1%}{n['false'] / n['backs']:13.1%}"
                    f"{n['time'] / scores['none']['time']:5.1f}x",
                    flush=True,
                )


if __name__ == "__main__":
    main()
