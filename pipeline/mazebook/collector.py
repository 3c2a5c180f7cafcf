"""This module keeps Python's garbage collector from slowing a build."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_rarely() -> None:
    """Spare a process of our own the many collections among freshly imported modules."""
    gc.set_threshold(100_000, 2, 2)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Mazes are millions of small objects with no cycles; scanning them would double the time."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()
