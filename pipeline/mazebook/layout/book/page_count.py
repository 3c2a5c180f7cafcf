"""What a printer asks of a book of this many pages."""

from bisect import bisect_left
from collections.abc import Callable

from mazebook.config.book import Book
from mazebook.drawing.units import INCH
from mazebook.errors import ConfigError, Problem
from mazebook.layout.book.pagination import Pagination
from mazebook.plan.puzzles import Puzzle
from mazebook.printers.printer import PAPERBACK, load_printer
from mazebook.text import counted


def check_page_count(pagination: Pagination) -> list[Problem]:
    """Returns warnings."""
    book, pages, answers = pagination.book, len(pagination.main), len(pagination.booklet)
    printer = book.printer
    least, most = printer.page_limits(book.settings.page.size, book.stock) or (0, 0)
    if not least <= pages <= most:
        remedy = _to_lengthen(pagination, least) if pages < least else _to_shorten(pagination, most)
        remedy += ", or use binding: paperback" * (printer.binding != PAPERBACK and _suits_a_paperback(book, pages))
        message = f"the book has {counted(pages, 'page')}, and {printer.name} {remedy}."
        raise ConfigError(book.problem(("print", "printer"), message))
    if pagination.frames.inside < (needed := printer.inside_margin(pages)) - 0.01:
        message = f"{printer.name} needs at least {needed / INCH:g}in for {counted(pages, 'page')}."
        raise ConfigError(book.problem(("page", "inside_margin"), f"{message} Raise it, or remove the line."))
    if 0 < answers < least:
        message = f"the answers have {counted(answers, 'page')}, and {printer.name} binds {least} or more."
        return [book.problem(("answers", "placement"), f"{message} Offer them as a download.")]
    return []


def _suits_a_paperback(book: Book, pages: int) -> bool:
    least, most = load_printer(book.settings.print.printer).page_limits(book.settings.page.size, book.stock) or (0, 0)
    return least <= pages <= most


def _to_lengthen(pagination: Pagination, least: int) -> str:
    """Remedies are worked out by ordering the pages again, with mazes added or taken away."""
    order, puzzles, single_sided = pagination.order, pagination.puzzles, pagination.book.settings.page.single_sided

    def extended(count: int) -> list[Puzzle]:
        return puzzles + [puzzles[-1]._replace(number=len(puzzles) + 1 + i) for i in range(count)]

    added = _fewest(12 * least, lambda count: len(order.main(extended(count), single_sided)) >= least)
    or_blanks = ", or set page.single_sided" if len(order.main(puzzles, True)) >= least else ""
    return f"needs at least {least}. Add {added} to the last batch{or_blanks}"


def _to_shorten(pagination: Pagination, most: float) -> str:
    order, puzzles, single_sided = pagination.order, pagination.puzzles, pagination.book.settings.page.single_sided
    cut = _fewest(len(puzzles), lambda count: len(order.main(puzzles[:-count], single_sided)) <= most)
    or_no_blanks = ", or remove page.single_sided" if len(order.main(puzzles, False)) <= most else ""
    return f"prints at most {most}. Remove the last {cut}, or put more on a page{or_no_blanks}"


def _fewest(limit: int, enough: Callable[[int], bool]) -> str:
    return counted(1 + bisect_left(range(1, limit), True, key=enough), "maze")
