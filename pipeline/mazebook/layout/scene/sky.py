"""This module draws what is in the sky beside the headline, and what stands on the horizon."""

from collections.abc import Callable, Sequence

from mazebook.config.model.theme import Prop
from mazebook.drawing.geometry import Box, Stroke
from mazebook.drawing.ink import lightness
from mazebook.drawing.marks import PAPER, Mark
from mazebook.figures.figure import Figure
from mazebook.layout.art import faces_right, foot_of
from mazebook.layout.paint.brush import Brush
from mazebook.layout.paint.forms import cloud, height_at, twinkle
from mazebook.layout.scene.room import Room
from mazebook.layout.scene.scenery import least_radius
from mazebook.layout.stage import Stage
from mazebook.rng import Rng

_PLACES = (0.06, 0.21, 0.36, 0.64, 0.79, 0.94)  # These are shares of the way across the horizon.


def on_the_horizon(
    stage: Stage, brush: Brush, props: Sequence[Prop], edge: Stroke, clear_of: list[Box], rng: Rng
) -> list[Mark]:
    marks: list[Mark] = []
    tallest = min((stage.horizon - stage.head.bottom) * 0.6, 7 * stage.unit)
    for share, prop in zip(rng.shuffled(list(_PLACES))[:4], props):
        radius, x = tallest * min(1, prop.size / 0.62), stage.area.left + share * stage.area.width
        centre = (x, height_at(edge, x) - radius * (foot_of(prop.picture) - 0.08))
        box = Box.around(centre, 2 * radius, 2 * radius)
        if radius >= 0.75 * least_radius(stage, brush) and not any(map(box.overlaps, clear_of)):
            marks += brush.art.picture(prop.picture, centre, radius, rng.random() < 0.5, quiet=True)
    return marks


def in_the_sky(
    stage: Stage, brush: Brush, props: Sequence[Prop], may_show: Callable[[Figure], bool], clear_of: list[Box], rng: Rng
) -> tuple[list[Mark], list[Box]]:
    """Return clouds or stars with at most one picture, and the box that such a picture takes."""
    unit, in_space = stage.unit, brush.palette.ground in ("space", "craters")
    lowest = stage.head.bottom + 0.3 * (stage.horizon - stage.head.bottom)
    if brush.palette.weather == "underwater":
        return [], []
    sky = Room(stage.backdrop.inset(1.5 * unit)._replace(bottom=lowest))
    for box in clear_of:
        sky.keep_clear(box)
    is_dark = in_space or lightness(brush.palette.sky) < 0.5
    is_night = is_dark and not in_space
    figures = (
        [Figure("art", "moon")] * may_show(Figure("art", "moon")) if is_night else [prop.picture for prop in props]
    )
    marks: list[Mark] = []
    taken: list[Box] = []
    radius = max(unit * (3.4 + 1.8 * rng.random()), least_radius(stage, brush))
    high_up = stage.head.band(0, 0.6).inset(0.8 * radius, 0)._replace(top=stage.area.top + 0.8 * radius)
    if figures and (spot := sky.anywhere(radius + unit, rng, high_up)):
        figure, centre = figures[0], spot[0]
        marks += brush.art.picture(
            figure, centre, radius, (centre[0] < stage.area.centre[0]) != faces_right(figure), quiet=True
        )
        sky.put(centre, radius + unit)
        taken.append(Box.around(centre, 2 * radius, 2 * radius))
    if is_dark:
        points = sky.scattered(1.4 * unit, (9 if brush.art.in_lines else 6.5) * unit, rng)
        stars = [
            twinkle(point, unit * (0.6 + 0.7 * rng.random())) for point in points if may_show(Figure("art", "star"))
        ]
        return marks + (brush.form(stars, (1, 0.96, 0.75), 0.75) if stars else []), taken
    for _ in range(2 + rng.below(3) if may_show(Figure("art", "cloud")) else 0):
        if spot := sky.anywhere(unit * (2.8 + 2 * rng.random()), rng, stage.backdrop):
            marks += brush.form([cloud(spot[0], 1.9 * min(spot[1], 8 * unit))], PAPER, 1)
            sky.put(spot[0], min(spot[1], 8 * unit) + 4 * unit)
    return marks, taken
