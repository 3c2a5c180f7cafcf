"""A maze as users get it, in Python and as JSON."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mazebook.mazes.grids.grid import Grid
    from mazebook.puzzles.rules import PlacedRule


@dataclass(frozen=True, repr=False)
class Maze:
    """Cells are centre points, y downwards, inside `bounds`; the rest are indexes into `cells`."""

    bounds: tuple[float, ...]
    cells: tuple[tuple[float, float], ...]
    passages: tuple[tuple[int, int], ...]
    start: int
    goal: int
    solution: tuple[int, ...]
    rule: dict[str, Any] | None = field(default=None, hash=False)  # its name, value and marks

    def __repr__(self) -> str:
        return f"<Maze of {len(self.cells)} cells, from {self.start} to {self.goal}>"


def public_maze(
    grid: "Grid", passages: Sequence[tuple[int, int]], route: Sequence[int], placed_rule: "PlacedRule | None" = None
) -> Maze:
    bounds = tuple(round(edge, 4) for edge in grid.bounds)
    return Maze(
        bounds,
        tuple(grid.public_centres),
        tuple(passages),
        route[0],
        route[-1],
        tuple(route),
        placed_rule.as_json() if placed_rule else None,
    )


def maze_json(maze: Maze) -> bytes:
    return (
        json.dumps(
            {"format": 1, **{key: value for key, value in vars(maze).items() if value is not None}},
            separators=(",", ":"),
        )
        + "\n"
    ).encode()
