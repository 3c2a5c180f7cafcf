"""This module fits a maze with walls into a scene, with room outside it for the hero and the goal."""

import math

from mazebook.drawing.geometry import Box
from mazebook.layout.maze.fitting import Spot
from mazebook.layout.maze.looks.look import dotted
from mazebook.layout.maze.painter import Fitted, MazePainter
from mazebook.layout.scene.ends import LANE, LANE_UNITS
from mazebook.layout.stage import Stage

_HERO, _LEAST_HERO, _TIGHT_HERO, _BORDER = 8.5, 7, 5.5, 1  # These are in units, and the first three are radii.
_GAP = 2  # So many units lie between the middle of the outer wall and a hero beside it.
_UPRIGHT = 0.8  # A door faces up or down if so much of its direction does.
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
    if painter.maze.is_shaped or sorted(round(door.out[1] / _UPRIGHT / 2) for door in doors) != [-1, 1]:
        return None
    strip, land = 2 * hero + _GAP * stage.unit, stage.land
    is_square_on = not any(door.out[0] for door in doors)  # Only then may a lane cross the maze's middle.
    nearer = -1 if math.fsum(door.at[0] for door in doors) < painter.extent[0] else 1
    # They stand at both sides, or at one, or in the corners of a round maze: whichever leaves the maze largest.
    frames = (
        land.inset(strip, 0),
        land._replace(left=land.left + strip) if nearer < 0 else land._replace(right=land.right - strip),
        land,
    )
    fits = filter(
        None, (_fit_in(painter, stage, frame, hero, side) for frame, side in zip(frames, (0, nearer * is_square_on, 0)))
    )
    return max(fits, key=lambda fitted: round(fitted.pitch, 1), default=None)


def _fit_in(painter: MazePainter, stage: Stage, frame: Box, hero: float, side: int) -> Fitted | None:
    """Stand the hero and the goal on one `side` of the maze or, with 0, each on the side of its door."""
    lanes = 2 * LANE + 1
    frame = frame.inset(0, min(frame.height * lanes / (painter.extent[1] + lanes), lanes * LANE_UNITS * stage.unit) / 2)
    if frame.width < hero:
        return None
    fitted = painter.fit(frame, hero=0.01)
    box, placing, spots = fitted.box, fitted.pen.placing, []
    for door in painter.look.doors:
        on_left = side < 0 if side else placing.of(door.at)[0] < box.centre[0]
        x = (
            max(box.left - hero - _GAP * stage.unit, stage.land.left + hero)
            if on_left
            else min(box.right + hero + _GAP * stage.unit, stage.land.right - hero)
        )
        spots.append(Spot((x, box.top + 0.55 * hero if door.out[1] < 0 else box.bottom - 0.55 * hero), hero, 0))
    first, last = spots
    rim = [placing.of(point) for ring in painter.maze.floor.unpack() for point in dotted(ring, 0.25)]
    is_beside = all(math.dist(point, spot.centre) > hero + 0.8 * stage.unit for point in rim for spot in spots)
    is_clear = math.dist(first.centre, last.centre) > 2.4 * hero and box.top - 0.45 * hero > stage.head.bottom
    return (
        fitted._replace(spots=(first, last))
        if is_beside and is_clear and box.bottom + 0.45 * hero < stage.foot.top
        else None
    )


def _radius(painter: MazePainter, stage: Stage, is_tight: bool) -> float:
    return (_TIGHT_HERO if is_tight else _HERO) * stage.unit * (1 if painter.has_icons else 0.45)
