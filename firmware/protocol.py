"""The lines between the Pi and the panel. This same file runs on both. See docs/panel.md."""

from binascii import crc32

VERSION = 1
LIGHTS = 12
BUTTONS = 8
BEATS = 16
BEAT_MS = 125
SILENCE_MS = 2000
LONGEST_LINE = 200

_START = ord("#")  # A Pico that sits at its Python prompt takes the line for a comment.
_END = ord("\n")


def _sealed(body: bytes) -> bytes:
    return body + f"*{crc32(body):08x}".encode()


def line(*words: object) -> bytes:
    return b"#" + _sealed(" ".join(str(word) for word in words).encode()) + b"\n"


class Listener:
    """Picks the whole, intact lines out of a stream of bytes, and drops all else."""

    def __init__(self) -> None:
        self._line: bytearray | None = None

    def hear(self, received: bytes) -> list[list[str]]:
        """The words of each line that these bytes complete."""
        messages = []
        for byte in received:
            if byte == _START:
                self._line = bytearray()
            elif self._line is None:
                continue
            elif byte == _END:
                whole = bytes(self._line)
                body = whole[:-9]
                if whole == _sealed(body):
                    messages.append(body.decode().split(" "))
                self._line = None
            elif 32 <= byte < 127 and len(self._line) < LONGEST_LINE:
                self._line.append(byte)
            else:
                self._line = None
        return messages
