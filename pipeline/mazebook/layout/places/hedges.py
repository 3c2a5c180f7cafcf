"""A garden. Whatever its hedges enclose that is no part of the maze is a lawn."""

from functools import cached_property
from itertools import cycle, product

import shapely

from mazebook.drawing.areas import Area, polygons
from mazebook.drawing.geometry import Stroke
from mazebook.layout.paint.regions import filleted, grown, round_area, solid, widened
from mazebook.layout.paint.walls import paint_walls, plan_of
from mazebook.layout.places.place import Place, Surroundings, of_the_maze

_HEDGE = 0.23  # This is its thickness, without its height.


class Hedges(Place):
    @property
    def horizon(self) -> float:
        return 0.03

    def paint_plainly(self) -> None:
        hedges = widened(self._hedges, 0.7 * _HEDGE)
        self.canvas.form(self._lawns | self._floor, "way")
        self.canvas.way(hedges, "face")
        self.canvas.tint(grown(hedges, -self.canvas.bold / 2 / self.canvas.placing.scale), 0.8)

    def paint(self, around: Surroundings) -> None:
        canvas, garden = self.canvas, solid(widened(self._hedges, _HEDGE))
        land = filleted(self.land(around) | grown(garden, 0.25), 1)
        canvas.form(land, "land", edged=False)
        self.mottle(land, around, "land")
        self.strew(land - garden, around)
        outside = self.planter(around, grown(garden, 0.06), land - garden)
        self.herds(outside, around, self.guests(around), shadow="land--")
        outside.groves(self.outfit.all("trees"), around.view, 12 * around.unit, 0.8)
        outside.paint()
        canvas.tone(grown(garden, -0.05), "way")
        canvas.tone(self._lawns, "lawn")
        for stand in self.stands.values():
            canvas.tone(round_area(stand.centre, 0.72 * stand.radius), "way-")
        paint_walls(canvas, self.outfit, plan_of(self._hedges, _HEDGE, self.outfit), _HEDGE, self._floor, self.rng)
        self._courtyards(around)

    @cached_property
    def _hedges(self) -> list[Stroke]:
        return self.maze.walls.unpack()

    @of_the_maze
    def _enclosures(self) -> list[Area]:
        """Return each space that the hedges enclose. One is the maze, and the rest are lawns."""
        plan = widened(self._hedges, _HEDGE / 2)
        return polygons(solid(plan) - plan)

    @cached_property
    def _floor(self) -> Area:
        return max(self._enclosures, key=lambda space: space.area)

    @cached_property
    def _lawns(self) -> Area:
        return shapely.MultiPolygon([space for space in self._enclosures if space is not self._floor])

    def _courtyards(self, around: Surroundings) -> None:
        """Stand a landmark or a family of animals on each lawn, as large as it allows."""
        plots, planter = self.geometry.plots, self.planter(around, self._floor, grown(self._lawns, -0.1))
        guests = self.guests(around)
        landmarks = self.rng.shuffled(around.allowed(self.outfit.all("landmarks")))
        for name, ((x, y), radius) in zip(cycle(landmarks), plots[:: 2 if guests else 1]):
            _ = any(planter.put(name, (x, y + 0.55 * radius), share * radius, 1) for share in (1.7, 1.5, 1.3, 1.1))
        self.herds(planter, around, guests, plots[1::2], "lawn-")
        for name in around.allowed(self.outfit.all("beds"))[:1]:
            for ((x, y), radius), across, down in product(plots, (-0.6, 0.6), (-0.35, 0.66)):
                planter.put(name, (x + across * radius, y + down * radius), 0.55 * radius, 0.9, 0)
        planter.paint()
