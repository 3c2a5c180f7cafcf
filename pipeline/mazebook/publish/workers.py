"""Sharing a book's work between this process and one more for each further core. No result depends on who made it."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from contextlib import ExitStack
from itertools import islice
from typing import Any, TypeVar

from mazebook.config.book import PuzzleSpecs
from mazebook.sharing import CacheUpdates, ParallelMap, apply_updates, map_with_updates, serial_map

T = TypeVar("T")
R = TypeVar("R")
_HELP_FROM_CELLS = 250_000  # about a second of work
_HELP_AFTER, _CHUNK = 1.5, 0.05  # seconds
_MOST_AHEAD = 256  # chunks
_MOST_HELPERS = 7  # each takes 100 MB, and one process must draw what they all make


def every_core() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers(ExitStack):
    def __init__(self, jobs: int) -> None:
        super().__init__()
        self._helpers, self._spent = min(jobs - 1, _MOST_HELPERS), 0.0
        self._pool: Executor | None = None
        self._sent: list[Future[Any]] = []
        self.parallel_map: ParallelMap = self._map if self._helpers else serial_map

    def expect(self, specs: PuzzleSpecs) -> None:
        """Starts the helpers at once for a book that will need them."""
        cells = sum(batch.count * batch.size[-1].columns * batch.size[-1].rows for batch in specs.batches if batch.size)
        if cells >= _HELP_FROM_CELLS or specs.is_intricate:
            self._start()

    def _start(self) -> None:
        if self._helpers and not self._pool:
            from mazebook.publish.processes import ProcessPool, preload

            self._pool = self.enter_context(ProcessPool(self._helpers))
            self._sent = [self._pool.submit(preload, "mazebook.plan.puzzles") for _ in range(self._helpers)]
            self.callback(sys.setswitchinterval, sys.getswitchinterval())
            sys.setswitchinterval(0.0003)  # or a helper waits for this process to let its thread hand it work

    def _map(self, function: Callable[[T], R], items: Iterable[T], /) -> Iterator[R]:
        """This process works further on while it waits. Whatever fails out of turn is done again in its turn."""
        left, pace = iter(items), _Pace()
        line: deque[tuple[list[T], Future[tuple[list[R], CacheUpdates]]]] = deque()

        def by_myself(item: T) -> R:
            began, result = time.perf_counter(), function(item)
            self._spent += pace.add(time.perf_counter() - began)
            return result

        try:
            while True:
                if self._spent > _HELP_AFTER:
                    self._start()
                if not (line and (line[0][1].done() or len(line) > _MOST_AHEAD)) and (own := list(islice(left, 1))):
                    line.append((own, Future()))
                    outcome = line[-1][1]
                    while self._pool and self._has_room() and (chunk := list(islice(left, pace.chunk))):
                        self._sent.append(self._pool.submit(map_with_updates, function, chunk))
                        line.append((chunk, self._sent[-1]))
                    try:
                        outcome.set_result(([by_myself(own[0])], []))
                    except Exception:
                        if line[0][1] is outcome:
                            raise
                        outcome.cancel()
                    continue
                if not line:
                    return
                chunk, outcome = line.popleft()
                if outcome.cancel() or not wait([outcome], pace.patience(len(chunk))).done or outcome.exception():
                    yield from map(by_myself, chunk)
                else:
                    results, updates = outcome.result()
                    apply_updates(updates)
                    yield from results
        finally:
            for _, outcome in line:
                outcome.cancel()

    def _has_room(self) -> bool:
        """One chunk in hand for each helper, and one waiting."""
        self._sent = [future for future in self._sent if not future.done()]
        return len(self._sent) < 2 * self._helpers


class _Pace:
    """Of this process, at one kind of work."""

    def __init__(self) -> None:
        self._items, self._seconds = 0, 0.0

    def add(self, seconds: float) -> float:
        self._items, self._seconds = self._items + 1, self._seconds + seconds
        return seconds

    @property
    def chunk(self) -> int:
        return max(1, min(self._items, int(_CHUNK * self._items / (self._seconds or 1))))

    def patience(self, items: int) -> float:
        """A helper that takes longer is still starting, or lacks what this process remembers."""
        return 2 * items * self._seconds / (self._items or 1)
