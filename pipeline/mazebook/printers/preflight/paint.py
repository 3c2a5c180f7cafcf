"""This module applies a printer's rules to what one page paints."""

import math
from collections.abc import Iterator
from typing import Any

from PIL import ImageChops

from mazebook.errors import Advice, Reason
from mazebook.printers.preflight.content import Paint, Painted
from mazebook.printers.printer import LEAST_DPI, Printer

Fault = tuple[str, Reason]  # The string names the rule that is broken.
_TEX = 72 / 72.27  # TeX's point is a little smaller, and printers take its 7 pt as 7.
_IMAGE_LEEWAY = 0.02  # Each of the four plates is rounded.
_LEAST_CHROMA = 12  # of 255


def paint_faults(found: Painted, drawn: Any, printer: Printer, ink: str, standard: str) -> Iterator[Fault]:
    """Yield the rules that a page breaks. `drawn` is the page in PDFium, and `standard` the file's version of PDF/X."""
    if found.fonts_missing:
        yield "fonts", f"{', '.join(sorted(found.fonts_missing))} is not embedded. Embed every font."
    if found.thinnest_line < printer.least_line * _TEX - 0.0005:
        yield "line-weight", f"a line is {_under(found.thinnest_line, 2)} pt. Use at least {printer.least_line:g} pt."
    if found.smallest_type < printer.least_type * _TEX - 0.005:
        yield "type-size", f"text is {_under(found.smallest_type, 1)} pt. Use at least {printer.least_type:g} pt."
    if found.lowest_dpi < LEAST_DPI - 1:
        yield "image-resolution", f"an image has {found.lowest_dpi:.0f} dpi. Use at least {LEAST_DPI}."
    if printer.bound and (found.transparent or (found.has_group and printer.pdfx)):
        yield "transparency", "it uses transparency. Flatten it."
    if printer.pdfx and found.has_profile and not standard.startswith("3"):
        yield "colour", "it uses ICC or Lab colour, which PDF/X-1a does not allow. Convert it to grey or CMYK."
    yield from _colours(found, drawn, printer, ink, standard)
    totals = [math.fsum(parts) for space, parts in found.paints if space == "cmyk"]
    if (most := max(totals, default=0)) > printer.most_ink + 0.001:
        yield "ink-limit", f"a colour uses {math.ceil(100 * most - 1e-6)}% ink. Use at most {printer.most_ink:.0%}."
    if printer.most_ink < 4 and found.cmyk_images:
        from mazebook.printers.preflight.image_ink import most_ink

        if (most := max(most_ink(*image) for image in found.cmyk_images)) > printer.most_ink + _IMAGE_LEEWAY:
            yield "ink-limit", f"an image uses {most:.0%} ink. Use at most {printer.most_ink:.0%}."
    tints = [tint for paint in found.paints if (tint := _tint(paint))]
    if min(tints, default=1) < printer.least_tint - 0.002:
        yield "tint", f"a tint of {_under(100 * min(tints), 0)}% may not print. Use at least {printer.least_tint:.0%}."


def _colours(found: Painted, drawn: Any, printer: Printer, ink: str, standard: str) -> Iterator[Fault]:
    allowed = {"grey", "black", *printer.colour_spaces}
    if "rgb" in allowed or standard.startswith("3"):
        allowed.add("profiled rgb")
    if wrong := sorted({space.split()[-1] for space, _ in found.paints if space not in allowed}):
        remedy = "grey" if ink == "black" else "grey or CMYK"
        yield "colour", f"it uses {' and '.join(wrong).upper()} colour. Convert it to {remedy}."
    elif ink == "black" and (spaces := colour_spaces_shown(found, drawn)):
        hint = "check with the --ink that you order: colour or premium-colour"
        yield "colour", Advice(f"it uses {' and '.join(spaces).upper()} colour.", ["use grey only"], hint)


def colour_spaces_shown(found: Painted, drawn: Any) -> list[str]:
    """Return the spaces in which a page shows colour. An image may be RGB, and still all grey."""
    paints = [paint for paint in found.paints if paint[0] not in ("grey", "black") and not _is_neutral(*paint)]
    if any(parts for _, parts in paints) or (paints and _shows_colour(drawn)):
        return sorted({space.split()[-1] for space, _ in paints})
    return []


def _is_neutral(space: str, parts: tuple[float, ...]) -> bool:
    return bool(parts) and (not any(parts[:3]) if space == "cmyk" else max(parts) - min(parts) < 0.005)


def _shows_colour(drawn: Any) -> bool:
    red, green, blue = drawn.render(scale=600 / max(drawn.get_size())).to_pil().convert("RGB").split()
    return any(sum(ImageChops.difference(band, green).histogram()[_LEAST_CHROMA:]) for band in (red, blue))


def _tint(paint: Paint) -> float:
    """Return all the ink of a paint. It is 0 for paper, and for colours of light, which the printer separates."""
    space, parts = paint
    if space in ("cmyk", "black"):
        return math.fsum(parts)
    return 1 - parts[0] if space != "spot" and _is_neutral(space, parts) else 0


def _under(value: float, places: int) -> str:
    """Return the value rounded down, so that it never shows as the limit which it misses."""
    return f"{math.floor(value * 10**places + 1e-6) / 10**places:.{places}f}"
