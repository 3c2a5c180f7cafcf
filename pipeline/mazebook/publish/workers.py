"""A book's work is shared between this process and a worker for each further core.

A map takes its next item itself, and sends chunks of the later ones to the workers. Results are yielded in order, and
none depends on who computed it. So a chunk that is late, or that fails out of turn, is simply done again here.
"""

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from contextlib import ExitStack
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from mazebook.config.book import PuzzleSpecs
from mazebook.plan.cache import call_using, current_use
from mazebook.sharing import CacheUpdates, ParallelMap, apply_updates, map_with_updates, serial_map

S = TypeVar("S")
T = TypeVar("T")
R = TypeVar("R")
_START_FROM_CELLS = 250_000  # This is about a second of work.
_START_AFTER_SECONDS, _CHUNK_SECONDS = 1.5, 0.015
_BEYOND_THE_CACHE_SECONDS = 0.2  # Reading a whole book from the cache takes less.
_MOST_CHUNKS_AHEAD = 256
_MOST_WORKERS = 7  # Each takes 100 MB, and one process must draw what they all make.


def every_core() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers(ExitStack):
    def __init__(self, jobs: int) -> None:
        super().__init__()
        self._count, self._spent = min(jobs - 1, _MOST_WORKERS), 0.0
        self._patience = _START_AFTER_SECONDS
        self._pool: Executor | None = None
        self._sent: list[Future[Any]] = []
        self.parallel_map: ParallelMap = self._map if self._count else serial_map

    def expect(self, specs: PuzzleSpecs) -> None:
        """Start the workers at the first real work if this book will need them, and not only once it proves slow."""
        cells = sum(batch.count * batch.size[-1].columns * batch.size[-1].rows for batch in specs.batches if batch.size)
        if cells >= _START_FROM_CELLS or specs.is_intricate:
            self._patience = _BEYOND_THE_CACHE_SECONDS

    def start(self) -> None:
        if self._count and not self._pool:
            from mazebook.publish.processes import ProcessPool, preload

            self._pool = self.enter_context(ProcessPool(self._count))
            self.have_each(preload, "mazebook.plan.puzzles")
            self.callback(sys.setswitchinterval, sys.getswitchinterval())
            sys.setswitchinterval(0.0003)  # Otherwise a worker idles until its thread here gets a turn to feed it.

    def have_each(self, prepare: Callable[[S], None], argument: S) -> None:
        """Give the idle workers a task each, and do not wait for it. It only saves them time later."""
        self._sent += [self._pool.submit(prepare, argument) for _ in range(self._count) if self._pool]

    def _map(self, function: Callable[[T], R], items: Iterable[T], /) -> Iterator[R]:
        return self.map_beside(function, partial(call_using, function), current_use.get(), items)

    def map_beside(
        self, function: Callable[[T], R], in_a_worker: Callable[[S, T], R], parcel: S, items: Iterable[T]
    ) -> Iterator[R]:
        """Map with one function here, and with another in the workers, which is given the `parcel` first."""
        left, done_here, seconds_here = iter(items), 0, 0.0
        queue: deque[tuple[list[T], Future[tuple[list[R], CacheUpdates]]]] = deque()

        def compute_here(item: T) -> R:
            nonlocal done_here, seconds_here
            began, result = time.perf_counter(), function(item)
            seconds = time.perf_counter() - began
            done_here, seconds_here, self._spent = done_here + 1, seconds_here + seconds, self._spent + seconds
            return result

        try:
            while True:
                if self._spent > self._patience:
                    self.start()
                must_yield = queue and (queue[0][1].done() or len(queue) > _MOST_CHUNKS_AHEAD)
                if not must_yield and (taken := list(islice(left, 1))):
                    queue.append((taken, Future()))
                    future = queue[-1][1]
                    size = max(1, min(done_here, int(_CHUNK_SECONDS * done_here / (seconds_here or 1))))
                    while self._pool and self._has_room() and (chunk := list(islice(left, size))):
                        self._sent.append(self._pool.submit(_map_chunk, in_a_worker, parcel, chunk))
                        queue.append((chunk, self._sent[-1]))
                    try:
                        future.set_result(([compute_here(taken[0])], []))
                    except Exception:
                        if queue[0][1] is future:
                            raise
                        future.cancel()
                    continue
                if not queue:
                    return
                chunk, future = queue.popleft()
                # A worker that takes longer is still starting, or lacks what this process has cached.
                patience = 2 * len(chunk) * seconds_here / (done_here or 1)
                if future.cancel() or not wait([future], patience).done or future.exception():
                    yield from map(compute_here, chunk)
                else:
                    results, updates = future.result()
                    apply_updates(updates)
                    yield from results
        finally:
            for _, future in queue:
                future.cancel()

    def _has_room(self) -> bool:
        """Return whether to send another chunk. Each worker should have one in hand and one waiting."""
        self._sent = [future for future in self._sent if not future.done()]
        return len(self._sent) < 2 * self._count


def _map_chunk(function: Callable[[Any, T], R], parcel: object, chunk: list[T]) -> tuple[list[R], CacheUpdates]:
    return map_with_updates(partial(function, parcel), chunk)
