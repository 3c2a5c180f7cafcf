"""This module applies a printer's rules to the pages of a book's interior."""

import io
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

import pikepdf
import pypdfium2

from mazebook.drawing.units import INCH
from mazebook.errors import Refusal
from mazebook.printers.binding import Binding
from mazebook.printers.preflight.content import painted_on
from mazebook.printers.preflight.findings import Finding
from mazebook.printers.preflight.margins import Edges, has_cropped_ink, ink_edges, text_edges
from mazebook.printers.preflight.opening import opened
from mazebook.printers.preflight.paint import Fault, colour_spaces_shown, paint_faults
from mazebook.printers.preflight.standards import file_findings, standard_of
from mazebook.printers.printer import BLEED, Printer, Trim, in_inches
from mazebook.text import counted

_CLOSE = 0.75  # points


def check(path: Path, printer: Printer, paper: str, ink: str | None) -> tuple[int, list[Finding]]:
    """Return the page count, and the findings in page order."""
    ink = ink or ink_of(path, printer)
    with opened(path) as file:
        checker = _Check(file.pdf, printer, paper, ink)
        if checker.is_a_cover():
            raise Refusal("this looks like a cover. To check it, name the book's inside too: --cover-of INTERIOR.pdf.")
        findings = [*checker.findings(file.pixels), *file_findings(file, printer)]
        return len(file.pdf.pages), sorted(findings, key=lambda finding: finding.page or 0)


def ink_of(path: Path, printer: Printer) -> str:
    """Return the cheapest ink in which the printer can print this interior as it looks."""
    if printer.inks[0] != "black":
        return printer.inks[0]
    with opened(path) as file:
        pages = zip(file.pdf.pages, file.pixels)
        if not any(colour_spaces_shown(painted_on(page), drawn) for page, drawn in pages):
            return "black"
        trim, count = _Check(file.pdf, printer).trim_and_bleed(1)[0], len(file.pdf.pages)
    limits = {ink: printer.page_limits(trim, "white", ink) for ink in printer.inks[1:]}
    return next((ink for ink, (least, most) in limits.items() if least <= count <= most), printer.inks[-1])


def measures_of(path: Path, printer: Printer) -> tuple[Trim, int]:
    """Return an interior's trim and page count."""
    with opened(path) as file:
        checker = _Check(file.pdf, printer)
        if checker.is_a_cover():
            raise Refusal("this looks like a cover. Give the cover first, and the book's inside after --cover-of.")
        return checker.trim_and_bleed(1)[0], len(file.pdf.pages)


def check_pages(data: bytes, printer: Printer, ink: str, trim: Trim, numbers: Iterable[int]) -> list[Finding]:
    """Return the findings of some pages of a file that mazebook has just made."""
    with pikepdf.open(io.BytesIO(data)) as pdf, pypdfium2.PdfDocument(data) as pixels:
        checker = _Check(pdf, printer, ink=ink)
        return [finding for number in numbers for finding in checker.of_page(number, pixels, trim)[0]]


