"""The night on record."""
