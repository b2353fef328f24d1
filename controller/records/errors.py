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


def is_damage(error: BaseException) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, DamagedError | zlib.error) or code in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )
