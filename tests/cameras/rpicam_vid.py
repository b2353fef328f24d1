"""The stand-in `rpicam-vid` program. stand_in.py puts it on PATH and directs it through files."""

import argparse
import json
import sys
import time
from pathlib import Path

LISTING = """Available cameras
-----------------
0 : imx708_wide [{0}x{1} 10-bit RGGB] (/base/axi/pcie@120000/rp1/i2c@88000/imx708@1a)
    Modes: 'SRGGB10_CSI2P' : {2}x{3} [56.03 fps - (0, 0)/{0}x{1} crop]
                             {0}x{1} [14.35 fps - (0, 0)/{0}x{1} crop]
                             9152x6944 [2.70 fps - (0, 0)/9152x6944 crop]

1 : imx477 [4056x3040 12-bit RGGB] (/base/axi/pcie@120000/rp1/i2c@80000/imx477@1a)
    Modes: 'SRGGB12_CSI2P' : 4056x3040 [10.00 fps - (0, 0)/4056x3040 crop]
"""
WORDS = """mode codec verbose timeout buffer-count ev metering autofocus-mode lens-position shutter gain
awbgains metadata metadata-format output"""


def yuv(path, width, height):
    """Full range, with rows padded as on a Pi 5."""
    import cv2
    import numpy as np

    y, v, u = cv2.split(cv2.cvtColor(cv2.resize(np.load(path), (width, height)), cv2.COLOR_BGR2YCrCb))
    u, v = (cv2.resize(plane, (width // 2, height // 2), interpolation=cv2.INTER_AREA) for plane in (u, v))
    padding = -width % 128
    planes = ((y, padding), (u, padding // 2), (v, padding // 2))
    return b"".join(np.pad(plane, ((0, 0), (0, more))).tobytes() for plane, more in planes)


def film(folder, options):
    shown = frame = None
    while (state := (folder / "state").read_text()) != "unplugged":
        due = time.monotonic() + 1 / options.framerate
        if (stamp := (folder / "picture.npy").stat().st_mtime_ns) != shown:
            shown, frame = stamp, yuv(folder / "picture.npy", options.width, options.height)
        if state != "stalled":
            sys.stdout.buffer.write(frame)
            sys.stdout.buffer.flush()
        time.sleep(max(due - time.monotonic(), 0))
    sys.stdout.buffer.write(frame[: len(frame) // 3])
    sys.exit("ERROR: *** failed to queue request ***")


def meter(camera, frames):
    """The exposure settles after a few frames, and the lens when it has scanned."""
    for frame in range(frames):
        metadata = camera["metadata"] | ({"ExposureTime": 999} if frame < 10 else {})
        if frame < camera["scan"] and "AfState" in metadata:
            metadata |= {"AfState": 1, "LensPosition": 7.0}
        print(*(f"{name}={value}" for name, value in metadata.items()), "", sep="\n")


def main(folder, *words):
    parser = argparse.ArgumentParser(allow_abbrev=False)
    for flag in ("nopreview", "flush", "list-cameras"):
        parser.add_argument(f"--{flag}", action="store_true")
    for number in ("width", "height", "framerate", "frames"):
        parser.add_argument(f"--{number}", type=int)
    for word in WORDS.split():
        parser.add_argument(f"--{word}")
    options = parser.parse_args(words)
    with (folder / "runs").open("a") as runs:
        print(json.dumps(vars(options)), file=runs)
    camera = json.loads((folder / "camera").read_text())
    unplugged = (folder / "state").read_text() == "unplugged"
    if options.list_cameras:
        width, height = camera["size"]
        print(
            "No cameras available!" if unplugged else LISTING.format(width, height, width // 2, height // 2)
        )
    elif unplugged:
        sys.exit("ERROR: *** no cameras available ***")
    elif options.metadata:
        meter(camera, options.frames)
    else:
        film(folder, options)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
