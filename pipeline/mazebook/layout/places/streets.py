"""A town. Houses stand in rows on the street below them, and trees fill what is left. Nothing overlaps a road."""

import math
from functools import cached_property
from itertools import cycle

import numpy as np
import shapely

from mazebook.drawing.areas import Area, contours_of
from mazebook.drawing.geometry import Box, Point, Stroke, end_of, flatten, left_normal, part_way
from mazebook.layout.paint.forms import oval
from mazebook.layout.paint.pieces import HEIGHT, piece
from mazebook.layout.paint.planting import Planter
from mazebook.layout.paint.regions import filleted, grown, round_area, rounded, shifted, widened
from mazebook.layout.places.place import Place, Surroundings

_KERB, _FILLET = 0.035, 0.09
_HOUSES = (0.76, 0.64, 0.52)  # A house takes the first of these heights that fits.
_GUESTS = 0.045  # For a picture, a unit counts as at most so many cells, which keeps a goat smaller than a house.
_RIVER = 0.66
_ROUNDABOUT = 0.29


class Streets(Place):
    def paint_plainly(self) -> None:
        self._paint_roads()
        self._barriers()

    def paint(self, around: Surroundings) -> None:
        canvas, land = self.canvas, self.land(around)
        land |= grown(self._roads, 0.15)
        canvas.form(land, "land", edged=False)
        self.mottle(land, around, "land")
        water = self._river(around) & land
        paved = grown(self._roads, _KERB + 0.02)
        dry = land - grown(water, 0.08)
        self.strew(dry - paved, around)
        canvas.tone(paved, "kerb")
        self._bridges(water)
        self._paint_roads()
        self._markings()
        planter = self.planter(around, grown(self._roads, _KERB), dry)
        self._parks(planter, around)
        planter.keep_clear(shapely.union_all([round_area(*plot) for plot in self.geometry.plots]))
        self._houses(planter, around)
        planter.groves(self.outfit.all("trees"), around.view, max(0.75, 10 * around.unit), 0.7)
        planter.groves(self.outfit.all("trees"), self.box, 0.62, 0.6, 1)
        planter.paint()
        afloat = self.planter(around, paved, water)
        self.herds(afloat, around._replace(unit=min(around.unit, _GUESTS)), self.guests(around, "afloat"))
        afloat.paint()
        self._barriers()

    @cached_property
    def _barred(self) -> list[Stroke]:
        return list(self.geometry.barriers.values())

    @cached_property
    def _roads(self) -> Area:
        squares = [round_area(centre, 0.92 * radius) for centre, radius in self.stands.values()]
        circles = [round_area(centre, _ROUNDABOUT) for centre in self._roundabouts]
        streets, stubs = (
            widened(lines, 2 * self.maze.clearance) for lines in ([*self.runs, *self._barred], self.stubs)
        )
        # A square keeps so far from the streets that rounding the corners cannot join it to one.
        squares = [rounded(square - grown(streets, 2.4 * _FILLET), 0.2) for square in squares]
        return filleted(shapely.union_all([streets, stubs, *squares, *circles]), _FILLET).simplify(0.002)

    @cached_property
    def _roundabouts(self) -> list[Point]:
        """Return up to two forks that have no barrier beside them."""
        if self.maze.placed_rule or not self.outfit.one("roundabout"):
            return []
        beside = {*self.maze.clearings, *(cell for way in self.geometry.barriers for cell in way)}
        cells = [cell for passage in self.maze.passages() for cell in passage]
        forks = [cell for cell in sorted({*cells} - beside) if cells.count(cell) > 2]
        return [self.maze.centres[cell] for cell in forks[1 :: max(1, len(forks) // 2 + 1)]]

    def _paint_roads(self) -> None:
        self.canvas.way(self._roads, "way", "kerb")
        self.canvas.tint(grown(self._roads, -self.canvas.bold / 2 / self.canvas.placing.scale), 0.88)

    def _markings(self) -> None:
        canvas, markings = self.canvas, self.outfit.one("markings")
        lines = [*self.runs, *self._barred]
        if markings == "dashes":
            dashes: list[Stroke] = [
                [part_way(flatten(line), at + half) for half in (-0.07, 0.07)] for line in lines for at in (0.33, 0.67)
            ]
            canvas.lines(dashes, "marking", faint=True, width=0.028)
        elif markings == "ruts":
            canvas.lines(contours_of(grown(self._roads, -0.11)), "marking", faint=True, width=0.025, dash=(0.22, 0.16))
        elif markings and not canvas.in_lines:
            for line in self.runs:
                canvas.piece(markings, part_way(flatten(line), 0.3 + 0.4 * self.rng.random()), 0.5, faint=True)
        for centre in self._roundabouts:
            canvas.form([oval(centre, 0.12, 0.12)], "land+", faint=True)

    def _barriers(self) -> None:
        """Lay a barrier with a sign across the middle of each blocked street, from kerb to kerb."""
        for line in self._barred:
            points, name = flatten(line), self.rng.choice(self.outfit.all("barriers"))
            across, down = left_normal(points[1], points[-2])
            degrees = (math.degrees(math.atan2(down, across)) + 90) % 180 - 90
            self.canvas.piece(
                name, middle := part_way(points, 0.5), 2 * self.maze.clearance + 0.18, degrees=degrees, weight=0.8
            )
            self.canvas.piece("no-entry", middle, 0.6, weight=0.5)

    def _river(self, around: Surroundings) -> Area:
        if not (middle := self.geometry.river) or self.outfit.one("river") == "none":
            return shapely.Polygon()
        view, (first, last) = around.view, (end_of(middle[0]), end_of(middle[-1]))
        water = widened([[(min(view.left, first[0]), first[1]), *middle, (max(view.right, last[0]), last[1])]], _RIVER)
        self.canvas.tone(grown(water, 0.06), "sand")
        self.canvas.form(water, "water")
        self.ripples(water - self._roads, around._replace(unit=0.07))
        return water

    def _bridges(self, water: Area) -> None:
        deep = grown(water, -0.25)
        crossing = [run for run in self.runs if deep.intersects(shapely.LineString(run))]
        decks = widened(crossing, 2 * self.maze.clearance + 0.24, "flat") & grown(water, 0.08)
        self.canvas.tone(shifted(decks, 0.07, 0.03) & water, "water-")
        self.canvas.form(decks, "brick")

    def _parks(self, planter: Planter, around: Surroundings) -> None:
        plots, guests = self.geometry.plots, self.guests(around)
        landmarks = self.rng.shuffled(around.allowed(self.outfit.all("landmarks")))
        for name, ((x, y), radius) in zip(cycle(landmarks), plots[:: 2 if guests else 1]):
            _ = any(planter.put(name, (x, y + 0.6 * radius), share * radius, 0.8) for share in (1.5, 1.3, 1.1, 0.9))
        self.herds(planter, around._replace(unit=min(around.unit, _GUESTS)), guests, plots[1::2], "land--")
        for centre, radius in plots:
            planter.singles(self.outfit.all("trees"), Box.around(centre, 2 * radius, radius), 0.7, 3)

    def _houses(self, planter: Planter, around: Surroundings) -> None:
        """Build along each street, a few houses of one sort together, with a gap for trees now and then."""
        if not (names := around.allowed(self.outfit.all("houses"))):
            return
        gaps, setback = (
            float(self.outfit.one("gaps")) + 0.25 * self.canvas.in_lines,
            self.maze.clearance + _KERB + 0.012,
        )
        for row in self.geometry.rows:
            xs, ys = np.transpose(row)
            x, name = max(around.view.left - 0.2, xs[0]), self.rng.choice(names)
            while (x := x + 0.06) < min(around.view.right, xs[-1]):
                for height in _HOUSES if planter.is_bare((x + 0.1, np.interp(x, xs, ys) - setback - 0.3)) else ():
                    width = piece(name).box.width * height / HEIGHT
                    foot = x + width / 2, float(np.interp((x, x + width), xs, ys).min()) - setback
                    if planter.put(name, foot, height, 0.85):
                        x += width - 0.1 + (0.6 if self.rng.random() < gaps else 0)
                        name = self.rng.choice(names) if self.rng.random() < 0.65 else name
                        break
