"""A texture is small marks in the land's own colours, which fill the gaps without drawing the eye."""

import math
from collections.abc import Callable

from mazebook.drawing.geometry import Placing, Point, Stroke, moved, polar
from mazebook.drawing.marks import PAPER, Mark
from mazebook.layout.paint.brush import Brush, lighter, shaded
from mazebook.layout.paint.forms import oval, twinkle
from mazebook.rng import Rng

Texture = Callable[[list[Point], float, Brush, Rng], list[Mark]]


def _grass(points: list[Point], unit: float, brush: Brush, rng: Rng) -> list[Mark]:
    tuft: list[Stroke] = [
        [(-0.35, 0.5), (-0.4, 0.1, -0.55, -0.1, -0.8, -0.25)],
        [(0, 0.5), (0, 0, 0, -0.3, 0.12, -0.7)],
        [(0.35, 0.5), (0.42, 0.2, 0.55, 0, 0.85, -0.15)],
    ]
    daisies = [] if brush.art.in_lines else points[::5]
    placings = [Placing(unit * (0.8 + 0.4 * rng.random()), *point) for point in points if point not in daisies]
    blades = [moved(blade, at.of) for at in placings for blade in tuft]
    marks = brush.strokes(blades, shaded(brush.palette.land, 0.3), 0.24 * unit)
    petal_centres = [polar(point, 0.42 * unit, math.tau * i / 5) for point in daisies for i in range(5)]
    petals = [oval(centre, 0.3 * unit, 0.3 * unit) for centre in petal_centres]
    hearts = [oval(point, 0.24 * unit, 0.24 * unit) for point in daisies]
    return marks + brush.tone(petals, PAPER) + brush.tone(hearts, (1, 0.8, 0.2))


def _pebbles(points: list[Point], unit: float, brush: Brush, rng: Rng) -> list[Mark]:
    stones = []
    for x, y in points:
        size = unit * (0.55 + 0.35 * rng.random())
        stones.append(oval((x - 0.35 * unit, y), size, 0.6 * size))
        stones.append(oval((x + unit, y + 0.4 * unit), 0.36 * unit, 0.26 * unit))
    return brush.form(stones, shaded(brush.palette.land, 0.18), 0.75)


def _snow(points: list[Point], unit: float, brush: Brush, rng: Rng) -> list[Mark]:
    drift: Stroke = [(-1.3, 0.3), (-0.6, -0.4, 0.5, -0.4, 1.3, 0.3)]
    drifts = [moved(drift, Placing(unit, *point).of) for point in points[::2]]
    flakes = [oval(point, size := unit * (0.35 + 0.3 * rng.random()), size) for point in points[1::2]]
    return brush.strokes(drifts, shaded(brush.palette.land, 0.3), 0.25 * unit) + brush.form(flakes, PAPER, 0.75)


def _bubbles(points: list[Point], unit: float, brush: Brush, rng: Rng) -> list[Mark]:
    rings = [oval(point, size := unit * (0.4 + 0.75 * rng.random() ** 2), size) for point in points]
    return brush.strokes(rings, lighter(brush.palette.land, 0.65), 0.2 * unit)


def _stars(points: list[Point], unit: float, brush: Brush, rng: Rng) -> list[Mark]:
    dots = [oval(point, size := unit * (0.18 + 0.16 * rng.random()), size) for point in points[1::2]]
    twinkles = [twinkle(point, unit * (0.8 + 0.6 * rng.random())) for point in points[::2]]
    return brush.form(dots, lighter(brush.palette.land, 0.7), 0.75) + brush.form(twinkles, (1, 0.95, 0.72), 0.75)


TEXTURES: dict[str, Texture] = {
    "grass": _grass,
    "pebbles": _pebbles,
    "snow": _snow,
    "bubbles": _bubbles,
    "stars": _stars,
    "none": lambda *_: [],
}
# The marks of each of these textures could be taken for this picture.
LIKENESSES = {"grass": "flower", "pebbles": "rock", "bubbles": "bubbles", "stars": "star"}
