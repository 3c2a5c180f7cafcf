"""A maze as users get it, in Python and as JSON."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mazebook.mazes.grids.grid import Grid


@dataclass(frozen=True, repr=False)
class Maze:
    """Cells are centre points, y downwards, inside `bounds`; the rest are indexes into `cells`."""

    bounds: tuple[float, ...]
    cells: tuple[tuple[float, float], ...]
    passages: tuple[tuple[int, int], ...]
    start: int
    goal: int
    solution: tuple[int, ...]

    def __repr__(self) -> str:
        return f"<Maze of {len(self.cells)} cells, from {self.start} to {self.goal}>"


def public_maze(grid: "Grid", passages: Sequence[tuple[int, int]], route: Sequence[int]) -> Maze:
    bounds = tuple(round(edge, 4) for edge in grid.bounds)
    return Maze(bounds, tuple(grid.public_centres), tuple(passages), route[0], route[-1], tuple(route))


def maze_json(maze: Maze) -> bytes:
    return (json.dumps({"format": 1, **vars(maze)}, separators=(",", ":")) + "\n").encode()
