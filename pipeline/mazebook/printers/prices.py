"""This module works out what KDP charges for printing, and what it pays."""

import re
from decimal import ROUND_CEILING, ROUND_HALF_UP, Decimal
from typing import Any

from mazebook.bundled import bundled_data
from mazebook.drawing.units import INCH
from mazebook.printers.printer import Trim
from mazebook.text import quoted

MARKETS = ("us", "uk", "eu")
_CENT = Decimal("0.01")


class Prices:
    def __init__(self, market: str) -> None:
        self._all, self._market = bundled_data("prices", "kdp"), market
        local, self.read_in = self._all["markets"][market], self._all["read_in"]
        self.currency, self.shop, self._sign = local["currency"], local["shop"], local["sign"]
        self.full_rate_from, self.most_price = _exact(local["full_rate_from"]), _exact(self._all["most_price"])

    def cost(self, binding: str, ink: str, trim: Trim, pages: int) -> Decimal:
        table = self._all["costs"][binding][ink]
        local = table[self._market]
        is_large = any(side > most * INCH + 0.01 for side, most in zip(trim, self._all["large_over"]))
        if pages <= table.get("flat_to", 0):
            return _exact(local["flat"][is_large])
        return (_exact(local["fixed"]) + pages * _exact(local["page"][is_large])).quantize(_CENT, ROUND_HALF_UP)

    def rate(self, price: Decimal) -> Decimal:
        return _exact(self._all["rates"][price >= self.full_rate_from])

    def royalty(self, price: Decimal, cost: Decimal) -> Decimal:
        return (self.rate(price) * price - cost).quantize(_CENT, ROUND_HALF_UP)

    def least_price(self, cost: Decimal) -> Decimal:
        low, full = ((cost / _exact(rate)).quantize(_CENT, ROUND_CEILING) for rate in self._all["rates"])
        return min(low, max(full, self.full_rate_from))

    def amount(self, typed: str) -> Decimal:
        found = re.fullmatch(r"[$£€]?\s*([0-9]{1,6}(?:[.,][0-9]{1,2})?)\s*[$£€]?", typed.strip())
        if not found or not 0 < (amount := Decimal(found[1].replace(",", "."))) <= self.most_price:
            remedy = f"Write an amount of up to {self.most_price}, such as 9.99."
            raise ValueError(f"{quoted(typed)} cannot be used. {remedy}")
        return amount

    def shown(self, amount: Decimal) -> str:
        return f"{'-' * (amount < 0)}{self._sign}{abs(amount):.2f}"


def _exact(number: Any) -> Decimal:
    return Decimal(str(number))
