"""The hero and the goal of a scene each stand on a round patch, with a label."""

import math
from dataclasses import dataclass

from mazebook.drawing.geometry import Box, Placing, Point, Stroke, along
from mazebook.drawing.marks import BLACK, WHITE, Colour, Mark, Shape
from mazebook.drawing.symbols import DISC, STAR, arrow, rectangle
from mazebook.layout.maze.fitting import Spot
from mazebook.layout.maze.painter import Fitted, MazePainter
from mazebook.layout.paint.brush import Brush, shaded
from mazebook.layout.scene.scenery import PlacedPicture, standing
from mazebook.layout.stage import Stage
from mazebook.puzzles.geometry import Door

LANE = 0.8  # The middle of a lane is so many cells from the wall that it follows.
_LEAST_ARROW = 6.5  # points of radius


@dataclass(frozen=True)
class End:
    painter: MazePainter
    fitted: Fitted
    is_goal: bool
    brush: Brush
    surface: Colour
    stage: Stage
    aside: bool = False  # If so, it stands beside the maze, and a lane leads round to its door.
    one_of_several: tuple[Door, Spot] | None = None  # The rule draws who stands at such a start, and its letter.

    @property
    def centre(self) -> Point:
        return self._spot.centre

    @property
    def radius(self) -> float:
        """Return the radius of its patch."""
        clearing = self.painter.clearing(self.is_goal)
        return clearing.radius * self.fitted.pitch if clearing else self._spot.radius

    @property
    def label_box(self) -> Box | None:
        """Return the label's place: at the foot of the patch, or beside or above it where the door is below."""
        (x, y), height = self.centre, max(3.3 * self.stage.unit, 1.45 * self.brush.art.style.least_type)
        if self._is_in_a_cell or self.one_of_several or height > 0.47 * self.radius:
            return None
        on_top = Box.around((x, y - self.radius + 0.35 * height), 1.2 * self.radius, height)
        across, down = self._door.out if self._door else (0, 0)
        if self.aside and down > 0:  # The label keeps clear of the lane.
            return on_top
        if down < -0.3 and not self.aside:
            side = math.copysign(1, across if abs(across) > 0.1 else self.fitted.box.centre[0] - x)
            beside = Box.around((x + side * (self.radius + 1.1 * height), y), 3.6 * height, height)
            return beside if self.stage.area.left < beside.left and beside.right < self.stage.area.right else on_top
        return Box.around((x, y + self.radius - 0.35 * height), 1.2 * self.radius, height)

    @property
    def lane(self) -> Stroke:
        """Return the line from its door to its patch."""
        if not self._door:
            return [self.centre]
        # It begins under the maze's floor, so that no seam shows.
        at = self.fitted.pen.placing.of(along(self._door.at, self._door.out, -0.1))
        if not self.aside:
            return [at, self.centre]
        (x, y), out, bend = self.centre, self._door.out[1], 0.45 * self.fitted.pitch
        level = at[1] + out * (self._door.setback + LANE + 0.1) * self.fitted.pitch
        corner, side = (at[0], level), math.copysign(bend, x - at[0])
        from_the_door: Stroke = [at, (at[0], level - out * bend), (*corner, *corner, at[0] + side, level)]
        return [*from_the_door, (x - side, level), (x, level, x, level, x, y)]

    @property
    def lane_width(self) -> float:
        return min(1.7 * self.painter.maze.clearance * self.fitted.pitch, self.radius)

    def patch(self) -> list[Mark]:
        """Draw the patch outside a wall, joined to its door. Trails need none, since they have clearings."""
        if not self._door:
            return []
        art, rim = self.brush.art, shaded(self.brush.palette.land, 0.4)
        edge, fill = (BLACK, WHITE) if art.in_lines else (art.colour(rim), art.colour(self.surface))
        marks: list[Mark] = []
        for colour, inset in ((edge, 0.0), (fill, art.style.line(0.25 * self.stage.unit))):
            disc, width = Placing(0.97 * self.radius - inset, *self.centre), art.style.line(self.lane_width - 2 * inset)
            marks += [Shape(DISC, disc, colour), Shape([self.lane], stroke=colour, width=width, cap="butt")]
        return marks

    def marks(self, label: str) -> list[Mark]:
        painter, figure = self.painter, self.painter.icons[self.is_goal]
        if self.one_of_several:
            return []
        if self._is_in_a_cell:
            return painter.end_marks(self.fitted, self.is_goal)
        (x, y), size = self.centre, self.radius * (0.86 if self.brush.art.in_lines else 0.91)
        if not figure:
            symbol = STAR if self.is_goal else arrow(painter.way_in())
            return [Shape(symbol, Placing(0.6 * size, x, y), self.brush.accent), *self._label(label)]
        picture = PlacedPicture(
            figure, (x, y - 0.03 * self.radius), size, painter.is_mirrored(self.fitted, self.is_goal)
        )
        marks = standing(self.brush, picture, shaded(self.surface, 0.18))
        return marks + ([] if self.is_goal else [self._arrow()]) + self._label(label)

    @property
    def _spot(self) -> Spot:
        return self.one_of_several[1] if self.one_of_several else self.fitted.spots[self.is_goal]

    @property
    def _door(self) -> Door | None:
        if self.one_of_several:
            return self.one_of_several[0]
        return self.painter.maze.ends.exit if self.is_goal else self.painter.maze.ends.entrance

    @property
    def _is_in_a_cell(self) -> bool:
        return not (self._door or self.painter.clearing(self.is_goal))

    def _arrow(self) -> Mark:
        """Return the arrow on the first step of the way."""
        look, fitted = self.painter.look, self.fitted
        if self.painter.clearing(False):
            at, size = self.painter.mouth(beyond=0.06), min(max(0.2, _LEAST_ARROW / fitted.pitch), 0.3)
        else:
            at, size = look.doors[0].at, min(0.26, 0.55 * self.painter.maze.clearance)
        placing = Placing(size * fitted.pitch, *fitted.pen.placing.of(at))
        return Shape(arrow(self.painter.way_in()), placing, self.brush.accent)

    def _label(self, text: str) -> list[Mark]:
        style, box = self.brush.art.style, self.label_box
        if not (box and text):
            return []
        size = min(0.68 * box.height, (box.width - 0.6 * box.height) / style.bold.width(text, 1))
        if size < style.printer.least_type:
            return []
        box = Box.around(box.centre, style.bold.width(text, size) + 0.7 * box.height, box.height)
        plate = Shape(rectangle(box, box.height / 2), fill=self.brush.accent)
        return [plate, *style.bold.line(text, box.centre[0], box.centre[1] + 0.36 * size, size, WHITE, 0.5)]
