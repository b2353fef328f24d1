import subprocess
import sys

import cv2
import numpy as np
import pytest

from controller.errors import InputError
from controller.table.camera import CameraState
from tests.cameras.stand_in import until
from vision.cameras import Recording, open_camera


def video(path, frames=40, rate=10):
    codec = cv2.VideoWriter.fourcc(*("mp4v" if path.suffix == ".mp4" else "MJPG"))
    writer = cv2.VideoWriter(str(path), codec, rate, (96, 64))
    for number in range(frames):
        writer.write(np.random.default_rng(number).integers(0, 20, (64, 96, 3), np.uint8) + number)
    writer.release()
    return path


@pytest.mark.parametrize(
    "name", ["night.mp4", "night.avi", "night.mkv", "kveld på hytta 100%d.avi", "p\udce5.mp4"], ids=ascii
)
def test_every_frame_comes_on_the_videos_own_time(tmp_path, name):
    path = video(tmp_path / f"a{name[-4:]}").rename(tmp_path / name)
    with Recording(path) as recording:
        frames = list(recording)
    assert [frame.time for frame in frames] == pytest.approx([number / 10 for number in range(40)])
    assert recording.size == frames[-1].size == (96, 64)
    assert frames[-1].brightness() > frames[0].brightness() + 30


def test_a_raw_stream_gets_times_too(tmp_path):
    (path := tmp_path / "night.mjpeg").write_bytes(
        cv2.imencode(".jpg", np.zeros((64, 96, 3), "u1"))[1].tobytes() * 9
    )
    with Recording(path) as recording:
        assert [frame.time for frame in recording] == pytest.approx([number / 25 for number in range(9)])


def half(path):
    return video(path).read_bytes()[: path.stat().st_size // 2]


BAD = {
    "empty.mp4": (lambda path: b"", "the file is empty"),
    "noise.mp4": (lambda path: np.random.default_rng(0).bytes(9000), "not a video"),
    "notes.txt": (lambda path: b"Kari owes Per 200\n" * 400, "not a video"),
    "half.mp4": (half, "not a video, or a damaged one"),
    "half.avi": (half, "cut short"),
    "half.mkv": (half, "cut short"),
}


def test_a_bad_video_is_named_and_the_decoder_stays_quiet(tmp_path):
    for name, (content, _) in BAD.items():
        (tmp_path / name).write_bytes(content(tmp_path / name))
    (tmp_path / "folder").mkdir()
    causes = {name: why for name, (_, why) in BAD.items()} | {
        "gone.mp4": "No such file",
        "folder": "Is a dir",
    }
    # A process of its own, since FFmpeg reads its log level once.
    program = (
        "import sys\nfrom vision.cameras import Recording\nfor name in sys.argv[1:]:\n"
        "  try: list(Recording(name))\n  except ValueError as error: print(error)"
    )
    paths = [tmp_path / name for name in causes]
    done = subprocess.run([sys.executable, "-c", program, *paths], capture_output=True, text=True)
    assert done.stderr == ""
    for line, (name, why) in zip(done.stdout.splitlines(), causes.items(), strict=True):
        assert line.startswith(f"{tmp_path / name}: {why}")


def test_a_video_as_a_camera_plays_once(tmp_path):
    with open_camera(f" {video(tmp_path / 'a.avi', frames=5, rate=20)} ") as camera:
        until(lambda: camera.state is CameraState.LOST)
        assert camera.fault == "the video has ended"
        assert camera.newest is None
        assert camera.frame_after(camera.frame_after(None, 0), 0.3) is None


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("rtsp://kari:hemmelig@camera.invalid/1", "open to the players"),
        ("HTTP://camera.invalid/video", "open to the players"),
        ("videotestsrc ! appsink", "pipeline"),
        ("webcam", "No such file.*use auto, pi"),
    ],
)
def test_what_is_no_camera_is_refused_with_the_reason(source, why):
    with pytest.raises(InputError, match=why) as refusal:
        open_camera(source)
    assert "hemmelig" not in str(refusal.value)
