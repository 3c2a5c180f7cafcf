"""This module draws an ISBN as an EAN-13 barcode, in plain black."""

import re

from mazebook.drawing.geometry import Box, Stroke
from mazebook.drawing.marks import BLACK, Mark, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.drawing.typesetting import Face
from mazebook.drawing.units import MM

_MODULE = 0.33 * MM  # This is the standard's nominal size.
_MOST_HEIGHT = 90  # points
_LEFT_ODD = (13, 25, 19, 61, 35, 49, 47, 59, 55, 11)  # The bits of each are a digit's seven modules.
_PARITY_OF_NINE = "OEEOEO"  # Every ISBN begins with 9, which is carried by the parities of the next six digits.
_GUARDS = {*range(3), *range(45, 50), *range(92, 95)}


def modules(digits: str) -> str:
    """Return the barcode's 95 modules, with "1" for black and "0" for white."""

    def right(digit: str) -> str:
        return f"{_LEFT_ODD[int(digit)] ^ 127:07b}"

    left = (
        f"{_LEFT_ODD[int(digit)]:07b}" if parity == "O" else right(digit)[::-1]
        for digit, parity in zip(digits[1:7], _PARITY_OF_NINE)
    )
    return f"101{''.join(left)}01010{''.join(map(right, digits[7:]))}101"


def barcode(isbn: str, area: Box, face: Face) -> list[Mark]:
    digits = isbn.replace("-", "")
    left = area.centre[0] - 45.5 * _MODULE  # It is a little to the right, since the first digit stands outside.
    area = area.inset(0, max(0, area.height - _MOST_HEIGHT) / 2)
    top, foot = area.top + 15, area.bottom - 5
    bars: list[Stroke] = []
    for run in re.finditer("1+", modules(digits)):
        bottom = foot - (2 if run.start() in _GUARDS else 8)
        bars += rectangle(Box(left + run.start() * _MODULE, top, left + run.end() * _MODULE, bottom))
    marks: list[Mark] = [Shape(bars, fill=BLACK)]
    marks += face.line(f"ISBN {isbn}", area.centre[0], top - 4, 9, BLACK, 0.5, area.width - 4)
    for i, digit in enumerate(digits):
        module = -5 if i == 0 else 7 * i - 0.5 + (5 if i > 6 else 0)
        marks += face.line(digit, left + module * _MODULE, foot, 9, BLACK, 0.5)
    return marks
