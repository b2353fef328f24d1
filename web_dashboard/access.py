"""The two links, whose secrets decide who may deal and who may watch."""

import ipaddress
import logging
import os
import re
import secrets
import tempfile
import threading
import time
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path

import ifaddr

PAIRING_SECONDS = 120
_SECRET_BYTES = 16
_SECRET = re.compile(rb"[0-9a-f]{32}")

log = logging.getLogger(__name__)


class Role(StrEnum):
    DEALER = "dealer"
    GUEST = "guest"


class Access:
    """Keeps each role's secret in the data folder, or in memory while the disk cannot be written.

    The files are read anew each time, so a renewal made by another process counts at once.
    """

    def __init__(self, data_dir: Path, clock: Callable[[], float] = time.monotonic) -> None:
        self._folder = data_dir
        self._clock = clock
        self._lock = threading.Lock()
        self._pairing_until: float | None = None
        self._stored = {role: self._read(role) for role in Role}
        self._secrets = dict(self._stored)
        for role in Role:
            if not self._secrets[role]:
                self.renew(role)

    def secret(self, role: Role) -> str:
        with self._lock:
            if (stored := self._read(role)) and stored != self._stored[role]:
                self._secrets[role] = self._stored[role] = stored
            return self._secrets[role]

    def role_of(self, secret: str) -> Role | None:
        given = secret.encode(errors="replace")
        return next(
            (role for role in Role if secrets.compare_digest(self.secret(role).encode(), given)), None
        )

    def link(self, role: Role, host: str, port: int) -> str:
        """`host` is what the server listens on. For every interface, the link has the LAN address."""
        host = lan_address() if host in ("", "0.0.0.0", "::") else host
        return f"http://{f'[{host}]' if ':' in host else host}:{port}/join/{self.secret(role)}"

    def renew(self, role: Role) -> bool:
        """Shut out every browser that came by this role's link. False if a restart would undo that."""
        with self._lock:
            self._secrets[role] = secrets.token_hex(_SECRET_BYTES)
            try:
                self._write(role)
            except OSError as error:
                log.warning("The %s's link lasts only until a restart: %s", role, error.strerror)
                return False
            self._stored[role] = self._secrets[role]
            return True

    def open_pairing(self) -> None:
        """For two minutes, the first browser that asks becomes the dealer's."""
        self._pairing_until = self._clock() + PAIRING_SECONDS

    @property
    def pairing(self) -> bool:
        until = self._pairing_until
        return until is not None and self._clock() < until

    def pair(self) -> bool:
        """Use the pairing window up, if it is open."""
        with self._lock:
            was_open, self._pairing_until = self.pairing, None
            return was_open

    def _path(self, role: Role) -> Path:
        return self._folder / f"{role}.secret"

    def _read(self, role: Role) -> str:
        try:
            found = _SECRET.fullmatch(self._path(role).read_bytes().strip())
        except OSError:
            return ""
        return found[0].decode() if found else ""

    def _write(self, role: Role) -> None:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(dir=self._folder)  # Only its owner can read it.
        try:
            with os.fdopen(handle, "w") as draft:
                print(self._secrets[role], file=draft, flush=True)
                os.fsync(handle)
            Path(name).replace(self._path(role))
        finally:
            Path(name).unlink(missing_ok=True)


def lan_address() -> str:
    """The address most likely to reach a tablet, read from the interfaces without sending anything."""
    found = [
        (not adapter.nice_name.startswith(("e", "w")), address.is_link_local, not address.is_private, address)
        for adapter in ifaddr.get_adapters()
        for address in (ipaddress.IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not address.is_loopback
    ]
    return str(min(found)[-1]) if found else "127.0.0.1"
