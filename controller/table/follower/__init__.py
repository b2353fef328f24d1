"""Turns sightings into the events of a hand."""

from controller.table.follower.follower import Follower

__all__ = ["Follower"]
