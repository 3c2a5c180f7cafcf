"""This module makes simple outlines: rectangles, ruled lines, a disc, a star and an arrow."""

import math

from mazebook.drawing.geometry import Box, Point, Stroke, arc, polar
from mazebook.drawing.marks import Colour, Outline, Shape


def rectangle(box: Box, radius: float = 0) -> list[Stroke]:
    left, top, right, bottom = box.inset(radius)
    corners = [(right, top), (right, bottom), (left, bottom), (left, top)]
    stroke: Stroke = list(corners)
    if radius:
        quarter = math.pi / 2
        arcs = (arc(corner, radius, i * quarter, (i + 1) * quarter) for i, corner in enumerate(corners))
        stroke = [step for steps in arcs for step in steps]
    return [[*stroke, stroke[0]]]


def ruled_line(first: Point, last: Point, colour: Colour, width: float) -> Shape:
    return Shape([[first, last]], stroke=colour, width=width, cap="butt")


# These symbols fit a circle of radius 1 about the origin.
DISC: Outline = [arc((0, 0), 1, 0, math.tau)]
STAR: Outline = [[polar((0, 0), 0.46 if i % 2 else 1, i * math.pi / 5) for i in range(11)]]


def arrow(heading: Point) -> Outline:
    outline = [(1, 0), (0.02, 0.8), (0.02, 0.3), (-0.95, 0.3), (-0.95, -0.3), (0.02, -0.3), (0.02, -0.8), (1, 0)]
    x, y = heading
    return [[(ahead * x - aside * y, ahead * y + aside * x) for ahead, aside in outline]]
