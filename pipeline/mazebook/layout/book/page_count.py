"""What a printer asks of a book of this many pages."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import partial

from mazebook.config.book import Book
from mazebook.drawing.units import INCH
from mazebook.errors import ConfigError, Problem
from mazebook.layout.book.order import Order, in_parts
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording
from mazebook.printers.printer import PAPERBACK, Printer, load_printer, stock_of
from mazebook.text import counted

_MOST_PACKED = 100  # No page holds more keys than this.
_LEAST_TEXT, _LEAST_LISTED = 200, 6  # A page holds at least so many characters, or listed items.


def check_page_count(pagination: Pagination) -> list[Problem]:
    """Refuse a book that the printer would not bind, and return any warnings."""
    book, pages, answers = pagination.manuscript.book, len(pagination.main), len(pagination.booklet)
    printer = book.printer
    least, most = _limits(book, printer, book.stock)
    if not least <= pages <= most:
        raise _refusal(pagination.order)
    if pagination.frames.inside < (needed := printer.inside_margin(pages)) - 0.01:
        message = f"{printer.name} needs at least {needed / INCH:g}in for {counted(pages, 'page')}."
        raise ConfigError(book.problem(("page", "inside_margin"), f"{message} Raise it, or remove the line."))
    if 0 < answers < least:
        message = f"the answers have {counted(answers, 'page')}, and {printer.name} binds {least} or more."
        return [book.problem(("answers", "placement"), f"{message} Offer them as a download.")]
    return []


def foresee_page_count(book: Book, style: Style, words: Wording) -> None:
    """Refuse a book that is too long or too short whatever its mazes turn out to be, before any is made."""
    settings, count, keys = book.settings, book.specs.count, book.template.answers
    longest_texts = {
        loc: 4 + count // _LEAST_LISTED if entry.page else _most_pages_for(entry.text + entry.markdown_text)
        for loc, entry in settings.matter.items()
        if not entry.file and entry.page in ("", "instructions", "contents", "progress")
    }

    def order(keys_per_page: int, is_wordy: bool) -> Order:
        texts = {loc: ("", most if is_wordy else 1) for loc, most in longest_texts.items()}
        return Order(
            book, words, style.binding, texts, partial(in_parts, size=settings.answers.per_page or keys_per_page)
        )

    densest = _MOST_PACKED if keys.packed else max(keys.per_page, *(batch.per_page for batch in book.specs.batches))
    shortest, longest = order(densest, False), order(1, True)
    least, most = _limits(book, book.printer, book.stock)
    fewest_pages, most_pages = (len(bound.main(count, settings.page.single_sided)) for bound in (shortest, longest))
    if fewest_pages > most or most_pages < least:
        raise _refusal(shortest, "about " * (fewest_pages != most_pages))


def _most_pages_for(text: str) -> int:
    pictures_and_breaks = text.count("![") + text.count("\\newpage")
    return 3 + len(text) // _LEAST_TEXT + text.count("\n") // _LEAST_LISTED + pictures_and_breaks


def _limits(book: Book, printer: Printer, stock: str) -> tuple[int, float]:
    return printer.page_limits(book.settings.page.size, stock) or (0, 0)


def _refusal(order: Order, about: str = "") -> ConfigError:
    book = order.book
    pages = len(order.main(book.specs.count, book.settings.page.single_sided))
    least, most = _limits(book, book.printer, book.stock)
    remedy = _to_lengthen(order, least) if pages < least else _to_shorten(order, most, about)
    remedies = ", or use ".join([remedy, *_other_printings(book, pages)])
    message = f"the book has {about}{counted(pages, 'page')}, and {book.printer.name} {remedies}."
    return ConfigError(book.problem(("print", "printer"), message))


def _other_printings(book: Book, pages: int) -> Iterator[str]:
    """Yield the changes of binding or ink that allow so many pages."""
    printing = book.settings.print
    others = {"binding: paperback": (load_printer(printing.printer, PAPERBACK), book.stock)}
    if book.ink == "colour":
        others["ink: premium-colour"] = (book.printer, stock_of(printing.paper, "premium-colour"))
    for change, other in others.items():
        least, most = _limits(book, *other)
        if least <= pages <= most:
            yield change


def _to_lengthen(order: Order, least: int) -> str:
    """Remedies are worked out by ordering the pages again, with mazes added or taken away."""
    puzzles, single_sided = order.book.specs.count, order.book.settings.page.single_sided
    added = _fewest(12 * least, lambda count: len(order.main(puzzles + count, single_sided)) >= least)
    or_blanks = ", or set page.single_sided" if len(order.main(puzzles, True)) >= least else ""
    return f"needs at least {least}. Add {added} to the last batch{or_blanks}"


def _to_shorten(order: Order, most: float, about: str) -> str:
    puzzles, single_sided = order.book.specs.count, order.book.settings.page.single_sided
    cut = _fewest(puzzles, lambda count: len(order.main(puzzles - count, single_sided)) <= most)
    or_no_blanks = ", or remove page.single_sided" if len(order.main(puzzles, False)) <= most else ""
    return f"prints at most {most}. Remove {about}the last {cut}, or put more on a page{or_no_blanks}"


def _fewest(limit: int, enough: Callable[[int], bool]) -> str:
    return counted(1 + bisect_left(range(1, limit), True, key=enough), "maze")
