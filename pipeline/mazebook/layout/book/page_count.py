"""This module checks a book's page count against what its printer asks."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from mazebook.config.book import Book
from mazebook.drawing.units import INCH
from mazebook.errors import REMOVE_THE_LINE, Advice, ConfigError, Problem, Remedy
from mazebook.layout.book.order import Order, in_parts
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording
from mazebook.printers.printer import PAPERBACK, Printer, load_printer
from mazebook.text import counted

_MOST_PACKED = 100  # No page holds more keys than this.
_LEAST_TEXT, _LEAST_LISTED = 200, 6  # A page holds at least so many characters, or listed items.


def check_page_count(pagination: Pagination) -> list[Problem]:
    """Refuse a book that the printer would not bind, and return any warnings."""
    book, pages, answers = pagination.manuscript.book, len(pagination.main), len(pagination.booklet)
    printer = book.printer
    least, most = _limits(book)
    if not least <= pages <= most:
        raise _refusal(pagination.order)
    if pagination.frames.inside < (needed := printer.inside_margin(pages)) - 0.01:
        finding = f"{printer.name} needs at least {needed / INCH:g}in for {counted(pages, 'page')}."
        raise ConfigError(book.problem(("page", "inside_margin"), Advice(finding, ["raise it", REMOVE_THE_LINE])))
    if 0 < answers < least:
        message = f"the answers have {counted(answers, 'page')}, and {printer.name} binds {least} or more."
        return [book.problem(("answers", "placement"), f"{message} Offer them as a download.")]
    return []


def foresee_page_count(book: Book, style: Style, words: Wording) -> None:
    """Refuse a book that is too long or too short whatever its mazes turn out to be, before any is made."""
    settings, count, keys = book.settings, book.specs.count, book.template.answers
    longest_texts = {
        loc: 4 + count // _LEAST_LISTED
        if entry.page
        else _most_pages_for(entry.text + entry.markdown_text) * (3 if entry.pictures else 1)
        for loc, entry in settings.matter.items()
        if not entry.file and entry.page in ("", "instructions", "contents", "progress", "map")
    }

    def order(keys_per_page: int, is_wordy: bool) -> Order:
        texts = {loc: ("", most if is_wordy else 1) for loc, most in longest_texts.items()}
        return Order(
            book, words, style.binding, texts, partial(in_parts, size=settings.answers.per_page or keys_per_page)
        )

    densest = _MOST_PACKED if keys.packed else max(keys.per_page, *(batch.per_page for batch in book.specs.batches))
    shortest, longest = order(densest, False), order(1, True)
    least, most = _limits(book)
    fewest_pages, most_pages = (len(bound.main(count, settings.page.single_sided)) for bound in (shortest, longest))
    if fewest_pages > most or most_pages < least:
        raise _refusal(shortest, "about " * (fewest_pages != most_pages))


def _most_pages_for(text: str) -> int:
    pictures_and_breaks = text.count("![") + text.count("\\newpage")
    return 3 + len(text) // _LEAST_TEXT + text.count("\n") // _LEAST_LISTED + pictures_and_breaks


def _limits(book: Book, printer: Printer | None = None, ink: str = "") -> tuple[int, float]:
    """Return the fewest and most pages of the book, or what they would be with another printer or ink."""
    return (printer or book.printer).page_limits(book.settings.page.size, book.settings.print.paper, ink or book.ink)


def _refusal(order: Order, about: str = "") -> ConfigError:
    """Return the error for too few or too many pages. Its remedies are found by ordering the pages again."""
    book, count = order.book, order.book.specs.count

    def pages_with(added: int, single_sided: bool = book.settings.page.single_sided) -> int:
        return len(order.main(count + added, single_sided))

    least, most = _limits(book)
    remedies: list[Remedy | str]
    if (pages := pages_with(0)) < least:
        limit, more = f"needs at least {least}", _fewest(12 * least, lambda added: pages_with(added) >= least)
        longer = {"count": book.specs.batches[-1].count + more}
        remedies = [Remedy(longer, text=f"add {counted(more, 'maze')} to the last batch")]
        if pages_with(0, single_sided=True) >= least:
            remedies.append(Remedy({"page.single_sided": True}, "set"))
    else:
        limit, fewer = f"prints at most {most}", _fewest(count, lambda cut: pages_with(-cut) <= most)
        remedies = [f"remove {about}the last {counted(fewer, 'maze')}", "put more on a page"]
        if pages_with(0, single_sided=False) <= most:
            remedies.append(Remedy({"page.single_sided": None}))
    others = {("print.binding", PAPERBACK): _limits(book, load_printer(book.settings.print.printer, PAPERBACK))}
    if book.ink == "colour":
        others["print.ink", "premium-colour"] = _limits(book, ink="premium-colour")
    remedies += [Remedy({key: value}) for (key, value), (least, most) in others.items() if least <= pages <= most]
    finding = f"the book has {about}{counted(pages, 'page')}, and {book.printer.name} {limit}."
    return ConfigError(book.problem(("print", "printer"), Advice(finding, remedies, batch=len(book.specs.batches) - 1)))


def _fewest(limit: int, enough: Callable[[int], bool]) -> int:
    return 1 + bisect_left(range(1, limit), True, key=enough)
