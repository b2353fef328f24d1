"""`doorcard replay`: check and pay hand histories."""

import gc
import json
from pathlib import Path

import click

from controller.errors import InputError
from controller.records.phh import Replay, load
from controller.records.phh.fields import money
from controller.rules.english import explain

PROBLEMS = 1

_JSON = json.JSONEncoder(default=float)


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each hand.")
@click.option("--explain", "explained", is_flag=True, help="Also say how each pot was settled.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
def command(as_json: bool, explained: bool, files: tuple[Path, ...]) -> int:
    """Check and pay the hands in PHH files (.phh, .phhs).

    The exit status is 1 if any hand has a problem.
    """
    # Replaying makes no reference cycles, and looking for them among a whole file's hands is slow.
    gc.set_threshold(100_000)
    status = 0
    refusals = []
    for file in files:
        try:
            for replay in load(file):
                name = replay.name if replay.name.isprintable() else repr(replay.name)
                where = f"{file}, hand {name}" if len(files) > 1 else f"hand {name}"
                click.echo(_as_json(file, replay) if as_json else _in_words(where, replay, explained))
                status = PROBLEMS if replay.problems else status
        except InputError as error:
            refusals.append(str(error))
    if refusals:
        raise InputError("; ".join(refusals))
    return status


def _as_json(file: Path, replay: Replay) -> str:
    problems = [problem._asdict() for problem in replay.problems]
    return _JSON.encode({"hand": replay.name, "net": replay.net, "problems": problems, "file": str(file)})


def _in_words(where: str, replay: Replay, explained: bool) -> str:
    if replay.problems:
        return f"{where}: " + "; ".join(
            message if action is None else f"action {action}: {message}"
            for action, message in replay.problems
        )
    net, ruling = replay.net, replay.hand and replay.hand.ruling
    if net is None or not ruling:
        return f"{where}: unfinished, or decided by unknown cards"
    lines = [f"{where}: " + ", ".join(f"p{number} {gain:+}" for number, gain in enumerate(net, start=1))]
    if explained:
        lines += explain(ruling, "p{}".format, lambda units: money(units, replay.decimals))
    return "\n  ".join(lines)
