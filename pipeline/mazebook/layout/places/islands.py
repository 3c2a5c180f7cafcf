"""Islands. Each is what lies nearer to its own cell than to any other, shrunk and rounded, so water parts them all."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import shapely

from mazebook.drawing.areas import Area, points_of, polygons
from mazebook.drawing.geometry import Stroke, along, between, end_of, flatten, left_normal
from mazebook.layout.paint.forms import blob
from mazebook.layout.paint.regions import (
    area_of,
    filleted,
    grown,
    round_area,
    rounded,
    scattered,
    shifted,
    solid,
    spaced_along,
    swept,
)
from mazebook.layout.places.place import Place, Surroundings
from mazebook.rng import Rng

_STRAIT = 0.36  # Two islands are at least so far apart, which is plainly too far to jump.
_REACH, _CORE = 0.6, 0.22  # An island's shore lies between these distances from its middle.
_OVER_A_FOLD = 0.2  # Half of such a bridge is so wide, so that it still meets itself if the pages are bound askew.
_PLANK, _LEAST_FOR_PLANKS = 0.085, 28  # A plank is so many cells wide, where a cell has so many points.


class Islands(Place):
    def paint_plainly(self) -> None:
        self._paint_ways()

    def paint(self, around: Surroundings) -> None:
        canvas, sea, outfit = self.canvas, self.land(around), self.outfit
        tops, depth = self._tops, float(outfit.one("depth"))
        sides = swept(tops, depth, 1)
        if outfit.one("sea") != "none":
            canvas.form(sea, "water", edged=False)
            self.mottle(sea, around, "water")
            canvas.tone(grown(sides, 0.09), "foam")
            canvas.tint(sea, 0.9)
        if not outfit.one("sea"):
            self.ripples(sea - (sides | self._bridges).simplify(0.04), around, "foam")
        self.strew(shapely.box(*around.view) - sides - self._bridges, around)
        canvas.tone(shifted(self._bridges, 0.02, depth + 0.03) if outfit.one("sea") != "none" else [], "water--")
        canvas.form(sides, "side")
        planter = self.planter(around, sides | self._bridges, sea)
        self.herds(
            planter, around._replace(unit=1.15 * around.unit), self.guests(around, "afloat") * 2, self.geometry.plots
        )
        # Anything between two islands would pass for a stepping stone.
        planter.keep_clear(filleted(sides.simplify(0.05), 0.55))
        planter.groves(outfit.all("reefs"), around.view, 10 * around.unit, 0.7, 0.9)
        planter.paint()
        self._paint_ways()
        self._furnish()

    @cached_property
    def _islands(self) -> list[Area]:
        """Return the island of each cell, and then those of the hero and the goal."""
        rng, centres = Rng(repr(self.maze.centres[0]), "islands"), list(self.maze.centres)
        regions = shapely.voronoi_polygons(
            shapely.MultiPoint(centres), extend_to=shapely.box(*self.box.inset(-2)), ordered=True
        )
        ends = [
            area_of(blob(at, 1.12 * r, 1.12 * r, rng)) & round_area(at, 1.05 * r) | round_area(at, 0.9 * r)
            for at, r in self.stands.values()
        ]
        ends = [rounded(end.convex_hull, 0.3) for end in ends]
        rooms = shapely.difference(
            grown(shapely.get_parts(regions), -_STRAIT / 2), grown(shapely.union_all(ends), _STRAIT)
        )
        if self.outfit.one("shore") == "round":
            shores = [round_area(centre, _REACH - 0.1) for centre in centres]
        else:
            shores = [shapely.Polygon(flatten(blob(centre, _REACH, _REACH, rng), 4)) for centre in centres]
        cores = [round_area(centre, _CORE) for centre in centres]
        islands = list(
            shapely.convex_hull(
                shapely.union(rounded(shapely.intersection(rooms, shores), float(self.outfit.one("corners"))), cores)
            )
        )
        if self.outfit.one("shore") == "puffy":
            return [_puffy(island, rng) for island in (*islands, *ends)]
        return [*islands, *ends]

    @cached_property
    def _bridges(self) -> Area:
        """Return the bridges, each from the middle of one island to that of the other."""
        lines = [shapely.LineString(line) for line in (*self.runs, *self.stubs)]
        middle = self.box.centre[0] if self.maze.seam else math.inf
        widths = [_OVER_A_FOLD if line.bounds[0] < middle < line.bounds[2] else self.maze.clearance for line in lines]
        return shapely.union_all(shapely.buffer(lines, widths, cap_style="flat"))

    @cached_property
    def _tops(self) -> Area:
        return shapely.MultiPolygon(list(shapely.simplify(self._islands, 0.003)))

    def _paint_ways(self) -> None:
        canvas, tops = self.canvas, self._tops
        inland = grown(tops, -0.07)
        canvas.way(tops | self._bridges, "way", "side")
        for variant in range(0 if canvas.in_lines else 3):
            canvas.tone(grown(shapely.MultiPolygon(polygons(tops)[variant::3]), -0.09), "inland", variant)
        decks = grown(self._bridges, -canvas.bold / 2 / canvas.placing.scale) - inland
        canvas.form(decks, "deck", faint=True)
        with canvas.inside(decks):
            canvas.lines(
                list(self._planks()) if canvas.placing.scale > _LEAST_FOR_PLANKS else [], "deck---", faint=True
            )
        canvas.edge([list(points_of(rail)) for rail in shapely.get_parts(self._bridges.boundary - tops)], "deck")

    def _planks(self) -> Iterator[Stroke]:
        for first, last in (step for line in (*self.runs, *self.stubs) for step in pairwise(map(end_of, line))):
            count, aside = round(math.dist(first, last) / _PLANK), left_normal(first, last)
            for step in range(count):
                yield [along(between(first, last, step / count), aside, by) for by in (-_OVER_A_FOLD, _OVER_A_FOLD)]

    def _furnish(self) -> None:
        """Put something small on some islands, beside their bridges. Dead ends get no more than the rest."""
        if not (names := self.outfit.all("growth")) or self.maze.placed_rule:
            return
        shapely.prepare(lanes := self._bridges)
        for island in self._islands[: len(self.maze.centres)]:
            spots = scattered(grown(island, -0.2), 0.1, self.rng) if self.rng.random() < 0.55 else []
            if spot := next((at for at in spots if not lanes.dwithin(shapely.Point(at), 0.1)), None):
                self.canvas.piece(self.rng.choice(names), (spot[0], spot[1] + 0.09), 0.6, self.rng.below(5), faint=True)


def _puffy(island: Area, rng: Rng) -> Area:
    core = grown(island, -0.1)
    puffs = [round_area(point, 0.11 + 0.04 * rng.random()) for point in spaced_along(core.boundary, 0.21)]
    return solid(shapely.union_all([core, *puffs]))
