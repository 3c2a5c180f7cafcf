"""Sharing a book's work between this process and one more for each further core. No result depends on who made it."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from contextlib import ExitStack
from importlib import import_module
from itertools import islice
from typing import Any, TypeVar

from mazebook.config.book import Lineup
from mazebook.mazes.grids import TILINGS
from mazebook.sharing import Spread, here, learn, with_news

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
        self.spread: Spread = self._map if self._helpers else here

    def expect(self, lineup: Lineup) -> None:
        """Starts the helpers at once for a book that will need them."""
        cells = sum(
            batch.count * batch.size[-1].columns * batch.size[-1].rows for batch in lineup.batches if batch.size
        )
        intricate = (batch for batch in lineup.batches if any(batch.figures()) or {*batch.grid} - TILINGS.keys())
        if cells >= _HELP_FROM_CELLS or sum(batch.count + 2 * bool(batch.difficulty) for batch in intricate) > 2:
            self._start()

    def _start(self) -> None:
        if self._helpers and not self._pool:
            from mazebook.publish.pool import ProcessPool

            self._pool = self.enter_context(ProcessPool(self._helpers))
            self._sent = [self._pool.submit(_warm_up) for _ in range(self._helpers)]
            self.callback(sys.setswitchinterval, sys.getswitchinterval())
            sys.setswitchinterval(0.0003)  # or a helper waits for this process to let its thread hand it work

    def _map(self, function: Callable[[T], R], items: Iterable[T], /) -> Iterator[R]:
        left, pace = iter(items), _Pace()
        line: deque[tuple[list[T], Future[Any] | list[R]]] = deque()

        def by_myself(chunk: list[T]) -> list[R]:
            began, results = time.perf_counter(), list(map(function, chunk))
            self._spent += pace.add(len(chunk), time.perf_counter() - began)
            return results

        try:
            while True:
                if self._spent > _HELP_AFTER:
                    self._start()
                own = [] if len(line) > _MOST_AHEAD or (line and _is_done(line[0][1])) else list(islice(left, 1))
                if own:
                    line.append((own, results := []))
                    while self._pool and self._has_room() and (chunk := list(islice(left, pace.chunk))):
                        self._sent.append(self._pool.submit(with_news, function, chunk))
                        line.append((chunk, self._sent[-1]))
                    results += by_myself(own)
                elif not line:
                    return
                else:
                    chunk, outcome = line.popleft()
                    if isinstance(outcome, list):
                        yield from outcome
                    elif outcome.cancel() or not wait([outcome], pace.patience(len(chunk))).done:
                        yield from by_myself(chunk)
                    else:
                        theirs, news = outcome.result()
                        learn(news)
                        yield from theirs
        finally:
            for _, outcome in line:
                if isinstance(outcome, Future):
                    outcome.cancel()

    def _has_room(self) -> bool:
        """One chunk in hand for each helper, and one waiting."""
        self._sent = [future for future in self._sent if not future.done()]
        return len(self._sent) < 2 * self._helpers


class _Pace:
    """Of this process, at one kind of work."""

    def __init__(self) -> None:
        self._items, self._seconds = 0, 0.0

    def add(self, items: int, seconds: float) -> float:
        self._items, self._seconds = self._items + items, self._seconds + seconds
        return seconds

    @property
    def chunk(self) -> int:
        return max(1, min(self._items, int(_CHUNK * self._items / (self._seconds or 1))))

    def patience(self, items: int) -> float:
        """A helper that takes longer is still starting, or lacks what this process remembers."""
        return 2 * items * self._seconds / self._items


def _is_done(outcome: "Future[Any] | list[Any]") -> bool:
    return isinstance(outcome, list) or outcome.done()


def _warm_up() -> None:
    import_module("mazebook.plan.puzzles")
