"""A printer's rules are read from templates/printers. Layout applies them and preflight checks them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from mazebook.bundled import bundled_data, bundled_names
from mazebook.drawing.ink import Ink
from mazebook.drawing.units import INCH
from mazebook.errors import Advice, Refusal, Remedy
from mazebook.printers.binding import Binding, Side

BLEED = 0.125 * INCH
LEAST_DPI = 300
PAPERBACK = "paperback"
BINDINGS = (PAPERBACK, "hardcover", "coil", "saddle", "booklet")
WHITE_PAPER = Remedy({"print.paper": "white"})
_SAME_SIZE = 1.0  # This is in points. A4 is listed as 8.27x11.69.

Trim = tuple[float, float]


@dataclass(frozen=True)
class CoverRules:
    """Lengths are in inches, as the printer publishes them."""

    page_thickness: dict[str, float] = field(default_factory=dict)
    spine_extra: float = 0
    spine_bands: dict[int, int] = field(default_factory=dict)  # These are sixteenths, by the most pages of each.
    least_spine: float = 0
    has_spine: bool = True
    board: Sequence[float] = (0, 0)  # A board with its hinge is so much wider and higher than a page.
    beyond: float = BLEED / INCH  # This is the bleed, or what is wrapped round a board.
    from_fold: float = 0  # Text keeps off the hinge or a coil's holes, even if the margin is less.
    spine_text_from: int = 0
    spine_gap: float = 0.0625
    margin: float = 0.25
    barcode: Sequence[float] = ()  # An area of this size is kept clear.
    barcode_gaps: Sequence[float] = (0.25, 0.25)  # It lies so far from the fold and from the bottom trim.


@dataclass(frozen=True)
class TrimGroup:
    sizes: list[list[float]]
    most_pages: dict[str, int]
    page_thickness: float = 0  # This is set where the group has a paper of its own.


@dataclass(frozen=True)
class Printer:
    """Its fields are in inches, as they are published. Its methods take and return points."""

    name: str
    inks: list[str]  # The first is the default.
    least_line: float
    least_type: float
    cover: CoverRules
    binding_name: str = PAPERBACK
    bound: bool = True  # A printed book has no bookmarks, links or transparency.
    page_multiple: int = 2
    is_imposed: bool = False  # Two pages are printed on each side of a sheet, to be folded.
    doubtful_in_cream: Sequence[Sequence[float]] = ()
    least_pages: dict[str, int] = field(default_factory=dict)
    trims: Sequence[TrimGroup] = ()
    custom_trims: Sequence[Sequence[float]] = ()
    trims_complete: bool = True
    empty_last_page: bool = False
    margin: float = 0
    margin_with_bleed: float = 0
    inside_margins: dict[int, float] = field(default_factory=dict)  # These are by the most pages that each serves.
    bleeds_inside: bool = False
    least_tint: float = 0
    colour_spaces: Sequence[str] = ("rgb", "cmyk")
    most_ink: float = 4
    most_blank_pages: float = math.inf
    most_blank_pages_at_end: float = math.inf
    most_megabytes: float = math.inf
    pdfx: bool = False
    note: str = ""

    def ink(self, black: bool) -> Ink:
        return Ink("grey" if black else self.colour_spaces[0], self.least_tint, self.most_ink)

    def outer_margin(self, bleed: bool) -> float:
        return (self.margin_with_bleed if bleed else self.margin) * INCH

    def inside_margin(self, pages: int) -> float:
        return _for_pages(self.inside_margins, pages) * INCH

    def bleeds(self, page: int) -> tuple[float, float, float, float]:
        """Return the bleed of a page at its left, top, right and bottom."""
        bare = None if self.bleeds_inside else Binding().spine_edge(page)
        return (0 if bare is Side.LEFT else BLEED), BLEED, (0 if bare is Side.RIGHT else BLEED), BLEED

    def lists(self, trim: Trim) -> bool:
        return not self.trims or self._nearest(trim)[0] <= _SAME_SIZE

    def trim_fault(self, trim: Trim) -> str:
        """Return why this trim is not on offer, with the nearest that is. It is empty if the trim is on offer."""
        ranges = zip(trim, *self.custom_trims)
        within = (least * INCH - 0.5 <= side <= most * INCH + 0.5 for side, least, most in ranges)
        if self.lists(trim) or (self.custom_trims and all(within)):
            return ""
        verdict = "does not print" if self.trims_complete else "may not print"
        return f"{self.name} {verdict} {in_inches(trim)}. The nearest size it lists is {self.nearest_trim(trim)}."

    def nearest_trim(self, trim: Trim) -> str:
        return "{:g}x{:g}in".format(*self._nearest(trim)[1])

    def page_limits(self, trim: Trim, paper: str, ink: str) -> tuple[int, float]:
        """Return the fewest and most pages. Both are 0 if this trim is not printed in this ink on this paper."""
        if not self.trims:
            return 1, math.inf
        most = self._nearest(trim)[2].most_pages.get(stock := _stock(paper, ink))
        return (self.least_pages[stock], most) if most else (0, 0)

    def paper_warning(self, trim: Trim, paper: str) -> Advice | None:
        doubtful = ((width * INCH, height * INCH) for width, height in self.doubtful_in_cream)
        if paper == "cream" and any(math.dist(trim, size) < _SAME_SIZE for size in doubtful):
            return Advice(f"{self.name} may not print {in_inches(trim)} on cream.", ["ask them", WHITE_PAPER])
        return None

    def spine(self, trim: Trim, pages: int, paper: str, ink: str) -> float | None:
        """Return the width of the spine, or None where only the printer's own calculator knows it."""
        rules = self.cover
        if not rules.has_spine:
            return 0
        if rules.spine_bands:
            return _for_pages(rules.spine_bands, pages) * INCH / 16
        if not rules.page_thickness:
            return None
        by_trim = self._nearest(trim)[2].page_thickness if self.trims else 0
        thickness = by_trim or rules.page_thickness.get(_stock(paper, ink)) or rules.page_thickness[paper]
        return (pages * thickness + rules.spine_extra) * INCH

    def _nearest(self, trim: Trim) -> tuple[float, list[float], TrimGroup]:
        """Return how far the nearest listed size is from the trim, that size, and its group."""
        listed = ((size, group) for group in self.trims for size in group.sizes)
        gaps = ((max(abs(size[i] * INCH - trim[i]) for i in (0, 1)), size, group) for size, group in listed)
        return min(gaps, key=lambda gap: gap[0])


