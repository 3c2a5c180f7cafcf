"""This module applies a printer's rules to a cover."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import ImageStat

from mazebook.drawing.geometry import Box
from mazebook.drawing.units import INCH
from mazebook.errors import Advice
from mazebook.printers.preflight.check import ink_of, measures_of
from mazebook.printers.preflight.content import painted_on
from mazebook.printers.preflight.findings import Finding
from mazebook.printers.preflight.margins import characters
from mazebook.printers.preflight.opening import Opened, opened
from mazebook.printers.preflight.paint import paint_faults
from mazebook.printers.preflight.standards import file_findings, standard_of
from mazebook.printers.printer import Printer, Trim, in_inches
from mazebook.printers.wrap import Wrap, wrap_of
from mazebook.text import quoted

_CLOSE = 0.01 * INCH
_LEEWAY = 0.3  # The box of a letter may stray by so many points.
_THICKEST_PAGE = 0.004 * INCH
_BUSY = 20  # Greys with this standard deviation, of 255, are taken for art.


def check_cover(path: Path, interior: Path, printer: Printer, paper: str, ink: str | None) -> list[Finding]:
    trim, pages = measures_of(interior, printer)
    with opened(path) as file:
        if (count := len(file.pdf.pages)) > 1:
            return [Finding("page-count", f"it has {count} pages. A cover is one: back, spine and front.")]
        spine = printer.spine(trim, pages, paper, ink or ink_of(interior, printer))
        return [*_findings(file, printer, trim, pages, spine), *file_findings(file, printer)]


def _findings(file: Opened, printer: Printer, trim: Trim, pages: int, spine: float | None) -> Iterator[Finding]:
    drawn = file.pixels[0]
    width, height = drawn.get_size()
    if spine is None:
        spine = max(width - wrap_of(printer, trim, pages, 0).sheet.width, printer.cover.least_spine * INCH)
        is_likely = 0 < spine <= pages * _THICKEST_PAGE + 0.25 * INCH
        message = f"its size leaves a spine of {spine / INCH:.3f}in. Compare that with {printer.name}'s calculator."
        yield Finding("spine", message, fault=not is_likely)
    wrap = wrap_of(printer, trim, pages, spine)
    if max(abs(width - wrap.sheet.width), abs(height - wrap.sheet.height)) > _CLOSE:
        needed = in_inches((wrap.sheet.width, wrap.sheet.height))
        because = f"{pages} pages of {in_inches(trim)}, with a spine of {spine / INCH:.3f}in"
        finding = f"it is {in_inches((width, height))}, and must be {needed} for {because}."
        yield Finding("cover-size", Advice(finding, hint="check --paper, --ink and --binding, or make it again"))
    else:
        yield from _text_findings(drawn, wrap, printer)
    faults = paint_faults(painted_on(file.pdf.pages[0]), drawn, printer, "colour", standard_of(file.pdf))
    yield from (Finding(rule, reason) for rule, reason in faults)


def _text_findings(drawn: Any, wrap: Wrap, printer: Printer) -> Iterator[Finding]:
    left, _, _, top = drawn.get_bbox()
    x, y = wrap.sheet.left - left, wrap.sheet.top + top
    on_spine = wrap.spine.inset((wrap.spine.width - wrap.spine_room) / 2, wrap.margin)
    stray: dict[str, str] = {}
    for character, (a, b, c, d) in characters(drawn):
        box = Box(x + a, y - d, x + c, y - b)
        if box.overlaps(wrap.barcode):
            rule = "barcode"
        elif any(_holds(safe, box) for safe in (wrap.safe_back(), wrap.safe_front(), on_spine)):
            continue
        else:
            rule = "spine" if wrap.spine.left < box.centre[0] < wrap.spine.right else "safe-area"
        stray[rule] = stray.get(rule, "") + character
    if text := stray.get("safe-area"):
        room = f"{wrap.margin / INCH:g}in inside the edges, and {wrap.from_fold / INCH:.3g}in from the spine"
        yield Finding("safe-area", f"the text {quoted(text)} may be cut off or folded. Keep it {room}.")
    if text := stray.get("spine"):
        gap = printer.cover.spine_gap
        remedy = f"Keep it {gap:g}in from each fold." if wrap.spine_room else "This book is too thin for any."
        yield Finding("spine", f"the text {quoted(text)} does not fit the spine. {remedy}")
    if printer.cover.barcode and not re.search(r"97[89][\d-]{10}", stray.get("barcode", "")):
        if text := stray.get("barcode"):
            message = f"the text {quoted(text)} lies where the barcode goes, at the foot of the back. Move it."
            yield Finding("barcode", message)
        elif _has_art_at_barcode(drawn, wrap):
            message = "there is art where the barcode goes. Unless it is one, it will be covered."
            yield Finding("barcode", message, fault=False)


def _holds(outer: Box, inner: Box) -> bool:
    left, top, right, bottom = outer.inset(-_LEEWAY)
    return left <= inner.left and top <= inner.top and inner.right <= right and inner.bottom <= bottom


def _has_art_at_barcode(drawn: Any, wrap: Wrap) -> bool:
    area, sheet = wrap.barcode.inset(2), wrap.sheet
    crop = area.left - sheet.left, sheet.bottom - area.bottom, sheet.right - area.right, area.top - sheet.top
    return bool(ImageStat.Stat(drawn.render(crop=crop, grayscale=True).to_pil()).stddev[0] > _BUSY)
