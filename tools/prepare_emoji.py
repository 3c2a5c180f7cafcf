"""Makes templates/art/emoji.zip: every emoji of the black font that the library lacks, in flat colour.

    python -m tools.prepare_emoji package/400Regular/NotoColorEmoji_400Regular.ttf

The font is that of tools/prepare_art.py. It takes about twenty minutes of one core.
"""

import json
import sys
import zipfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from mazebook.figures.glyphs import plain_emojis
from mazebook.figures.library import EMOJI_ARCHIVE, name_in_library, stored_name
from tools.colour_glyphs import layers_of
from tools.prepare_art import picture_of

_LEAST_ON_A_FLAG = 0.0005


def stored(font: Path, emoji: str) -> bytes | None:
    """Return None for one that the colour font lacks. Line art is left out, since the black font serves for that."""
    try:
        layers = layers_of(font, emoji)
    except (KeyError, ValueError):
        return None
    if "🇦" <= emoji[0] <= "🇿":  # The coat of arms on a flag has thousands of specks, which no print would show.
        largest = max(layer.area.area for layer in layers)
        layers = [layer for layer in layers if layer.area.area > _LEAST_ON_A_FLAG * largest]
    return json.dumps(picture_of(layers, with_line_art=False), separators=(",", ":")).encode()


def main(font: str) -> None:
    wanted = sorted(emoji for emoji in plain_emojis() if stored_name(emoji) and not name_in_library(emoji))
    with ProcessPoolExecutor() as pool, zipfile.ZipFile(EMOJI_ARCHIVE, "w") as archive:
        for emoji, picture in zip(wanted, pool.map(partial(stored, Path(font)), wanted)):
            if picture:
                archive.writestr(zipfile.ZipInfo(stored_name(emoji)), picture, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main(*sys.argv[1:])
