"""The manual's tables and examples are the real ones."""

import re
import tomllib
from pathlib import Path

from controller.devices.patterns import Pattern
from controller.settings import Settings
from firmware.protocol import Listener

DOCS = Path(__file__).parents[2] / "docs"


def test_every_rhythm_is_listed():
    listed = re.findall(r"`([#.]{16})`", (DOCS / "lights.md").read_text())
    assert sorted(listed) == sorted(pattern.rhythm for pattern in Pattern if pattern is not Pattern.OFF)


def test_the_pin_map_is_the_default_one():
    [example] = re.findall(r"```toml\n(.*?)```", (DOCS / "lights.md").read_text(), re.DOTALL)
    assert Settings(**tomllib.loads(example)) == Settings()


def test_the_example_lines_have_the_right_checksums():
    heard = Listener().hear((DOCS / "panel.md").read_bytes())
    assert [words[0] for words in heard] == ["HELLO", "PANEL", "LIGHTS", "SHOWN", "PRESS"]
