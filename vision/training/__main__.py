"""The training command."""

import time
from pathlib import Path

import click
import cv2
import torch

from vision.reader.net import MODELS
from vision.training.course import Course

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option("--rounds", default=40, type=click.IntRange(1), help="A round takes a minute or two.")
@click.option("--seed", default=1, type=click.IntRange(0))
@click.option("--work", default="build/training", type=_FOLDER, help="Keeps the scenes and the checkpoint.")
@click.option("--models", default=MODELS, type=_FOLDER, help="Gets the finished models.")
def train(rounds: int, seed: int, work: Path, models: Path) -> None:
    """Draw cards and train the reader on them. Run it again to go on where it stopped."""
    cv2.setNumThreads(1)
    torch.set_flush_denormal(True)
    course = Course(work, seed)
    while course.rounds_done < rounds:
        start = time.monotonic()
        finder, classifier = course.teach_round(rounds)
        course.export(work)
        losses = f"finder's loss {finder:.3f}, classifier's {classifier:.3f}"
        click.echo(f"Round {course.rounds_done} of {rounds}: {losses}, {time.monotonic() - start:.0f} s")
    course.export(models)


if __name__ == "__main__":
    train()
