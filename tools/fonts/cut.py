"""Cuts Andika down to the letters of `assets/fonts/letters.txt`, for browsers.

It needs `pip install fonttools brotli`. Andika's licence reserves its name for the whole font.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parents[2] / "assets/fonts"
FAMILY = "Crownhop Letters"
COPYRIGHT, LICENCE_ADDRESS = 0, 14
WINDOWS_ENGLISH = (3, 1, 0x409)

for weight in ["Regular", "Bold"]:
    font = TTFont(FONTS / f"Andika-{weight}.ttf", recalcTimestamp=False)
    options = subset.Options(name_IDs=[COPYRIGHT, LICENCE_ADDRESS], hinting=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=(FONTS / "letters.txt").read_text("utf-8"))
    subsetter.subset(font)
    full_name = f"{FAMILY} {weight}"
    for number, name in {1: FAMILY, 2: weight, 4: full_name, 6: full_name.replace(" ", "")}.items():
        font["name"].setName(name, number, *WINDOWS_ENGLISH)
    font.flavor = "woff2"
    font.save(FONTS / f"letters-{weight.lower()}.woff2")
