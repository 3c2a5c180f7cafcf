"""The record of a maze."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from mazebook.puzzles.geometry import MazeGeometry
from mazebook.puzzles.levels import level_of
from mazebook.puzzles.public import Maze, maze_fields, public_maze
from mazebook.puzzles.puzzle import Puzzle, Record
from mazebook.puzzles.recipe import Recipe


@dataclass(frozen=True)
class MeasuredMaze(Record):
    recipe: Recipe
    features: tuple[str, ...]  # These are the recipe's features that can be seen in it.
    geometry: MazeGeometry
    effort: float
    decisions: int
    decoys: int
    has_second_way: bool
    exact_hash: str
    turned_hash: str  # It is the same however the maze is turned or mirrored.

    @property
    def fingerprint(self) -> str:
        return self.exact_hash

    @property
    def pattern(self) -> str:
        return self.turned_hash

    @property
    def level(self) -> str:
        return level_of(self.effort)

    @property
    def cells(self) -> int:
        return len(self.geometry.centres)

    @property
    def public(self) -> Maze:
        maze = self.geometry
        centres = ((round(x, 4), round(y, 4)) for x, y in maze.centres)
        return public_maze(maze.bounds, centres, maze.passages(), maze.route, maze.placed_rule, maze.place)

    def as_json(self) -> dict[str, Any]:
        return maze_fields(self.public)


def mazes_among(puzzles: Iterable[Puzzle]) -> list[tuple[Puzzle, MeasuredMaze]]:
    return [(puzzle, puzzle.record) for puzzle in puzzles if isinstance(puzzle.record, MeasuredMaze)]
