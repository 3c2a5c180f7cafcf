"""This module finds what a book costs to print at KDP, and what would lower that, by paginating it again."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from mazebook.config.book import Book
from mazebook.config.rules import print_faults
from mazebook.drawing.units import INCH
from mazebook.errors import ConfigError, Loc
from mazebook.layout.book.layout_book import legibility_warnings
from mazebook.layout.book.page_count import check_page_count
from mazebook.layout.book.pagination import Pagination, paginate
from mazebook.layout.pages.frames import PER_PAGE
from mazebook.printers.prices import Prices
from mazebook.publish.advice import located
from mazebook.publish.manuscripts import manuscript_of
from mazebook.puzzles.puzzle import Puzzle


class Saving(NamedTuple):
    change: str
    loc: Loc
    setting: str  # This is the key and its value as they are written in a config.
    pages: int
    money: Decimal


def refuse_other_printers(book: Book) -> None:
    if book.settings.print.printer != "kdp":
        at_kdp = [name for name, variant in book.formats.items() if variant.settings.print.printer == "kdp"]
        remedy = f"Add --only {at_kdp[0]}." if at_kdp else "Set print.printer: kdp."
        raise ConfigError(book.problem(("print", "printer"), f"only KDP's prices are known. {remedy}"))


def paginated(book: Book, puzzles: Sequence[Puzzle]) -> Pagination:
    with located(book):
        check_page_count(pagination := paginate(manuscript_of(book, puzzles)))
    return pagination


def cost_of(pagination: Pagination, prices: Prices) -> Decimal:
    book = pagination.manuscript.book
    return prices.cost(book.printer.binding_name, book.ink, book.settings.page.size, len(pagination.main))


def savings(pagination: Pagination, prices: Prices) -> list[Saving]:
    """Return the mildest saving by each key, the largest first. None leaves corridors narrower than is allowed."""
    book, cost, found = pagination.manuscript.book, cost_of(pagination, prices), dict[str, Saving]()
    for change, key, typed, value in _changes(book):
        group, *inner = loc = tuple(key.split("."))
        if inner:
            value = getattr(book.settings, group).model_copy(update={inner[0]: value})
        changed = replace(book, settings=book.settings.model_copy(update={group: value}))
        if key in found or any(print_faults(changed.settings, book.printer)):
            continue
        with suppress(ConfigError):
            other = paginated(changed, pagination.manuscript.puzzles)
            saved = cost - cost_of(other, prices)
            if saved > 0 and (group not in ("answers", "page") or not legibility_warnings(other)):
                found[key] = Saving(change, loc, f"{key}: {typed}", len(pagination.main) - len(other.main), saved)
    return sorted(found.values(), key=lambda saving: -saving.money)


def _changes(book: Book) -> Iterator[tuple[str, str, str, object]]:
    """Yield each change in words, with its key, and its value as typed and as read. A key's mildest comes first."""
    settings = book.settings
    if settings.answers.placement in ("back", "after-batch"):
        for count in PER_PAGE:
            if count > max(settings.answers.per_page or 3, 2):
                yield f"{count} keys a page", "answers.per_page", str(count), count
        yield "Answers as a download", "answers.placement", "separate", "separate"
    if settings.page.single_sided:
        yield "Printing on both sides", "page.single_sided", "false", False
    if book.has_openers:
        yield "Leaving out the section openers", "section_openers", "false", False
    for ink in {"premium-colour": ("colour", "black"), "colour": ("black",)}.get(book.ink, ()):
        yield "Black ink" if ink == "black" else "Standard colour", "print.ink", ink, ink
    yield "A regular trim", "page.size", "6x9in", (6 * INCH, 9 * INCH)
