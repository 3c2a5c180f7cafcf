"""KDP's costs, against its worked examples."""

import json
from decimal import Decimal

import pytest

from mazebook.config.loading import load_book
from mazebook.layout.book.layout_book import lay_out
from mazebook.layout.book.pagination import paginate
from mazebook.plan.puzzles import plan
from mazebook.printers.prices import Prices
from mazebook.publish.manuscripts import manuscript_of
from support import cli, write

BOOK = """title: "T"
seed: 1
page: {size: 6x9in}
print: {printer: kdp}
answers: {per_page: %d}
batches: [{size: 6, count: 128}]
"""


@pytest.mark.parametrize(
    ("binding", "ink", "inches", "pages", "cost"),
    [
        ("paperback", "black", (6, 9), 333, "5.00"),
        ("paperback", "black", (6, 9), 300, "4.60"),
        ("paperback", "black", (6, 9), 100, "2.30"),
        ("paperback", "black", (8.5, 11), 100, "2.84"),
        ("paperback", "black", (8.25, 6), 200, "4.40"),
        ("paperback", "premium-colour", (8.5, 11), 42, "4.36"),
        ("hardcover", "black", (6, 9), 300, "9.25"),
    ],
)
def test_printing_costs(binding, ink, inches, pages, cost):
    assert Prices("us").cost(binding, ink, (inches[0] * 72, inches[1] * 72), pages) == Decimal(cost)


@pytest.mark.parametrize(
    ("price", "cost", "royalty"), [("15", "5", "4.00"), ("9.99", "4.60", "1.39"), ("9.98", "4.60", "0.39")]
)
def test_royalties(price, cost, royalty):
    assert Prices("us").royalty(Decimal(price), Decimal(cost)) == Decimal(royalty)


@pytest.mark.parametrize("market", ["us", "uk"])
def test_the_least_price_is_the_first_that_pays_for_the_printing(market):
    prices = Prices(market)
    for cost in (Decimal(cents) / 100 for cents in range(200, 900, 7)):
        asked = (Decimal(cents) / 100 for cents in range(100, 2000))
        assert prices.least_price(cost) == next(own for own in asked if prices.rate(own) * own >= cost)


@pytest.mark.thorough
def test_the_command_counts_the_real_pages_and_its_savings_come_true():
    books = {keys: load_book(write(f"{keys}.yaml", BOOK % keys)) for keys in (2, 4)}
    puzzles = plan(books[2].specs)
    pages = {keys: len(lay_out(paginate(manuscript_of(book, puzzles))).main.pages) for keys, book in books.items()}
    figures = json.loads(cli("cost", "2.yaml", "--price", "$9,99", "--json").stdout)
    cost = round(1 + 0.012 * pages[2], 2)
    assert (figures["pages"], figures["cost"], figures["currency"]) == (pages[2], cost, "USD")
    assert figures["royalty"] == round(0.6 * 9.99 - cost, 2) and figures["least_price"] == 2 * cost
    said = cli("cost", "2.yaml", "--price", "3")
    assert pages[2] - pages[4] == 32 and "4 keys a page saves 32 pages and $0.39" in said.stdout
    assert "November 2026" in said.stdout and "does not pay for the printing" in said.stderr


@pytest.mark.parametrize(
    ("printer", "flags", "said"), [("lulu", [], "only KDP's prices"), ("kdp", ["--price", "nine"], "such as 9.99")]
)
def test_what_cannot_be_priced(printer, flags, said):
    done = cli("cost", write("b.yaml", (BOOK % 2).replace("kdp", printer)), *flags)
    assert done.returncode == 2 and said in done.stderr
