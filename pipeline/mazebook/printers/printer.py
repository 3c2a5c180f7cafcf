"""A printer's rules, from templates/printers. Layout applies them and preflight checks them."""

import math
from collections.abc import Sequence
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
_SAME_SIZE = 1.0  # points; A4 is listed as 8.27x11.69

Trim = tuple[float, float]


@dataclass(frozen=True)
class CoverRules:
    """In inches, as published."""

    page_thickness: dict[str, float] = field(default_factory=dict)
    spine_extra: float = 0
    spine_bands: dict[int, int] = field(default_factory=dict)  # sixteenths, by the most pages that each serves
    least_spine: float = 0
    has_spine: bool = True
    board: Sequence[float] = (0, 0)  # how much wider and higher than a page, with its hinge
    beyond: float = BLEED / INCH  # the bleed, or what is wrapped round a board
    from_fold: float = 0  # the hinge, or a coil's holes: no text, even if the margin is less
    spine_text_from: int = 0
    spine_gap: float = 0.0625
    margin: float = 0.25
    barcode: Sequence[float] = ()  # the area to keep clear
    barcode_gaps: Sequence[float] = (0.25, 0.25)  # from the fold and from the bottom trim


@dataclass(frozen=True)
class TrimGroup:
    sizes: list[list[float]]
    most_pages: dict[str, int]
    page_thickness: float = 0  # where it has a paper of its own


@dataclass(frozen=True)
class Printer:
    """Fields are as published, lengths in inches; methods speak points."""

    name: str
    inks: list[str]  # the first is the default
    least_line: float
    least_type: float
    cover: CoverRules
    binding_name: str = PAPERBACK
    bound: bool = True  # a printed book: no bookmarks, links or transparency
    page_multiple: int = 2
    is_imposed: bool = False  # two pages to a side, to be folded
    doubtful_in_cream: Sequence[Sequence[float]] = ()
    least_pages: dict[str, int] = field(default_factory=dict)
    trims: Sequence[TrimGroup] = ()
    custom_trims: Sequence[Sequence[float]] = ()
    trims_complete: bool = True
    empty_last_page: bool = False
    margin: float = 0
    margin_with_bleed: float = 0
    inside_margins: dict[int, float] = field(default_factory=dict)  # by the most pages each serves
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
        widest = max(self.inside_margins.values(), default=0)
        return next((inches for most, inches in self.inside_margins.items() if pages <= most), widest) * INCH

    def bleeds(self, page: int) -> tuple[float, float, float, float]:
        """Return the bleed of a page at its left, top, right and bottom."""
        inside = BLEED if self.bleeds_inside else 0
        return (
            (inside, BLEED, BLEED, BLEED) if Binding().spine_edge(page) is Side.LEFT else (BLEED, BLEED, inside, BLEED)
        )

    def lists(self, trim: Trim) -> bool:
        return not self.trims or self._nearest(trim)[0] <= _SAME_SIZE

    def trim_fault(self, trim: Trim) -> str:
        """Why this trim is not on offer, with the remedy; empty if it is."""
        custom = self.custom_trims
        if self.lists(trim) or (
            custom and all(custom[0][i] * INCH - 0.5 <= trim[i] <= custom[1][i] * INCH + 0.5 for i in (0, 1))
        ):
            return ""
        width, height = self._nearest(trim)[1]
        verdict = "does not print" if self.trims_complete else "may not print"
        return f"{self.name} {verdict} {in_inches(trim)}. The nearest size it lists is {width:g}x{height:g}in."

    def page_limits(self, trim: Trim, stock: str) -> tuple[int, float] | None:
        """The fewest and most pages; None if this trim is not printed on this stock."""
        if not self.trims:
            return 1, math.inf
        most = self._nearest(trim)[2].most_pages.get(stock)
        return (self.least_pages[stock], most) if most else None

    def stocks(self, trim: Trim) -> list[str]:
        return list(self._nearest(trim)[2].most_pages)

    def paper_warning(self, trim: Trim, paper: str) -> Advice | None:
        doubtful = ((width * INCH, height * INCH) for width, height in self.doubtful_in_cream)
        if paper == "cream" and any(math.dist(trim, size) < _SAME_SIZE for size in doubtful):
            return Advice(f"{self.name} may not print {in_inches(trim)} on cream.", ["ask them", WHITE_PAPER])
        return None

    def spine(self, trim: Trim, pages: int, paper: str, ink: str) -> float | None:
        """None where only the printer's own calculator knows."""
        rules = self.cover
        if not rules.has_spine:
            return 0
        if rules.spine_bands:
            return (
                next((own for most, own in rules.spine_bands.items() if pages <= most), max(rules.spine_bands.values()))
                * INCH
                / 16
            )
        if not rules.page_thickness:
            return None
        own = self._nearest(trim)[2].page_thickness if self.trims else 0
        thickness = own or rules.page_thickness.get(stock_of(paper, ink)) or rules.page_thickness[paper]
        return (pages * thickness + rules.spine_extra) * INCH

    def _nearest(self, trim: Trim) -> tuple[float, list[float], TrimGroup]:
        gaps = [
            (max(abs(size[i] * INCH - trim[i]) for i in (0, 1)), size, group)
            for group in self.trims
            for size in group.sizes
        ]
        return min(gaps, key=lambda gap: gap[0])


def load_printer(name: str, binding: str = PAPERBACK) -> Printer:
    """With the rules of this binding."""
    data = bundled_data("printers", name)
    offered = {PAPERBACK: {}, **data["bindings"]}
    if binding not in offered:
        others = [own for own in bundled_names("printers") if binding in bundled_data("printers", own)["bindings"]]
        remedy = f"Use {' or '.join(offered)}, or change the printer to {' or '.join(others)}."
        raise Refusal(f"{data['name']} does not offer {binding}. {remedy}")
    rules: dict[str, Any] = {key: value for key, value in (data | offered[binding]).items() if key != "bindings"}
    cover, trims = CoverRules(**data["cover"] | rules["cover"]), [TrimGroup(**own) for own in rules.get("trims", ())]
    rules |= {"cover": cover, "trims": trims, "binding_name": binding}
    return Printer(**rules)


def stock_of(paper: str, ink: str) -> str:
    return paper if ink == "black" else ink


def in_inches(trim: Trim) -> str:
    return f"{round(trim[0] / INCH, 3):g}x{round(trim[1] / INCH, 3):g}in"
