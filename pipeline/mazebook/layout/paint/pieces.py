"""A piece is a small drawing, such as a tree or a bed, whose colours are named, so that each outfit can give its own.

The pieces are in templates/places/pieces, and the README beside them gives their notation. A piece is about 100 units
high, and the middle of its foot is at the origin.
"""

import re
from functools import cache
from typing import NamedTuple

import shapely
import shapely.affinity

from mazebook.bundled import bundled_data, bundled_names
from mazebook.drawing.areas import Area, contours_of, points_of
from mazebook.drawing.geometry import Box, Stroke, flatten
from mazebook.drawing.symbols import rectangle
from mazebook.figures.svg_path import path_contours
from mazebook.layout.paint.forms import oval

HEIGHT = 100
_FINENESS = 0.08  # An outline strays by at most so many units.
_LAYER = re.compile(r"(\S+) (?:(tone|solid|blank|line) )?(.*)")


class Layer(NamedTuple):
    colour: str
    manner: str  # It is "form", "tone", "solid", "blank" or "line".
    outline: list[Stroke]


class Piece(NamedTuple):
    layers: list[Layer]
    box: Box
    likeness: str  # A child could take it for this picture of the library.


@cache
def piece_texts() -> dict[str, str]:
    files = (bundled_data("places/pieces", name) for name in bundled_names("places/pieces"))
    return {name: text for file in files for name, text in file.items()}


@cache
def piece(name: str) -> Piece:
    layers, likeness = _layers_of(name), re.match(r"like (\S+)", piece_texts()[name])
    box = Box(*map(float, shapely.total_bounds([area for _, _, area in layers])))
    drawn = [Layer(colour, manner, _outline(area, manner)) for colour, manner, area in layers]
    return Piece(drawn, box, likeness[1] if likeness else "")


@cache
def _layers_of(name: str) -> list[tuple[str, str, Area]]:
    layers: list[tuple[str, str, Area]] = []
    for line in piece_texts()[name].splitlines():
        match = _LAYER.fullmatch(line)
        assert match, line
        colour, manner, shapes = match[1], match[2] or "form", match[3].split(", ")
        if colour == "use":
            for other, x, y, scale in map(str.split, shapes):
                matrix = [float(scale), 0, 0, abs(float(scale)), float(x), float(y)]
                layers += [(*how, shapely.affinity.affine_transform(a, matrix)) for *how, a in _layers_of(other)]  # type: ignore[misc]
        elif manner == "line":
            layers.append((colour, manner, shapely.MultiLineString([ring for s in shapes for ring in _rings(s)])))
        elif colour != "like":
            area = shapely.union_all(list(map(_area, shapes)))
            if manner == "tone":  # It shades the last form, and keeps inside that.
                area &= next(below for _, how, below in reversed(layers) if how == "form")
            layers.append((colour, manner, area))
    return layers


def _rings(shape: str) -> list[list[tuple[float, float]]]:
    if shape.startswith("M"):
        return [flatten(contour) for contour in path_contours(shape)]
    kind, *words = shape.split()
    x, y, across, down, *corner = map(float, [*words, words[-1]] if kind == "disc" else words)
    return [
        flatten(rectangle(Box(x, y, x + across, y + down), *corner)[0] if kind == "box" else oval((x, y), across, down))
    ]


def _area(shape: str) -> Area:
    if shape.startswith("bar "):
        _, width, path = shape.split(" ", 2)
        return shapely.MultiLineString(_rings(path)).buffer(float(width) / 2, quad_segs=6)
    return shapely.union_all([shapely.make_valid(shapely.Polygon(ring), method="structure") for ring in _rings(shape)])


def _outline(area: Area, manner: str) -> list[Stroke]:
    area = area.simplify(_FINENESS)
    strokes = [list(points_of(line)) for line in shapely.get_parts(area)] if manner == "line" else contours_of(area)
    return [[(round(x, 1), round(y, 1)) for x, y in stroke] for stroke in strokes]
