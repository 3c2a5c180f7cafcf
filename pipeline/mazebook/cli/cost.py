import json
from typing import Annotated

from typer import Option

from mazebook.cli import console
from mazebook.cli.options import Config, Jobs, Only, cores, open_book, parsed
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
    from mazebook.config.reading.values import choice
    from mazebook.printers.prices import MARKETS, Prices
    from mazebook.publish.book import plan_on
    from mazebook.publish.cost import cost_of, paginated, refuse_other_printers, savings
    from mazebook.publish.model_made import model_made

    prices = Prices(parsed("--market", choice("a market", MARKETS), market))
    asked = None if price is None else parsed("--price", prices.amount, price)
    book = with_a_stand_in(open_book(config, only=only)[0])
    refuse_other_printers(book)
    with console.progress(config.name) as progress:
        pagination = paginated(book, plan_on(book.specs, cores(jobs), progress))
    printing, shown = cost_of(pagination, prices), prices.shown
    least, royalty = prices.least_price(printing), None if asked is None else prices.royalty(asked, printing)
    if asked is not None and asked < least:
        console.warn([f"{shown(asked)} does not pay for the printing. KDP needs at least {shown(least)}."])
    if as_json:
        amounts = {"cost": printing, "least_price": least, "royalty": royalty}
        figures = {"pages": len(pagination.main), **amounts, "currency": prices.currency, "read_in": prices.read_in}
        figures["model_made"] = model_made(book)
        return console.say(json.dumps(figures, indent=1, default=float))
    console.say(
        f"A {book.printer.binding_name} of {counted(len(pagination.main), 'page')} in {book.ink}, at {prices.shop}"
    )
    rows: list[tuple[str, ...]] = [("Printing cost", shown(printing)), ("Least price", shown(least))]
    if asked is not None:
        for own in dict.fromkeys((asked, max(asked, prices.full_rate_from))):
            rows.append(
                (
                    f"Royalty at {shown(own)}",
                    f"{shown(prices.royalty(own, printing))} ({prices.rate(own):.0%}, less printing)",
                )
            )
    console.table(rows)
    for saving in savings(pagination, prices):
        pages = f"{counted(saving.pages, 'page')} and " * (saving.pages > 0)
        console.say(f"{saving.change} saves {pages}{shown(saving.money)} ({saving.setting})")
    console.say(
        f"These are estimates, without VAT, from prices read in {prices.read_in}. KDP's own calculator decides."
    )
    console.say("KDP asks you to declare what is AI-generated. These parts of this book are model-made:")
    for heading, parts in model_made(book).items():
        console.say(f"  {heading.capitalize()}: {'; '.join(parts)}")
