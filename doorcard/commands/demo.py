from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from controller.records.store import Records
from controller.settings import Settings
from controller.table.loop import Loop
from controller.table.table import Table
from doorcard.options import port_option
from doorcard.past_nights import NAMES, record_past_nights
from doorcard.serving import become_service, serve
from vision.eye import Eye
from vision.simulator import Room, simulated_camera
from vision.teaching import Shelf, Teacher
from web_dashboard.access import Access
from web_dashboard.app import create_app

SEATS = (1, 2, 3, 5, 6, 8)


@click.command("demo")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@port_option
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to make the throw-away data folder. Nothing already there is touched.",
)
def command(host: str, port: int, data: Path | None) -> None:
    """Play a simulated table through the real card reader."""
    become_service()
    room = Room()
    settings = Settings(
        game="stud8",
        rotation=("stud8", "stud", "razz"),
        hands_per_game=2,
        players=dict(zip(SEATS, NAMES, strict=False)),
        zones=room.zones,
        frame=room.size,
    )
    if data:
        data.mkdir(parents=True, exist_ok=True)
    with ExitStack() as parts:
        folder = Path(parts.enter_context(TemporaryDirectory(prefix="doorcard-demo-", dir=data)))
        records = parts.enter_context(Records(folder))
        record_past_nights(records)
        loop = parts.enter_context(Loop(Table(settings, records.journal)))

        def lesson_step() -> int | None:
            progress = teacher.progress()
            return progress.step if progress and loop.prompts.value.aiming else None

        camera, shelf = simulated_camera(room, lambda: loop.settings, lesson_step=lesson_step), Shelf(folder)
        teacher = Teacher(camera, shelf)
        viewfinder = parts.enter_context(Eye(camera, loop, shelf)).viewfinder
        access = Access(folder)
        app = create_app(loop, access, records, viewfinder, demo_camera=viewfinder.picture, teacher=teacher)
        serve(app, access, host, port)
