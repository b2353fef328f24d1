"""Turns frames into sightings, reading only what has changed and come to rest."""

from vision.watcher.watcher import Watcher

__all__ = ["Watcher"]
