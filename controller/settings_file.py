"""Settings as TOML: the table files that people write, and the one kept in the data folder."""

import logging
import os
import tomllib
from decimal import Decimal
from pathlib import Path

import tomli_w

from controller.errors import InputError
from controller.settings import Settings

LARGEST_FILE = 100_000

# These only make sense together, so a file that gives one of a group starts that group afresh.
_GROUPS = (
    {"small_bet", "big_bet", "ante", "bring_in", "chip"},
    {"game", "rotation", "hands_played", "dealers_choice"},
    {"zones", "frame"},
    {"players", "sitting_out"},
)

log = logging.getLogger(__name__)


def read_table_file(path: Path, over: Settings | None = None) -> Settings:
    """The settings in a file, laid over earlier ones or the defaults."""
    try:
        fields = {key.lower(): value for key, value in _read_toml(path).items()}
        afresh = {name for group in _GROUPS if group & fields.keys() for name in group}
        defaults = {name: value for name, value in Settings() if name in afresh}
        return (over or Settings()).changed(**defaults | fields)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _read_toml(path: Path) -> dict[str, object]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(LARGEST_FILE + 1)
        if len(text) > LARGEST_FILE:
            raise InputError(f"a table file holds at most {LARGEST_FILE:,} characters")
        fields = tomllib.loads(text, parse_float=Decimal)
    except OSError as error:
        raise InputError(error.strerror) from None
    except UnicodeDecodeError:
        raise InputError("not UTF-8 text; save the file as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"not valid TOML: {error}") from None
    except RecursionError:
        raise InputError("nested too deeply") from None
    if not fields:
        raise InputError("the file holds no settings")
    return fields


class SettingsFile:
    """Last time's settings."""

    def __init__(self, data: Path) -> None:
        self.path = data / "settings.toml"

    def load(self) -> Settings:
        return read_table_file(self.path) if self.path.exists() else Settings()

    def save(self, settings: Settings) -> bool:
        """A power cut leaves the old file or the new one. False when the disk refuses."""
        fields = settings.model_dump(mode="json", exclude_none=True)
        fields["pins"] = {name: "none" if pin is None else pin for name, pin in settings.pins}
        draft = self.path.with_suffix(".draft")
        try:
            with draft.open("wb") as file:
                tomli_w.dump(fields, file)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)
        except OSError as error:
            log.warning("The settings are not being saved: %s", error.strerror)
            return False
        return True
