"""A book's formats: other printings of the same mazes, each its keys laid over the book's."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from mazebook.config.book import Book
from mazebook.config.model.batch import DECIDE_THE_MAZES
from mazebook.config.reading.fields import listed
from mazebook.config.reading.source import Source
from mazebook.errors import Loc

FIXED_IN_A_BOOK = ("seed", "edition", "avoid", "formats")
_DECIDE_THE_SPINE = {"page", "printer", "binding", "paper", "ink"}
# A download does not take these from the book, since they add blank pages or bleed.
_ONLY_IN_PRINT = {"print": ("printer", "binding", "bleed"), "page": ("single_sided", "inside_margin")}


def formats_of(
    data: dict[str, Any], source: Source, is_for_download: Callable[[str], bool]
) -> Iterator[tuple[str, dict[str, Any], Source]]:
    """Each name, with the whole config that it stands for. What cannot be is added to the source's problems.

    `is_for_download` tells of a template by its name.
    """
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
            is_a_download = isinstance(own.get("template"), str) and is_for_download(own["template"])
            whole = _over(_inherited(data, own, is_a_download), own)
            if "batches" in own:
                changes = [*listed(own["batches"]), *[None] * len(listed(data["batches"]))]
                whole["batches"] = [
                    _over(batch, change or {}) for batch, change in zip(listed(data["batches"]), changes)
                ]
            derived = Source(source.file, lines, within=f"formats.{key}")
            if not own:
                derived.warn(at, "it is the same as the book. Give it what differs, such as its size or binding.")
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


def _inherited(data: dict[str, Any], own: dict[str, Any], is_a_download: bool) -> dict[str, Any]:
    """Return the book's keys, without those that would be wrong for this format."""
    changed = {*own, *(own["print"] if isinstance(own.get("print"), dict) else ())}
    dropped = {"cover": ("isbn", "spine") if changed & _DECIDE_THE_SPINE else ("isbn",)}
    kept = {key: value for key, value in data.items() if key != "formats"}
    for group, keys in (dropped | _ONLY_IN_PRINT if is_a_download else dropped).items():
        if isinstance(kept.get(group), dict):
            kept[group] = {key: value for key, value in kept[group].items() if key not in keys}
    return kept


def shared_isbn_faults(books: Sequence[Book]) -> Iterator[tuple[Loc, str]]:
    """Another printer may print the same edition. Another size, binding or language makes another edition."""
    first_with: dict[str, Book] = {}
    for book in books:
        if isbn := book.settings.cover and book.settings.cover.isbn.replace("-", ""):
            first = first_with.setdefault(isbn, book)
            if (
                len(
                    {(own.settings.page.size, own.printer.binding_name, own.settings.language) for own in (first, book)}
                )
                > 1
            ):
                owner = f'the format "{first.format}"' if first.format else "the book"
                yield (
                    ("formats", book.format.replace("-", "_"), "cover", "isbn"),
                    f"{owner} has this ISBN, and another size, binding or language. Give this format its own.",
                )