def load_printer(name: str, binding: str = PAPERBACK) -> Printer:
    data = bundled_data("printers", name)
    offered = {PAPERBACK: {}, **data["bindings"]}
    if binding not in offered:
        others = [key for key in bundled_names("printers") if binding in bundled_data("printers", key)["bindings"]]
        remedies = [
            Remedy({"print.binding": list(offered)}, text=f"use {' or '.join(offered)}"),
            Remedy({"print.printer": others}, text=f"change the printer to {' or '.join(others)}"),
        ]
        raise Refusal(Advice(f"{data['name']} does not offer {binding}.", remedies))
    rules: dict[str, Any] = {key: value for key, value in (data | offered[binding]).items() if key != "bindings"}
    rules["cover"] = CoverRules(**data["cover"] | rules["cover"])
    rules["trims"] = [TrimGroup(**group) for group in rules.get("trims", ())]
    return Printer(**rules, binding_name=binding)


def _stock(paper: str, ink: str) -> str:
    return paper if ink == "black" else ink


def in_inches(trim: Trim) -> str:
    return f"{round(trim[0] / INCH, 3):g}x{round(trim[1] / INCH, 3):g}in"


def _for_pages(bands: Mapping[int, float], pages: int) -> float:
    """Return the width of the first band that serves so many pages, or else the widest."""
    return next((width for most, width in bands.items() if pages <= most), max(bands.values(), default=0))
