"""Makes templates/fonts/noto-symbols.ttf: the arrows, signs, boxes and ticks that the text fonts lack.

    npm pack @expo-google-fonts/noto-sans-symbols-2@0.4.1 @expo-google-fonts/noto-sans-math@0.4.2 \\
        @expo-google-fonts/noto-sans-symbols@0.4.1
    python -m tools.prepare_symbols NotoSansSymbols2_400Regular.ttf NotoSansMath_400Regular.ttf \\
        NotoSansSymbols_400Regular.ttf

Each character is taken from the first of these that has it. What the emoji font has is left to that.
"""

import io
import sys

from fontTools import subset
from fontTools.merge import Merger
from fontTools.ttLib import TTFont

from mazebook.bundled import bundled_font

_BLOCKS = (range(0x2190, 0x2300), range(0x2460, 0x2500), range(0x25A0, 0x27C0), range(0x2B00, 0x2B60))
_TICKED_BOX = 0x2611  # It must match the empty box.


def main(*sources: str) -> None:
    emoji = set(TTFont(bundled_font("noto-emoji")).getBestCmap()) - {_TICKED_BOX}
    wanted, parts = {code for block in _BLOCKS for code in block} - emoji, []
    for source in sources:
        font = TTFont(source)
        options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
        options.drop_tables += ["GSUB", "GPOS", "GDEF", "MATH", "STAT", "vhea", "vmtx"]
        (cutter := subset.Subsetter(options)).populate(unicodes=wanted & set(font.getBestCmap()))
        cutter.subset(font)
        wanted -= set(font.getBestCmap())
        font.save(part := io.BytesIO())
        parts.append(part)
    Merger().merge(parts).save(bundled_font("noto-symbols"))


if __name__ == "__main__":
    main(*sys.argv[1:])
