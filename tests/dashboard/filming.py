"""Simulated hands, through the real reader, into a night's table."""

from controller.table.camera import CameraState
from vision.reader import Reader
from vision.simulator import Room
from vision.watcher import Watcher

ROOM = Room()
AIMED = {"zones": ROOM.zones, "frame": ROOM.size}


def watch(film, night):
    """Yields each frame's time once the table has seen it."""
    loop, watcher = night.loop, Watcher(Reader(), ROOM.zones, ROOM.size)
    loop.camera(CameraState.WATCHING)
    for frame in film:
        loop.see(watcher.look(frame, loop.looking_outside), frame.time)
        yield frame.time
