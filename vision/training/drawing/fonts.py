"""The typefaces, all from Debian packages. docs/reader.md gives their licences."""

import re
from functools import cache
from pathlib import Path

import numpy as np
from cv2.typing import MatLike
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from controller.errors import InputError
from controller.rules.cards import SYMBOLS
from vision.training.drawing.paint import trim

FOLDER = Path("/usr/share/fonts")
TRAINING = {
    "fonts-b612": "opentype/b612/*",
    "fonts-bebas-neue": "opentype/bebas-neue/*",
    "fonts-clear-sans": "truetype/clear-sans/*",
    "fonts-cmu": "truetype/cmu/cmun[rbsto][mxsb].ttf",
    "fonts-courier-prime": "opentype/courier-prime/*",
    "fonts-dejavu-core": "truetype/dejavu/DejaVuS[ae][nr]*",
    "fonts-dosis": "opentype/dosis/*",
    "fonts-freefont-ttf": "truetype/freefont/*",
    "fonts-go": "fonts-go/*",
    "fonts-league-spartan": "opentype/league-spartan/*",
    "fonts-liberation": "truetype/liberation/*",
    "fonts-linuxlibertine": "opentype/linux-libertine/Lin*_R[BZ.]*",
    "fonts-oldstandard": "truetype/fonts-oldstandard/*",
    "fonts-open-sans": "truetype/open-sans/*",
    "fonts-play": "opentype/play/*",
    "fonts-roboto-slab": "opentype/roboto/slab/*",
    "fonts-routed-gothic": "truetype/routed-gothic/*",
    "fonts-sil-charis": "truetype/charis/*",
    "fonts-stix": "opentype/stix-word/STIX-*",
    "fonts-urw-base35": "opentype/urw-base35/[CNPU]*",
    "fonts-yanone-kaffeesatz": "opentype/yanone-kaffeesatz/*",
}
HELD_OUT = {
    "fonts-cabin": "opentype/cabin/*",
    "fonts-crosextra-caladea": "truetype/crosextra/Caladea*",
    "fonts-crosextra-carlito": "truetype/crosextra/Carlito*",
    "fonts-paratype": "truetype/paratype/*[57]5F.ttf",
    "fonts-quicksand": "truetype/quicksand/*",
    "fonts-yrsa-rasa": "truetype/fonts-yrsa-rasa/Yrsa*",
}
"""Never trained on: these decide how much confidence is enough to be sure."""

_NOT_ON_CARDS = re.compile(r"italic|oblique|ita?\.|thin|extralight|I\.otf", re.IGNORECASE)


@cache
def families(held_out: bool) -> list[list[Path]]:
    packages = HELD_OUT if held_out else TRAINING
    found = {
        package: sorted(p for p in FOLDER.glob(pattern) if not _NOT_ON_CARDS.search(p.name))
        for package, pattern in packages.items()
    }
    if missing := [package for package, faces in found.items() if not faces]:
        raise InputError(f"Fonts are missing: sudo apt install {' '.join(missing)}")
    return list(found.values())


@cache
def faces_with_pips() -> list[Path]:
    faces = (face for family in families(held_out=False) for face in family)
    return [face for face in faces if set(map(ord, SYMBOLS)) <= TTFont(face, lazy=True).getBestCmap().keys()]


@cache
def letter(face: Path, character: str) -> MatLike:
    """The character's mask, cut close, about 64 px tall."""
    sheet = Image.new("L", (160, 160))
    ImageDraw.Draw(sheet).text((30, 10), character, 255, ImageFont.truetype(face, 90))
    return trim(np.array(sheet)).copy()
