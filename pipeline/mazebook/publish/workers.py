"""Process pools. They start only for work that is large enough to repay them."""

import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from types import TracebackType
from typing import Any

from mazebook.mazes.maze import Maze, Recipe, make_maze

_POOL_FROM_CELLS = 250_000  # about a second of work
_CHUNK_CELLS = 20_000


def every_core() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def process_pool(jobs: int) -> Executor:
    """Spawned on every platform, so that Linux tests what Windows and macOS run."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    class Pool(ProcessPoolExecutor):
        def submit(self, *args: Any, **kwargs: Any) -> Any:
            with _interrupts_held():  # this is where workers are born, and they inherit the hold
                return super().submit(*args, **kwargs)

    return Pool(min(jobs, 61), get_context("spawn"), _serve_parent)  # 61 is Windows' limit


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Or Ctrl-C would draw a traceback from each worker that is still starting."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it when it is killed."""
    from multiprocessing import parent_process

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def stop_pool(pool: Executor, at_once: bool) -> None:
    if at_once:
        from multiprocessing import active_children

        for worker in active_children():
            worker.terminate()
    pool.shutdown(cancel_futures=True)


class MazeWorkers:
    def __init__(self, jobs: int) -> None:
        self._jobs, self._cells_so_far = jobs, 0
        self._pool: Executor | None = None

    def make(self, recipes: Sequence[Recipe]) -> Iterable[Maze]:
        cells = sum(recipe.size.columns * recipe.size.rows for recipe in recipes)
        self._cells_so_far += cells
        if self._jobs < 2 or len(recipes) < 2 or self._cells_so_far < _POOL_FROM_CELLS:
            return map(make_maze, recipes)
        self._pool = self._pool or process_pool(self._jobs)
        chunk = max(1, min(len(recipes) * _CHUNK_CELLS // cells, len(recipes) // (2 * self._jobs)))
        return self._pool.map(make_maze, recipes, chunksize=chunk)

    def __enter__(self) -> "MazeWorkers":
        return self

    def __exit__(self, kind: type[BaseException] | None, error: object, trace: TracebackType | None) -> None:
        if self._pool:
            stop_pool(self._pool, at_once=kind is not None)
