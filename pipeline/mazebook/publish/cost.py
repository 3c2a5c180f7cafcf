"""What a book costs to print at KDP, and what would lower that. Each saving is found by paginating again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple

from mazebook.config.book import Book
from mazebook.config.rules import print_faults
from mazebook.drawing.units import INCH
from mazebook.errors import ConfigError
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
    setting: str  # as it is written in a config
    pages: int
    money: Decimal


def refuse_other_printers(book: Book) -> None:
    if book.settings.print.printer != "kdp":
        at_kdp = [name for name, own in book.formats.items() if own.settings.print.printer == "kdp"]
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
    """The largest first. None makes corridors narrower than the template allows."""
    book, cost, found = pagination.manuscript.book, cost_of(pagination, prices), {}
    for change, setting, group, keys in _changes(book):
        own = getattr(book.settings, group).model_copy(update=keys) if isinstance(keys, dict) else keys
        changed = replace(book, settings=book.settings.model_copy(update={group: own}))
        try:
            if any(print_faults(changed.settings, book.printer)):
                continue
            other = paginated(changed, pagination.manuscript.puzzles)
            saved, kind = cost - cost_of(other, prices), setting.partition(":")[0]
            if saved > 0 and kind not in found and (group not in ("answers", "page") or not legibility_warnings(other)):
                found[kind] = Saving(change, setting, len(pagination.main) - len(other.main), saved)
        except ConfigError:
            continue
    return sorted(found.values(), key=lambda saving: -saving.money)


def _changes(book: Book) -> Iterator[tuple[str, str, str, Any]]:
    """Of each kind, the mildest first."""
    settings = book.settings
    if settings.answers.placement in ("back", "after-batch"):
        for count in (own for own in PER_PAGE if own > (settings.answers.per_page or 3) and own > 2):
            yield f"{count} keys a page", f"answers.per_page: {count}", "answers", {"per_page": count}
        yield "Answers as a download", "answers.placement: separate", "answers", {"placement": "separate"}
    if settings.page.single_sided:
        yield "Printing on both sides", "page.single_sided: false", "page", {"single_sided": False}
    if book.has_openers:
        yield "Leaving out the section openers", "section_openers: false", "section_openers", False
    for ink in {"premium-colour": ("colour", "black"), "colour": ("black",)}.get(book.ink, ()):
        yield "Black ink" if ink == "black" else "Standard colour", f"print.ink: {ink}", "print", {"ink": ink}
    yield "A regular trim", "page.size: 6x9in", "page", {"size": (6 * INCH, 9 * INCH)}
