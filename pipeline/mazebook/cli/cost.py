import json
from typing import Annotated

from typer import Option

from mazebook.cli import console
from mazebook.cli.options import Config, Jobs, Only, cores, open_book, parsed
from mazebook.config.reading.values import choice
from mazebook.text import counted


def cost(
    config: Config,
    price: Annotated[str | None, Option(help="The list price, without VAT.")] = None,
    market: Annotated[str, Option(help="us, uk or eu.")] = "us",
    as_json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
    only: Only = None,
    jobs: Jobs = None,
) -> None:
    """Estimate the printing cost, the least price and the royalty at KDP."""
    from mazebook.config.placeholders import with_a_stand_in
    from mazebook.printers.prices import MARKETS, Prices
    from mazebook.publish.book import plan_on
    from mazebook.publish.cost import cost_of, paginated, refuse_other_printers, savings
    from mazebook.publish.model_made import model_made

    prices = Prices(parsed("--market", choice("a market", MARKETS), market))
    list_price = None if price is None else parsed("--price", prices.amount, price)
    book = with_a_stand_in(open_book(config, only=only)[0])
    refuse_other_printers(book)
    with console.progress(config.name) as progress:
        pagination = paginated(book, plan_on(book.specs, cores(jobs), progress))
    print_cost, shown, pages = cost_of(pagination, prices), prices.shown, len(pagination.main)
    least = prices.least_price(print_cost)
    if list_price is not None and list_price < least:
        console.warn([f"{shown(list_price)} does not pay for the printing. KDP needs at least {shown(least)}."])
    if as_json:
        royalty = None if list_price is None else prices.royalty(list_price, print_cost)
        amounts = {"cost": print_cost, "least_price": least, "royalty": royalty}
        figures = {"pages": pages, **amounts, "currency": prices.currency, "read_in": prices.read_in}
        figures["model_made"] = model_made(book)
        return console.say(json.dumps(figures, indent=1, default=float))
    console.say(f"A {book.printer.binding_name} of {counted(pages, 'page')} in {book.ink}, at {prices.shop}")
    rows: list[tuple[str, ...]] = [("Printing cost", shown(print_cost)), ("Least price", shown(least))]
    if list_price is not None:
        for amount in dict.fromkeys((list_price, max(list_price, prices.full_rate_from))):
            earned = f"{shown(prices.royalty(amount, print_cost))} ({prices.rate(amount):.0%}, less printing)"
            rows.append((f"Royalty at {shown(amount)}", earned))
    console.table(rows)
    for saving in savings(pagination, prices):
        fewer = f"{counted(saving.pages, 'page')} and " * (saving.pages > 0)
        console.say(f"{saving.change} saves {fewer}{shown(saving.money)} ({saving.setting})")
    console.say(
        f"These are estimates, without VAT, from prices read in {prices.read_in}. KDP's own calculator decides."
    )
    console.say("KDP asks you to declare what is AI-generated. These parts of this book are model-made:")
    for heading, parts in model_made(book).items():
        console.say(f"  {heading.capitalize()}: {'; '.join(parts)}")
