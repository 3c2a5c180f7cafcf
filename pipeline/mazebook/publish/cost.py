"""What a book costs to print at KDP, and what would lower that. Each saving is found by paginating again."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple

from mazebook.config.book import Book
from mazebook.config.rules import print_faults
from mazebook.drawing.units import INCH
from mazebook.errors import ConfigError
from mazebook.layout.book.corridors import judge_corridors
from mazebook.layout.book.interior import Interior
from mazebook.layout.book.page_count import check_page_count
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.pages.frames import PER_PAGE
from mazebook.layout.wording import Wording
from mazebook.plan.puzzles import Puzzle
from mazebook.printers.prices import Prices
from mazebook.publish.book import located, style_of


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


def paginated(book: Book, puzzles: list[Puzzle]) -> Pagination:
    with located(book):
        check_page_count(pagination := Pagination(book, style_of(book), Wording(book), puzzles))
    return pagination


def cost_of(pagination: Pagination, prices: Prices) -> Decimal:
    book = pagination.book
    return prices.cost(book.printer.binding_name, book.ink, book.settings.page.size, len(pagination.main))


def savings(pagination: Pagination, prices: Prices) -> list[Saving]:
    """The largest first. None makes corridors narrower than the template allows."""
    book, cost, found = pagination.book, cost_of(pagination, prices), {}
    for change, setting, group, keys in _changes(book):
        own = getattr(book.settings, group).model_copy(update=keys) if isinstance(keys, dict) else keys
        changed = replace(book, settings=book.settings.model_copy(update={group: own}))
        try:
            if any(print_faults(changed.settings, book.printer)):
                continue
            other = paginated(changed, pagination.puzzles)
            saved, kind = cost - cost_of(other, prices), setting.partition(":")[0]
            if saved > 0 and kind not in found and (group not in ("answers", "page") or _is_legible(other)):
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


def _is_legible(pagination: Pagination) -> bool:
    main = Interior(pagination, pagination.main)
    return not judge_corridors(pagination, list(main.mazes.standing("puzzles")), list(main.mazes.standing("answers")))
