"""The part of a maze's drawing that no page affects. Workers trace it, so this module imports little."""

from collections.abc import Callable, Iterable, Sequence

from mazebook.drawing.marks import path_of
from mazebook.mazes.ground import grid_of
from mazebook.mazes.maze import MeasuredMaze

Tracer = Callable[[Sequence[MeasuredMaze]], Iterable[str]]  # `inner_walls` of each


def inner_walls(maze: MeasuredMaze) -> str:
    return path_of(grid_of(maze.recipe).walls(maze.passages()))
