"""One font for each family in many of our PDFs, whose subsets each hold other letters under other codes."""

import hashlib
import re
from typing import Any

import uharfbuzz

from mazebook.render.fonts import Coded, Drawn, true_type

_SHOWN = re.compile(rb"BT /(F\d+) (.*?) ET")
_CODES = re.compile(rb"(?<=<)[0-9a-f]+(?=>)")
_MEANING = re.compile(rb"^<([0-9a-f]{4})> <([0-9a-f]+)>$", re.M)


class _Pooled(Coded[Drawn]):
    def __init__(self, key: str, family: str, units: int) -> None:
        super().__init__(key, family, Drawn((), 0))
        self._units = units

    def width(self, glyph: Drawn) -> float:
        return glyph.advance / self._units

    def program(self) -> tuple[bytes, bytes]:
        places = b"".join(code.to_bytes(2) for code in self.codes.values())
        return true_type(self.family, self._units, [glyph for glyph, _ in self.codes]), places


Recoding = tuple[bytes, list[bytes]]  # the pooled font's key, and its code for each of a subset's


class FontPool:
    def __init__(self) -> None:
        self.fonts: dict[tuple[str, int], _Pooled] = {}
        self._known: dict[bytes, Recoding] = {}

    def take(self, font: Any) -> Recoding:
        """A font as pikepdf reads it."""
        (glyphs,) = font.DescendantFonts
        parts = [own.read_bytes() for own in (glyphs.FontDescriptor.FontFile2, glyphs.CIDToGIDMap, font.ToUnicode)]
        if (digest := hashlib.sha256(b"".join(parts)).digest()) not in self._known:
            self._known[digest] = self._recoding(str(font.BaseFont).partition("+")[2], *parts)
        return self._known[digest]

    def _recoding(self, family: str, program: bytes, places: bytes, meanings: bytes) -> Recoding:
        shaper = uharfbuzz.Font(face := uharfbuzz.Face(program))
        pooled = self.fonts.setdefault((family, face.upem), _Pooled(f"F{len(self.fonts) + 1}", family, face.upem))
        texts = {
            int(code, 16): bytes.fromhex(text.decode()).decode("utf-16-be") for code, text in _MEANING.findall(meanings)
        }
        glyphs = (Drawn.of(shaper, int.from_bytes(places[at : at + 2])) for at in range(0, len(places), 2))
        return pooled.key.encode(), [
            b"%04x" % pooled.code(glyph, texts.get(code, "")) for code, glyph in enumerate(glyphs)
        ]


def recoded(content: bytes, recodings: dict[bytes, Recoding]) -> bytes:
    """A page's operators, showing the same text in the pooled fonts."""

    def shown(text: re.Match[bytes]) -> bytes:
        key, codes = recodings[text[1]]

        def string(old: re.Match[bytes]) -> bytes:
            return b"".join(codes[int(old[0][at : at + 4], 16)] for at in range(0, len(old[0]), 4))

        return b"BT /%s %s ET" % (key, _CODES.sub(string, text[2]))

    return _SHOWN.sub(shown, content)
