"""The weather fills the part of the sky that the words leave free. The palette's `weather` chooses it."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mazebook.drawing.geometry import Box, Point, Stroke, arc, backwards, polar
from mazebook.drawing.ink import mixed
from mazebook.drawing.marks import PAPER, Mark
from mazebook.layout.paint.brush import Brush, lighter, shaded
from mazebook.layout.paint.forms import cloud, oval, point_in
from mazebook.layout.stage import Stage
from mazebook.rng import Rng

_GOLD, _EMBER = (1.0, 0.85, 0.3), (1.0, 0.62, 0.3)
_RAINBOW = ((0.96, 0.5, 0.48), (1.0, 0.72, 0.42), (1.0, 0.9, 0.5), (0.6, 0.85, 0.58), (0.55, 0.72, 0.95))
_LEAST_ROOM = 5  # The weather needs so many units of radius.


class _Sky(NamedTuple):
    stage: Stage
    brush: Brush
    rng: Rng
    words: Sequence[Box]
    centre: Point  # This is the middle of the free part.
    radius: float

    def free_points(self, count: int) -> list[Point]:
        box = self.stage.backdrop._replace(bottom=self.stage.horizon)
        points = (point_in(box, self.rng) for _ in range(count))
        return [
            at for at in points if not any(b.inset(-2 * self.stage.unit).overlaps(Box(*at, *at)) for b in self.words)
        ]


def weather_of(stage: Stage, brush: Brush, words: Sequence[Box], rng: Rng) -> tuple[list[Mark], list[Box]]:
    """Return the weather, and the box that it takes, on the side of the words that has more room."""
    area, unit = stage.area, stage.unit
    aloft = [box for box in words if box.top < stage.horizon]
    widest = max(aloft, key=lambda box: box.width, default=Box(*area.centre, *area.centre))
    room, middle = max(
        (area.right - widest.right, (area.right + widest.right) / 2),
        (widest.left - area.left - 9 * unit, (area.left + 9 * unit + widest.left) / 2),  # The number stands there.
    )
    radius = min(room / 2, 0.5 * (stage.horizon - area.top), 14 * unit)
    paint = _WEATHERS.get(brush.palette.weather)
    if not paint or (radius < _LEAST_ROOM * unit and paint not in (_snow, _underwater)):
        return [], []
    centre = middle, area.top + min(radius, 8 * unit)
    return paint(_Sky(stage, brush, rng, words, centre, radius)), [Box.around(centre, 2 * radius, 3 * radius)]


def _rays(sky: _Sky, centre: Point) -> list[Mark]:
    reach, turn = 3 * sky.stage.backdrop.height, math.tau / 30
    wedges: list[Stroke] = [
        [centre, *(polar(centre, reach, turn * (i + side)) for side in (0, 0.5)), centre] for i in range(30)
    ]
    return sky.brush.tone(wedges, lighter(sky.brush.palette.sky, 0.3))


def _sun(sky: _Sky) -> list[Mark]:
    centre, radius = sky.centre, min(0.62 * sky.radius, 5 * sky.stage.unit)
    flames: Stroke = [polar(centre, radius * (1.12 if i % 2 else 1.45), math.tau * i / 28) for i in range(29)]
    disc = [oval(centre, radius, radius)]
    return [*_rays(sky, centre), *sky.brush.form([flames], lighter(_GOLD, 0.35), 1), *sky.brush.form(disc, _GOLD, 1)]


def _sunset(sky: _Sky) -> list[Mark]:
    radius, colour = 0.8 * sky.radius, sky.brush.palette.sky
    centre, marks = (sky.centre[0], sky.stage.horizon - 5 * sky.stage.unit - 0.3 * radius), list[Mark]()
    for size, share in ((6, 0.16), (3.6, 0.32), (1.9, 0.5)):
        marks += sky.brush.tone(
            [oval(centre, size * radius, 0.8 * size * radius)], mixed(colour, lighter(_GOLD, 0.4), share)
        )
    return marks + sky.brush.form([oval(centre, radius, radius)], _EMBER, 1)


def _rainbow(sky: _Sky) -> list[Mark]:
    radius, marks = 0.9 * sky.radius, list[Mark]()
    x, foot = sky.centre[0], sky.stage.area.top + radius
    for band, colour in enumerate(_RAINBOW):
        outer, inner = (
            arc((x, foot), radius * (1 - 0.095 * edge), -math.pi / 2, math.pi / 2) for edge in (band, band + 1)
        )
        marks += sky.brush.form([[*outer, *backwards(inner), outer[0]]], colour, 0.8)
    feet = [cloud((x + side * 0.72 * radius, foot), 0.75 * radius) for side in (-1, 1)]
    return marks + sky.brush.form(feet, PAPER, 1)


def _rain(sky: _Sky) -> list[Mark]:
    (x, y), unit, grey = sky.centre, sky.stage.unit, shaded(sky.brush.palette.sky, 0.16)
    drops: list[Stroke] = [[(at, level), (at - 0.5 * unit, level + 1.6 * unit)] for at, level in sky.free_points(90)]
    behind, before = (
        cloud((x - 0.35 * sky.radius, y - 0.2 * sky.radius), 1.2 * sky.radius),
        cloud((x, y), 1.7 * sky.radius),
    )
    marks = sky.brush.strokes(drops, shaded(grey, 0.15), 0.22 * unit)
    return marks + sky.brush.form([behind], grey, 1) + sky.brush.form([before], lighter(grey, 0.55), 1)


def _snow(sky: _Sky) -> list[Mark]:
    flakes = [oval(at, size := sky.stage.unit * (0.3 + 0.35 * sky.rng.random()), size) for at in sky.free_points(80)]
    return sky.brush.form(flakes, PAPER, 0.75)


def _underwater(sky: _Sky) -> list[Mark]:
    view, unit, brush = sky.stage.backdrop, sky.stage.unit, sky.brush
    rings = [oval(at, size := unit * (0.4 + 0.9 * sky.rng.random() ** 2), size) for at in sky.free_points(40)]
    light = _rays(sky, (view.left + 0.2 * view.width, view.top - 0.6 * view.width))
    return light + brush.strokes(rings, lighter(brush.palette.sky, 0.75), 0.2 * unit)


_WEATHERS: dict[str, Callable[[_Sky], list[Mark]]] = {
    "sun": _sun,
    "sunset": _sunset,
    "rainbow": _rainbow,
    "rain": _rain,
    "snow": _snow,
    "underwater": _underwater,
}
