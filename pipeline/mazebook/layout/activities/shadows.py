"""Pictures and shadows stand in two columns, each with a dot to draw from."""

from mazebook.drawing.geometry import Box, Placing, Point
from mazebook.drawing.marks import Mark, Shape
from mazebook.drawing.symbols import DISC, ruled_line
from mazebook.drawing.units import MM
from mazebook.figures.library import RADIUS
from mazebook.figures.outlines import outlines_of
from mazebook.layout.activities.activity import ActivityDrawing
from mazebook.puzzles.activities import Shadows, Thing

_WIDTH, _HEIGHT, _LEAST_PICTURE = 10, 11.6, 10 * MM
_SHADOW = (0.2, 0.19, 0.3)


class ShadowsDrawing(ActivityDrawing[Shadows]):
    @property
    def extent(self) -> Point:
        return _WIDTH, _HEIGHT

    @property
    def question(self) -> str:
        return self.words.string("how_shadows")

    def fault_in(self, frame: Box) -> str:
        across = 2 * self._radius * self.scale(frame)
        return f"its pictures would be {across / MM:.0f} mm across" if across < _LEAST_PICTURE else ""

    def draw(self, frame: Box) -> list[Mark]:
        placing, marks = self.placing(frame), list[Mark]()
        radius = self._radius * placing.scale
        for row, (picture, shadow) in enumerate(zip(self.record.left, self.record.right)):
            marks += self.picture(Thing(picture, self._centre(row, False), self._radius), placing)
            at = Placing(radius / RADIUS, *placing.of(self._centre(row, True)))
            marks.append(
                Shape(
                    outlines_of(shadow).silhouette,
                    at,
                    self.art.colour(_SHADOW if self.art.in_colour else (0.2, 0.2, 0.2)),
                )
            )
            dots = (placing.of(self._dot(row, is_right)) for is_right in (False, True))
            marks += [Shape(DISC, Placing(0.11 * placing.scale, *dot), self.accent) for dot in dots]
        return marks

    def draw_key(self, frame: Box, is_dense: bool) -> list[Mark]:
        placing, style, right = self.placing(frame), self.art.style, self.record.right
        ends = [(self._dot(row, False), self._dot(right.index(own), True)) for row, own in enumerate(self.record.left)]
        width = style.line(0.09 * placing.scale)
        return [*(ruled_line(placing.of(a), placing.of(b), style.route, width) for a, b in ends), *self.draw(frame)]

    @property
    def _radius(self) -> float:
        """Return the pictures' radius. A long column zigzags, so that they can be larger than its rows."""
        return min(1.4, (0.6 if self._zigzags else 0.49) * _HEIGHT / (len(self.record.left) + 0.22 * self._zigzags))

    @property
    def _zigzags(self) -> bool:
        return len(self.record.left) > 5

    def _centre(self, row: int, is_right: bool) -> Point:
        x, step = (
            self._radius * (1 + 1.3 * (self._zigzags and row % 2)),
            (_HEIGHT - 2 * self._radius) / (len(self.record.left) - 1),
        )
        return _WIDTH - x if is_right else x, self._radius + row * step

    def _dot(self, row: int, is_right: bool) -> Point:
        x = self._radius * (2 + 1.3 * self._zigzags) + 0.3
        return _WIDTH - x if is_right else x, self._centre(row, is_right)[1]
