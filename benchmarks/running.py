"""A real `doorcard run` with no camera, and a dealer's browser for it."""

import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from controller.settings import Settings
from controller.settings_file import SettingsFile

SETTINGS = Settings().changed(
    game="stud8", players={1: "Kari", 3: "Ola", 4: "Åse", 6: "Per"}, gpio=False, panel="none"
)


def launch(data: Path) -> subprocess.Popen[bytes]:
    if not SettingsFile(data).path.exists():
        data.mkdir(exist_ok=True)
        SettingsFile(data).save(SETTINGS)
    options = ["--host", "127.0.0.1", "--port", "0", "--camera", "none", "--data", str(data)]
    return subprocess.Popen([sys.executable, "-m", "doorcard", "run", *options], stdout=subprocess.PIPE)


class Run:
    """Leaving it sends SIGKILL."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self._cookie = ""

    def __enter__(self) -> Self:
        self.process = launch(self._data)
        try:
            assert self.process.stdout
            self._link = urlsplit(self.process.stdout.readline().decode().split()[-1])
            self._cookie = self._ask("GET", self._link.path)[0].headers["Set-Cookie"].partition(";")[0]
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def get(self, path: str) -> bytes:
        response, body = self._ask("GET", path)
        assert response.status == 200, (path, response.status)
        return body

    def post(self, path: str, body: str, media_type: str = "application/x-www-form-urlencoded") -> int:
        return self._ask("POST", path, body, media_type)[0].status

    def _ask(
        self, method: str, path: str, body: str = "", media_type: str = ""
    ) -> tuple[HTTPResponse, bytes]:
        with closing(HTTPConnection(self._link.netloc, timeout=60)) as connection:
            connection.request(
                method, path, body.encode(), {"Cookie": self._cookie, "Content-Type": media_type}
            )
            response = connection.getresponse()
            return response, response.read()
