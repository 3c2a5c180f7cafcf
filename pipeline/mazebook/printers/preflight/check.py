"""A printer's rules, applied to a PDF."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

import pikepdf
import pypdfium2

from mazebook.drawing.units import INCH
from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.files import MEGABYTE, Files
from mazebook.printers.preflight.content import Painted, painted_on
from mazebook.printers.preflight.findings import Finding
from mazebook.printers.preflight.margins import Edges, ink_edges, text_edges
from mazebook.printers.printer import BLEED, LEAST_DPI, Printer, Trim, in_inches, stock_of

_CLOSE = 0.75  # points


def check(path: Path, printer: Printer, paper: str, ink: str | None) -> tuple[int, list[Finding]]:
    """The page count, and the findings in page order."""
    data = Files().read(path, 2000)
    try:
        if b"%PDF-" not in data[:1024]:
            raise Refusal("this is not a PDF. Give the book's interior PDF.")
        if b"%%EOF" not in data[-2048:]:
            raise Refusal("this PDF is truncated: its end is missing. Copy or export it again.")
        with pikepdf.open(io.BytesIO(data), attempt_recovery=False) as pdf:
            if pdf.is_encrypted:
                raise pikepdf.PasswordError
            with pypdfium2.PdfDocument(data) as pixels:
                findings = list(_Check(pdf, printer, paper, ink or printer.inks[0]).findings(pixels, len(data)))
            return len(pdf.pages), sorted(findings, key=lambda finding: finding.page or 0)
    except pikepdf.PasswordError:
        message = "this PDF is encrypted, which printers refuse. Export it again with no password or security."
    except Refusal as refusal:
        message = refusal.message
    except (pikepdf.PdfError, pypdfium2.PdfiumError, LookupError, ValueError, TypeError, AttributeError):
        message = "this PDF is damaged, and cannot be read to its end. Export it again."
    raise ConfigError(Problem(message, str(path)))


def check_pages(data: bytes, printer: Printer, ink: str, trim: Trim, numbers: Iterable[int]) -> list[Finding]:
    """Some pages of a file that mazebook has just made."""
    with pikepdf.open(io.BytesIO(data)) as pdf, pypdfium2.PdfDocument(data) as pixels:
        own = _Check(pdf, printer, "white", ink)
        return [finding for number in numbers for finding in own.of_page(number, pixels, trim)[0]]


@dataclass
class _Check:
    pdf: pikepdf.Pdf
    printer: Printer
    paper: str
    ink: str

    def findings(self, pixels: Any, size: int) -> Iterator[Finding]:
        trim, _ = self._trim_and_bleed(1)
        yield from self._whole_file(trim, size)
        if self.printer.pdfx:
            yield from self._pdfx()
        blank = []
        for number in range(1, len(self.pdf.pages) + 1):
            found, is_blank = self.of_page(number, pixels, trim)
            blank.append(is_blank)
            yield from found
        yield from self._blanks(blank)

    def of_page(self, number: int, pixels: Any, trim: Trim) -> tuple[list[Finding], bool]:
        """With whether it is blank."""
        page, (own_trim, bleed) = self.pdf.pages[number - 1], self._trim_and_bleed(number)
        edges, pixel = ink_edges(drawn := pixels[number - 1])
        is_blank = edges is None
        if edges and max(bleed) > _CLOSE and min(edges) <= pixel:
            edges = text_edges(drawn)
        faults = [*self._boxes(number, own_trim, trim, bleed), *self._content(painted_on(page))]
        if edges:
            faults += self._margins(number, edges, bleed, pixel)
        if self.printer.bound and len(page.obj.get("/Annots", ())):
            faults.append(("annotations", "it has links, comments or form fields. Export it without them."))
        drawn.close()
        return [Finding(rule, message, number) for rule, message in faults], is_blank

    def _trim_and_bleed(self, number: int) -> tuple[Trim, Edges]:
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

    def _whole_file(self, trim: Trim, size: int) -> Iterator[Finding]:
        printer, pages = self.printer, len(self.pdf.pages)
        if fault := printer.trim_fault(trim):
            yield Finding("page-size", fault, fault=printer.trims_complete)
        limits = printer.page_limits(trim, stock_of(self.paper, self.ink))
        if not limits:
            yield Finding("page-size", f"{printer.name} does not print {in_inches(trim)} in {self.ink}.")
        elif not limits[0] <= pages <= limits[1]:
            yield Finding("page-count", f"it has {pages} pages, and {printer.name} prints {limits[0]} to {limits[1]}.")
        if printer.bound and pages % 2:
            yield Finding("page-count", f"it has {pages} pages, an odd number. Add a blank page at the end.")
        if printer.bound and "/First" in self.pdf.Root.get("/Outlines", {}):
            yield Finding("bookmarks", "it has bookmarks. Export it without them.")
        if size > printer.most_megabytes * MEGABYTE:
            yield Finding("file-size", f"it is over {printer.name}'s limit of {printer.most_megabytes} MB.")

    def _pdfx(self) -> Iterator[Finding]:
        info = self.pdf.docinfo
        intents: Any = self.pdf.Root.get("/OutputIntents", [])
        needs = {
            "PDF version 1.3": self.pdf.pdf_version <= "1.3",
            "the PDF/X-1a keys": str(info.get("/GTS_PDFXConformance", "")).startswith("PDF/X-1a"),
            "a title and dates": all(key in info for key in ("/Title", "/CreationDate", "/ModDate")),
            "the Trapped key": str(info.get("/Trapped", "")) in ("/True", "/False"),
            "an output intent": any(intent.get("/S") == "/GTS_PDFX" for intent in intents),
            "a TrimBox on each page": all("/TrimBox" in page.obj for page in self.pdf.pages),
        }
        if missing := [need for need, met in needs.items() if not met]:
            yield Finding("pdfx", f"it lacks {', '.join(missing)}. Export it as PDF/X-1a:2001.")

    def _boxes(self, number: int, trim: Trim, first: Trim, bleed: Edges) -> Iterator[tuple[str, str]]:
        if self.printer.bound and max(abs(a - b) for a, b in zip(trim, first)) > _CLOSE:
            yield ("page-size", f"it is {in_inches(trim)}, and page 1 is {in_inches(first)}. Make all pages one size.")
        wanted = self.printer.bleeds(number)
        if self.printer.bound and max(bleed) > _CLOSE and max(abs(a - b) for a, b in zip(bleed, wanted)) > _CLOSE:
            edges = "all four edges" if self.printer.bleeds_inside else "the top, bottom and outer edge only"
            yield ("bleed", f"its bleed is wrong: {self.printer.name} needs 0.125in on {edges}, and no crop marks.")

    def _margins(self, number: int, edges: Edges, bleed: Edges, pixel: float) -> Iterator[tuple[str, str]]:
        outer = self.printer.outer_margin(max(bleed) > _CLOSE)
        spine = "left" if number % 2 else "right"
        for side, distance, beyond in zip(Edges._fields, edges, bleed):
            least = self.printer.inside_margin(len(self.pdf.pages)) if side == spine else outer
            if least and distance - beyond < least - pixel:
                name = "inside" if side == spine else "outer" if side in ("left", "right") else side
                found = max(0, distance - beyond) / INCH
                yield ("margins", f"ink is {found:.2f}in from the {name} edge. Keep it {least / INCH:g}in away.")

    def _content(self, found: Painted) -> Iterator[tuple[str, str]]:
        printer = self.printer
        if found.fonts_missing:
            yield "fonts", f"{', '.join(sorted(found.fonts_missing))} is not embedded. Embed every font."
        if found.thinnest_line < printer.least_line - 0.003:
            yield ("line-weight", f"a line is {found.thinnest_line:.2f} pt. Use at least {printer.least_line:g} pt.")
        if found.smallest_type < printer.least_type - 0.02:
            yield ("type-size", f"text is {found.smallest_type:.1f} pt. Use at least {printer.least_type:g} pt.")
        if found.lowest_dpi < LEAST_DPI - 1:
            yield "image-resolution", f"an image has {found.lowest_dpi:.0f} dpi. Use at least {LEAST_DPI}."
        if printer.bound and found.transparent:
            yield "transparency", "it uses transparency. Flatten it."
        allowed = ("grey", "black") if self.ink == "black" else ("grey", "black", *printer.colour_spaces)
        spaces = {"black" if space == "cmyk" and parts[:3] == (0, 0, 0) else space for space, parts in found.paints}
        if wrong := sorted(spaces.difference(allowed)):
            remedy = (
                "Use grey only, or check with --ink colour" if self.ink == "black" else "Convert it to grey or CMYK"
            )
            yield "colour", f"it uses {' and '.join(wrong).upper()} colour. {remedy}."
        if (
            most := max((sum(parts) for space, parts in found.paints if space == "cmyk"), default=0)
        ) > printer.most_ink + 0.001:
            yield "ink-limit", f"a colour uses {most:.0%} ink. Use at most {printer.most_ink:.0%}."
        tints = [1 - parts[0] for space, parts in found.paints if space == "grey" and parts and parts[0] < 1]
        if min(tints, default=1) < printer.least_tint - 0.002:
            yield "tint", f"a grey of {min(tints):.0%} may not print. Use at least {printer.least_tint:.0%}."

    def _blanks(self, blank: list[bool]) -> Iterator[Finding]:
        printer, first = self.printer, 1
        for is_blank, run in groupby(blank):
            length = len(list(run))
            most = printer.most_blank_pages_at_end if first + length > len(blank) else printer.most_blank_pages
            if is_blank and length > most:
                yield Finding("blank-pages", f"{length} blank pages in a row begin here. Use at most {most}.", first)
            first += length
        if printer.empty_last_page and not blank[-1]:
            yield Finding(
                "last-page", f"{printer.name} needs the last page wholly empty. Add two blank pages.", len(blank)
            )
