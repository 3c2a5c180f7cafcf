"""A style is a template made fit for one printer: its colours are in that ink, and no size is under the least."""

from functools import cached_property

from mazebook.config.ages import ANY_AGE, Ages
from mazebook.config.model.template import Template
from mazebook.drawing.fonts import EMOJI, Font, fallback_fonts, italic_of
from mazebook.drawing.geometry import Box
from mazebook.drawing.ink import Ink, lightness, mixed
from mazebook.drawing.marks import PAPER, Colour, Group, Link, Mark
from mazebook.drawing.typesetting import Face
from mazebook.printers.binding import Binding
from mazebook.printers.printer import Printer

_SCHEMES = ("https://", "http://", "mailto:")
_LEAST_SIGN = 12  # points
_DENSE_WALLS = 0.56  # The walls of a dense key go this share of the way to white.
_DENSE_ROUTE = 0.3  # Its route is at most this light, where it keeps a hue.


class Style:
    def __init__(self, template: Template, printer: Printer, ink: Ink, ages: Ages = ANY_AGE) -> None:
        self.template, self.printer, self.ink, self.ages = template, printer, ink, ages
        self.binding = Binding(template.facing_pages or printer.bound or printer.is_imposed)
        self.size = template.type_size * ages.type_scale
        self.least_type = max(printer.least_type, template.least_type * ages.type_scale)
        self.least_sign = max(_LEAST_SIGN, self.least_type)  # It holds for sums and letters in a puzzle.
        self.small = max(self.least_type, self.size * 0.8)
        colours = template.colours
        self.text, self.muted, self.accent = map(ink.colour, (colours.text, colours.muted, colours.accent))
        self.tint, self.walls, self.route = map(ink.colour, (colours.tint, colours.walls, colours.route))
        self.start, self.goal = ink.colour(colours.start), ink.colour(colours.goal)
        # On a dense key the route is the darkest thing, and the walls stand back.
        self.dense_walls = ink.colour(mixed(colours.walls, PAPER, _DENSE_WALLS))
        self.dense_route = ink.colour(_deepened(colours.route, 0 if ink.space == "grey" else _DENSE_ROUTE))
        self.has_grey_route = ink.space == "grey" or min(colours.route) == max(colours.route)
        self.hairline = self.line(0.6)

    def with_ink(self, ink: Ink) -> "Style":
        return Style(self.template, self.printer, ink, self.ages)

    def line(self, width: float) -> float:
        # The least is a little over the printer's, so that rounding in the file cannot take a line under that.
        return max(width, self.printer.least_line + 0.005)

    def linked(self, marks: list[Mark], target: int | str | None, box: Box) -> list[Mark]:
        """Return the marks as a link, unless they go to a printer or the address is not a safe web or mail one."""
        is_safe = not isinstance(target, str) or target.lower().startswith(_SCHEMES)
        if target and is_safe and self.template.links and not self.printer.bound:
            return [Group(marks, link=Link(box, target))]
        return marks

    @cached_property
    def regular(self) -> Face:
        return self._face(self.template.fonts.regular, *fallback_fonts(bold=False))

    @cached_property
    def bold(self) -> Face:
        return self._face(self.template.fonts.bold, *fallback_fonts(bold=True))

    @cached_property
    def italic(self) -> Face:
        font = self.template.fonts.italic or italic_of(self.regular.fonts[0])
        return self._face(font, *map(italic_of, fallback_fonts(bold=False)))

    @cached_property
    def bold_italic(self) -> Face:
        return self._face(*map(italic_of, self.bold.fonts[:-1]))

    @cached_property
    def signs(self) -> Face:
        """Return the face for the letters and numbers of rules, which must be plain whatever the book's type."""
        return self._face(*fallback_fonts(bold=True), self.template.fonts.bold)

    def _face(self, *fonts: Font) -> Face:
        return Face((*fonts, EMOJI), self.printer.least_type)


def _deepened(rgb: Colour, most: float) -> Colour:
    if min(rgb) == 1:  # White hides the route, and is meant to.
        return rgb
    if min(rgb) == max(rgb):
        return (0, 0, 0)
    return mixed((0, 0, 0), rgb, min(1, most / lightness(rgb)))
