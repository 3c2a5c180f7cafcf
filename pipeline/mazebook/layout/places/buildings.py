"""The outside of the rooms. Any outline can be a house, a castle, a ship, a tree house, a burrow or a space station."""

from collections.abc import Sequence

import shapely

from mazebook.drawing.areas import Area
from mazebook.drawing.geometry import Box, Stroke
from mazebook.layout.paint.regions import area_of, below, filleted, grown, round_area, spaced_along, wavy
from mazebook.layout.places.place import Place, Surroundings
from mazebook.layout.places.roofs import Roofs


class Building:
    def __init__(self, place: Place, around: Surroundings, blocks: Sequence[Box]) -> None:
        self._place, self._canvas, self._outfit, self._rng = place, place.canvas, place.outfit, place.rng
        self._around, self._view, self._blocks = around, around.view, blocks
        self._body = shapely.union_all([shapely.box(*box) for box in blocks])
        self._box = Box(*self._body.bounds)

    def paint(self) -> None:
        surroundings = {
            "garden": self._garden,
            "sea": self._sea,
            "tree": self._tree,
            "earth": self._earth,
            "space": self._space,
        }
        surroundings[self._outfit.one("stands")]()
        if style := self._outfit.one("roofs"):
            Roofs(self._place, self._around, style).paint(self._blocks, self._box)
            self._canvas.form(self._body.buffer(0.14, join_style="mitre"), "siding")

    def _garden(self) -> None:
        place, around = self._place, self._around
        land = place.land(around)
        self._canvas.form(land, "land", edged=False)
        self._canvas.form(front := below([(0, self._box.bottom), (1, self._box.bottom)], self._view), "land-")
        place.strew(front, around)
        behind = place.planter(around, shapely.Polygon(), land - front)
        behind.groves(self._outfit.all("trees"), self._view, 20 * around.unit, 0.9)
        behind.paint()
        self._foreground(front)

    def _foreground(self, ground: Area) -> None:
        place, around = self._place, self._around
        planter = place.planter(around, grown(self._body, 0.1), ground)
        yard = around._replace(view=self._view._replace(top=self._box.bottom - 3 * around.unit))
        place.herds(planter, yard, place.guests(around), shadow="land---")
        planter.groves(self._outfit.all("beds"), yard.view, 11 * around.unit, 0.9, 0.9)
        planter.paint()

    def _sea(self) -> None:
        """Paint a hull round the lower decks, and the waves in front of it."""
        canvas, box, unit = self._canvas, self._box, self._around.unit
        canvas.form(sea := self._place.land(self._around), "water", edged=False)
        rail, keel = box.bottom - 0.36 * box.height, box.bottom + 6 * unit
        hull: Stroke = [
            (box.left - 3.5 * unit, rail),
            (box.right + 3.5 * unit, rail),
            (box.right + unit, box.bottom, box.right, keel, box.right - 8 * unit, keel),
        ]
        hull += [(box.left + 8 * unit, keel), (box.left, keel, box.left - unit, box.bottom, *hull[0])]
        canvas.form([hull], "hull")
        levels = (rail + 1.7 * unit * plank for plank in range(40))
        with canvas.inside([hull]):
            canvas.lines([[(box.left - 1, y), (box.right + 1, y)] for y in levels], "hull--")
        near = below(wavy(self._view, box.bottom + 4 * unit, 0.7 * unit, 12, self._rng), self._view)
        canvas.form(near, "water-")
        self._place.ripples(near | sea - area_of(hull), self._around)

    def _tree(self) -> None:
        canvas, box, unit = self._canvas, self._box, self._around.unit
        self._garden()
        trunk = shapely.box(box.centre[0] - 9 * unit, box.bottom, box.centre[0] + 9 * unit, self._view.bottom + 1)
        bough = shapely.box(box.left + 1, box.bottom - 1, box.right - 1, box.bottom + unit)
        canvas.form(filleted(trunk | bough, 4 * unit), "bark")
        words = shapely.union_all([shapely.box(*box) for box in self._around.words])
        for reach, colour in ((3, "leaf-"), (0.5, "leaf")):
            points = spaced_along(grown(self._body, reach * unit).boundary, 6 * unit)
            high = (point for point in points if point[1] < box.bottom - 2.2)
            puffs = [round_area(point, unit * (3.6 + 1.6 * self._rng.random())) for point in high]
            crown = shapely.union_all([self._body, *(puff for puff in puffs if not puff.intersects(words))])
            canvas.form(crown, colour)

    def _earth(self) -> None:
        """Paint a hill in section."""
        canvas, box, unit = self._canvas, self._box, self._around.unit
        flanks = shapely.box(self._view.left - 2, box.top + 2.2, self._view.right + 2, self._view.bottom + 1)
        hill = filleted(grown(self._body, 2.6 * unit) | flanks, 2.5)
        canvas.form(grown(hill, 1.3 * unit), "turf")
        canvas.form(hill, "earth")
        self._place.mottle(hill, self._around, "earth")
        self._place.strew(hill - self._body, self._around, "buried")

    def _space(self) -> None:
        box, unit = self._box, self._around.unit
        self._place.strew(shapely.box(*self._view) - self._body, self._around)
        for share in (0.3, 0.55, 0.8):
            self._canvas.piece("thruster", (box.left + share * box.width, box.bottom + 12 * unit), 12 * unit)
