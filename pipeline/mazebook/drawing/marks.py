"""What a page is made of. Units are points from the top left of the trim, y downwards."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from mazebook.drawing.fonts import Font
from mazebook.drawing.geometry import Box, Placing, Point, Stroke, arc, polar

Colour = tuple[float, ...]  # grey, RGB or CMYK, by its length
WHITE: Colour = (1.0,)
BLACK: Colour = (0.0,)


class Shape(NamedTuple):
    path: str  # from `path_of`
    placing: Placing = Placing()
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0  # on the page, as is the dash
    cap: str = "round"  # or square, butt; the last two have sharp corners
    dash: tuple[float, ...] = ()


class Text(NamedTuple):
    text: str
    x: float
    baseline: float
    font: Font
    size: float
    colour: Colour


class Pixels(NamedTuple):
    box: Box
    mode: str  # L, RGB or CMYK
    size: tuple[int, int]
    data: bytes


class Turned(NamedTuple):
    """Marks turned clockwise about a point."""

    marks: "list[Mark]"
    centre: Point
    degrees: float


Mark = Shape | Text | Pixels | Turned


@dataclass
class Page:
    trim: Point
    marks: list[Mark] = field(default_factory=list)
    bleed: tuple[float, float, float, float] = (0, 0, 0, 0)  # left, top, right, bottom
    bookmarks: list[tuple[int, str]] = field(default_factory=list)  # depth and title
    margins: Box | None = None

    def pdf_box(self, box: Box) -> list[float]:
        """Left, bottom, right and top, from the bottom left of the sheet."""
        x, y = self.bleed[0], self.bleed[3] + self.trim[1]
        return [round(value, 3) for value in (x + box.left, y - box.bottom, x + box.right, y - box.top)]


@dataclass
class Document:
    pages: list[Page]
    title: str = ""
    author: str = ""
    language: str = "en"
    pdfx: bool = False


def darker(colour: Colour) -> Colour:
    if len(colour) == 4:
        return *colour[:3], min(colour[3] + 0.25, max(colour[3], 2.38 - math.fsum(colour[:3])), 1)
    return tuple(0.68 * channel for channel in colour)


def short(number: float, places: int = 3) -> str:
    return f"{number:.{places}f}".rstrip("0").rstrip(".")


class _Spellings(dict[float, str]):
    """A maze has thousands of coordinates but few different ones."""

    def __missing__(self, number: float) -> str:
        self[number] = spelled = short(number)
        return spelled


def path_of(strokes: Iterable[Stroke]) -> str:
    """Strokes as compact text, in PDF's operators m, l, c and h."""
    n = _Spellings()
    parts = []
    for stroke in strokes:
        first, last = stroke[0], stroke[-1]
        if len(stroke) == 2 == len(last):
            parts.append(f"{n[first[0]]} {n[first[1]]} m {n[last[0]]} {n[last[1]]} l")
            continue
        parts.append(f"{n[first[0]]} {n[first[1]]} m")
        parts += [
            f"{n[step[0]]} {n[step[1]]} l" if len(step) == 2 else " ".join(n[v] for v in step) + " c"
            for step in stroke[1:]
        ]
        if len(stroke) > 2 and math.dist(first, last[-2:]) < 1e-6:
            parts.append("h")
    return " ".join(parts)


def rectangle(box: Box, radius: float = 0) -> str:
    left, top, right, bottom = box.inset(radius)
    corners = [(right, top), (right, bottom), (left, bottom), (left, top)]
    stroke: Stroke = list(corners)
    if radius:
        quarter = math.pi / 2
        stroke = [
            step for i, corner in enumerate(corners) for step in arc(corner, radius, i * quarter, (i + 1) * quarter)
        ]
    return path_of([[*stroke, stroke[0]]])


def rule(first: Point, last: Point, colour: Colour, width: float) -> Shape:
    return Shape(path_of([[first, last]]), stroke=colour, width=width, cap="butt")


# Symbols that fit a circle of radius 1 about the origin.
DISC = path_of([arc((0, 0), 1, 0, math.tau)])
STAR = path_of([[polar((0, 0), 0.46 if i % 2 else 1, i * math.pi / 5) for i in range(11)]])


def arrow(heading: Point) -> str:
    outline = [(1, 0), (0.02, 0.8), (0.02, 0.3), (-0.95, 0.3), (-0.95, -0.3), (0.02, -0.3), (0.02, -0.8), (1, 0)]
    x, y = heading
    return path_of([[(ahead * x - aside * y, ahead * y + aside * x) for ahead, aside in outline]])
