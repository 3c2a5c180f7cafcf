"""Mazes, surveys and activities are kept on disk, so that no book waits twice for the same work.

Only pure functions are cached. An entry's key is a hash of the function's name, its arguments, this package's code and
data, and the installed libraries, so an entry can never stand for anything but what the function would return.
"""

import hashlib
import io
import json
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from enum import Enum, auto
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

from mazebook.bundled import TEMPLATES
from mazebook.figures.figure import Figure
from mazebook.plan.store import Store

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")
R = TypeVar("R")
_PACKAGE = Path(__file__).parents[1]


class Use(Enum):
    FULL = auto()
    READ_ONLY = auto()
    NONE = auto()


current_use = ContextVar("current_use", default=Use.FULL)


@contextmanager
def using(use: Use) -> Iterator[None]:
    token = current_use.set(use)
    try:
        yield
    finally:
        current_use.reset(token)


def call_using(function: Callable[[T], R], use: Use, item: T) -> R:
    """Call the function in a worker, which must use the cache as its parent does."""
    with using(use):
        return function(item)


def cached_on_disk(function: F) -> F:
    """Keep the function's results. Its arguments are plain data and figures, and keywords must not change a result."""

    @wraps(function)
    def cached(*arguments: Any, **options: Any) -> Any:
        folder = os.environ.get("MAZEBOOK_CACHE", "").strip()
        if folder.lower() == "off" or current_use.get() is Use.NONE:
            return function(*arguments, **options)
        store, (key, figures) = _store_in(folder, os.getpid()), _key_of(function, arguments)
        if (entry := store.get(key)) is not None:
            return _Unpickler(entry, figures).load()
        result = function(*arguments, **options)
        if current_use.get() is Use.FULL:
            store.put(key, _Pickler(figures).pickled(result) if figures else pickle.dumps(result))
        return result

    return cast(F, cached)


@cache
def _store_in(folder: str, process: int) -> Store:
    """Return the store. Each `process` has its own, since a forked one must not use its parent's connection."""
    if not folder:
        import platformdirs

        folder = platformdirs.user_cache_dir("mazebook", appauthor=False)
    return Store(Path(os.path.expanduser(folder)).absolute())


def _key_of(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[bytes, list[Figure]]:
    """Return the key, and the figures among the arguments."""
    figures: list[Figure] = []

    def plain(figure: Figure) -> list[str]:
        figures.append(figure)
        return [repr(figure), figure.identity]

    text = json.dumps([installation(), function.__module__, function.__qualname__, arguments], default=plain)
    return hashlib.sha256(text.encode()).digest(), figures


@cache
def installation() -> str:
    """Return a hash of the package's code, of the state of its data files, and of the versions of all else."""
    found: list[object] = [sys.version, sys.platform]
    for folder in dict.fromkeys((_PACKAGE, TEMPLATES)):
        for parent, folders, names in os.walk(folder):
            folders[:] = sorted(set(folders) - {"__pycache__", "studio"})
            for path in (os.path.join(parent, name) for name in sorted(names)):
                if path.endswith(".py"):
                    found.append(hashlib.sha256(Path(path).read_bytes()).digest())
                else:
                    found.append((os.path.relpath(path, folder), (status := os.stat(path)).st_size, status.st_mtime_ns))
    # The names of these records hold the versions. Reading them through importlib would take ten times as long.
    records = set[str]()
    for place in (*sys.path, os.path.join(sys.prefix, "conda-meta")):
        with suppress(OSError):
            endings = ".json" if place.endswith("conda-meta") else (".dist-info", ".egg-info")
            records.update(name for name in os.listdir(place) if name.endswith(endings))
    return hashlib.sha256(repr([found, sorted(records)]).encode()).hexdigest()


class _Pickler(pickle.Pickler):
    """A figure that was an argument is stored as its place among them, since it may hold a photograph."""

    def __init__(self, figures: list[Figure]) -> None:
        super().__init__(file := io.BytesIO())
        self._file, self._figures = file, figures

    def persistent_id(self, value: object) -> int | None:
        return (
            self._figures.index(value) if isinstance(value, Figure) and value.data and value in self._figures else None
        )

    def pickled(self, result: object) -> bytes:
        self.dump(result)
        return self._file.getvalue()


class _Unpickler(pickle.Unpickler):
    def __init__(self, entry: bytes, figures: list[Figure]) -> None:
        super().__init__(io.BytesIO(entry))
        self._figures = figures

    def persistent_load(self, place: int) -> Figure:
        return self._figures[place]
