"""What a printer asks of a book of this many pages."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from typing import cast

from mazebook.config.book import Book
from mazebook.drawing.units import INCH
from mazebook.errors import ConfigError, Problem
from mazebook.layout.book.order import Order, in_parts
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.pages.text_pages import TextPages
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording
from mazebook.mazes.maze import MeasuredMaze
from mazebook.plan.puzzles import Puzzle
from mazebook.printers.printer import PAPERBACK, Printer, load_printer, stock_of
from mazebook.text import counted

_MOST_PACKED = 100  # keys on a page
_LEAST_TEXT, _LEAST_LISTED = 200, 6  # on a page: characters, and mazes or batches


def check_page_count(pagination: Pagination) -> list[Problem]:
    """Returns warnings."""
    book, pages, answers = pagination.book, len(pagination.main), len(pagination.booklet)
    printer = book.printer
    least, most = _limits(book, printer, book.stock)
    if not least <= pages <= most:
        raise _refusal(pagination.order, pagination.puzzles)
    if pagination.frames.inside < (needed := printer.inside_margin(pages)) - 0.01:
        message = f"{printer.name} needs at least {needed / INCH:g}in for {counted(pages, 'page')}."
        raise ConfigError(book.problem(("page", "inside_margin"), f"{message} Raise it, or remove the line."))
    if 0 < answers < least:
        message = f"the answers have {counted(answers, 'page')}, and {printer.name} binds {least} or more."
        return [book.problem(("answers", "placement"), f"{message} Offer them as a download.")]
    return []


def foresee_page_count(book: Book, style: Style, words: Wording) -> None:
    """Refuses a book that is too long or too short whatever its mazes turn out to be, before any is made."""
    settings, batches, keys = book.settings, book.specs.batches, book.template.answers
    places = [(index, place) for index, batch in enumerate(batches) for place in range(batch.count)]
    unmade = [Puzzle(number, *place, cast(MeasuredMaze, None)) for number, place in enumerate(places, 1)]
    # The most pages that each text could need.
    lengths = {
        loc: 4 + len(unmade) // _LEAST_LISTED if entry.page else _most_pages_for(entry.text + entry.markdown_text)
        for loc, entry in settings.matter.items()
        if not entry.file and entry.page in ("", "instructions", "contents", "progress")
    }

    def order(keys_per_page: int, is_wordy: bool) -> Order:
        texts = {loc: TextPages("", [lambda box: []] * (most if is_wordy else 1)) for loc, most in lengths.items()}
        per_page = settings.answers.per_page or keys_per_page
        return Order(book, words, texts, lambda own: in_parts(list(own), per_page), style.binding.has_facing_pages)

    densest = _MOST_PACKED if keys.packed else max(keys.per_page, *(batch.per_page for batch in batches))
    shortest, longest = order(densest, False), order(1, True)
    least, most = _limits(book, book.printer, book.stock)
    fewest_pages, most_pages = (len(own.main(unmade, settings.page.single_sided)) for own in (shortest, longest))
    if fewest_pages > most or most_pages < least:
        raise _refusal(shortest, unmade, "about " * (fewest_pages != most_pages))


def _most_pages_for(text: str) -> int:
    pictures_and_breaks = text.count("![") + text.count("\\newpage")
    return 3 + len(text) // _LEAST_TEXT + text.count("\n") // _LEAST_LISTED + pictures_and_breaks


def _limits(book: Book, printer: Printer, stock: str) -> tuple[int, float]:
    return printer.page_limits(book.settings.page.size, stock) or (0, 0)


def _refusal(order: Order, puzzles: list[Puzzle], about: str = "") -> ConfigError:
    book = order.book
    pages = len(order.main(puzzles, book.settings.page.single_sided))
    least, most = _limits(book, book.printer, book.stock)
    remedy = _to_lengthen(order, puzzles, least) if pages < least else _to_shorten(order, puzzles, most, about)
    remedies = ", or use ".join([remedy, *_other_printings(book, pages)])
    message = f"the book has {about}{counted(pages, 'page')}, and {book.printer.name} {remedies}."
    return ConfigError(book.problem(("print", "printer"), message))


def _other_printings(book: Book, pages: int) -> Iterator[str]:
    """Those that take so many pages."""
    printing = book.settings.print
    others = {"binding: paperback": (load_printer(printing.printer, PAPERBACK), book.stock)}
    if book.ink == "colour":
        others["ink: premium-colour"] = (book.printer, stock_of(printing.paper, "premium-colour"))
    for change, other in others.items():
        least, most = _limits(book, *other)
        if least <= pages <= most:
            yield change


def _to_lengthen(order: Order, puzzles: list[Puzzle], least: int) -> str:
    """Remedies are worked out by ordering the pages again, with mazes added or taken away."""
    single_sided = order.book.settings.page.single_sided

    def extended(count: int) -> list[Puzzle]:
        return puzzles + [puzzles[-1]._replace(number=len(puzzles) + 1 + i) for i in range(count)]

    added = _fewest(12 * least, lambda count: len(order.main(extended(count), single_sided)) >= least)
    or_blanks = ", or set page.single_sided" if len(order.main(puzzles, True)) >= least else ""
    return f"needs at least {least}. Add {added} to the last batch{or_blanks}"


def _to_shorten(order: Order, puzzles: list[Puzzle], most: float, about: str) -> str:
    single_sided = order.book.settings.page.single_sided
    cut = _fewest(len(puzzles), lambda count: len(order.main(puzzles[:-count], single_sided)) <= most)
    or_no_blanks = ", or remove page.single_sided" if len(order.main(puzzles, False)) <= most else ""
    return f"prints at most {most}. Remove {about}the last {cut}, or put more on a page{or_no_blanks}"


def _fewest(limit: int, enough: Callable[[int], bool]) -> str:
    return counted(1 + bisect_left(range(1, limit), True, key=enough), "maze")
