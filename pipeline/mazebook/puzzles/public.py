"""A maze as users get it, in Python and as JSON."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from mazebook.drawing.geometry import Bounds, Point
from mazebook.puzzles.geometry import Passage, PlaceGeometry
from mazebook.puzzles.rules import PlacedRule


@dataclass(frozen=True, repr=False)
class Maze:
    """The cells are centre points inside `bounds`, with y downwards. All other numbers are indexes into `cells`."""

    bounds: tuple[float, ...]
    cells: tuple[tuple[float, float], ...]
    passages: tuple[tuple[int, int], ...]
    start: int
    goal: int
    solution: tuple[int, ...]
    rule: dict[str, Any] | None = field(default=None, hash=False)  # It has a name, a value and marks.
    barriers: tuple[tuple[int, int], ...] | None = None  # Only streets have them.

    def __repr__(self) -> str:
        return f"<Maze of {len(self.cells)} cells, from {self.start} to {self.goal}>"


def public_maze(
    bounds: Bounds,
    cells: Iterable[Point],
    passages: Iterable[Passage],
    route: Sequence[int],
    rule: PlacedRule | None,
    place: PlaceGeometry | None,
) -> Maze:
    edges = tuple(round(edge, 4) for edge in bounds)
    barriers = tuple(place.barriers) if place and place.name == "streets" else None
    return Maze(
        edges, tuple(cells), tuple(passages), route[0], route[-1], tuple(route), rule and rule.as_json(), barriers
    )


def maze_fields(maze: Maze) -> dict[str, Any]:
    return {key: value for key, value in vars(maze).items() if value is not None}
