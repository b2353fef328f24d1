"""A night to take home. Like every page, these hold only the hands that are over."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import NamedTuple

from controller.records.nights import Night
from web_dashboard.review.exports import histories, page, sheets


class Export(NamedTuple):
    suffix: str
    media_type: str
    write: Callable[[Connection, Night], bytes]

    def file_name(self, night: Night) -> str:
        return f"doorcard-{night.date}-night{night.id}{self.suffix}"


EXPORTS = {
    "html": Export(".html", "text/html", page.write),
    "bank": Export("-bank.csv", "text/csv", sheets.write_bank),
    "hands": Export("-hands.csv", "text/csv", sheets.write_hands),
    "phh": Export(".phhs", "text/plain", histories.write),
}
