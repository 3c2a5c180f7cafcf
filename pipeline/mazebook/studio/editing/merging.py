"""Two versions of a config that grew from one text are joined, so that both keep their changes.

Their lines are joined first, since that keeps every comment. Lines know nothing of batches, though, so the result is
checked against a join of the data, in which entries are followed wherever they moved. The data prevail.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from mazebook.errors import ConfigError, Loc
from mazebook.studio.editing.draft import Draft
from mazebook.studio.editing.identity import matched
from mazebook.studio.editing.short_forms import written_out

_COMMENT = re.compile(r"(?m)(?:^| )#.*")


class Merged(NamedTuple):
    text: str
    has_clash: bool = False  # Both versions changed one thing, and `text` has it as `mine` does.


class _Hunk(NamedTuple):
    start: int  # It replaces these lines of the base.
    end: int
    lines: list[str]


def merged(base: str, mine: str, theirs: str) -> Merged:
    if base == theirs or mine in (base, theirs):
        return Merged(theirs if mine == base else mine)
    by_lines, clashes = _merged_lines(base, mine, theirs), list[object]()
    try:
        old, own, other = (_data_of(text) for text in (base, mine, theirs))
    except ConfigError:
        return by_lines
    data = _merged_value(old, own, other, clashes)
    with suppress(ConfigError):
        if not by_lines.has_clash and _data_of(by_lines.text) == data:
            return Merged(by_lines.text, bool(clashes))
    with suppress(ConfigError):
        draft = Draft(theirs)
        for loc, value in differences(other, data):
            draft.remove(loc) if value is None else draft.set(loc, value)
        if all(comment in draft.text for comment in _COMMENT.findall(mine) if comment not in base):
            return Merged(draft.text, bool(clashes))
    return Merged(by_lines.text, True)


def differences(old: Any, new: Any, loc: Loc = ()) -> Iterator[tuple[Loc, Any]]:
    """Yield each place where the data differ, with its new value, which is None if it has gone."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in new | old:
            yield from differences(old.get(key), new.get(key), (*loc, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place, pair in enumerate(zip(old, new)):
            yield from differences(*pair, (*loc, place))
    elif old != new:
        yield loc, new


def _data_of(text: str) -> Any:
    return written_out(Draft(text).data)


def _merged_value(base: Any, mine: Any, theirs: Any, clashes: list[object]) -> Any:
    if base == theirs or mine in (base, theirs):
        return theirs if mine == base else mine
    if isinstance(mine, dict) and isinstance(theirs, dict) and isinstance(base := base or {}, dict):
        values = {key: _merged_value(base.get(key), mine.get(key), theirs.get(key), clashes) for key in theirs | mine}
        return {key: value for key, value in values.items() if value is not None}
    if isinstance(mine, list) and isinstance(theirs, list) and isinstance(base := base or [], list):
        return _merged_list(base, mine, theirs, clashes)
    clashes.append(mine)
    return mine


def _merged_list(base: list[Any], mine: list[Any], theirs: list[Any], clashes: list[object]) -> list[Any]:
    """Join three lists. An entry is known by its place in the base or, if it is new, by what it holds."""

    def by_identity(entries: list[Any]) -> dict[object, Any]:
        origins = {now: was for was, now in matched(base, entries).items()}
        new = ((repr(entry), entries[:place].count(entry)) for place, entry in enumerate(entries))
        return {origins.get(place, key): entries[place] for place, key in enumerate(new)}

    old, own, other = dict[object, Any](enumerate(base)), by_identity(mine), by_identity(theirs)
    is_reordered = [key for key in own if key in old] != [key for key in old if key in own]
    order, rest = (list(own), list(other)) if is_reordered else (list(other), list(own))
    for place, key in enumerate(rest):
        if key not in order:
            order.insert(order.index(rest[place - 1]) + 1 if place else 0, key)
    entries = (_merged_value(old.get(key), own.get(key), other.get(key), clashes) for key in order)
    return [entry for entry in entries if entry is not None]


def _merged_lines(base: str, mine: str, theirs: str) -> Merged:
    lines = _lines_of(base)
    own, other = (list(_hunks(lines, _lines_of(text))) for text in (mine, theirs))
    other = [hunk for hunk in other if hunk not in own]
    kept = [hunk for hunk in other if not any(hunk.start < end and start < hunk.end for start, end, _ in own)]
    for start, end, new in sorted([*own, *kept], reverse=True):
        lines[start:end] = new
    return Merged("".join(lines), kept != other)


def _lines_of(text: str) -> list[str]:
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")]


def _hunks(old: list[str], new: list[str]) -> Iterator[_Hunk]:
    for change, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if change == "replace" and end - start == last - first:  # Two people may each change one of these lines.
            yield from (_Hunk(at, at + 1, [line]) for at, line in enumerate(new[first:last], start))
        elif change != "equal":
            yield _Hunk(start, end, new[first:last])
