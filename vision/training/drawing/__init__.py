"""Draws the training pictures: decks that never existed, on tables that never existed."""
