"""A maze as users get it, in Python and as JSON."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from mazebook.drawing.geometry import Bounds, Point
from mazebook.puzzles.geometry import Passage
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
    bounds: Bounds, cells: Iterable[Point], passages: Iterable[Passage], route: Sequence[int], rule: PlacedRule | None
) -> Maze:
    edges = tuple(round(edge, 4) for edge in bounds)
    return Maze(edges, tuple(cells), tuple(passages), route[0], route[-1], tuple(route), rule and rule.as_json())


def maze_json(maze: Maze) -> bytes:
    return (
        json.dumps(
            {"format": 1, **{key: value for key, value in vars(maze).items() if value is not None}},
            separators=(",", ":"),
        )
        + "\n"
    ).encode()
