"""What is known of a book only once all of it is laid out: the printer's objections, and the cost."""

from pathlib import Path
from typing import Any

from mazebook.config.book import Book
from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.plan.puzzles import for_format
from mazebook.printers.prices import Prices
from mazebook.publish.cost import cost_of, paginated, savings
from mazebook.publish.printings import make_printings
from mazebook.publish.processes import Parcel, Reporter
from mazebook.puzzles.puzzle import Puzzle


def review(
    reporter: Reporter, book: Parcel[Book], mazes: Parcel[list[Puzzle]], pdf: Path
) -> tuple[list[Problem], list[Problem]]:
    """Return the errors and the warnings of a build."""
    try:
        printings = make_printings(book.opened, pdf, 1, reporter, mazes.opened)
    except ConfigError as error:
        return list(error.problems), []
    return [], [warning for printing in printings for warning in printing.warnings]


def costing(
    _: Reporter, book: Parcel[Book], mazes: Parcel[list[Puzzle]], printing: str, market: str, price: str
) -> dict[str, Any] | None:
    """Return what the book costs to print, or None where the printer's prices are not known."""
    printed, prices = book.opened.only(printing or None), Prices(market)
    if printed.settings.print.printer != "kdp":
        return None
    within = ("formats", printing.replace("-", "_")) if printing else ()
    pagination = paginated(printed, for_format(printed.specs, mazes.opened))
    cost = cost_of(pagination, prices)
    try:
        asked = prices.amount(price) if price.strip() else None
    except ValueError as error:
        raise Refusal(str(error)) from None
    return {
        "cost": prices.shown(cost),
        "least": prices.shown(prices.least_price(cost)),
        "royalty": asked and prices.shown(prices.royalty(asked, cost)),
        "tooLow": bool(asked and asked < prices.least_price(cost)),
        "readIn": prices.read_in,
        "savings": [
            {
                "change": saving.change,
                "money": prices.shown(saving.money),
                "path": (*within, *saving.loc),
                "value": saving.setting.partition(": ")[2],
            }
            for saving in savings(pagination, prices)
        ],
    }
