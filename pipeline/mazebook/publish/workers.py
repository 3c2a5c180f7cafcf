"""Making and tracing a book's mazes on every core, once there is enough work to repay starting the processes."""

import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack
from functools import partial
from itertools import chain
from typing import TypeVar

from mazebook.mazes.grids import FLOWING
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
        self._jobs, self._cells_so_far, self._mazes_so_far = jobs, 0, 0
        self._pool: Executor | None = None

    def make(self, recipes: Sequence[Recipe]) -> Iterable[MeasuredMaze]:
        self._cells_so_far += sum(recipe.size.columns * recipe.size.rows * _cost(recipe) for recipe in recipes)
        self._mazes_so_far += len(recipes)
        if not self._pool and self._jobs > 1 and len(recipes) > 1 and self._cells_so_far >= _POOL_FROM_CELLS:
            from mazebook.publish.pool import ProcessPool

            self._pool = self.enter_context(ProcessPool(self._jobs))
        return self.map(make_maze, recipes)

    def map(self, function: Callable[[T], R], items: Sequence[T]) -> Iterable[R]:
        """Each item is about as much work as a maze of this book."""
        if not self._pool or len(items) < 2:
            return map(function, items)
        step = max(1, min(_CHUNK_CELLS * self._mazes_so_far // self._cells_so_far, len(items) // (2 * self._jobs)))
        chunks = (items[first : first + step] for first in range(0, len(items), step))
        return chain.from_iterable(self._pool.map(partial(_each, function), chunks))


def _each(function: Callable[[T], R], items: Sequence[T]) -> list[R]:
    return list(map(function, items))


def _cost(recipe: Recipe) -> int:
    return FLOWING[recipe.grid].cost if recipe.grid in FLOWING else 1
