"""The outside of the rooms. Any outline can be a house, a castle, a ship, a tree house, a burrow or a space station."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import shapely

from mazebook.drawing.areas import Area, points_of
from mazebook.drawing.geometry import Box, Stroke, between
from mazebook.layout.paint.regions import area_of, below, filleted, grown, round_area, spaced_along, wavy, widened
from mazebook.layout.places.place import Place, Surroundings

_EAVES = 0.2
# A roof bends at these shares of the way in from its eaves and up to its ridge.
_SHOULDERS = {"gables": (0.5, 0.5), "barn": (0.3, 0.68), "thatch": (0.3, 0.9)}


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
            spans = sorted(self._roof_spans(), key=lambda span: span.top, reverse=True)
            if self._place.geometry.plan == "peak" and style in _SHOULDERS:
                self._one_roof(spans, style)
            else:
                for span in spans:
                    self._roof(span, style)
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
        with canvas.inside([hull]):
            canvas.lines(
                [
                    [(box.left - 1, rail + 1.7 * unit * plank), (box.right + 1, rail + 1.7 * unit * plank)]
                    for plank in range(40)
                ],
                "hull--",
            )
        canvas.form(
            near := below(wavy(self._view, box.bottom + 4 * unit, 0.7 * unit, 12, self._rng), self._view), "water-"
        )
        self._place.ripples(near | sea - area_of(hull), self._around)

    def _tree(self) -> None:
        canvas, box, unit = self._canvas, self._box, self._around.unit
        self._garden()
        trunk = shapely.box(box.centre[0] - 9 * unit, box.bottom, box.centre[0] + 9 * unit, self._view.bottom + 1)
        canvas.form(
            filleted(trunk | shapely.box(box.left + 1, box.bottom - 1, box.right - 1, box.bottom + unit), 4 * unit),
            "bark",
        )
        words = shapely.union_all([shapely.box(*box) for box in self._around.words])
        for reach, colour in ((3, "leaf-"), (0.5, "leaf")):
            points = spaced_along(grown(self._body, reach * unit).boundary, 6 * unit)
            puffs = [
                round_area(at, unit * (3.6 + 1.6 * self._rng.random())) for at in points if at[1] < box.bottom - 2.2
            ]
            canvas.form(
                shapely.union_all([self._body, *(puff for puff in puffs if not puff.intersects(words))]), colour
            )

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

    def _roof_spans(self) -> Iterator[Box]:
        """Yield the top of each part of the building that has one height, as a box that reaches up to the words."""
        columns = range(round(self._box.left), round(self._box.right))
        tops = {x: min(box.top for box in self._blocks if box.left <= x < box.right) for x in columns}
        for top, run in groupby(columns, tops.__getitem__):
            xs = list(run)
            parts = -(-len(xs) // 4)
            for part in range(parts):
                left, right = (xs[0] + len(xs) * edge // parts for edge in (part, part + 1))
                sky = Box(left - _EAVES, self._view.top + 2 * self._around.unit, right + _EAVES, top)
                ceiling = max([sky.top, *(box.bottom for box in self._around.words if box.overlaps(sky))])
                yield Box(left, min(ceiling, top - 0.3), right, top - 0.1)

    def _roof(self, span: Box, style: str) -> None:
        canvas = self._canvas
        (left, _, right, eaves), middle = span.inset(-_EAVES, 0), span.centre[0]
        rise = min(span.height, 0.4 + 0.22 * span.width)
        if (ornaments := self._outfit.all("ornaments")) and span.height > 0.7:
            x = middle + (0.25 * span.width if style != "flat" else 0)
            canvas.piece(
                self._rng.choice(ornaments),
                (x, eaves),
                min(span.height, max(1.6, 20 * self._around.unit) if style == "flat" else rise + 0.2),
                self._rng.below(5),
            )
        if style == "battlements":
            teeth = [
                shapely.box(x - 0.11, eaves - 0.34, x + 0.11, eaves)
                for x, _ in spaced_along(shapely.LineString([(left, 0), (right, 0)]), 0.36)
            ]
            canvas.form(shapely.union_all([*teeth, shapely.box(left, eaves - 0.16, right, eaves + 0.1)]), "siding")
            return
        if style == "flat":
            canvas.form(widened([[(left + 0.1, eaves - 0.04), (right - 0.1, eaves - 0.04)]], 0.16), "roof")
            return
        outwards, upwards = _SHOULDERS[style]
        outline: Stroke = [
            (left, eaves),
            (between((left, 0), (middle, 0), outwards)[0], eaves - upwards * rise),
            (middle, eaves - rise),
        ]
        self._tile(outline + [(2 * middle - x, y) for x, y in reversed(outline[:2])], style)
        if rise > 0.6:
            canvas.piece("attic-window", (middle, eaves - 0.12), 0.8)

    def _one_roof(self, spans: list[Box], style: str) -> None:
        """Paint one great roof behind the upper floors, which are then its attics."""
        box, highest = self._box, min(spans, key=lambda span: span.bottom)
        eaves = max(span.bottom for span in spans) + 1.1
        corners = [(x, span.bottom - 0.12) for span in spans for x in (span.left - 0.1, span.right + 0.1)]
        ridge = highest.centre[0], max(highest.top, highest.bottom - 0.6)
        hull = shapely.MultiPoint([*corners, ridge, (box.left - 0.4, eaves), (box.right + 0.4, eaves)]).convex_hull
        for name in self._outfit.all("ornaments")[:1]:
            self._canvas.piece(name, (box.left + 0.8 * box.width, eaves - 1.6), min(1.6, eaves - 1.7 - highest.top))
        self._tile(sorted(set(points_of(hull))), style)

    def _tile(self, outline: Stroke, style: str) -> None:
        """Paint a roof under this line."""
        canvas, roof = self._canvas, area_of(outline)
        canvas.form(roof := grown(grown(roof, -0.1), 0.14) if style == "thatch" else roof, "roof")
        box = Box(*roof.bounds)
        with canvas.inside(roof):
            for row in range(int(box.height / 0.16) + 1):
                y = box.bottom - 0.16 * row - 0.12
                xs = [box.left + 0.22 * (tile + row % 2 / 2) for tile in range(-1, int(box.width / 0.22) + 1)]
                tiles: list[Stroke] = [[(x, y), (x + 0.02, y + 0.12, x + 0.2, y + 0.12, x + 0.22, y)] for x in xs]
                straws: list[Stroke] = [[(x, y), (x + 0.03 * (x - box.centre[0]) / box.width, y + 0.12)] for x in xs]
                canvas.lines(straws if style == "thatch" else tiles, "roof--")
        if self._outfit.one("snowy"):
            canvas.form(widened([outline], 0.17), "snow")