@dataclass
class _Check:
    pdf: pikepdf.Pdf
    printer: Printer
    paper: str = "white"
    ink: str = "black"

    def is_a_cover(self) -> bool:
        trim, _ = self.trim_and_bleed(1)
        return self.printer.bound and len(self.pdf.pages) == 1 and trim[0] > trim[1] and not self.printer.lists(trim)

    def findings(self, pixels: Any) -> Iterator[Finding]:
        trim, _ = self.trim_and_bleed(1)
        yield from self._whole_file(trim)
        blank = []
        for number in range(1, len(self.pdf.pages) + 1):
            found, is_blank = self.of_page(number, pixels, trim)
            blank.append(is_blank)
            yield from found
        yield from self._blanks(blank)

    def of_page(self, number: int, pixels: Any, trim: Trim) -> tuple[list[Finding], bool]:
        """Return the findings of a page, and whether it is blank."""
        page, (page_trim, bleed) = self.pdf.pages[number - 1], self.trim_and_bleed(number)
        edges, pixel = ink_edges(drawn := pixels[number - 1])
        is_blank = edges is None
        if edges and max(bleed) > _CLOSE and min(edges) <= pixel:
            edges = text_edges(drawn)
        faults = [
            *self._boxes(number, page_trim, trim, bleed),
            *paint_faults(painted_on(page), drawn, self.printer, self.ink, standard_of(self.pdf)),
            *(self._margins(number, edges, bleed, pixel) if edges else ()),
            *(_hidden_faults(page, drawn) if self.printer.bound else ()),
        ]
        drawn.close()
        return [Finding(rule, reason, number) for rule, reason in faults], is_blank

    def trim_and_bleed(self, number: int) -> tuple[Trim, Edges]:
        page = self.pdf.pages[number - 1]
        sheet, box = pikepdf.Rectangle(page.cropbox), pikepdf.Rectangle(page.trimbox)
        edges = [box.llx - sheet.llx, sheet.ury - box.ury, sheet.urx - box.urx, box.lly - sheet.lly]
        turns = int(page.obj.get("/Rotate", 0)) // 90
        trim = (box.height, box.width) if turns % 2 else (box.width, box.height)
        bleed = Edges(*(edges[(side - turns) % 4] for side in range(4)))
        # Many programs mark no trim: a sheet that is a listed size plus the bleed is taken to bleed.
        usual = Edges(*self.printer.bleeds(number))
        smaller = (trim[0] - usual.left - usual.right, trim[1] - 2 * BLEED)
        if max(bleed) < _CLOSE and not self.printer.lists(trim) and self.printer.lists(smaller):
            return smaller, usual
        return trim, bleed

    def _whole_file(self, trim: Trim) -> Iterator[Finding]:
        printer, pages = self.printer, len(self.pdf.pages)
        length = f"it has {counted(pages, 'page')}"
        if fault := printer.trim_fault(trim):
            yield Finding("page-size", fault, fault=printer.trims_complete)
        least, most = printer.page_limits(trim, self.paper, self.ink)
        if not most:
            yield Finding("page-size", f"{printer.name} does not print {in_inches(trim)} in {self.ink}.")
        elif not least <= pages <= most:
            yield Finding("page-count", f"{length}, and {printer.name} prints {least} to {most}.")
        if printer.bound and (lacking := -pages % printer.page_multiple):
            finding = "an odd number" if printer.page_multiple == 2 else f"and {printer.name} binds them in fours"
            yield Finding("page-count", f"{length}, {finding}. Add {counted(lacking, 'blank page')} at the end.")
        if warning := printer.paper_warning(trim, self.paper):
            yield Finding("page-size", warning, fault=False)

    def _boxes(self, number: int, trim: Trim, first: Trim, bleed: Edges) -> Iterator[Fault]:
        if self.printer.bound and max(abs(a - b) for a, b in zip(trim, first)) > _CLOSE:
            yield ("page-size", f"it is {in_inches(trim)}, and page 1 is {in_inches(first)}. Make all pages one size.")
        wanted = self.printer.bleeds(number)
        if self.printer.bound and max(bleed) > _CLOSE and max(abs(a - b) for a, b in zip(bleed, wanted)) > _CLOSE:
            edges = "all four edges" if self.printer.bleeds_inside else "the top, bottom and outer edge only"
            yield ("bleed", f"its bleed is wrong: {self.printer.name} needs 0.125in on {edges}, and no crop marks.")

    def _margins(self, number: int, edges: Edges, bleed: Edges, pixel: float) -> Iterator[Fault]:
        outer = self.printer.outer_margin(max(bleed) > _CLOSE)
        spine = Binding().spine_edge(number).value
        for side, distance, beyond in zip(Edges._fields, edges, bleed):
            least = self.printer.inside_margin(len(self.pdf.pages)) if side == spine else outer
            if least and distance - beyond < least - pixel:
                name = "inside" if side == spine else "outer" if side in ("left", "right") else side
                found = math.floor(max(0, distance - beyond) / INCH * 100) / 100
                yield ("margins", f"ink is {found:.2f}in from the {name} edge. Keep it {least / INCH:g}in away.")

    def _blanks(self, blank: list[bool]) -> Iterator[Finding]:
        printer, first = self.printer, 1
        for is_blank, run in groupby(blank):
            length = len(list(run))
            most = printer.most_blank_pages_at_end if first + length > len(blank) else printer.most_blank_pages
            if is_blank and length > most:
                yield Finding("blank-pages", f"{length} blank pages in a row begin here. Use at most {most}.", first)
            first += length
        if printer.empty_last_page and not blank[-1]:
            message = f"{printer.name} needs the last page wholly empty. Add two blank pages."
            yield Finding("last-page", message, len(blank))


def _hidden_faults(page: pikepdf.Page, drawn: Any) -> Iterator[Fault]:
    if len(page.obj.get("/Annots", ())):
        yield "annotations", "it has links, comments or form fields. Export it without them."
    if has_cropped_ink(drawn):
        yield "crop-box", "it has ink outside its CropBox, which viewers hide but may print. Remove that ink."
