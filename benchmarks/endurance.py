"""Memory over a long night of 12 MP frames, with the journal and twelve screens attached.

Frames go through the camera's thread, the eye and the table as fast as these take them. The simulator and
the screens share the process, so the figures include them.
"""

import resource
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import click

from benchmarks.nights import CAMERA_MODULE_3, OVAL_TABLE
from controller.records.store import Records
from controller.settings import SEATS, Settings
from controller.table.loop import Loop
from controller.table.sighting import Sighting
from controller.table.table import Table
from vision.cameras import Camera, Frame
from vision.cameras.camera import Frames, Orders
from vision.eye import Eye
from vision.simulator import Film, Mishap, Room, night
from web_dashboard.access import Access, Role
from web_dashboard.app import create_app
from web_dashboard.server import Server

ROOM = Room(CAMERA_MODULE_3, OVAL_TABLE, noise=2)
HOST = "127.0.0.1"
SCREENS = 12
REPORTS = 12


class PacedTable(Table):
    """Says when it has taken a frame, so that none is dropped."""

    took_frame = threading.Semaphore(0)

    def see(self, sightings: Sequence[Sighting], now: float) -> None:
        super().see(sightings, now)
        self.took_frame.release()


def endless_film() -> Iterator[Frame]:
    scripts, start = night(0, games=["stud8"], mishaps=set(Mishap) - {Mishap.BUMP}), 0.0
    for seed in count():
        film = Film(islice(scripts, 10), ROOM, seed=seed)
        for frame in film:
            frame.time += start
            yield frame
        start += film.seconds


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def screen(link: str, received: list[int]) -> None:
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    with suppress(OSError):  # The server has stopped.
        browser.open(link).close()
        while True:
            with browser.open(link.partition("/join/")[0] + "/events/screen") as events:
                for line in events:
                    received[0] += line.startswith(b"data:")


@click.command(help=__doc__)
@click.option("--hours", default=6.0, show_default=True, help="Of video.")
def main(hours: float) -> None:
    done, received = threading.Event(), [0]

    def frames(orders: Orders) -> Frames:
        reported = 0
        for frame in endless_film():
            yield frame
            PacedTable.took_frame.acquire()
            if frame.time >= (reported + 1) * hours * 3600 / REPORTS:
                reported += 1
                hands = loop.prompts.value.revision.partition(".")[0]
                told = f"{hands} hands, {received[0]} lines to screens"
                print(f"{frame.time / 3600:4.1f} h: {megabytes():.0f} MB, {told}", flush=True)
            if reported == REPORTS:
                return done.set()

    settings = Settings(game="stud8", players={seat: f"Seat {seat}" for seat in SEATS}, zones=ROOM.zones)
    with ExitStack() as parts:
        folder = Path(parts.enter_context(TemporaryDirectory()))
        records, access = parts.enter_context(Records(folder)), Access(folder)
        loop = parts.enter_context(Loop(PacedTable(settings, records.journal)))
        eye = Eye(Camera(frames), loop)
        server = parts.enter_context(Server(create_app(loop, access, records, eye.viewfinder), HOST, 0))
        for _ in range(SCREENS):
            link = access.link(Role.GUEST, HOST, server.port)
            threading.Thread(target=screen, args=(link, received), daemon=True).start()
        with eye:
            done.wait()
    print(f"At most {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
