"""This module fits a maze with walls into a scene, with room outside it for the hero and the goal."""

import math

from mazebook.layout.maze.fitting import Spot
from mazebook.layout.maze.painter import Fitted, MazePainter
from mazebook.layout.scene.ends import LANE
from mazebook.layout.stage import Stage

_HERO, _LEAST_HERO, _TIGHT_HERO, _BORDER = 10, 7, 5.5, 4  # These are in units, and the first three are radii.
_LEAST_SHARE = 0.74  # Heroes shrink until a maze has this share of the size that small marks would leave it.


def fit_between(painter: MazePainter, stage: Stage, is_tight: bool) -> Fitted:
    """Fit the maze with the hero and the goal each at its door."""
    hero, frame = _radius(painter, stage, is_tight), stage.land.inset(0 if is_tight else _BORDER * stage.unit, 0)
    if painter.look.doors and painter.look.doors[0].out[1] < -0.85:  # The hero may stand on the horizon.
        frame = frame._replace(top=max(stage.head.bottom, frame.top - hero))
    fitted, least = painter.fit(frame, hero=hero), _LEAST_SHARE * painter.scale(frame)
    while fitted.pitch < least and hero > _LEAST_HERO * stage.unit:  # This happens with doors at both sides.
        fitted = painter.fit(frame, hero=(hero := 0.88 * hero))
    return fitted


def fit_aside(painter: MazePainter, stage: Stage, is_tight: bool) -> Fitted | None:
    """Fit the maze between a hero and a goal at its sides, if it has no shape and has doors above and below."""
    doors, hero = painter.look.doors, _radius(painter, stage, is_tight)
    if painter.maze.is_shaped or sorted(door.out for door in doors) != [(0, -1), (0, 1)]:
        return None
    lanes = 2 * LANE + 1
    frame = stage.land.inset(2 * hero + stage.unit, stage.land.height * lanes / (painter.extent[1] + lanes) / 2)
    if frame.width < hero:
        return None
    fitted = painter.fit(frame, hero=0.01)
    box, spots = fitted.box, []
    for door in doors:
        on_left = fitted.pen.placing.of(door.at)[0] < box.centre[0]
        x = box.left - hero - stage.unit if on_left else box.right + hero + stage.unit
        spots.append(Spot((x, box.top + 0.55 * hero if door.out[1] < 0 else box.bottom - 0.55 * hero), hero, 0))
    first, last = spots
    is_clear = math.dist(first.centre, last.centre) > 2.4 * hero and box.top - 0.45 * hero > stage.head.bottom
    return fitted._replace(spots=(first, last)) if is_clear and box.bottom + 0.6 * hero < stage.foot.top else None


def _radius(painter: MazePainter, stage: Stage, is_tight: bool) -> float:
    return (_TIGHT_HERO if is_tight else _HERO) * stage.unit * (1 if painter.has_icons else 0.45)
