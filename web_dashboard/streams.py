"""Server-sent events. Each open stream holds one of the server's threads, so their number is capped."""

import threading
import time
from collections.abc import Callable, Hashable, Iterator

from controller.table.loop import Loop
from controller.table.prompt import Prompt
from web_dashboard.access import Access, Role

MOST_STREAMS = {Role.DEALER: 16, Role.GUEST: 24}
"""Past this a role's oldest stream gives way, so a new screen always gets one."""
BEAT_SECONDS = 0.75
GLANCE_SECONDS = 0.1
"""How soon a stream notices that it must end."""
LIFE_SECONDS = 600

_BEAT = b"event: beat\ndata:\n\n"


class Streams:
    def __init__(self, loop: Loop, access: Access) -> None:
        self._loop = loop
        self._access = access
        self._lock = threading.Lock()
        self._open: dict[Role, list[object]] = {role: [] for role in Role}
        self._closed = False
        self._drawing = threading.Lock()
        self._drawn: dict[Hashable, tuple[Prompt, bytes]] = {}

    def close(self) -> None:
        self._closed = True

    def follow(self, role: Role, secret: str, view: str, draw: Callable[[Prompt], str]) -> Iterator[bytes]:
        """Each new Prompt as `draw` shows it, with a beat in between for as long as the table is alive."""
        ticket = object()
        with self._lock:
            self._open[role] = [*self._open[role], ticket][-MOST_STREAMS[role] :]
        shown, beat, end = None, 0.0, time.monotonic() + LIFE_SECONDS
        try:
            while ticket in self._open[role] and not self._closed and time.monotonic() < end:
                prompt = self._loop.prompts.after(shown, GLANCE_SECONDS)
                if prompt is shown and time.monotonic() < beat:
                    continue
                if self._access.secret(role) != secret or not self._loop.responsive:
                    return
                yield _BEAT if prompt is shown else self._event((role, view), prompt, draw)
                shown, beat = prompt, time.monotonic() + BEAT_SECONDS
        finally:
            with self._lock:
                self._open[role] = [other for other in self._open[role] if other is not ticket]

    def _event(self, kind: Hashable, prompt: Prompt, draw: Callable[[Prompt], str]) -> bytes:
        """Screens of one kind share one drawing."""
        with self._drawing:
            if kind not in self._drawn or self._drawn[kind][0] is not prompt:
                self._drawn[kind] = prompt, f"data: {' '.join(draw(prompt).splitlines())}\n\n".encode()
            return self._drawn[kind][1]
