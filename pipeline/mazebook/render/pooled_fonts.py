"""This module merges the font subsets of many of our PDFs into one font for each family, and recodes their text."""

import hashlib
import re
from typing import Any

import uharfbuzz

from mazebook.render.fonts import EmbeddedFont, GlyphOutline, true_type

_SHOWN = re.compile(rb"BT /(F\d+) (.*?) ET")
_CODES = re.compile(rb"(?<=<)[0-9a-f]+(?=>)")
_TO_UNICODE_ENTRY = re.compile(rb"^<([0-9a-f]{4})> <([0-9a-f]+)>$", re.M)


class _PooledFont(EmbeddedFont[GlyphOutline]):
    def __init__(self, key: str, family: str, units: int) -> None:
        super().__init__(key, family, GlyphOutline((), 0))
        self._units = units

    def width(self, glyph: GlyphOutline) -> float:
        return glyph.advance / self._units

    def program(self) -> tuple[bytes, bytes]:
        glyph_ids = b"".join(code.to_bytes(2) for code in self.codes.values())
        return true_type(self.family, self._units, [glyph for glyph, _ in self.codes]), glyph_ids


Recoding = tuple[bytes, list[bytes]]  # It holds the pooled font's key, and its code for each code of a subset.


class FontPool:
    def __init__(self) -> None:
        self.fonts: dict[tuple[str, int], _PooledFont] = {}
        self._known: dict[bytes, Recoding] = {}

    def take(self, font: Any) -> Recoding:
        """Add the glyphs of a font, as pikepdf reads it, to the pool, and return their new codes."""
        (glyphs,) = font.DescendantFonts
        parts = [part.read_bytes() for part in (glyphs.FontDescriptor.FontFile2, glyphs.CIDToGIDMap, font.ToUnicode)]
        if (digest := hashlib.sha256(b"".join(parts)).digest()) not in self._known:
            self._known[digest] = self._recoding(str(font.BaseFont).partition("+")[2], *parts)
        return self._known[digest]

    def _recoding(self, family: str, program: bytes, glyph_ids: bytes, to_unicode: bytes) -> Recoding:
        shaper = uharfbuzz.Font(face := uharfbuzz.Face(program))
        pooled = self.fonts.setdefault((family, face.upem), _PooledFont(f"F{len(self.fonts) + 1}", family, face.upem))
        entries = _TO_UNICODE_ENTRY.findall(to_unicode)
        texts = {int(code, 16): bytes.fromhex(text.decode()).decode("utf-16-be") for code, text in entries}
        glyphs = (GlyphOutline.of(shaper, int.from_bytes(glyph_ids[at : at + 2])) for at in range(0, len(glyph_ids), 2))
        codes = [b"%04x" % pooled.code(glyph, texts.get(code, "")) for code, glyph in enumerate(glyphs)]
        return pooled.key.encode(), codes


def recoded(content: bytes, recodings: dict[bytes, Recoding]) -> bytes:
    """Return a page's operators, changed to show the same text in the pooled fonts."""

    def shown(text: re.Match[bytes]) -> bytes:
        key, codes = recodings[text[1]]

        def string(old: re.Match[bytes]) -> bytes:
            return b"".join(codes[int(old[0][at : at + 4], 16)] for at in range(0, len(old[0]), 4))

        return b"BT /%s %s ET" % (key, _CODES.sub(string, text[2]))

    return _SHOWN.sub(shown, content)
