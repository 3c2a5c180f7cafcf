"""This module holds the units of length and the named page sizes. All lengths are in points."""

from itertools import pairwise

INCH = 72.0
MM = INCH / 25.4

_A_SERIES = (1189, 841, 594, 420, 297, 210, 148, 105)  # The short side of each size is the long side of the next.
PAGE_SIZES = {
    "letter": (8.5 * INCH, 11 * INCH),
    "us-letter": (8.5 * INCH, 11 * INCH),
    "legal": (8.5 * INCH, 14 * INCH),
    "tabloid": (11 * INCH, 17 * INCH),
    "b5": (176 * MM, 250 * MM),
    **{f"a{n}": (short * MM, long * MM) for n, (long, short) in enumerate(pairwise(_A_SERIES))},
}
