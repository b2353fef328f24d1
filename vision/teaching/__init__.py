"""Teaches the reader a host's own deck. docs/decks.md tells how."""

from vision.teaching.reader import TaughtReader
from vision.teaching.shelf import Shelf
from vision.teaching.teacher import Teacher

__all__ = ["Shelf", "TaughtReader", "Teacher"]
