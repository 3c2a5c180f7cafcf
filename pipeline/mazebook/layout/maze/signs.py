"""The signs of rules. Each fits a circle, and differs from the others by its shape, so black ink is enough."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from mazebook.drawing.geometry import Box, Placing, Point, Stroke, Transform, arc, moved, polar
from mazebook.drawing.marks import WHITE, Colour, Group, Mark, Shape, Text
from mazebook.drawing.symbols import DISC, STAR, arrow, rectangle
from mazebook.drawing.typesetting import CAP_HEIGHT
from mazebook.layout.art import Art, Tokens
from mazebook.puzzles.rules import RuleMark

_EDGE = 0.7  # The outline of a picture stands out by so many points.
_BADGE, _ON_A_BADGE = 0.92, 1.6  # These are a badge's share of its room, and its type size in radii.
_ACROSS, _NARROWEST = 1.92, 0.82  # A sum is so many radii wide, and may be narrowed to this share.
_COLOURS = ((0.85, 0.2, 0.15), (0.1, 0.4, 0.8), (0.1, 0.55, 0.25), (0.55, 0.25, 0.7))


def _polygon(corners: int, radius: float, turn: float = 0) -> Stroke:
    return [polar((0, 0), radius, math.tau * (corner + turn) / corners) for corner in range(corners + 1)]


# A key and its lock share one of these shapes.
_BADGES = (DISC[0], _polygon(4, 1.2, 0.5), moved(_polygon(3, 1.25), lambda p: (p[0], p[1] + 0.25)), STAR[0])  # type: ignore[index]
_BLADE: Stroke = [
    (0, -0.12),
    (0.97, -0.12),
    (0.97, 0.42),
    (0.76, 0.42),
    (0.76, 0.12),
    (0.6, 0.12),
    (0.6, 0.36),
    (0.4, 0.36),
    (0.4, 0.12),
    (0, 0.12),
    (0, -0.12),
]


def _typeset(mark: RuleMark) -> str:
    return (mark.text or "").replace("-", "−")


class Signs(NamedTuple):
    art: Art
    tokens: Tokens

    def sign(
        self, mark: RuleMark, centre: Point, radius: float, heading: Point = (1, 0), widest: float = 1
    ) -> list[Mark]:
        """`widest` is the width of the longest text in its maze, in ems."""
        style = self.art.style
        match mark.role:
            case "item" | "hazard":
                return self.art.picture(
                    self.tokens[mark.role == "hazard"], centre, max(0.8 * radius, 0.97 * radius - _EDGE)
                )
            case "arrow":
                return [Shape(arrow(heading), Placing(0.88 * radius, *centre), self._colour(1))]
            case "key":
                return self._key(mark.id or 1, centre, radius)
            case "door":
                return self._lock(mark.id or 1, centre, radius)
            case "false-start":
                return self.badge(mark.text or "", centre, _BADGE * radius)
        return self.text(_typeset(mark), centre, self.type_size(mark, radius, widest), style.text, _ACROSS * radius)

    def type_size(self, mark: RuleMark, radius: float, widest: float) -> float:
        """Return the size of a mark's type. A long sum is set a little narrower sooner than too small."""
        if mark.role == "false-start":
            return _ON_A_BADGE * _BADGE * radius
        fitting = _ACROSS * radius / widest
        return min(1.5 * radius, max(fitting, min(self.art.style.least_sign, fitting / _NARROWEST)))

    def widest(self, marks: Iterable[RuleMark]) -> float:
        return max([1, *(self.art.style.signs.width(_typeset(mark), 1) for mark in marks)])

    def badge(self, text: str, centre: Point, radius: float) -> list[Mark]:
        style = self.art.style
        disc = Shape(DISC, Placing(radius, *centre), style.text)
        return [
            disc,
            *self.text(text, centre, min(_ON_A_BADGE * radius, 1.5 * radius / style.signs.width(text, 1)), WHITE),
        ]

    def text(self, text: str, centre: Point, size: float, colour: Colour, room: float = math.inf) -> list[Mark]:
        """Where type of this size is not allowed, as on a small key, it is drawn in outlines."""
        least = self.art.style.printer.least_type
        if size >= least:
            return self.art.style.signs.line(
                text, centre[0], centre[1] + size * CAP_HEIGHT / 2, size, colour, 0.5, room
            )

        runs = self.art.style.signs.line(text, 0, least * CAP_HEIGHT / 2, least, colour, 0.5, room * least / size)
        shrink = Transform(size / least, 0, 0, size / least, *centre)
        return [Group([run.in_outlines() for run in runs if isinstance(run, Text)], shrink)]

    def _colour(self, number: int) -> Colour:
        return self.art.colour(_COLOURS[number % len(_COLOURS)]) if self.art.in_colour else self.art.style.text

    def _key(self, number: int, centre: Point, radius: float) -> list[Mark]:
        colour, bow = self._colour(number - 1), (centre[0] - 0.44 * radius, centre[1])
        return [
            Shape([_BLADE], Placing(0.93 * radius, *centre), colour),
            Shape([_BADGES[number - 1]], Placing(0.5 * radius * (1.2 if number == 4 else 1), *bow), colour),
            Shape(DISC, Placing(0.14 * radius, bow[0], bow[1] + 0.12 * radius * (number == 3)), WHITE),
        ]

    def _lock(self, number: int, centre: Point, radius: float) -> list[Mark]:
        colour, placing = self._colour(number - 1), Placing(radius, *centre)
        shackle = [
            *arc((0, -0.4), 0.52, -math.pi / 2, math.pi / 2),
            (0.52, 0),
            (0.3, 0),
            *arc((0, -0.4), 0.3, math.pi / 2, -math.pi / 2),
            (-0.3, 0),
            (-0.52, 0),
        ]
        return [
            Shape([shackle], placing, colour),
            Shape(rectangle(Box(-0.7, -0.3, 0.7, 0.78), 0.14), placing, colour),
            Shape(
                [_BADGES[number - 1]],
                Placing(0.35 * radius * (1.2 if number == 4 else 1), *placing.of((0, 0.24))),
                WHITE,
            ),
        ]
