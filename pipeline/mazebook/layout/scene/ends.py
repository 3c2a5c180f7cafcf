"""The hero and the goal of a scene each stand on a round patch, with a label."""

import math
from dataclasses import dataclass

from mazebook.drawing.geometry import Box, Placing, Point, Stroke, along, between
from mazebook.drawing.marks import BLACK, WHITE, Colour, Group, Mark, Shape
from mazebook.drawing.symbols import DISC, STAR, arrow, rectangle
from mazebook.figures.figure import Figure
from mazebook.layout.maze.fitting import Spot
from mazebook.layout.maze.painter import Fitted, MazePainter
from mazebook.layout.paint.brush import Brush, shaded
from mazebook.layout.paint.people import feet_of, has_a_body
from mazebook.layout.scene.scenery import HERO, PlacedPicture, standing
from mazebook.layout.stage import Stage
from mazebook.puzzles.geometry import Door

LANE = 0.8  # The middle of a lane is so many cells from the wall that it follows.
LANE_UNITS = 5  # For a lane, a cell counts as at most so many units.
_LEAST_ARROW = 6.5  # points of radius
_FEET = 0.7  # Whoever stands in a place has their feet so many radii below the middle of their circle.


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
        (x, y), height = self.centre, self._label_height
        if self._is_in_a_cell or self.one_of_several or height > 0.47 * self.radius:
            return None
        on_top = Box.around((x, y - self.radius + 0.35 * height), 1.2 * self.radius, height)
        across, down = self._door.out if self._door else (0, 0)
        if (self.aside and down > 0) or self._is_above_its_path:  # The label keeps clear of the way.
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
        (x, y), out, bend = self.centre, math.copysign(1, self._door.out[1]), 0.45 * self._cell
        level = at[1] + out * (
            (self._door.setback + 0.1) * self.fitted.pitch + self.fitted.pen.outline / 2 + LANE * self._cell
        )
        corner, side = (at[0], level), math.copysign(bend, x - at[0])
        from_the_door: Stroke = [at, (at[0], level - out * bend), (*corner, *corner, at[0] + side, level)]
        return [*from_the_door, (x - side, level), (x, level, x, level, x, y)]

    @property
    def lane_width(self) -> float:
        widest = 0.9 * self._cell if self.aside else self.radius
        return min(1.7 * self.painter.maze.clearance * self.fitted.pitch, widest)

    @property
    def _cell(self) -> float:
        return min(self.fitted.pitch, LANE_UNITS * self.stage.unit)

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
        if not figure:
            symbol = STAR if self.is_goal else arrow(painter.way_in())
            return [Shape(symbol, Placing(0.54 * self.radius, *self.centre), self.brush.accent), *self._label(label)]
        marks = standing(
            self.brush, self._placed(figure), shaded(self.surface, 0.18), "wave" if self.is_goal else "walk"
        )
        return marks + ([] if self.is_goal else [self._arrow()]) + self._label(label)

    def _placed(self, figure: Figure) -> PlacedPicture:
        (x, y), size = self.centre, self.radius * (0.86 if self.brush.art.in_lines else 0.91)
        lift, size = (0.14, 0.9 * size) if has_a_body(figure) else (0.03, size)  # The label must not hide its feet.
        return PlacedPicture(
            figure, (x, y - lift * self.radius), size, self.painter.is_mirrored(self.fitted, self.is_goal)
        )

    @property
    def _spot(self) -> Spot:
        return self.one_of_several[1] if self.one_of_several else self.fitted.spots[self.is_goal]

    @property
    def _door(self) -> Door | None:
        if self.one_of_several:
            return self.one_of_several[0]
        return self.painter.maze.ends.exit if self.is_goal else self.painter.maze.ends.entrance

    @property
    def _label_height(self) -> float:
        return max(3.3 * self.stage.unit, 1.45 * self.brush.art.style.least_type)

    @property
    def _nearest_cell(self) -> Point:
        """Return the middle of the maze's cell at this end, in cells."""
        maze = self.painter.maze
        return maze.centres[maze.ends.goal if self.is_goal else maze.ends.start]

    @property
    def _is_above_its_path(self) -> bool:
        (x, y), clearing = self._nearest_cell, self.painter.clearing(self.is_goal)
        return bool(clearing and y - clearing.centre[1] > 1.5 * abs(x - clearing.centre[0]))

    @property
    def _is_in_a_cell(self) -> bool:
        return not (self._door or self.painter.clearing(self.is_goal))

    def _arrow(self) -> Mark:
        """Return the arrow on the first step of the way."""
        look, fitted = self.painter.look, self.fitted
        if self.painter.clearing(False):
            at, size = self.painter.mouth(beyond=0.06), min(max(0.2, _LEAST_ARROW / fitted.pitch), 0.3)
        else:
            at, size = look.doors[0].at, min(0.26, 0.32 * self.lane_width / fitted.pitch)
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


class StandingEnd(End):
    """In a place the hero and the goal need no patch. Each stands on its ground, with its label under its feet."""

    @property
    def label_box(self) -> Box | None:
        (x, y), height = self.centre, self._label_height
        bottom = min(y + _FEET * self.radius + 0.9 * height, self.stage.land.bottom + self.stage.unit)
        width = max(1.2 * self.radius, 3.2 * height)
        path, _ = self.fitted.pen.placing.of(self._nearest_cell)
        x -= math.copysign(max(0, width / 2 - 0.5 * self.radius), path - x)  # A wide label keeps clear of the way in.
        left = min(max(x - width / 2, self.stage.area.left), self.stage.area.right - width)
        box = Box(left, bottom - height, left + width, bottom)
        return box if height < 0.62 * self.radius else None

    def _placed(self, figure: Figure) -> PlacedPicture:
        (x, y), radius = self.centre, min(0.84 * self.radius, HERO * self.stage.unit)
        level = y + _FEET * self.radius - radius * max(feet_of(figure), 0.6)
        return PlacedPicture(figure, (x, level), radius, self.painter.is_mirrored(self.fitted, self.is_goal))

    def _arrow(self) -> Mark:
        size = min(max(0.15 * self.fitted.pitch, _LEAST_ARROW), 0.8 * self.painter.maze.clearance * self.fitted.pitch)
        at = self.fitted.pen.placing.of(between(self.painter.mouth(), self._nearest_cell, 0.25))
        plain = Shape(arrow(self.painter.way_in()), Placing(size, *at), self.brush.accent)
        return Group([plain._replace(stroke=WHITE, width=self.brush.art.style.line(0.25 * size)), plain])


class TiedEnd(End):
    """The goal of a tangle is one of several things on strings, and wears a star or the book's own picture."""

    @property
    def label_box(self) -> None:
        return None

    def marks(self, label: str) -> list[Mark]:
        art, (x, y), figure = self.brush.art, self.centre, self.painter.icons[1]
        at, line = (x, y - 0.17 * self.radius), art.style.line(0.22 * self.stage.unit)
        if figure:
            return [
                Shape(DISC, Placing(0.7 * self.radius, *at), WHITE, BLACK, line),
                *art.picture(figure, at, 0.64 * self.radius),
            ]
        star = Shape(STAR, Placing(0.38 * self.radius, *at), self.brush.stars[0], BLACK, line)
        return [star._replace(stroke=WHITE, width=3.5 * line), star]
