"""This module turns a line of text into glyphs that are kerned and joined, with accents in place. Lengths are ems.

The line is cut into runs of one font, script and direction. HarfBuzz shapes each, and Unicode's rules order them.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, groupby, pairwise
from typing import Any, NamedTuple

import uharfbuzz

from mazebook.drawing.characters import HIDDEN, clusters, is_emoji_sequence, levels, named
from mazebook.drawing.fonts import Font
from mazebook.drawing.geometry import Stroke
from mazebook.drawing.typefaces import typeface
from mazebook.errors import Refusal

FontStack = tuple[Font, ...]  # The first font is the wanted one, and the rest stand in for what it lacks.
_NO_COUNTRY = "\U0001f1ff" * 2  # Emoji fonts draw one flag for all countries that they do not know.
_SHARED_SCRIPTS = (None, "Zyyy", "Zinh", "Zzzz")


class Glyph(NamedTuple):
    id: int
    x: float
    y: float  # It runs downwards.
    text: str  # Where several glyphs share some characters, only the first has the text.


class GlyphRun(NamedTuple):
    font: Font
    glyphs: tuple[Glyph, ...]
    width: float
    text: str
    is_right_to_left: bool

    def squeezed(self, share: float) -> "GlyphRun":
        return self._replace(glyphs=tuple(g._replace(x=g.x * share) for g in self.glyphs), width=self.width * share)

    def outline(self, x: float = 0, y: float = 0) -> list[Stroke]:
        draw = typeface(self.font).outline
        return [stroke for glyph in self.glyphs for stroke in draw(glyph.id, (x + glyph.x, y + glyph.y))]


def shape(line: str, fonts_at: Sequence[FontStack]) -> list[GlyphRun]:
    """Return the line's runs from left to right. `fonts_at` has an entry for each character."""
    line, depths, runs = line.replace("\t", " ").replace("\r", "\u200b"), levels(line), []
    for (font, depth, script), items in groupby(_itemised(line, fonts_at, depths), lambda item: item[1:]):
        spans = [item[0] for item in items]
        runs.append((depth, _run(line, range(spans[0].start, spans[-1].stop), font, script, depth % 2 == 1)))
    for least in range(max(depths, default=0), 0, -1):  # This is Unicode's rule L2.
        groups = ((is_deep, list(group)) for is_deep, group in groupby(runs, lambda run: run[0] >= least))  # noqa: B023
        runs = [run for is_deep, group in groups for run in (group[::-1] if is_deep else group)]
    return [run for _, run in runs if run.glyphs]


@cache
def font_for(cluster: str, fonts: FontStack) -> Font:
    shown = HIDDEN.sub("", cluster)
    if is_emoji_sequence(cluster):
        if font := next((font for font in fonts if _is_one_glyph(cluster, font)), None):
            return font
        raise Refusal(f"no font has {named(cluster)} as one picture. Use another emoji.")
    for font in fonts:
        if any(all(map(typeface(font).has, form)) for form in (shown, unicodedata.normalize("NFD", shown))):
            return font
    raise Refusal(f"no font has {named(cluster)}. Remove it, or use a template whose fonts have it.")


def _itemised(line: str, fonts_at: Sequence[FontStack], depths: list[int]) -> Iterator[tuple[range, Font, int, str]]:
    """Yield each cluster's range, font, level and script. Spaces, digits and punctuation take the preceding script."""
    parts = clusters(line)
    script = next(filter(None, map(_script, line)), "Latn")
    font = None
    for cluster, (first, last) in zip(parts, pairwise(accumulate(map(len, parts), initial=0))):
        script = _script(cluster[0]) or script
        if not font or not HIDDEN.fullmatch(cluster):
            font = font_for(cluster, fonts_at[first])
        yield range(first, last), font, depths[first], script


@cache
def _script(character: str) -> str:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    return "" if buffer.script in _SHARED_SCRIPTS else str(buffer.script)


def _is_one_glyph(sequence: str, font: Font) -> bool:
    def drawn(text: str) -> list[int]:
        return [glyph.id for glyph in _run(text, range(len(text)), font, "Zyyy", False).glyphs]

    return len(glyphs := drawn(sequence)) == 1 and glyphs != [0] and glyphs != drawn(_NO_COUNTRY)


def _run(line: str, span: range, font: Font, script: str, is_right_to_left: bool) -> GlyphRun:
    face, buffer = typeface(font), uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, line)), span.start, len(span))
    buffer.direction, buffer.script, buffer.language = "rtl" if is_right_to_left else "ltr", script, "und"
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.cluster_level = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
    uharfbuzz.shape(face.shaper, buffer)
    infos: list[Any] = buffer.glyph_infos
    starts = sorted({info.cluster for info in infos})
    texts = {first: line[first:last] for first, last in pairwise([*starts, span.stop])}
    glyphs, x = [], 0
    for info, pos in zip(infos, buffer.glyph_positions or ()):
        text = _searchable(texts.pop(info.cluster, ""))
        glyphs.append(Glyph(info.codepoint, (x + pos.x_offset) / face.units, -pos.y_offset / face.units, text))
        x += pos.x_advance
    return GlyphRun(font, tuple(glyphs), x / face.units, _searchable(line[span.start : span.stop]), is_right_to_left)


def _searchable(text: str) -> str:
    """Return the text without its invisible characters, as a reader's search should find it."""
    return "".join(part if is_emoji_sequence(part) else HIDDEN.sub("", part) for part in clusters(text))
