"""Where the marks of a rule stand on trails, so that each lies plainly on one path.

A mark is wider than its path. Beside a fork or another mark it slides a little along its own path, and where that
does not leave room enough it shrinks. All lengths are in cells.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from mazebook.drawing.geometry import Point, flatten
from mazebook.puzzles.geometry import PATH_WIDTH, MazeGeometry

LARGEST = 0.45  # A spot with room all round has this radius.
_GAP = 0.07  # So much ground shows between a spot and anything else.
_MOST_SLIDE, _SLIDE_COST = 0.4, 0.03
_NEAR = 2.5
_ROUNDS = 3


class TrailSpot(NamedTuple):
    centre: Point
    radius: float


def spots_on(maze: MazeGeometry) -> dict[int, TrailSpot]:
    """Return the spot of each mark of the maze's rule, by its cell."""
    centres, cells = (
        np.array(list(maze.centres)),
        [mark.cell for mark in maze.placed_rule.marks] if maze.placed_rule else [],
    )
    links: dict[int, list[int]] = {}
    for cell, other in maze.passage_lines:
        links.setdefault(cell, []).append(other)
    nearby = {cell: np.flatnonzero(np.hypot(*(centres - centres[cell]).T) < _NEAR).tolist() for cell in cells}
    offers = {cell: _offers(maze, links, cell, nearby[cell]) for cell in cells}
    spots = {cell: places[0] for cell, places in offers.items()}

    def among_the_marks(cell: int, offer: TrailSpot) -> TrailSpot:
        others = (spots[other].centre for other in nearby[cell] if other != cell and other in spots)
        return offer._replace(radius=min([offer.radius, *((math.dist(offer.centre, at) - _GAP) / 2 for at in others)]))

    for cell in cells * _ROUNDS:
        spots[cell] = max(
            (among_the_marks(cell, offer) for offer in offers[cell]),
            key=lambda spot: round(spot.radius - _SLIDE_COST * math.dist(spot.centre, maze.centres[cell]), 4),
        )
    return {cell: among_the_marks(cell, spot) for cell, spot in spots.items()}


def _offers(maze: MazeGeometry, links: Mapping[int, list[int]], cell: int, nearby: list[int]) -> list[TrailSpot]:
    """Return the places along this cell's own path, its middle first, each with the room that other paths leave."""
    middle = maze.centres[cell]
    same_path = {cell, *(other for other in links[cell] if len(links[other]) <= 2)}
    passages = {(min(a, b), max(a, b)) for a in nearby for b in links[a] if not {a, b} & same_path}
    others = np.array([point for passage in passages for point in _points_along(maze, passage)] or [(math.inf, 0)])
    places = [middle, *(point for other in links[cell] for point in _points_along(maze, (cell, other)))]

    def room_at(place: Point) -> float:
        to_paths = float(np.hypot(*(others - place).T).min()) - PATH_WIDTH / 2
        to_clearings = min(math.dist(place, centre) - radius for centre, radius in maze.clearings.values())
        return min(LARGEST, min(to_paths, to_clearings) - _GAP)

    return [TrailSpot(place, room_at(place)) for place in places if math.dist(place, middle) <= _MOST_SLIDE]


def _points_along(maze: MazeGeometry, cells: tuple[int, int]) -> list[Point]:
    return [point for stroke in maze.passage_lines[cells] for point in flatten(stroke, 6)]
