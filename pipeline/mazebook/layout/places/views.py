"""The country that trails run through, or that a maze with walls stands in. The outfit's `view` chooses it.

The maze is drawn over it afterwards. A view first says where its water is; the theme's pictures are then placed clear
of that, and last the view is painted round them.
"""

from itertools import pairwise, product

import shapely

from mazebook.config.model.outfits import Outfit
from mazebook.drawing.areas import Area, points_of, polygons
from mazebook.drawing.geometry import Box, Point, Stroke, between, flatten
from mazebook.layout.paint.canvas import Canvas
from mazebook.layout.paint.forms import blob, ridge, smooth
from mazebook.layout.paint.planting import Planter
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
from mazebook.puzzles.geometry import MazeGeometry
from mazebook.rng import Rng

# A river passes these shares of the way across the page, from the top down.
_COURSES = ((0.2, 0.45, 0.25, 0.7, 0.6), (0.8, 0.55, 0.75, 0.3, 0.4), (0.5, 0.25, 0.6, 0.75, 0.45))
_RIVERS_TRIED, _SLOPES = 5, 5


class View(Painter):
    """This view has no ground of its own, and stands on the landscape of the page's palette."""

    def __init__(
        self, maze: MazeGeometry, canvas: Canvas, outfit: Outfit, rng: Rng, ways: Area, page: Box, unit: float
    ) -> None:
        """`ways` is all that the maze covers, and `page` what the view must."""
        super().__init__(maze, canvas, outfit, rng)
        self.ways, self.page, self.unit = ways, page, unit
        self.water = self._water()

    def paint(self, around: Surroundings, taken: Area) -> None:
        """Paint the ground and what grows on it, clear of what is `taken`."""
        land = self._paint_ground(around, self.land(around), taken)
        water = self.water & land
        if not water.is_empty:
            self._paint_water(around, water, land)
        dry = land - grown(water, around.unit)
        self.strew(dry - taken, around)
        self._plant(planter := self.planter(around, taken, dry), around)
        planter.paint()
        if not water.is_empty:
            self._launch(afloat := self.planter(around, taken, water), around)
            afloat.paint()

    def _water(self) -> Area:
        return shapely.Polygon()

    def _paint_ground(self, around: Surroundings, land: Area, taken: Area) -> Area:
        """Paint the ground, and return the part on which things may stand."""
        return land

    def _paint_water(self, around: Surroundings, water: Area, land: Area) -> None:
        self.canvas.tone(grown(water, 1.3 * self.unit) & land, "sand")
        self.canvas.form(water, "water+", faint=True)
        self.canvas.tone(grown(water, -1.2 * self.unit), "water")
        self.ripples(water - self.ways, around, apart=4.5 if self.canvas.in_lines else 0)

    def _plant(self, planter: Planter, around: Surroundings) -> None:
        planter.groves(self.outfit.all("trees"), around.view, 11 * around.unit, float(self.outfit.one("cover")))

    def _launch(self, planter: Planter, around: Surroundings) -> None:
        self.herds(planter, around, self.guests(around, "afloat"))


class Open(View):
    def _paint_ground(self, around: Surroundings, land: Area, taken: Area) -> Area:
        self.canvas.form(land, "land", edged=False)
        self.mottle(land, around, "land")
        return land


class Valley(Open):
    def _water(self) -> Area:
        """Return, of a few rivers, the one that runs least under the paths."""
        shapely.prepare(self.ways)
        courses = (self._course() for _ in range(_RIVERS_TRIED))
        points = min(courses, key=lambda course: shapely.contains_xy(self.ways, course).sum())
        # It widens as it comes nearer.
        widths = (self.unit * (0.4 + 6.5 * (step / len(points)) ** 0.5) for step in range(len(points)))
        discs = list(map(round_area, points, widths))
        return shapely.union_all(shapely.convex_hull(shapely.geometrycollections(list(pairwise(discs)))))

    def _course(self) -> list[Point]:
        top, bottom, shares = -3 * self.unit, self.page.bottom + 6 * self.unit, self.rng.choice(_COURSES)
        xs = [self.box.width * (share + 0.3 * (self.rng.random() - 0.5)) for share in shares]
        return flatten(smooth([(x, top + (bottom - top) * step / (len(xs) - 1)) for step, x in enumerate(xs)]))

    def _paint_water(self, around: Surroundings, water: Area, land: Area) -> None:
        """Paint the river, and a bridge wherever a path goes out over it."""
        super()._paint_water(around, water, land)
        canvas, unit, deep = self.canvas, self.unit, grown(water, -0.8 * self.unit) & self.ways
        for deck in polygons(grown(self.ways, 0.9 * unit) & grown(water, unit)):
            if deck.intersects(deep):
                canvas.tone(shifted(deck, 0, 0.7 * unit) & water, "water-")
                canvas.form(deck, "wood")
                planks = shapely.shortest_line(shapely.points(spaced_along(deck.boundary, 1.4 * unit)), self.ways)
                canvas.lines([list(points_of(plank)) for plank in planks if plank.length], "wood--")


