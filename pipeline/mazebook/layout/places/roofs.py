"""Roofs cover each part of a building, and rise as far as the words above allow."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import shapely

from mazebook.drawing.areas import points_of
from mazebook.drawing.geometry import Box, Stroke
from mazebook.layout.paint.regions import area_of, grown, spaced_along, widened
from mazebook.layout.places.place import Place, Surroundings

_EAVES = 0.2
# A roof bends at these shares of the way in from its eaves and up to its ridge.
_SHOULDERS = {"gables": (0.5, 0.5), "barn": (0.3, 0.68), "thatch": (0.3, 0.9)}


class Roofs:
    def __init__(self, place: Place, around: Surroundings, style: str) -> None:
        self._canvas, self._outfit, self._rng = place.canvas, place.outfit, place.rng
        self._around, self._style = around, style
        self._is_one = place.geometry.plan == "peak" and style in _SHOULDERS

    def paint(self, blocks: Sequence[Box], building: Box) -> None:
        spans = sorted(self._spans(blocks, building), key=lambda span: span.top, reverse=True)
        if self._is_one:
            self._great_roof(spans, building)
        else:
            for span in spans:
                self._roof(span)

    def _spans(self, blocks: Sequence[Box], building: Box) -> Iterator[Box]:
        """Yield the top of each part of the building that has one height, as a box that reaches up to the words."""
        columns = range(round(building.left), round(building.right))
        tops = {x: min(box.top for box in blocks if box.left <= x < box.right) for x in columns}
        for top, run in groupby(columns, tops.__getitem__):
            xs = list(run)
            parts = -(-len(xs) // 4)
            for part in range(parts):
                left, right = (xs[0] + len(xs) * edge // parts for edge in (part, part + 1))
                sky = Box(left - _EAVES, self._around.view.top + 2 * self._around.unit, right + _EAVES, top)
                ceiling = max([sky.top, *(box.bottom for box in self._around.words if box.overlaps(sky))])
                yield Box(left, min(ceiling, top - 0.3), right, top - 0.1)

    def _roof(self, span: Box) -> None:
        canvas, style = self._canvas, self._style
        (left, _, right, eaves), middle = span.inset(-_EAVES, 0), span.centre[0]
        rise = min(span.height, 0.4 + 0.22 * span.width)
        if (ornaments := self._outfit.all("ornaments")) and span.height > 0.7:
            x = middle if style == "flat" else middle + 0.25 * span.width
            height = max(1.6, 20 * self._around.unit) if style == "flat" else rise + 0.2
            canvas.piece(self._rng.choice(ornaments), (x, eaves), min(span.height, height), self._rng.below(5))
        if style == "battlements":
            middles = spaced_along(shapely.LineString([(left, 0), (right, 0)]), 0.36)
            teeth = [shapely.box(x - 0.11, eaves - 0.34, x + 0.11, eaves) for x, _ in middles]
            canvas.form(shapely.union_all([*teeth, shapely.box(left, eaves - 0.16, right, eaves + 0.1)]), "siding")
        elif style == "flat":
            canvas.form(widened([[(left + 0.1, eaves - 0.04), (right - 0.1, eaves - 0.04)]], 0.16), "roof")
        else:
            inwards, upwards = _SHOULDERS[style]
            inset, shoulder = inwards * (middle - left), eaves - upwards * rise
            ridge = middle, eaves - rise
            self._tile([(left, eaves), (left + inset, shoulder), ridge, (right - inset, shoulder), (right, eaves)])
            if rise > 0.6:
                canvas.piece("attic-window", (middle, eaves - 0.12), 0.8)

    def _great_roof(self, spans: list[Box], box: Box) -> None:
        """Paint one roof behind the upper floors, which are then its attics."""
        highest = min(spans, key=lambda span: span.bottom)
        eaves = max(span.bottom for span in spans) + 1.1
        corners = [(x, span.bottom - 0.12) for span in spans for x in (span.left - 0.1, span.right + 0.1)]
        ridge = highest.centre[0], max(highest.top, highest.bottom - 0.6)
        hull = shapely.MultiPoint([*corners, ridge, (box.left - 0.4, eaves), (box.right + 0.4, eaves)]).convex_hull
        for name in self._outfit.all("ornaments")[:1]:
            self._canvas.piece(name, (box.left + 0.8 * box.width, eaves - 1.6), min(1.6, eaves - 1.7 - highest.top))
        self._tile(sorted(set(points_of(hull))))

    def _tile(self, outline: Stroke) -> None:
        """Paint a roof under this line."""
        canvas, is_thatch = self._canvas, self._style == "thatch"
        roof = grown(grown(area_of(outline), -0.1), 0.14) if is_thatch else area_of(outline)
        canvas.form(roof, "roof")
        box = Box(*roof.bounds)
        with canvas.inside(roof):
            for row in range(int(box.height / 0.16) + 1):
                y = box.bottom - 0.16 * row - 0.12
                xs = [box.left + 0.22 * (tile + row % 2 / 2) for tile in range(-1, int(box.width / 0.22) + 1)]
                tiles: list[Stroke] = [[(x, y), (x + 0.02, y + 0.12, x + 0.2, y + 0.12, x + 0.22, y)] for x in xs]
                straws: list[Stroke] = [[(x, y), (x + 0.03 * (x - box.centre[0]) / box.width, y + 0.12)] for x in xs]
                canvas.lines(straws if is_thatch else tiles, "roof--")
        if self._outfit.one("snowy"):
            canvas.form(widened([outline], 0.17), "snow")
