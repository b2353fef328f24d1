"""The pages: the live table, set-up and review."""
