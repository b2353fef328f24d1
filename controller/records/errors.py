"""What can go wrong with the records."""

import sqlite3
import zlib

from controller.errors import InputError


class RecordsError(InputError):
    """Nothing was changed. A page translates `template` and fills in `values`."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template % values)
        self.template = template
        self.values = values


class MissingError(RecordsError):
    """No such night, hand, player or backup."""


class DamagedError(sqlite3.DatabaseError):
    """SQLite reads the file, but what it holds is not what was written."""


UNREADABLE = (sqlite3.Error, zlib.error, UnicodeDecodeError)
"""What reading a damaged file may raise. The last comes when SQLite's own message quotes the damage."""


def is_damage(error: BaseException) -> bool:
    """As opposed to a disk that will not be written, or a fault of ours."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return (
        isinstance(error, DamagedError | zlib.error | UnicodeDecodeError)
        or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or str(error).startswith(("unsupported file format", "Could not decode to UTF-8"))
    )
