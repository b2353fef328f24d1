"""waitress, in a thread."""

import logging
import socket
import threading
from typing import Any, Self

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from controller.errors import InputError
from controller.records.backups import LARGEST as LARGEST_BACKUP
from web_dashboard.guard import LARGEST_REQUEST
from web_dashboard.parts import parts
from web_dashboard.streams import MOST_STREAMS

SPARE_THREADS = 12
MOST_CONNECTIONS = 400
IDLE_SECONDS = 20


class Server:
    """Serves the dashboard from entering to leaving. Port 0 picks a free one, which `port` then holds."""

    def __init__(self, app: Flask, host: str, port: int) -> None:
        self._app = app
        self._host = host
        self.port = port

    def __enter__(self) -> Self:
        listener = self._listen()
        self.port = listener.getsockname()[1]
        self._app.config["LISTENING_ON"] = self._host
        # It warns whenever a request comes while its threads are still starting.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._channels: dict[int, Any] = {}
        self._server: Any = create_server(
            self._app,
            map=self._channels,
            sockets=[listener],
            threads=sum(MOST_STREAMS.values()) + SPARE_THREADS,
            connection_limit=MOST_CONNECTIONS,
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=IDLE_SECONDS // 4,
            max_request_body_size=LARGEST_BACKUP + LARGEST_REQUEST,
            max_request_header_size=16_000,
            # A stream keeps all that it has sent, up to this much. The default is 16 MB a screen.
            outbuf_high_watermark=256_000,
            asyncore_use_poll=True,
            log_socket_errors=False,
            ident="Doorcard",
        )
        self._thread = threading.Thread(target=self._server.run, name="dashboard", daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        parts(self._app).streams.close()
        self._server.task_dispatcher.shutdown(timeout=2)
        pulled = threading.Event()

        def close() -> None:
            pulled.wait()  # A server that was awake already would close the trigger while it is being pulled.
            wasyncore.close_all(self._channels)

        self._server.trigger.pull_trigger(close)
        pulled.set()
        self._thread.join()

    def _listen(self) -> socket.socket:
        family = socket.AF_INET6 if ":" in self._host else socket.AF_INET
        try:
            return socket.create_server((self._host, self.port), family=family)
        except OSError as error:
            why = str(error.strerror).partition(" (")[0].lower()
            raise InputError(f"cannot listen on {self._host} port {self.port}: {why}") from None
