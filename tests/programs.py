"""System programs that some tests need."""

import os
import shutil

import pytest


def require(*names):
    """The path of the first of these programs on PATH. A user's machine may lack it; CI may not."""
    for name in names:
        if path := shutil.which(name):
            return path
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"{names[0]} is not installed")
