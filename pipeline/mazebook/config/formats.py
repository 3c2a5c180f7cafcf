"""A book's formats: other printings of the same mazes, each its keys laid over the book's."""

import re
from collections.abc import Iterator
from typing import Any

from mazebook.config.model.batch import DECIDE_THE_MAZES
from mazebook.config.reading.fields import listed
from mazebook.config.reading.source import Source
from mazebook.errors import Loc

FIXED_IN_A_BOOK = ("seed", "edition", "avoid", "formats")
# Keys of the cover, each with the keys of a format, or of its `print`, that call for another value.
_TIED_TO = {"spine": {"page", "printer", "binding", "paper", "ink"}, "isbn": {"page", "binding", "language"}}


def formats_of(data: dict[str, Any], source: Source) -> Iterator[tuple[str, dict[str, Any], Source]]:
    """Each name, with the whole config that it stands for. What cannot be is added to the source's problems."""
    for key, own in (data.get("formats") or {}).items():
        at: Loc = ("formats", key)
        if not re.fullmatch(r"\w{1,40}", key) or key.endswith(("_cover", "_answers")):
            source.complain(at, "its name becomes part of file names. Use letters, digits and hyphens, such as a4.")
        elif not isinstance(own, dict):
            source.complain(at, "put the keys that differ under it, such as page: {size: a4}.")
        elif faults := list(_faults(own, len(listed(data["batches"])))):
            for loc, fault in faults:
                source.complain((*at, *loc), fault)
        else:
            lines = source.lines | {loc[2:]: line for loc, line in source.lines.items() if loc[:2] == at}
            whole = _over({name: value for name, value in data.items() if name != "formats"}, own)
            if "batches" in own:
                changes = [*listed(own["batches"]), *[None] * len(listed(data["batches"]))]
                whole["batches"] = [
                    _over(batch, change or {}) for batch, change in zip(listed(data["batches"]), changes)
                ]
            derived = Source(source.file, lines, within=f"formats.{key}")
            if not own:
                derived.warn(at, "it is the same as the book. Give it what differs, such as its size or binding.")
            for inherited in _wrongly_inherited(whole, own):
                derived.warn(
                    ("cover", inherited), "it is the book's, and this format is printed differently. Give it its own."
                )
            yield key.replace("_", "-"), whole, derived


def _faults(own: dict[str, Any], batches: int) -> Iterator[tuple[Loc, str]]:
    remedy = "it would change the mazes, which all formats share. Remove it, or make a second config."
    yield from (((key,), remedy) for key in FIXED_IN_A_BOOK if key in own)
    changes = listed(own.get("batches") or [])
    if len(changes) > batches or not all(isinstance(change or {}, dict) for change in changes):
        yield (
            ("batches",),
            f"list what differs in each of the book's batches ({batches}), in order, and {{}} where nothing does.",
        )
    parts: list[tuple[Loc, Any]] = [
        (("defaults",), own.get("defaults")),
        *((("batches", i), one) for i, one in enumerate(changes)),
    ]
    for loc, part in parts:
        yield from (((*loc, key), remedy) for key in DECIDE_THE_MAZES if isinstance(part, dict) and key in part)


def _over(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Key by key. A list or a picture is replaced whole."""
    whole = dict(base)
    for key, value in changes.items():
        below = base.get(key)
        below = {"placement": below} if key == "answers" and isinstance(below, str) else below
        is_group = isinstance(value, dict) and isinstance(below, dict) and not key.endswith("icon")
        whole[key] = {**(below or {}), **value} if is_group else value
    return whole


def _wrongly_inherited(whole: dict[str, Any], own: dict[str, Any]) -> list[str]:
    def keys(config: dict[str, Any], group: str) -> set[str]:
        found = config.get(group)
        return {key for key, value in found.items() if value} if isinstance(found, dict) else set()

    inherited, changed = keys(whole, "cover") - keys(own, "cover"), keys(own, "print") | own.keys()
    return [key for key, ties in _TIED_TO.items() if key in inherited and ties & changed]
