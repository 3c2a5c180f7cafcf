"""A scene in which trails, or a maze with walls, lie in one of the theme's views of the country."""

from collections.abc import Sequence
from functools import cached_property

import shapely

from mazebook.config.model.theme import Task
from mazebook.drawing.areas import Area
from mazebook.drawing.geometry import Box, moved
from mazebook.drawing.marks import Mark
from mazebook.layout.paint.planting import allowed
from mazebook.layout.paint.regions import area_of, grown, points_within, round_area, widened
from mazebook.layout.places.dead_ends import Obstacle, obstacles_of
from mazebook.layout.places.views import VIEWS, View
from mazebook.layout.scene.painted_scene import PaintedScene
from mazebook.layout.scene.room import Room
from mazebook.layout.scene.scenery import PlacedPicture, Scenery
from mazebook.layout.wording import Wording
from mazebook.rng import Rng


class ViewScene(PaintedScene):
    def furnish(self, scenery: Scenery, room: Room) -> None:
        pitch, placing = self.fitted.pitch, self.fitted.pen.placing
        wet = points_within(grown(self._water, 0.01), 1.5 * self.stage.unit / pitch)
        room.keep_clear_of(wet * placing.scale + placing[1:], 1.5 * self.stage.unit, self.largest_picture)
        room.keep_clear_of([placing.of(at) for _, at, *_ in self._obstacles], 0.5 * pitch, self.largest_picture)

    def populate(self, scenery: Scenery, task: Task | None) -> list[PlacedPicture]:
        is_in_the_open = self.outfit.one("view") != "burrow"
        scenery.landmarks((2 if self.painter and self.painter.maze.clearings else 1) * is_in_the_open, None)
        found = scenery.hide(task, self.fitted.box) if task else []
        if is_in_the_open:
            scenery.families()
        return found

    def maze(self, words: Wording) -> list[Mark]:
        canvas = self._canvas()
        for name, at, size, degrees in self._obstacles:
            canvas.piece(name, at, size, degrees=degrees, weight=0.6)
        return [*super().maze(words), *canvas.marks]

    def _landscape(self, words: Sequence[Box]) -> list[Mark]:
        scenery, view, pitch = self._furnished[0], self._view(), self.fitted.pitch
        marks, landscape = self._sky_if_any(self.stage, words, scenery.may_show)
        if landscape and not self.outfit.one("view"):
            marks += landscape.land
        pictures = [
            round_area(self._to_cells(placed.centre), 0.9 * placed.radius / pitch) for placed in scenery.pictures
        ]
        pictures += [round_area(at, 0.45) for _, at, *_ in self._obstacles]
        taken = shapely.union_all([grown(self._ways, 0.4 * view.unit), *pictures])
        view.paint(self._surroundings(words, landscape)._replace(may_show=scenery.may_show), taken)
        return [*marks, *view.canvas.marks, *scenery.marks()]

    def _view(self) -> View:
        assert self.painter
        (page,), unit = self._in_cells(self.stage.backdrop), self.stage.unit / self.fitted.pitch
        view_type = VIEWS[self.outfit.one("view")]
        return view_type(
            self.painter.maze, self._canvas(), self.outfit, Rng(self._seed, "view"), self._ways, page, unit
        )

    @cached_property
    def _water(self) -> Area:
        return self._view().water

    @cached_property
    def _obstacles(self) -> list[Obstacle]:
        assert self.painter
        if not self.painter.maze.clearings:
            return []
        barriers, sleepers = (allowed(self.outfit.all(part), self._may_show) for part in ("barriers", "sleepers"))
        rng = Rng(self._seed, "obstacles")
        return list(obstacles_of(self.painter.maze, self._ways, self._water, barriers, sleepers, rng))

    @cached_property
    def _ways(self) -> Area:
        """Return all that the maze covers, with its hero and its goal."""
        assert self.painter
        maze, look, pitch = self.painter.maze, self.painter.look, self.fitted.pitch
        if maze.clearings:
            paths = widened([*maze.paths.runs.unpack(), *maze.paths.fillets.unpack()], look.corridor)
            parts = [paths, *(round_area(*clearing) for clearing in look.clearings.values())]
        else:
            parts = [grown(area_of(ring), 0.2) for ring in (*maze.floor.unpack(), *look.beside) if len(ring) > 2]
        for end in self._ends:
            parts.append(round_area(self._to_cells(end.centre), end.radius / pitch))
            parts += [widened([moved(end.lane, self._to_cells)], end.lane_width / pitch)] if len(end.lane) > 1 else []
        return shapely.union_all(parts).simplify(0.01, preserve_topology=False)
