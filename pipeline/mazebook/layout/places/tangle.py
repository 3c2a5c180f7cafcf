"""Tangled strings. Where two cross, the lower has a gap. Each is tied to a figure below and to a thing above."""

from functools import cached_property

import shapely

from mazebook.drawing.areas import Area, points_of
from mazebook.drawing.geometry import Stroke, flatten, join
from mazebook.drawing.ink import lightness
from mazebook.drawing.marks import WHITE, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.layout.paint.regions import below, grown, wavy, widened
from mazebook.layout.places.place import Place, Surroundings
from mazebook.puzzles.geometry import Clearing

_DARK = 0.5  # On a ground of less lightness, the strings are white.
_STRING = 0.0058  # A string is this share of the maze's width thick.
_GAP = 0.12  # The lower string stops so many cells short of the upper, or at least _LEAST_GAP points.
_LEAST_GAP = 2.4
# A surface lies so many radii below the middle of what is tied, swells by so many, and has so many humps.
_SURFACES = {"water": (0.45, 0.07, 14), "lawn": (-0.1, 0.1, 3), "soil": (0.75, 0.06, 3)}


class Tangle(Place):
    @property
    def horizon(self) -> float:
        """In line art the hills are left behind the ground, since their lines would mix with the strings."""
        return 1.1 if self.canvas.in_lines else 0.78

    def paint_plainly(self) -> None:
        self.canvas.fill(rectangle(self.box, 0.03 * self.box.width), WHITE)  # It may lie on a colour or an image.
        self._paint_strings()
        for cell, (centre, radius) in self._tops.items():
            if cell != self.maze.ends.goal:
                self.canvas.piece("ring", centre, 1.1 * radius, weight=0.8)

    def paint(self, around: Surroundings) -> None:
        canvas, view, outfit = self.canvas, around.view, self.outfit
        (_, level), radius = next(iter(self._tops.values()))
        setting, strings = outfit.one("setting"), grown(self._strings, 1.2 * around.unit)
        field = shapely.box(*view.inset(-1))
        if setting in _SURFACES:
            depth, swell, humps = _SURFACES[setting]
            field = below(wavy(view, level + depth * radius, swell * radius, humps, self.rng), view)
        if setting == "sky":
            canvas.form(self.land(around), "ground-")
        else:
            canvas.form(field, "field")
        if setting == "room":
            self._paper(around, level + 0.55 * radius)
        elif setting != "sky":
            self.mottle(field, around, "field")
        ground = below(
            wavy(view, self.box.bottom - 1.5 * radius, 0.2 * radius * (setting != "room"), 2, self.rng), view
        )
        canvas.form(ground, "ground")
        self.strew(ground, around)
        aloft = self.planter(
            around, strings | shapely.box(*view._replace(bottom=level + radius)), field - grown(ground, radius)
        )
        self.herds(aloft, around._replace(unit=0.8 * around.unit), self.guests(around, "afloat"))
        aloft.singles(outfit.all("hanging"), view._replace(bottom=0.55 * self.box.bottom), 13 * around.unit, 5)
        aloft.paint()
        self.strew(field - ground - strings, around, "adrift")
        row = shapely.MultiPoint([self.stands[cell].centre for cell in self.maze.starts]).convex_hull
        planter = self.planter(around, strings | grown(row, 1.45 * radius), ground)
        planter.singles(outfit.all("trees"), view._replace(bottom=self.box.bottom - 1.1 * radius), 1.9 * radius, 3)
        planter.groves(outfit.all("beds"), view._replace(top=self.box.bottom + 0.4 * radius), 1.2 * radius, 0.9)
        planter.paint()
        is_dark = lightness(canvas.rgb("sky" if setting == "sky" else "field")) < _DARK
        self._paint_strings("paper" if is_dark else "string")
        for rank, (centre, radius) in enumerate(sorted(self._tops.values())):
            name = outfit.all("tied")[rank % len(outfit.all("tied"))]
            canvas.piece(name, (centre[0], centre[1] + radius), 2.15 * radius, rank, weight=0.8)

    def _paper(self, around: Surroundings, shelf: float) -> None:
        canvas, view, unit = self.canvas, around.view, around.unit
        canvas.colours = around.indoors
        lefts = (view.left + 8 * unit * stripe for stripe in range(int(view.width / unit / 8) + 1))
        canvas.tone(shapely.box(*view), "field")
        canvas.tone(shapely.union_all([shapely.box(x, view.top, x + 4 * unit, view.bottom) for x in lefts]), "field+")
        canvas.form(shapely.box(view.left + 5 * unit, shelf, view.right - 5 * unit, shelf + 1.8 * unit), "wood")

    @cached_property
    def _tops(self) -> dict[int, Clearing]:
        return {cell: stand for cell, stand in self.stands.items() if cell not in self.maze.starts}

    @cached_property
    def _strings(self) -> Area:
        lines = dict(zip(self.maze.passages(), (shapely.LineString(flatten(run)) for run in self.runs)))
        gap, cut = max(_GAP, (_LEAST_GAP + self._width) / self.canvas.placing.scale), dict(lines)
        for over, under in self.geometry.crossings:
            cut[under] = lines[under] - widened([points_of(lines[over])], 2 * gap)
        return shapely.GeometryCollection(list(cut.values()))

    @property
    def _width(self) -> float:
        """Return how many points wide a string should be. That goes by the page, so that it is bold at any size."""
        return min(_STRING * self.box.width * self.canvas.placing.scale, 3.2)

    def _paint_strings(self, colour: str = "string") -> None:
        canvas = self.canvas
        parts: list[Stroke] = [
            list(points_of(part)) for line in self._strings.geoms for part in shapely.get_parts(line)
        ]
        for cell, ((x, y), radius) in self.stands.items():  # Each runs on behind whatever it is tied to.
            parts.append([self.maze.centres[cell], (x, y + (-0.08 if cell in self.maze.starts else 0.4) * radius)])
        ink = canvas.dark(colour) if canvas.in_lines else canvas.art.colour(canvas.rgb(colour))
        canvas.marks.append(Shape(join(parts), canvas.placing, None, ink, max(1.25 * canvas.bold, self._width)))
