"""Lights and buttons."""
