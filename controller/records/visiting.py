"""The records as another process reads them, perhaps beside a running table."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from controller.errors import InputError
from controller.records.connections import FILE, in_memory, open_reader
from controller.records.errors import UNREADABLE, RecordsError, is_damage
from controller.records.schema import VERSION, version_of


@contextmanager
def read_only(data: Path) -> Iterator[Connection]:
    """One unchanging view, which takes no lock and changes nothing."""
    path = data / FILE
    if not path.is_file():
        raise InputError(f"{data}: there are no records here")
    try:
        with closing(open_reader(path)) as db:
            if version_of(db) == VERSION:
                yield db
                return
        with closing(in_memory(path)) as upgraded:
            yield upgraded
    except (*UNREADABLE, RecordsError) as error:
        why = "it is damaged; `doorcard run` rescues what it can" if is_damage(error) else error
        raise InputError(f"{path}: {why}") from None
