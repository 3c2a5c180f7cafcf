"""Work may be mapped over other processes, which hand back the costly results that they cached on the way."""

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
_computed: list[tuple[_CacheId, Hashable, Any]] | None = None


class ParallelMap(Protocol):
    """This works like `map`, but it may read ahead in the items, and call the function in another process."""

    def __call__(self, function: Callable[[T], R], items: Iterable[T], /) -> Iterator[R]: ...


def serial_map(function: Callable[[T], R], items: Iterable[T], /) -> Iterator[R]:
    return map(function, items)


class _Pickled(bytes):
    """A worker's result stays pickled until it is asked for, since most never are."""


def shared_cache(most: int) -> Callable[[F], F]:
    """Cache the `most` results last used, here or by workers. Keyword arguments must not change the result."""

    def decorate(function: F) -> F:
        table = _tables.setdefault(cache := (f"{function.__module__}.{function.__name__}", most), {})

        @wraps(function)
        def cached(*key: Hashable, **options: Any) -> Any:
            if key in table:
                result = pickle.loads(known) if isinstance(known := table.pop(key), _Pickled) else known
            else:
                result = function(*key, **options)
                if _computed is not None:
                    _computed.append((cache, key, result))
            _store(cache, key, result)
            return result

        return cast(F, cached)

    return decorate


def map_with_updates(function: Callable[[T], R], items: list[T]) -> tuple[list[R], CacheUpdates]:
    """Return the results, and what the shared caches gained on the way. This runs in a worker."""
    global _computed
    _computed = []
    return list(map(function, items)), [(cache, key, pickle.dumps(result)) for cache, key, result in _computed]


def apply_updates(updates: CacheUpdates) -> None:
    for cache, key, pickled in updates:
        _store(cache, key, _Pickled(pickled))


def _store(cache: _CacheId, key: Hashable, result: object) -> None:
    table = _tables.setdefault(cache, {})
    table.setdefault(key, result)
    if len(table) > cache[1]:
        del table[next(iter(table))]


def prefetch(parallel_map: ParallelMap, function: Callable[[T], object], items: Iterable[T]) -> None:
    """Fill the shared caches by calling the function in parallel. A refusal is raised when its result is asked for."""
    if parallel_map is not serial_map and len(distinct := list(dict.fromkeys(items))) > 1:
        for _ in parallel_map(partial(_ignoring_refusals, function), distinct):
            pass


def _ignoring_refusals(function: Callable[[T], object], item: T) -> None:
    with suppress(Refusal):
        function(item)
