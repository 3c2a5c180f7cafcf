"""The country that trails run through, or that a maze with walls stands in. The outfit's `view` chooses it.

The maze is drawn over it afterwards. A view first says what ground it needs for itself, such as a river; the theme's
pictures are then placed clear of that, and last the view is painted round them.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import shapely

from mazebook.config.model.outfits import Outfit
from mazebook.drawing.areas import Area, points_of, polygons
from mazebook.drawing.geometry import Box, Point, Stroke, along, between, flatten, left_normal
from mazebook.layout.paint.canvas import Canvas
from mazebook.layout.paint.forms import blob, ridge, smooth
from mazebook.layout.paint.regions import (
    area_of,
    below,
    filleted,
    grown,
    round_area,
    rounded,
    shifted,
    solid,
    spaced_along,
    wavy,
)
from mazebook.layout.places.place import Painter, Surroundings
from mazebook.puzzles.geometry import PATH_WIDTH, MazeGeometry
from mazebook.rng import Rng

_OBSTACLES = (0.8, 0.62)  # What lies across a dead end takes the first of these lengths that has room.
_SLEEPER = 1.05  # A sleeping animal is a piece of so many cells.


class View(Painter):
    def __init__(self, maze: MazeGeometry, canvas: Canvas, outfit: Outfit, rng: Rng, ways: Area, page: Box) -> None:
        """`ways` is all that the maze covers, and `page` what the view must."""
        super().__init__(maze, canvas, outfit, rng)
        self._ways, self._page, self._unit = ways, page, page.width / 100
        self.sort = outfit.one("view")

    @cached_property
    def water(self) -> Area:
        page, unit, box = self._page, self._unit, self.box
        if self.sort == "valley":
            shares = self.rng.choice(
                ((0.2, 0.45, 0.25, 0.7, 0.6), (0.8, 0.55, 0.75, 0.3, 0.4), (0.5, 0.25, 0.6, 0.75, 0.45))
            )
            bends = [
                (box.width * share, -6 * unit + (page.bottom + 12 * unit) * step / 4)
                for step, share in enumerate(shares)
            ]
            points = flatten(smooth(bends))  # It widens as it comes nearer.
            discs = [round_area(point, unit * (2.2 + 4.5 * step / len(points))) for step, point in enumerate(points)]
            return shapely.union_all([(a | b).convex_hull for a, b in pairwise(discs)])
        if self.sort == "coast":
            inland = page.left - 20 * unit if self.rng.random() < 0.5 else page.right + 20 * unit
            hinterland = area_of(blob((inland, box.height * self.rng.random()), 40 * unit, 50 * unit, self.rng))
            return shapely.box(*page.inset(-page.width)) - filleted(
                solid(grown(self._ways, 2.6 * unit) | hinterland), 3 * unit
            )
        return shapely.Polygon()

    @cached_property
    def obstacles(self) -> list[tuple[str, Point, float, float]]:
        """Return why each dead end goes no further: a piece, with its place, its size and its angle."""
        names, sleepers = self.outfit.all("barriers"), list(self.outfit.all("sleepers"))
        found: list[tuple[str, Point, float, float]] = []
        for tip, (x, y) in self._dead_ends() if names else ():
            others = (self._ways & round_area(tip, 1.5)) - round_area(tip, PATH_WIDTH / 2 + 0.15)
            bed, across = along(tip, (x, y), PATH_WIDTH / 2 + 0.4), along(tip, (x, y), PATH_WIDTH / 2 + 0.1)
            if (
                sleepers
                and self._page.inset(0.5).overlaps(Box(*bed, *bed))
                and not others.dwithin(shapely.Point(bed), 0.55)
            ):
                found.append((sleepers.pop(), (bed[0], bed[1] + 0.24), _SLEEPER, 0))
                continue
            for size in _OBSTACLES:
                bar = shapely.LineString([along(across, (y, -x), side * size) for side in (-0.45, 0.45)])
                if not others.dwithin(bar, 0.3 * size):
                    found.append((self.rng.choice(names), across, size, math.degrees(math.atan2(y, x)) % 180 - 90))
                    break
        return found

    def paint(self, around: Surroundings, pictures: Sequence[Area]) -> None:
        """Paint the ground and what grows on it, clear of the theme's `pictures`."""
        canvas, outfit, view, unit = self.canvas, self.outfit, around.view, around.unit
        land = self.land(around)
        grounds = {"fields": self._fields, "hillside": self._hillside, "burrow": self._burrow, "isles": self._isles}
        taken = shapely.union_all(
            [grown(self._ways, 0.4 * unit), *pictures, *(round_area(at, 0.4) for _, at, *_ in self.obstacles)]
        )
        if self.sort in grounds:
            land = grounds[self.sort](around, land, taken)
        elif self.sort:
            canvas.form(land, "land", edged=False)
            self.mottle(land, around, "land")
        self._paint_water(around, water := self.water & land)
        dry = land - grown(water, unit)
        self.strew(dry - taken, around)
        planter = self.planter(around, taken, dry)
        if self.sort != "burrow":
            planter.groves(outfit.all("trees"), view, 11 * unit, float(outfit.one("cover")))
        planter.paint()
        afloat = self.planter(around, taken, water)
        self.herds(afloat, around, self.guests(around, "afloat"))
        for corner in ((view.left + 7 * unit, y) for y in (view.top + 13 * unit, view.bottom - 9 * unit)):
            if self.sort == "coast" and any(
                afloat.put("compass", (x, corner[1]), 11 * unit) for x in (corner[0], view.right - 7 * unit)
            ):
                break
        afloat.paint()

    def paint_obstacles(self, around: Surroundings) -> None:
        for name, at, size, degrees in self.obstacles:
            if around.allowed([name]) or (name := self.outfit.all("barriers")[0]):
                self.canvas.piece(name, at, size, degrees=degrees, weight=0.6)

    def _dead_ends(self) -> list[tuple[Point, Point]]:
        """Return the tip of each path that ends nowhere, and the direction in which it would go on."""
        cells = [cell for passage in self.maze.passages() for cell in passage]
        tips = [self.maze.centres[cell] for cell in sorted({*cells} - {*self.maze.clearings}) if cells.count(cell) == 1]
        ends = [pair for run in map(flatten, self.runs) for pair in (run[1::-1], run[-2:])]
        last_steps = [min(ends, key=lambda step: math.dist(step[1], tip)) for tip in tips] if ends else []
        return [(tip, (-(normal := left_normal(before, tip))[1], normal[0])) for before, tip in last_steps]

    def _paint_water(self, around: Surroundings, water: Area) -> None:
        canvas, unit = self.canvas, around.unit
        if water.is_empty:
            return
        canvas.tone(grown(water, 1.3 * unit) & self.land(around), "sand")
        canvas.form(water, "water+")
        canvas.tone(grown(water, -1.2 * unit), "water")
        self.ripples(water - self._ways, around)
        # A path crosses a river on a bridge.
        decks = [
            part for part in polygons(grown(self._ways, 0.9 * unit) & grown(water, 1.5 * unit)) if self.sort == "valley"
        ]
        for deck in decks:
            canvas.tone(shifted(deck, 0, 0.7 * unit) & water, "water-")
            canvas.form(deck, "wood")
            with canvas.inside(deck):
                posts = spaced_along(deck.boundary, 1.4 * unit)
                inner = [shapely.shortest_line(shapely.Point(post), self._ways) for post in posts]
                canvas.lines([list(points_of(line)) for line in inner if line.length], "wood--")

    def _fields(self, around: Surroundings, land: Area, taken: Area) -> Area:
        """Paint a patchwork of crops, each with its furrows."""
        canvas, view, unit = self.canvas, around.view.inset(-8 * around.unit), around.unit
        across, down = round(view.width / 29 / unit), round(view.height / 24 / unit)
        corners = [
            [
                (
                    view.left
                    + view.width * (column + 0.4 * (self.rng.random() - 0.5) * (0 < column < across)) / across,
                    view.top + view.height * (row + 0.4 * (self.rng.random() - 0.5) * (0 < row < down)) / down,
                )
                for column in range(across + 1)
            ]
            for row in range(down + 1)
        ]
        canvas.form(land, "land--", edged=False)
        with canvas.inside(land):
            for row, (upper, lower) in enumerate(pairwise(corners)):
                for column, ((a, b), (d, c)) in enumerate(zip(pairwise(upper), pairwise(lower))):
                    field, crop = rounded(grown(area_of([a, b, c, d]), -0.5 * unit), 2 * unit), 2 * row + column
                    canvas.form(field, "crop", crop, faint=True, edged=False)
                    sides = ((a, b), (d, c)) if self.rng.random() < 0.5 else ((a, d), (b, c))
                    furrows: list[Stroke] = [[between(*side, step / 9) for side in sides] for step in range(1, 9)]
                    with canvas.inside(grown(field, -unit)):
                        canvas.lines(
                            furrows if not canvas.in_lines or crop % 3 == 0 else [], "crop-", crop, True, 0.5 * unit
                        )
        return land

    def _hillside(self, around: Surroundings, land: Area, taken: Area) -> Area:
        """Paint slopes that climb to one side, each with a face of rock under its brow."""
        canvas, view, unit = self.canvas, around.view, around.unit
        tilt, slopes = self.rng.choice((-0.3, 0.3)), 5
        canvas.form(land, "slope", edged=False)
        with canvas.inside(land):
            for slope in range(1, slopes + 1):
                level = self.box.height * (slope - 0.35) / slopes
                points = [(x, y + tilt * (x - view.centre[0])) for x, y in ridge(view, level, 2.2 * unit, 7, self.rng)]
                brow, foot = (
                    smooth(points),
                    [(x, y + unit * self.rng.choice((-1, 9)) * self.rng.random()) for x, y in points],
                )
                canvas.form(face := below(brow, view) - below(smooth(foot), view), "rock", faint=canvas.in_lines)
                with canvas.inside(face):
                    cracks = spaced_along(shapely.LineString(flatten(brow)), 3 * unit)
                    canvas.lines(
                        [[(x, y), (x + unit * (self.rng.random() - 0.5), y + 7 * unit)] for x, y in cracks],
                        "rock--",
                        faint=canvas.in_lines,
                    )
                canvas.form(below(smooth(foot), view), "slope", slope, faint=canvas.in_lines)
        return land

    def _burrow(self, around: Surroundings, land: Area, taken: Area) -> Area:
        """Paint the earth in section, under a strip of turf, with roots and with what lies buried."""
        canvas, view, unit = self.canvas, around.view, around.unit
        canvas.form(land, "turf")
        canvas.colours = around.indoors
        canvas.form(earth := shifted(land, 0, 1.8 * unit), "earth")
        for layer in range(1, 4):
            canvas.form(
                below(wavy(view, self.box.height * layer / 3.6, 3 * unit, 4, self.rng), view),
                "earth",
                layer,
                faint=canvas.in_lines,
                edged=False,
            )
        for x, y in spaced_along(earth.boundary & shapely.box(*view), 13 * unit):
            canvas.piece("roots", (x, y), unit * (7 + 5 * self.rng.random()), mirrored=self.rng.random() < 0.5)
        buried = self.planter(around, taken, earth)
        buried.singles(self.outfit.all("trees"), view, 13 * unit, 9)
        buried.paint()
        return earth

    def _isles(self, around: Surroundings, land: Area, taken: Area) -> Area:
        """Paint the sea from above, with an island wherever the ways leave room for one."""
        canvas, unit = self.canvas, around.unit
        canvas.form(land, "water", edged=False)
        self.mottle(land, around, "water")
        isles = rounded(shapely.box(*around.view.inset(-2 * unit)) - grown(taken, 1.6 * unit), 2.8 * unit)
        canvas.tone(grown(isles, unit), "water+")
        canvas.form(isles, "sand")
        canvas.form(green := rounded(grown(isles, -1.6 * unit), 1.5 * unit), "turf", edged=False)
        self.ripples(land - isles - taken, around)
        return isles if green.is_empty else grown(isles, -0.5 * unit)
