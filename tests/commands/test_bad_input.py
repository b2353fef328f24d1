"""Bad input gets one line that names the file and the cause, and exit status 2."""

import subprocess
import sys

import pytest

TABLE = "[zones]\n1 = [[0, 0], [90, 0], [90, 90]]\n2 = [[100, 0], [190, 0], [190, 90]]\n"


def refusal(folder, *arguments):
    run = subprocess.run(
        [sys.executable, "-m", "doorcard", *arguments], cwd=folder, capture_output=True, text=True, timeout=60
    )
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1), run.stderr
    return run.stderr


@pytest.mark.parametrize("content", [None, b"", bytes(range(256)) * 9], ids=["missing", "empty", "corrupt"])
@pytest.mark.parametrize("bad", ["deal.mp4", "table.toml"])
def test_watch_names_the_bad_file(tmp_path, bad, content):
    if bad != "table.toml":
        (tmp_path / "table.toml").write_text(TABLE)
    if content is not None:
        (tmp_path / bad).write_bytes(content)
    assert bad in refusal(tmp_path, "watch", "deal.mp4", "--table", "table.toml", "--json")


def test_watch_needs_zones(tmp_path):
    (tmp_path / "table.toml").write_text('game = "razz"')
    assert "table.toml: [zones]" in refusal(tmp_path, "watch", "deal.mp4", "--table", "table.toml")


def test_run_with_a_bad_table_file_stores_nothing(tmp_path):
    (tmp_path / "table.toml").write_text("ante = -1")
    assert "table.toml: ante" in refusal(tmp_path, "run", "--data", "data", "--table", "table.toml")
    assert not (tmp_path / "data").exists()


def test_a_mistyped_command_is_one_line_too(tmp_path):
    assert "juge" in refusal(tmp_path, "juge")
