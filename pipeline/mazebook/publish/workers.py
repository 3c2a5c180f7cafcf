"""Making a book's mazes on every core, once there is enough work to repay starting the processes."""

import os
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from itertools import chain

from mazebook.mazes.maze import Maze, Recipe, make_maze, make_mazes
from mazebook.plan.search import Maker

_POOL_FROM_CELLS = 250_000  # about half a second of work
_CHUNK_CELLS = 30_000


def every_core() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def maze_workers(jobs: int) -> Iterator[Maker]:
    pool: Executor | None = None
    cells_so_far = 0

    def make(recipes: Sequence[Recipe]) -> Iterable[Maze]:
        nonlocal pool, cells_so_far
        cells = sum(recipe.size.columns * recipe.size.rows for recipe in recipes)
        cells_so_far += cells
        if jobs < 2 or len(recipes) < 2 or cells_so_far < _POOL_FROM_CELLS:
            return map(make_maze, recipes)
        from mazebook.publish.pool import ProcessPool

        pool = pool or stack.enter_context(ProcessPool(jobs))
        step = max(1, min(len(recipes) * _CHUNK_CELLS // cells, len(recipes) // (2 * jobs)))
        return chain.from_iterable(pool.map(make_mazes, (recipes[i : i + step] for i in range(0, len(recipes), step))))

    with ExitStack() as stack:
        yield make
