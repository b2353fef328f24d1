"""A hand's events as they are stored: one line of JSON each, compressed together."""

import zlib
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from controller.records.errors import DamagedError
from controller.rules import Event

LARGEST_HAND = 16_000_000

_EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="kind")])


def encode(event: Event) -> bytes:
    return _EVENT.dump_json(event)


def decode(line: bytes) -> Event:
    try:
        return _EVENT.validate_json(line)
    except ValidationError as error:
        raise DamagedError("a stored event cannot be read") from error


def pack(lines: Iterable[bytes]) -> bytes:
    return zlib.compress(b"\n".join(lines))


def unpack(packed: bytes) -> list[bytes]:
    """The lines. zlib's checksum notices damage that SQLite cannot."""
    inflater = zlib.decompressobj()
    text = inflater.decompress(packed, LARGEST_HAND)
    if not inflater.eof:
        raise DamagedError("a stored hand is cut short")
    return text.split(b"\n")
