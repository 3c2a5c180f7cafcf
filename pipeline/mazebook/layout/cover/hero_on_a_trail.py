"""A cover's scene in which a trail leads from the feet of a large hero to the goal."""

import math

from mazebook.drawing.geometry import Box, Point, Transform
from mazebook.drawing.marks import Group, Mark
from mazebook.layout.art import faces_right
from mazebook.layout.casting import Cast
from mazebook.layout.manuscript import Manuscript
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.paint.brush import shaded
from mazebook.layout.scene.materials import dressed, surface_of
from mazebook.layout.scene.room import Room
from mazebook.layout.scene.scene import Scene
from mazebook.layout.scene.scenery import PlacedPicture, Scenery, standing
from mazebook.layout.stage import Stage
from mazebook.layout.wording import Wording
from mazebook.puzzles.size import Size

_CORRIDOR = 9.5  # units
_MOST_TRAILS = 32


class HeroOnATrail(Scene):
    """The hero stands in front at the left, and the goal far off at the right."""

    def __init__(self, manuscript: Manuscript, stage: Stage, cast: Cast, seed: str, badges: list[Box]) -> None:
        super().__init__(stage, cast, seed, covered=badges)
        land, unit = stage.land, stage.unit
        self._radius = radius = min(21 * unit, 0.42 * land.height)
        box = Box(land.left + 1.05 * radius, land.top + unit, land.right - 5 * unit, land.bottom - 0.2 * radius)
        size = Size(*(max(6, round(side / unit / _CORRIDOR)) for side in (box.width, box.height)))
        self._mirror = Transform(-1, 0, 0, 1, box.left + box.right, 0)
        for turn in range(_MOST_TRAILS):  # Try until the badge hides no path. Later trails give way more and more.
            maze = manuscript.ornament(seed + "'" * turn, size, grid="trails", ends="corners")
            trail = MazePainter(maze, cast.art, icons=cast.icons)
            room = box._replace(bottom=box.bottom - (turn / _MOST_TRAILS) ** 3 * box.height / 4)
            self._look, self._placed = trail.look, dressed(trail, trail.fit(room), self.setting)
            ((points, self._half_a_path),) = trail.look.footprint(self._placed.pen)
            self._paths = list(map(self._mirror.of, points))
            if all(
                math.dist(point, badges[0].centre) > badges[0].width / 2 + self._half_a_path for point in self._paths
            ):
                break

    def end_boxes(self) -> list[Box]:
        return [Box.around(centre, 2 * radius, 2 * radius) for centre, radius in self._places()]

    def furnish(self, scenery: Scenery, room: Room) -> None:
        room.keep_clear_of(self._paths, self._half_a_path, self.largest_picture)
        for centre, radius in self._places():
            room.put(centre, radius)

    def maze(self, words: Wording) -> list[Mark]:
        marks: list[Mark] = [Group(self._look.marks(self._placed.pen, []), self._mirror)]
        shadow = shaded(surface_of(self.setting, self._look), 0.18)
        for figure, (centre, radius), looks_right in zip(self.cast.icons[::-1], self._places(), (False, True)):
            if figure:
                picture = PlacedPicture(figure, centre, radius, looks_right != faces_right(figure))
                marks += standing(self.brush, picture, shadow, "wave")
        return marks

    def _places(self) -> list[tuple[Point, float]]:
        """Return the centre and radius of the goal and the hero, who outgrow their clearings away from the paths."""
        look, fitted, places = self._look, self._placed, []
        goal, hero = (0.62 * self._radius, 0.3, -0.8), (self._radius, -0.7, -0.35)  # Each is a radius and a direction.
        for (centre, room), (wanted, across, down) in zip(look.clearings.values(), (goal, hero)):
            (x, y), more = self._mirror.of(fitted.pen.placing.of(centre)), max(0, wanted - room * fitted.pitch)
            places.append(((x + across * more, y + down * more), room * fitted.pitch + more))
        return places
