"""Making and tracing a book's mazes on every core, once there is enough work to repay starting the processes."""

import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack
from functools import partial
from itertools import chain
from typing import TypeVar

from mazebook.layout.maze.walls import inner_walls
from mazebook.mazes.maze import MeasuredMaze, make_maze
from mazebook.mazes.recipe import Recipe

T = TypeVar("T")
R = TypeVar("R")
_POOL_FROM_CELLS = 250_000  # about half a second of work
_CHUNK_CELLS = 30_000


def every_core() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers(ExitStack):
    def __init__(self, jobs: int) -> None:
        super().__init__()
        self._jobs, self._cells_so_far = jobs, 0
        self._pool: Executor | None = None

    def make(self, recipes: Sequence[Recipe]) -> Iterable[MeasuredMaze]:
        cells = sum(recipe.size.columns * recipe.size.rows for recipe in recipes)
        self._cells_so_far += cells
        if not self._pool and self._jobs > 1 and len(recipes) > 1 and self._cells_so_far >= _POOL_FROM_CELLS:
            from mazebook.publish.pool import ProcessPool

            self._pool = self.enter_context(ProcessPool(self._jobs))
        return self._map(make_maze, recipes, cells)

    def trace(self, mazes: Sequence[MeasuredMaze]) -> Iterable[str]:
        return self._map(inner_walls, mazes, sum(maze.cells for maze in mazes))

    def _map(self, function: Callable[[T], R], items: Sequence[T], cells: int) -> Iterable[R]:
        if not self._pool or len(items) < 2:
            return map(function, items)
        step = max(1, min(len(items) * _CHUNK_CELLS // cells, len(items) // (2 * self._jobs)))
        chunks = (items[first : first + step] for first in range(0, len(items), step))
        return chain.from_iterable(self._pool.map(partial(_each, function), chunks))


def _each(function: Callable[[T], R], items: Sequence[T]) -> list[R]:
    return list(map(function, items))
