"""The Pi's end of the serial line to the seat panel. See docs/panel.md."""

import contextlib
import errno
import math
import termios
import time
from collections.abc import Iterator
from typing import Self

import serial
from serial.tools import list_ports

from controller.devices.lights import DARK, Lights
from controller.devices.patterns import Pattern
from controller.errors import InputError
from firmware import protocol

MICROPYTHON_PICO = (0x2E8A, 0x0005)
LISTEN_SECONDS = 0.02
REPEAT_SECONDS = 0.5
SILENCE_SECONDS = protocol.SILENCE_MS / 1000


class PanelError(InputError):
    """The message names the port and says what to do."""


def panel_ports(setting: str) -> list[str]:
    """Where a panel may be, given `auto`, `none` or a port. Only the handshake can tell that it is one."""
    match setting.strip().lower():
        case "none":
            return []
        case "auto" | "":
            return sorted(
                port.device for port in list_ports.comports() if (port.vid, port.pid) == MICROPYTHON_PICO
            )
        case _:
            return [setting.strip()]


def open_port(port: str) -> serial.Serial:
    try:
        return serial.Serial(
            port, 115200, timeout=LISTEN_SECONDS, write_timeout=REPEAT_SECONDS, exclusive=True
        )
    except (OSError, termios.error, ValueError) as error:
        match getattr(error, "errno", None):
            case errno.EAGAIN | errno.EBUSY:
                raise PanelError(f"{port} is in use; stop `doorcard run` or whatever else has it") from None
            case errno.EACCES:
                raise PanelError(f"{port} may not be opened; add this user to the group dialout") from None
            case errno.ENOENT:
                raise PanelError(f"{port} is not there; plug the panel in") from None
            case _:
                raise PanelError(f"{port} is not a working serial port") from None


class Panel:
    """A panel that has answered the handshake. Any fault raises PanelError, and then it is to be closed."""

    def __init__(self, port: str) -> None:
        self.port = port
        self._listener = protocol.Listener()
        self._sent: Lights | None = None
        self._sent_at = -math.inf
        self._unanswered_since = math.inf
        self._serial = open_port(port)
        try:
            self._shake_hands()
        except PanelError:
            self._hang_up()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(PanelError):
            self.exchange(DARK)
            time.sleep(LISTEN_SECONDS)  # Hanging up throws away what has not left yet.
        self._hang_up()

    def exchange(self, lights: Lights) -> list[int]:
        """Keep these lights showing, listen briefly, and return the buttons pressed. Call it in a loop."""
        now = time.monotonic()
        if lights != self._sent or now - self._sent_at >= REPEAT_SECONDS:
            self._say("LIGHTS", round(now * 1000), *map(_word, lights.in_order))
            self._sent, self._sent_at = lights, now
            self._unanswered_since = min(self._unanswered_since, now)
        pressed = []
        for message in self._listen():
            match message:
                case ["SHOWN"]:
                    self._unanswered_since = math.inf
                case ["PRESS", stamp, button] if _is_fresh(stamp) and _is_button(button):
                    pressed.append(int(button))
        if now - self._unanswered_since > SILENCE_SECONDS:
            raise PanelError(f"{self.port} has stopped answering; unplug it and plug it in again")
        return pressed

    def _shake_hands(self) -> None:
        give_up_at = time.monotonic() + SILENCE_SECONDS
        while (now := time.monotonic()) < give_up_at:
            if now - self._sent_at >= REPEAT_SECONDS:
                self._say("HELLO", protocol.VERSION)
                self._sent_at = now
            for kind, *version in self._listen():
                if kind != "PANEL":
                    continue
                if version != [str(protocol.VERSION)]:
                    raise PanelError(f"{self.port} has another version of the firmware; run `doorcard flash`")
                return
        raise PanelError(
            f"{self.port} does not answer as a seat panel; run `doorcard flash` if it is to be one"
        )

    def _say(self, *words: object) -> None:
        with self._minding_the_cable():
            self._serial.write(protocol.line(*words))

    def _listen(self) -> list[list[str]]:
        with self._minding_the_cable():
            return self._listener.hear(self._serial.read(self._serial.in_waiting or 1))

    @contextlib.contextmanager
    def _minding_the_cable(self) -> Iterator[None]:
        try:
            yield
        except OSError:
            raise PanelError(f"{self.port} was unplugged or has stopped reading") from None

    def _hang_up(self) -> None:
        # Linux would wait 30 s on closing for a panel that has stopped reading.
        with contextlib.suppress(termios.error):
            self._serial.reset_output_buffer()
        self._serial.close()


def find_panel(setting: str) -> Panel | None:
    """The first panel that answers, or None if there is no port to try."""
    faults = []
    for port in panel_ports(setting):
        try:
            return Panel(port)
        except PanelError as error:
            faults.append(str(error))
    if faults:
        raise PanelError(". ".join(faults))
    return None


def _word(pattern: Pattern) -> str:
    bits = "".join(str(int(pattern.is_lit(beat))) for beat in range(protocol.BEATS))
    return f"{pattern.colour}{int(bits, 2):04x}"


def _is_fresh(stamp: str) -> bool:
    """A press that lay in a buffer through a stall may belong to an earlier street."""
    return stamp.isdigit() and -1 <= time.monotonic() * 1000 - int(stamp) <= protocol.SILENCE_MS


def _is_button(number: str) -> bool:
    return number.isdigit() and 1 <= int(number) <= protocol.BUTTONS
