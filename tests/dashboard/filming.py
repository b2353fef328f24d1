"""Simulated hands, through the real reader, into a night's table."""

from controller.table.camera import CameraState
from vision.reader import Reader
from vision.simulator import Room
from vision.watcher import Watcher

ROOM = Room()
AIMED = {"zones": ROOM.zones, "frame": ROOM.size}


def watch(film, night, read=None):
    """Yields each frame's time once the table has seen it. The set `read` collects every card read."""
    loop, watcher = night.loop, Watcher(Reader(), ROOM.zones, ROOM.size)
    loop.camera(CameraState.WATCHING)
    for frame in film:
        sightings = watcher.look(frame, loop.looking_outside)
        if read is not None:
            read.update(seen.card for sighting in sightings for seen in sighting.cards)
        loop.see(sightings, frame.time)
        yield frame.time
