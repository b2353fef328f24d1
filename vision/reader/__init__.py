"""Reads playing cards by the index in their corners. docs/reader.md tells how."""

from vision.reader.reader import Reader
from vision.reader.reading import Index, Reading

__all__ = ["Index", "Reader", "Reading"]
