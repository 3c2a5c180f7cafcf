"""What KDP charges for printing, and what it pays."""

from decimal import ROUND_CEILING, ROUND_HALF_UP, Decimal
from typing import Any

from mazebook.bundled import bundled_data
from mazebook.drawing.units import INCH
from mazebook.printers.printer import Trim

MARKETS = ("us", "uk", "eu")
_CENT = Decimal("0.01")


class Prices:
    def __init__(self, market: str) -> None:
        self._all, self._market = bundled_data("prices", "kdp"), market
        own = self._all["markets"][market]
        self.currency, self.shop, self._sign, self.read_in = (
            own["currency"],
            own["shop"],
            own["sign"],
            self._all["read_in"],
        )
        self.full_rate_from, self.most_price = _exact(own["full_rate_from"]), _exact(self._all["most_price"])

    def cost(self, binding: str, ink: str, trim: Trim, pages: int) -> Decimal:
        table = self._all["costs"][binding][ink]
        own, is_large = (
            table[self._market],
            any(side > most * INCH + 0.01 for side, most in zip(trim, self._all["large_over"])),
        )
        if pages <= table.get("flat_to", 0):
            return _exact(own["flat"][is_large])
        return (_exact(own["fixed"]) + pages * _exact(own["page"][is_large])).quantize(_CENT, ROUND_HALF_UP)

    def rate(self, price: Decimal) -> Decimal:
        return _exact(self._all["rates"][price >= self.full_rate_from])

    def royalty(self, price: Decimal, cost: Decimal) -> Decimal:
        return (self.rate(price) * price - cost).quantize(_CENT, ROUND_HALF_UP)

    def least_price(self, cost: Decimal) -> Decimal:
        low, full = ((cost / _exact(rate)).quantize(_CENT, ROUND_CEILING) for rate in self._all["rates"])
        return min(low, max(full, self.full_rate_from))

    def shown(self, amount: Decimal) -> str:
        return f"{'-' * (amount < 0)}{self._sign}{abs(amount):.2f}"


def _exact(number: Any) -> Decimal:
    return Decimal(str(number))
