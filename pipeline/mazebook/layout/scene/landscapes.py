"""A landscape lies behind a scene, in three layers: sky, distance and land. The palette's `ground` chooses it."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from mazebook.drawing.geometry import Box, Point, Stroke, between
from mazebook.drawing.ink import mixed
from mazebook.drawing.marks import Group, Mark
from mazebook.drawing.symbols import rectangle
from mazebook.layout.paint.brush import Brush, lighter, shaded
from mazebook.layout.paint.forms import blob, down_to, oval, point_in, ridge, smooth
from mazebook.layout.stage import Stage
from mazebook.rng import Rng

_LEAST_RISE = 3.5  # The distance may reach so many units up, into the spare room under the words.


class Landscape(NamedTuple):
    sky: list[Mark]
    distance: list[Mark]  # It is in front of whatever is in the sky.
    land: list[Mark]  # It is in front of whatever stands on the horizon.
    edge: Stroke | None  # Things on the horizon stand on this.


def landscape_of(stage: Stage, brush: Brush, rng: Rng) -> Landscape:
    palette, box, unit = brush.palette, stage.backdrop.inset(-3), stage.unit
    if palette.ground == "paper":
        return Landscape([], [], [], None)
    if palette.ground == "space":
        return Landscape(_deep_space(stage, brush, rng), [], [], None)
    sky = brush.tone(rectangle(box), palette.sky)
    glow = smooth(ridge(box, (stage.head.bottom + stage.head.centre[1]) / 2, 1.5 * unit, 2, rng))
    sky += brush.tone(down_to(glow, stage.horizon + 9 * unit), lighter(palette.sky, 0.07 if brush.is_night else 0.35))
    if palette.ground == "sea":
        edge = _waves(box, stage.horizon, unit, rng)
        return Landscape(sky, [], _under_water(stage, brush, edge, rng), edge)
    edge = smooth(ridge(box, stage.horizon, 1.1 * unit, 3, rng))
    rise = min(stage.horizon - stage.head.bottom, 16 * unit)
    rise = rise and max(rise, _LEAST_RISE * unit)
    distance = _DISTANCES[palette.ground](_View(box, stage.horizon, rise, unit, brush, rng)) if rise else []
    land = brush.form(down_to(edge, box.bottom), palette.land, 1.5)
    patches = [blob(_anywhere(stage, rng), 24 * unit, 9 * unit, rng) for _ in range(9)]
    tones = brush.tone(patches[:5], lighter(palette.land, 0.2)) + brush.tone(patches[5:], shaded(palette.land, 0.05))
    front = smooth(ridge(box, stage.foot.top + unit, 1.8 * unit, 3, rng))
    tones += brush.tone(down_to(front, box.bottom), shaded(palette.land, 0.13))
    return Landscape(sky, distance, [*land, Group(tones, clip=down_to(edge, box.bottom))], edge)


class _View(NamedTuple):
    box: Box
    horizon: float
    rise: float  # The distance may reach so far above the horizon.
    unit: float
    brush: Brush
    rng: Rng

    def layer(self, edge: Stroke, haze: float) -> list[Mark]:
        """Paint all that lies under an edge. The hazier it is, the farther off it looks."""
        palette = self.brush.palette
        return self.brush.form(down_to(edge, self.horizon + 4 * self.unit), mixed(palette.far, palette.sky, haze), 1)

    def hill(self, height: float, humps: int) -> Stroke:
        return smooth(ridge(self.box, self.horizon - height * self.rise, 0.3 * self.rise, humps, self.rng))

    def steps(self, least: float, most: float) -> Iterator[tuple[float, float]]:
        """Yield the left and right of each stride across the page, of between `least` and `most` units."""
        x = self.box.left - most * self.unit * self.rng.random()
        while x < self.box.right:
            yield x, (x := x + self.unit * (least + (most - least) * self.rng.random()))

    def height(self, least: float, most: float) -> float:
        return self.horizon - self.rise * (least + (most - least) * self.rng.random())


def _hills(view: _View) -> list[Mark]:
    return view.layer(view.hill(0.66, 4), 0.5) + view.layer(view.hill(0.32, 3), 0)


def _fields(view: _View) -> list[Mark]:
    near, middle = view.hill(0.42, 3), view.box.centre[0]
    top, bottom = view.horizon - view.rise, view.horizon + 3 * view.unit
    furrows: list[Stroke] = [[(middle + 0.86 * (x - middle), top), (x, bottom)] for x, _ in view.steps(3.4, 3.4)]
    rows = view.brush.strokes(furrows, lighter(view.brush.palette.far, 0.3), 1.1 * view.unit)
    return [*view.layer(view.hill(0.7, 4), 0.55), *view.layer(near, 0), Group(rows, clip=down_to(near, bottom))]


def _treetops(view: _View, least: float, most: float, pointed: bool) -> Stroke:
    edge: Stroke = []
    for left, right in view.steps(3, 5.5) if pointed else view.steps(5, 10):
        foot, top = view.height(least - 0.3, least - 0.1), view.height(least + 0.15, most)
        tip = ((left + right) / 2, top)
        crown: Stroke = [tip, (right, foot)] if pointed else [(left, top, right, top, right, foot)]
        edge += crown if edge else [(left, foot), *crown]
    return edge


def _woods(view: _View) -> list[Mark]:
    far = [] if view.brush.art.in_lines else view.layer(_treetops(view, 0.65, 1, pointed=True), 0.55)
    return far + view.layer(_treetops(view, 0.4, 0.8, pointed=False), 0)


def _jungle(view: _View) -> list[Mark]:
    return view.layer(_treetops(view, 0.75, 1.15, False), 0.55) + view.layer(_treetops(view, 0.4, 0.8, False), 0)


def _mountains(view: _View) -> list[Mark]:
    marks: list[Mark] = []
    palette, foot = view.brush.palette, view.horizon + 2 * view.unit
    for left, right in view.rng.shuffled(list(view.steps(11, 19))):
        peak, half_base = ((left + right) / 2, view.height(0.65, 1.05)), 0.95 * (right - left)
        west, east = (peak[0] - half_base, foot), (peak[0] + half_base, foot)
        colour = mixed(palette.far, palette.sky, 0.4 * view.rng.random())
        marks += view.brush.form([[west, peak, east, west]], colour, 1)
        marks += view.brush.tone([[between(west, east, 0.6), peak, east]], shaded(colour, 0.08))
        snow = [between(peak, between(west, east, i / 4), 0.38 if i % 2 else 0.28) for i in range(5)]
        marks += view.brush.form([[peak, *snow, peak]], lighter(colour, 0.85), 0.8)
    return marks


def _town(view: _View) -> list[Mark]:
    marks: list[Mark] = []
    palette, unit = view.brush.palette, view.unit
    for left, right in view.steps(5, 9):
        house = Box(left, view.height(0.4, 1), right - 0.4 * unit, view.horizon + 3 * unit)
        colour = mixed(palette.far, palette.sky, 0.5 * view.rng.random())
        marks += view.brush.form(rectangle(house), colour, 1)
        panes = house.inset(unit, 1.2 * unit).split(2, max(1, int(house.height / unit / 2.8)), unit)
        windows = [rectangle(pane)[0] for pane in panes if view.rng.random() < 0.8]
        marks += view.brush.form(windows, palette.accent if view.brush.is_night else lighter(colour, 0.6), 0.75)
    return marks


def _craters(view: _View) -> list[Mark]:
    return view.layer(list(ridge(view.box, view.horizon - 0.35 * view.rise, 0.3 * view.rise, 11, view.rng)), 0.2)


_DISTANCES: dict[str, Callable[[_View], list[Mark]]] = {
    "hills": _hills,
    "night": _woods,
    "fields": _fields,
    "woods": _woods,
    "jungle": _jungle,
    "mountains": _mountains,
    "town": _town,
    "craters": _craters,
}


def _waves(box: Box, y: float, unit: float, rng: Rng) -> Stroke:
    left, length = box.left - 8 * unit * rng.random(), 8 * unit
    crests = (left + length * i for i in range(math.ceil(box.width / length) + 1))
    return [(left, y - unit), *((x + 2 * unit, y + unit, x + 6 * unit, y + unit, x + length, y - unit) for x in crests)]


def _under_water(stage: Stage, brush: Brush, surface: Stroke, rng: Rng) -> list[Mark]:
    box, palette, unit = stage.backdrop.inset(-3), brush.palette, stage.unit
    marks = brush.form(down_to(surface, box.bottom), lighter(palette.land, 0.22), 1.5)
    for step in range(1, 4):  # The water darkens with depth.
        level = stage.horizon + (stage.foot.top - stage.horizon) * step / 4
        layer = down_to(smooth(ridge(box, level, 2.5 * unit, 4, rng)), box.bottom)
        marks += brush.tone(layer, mixed(lighter(palette.land, 0.22), shaded(palette.land, 0.1), step / 3))
    seabed = smooth(ridge(box, stage.foot.top - unit, 1.6 * unit, 4, rng))
    return marks + brush.form(down_to(seabed, box.bottom), palette.far)


def _deep_space(stage: Stage, brush: Brush, rng: Rng) -> list[Mark]:
    box, palette, unit = stage.backdrop.inset(-3), brush.palette, stage.unit
    marks = brush.tone(rectangle(box), palette.sky)
    middles = [_anywhere(stage, rng) for _ in range(5)]
    for size, share in ((1, 0.6), (0.6, 1.3)):
        clouds = [blob(middle, 36 * size * unit, 20 * size * unit, rng) for middle in middles]
        marks += brush.tone(clouds, tuple(min(max(value, 0), 1) for value in mixed(palette.sky, palette.land, share)))
    planet = (box.left + box.width * (0.2 + 0.6 * rng.random()), stage.foot.top + 149 * unit)
    marks += brush.tone([oval(planet, 152 * unit, 152 * unit)], mixed(palette.sky, palette.far, 0.35))
    return marks + brush.form([oval(planet, 150 * unit, 150 * unit)], palette.far, 1.5)


def _anywhere(stage: Stage, rng: Rng) -> Point:
    return point_in(stage.backdrop._replace(top=stage.horizon + 6 * stage.unit), rng)
