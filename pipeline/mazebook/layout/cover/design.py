"""Every cover design extends `Design`, which holds the measures, colours and parts that they share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import ClassVar

from mazebook.config.model.settings import Cover
from mazebook.drawing.fonts import EMOJI, Font, fallback_fonts
from mazebook.drawing.geometry import Box, Placing, Point, Transform
from mazebook.drawing.marks import WHITE, Colour, Group, Mark, Page, Shape
from mazebook.drawing.symbols import DISC, rectangle
from mazebook.drawing.typesetting import Face
from mazebook.drawing.units import INCH
from mazebook.layout.cover.palette import CoverPalette, palette_of, readable_on
from mazebook.layout.cover.samples import most_inviting
from mazebook.layout.manuscript import Manuscript
from mazebook.layout.maze.drawing import MazeDrawing
from mazebook.layout.style import Style
from mazebook.layout.wording import Phrase, joined, loc_of
from mazebook.printers.wrap import Wrap
from mazebook.puzzles.puzzle import Puzzle
from mazebook.text import one_line

_WIDE = 1.15  # A front so many times as wide as it is high has its title beside its art.


class Design(ABC):
    display_fonts: ClassVar[tuple[str, ...]] = ()  # The first that has the title's letters is used.
    back_on_a_panel: ClassVar[bool] = False  # A busy background needs this.

    def __init__(self, manuscript: Manuscript, wrap: Wrap, page_of: Callable[[int], Page]) -> None:
        """The manuscript's style has the cover's ink. `page_of` draws the page that has the puzzle of a number."""
        self.manuscript, self.wrap, self.page_of = manuscript, wrap, page_of
        self.book, self.style, self.words = manuscript.book, manuscript.style, manuscript.words
        self.settings: Cover = self.book.settings.cover or Cover.model_construct()
        self.unit = min(self.wrap.front.width, self.wrap.front.height * 0.8) / 100
        self.margin = max(0.25 * INCH + 3, 6 * self.unit)
        self.safe = self.wrap.safe_front(self.margin)
        self.is_wide = self.safe.width > _WIDE * self.safe.height

    def background(self) -> list[Mark]:
        """Draw what lies behind the back, the spine and the front, over the whole sheet."""
        return [Shape(rectangle(self.wrap.sheet), fill=self.inks.background)]

    @abstractmethod
    def front(self) -> list[Mark]: ...

    def behind_the_spine(self) -> list[Mark]:
        return [Shape(rectangle(self.wrap.spine.inset(0, self.wrap.sheet.top)), fill=self.ink(self.spine_colour))]

    @cached_property
    def palette(self) -> CoverPalette:
        return palette_of(self.book)

    @cached_property
    def inks(self) -> CoverPalette:
        """Return the palette as it prints, in the cover's ink."""
        return CoverPalette(*map(self.ink, self.palette))

    @property
    def spine_colour(self) -> Colour:
        return self.palette.background

    @property
    def volume_colour(self) -> Colour:
        return palette_of(self.book).accent

    @property
    def own_fonts(self) -> list[Font]:
        return list(map(Font, self.display_fonts))

    @cached_property
    def display(self) -> Face:
        """Return the face for the title. The publisher's own font comes before the design's."""
        template = self.book.template
        chosen = template.cover.font or (template.fonts.bold if template.fonts.bold.data else None)
        fonts = [chosen] if chosen else [*self.own_fonts, template.fonts.bold]
        faces = [
            Face((font, template.fonts.bold, *fallback_fonts(bold=True), EMOJI), self.style.printer.least_type)
            for font in fonts
        ]
        return next((face for face in faces if not face.borrowed(self.words.title)), faces[0])

    @property
    def featured(self) -> Puzzle | None:
        return self.manuscript.puzzle(self.settings.feature) if self.settings.feature else None

    def featured_maze(self, style: Style) -> MazeDrawing | None:
        drawing = self.featured and self.manuscript.drawing_of(self.featured, style)
        return drawing if isinstance(drawing, MazeDrawing) else None

    def samples(self, count: int) -> list[Puzzle]:
        """Return up to `count` puzzles to show, with the featured one first."""
        chosen = most_inviting(self.book.specs, self.manuscript.puzzles, count)
        others = [puzzle for puzzle in chosen if puzzle is not self.featured]
        return [self.featured, *others][:count] if self.featured else others

    def seed(self, purpose: str) -> str:
        """Return a seed that differs from title to title, and from volume to volume."""
        return f"{purpose}/{self.words.title}/{self.words.volume}"

    def ink(self, rgb: Colour) -> Colour:
        return self.style.ink.colour(rgb)

    def panel(self, box: Box) -> Mark:
        outline, edge = rectangle(box, 3.5 * self.unit), self.style.line(0.45 * self.unit)
        return Shape(outline, fill=self.inks.background, stroke=self.inks.accent, width=edge)

    def miniature(self, page: Page, box: Box) -> Mark:
        trim = Box(0, 0, *page.trim)
        scale = box.width / trim.width
        return Group(page.marks, Transform(scale, 0, 0, scale, box.left, box.top), rectangle(trim), trim)

    def parted(self, share: float, gap: float = 0) -> tuple[Box, Box]:
        """Split the front into a place for words, of this share of its height unless it is wide, and one for art."""
        safe = self.safe
        if self.is_wide:
            middle = safe.left + 0.47 * safe.width
            return safe._replace(right=middle - gap / 2), safe._replace(left=middle + gap / 2)
        middle = safe.top + share * safe.height
        return safe._replace(bottom=middle - gap / 2), safe._replace(top=middle + gap / 2)

    def count_badge(self, centre: Point, radius: float, fill: Colour, degrees: float = 10) -> list[Mark]:
        return self._badge("", str(self.words.maze_count), self.words.counted_mazes(), centre, radius, fill, degrees)

    def age_badge(self, centre: Point, radius: float, fill: Colour, degrees: float = -10) -> list[Mark]:
        if not (ages := self.words.ages):
            return []
        if any(map(str.isalpha, ages)):  # These are the publisher's own words.
            return self._badge("", ages, "", centre, radius, fill, degrees)
        above, _, below = self.words.string("ages").partition("{ages}")
        return self._badge(above.strip(), ages, below.strip(), centre, radius, fill, degrees)

    def label(self, text: str, box: Box, fill: Colour, align: float = 0.5, face: Face | None = None) -> list[Mark]:
        """Set the text on a plate that is just long enough."""
        if not text:
            return []
        face, pad = face or self.style.bold, 0.45 * box.height
        lines, size = face.fit(text, box.inset(pad, 0), min(0.56 * box.height, 3.8 * self.unit), 1.1)
        width = min(box.width, max(face.width(line, size) for line in lines) + 2 * pad + 0.1)
        plate = Box(left := box.left + align * (box.width - width), box.top, left + width, box.bottom)
        words = face.block(text, plate.inset(pad - 0.1, 0), size, self.ink(readable_on(fill)), leading=1.1)
        return [Shape(rectangle(plate, min(plate.height, plate.width) / 2), fill=self.ink(fill)), *words]

    def facts(self, first: str = "") -> str:
        """Return the number of mazes and the ages in one line after `first`, for designs with no badges."""
        return joined("  ·  ", [first, f"{self.words.maze_count} {self.words.counted_mazes()}", self.ages_in_words])

    @property
    def ages_in_words(self) -> str:
        ages = self.words.ages
        return ages if any(map(str.isalpha, ages)) else ages and self.words.string("ages", ages=ages)

    def text_height(self, units: float, ems: float = 2.4) -> float:
        """Return a height of so many units in points, but at least so many ems of the smallest type."""
        return max(units * self.unit, ems * self.style.printer.least_type)

    def _badge(
        self, above: str, figure: str, below: str, centre: Point, radius: float, fill: Colour, degrees: float
    ) -> list[Mark]:
        face, colour, (x, y) = self.display, self.ink(readable_on(fill)), centre
        word, word_size = above or below, max(face.least_size, 0.34 * radius)
        word_size = min(word_size, 1.45 * radius / max(face.width(word, 1), 0.1))
        shift = 0.17 * radius * (1 if above else -1) if word and face.least_size <= word_size < 0.5 * radius else 0
        box = Box.around((x, y + shift), 1.55 * radius, (1 if shift else 1.15) * radius)
        marks: list[Mark] = [Shape(DISC, Placing(radius, x, y), self.ink(fill), WHITE, self.style.line(radius / 16))]
        marks += face.block(Phrase(one_line(figure), loc_of(figure)), box, 0.9 * radius, colour, leading=1)
        if shift:
            marks += face.line(word, x, y + (-0.36 if above else 0.58) * radius, word_size, colour, 0.5)
        return [Group(marks, Transform.turning(centre, degrees))]
