"""The geometry of a maze."""

import math
from typing import NamedTuple

from mazebook.drawing.geometry import Point

Passage = tuple[int, int]


PATH_WIDTH = 0.56  # in cells, with its edges


class Door(NamedTuple):
    """A stretch of the rim that can be opened."""

    cell: int
    piece: int  # which of `Grid.rim`
    at: Point
    out: Point  # unit vector away from the maze
    setback: float = 0.0  # how far out the last wall is passed
    room: float = math.inf  # radius of the largest mark that fits beyond the setback


class Bridge(NamedTuple):
    """A cell with a tunnel under it, from the cell `before` (north or west) to the cell `after`."""

    cell: int
    before: int
    after: int


class Ends(NamedTuple):
    start: int
    goal: int
    entrance: Door | None  # None for a cell away from the rim
    exit: Door | None

    @classmethod
    def through(cls, entrance: Door, exit: Door) -> "Ends":
        return cls(entrance.cell, exit.cell, entrance, exit)


class Clearing(NamedTuple):
    """In cells."""

    centre: Point
    radius: float
