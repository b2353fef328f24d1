"""What one check says."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    check: str
    ok: bool
    found: str
    advice: str = ""
    """What to do. Every finding that is not ok has some."""
