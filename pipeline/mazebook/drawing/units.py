"""Lengths are in points."""

INCH = 72.0
MM = INCH / 25.4

PAGE_SIZES = {
    "letter": (8.5 * INCH, 11 * INCH),
    "us-letter": (8.5 * INCH, 11 * INCH),
    "legal": (8.5 * INCH, 14 * INCH),
    "tabloid": (11 * INCH, 17 * INCH),
    "b5": (176 * MM, 250 * MM),
    **{
        f"a{n}": (short * MM, long * MM)
        for n, (long, short) in enumerate(
            zip((1189, 841, 594, 420, 297, 210, 148), (841, 594, 420, 297, 210, 148, 105))
        )
    },
}
