"""Ramparts are painted from the ground up: terraces, the faces of the walls, what stands about, and last the tops.

The tops come last, so nothing can hide a way. That is also true to life, since the ground never rises towards the
reader.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import cycle, pairwise

import shapely

from mazebook.drawing.areas import Area, contours_of, points_of
from mazebook.drawing.geometry import Box, Point, Stroke, along, between, end_of, moved
from mazebook.layout.paint.planting import Planter
from mazebook.layout.paint.regions import below, filleted, grown, round_area, shifted, solid, spaced_along, swept, wavy
from mazebook.layout.places.place import Place, Surroundings, of_the_maze
from mazebook.puzzles.geometry import RAMPART_STEP, TERRACE

_ACROSS, _DOWN = RAMPART_STEP
_HALF = 0.29  # A wall reaches this share of the way to the next cell.
_HEIGHT = 0.33
_STEPS = 4
_MERLON, _MERLONS = 0.66, 0.3  # This is the scale of a merlon's piece, and how many cells apart they stand.
_LEAST_FOR_MERLONS = 0.3
_LEAST_DETAILED, _LEAST_IN_LINES = 48, 62  # With fewer points to a cell, merlons and windows would hide the gaps.
_WINDOW: Stroke = [(-1, 0.72), (-1, 0.45), (-1, 0.2, 1, 0.2, 1, 0.45), (1, 0.72), (-1, 0.72)]
# Each pattern has the levels of its courses, as shares of a wall's height, and the distance between its joints.
_MASONRY = {
    "courses": ((0, 1 / 3, 2 / 3, 1), 0.236),
    "blocks": ((0, 0.5, 1), 0.47),
    "planks": ((0, 1), 0.118),
    "bales": ((0, 1), 0.47),
    "strata": ((0, 0.3, 0.55, 1), 9),
}

Face = tuple[Point, Point]  # This is the top edge of a wall's face, from left to right.


class Ramparts(Place):
    @property
    def horizon(self) -> float:
        return 0.1

    def paint_plainly(self) -> None:
        self.canvas.form(walls := swept(self._tops, 0.5 * _HEIGHT, 1), "stone", faint=True)
        self.canvas.tint(walls, 0.86)
        self._paint_tops()

    def paint(self, around: Surroundings) -> None:
        walls = swept(self._tops, _HEIGHT, 2) | shapely.union_all([swept(top, self._drum) for top in self._towers])
        dry, water = self._terraces(around, walls)
        self.canvas.tone(shifted(walls, 0.1, 0.07) & dry, "land--")
        self.canvas.tone(grown(walls, 0.08) & water, "water+")
        self.strew((dry if self.outfit.one("ground") != "void" else shapely.box(*around.view)) - walls, around)
        if courts := self.canvas.tint_of(0.9):
            self.canvas.fill(filleted(walls.simplify(0.03), 0.5), courts)
        self._keep(around)
        for top in self._towers:
            self._tower(top)
        for face in self._faces(self._walks):
            self._face(face, _HEIGHT)
        self._plant(around, walls, dry, water)
        self._paint_tops()
        if (paving := self.outfit.one("paving")) and not self.canvas.in_lines:
            for centre in self.maze.centres:
                self.canvas.piece(paving, centre, 0.6, mirrored=self.rng.random() < 0.5, faint=True)
        if (merlon := self.outfit.one("merlon")) and self._has_room_for_detail:
            for point in sorted(self._merlons(), key=lambda point: point[1]):
                self.canvas.piece(merlon, point, _MERLON, self._terrace_at(point), weight=0.45)

    @of_the_maze
    def _walks(self) -> Area:
        """Return the tops of the walls."""
        slabs = [shapely.Polygon(slab) for line in (*self.runs, *self.stubs) for slab, _ in self._flight(line)]
        return shapely.union_all(shapely.buffer(slabs, 0.004, join_style="mitre")).simplify(0.012)

    @cached_property
    def _towers(self) -> list[Area]:
        return [round_area(self.maze.clearings[cell].centre, r, 0.58 * r) for cell, (_, r) in self.stands.items()]

    @of_the_maze
    def _tops(self) -> Area:
        return shapely.union_all([self._walks, *self._towers])

    @property
    def _has_room_for_detail(self) -> bool:
        return self.canvas.placing.scale > (_LEAST_IN_LINES if self.canvas.in_lines else _LEAST_DETAILED)

    @property
    def _drum(self) -> float:
        """Return the height of the two towers."""
        return 0.55 * next(iter(self.stands.values())).radius

    def _flight(self, line: Stroke) -> Iterator[tuple[Stroke, bool]]:
        """Yield the slabs that two cells and the way between them make, each with whether it is the front of a step."""
        if len(line) > 2:  # It crosses the fold of a spread, on a level stretch between two halves of a way.
            corners = [
                along(end_of(at), (across, _DOWN), by)
                for at in line[1:3]
                for across in (-_ACROSS, _ACROSS)
                for by in (-_HALF, _HALF)
            ]
            yield list(points_of(shapely.MultiPoint(corners).convex_hull)), False
            yield from (slab for half in (line[:2], line[2:]) for slab in self._flight(half))
            return
        upper, lower = sorted(map(end_of, line), key=lambda point: point[1])
        side = math.copysign(1, lower[0] - upper[0])
        ahead, aside = (side * _ACROSS, _DOWN), (-side * _ACROSS, _DOWN)
        length = abs(lower[0] - upper[0]) / _ACROSS
        drop = lower[1] - upper[1] - length * _DOWN

        def slab(back: Point, front: Point) -> Stroke:
            corners = (back, -_HALF), (back, _HALF), (front, _HALF), (front, -_HALF), (back, -_HALF)
            return [along(end, aside, by) for end, by in corners]

        def on_step(step: int, share: float) -> Point:
            return along((upper[0], upper[1] + drop * step / _STEPS), ahead, share)

        if drop < TERRACE / 2:
            yield slab(along(upper, ahead, -_HALF), along(lower, ahead, _HALF)), False
            return
        edges = [-_HALF, *(0.31 + 0.4 * step / (_STEPS - 1) for step in range(_STEPS)), 1 + _HALF]
        for step, (first, last) in enumerate(pairwise(edges)):
            yield slab(on_step(step, first), on_step(step, last)), False
            if step < _STEPS:
                yield slab(on_step(step, last), on_step(step + 1, last)), True

    def _faces(self, tops: Area) -> list[Face]:
        """Return the edges that face the reader, from the back."""
        edges = ((end_of(b), end_of(a)) for ring in contours_of(tops) for a, b in pairwise(ring))
        return sorted(((a, b) for a, b in edges if b[0] - a[0] > 0.01), key=lambda face: face[0][1] + face[1][1])

    def _face(self, face: Face, height: float) -> None:
        (a, b), canvas, length = face, self.canvas, math.dist(*face)
        variant, colour = self._terrace_at(between(a, b)), "stone" if b[1] > a[1] else "stone--"

        def on_it(point: Sequence[float]) -> Point:
            x, y = between(a, b, point[0] / length)
            return x, y + point[1] * height

        outline: list[Stroke] = [[*map(on_it, ((0, 0), (length, 0), (length, 1), (0, 1), (0, 0)))]]
        canvas.form(outline, colour, variant)
        canvas.tint(outline, 0.8 if colour == "stone" else 0.66)
        levels, apart = _MASONRY[self.outfit.one("masonry")]
        lines: list[Stroke] = [[(0, level), (length, level)] for level in levels[1:-1]]
        for course, (upper, lower) in enumerate(pairwise(levels)):
            joints = ((joint + 1 - course % 2 / 2) * apart for joint in range(int(length / apart) + 1))
            lines += [[(at, upper), (at, lower)] for at in joints if at < length - 0.04]
        if self._has_room_for_detail or not canvas.in_lines:
            canvas.lines([moved(line, on_it) for line in lines], colour + "-", variant)
        if self.outfit.one("opening") and self._has_room_for_detail and length > 0.8 and self.rng.random() < 0.55:
            window = moved(_WINDOW, lambda point: on_it((length / 2 + 0.05 * point[0], point[1])))
            canvas.form([window], self.outfit.one("opening"), variant)

    def _tower(self, top: Area) -> None:
        box, variant, drum = Box(*top.bounds), self._terrace_at(top.centroid.coords[0]), self._drum
        body = shapely.union_all([top, shifted(top, 0, drum)]).convex_hull
        self.canvas.form(body, "stone", variant)
        with self.canvas.inside(body):
            self.canvas.tone(
                shapely.box(box.centre[0] + 0.2 * box.width, box.top, *shifted(top, 0, drum).bounds[2:]),
                "stone--",
                variant,
            )
            rings = [contours_of(shifted(top, 0, drum * course / 3))[0] for course in (1, 2)]
            self.canvas.lines(rings, "stone---", variant)

    def _paint_tops(self) -> None:
        self.canvas.way(self._tops, "way", "stone")
        risers = [part for line in self.runs for part, is_riser in self._flight(line) if is_riser]
        with self.canvas.inside(grown(self._tops, -self.canvas.bold / 2 / self.canvas.placing.scale)):
            self.canvas.form(risers, "way--", faint=True)

    def _merlons(self) -> Iterator[Point]:
        """Yield points along the straight edges, and round the towers. Steps have none."""
        for ring in contours_of(self._tops):
            passed = 0.0
            for a, b in pairwise(map(end_of, ring)):
                if (length := math.dist(a, b)) > _LEAST_FOR_MERLONS:
                    count, passed = round(length / _MERLONS), 0
                    yield from (between(a, b, step / count) for step in range(count + 1))
                elif any(top.dwithin(shapely.Point(b), 0.01) for top in self._towers):
                    passed += length
                    if passed > _MERLONS:
                        passed = 0
                        yield b

    def _terrace_at(self, point: Point) -> int:
        return sum(bool(shapely.contains_xy(lower, *point)) for lower in self._lower_grounds)

    @cached_property
    def _lower_grounds(self) -> list[Area]:
        return [below(lip, self.box.inset(-self.box.width)) for lip in self.geometry.rows]

    def _terraces(self, around: Surroundings, walls: Area) -> tuple[Area, Area]:
        """Paint the ground, and return its dry part and its water."""
        canvas, view = self.canvas, around.view
        if self.outfit.one("ground") == "void":
            return shapely.Polygon(), shapely.Polygon()
        land = filleted(self.land(around) | grown(shifted(solid(self._tops), 0, _HEIGHT + 0.2), 0.4), 1.5)
        canvas.form(land, "land", edged=False)
        cliffs = []
        for lower in self._lower_grounds:
            cliffs.append(shifted(lower, 0, _HEIGHT) - shifted(lower, 0, _HEIGHT + TERRACE))
            canvas.form(bank := cliffs[-1] & land, "land--")
            feet = spaced_along(shifted(lower, 0, _HEIGHT + TERRACE).boundary & shapely.box(*view), 0.16)
            with canvas.inside(bank):
                canvas.lines(
                    [[(x, y), (x, y - TERRACE * (0.3 + 0.5 * self.rng.random()))] for x, y in feet], "land----"
                )
        water = shapely.Polygon()
        if self.outfit.one("ground") == "shore":
            shore = below(wavy(view, 0.86 * self.box.bottom, 0.04 * self.box.bottom, 2, self.rng), view)
            is_island = self.geometry.plan == "island" and self._lower_grounds
            water = shifted(self._lower_grounds[-1], 0, _HEIGHT + TERRACE) if is_island else shore
            canvas.form(water, "water", edged=False)
            self.ripples(water - walls, around)
        return land - water - shapely.union_all(cliffs), water

    def _keep(self, around: Surroundings) -> None:
        """Paint the towers behind the goal, as tall as the words and the page allow."""
        (x, y), radius = self.maze.clearings[self.maze.ends.goal].centre, self.stands[self.maze.ends.goal].radius
        reach = Box(x - 1.3 * radius, around.view.top, x + 1.3 * radius, y)
        top = max([around.view.top + 3 * around.unit, *(box.bottom for box in around.words if box.overlaps(reach))])
        for name, (across, share) in zip(cycle(self.outfit.all("keep")), ((-0.95, 0.85), (0.95, 1))):
            foot = x + across * radius, y - 0.1 * radius
            self.canvas.piece(name, foot, share * min(foot[1] - top, 2.9 * radius), 0, across > 0)

    def _plant(self, around: Surroundings, walls: Area, dry: Area, water: Area) -> None:
        view, unit, plots = around.view, around.unit, self.geometry.plots
        # Whatever stands behind a wall may have its foot hidden, but nothing may reach up to a way from in front.
        taken = grown(self._tops & shifted(self._tops, 0, 0.22) | shifted(self._tops, 0, 0.12), 0.02)
        planter: Planter = self.planter(around, taken, dry - walls)
        for (x, y), _ in plots[1::2]:
            for name in around.allowed(self.outfit.all("towers"))[:1]:
                _ = any(planter.put(name, (x, y + 0.55), height) for height in (1.2, 1, 0.8))
        lowered = [plot._replace(centre=(plot.centre[0], plot.centre[1] + 0.15)) for plot in plots[::2]]
        self.herds(planter, around, self.guests(around), lowered, "land--")
        planter.singles(self.outfit.all("towers"), view._replace(bottom=0.2 * self.box.bottom), 15 * unit, 2)
        planter.groves(self.outfit.all("trees"), view, 11 * unit, 0.75)
        planter.paint()
        afloat = self.planter(around, walls, water if self.outfit.one("ground") != "void" else shapely.box(*view))
        self.herds(afloat, around, self.guests(around, "afloat"))
        afloat.paint()
