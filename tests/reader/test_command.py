import json
import struct
import subprocess
import sys
import zlib

import cv2
import numpy as np
import pytest


def read(folder, *arguments):
    command = [sys.executable, "-m", "doorcard", "read", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def encoded(image, kind=".jpg"):
    return cv2.imencode(kind, image)[1].tobytes()


def with_exif_turn(jpeg):
    """Marked to be turned a quarter clockwise, as a phone held upright does."""
    exif = b"Exif\0\0II*\0" + struct.pack("<IHHHIII", 8, 1, 0x112, 3, 1, 6, 0)
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def claiming_size(png, side):
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.fixture
def photo(table):
    return table().lay("As Tc 7s").image


def test_photos_as_people_have_them(tmp_path, photo):
    files = {
        "plain.jpg": encoded(photo),
        "blåbær på ♠.JPG": encoded(photo),
        "turned.jpg": with_exif_turn(encoded(cv2.rotate(photo, cv2.ROTATE_90_COUNTERCLOCKWISE))),
        "grey.png": encoded(cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY), ".png"),
        "alpha.png": encoded(cv2.cvtColor(photo, cv2.COLOR_BGR2BGRA), ".png"),
        "deep.png": encoded(photo.astype(np.uint16) * 257, ".png"),
        "./misnamed.jpg": encoded(photo, ".webp"),
        "padded.jpg": encoded(photo)[:-2] + b"\0" * 40 + b"\xff\xd9",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    result = read(tmp_path, "--json", *files)
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.returncode, result.stderr) == (0, "")
    assert [row["file"] for row in rows] == list(files)
    for row in rows:
        assert [(card["card"], card["sure"]) for card in row["cards"]] == [
            ("As", True),
            ("Tc", True),
            ("7s", True),
        ]
        assert (row["cards"][0]["x"], row["cards"][0]["y"]) == pytest.approx((50, 68), abs=8)


def test_each_bad_file_gets_one_line_and_the_rest_are_read(tmp_path, photo):
    jpeg, png = encoded(photo), encoded(photo, ".png")
    bad = {
        "empty.jpg": (b"", "empty"),
        "text.jpg": (b"not a picture", "not an image"),
        "cut.jpg": (jpeg[: len(jpeg) // 2], "cut short"),
        "gutted.jpg": (jpeg[: len(jpeg) // 2] + jpeg[-2:], "damaged"),
        "cut.png": (png[: len(png) // 2], "cut short"),
        "vast.png": (claiming_size(png, 20_000), "too many pixels"),
    }
    for name, (data, _) in bad.items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / "good.jpg").write_bytes(jpeg)
    (tmp_path / "folder").mkdir()
    causes = {name: cause for name, (_, cause) in bad.items()} | {
        "gone.jpg": "No such",
        "folder": "directory",
    }
    result = read(tmp_path, *causes, "good.jpg")
    assert (result.returncode, result.stdout) == (2, "good.jpg: A♠ 10♣ 7♠\n")
    for line, (name, cause) in zip(result.stderr.splitlines(), causes.items(), strict=True):
        assert line.startswith(f"doorcard: {name}: ")
        assert cause in line.split(": ", 2)[2]


def test_marked_copies_replace_neither_photos_nor_each_other(tmp_path, photo):
    files = ["a.png", "a-cards.jpg", "more/a.png"]
    (tmp_path / "more").mkdir()
    for name in files:
        (tmp_path / name).write_bytes(encoded(photo, ".png"))
    assert read(tmp_path, "--annotate", ".", *files).returncode == 0
    assert (tmp_path / "a-cards.jpg").read_bytes() == encoded(photo, ".png")
    for name in ["a-cards-2.jpg", "a-cards-cards.jpg", "a-cards-3.jpg"]:
        changed = cv2.absdiff(cv2.imread(tmp_path / name), photo).max(axis=2) > 80
        assert changed[:100, :170].sum() > 500
        assert not changed[:, 300:].any()
