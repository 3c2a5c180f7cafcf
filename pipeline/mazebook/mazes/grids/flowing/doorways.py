"""A door is a side on the rim that is wide, nearly straight and faces open space, with room there for a mark."""

import numpy as np

from mazebook.drawing.borders import lengths_of
from mazebook.drawing.masks import Points
from mazebook.mazes.grids.flowing.spacing import Indexes, cross, dot
from mazebook.mazes.grids.terrain import Terrain
from mazebook.puzzles.geometry import Door

_LEAST_WIDTH, _MOST_BULGE = 0.72, 0.2
_MARK_ROOM = 0.055  # The room for a mark is this share of the figure's longer side.
_SETBACK = 0.3


def doors_in(terrain: Terrain, sides: Indexes, cells: Indexes, ends: Points, middles: Points) -> list[Door]:
    spans = ends[:, 1] - ends[:, 0]
    widths = lengths_of(spans)
    outs = spans[:, ::-1] * (1, -1) / widths[:, None]
    fit = (widths >= _LEAST_WIDTH) & (lengths_of(middles - (ends[:, 0] + ends[:, 1]) / 2) <= _MOST_BULGE)
    if not terrain.is_uneven:
        fit &= abs(outs).max(axis=1) > 0.995
        setback, room, outs = 0.0, float("inf"), np.rint(outs) + 0.0
    else:
        longer_side = max(np.subtract(terrain.bounds[2:], terrain.bounds[:2]).tolist())
        setback, room = _SETBACK, max(0.7, _MARK_ROOM * longer_side)
        for index in np.flatnonzero(fit):
            # Nothing may stand in the doorway, by the mark, or in the way from there to beyond the figure.
            seen = terrain.obstacles - middles[index]
            ahead, aside = dot(seen, outs[index]), abs(cross(seen, outs[index]))
            short = np.maximum(0, setback + room - ahead)
            by_the_mark = short * short + aside * aside < (room + 0.08) * (room + 0.08)
            fit[index] = not (by_the_mark | ((ahead > 0.15) & (aside < 0.4))).any()
    found = zip(*(values[fit].tolist() for values in (cells, sides, np.round(middles, 4), np.round(outs, 4))))
    doors = [Door(cell, side, (x, y), (across, down), setback, room) for cell, side, (x, y), (across, down) in found]
    return sorted(doors, key=lambda door: -abs(door.out[1]))
