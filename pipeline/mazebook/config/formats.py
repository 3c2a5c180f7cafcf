"""A format is another printing of the same mazes. Its keys are laid over the book's."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, repeat
from typing import Any

from mazebook.config.book import Book
from mazebook.config.model.batch import KEYS_THAT_DECIDE_MAZES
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
    """Yield each format's name, with the whole config that it stands for and the source of its lines.

    Faulty formats are added to the source's problems instead. `is_for_download` is given the name of a template.
    """
    batches = listed(data["batches"])
    for key, overrides in (data.get("formats") or {}).items():
        at: Loc = ("formats", key)
        if not re.fullmatch(r"\w{1,40}", key) or key.endswith(("_cover", "_answers")):
            source.complain(at, "its name becomes part of file names. Use letters, digits and hyphens, such as a4.")
        elif not isinstance(overrides, dict):
            source.complain(at, "put the keys that differ under it, such as page: {size: a4}.")
        elif faults := list(_faults(overrides, len(batches))):
            for loc, fault in faults:
                source.complain((*at, *loc), fault)
        else:
            lines = source.lines | {loc[2:]: line for loc, line in source.lines.items() if loc[:2] == at}
            is_a_download = isinstance(overrides.get("template"), str) and is_for_download(overrides["template"])
            merged = _over(_inherited(data, overrides, is_a_download), overrides)
            if "batches" in overrides:
                changes = chain(listed(overrides["batches"]), repeat(None))
                merged["batches"] = [_over(batch, change or {}) for batch, change in zip(batches, changes)]
            derived = Source(source.file, lines, within=at)
            if not overrides:
                derived.warn(at, "it is the same as the book. Give it what differs, such as its size or binding.")
            yield key.replace("_", "-"), merged, derived


def _faults(overrides: dict[str, Any], batches: int) -> Iterator[tuple[Loc, str]]:
    remedy = "it would change the mazes, which all formats share. Remove it, or make a second config."
    yield from (((key,), remedy) for key in FIXED_IN_A_BOOK if key in overrides)
    changes = listed(overrides.get("batches") or [])
    if len(changes) > batches or not all(isinstance(change or {}, dict) for change in changes):
        fault = f"list what differs in each of the book's batches ({batches}), in order, and {{}} where nothing does."
        yield ("batches",), fault
    parts: list[tuple[Loc, Any]] = [(("defaults",), overrides.get("defaults"))]
    parts += [(("batches", index), change) for index, change in enumerate(changes)]
    for loc, part in parts:
        yield from (((*loc, key), remedy) for key in KEYS_THAT_DECIDE_MAZES if isinstance(part, dict) and key in part)


def _over(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Return `base` with the changes laid over it key by key. A list or a picture is replaced whole."""
    merged = dict(base)
    for key, value in changes.items():
        below = base.get(key)
        below = {"placement": below} if key == "answers" and isinstance(below, str) else below
        is_group = isinstance(value, dict) and isinstance(below, dict) and not key.endswith("icon")
        merged[key] = {**(below or {}), **value} if is_group else value
    return merged


def _inherited(data: dict[str, Any], overrides: dict[str, Any], is_a_download: bool) -> dict[str, Any]:
    """Return the book's keys, without those that would be wrong for this format."""
    changed = {*overrides, *(overrides["print"] if isinstance(overrides.get("print"), dict) else ())}
    dropped = {"cover": ("isbn", "spine") if changed & _DECIDE_THE_SPINE else ("isbn",)}
    kept = {key: value for key, value in data.items() if key != "formats"}
    for group, keys in (dropped | _ONLY_IN_PRINT if is_a_download else dropped).items():
        if isinstance(kept.get(group), dict):
            kept[group] = {key: value for key, value in kept[group].items() if key not in keys}
    return kept


def shared_isbn_faults(books: Sequence[Book]) -> Iterator[tuple[Loc, str]]:
    """Yield a fault for each format that has the ISBN of another edition. A printer alone makes no new edition."""
    first_with: dict[str, Book] = {}
    for book in books:
        if isbn := book.settings.cover and book.settings.cover.isbn.replace("-", ""):
            first = first_with.setdefault(isbn, book)
            if _what_an_isbn_names(first) != _what_an_isbn_names(book):
                owner = f'the format "{first.format}"' if first.format else "the book"
                fault = f"{owner} has this ISBN, and another size, binding or language. Give this format its own."
                yield ("formats", book.format.replace("-", "_"), "cover", "isbn"), fault


def _what_an_isbn_names(book: Book) -> tuple[object, ...]:
    return book.settings.page.size, book.printer.binding_name, book.settings.language
