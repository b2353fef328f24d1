"""Trains the reader on drawn cards: `python -m vision.training`."""
