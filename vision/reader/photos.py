"""Photo files: opening them, and drawing on them what was read."""

import os
import re
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import cv2
import numpy as np
from cv2.typing import MatLike

from controller.errors import InputError
from vision.reader.reading import Reading

MOST_MEGABYTES = 256
_STANDARD_ERROR = 2
_DIVERSION = threading.Lock()
# libjpeg fills in grey for the part of a picture that it cannot decode, and says so only in passing.
_PART_MISSING = re.compile(rb"premature end|bad (huffman|arithmetic) code", re.IGNORECASE)
_GREEN, _AMBER, _BLACK = (90, 220, 60), (0, 180, 255), (0, 0, 0)


def open_photo(file: str) -> MatLike:
    """The photo in blue, green and red, turned the way its EXIF data says."""
    try:
        with Path(file).open("rb") as stream:
            data = stream.read((MOST_MEGABYTES << 20) + 1)
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from None
    if not data:
        raise InputError(f"{file}: the file is empty")
    if len(data) > MOST_MEGABYTES << 20:
        raise InputError(f"{file}: the file is larger than {MOST_MEGABYTES} MB")
    with _complaints() as complaints:
        try:
            image = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)
        except cv2.error as error:
            if "CV_IO_MAX_IMAGE" in str(error):
                raise InputError(f"{file}: the image has too many pixels") from None
            image = None
        complaints.seek(0)
        if image is None or _PART_MISSING.search(complaints.read()):
            raise InputError(f"{file}: damaged, cut short, or not an image (JPEG, PNG, WebP, TIFF or BMP)")
    return image


@contextmanager
def _complaints() -> Iterator[IO[bytes]]:
    """Collect what the image libraries write straight to standard error, which Python cannot catch."""
    with _DIVERSION, tempfile.TemporaryFile() as collected:
        original = os.dup(_STANDARD_ERROR)
        os.dup2(collected.fileno(), _STANDARD_ERROR)
        try:
            yield collected
        finally:
            os.dup2(original, _STANDARD_ERROR)
            os.close(original)


def annotated(image: MatLike, reading: Reading) -> MatLike:
    """A copy with a green frame round each sure index, and an amber one and a question mark for a doubt."""
    drawn = image.copy()
    for index in reading.indices:
        middle, step = complex(index.x, index.y), complex(index.dx, index.dy)
        colour = _GREEN if index.sure else _AMBER
        pen = max(1, round(abs(step) / 14))
        frame = middle + step * np.array([-1.15 - 0.6j, -1.15 + 0.6j, 1.05 + 0.6j, 1.05 - 0.6j])
        points = np.column_stack([frame.real, frame.imag]).round().astype(np.int32)
        cv2.polylines(drawn, [points], True, colour, pen, cv2.LINE_AA)
        text, size = index.card + ("" if index.sure else "?"), max(0.4, abs(step) / 36)
        (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, size, pen)
        label = middle - 1.8 * step
        x = int(np.clip(label.real - width / 2, 0, drawn.shape[1] - width))
        y = int(np.clip(label.imag + height / 2, height, drawn.shape[0]))
        cv2.rectangle(drawn, (x - pen, y - height - pen), (x + width + pen, y + 2 * pen), colour, -1)
        cv2.putText(drawn, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, size, _BLACK, pen, cv2.LINE_AA)
    return drawn
