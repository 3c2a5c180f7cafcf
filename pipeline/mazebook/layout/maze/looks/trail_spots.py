"""Where the marks of a rule stand on trails, so that each lies plainly on one path.

A mark is wider than its path. Beside a fork or another mark it slides a little along its own path, and where that
does not leave room enough it shrinks. All lengths are in cells.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from mazebook.drawing.geometry import Point, flatten
from mazebook.mazes.grids.trails.grid import TrailGrid
from mazebook.puzzles.geometry import PATH_WIDTH

LARGEST = 0.45  # The radius of a spot with room all round.
_GAP = 0.07  # Ground that shows between a spot and anything else.
_MOST_SLIDE, _SLIDE_COST = 0.4, 0.03
_NEAR = 2.5
_ROUNDS = 3


class TrailSpot(NamedTuple):
    centre: Point
    radius: float


def spots_on(grid: TrailGrid, cells: Iterable[int]) -> dict[int, TrailSpot]:
    """Return a spot for a mark in each of these cells."""
    centres, cells = np.array(grid.centres), list(cells)
    nearby = {cell: np.flatnonzero(np.hypot(*(centres - centres[cell]).T) < _NEAR).tolist() for cell in cells}
    offers = {cell: _offers(grid, cell, nearby[cell]) for cell in cells}
    spots = {cell: own[0] for cell, own in offers.items()}

    def among_the_marks(cell: int, offer: TrailSpot) -> TrailSpot:
        others = (spots[other].centre for other in nearby[cell] if other != cell and other in spots)
        return offer._replace(radius=min([offer.radius, *((math.dist(offer.centre, at) - _GAP) / 2 for at in others)]))

    for cell in cells * _ROUNDS:
        spots[cell] = max(
            (among_the_marks(cell, offer) for offer in offers[cell]),
            key=lambda spot: round(spot.radius - _SLIDE_COST * math.dist(spot.centre, grid.centres[cell]), 4),
        )
    return {cell: among_the_marks(cell, spot) for cell, spot in spots.items()}


def _offers(grid: TrailGrid, cell: int, nearby: list[int]) -> list[TrailSpot]:
    """Return the places along this cell's own path, its middle first, each with the room that other paths leave."""
    links, middle = grid.neighbours, grid.centres[cell]
    own = {cell, *(other for other in links[cell] if len(links[other]) <= 2)}
    passages = {(min(a, b), max(a, b)) for a in nearby for b in links[a] if not {a, b} & own}
    others = np.array([point for passage in passages for point in _points_along(grid, passage)] or [(math.inf, 0)])
    places = [middle, *(point for other in links[cell] for point in _points_along(grid, (cell, other)))]

    def room_at(place: Point) -> float:
        to_paths = float(np.hypot(*(others - place).T).min()) - PATH_WIDTH / 2
        to_clearings = min(math.dist(place, centre) - radius for centre, radius in grid.clearings[: len(grid.ends)])
        return min(LARGEST, min(to_paths, to_clearings) - _GAP)

    return [TrailSpot(place, room_at(place)) for place in places if math.dist(place, middle) <= _MOST_SLIDE]


def _points_along(grid: TrailGrid, cells: tuple[int, int]) -> list[Point]:
    return [point for stroke in grid.curves.line_through(cells) for point in flatten(stroke, 6)]