class Coast(Open):
    def _water(self) -> Area:
        page, unit = self.page, self.unit
        inland = page.left - 20 * unit if self.rng.random() < 0.5 else page.right + 20 * unit
        hinterland = area_of(blob((inland, self.box.height * self.rng.random()), 40 * unit, 50 * unit, self.rng))
        land = filleted(solid(grown(self.ways, 2.6 * unit) | hinterland), 3 * unit)
        return shapely.box(*page.inset(-page.width)) - land

    def _launch(self, planter: Planter, around: Surroundings) -> None:
        corners = around.view.inset(7 * self.unit, 13 * self.unit)
        _ = any(planter.put("compass", at, 11 * self.unit) for at in product(corners[::2], corners[1::2]))
        super()._launch(planter, around)


class Fields(View):
    def _paint_ground(self, around: Surroundings, land: Area, taken: Area) -> Area:
        """Paint a patchwork of crops, each with its furrows."""
        canvas, view, unit = self.canvas, around.view.inset(-16 * around.unit), around.unit
        columns, rows = round(view.width / 29 / unit), round(view.height / 24 / unit)

        def corner(column: int, row: int) -> Point:
            x, y = (step + 0.4 * (self.rng.random() - 0.5) for step in (column, row))
            return view.left + view.width * x / columns, view.top + view.height * y / rows

        corners = [[corner(column, row) for column in range(columns + 1)] for row in range(rows + 1)]
        canvas.form(land, "land--", edged=False)
        with canvas.inside(land):
            for row, (upper, lower) in enumerate(pairwise(corners)):
                for column, ((a, b), (d, c)) in enumerate(zip(pairwise(upper), pairwise(lower))):
                    self._field([a, b, c, d] if self.rng.random() < 0.5 else [b, c, d, a], 2 * row + column)
        return land

    def _field(self, corners: list[Point], crop: int) -> None:
        canvas, (a, b, c, d) = self.canvas, corners
        field = rounded(grown(area_of(corners), -0.5 * self.unit), 2 * self.unit)
        canvas.form(field, "crop", crop, faint=True, edged=False)
        furrows: list[Stroke] = [[between(a, b, step / 9), between(d, c, step / 9)] for step in range(1, 9)]
        with canvas.inside(grown(field, -self.unit)):
            canvas.lines([] if canvas.in_lines and crop % 3 else furrows, "crop-", crop, True, 0.5 * self.unit)


class Hillside(View):
    def _paint_ground(self, around: Surroundings, land: Area, taken: Area) -> Area:
        """Paint slopes that climb to one side, with outcrops of rock between them."""
        canvas, view, unit, rng = self.canvas, around.view, around.unit, self.rng
        tilt, is_faint = rng.choice((-0.3, 0.3)), canvas.in_lines
        canvas.form(land, "slope", edged=False)
        with canvas.inside(land):
            for slope in range(1, _SLOPES + 1):
                level = self.box.height * (slope - 0.35) / _SLOPES
                points = [(x, y + tilt * (x - view.centre[0])) for x, y in ridge(view, level, 2.2 * unit, 7, rng)]
                brow = smooth(points)
                lower = below(smooth([(x, y + unit * rng.choice((-1, 9)) * rng.random()) for x, y in points]), view)
                canvas.form(rock := below(brow, view) - lower, "rock", faint=is_faint)
                with canvas.inside(rock):
                    tops = spaced_along(shapely.LineString(flatten(brow)), 3 * unit)
                    cracks: list[Stroke] = [[(x, y), (x + unit * (rng.random() - 0.5), y + 7 * unit)] for x, y in tops]
                    canvas.lines(cracks, "rock--", faint=is_faint)
                canvas.form(lower, "slope", slope, faint=is_faint)
        return land


class Burrow(View):
    def _paint_ground(self, around: Surroundings, land: Area, taken: Area) -> Area:
        """Paint the earth in section, under a strip of turf with roots."""
        canvas, view, unit = self.canvas, around.view, around.unit
        canvas.form(land, "turf")
        canvas.colours = around.indoors
        canvas.form(earth := shifted(land, 0, 1.8 * unit), "earth")
        for layer in range(1, 4):
            stratum = below(wavy(view, self.box.height * layer / 3.6, 3 * unit, 4, self.rng), view)
            canvas.form(stratum, "earth", layer, faint=canvas.in_lines, edged=False)
        for top in spaced_along(earth.boundary & shapely.box(*view), 13 * unit):
            canvas.piece("roots", top, unit * (7 + 5 * self.rng.random()), mirrored=self.rng.random() < 0.5)
        return earth

    def _plant(self, planter: Planter, around: Surroundings) -> None:
        planter.singles(self.outfit.all("trees"), around.view, 15 * around.unit, 9)


class Isles(View):
    def _paint_ground(self, around: Surroundings, land: Area, taken: Area) -> Area:
        """Paint the sea from above, with an island wherever the ways leave room for one."""
        canvas, unit = self.canvas, around.unit
        canvas.form(land, "water", edged=False)
        self.mottle(land, around, "water")
        isles = rounded(shapely.box(*around.view.inset(-2 * unit)) - grown(taken, 1.6 * unit), 2.8 * unit)
        canvas.tone(grown(isles, unit), "water+")
        canvas.form(isles, "sand")
        canvas.form(rounded(grown(isles, -1.6 * unit), 1.5 * unit), "turf", edged=False)
        self.ripples(land - isles - taken, around)
        return grown(isles, -0.5 * unit)


VIEWS = {"": View} | {view.__name__.lower(): view for view in (Open, Valley, Coast, Fields, Hillside, Burrow, Isles)}
