"""This module makes small TrueType fonts of the glyphs that a PDF uses, and the operators that show them."""

import hashlib
import io
from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import groupby
from typing import Any, Generic, NamedTuple, TypeVar

import uharfbuzz

from mazebook.drawing.fonts import Font
from mazebook.drawing.shaping import GlyphRun
from mazebook.drawing.typefaces import Typeface, typeface
from mazebook.render.paths import short

_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"kern", b"COLR", b"CPAL", b"SVG ", b"CBDT", b"CBLC", b"sbix", b"STAT")
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
%s
endcmap CMapName currentdict /CMap defineresource pop end end"""
_CMAP_BLOCK = 100  # A block of a CMap may have no more entries.
GlyphKey = TypeVar("GlyphKey")


class EmbeddedFont(ABC, Generic[GlyphKey]):
    """A glyph gets a code for each text that it stands for, so that the text can be searched and copied."""

    def __init__(self, key: str, family: str, missing: GlyphKey) -> None:
        self.key, self.family = key, family or "Font"
        self.codes: dict[tuple[GlyphKey, str], int] = {(missing, ""): 0}

    def code(self, glyph: GlyphKey, text: str) -> int:
        return self.codes.setdefault((glyph, text), len(self.codes))

    @property
    def name(self) -> str:
        """Return the font's name, after the six capitals that mark a subset."""
        digest = hashlib.sha256(f"{self.key} {list(self.codes)}".encode()).digest()
        return "".join(chr(65 + byte % 26) for byte in digest[:6]) + f"+{self.family}"

    @property
    def widths(self) -> list[float]:
        return [round(1000 * self.width(glyph), 2) for glyph, _ in self.codes]

    def to_unicode(self) -> bytes:
        entries = [f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for (_, text), code in self.codes.items() if text]
        blocks = (entries[first : first + _CMAP_BLOCK] for first in range(0, len(entries), _CMAP_BLOCK))
        lines = (line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar"))
        return (_CMAP % "\n".join(lines)).encode()

    @abstractmethod
    def width(self, glyph: GlyphKey) -> float:
        """Return the glyph's advance in ems."""

    @abstractmethod
    def program(self) -> tuple[bytes, bytes]:
        """Return the font file, and the table from each code to its glyph's number in that file."""


class GlyphOutline(NamedTuple):
    steps: tuple[Any, ...]  # These are the calls that a fontTools RecordingPen holds.
    advance: int

    @classmethod
    def of(cls, shaper: uharfbuzz.Font, glyph: int) -> "GlyphOutline":
        from fontTools.pens.recordingPen import RecordingPen

        shaper.draw_glyph_with_pen(glyph, pen := RecordingPen())
        return cls(tuple(pen.value), max(0, shaper.get_glyph_h_advance(glyph)))


class FontSubset(EmbeddedFont[int]):
    def __init__(self, font: Font, key: str) -> None:
        self._font, self.face = font, typeface(font)
        super().__init__(key, self.face.name, 0)

    def show(self, run: GlyphRun, size: float) -> str:
        """Return the operators that show the run at the origin."""
        shown = [f"BT /{self.key} {short(size)} Tf"]
        order = -1 if run.is_right_to_left else 1  # Viewers turn right-to-left text round, so it is stored reversed.
        x = 0.0
        for down, glyphs in groupby(run.glyphs, lambda glyph: glyph.y):
            steps = []
            for glyph in glyphs:
                if abs(back := 1000 * (x - glyph.x)) > 0.05:
                    steps.append(short(back, 2))
                steps.append(f"<{self.code(glyph.id, glyph.text[::order]):04x}>")
                x = glyph.x + self.face.width(glyph.id)
            shown.append(f"{short(-down * size) or 0} Ts [{' '.join(steps).replace('> <', '')}] TJ")
        operators = " ".join([*shown, "ET"])
        if all(glyph.text and not glyph.y for glyph in run.glyphs):
            return operators
        return f"/Span <</ActualText <feff{run.text[::order].encode('utf-16-be').hex()}>>> BDC {operators} EMC"

    def width(self, glyph: int) -> float:
        return self.face.width(glyph)

    def program(self) -> tuple[bytes, bytes]:
        """Subset a plain TrueType font, and redraw any other: PDF/X-1a has no OpenType, and PDF no variable fonts."""
        glyphs, face = sorted({glyph for glyph, _ in self.codes}), self.face.face
        if "glyf" in face.table_tags and not face.has_var_data and not self._font.slanted:
            data, glyph_ids = _subset(self.face, glyphs)
        else:
            outlines = [GlyphOutline.of(self.face.shaper, glyph) for glyph in glyphs]
            data = true_type(self.family, self.face.units, outlines)
            glyph_ids = {glyph: glyph_id for glyph_id, glyph in enumerate(glyphs)}
        return data, b"".join(glyph_ids[glyph].to_bytes(2) for glyph, _ in self.codes)


def _subset(face: Typeface, glyphs: Sequence[int]) -> tuple[bytes, dict[int, int]]:
    wanted = uharfbuzz.SubsetInput()
    wanted.glyph_set.update(uharfbuzz.Set(glyphs))
    wanted.drop_table_tag_set.update(uharfbuzz.Set(list(map(int.from_bytes, _UNUSED_TABLES))))
    plan = uharfbuzz.SubsetPlan(face.face, wanted)
    return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())


def true_type(family: str, units: int, glyphs: Sequence[GlyphOutline]) -> bytes:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.recordingPen import replayRecording
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines = {}
    for glyph_id, glyph in enumerate(glyphs):
        replayRecording(glyph.steps, Cu2QuPen(pen := TTGlyphPen(None), units / 2000))
        outlines[f"g{glyph_id}" if glyph_id else ".notdef"] = pen.glyph()
    builder = FontBuilder(units)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(
        {name: (glyph.advance, getattr(outline, "xMin", 0)) for glyph, (name, outline) in zip(glyphs, outlines.items())}
    )
    builder.setupHorizontalHeader(ascent=units, descent=-units // 4)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=0x7C259DC0, modified=0x7C259DC0)  # This is 1970: the clock must not reach the file.
    builder.save(file := io.BytesIO())
    return file.getvalue()
