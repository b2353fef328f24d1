import re
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from controller.settings_file import SettingsFile


def test_run_serves_only_its_links_and_stops_cleanly(tmp_path):
    (tmp_path / "table.toml").write_text('game = "razz"\ngpio = false\npanel = "none"')
    options = [
        "--host",
        "127.0.0.1",
        "--port",
        "0",
        "--camera",
        "none",
        "--data",
        ".",
        "--table",
        "table.toml",
    ]
    command = [sys.executable, "-m", "doorcard", "run", *options]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        try:
            link, home = re.search(r"((http://[^/]+/)\S+)", run.stdout.readline().decode()).groups()
            browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
            with pytest.raises(HTTPError, match=r"40[13]"):
                browser.open(home)
            browser.open(link).close()
            assert b"Razz" in browser.open(home).read()
        finally:
            run.terminate()
        assert (run.wait(20), run.stderr.read()) == (0, b"")
    assert SettingsFile(tmp_path).load().game == "razz"
