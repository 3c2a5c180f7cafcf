"""The entries of a list have no names of their own, so two versions of it are matched by what they hold."""

import json
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import product
from typing import Any

_LEAST_LIKENESS = 0.25
_MOST_COMPARED = 10_000  # pairs


def matched(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """Return the place in `new` of each entry of `old` that is still there, though it may have moved or changed."""
    before, after = ([json.dumps(entry, sort_keys=True) for entry in entries] for entries in (old, new))
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    places = {start + step: to + step for start, to, length in blocks for step in range(length)}
    gone = {place: set(_leaves(entry)) for place, entry in enumerate(old) if place not in places}
    come = {place: set(_leaves(new[place])) for place in sorted(set(range(len(new))) - set(places.values()))}
    holders = Counter(leaf for entry in old for leaf in _leaves(entry))
    pairs = product(gone, come) if len(gone) * len(come) <= _MOST_COMPARED else ()
    ranked = sorted((-_likeness(gone[was], come[now], holders), abs(was - now), was, now) for was, now in pairs)
    for unlikeness, distance, was, now in ranked:
        is_in_its_stead = not distance and len(old) == len(new) and not (_name(old[was]) and _name(new[now]))
        if was not in places and now in come and (-unlikeness >= _LEAST_LIKENESS or is_in_its_stead):
            places[was] = now
            del come[now]
    return places


def _leaves(value: Any, within: str = "") -> Iterator[str]:
    if isinstance(value, dict | list):
        for step, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(child, f"{within}/{step}")
    else:
        yield f"{within}={value}"


def _likeness(one: set[str], other: set[str], holders: Counter[str]) -> float:
    """Return the share of their values that two entries have in common. A rare value says more, and a name most."""
    shared, either = (math.fsum(1 / (holders[leaf] or 1) for leaf in leaves) for leaves in (one & other, one | other))
    return shared / (either or 1) + any(leaf.startswith(("/name=", "/title=")) for leaf in one & other)


def _name(entry: Any) -> Any:
    return isinstance(entry, dict) and (entry.get("name") or entry.get("title"))
