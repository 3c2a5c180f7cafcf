"""Work that other processes may do, and the costly results that they hand back."""

import pickle
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from functools import partial, wraps
from typing import Any, Protocol, TypeVar, cast

from mazebook.errors import Refusal

T = TypeVar("T")
R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])
_CacheId = tuple[str, int]  # These are a function's name and its limit, since updates may come before it is imported.
CacheUpdates = list[tuple[_CacheId, Hashable, bytes]]
_tables: dict[_CacheId, dict[Hashable, Any]] = {}  # In each, the result that was used longest ago comes first.
_fresh: list[tuple[_CacheId, Hashable, Any]] | None = None


class ParallelMap(Protocol):
    """As `map`, but it may look ahead, and call the function in another process."""

    def __call__(self, function: Callable[[T], R], items: Iterable[T], /) -> Iterator[R]: ...


def serial_map(function: Callable[[T], R], items: Iterable[T], /) -> Iterator[R]:
    return map(function, items)


class _Unopened(bytes):
    """Most results from elsewhere are never asked for."""


def shared_cache(most: int) -> Callable[[F], F]:
    """A cache that learns from workers. Keyword arguments must not change the result."""

    def decorate(function: F) -> F:
        table = _tables.setdefault(cache := (f"{function.__module__}.{function.__name__}", most), {})

        @wraps(function)
        def recall(*key: Hashable, **manner: Any) -> Any:
            if key in table:
                result = pickle.loads(known) if isinstance(known := table.pop(key), _Unopened) else known
            else:
                result = function(*key, **manner)
                if _fresh is not None:
                    _fresh.append((cache, key, result))
            _store(cache, key, result)
            return result

        return cast(F, recall)

    return decorate


def map_with_updates(function: Callable[[T], R], items: list[T]) -> tuple[list[R], CacheUpdates]:
    """In a worker: the results, and what was remembered on the way."""
    global _fresh
    _fresh = []
    return list(map(function, items)), [(cache, key, pickle.dumps(result)) for cache, key, result in _fresh]


def apply_updates(updates: CacheUpdates) -> None:
    for cache, key, pickled in updates:
        _store(cache, key, _Unopened(pickled))


def _store(cache: _CacheId, key: Hashable, result: object) -> None:
    table = _tables.setdefault(cache, {})
    table.setdefault(key, result)
    if len(table) > cache[1]:
        del table[next(iter(table))]


def prefetch(parallel_map: ParallelMap, function: Callable[[T], object], items: Iterable[T]) -> None:
    """Only so that it is remembered. A refusal comes again when the result is asked for."""
    if parallel_map is not serial_map and len(distinct := list(dict.fromkeys(items))) > 1:
        for _ in parallel_map(partial(_quietly, function), distinct):
            pass


def _quietly(function: Callable[[T], object], item: T) -> None:
    with suppress(Refusal):
        function(item)
