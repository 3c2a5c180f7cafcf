"""This module draws the plain title, copyright and belongs-to pages, the section openers and the certificate."""

from collections.abc import Sequence

from mazebook.drawing.geometry import Box, Placing
from mazebook.drawing.marks import WHITE, Colour, Mark, Shape
from mazebook.drawing.symbols import DISC, STAR, rectangle, ruled_line
from mazebook.figures.figure import Figure
from mazebook.layout import images
from mazebook.layout.casting import book_cast
from mazebook.layout.manuscript import Manuscript
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.pages.captions import stars, stars_width
from mazebook.layout.samples import one_of_each_kind, sample_of
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording, joined
from mazebook.puzzles.catalogue import FLOWING
from mazebook.puzzles.geometry import MazeGeometry
from mazebook.puzzles.maze import MeasuredMaze, mazes_among


class Matter:
    def __init__(self, manuscript: Manuscript) -> None:
        self._manuscript, self._style, self._words = manuscript, manuscript.style, manuscript.words
        self._cast = book_cast(manuscript.book, manuscript.style)
        flowing = sum(maze.recipe.grid in FLOWING for _, maze in mazes_among(manuscript.puzzles))
        self._flows = 2 * flowing > len(manuscript.puzzles)

    def title(self, subtitle: str, logo: Figure | None, area: Box) -> list[Mark]:
        style, words, unit = self._style, self._words, _unit(area)
        rings, for_logo = 11 if any(self._cast.icons) else 17, 0.09 * bool(logo)
        text = area.inset(area.width * 0.05, 0)
        byline, foot = text.band(0.9 - for_logo, 0.98 - for_logo), area.band(0.905, 1).inset(0.3 * area.width, 0)
        return [
            *style.bold.block(words.title, text.band(0.03, 0.25), 9.5 * unit, style.accent, (0.5, 1), leading=1.15),
            *self._divider(area, 0.28, words.volume),
            *style.regular.block(subtitle, text.band(0.305, 0.39), max(3.4 * unit, style.small), style.muted, (0.5, 0)),
            *self._round_ornament(area.band(0.4, 0.87 - 0.8 * for_logo), words.title, rings, True),
            *style.bold.block(words.author, byline, max(3.2 * unit, style.small), style.text),
            *([images.fitted(logo, foot, style.ink, (0.5, 1))] if logo else []),
        ]

    def copyright(self, area: Box) -> list[Mark]:
        style, words = self._style, self._words
        holder = words.author or words.publisher
        notice = joined(" ", ("©", words.year, holder)) if holder or words.year else ""
        isbn = words.isbn and f"ISBN {words.isbn}"
        groups = ((words.subtitle,), (notice, words.string("rights")), (words.publisher, isbn))
        text = joined("\n\n", (joined("\n", group) for group in groups))
        room = area.band(0.3, 1)
        lines, size = style.regular.fit(text, room, style.small, 1.5)
        above = area._replace(bottom=area.bottom - len(lines) * size * 1.5)
        marks = style.bold.block(self._words.title, above, size, style.text, (0, 1), 1.5)
        return marks + style.regular.block(text, room, size, style.text, (0, 1), 1.5)

    def belongs_to(self, area: Box) -> list[Mark]:
        style, unit = self._style, _unit(area)
        card = area.band(0.2, 0.8).inset(area.width * 0.07, 0)
        inner = card.inset(card.width * 0.08, 0)
        return [
            *self._border(card),
            *self._ornament(card.band(0.07, 0.42), self._manuscript.ornament("belongs", (7, 5)), True),
            *style.bold.block(self._words.string("belongs_to"), inner.band(0.45, 0.63), 5.5 * unit, style.accent),
            *name_line(style, self._words, inner.band(0.66, 0.85)),
        ]

    def opener(self, name: str, numbers: Sequence[int], level: str, area: Box) -> list[Mark]:
        """Draw the section's name over a sample of each of its commonest kinds of maze."""
        style, unit, manuscript = self._style, _unit(area), self._manuscript
        text, room = area.inset(area.width * 0.05, 0), area.band(0.53, 0.9)
        marks = [
            *style.bold.block(name, text.band(0.1, 0.33), 9 * unit, style.accent, (0.5, 1), leading=1.15),
            *self._divider(area, 0.36),
        ]
        if kinds := one_of_each_kind(list(map(manuscript.puzzle, numbers)), 3):
            for puzzle, box in zip(kinds, room.split(len(kinds), 1, 4 * unit)):
                if isinstance(maze := puzzle.record, MeasuredMaze):
                    sample, cast = sample_of(manuscript, maze, box.largest_inside(1)), manuscript.unedited_cast(puzzle)
                    marks += MazePainter(sample, cast.art, icons=cast.icons).draw_in(box.largest_inside(0.8))
                else:
                    marks += manuscript.unedited_drawing(puzzle).draw(box.largest_inside(0.8))
        else:
            marks += self._round_ornament(area.band(0.53, 0.86), name, 9, not numbers)
        if numbers:
            span = self._words.number_range(numbers[0], numbers[-1])
            marks += style.regular.block(span, text.band(0.38, 0.45), max(3.4 * unit, style.small), style.muted)
            if level:
                right = area.centre[0] + stars_width(4 * unit) / 2
                marks += stars(level, right, area.band(0.48, 1).top, 4 * unit, style)
        return marks

    def warm_up(self, seed: str, area: Box) -> list[Mark]:
        """Draw an extra maze, which has no number, with its answer small at the foot."""
        style, unit = self._style, _unit(area)
        maze = self._manuscript.ornament(seed, (13, 13), grid="circle")
        return [
            *style.bold.block(self._words.string("warm_up"), area.band(0, 0.1), 6 * unit, style.accent),
            *self._ornament(area.band(0.1, 0.82), maze, False),
            *MazePainter(maze, self._cast.art).draw_in(area.band(0.83, 1), 1),
        ]

    def certificate(self, area: Box) -> list[Mark]:
        words, style, unit = self._words, self._style, _unit(area)
        inner = area.inset(area.width * 0.1, 0)
        size = max(3.4 * unit, style.small)
        medal = area.band(0.07, 0.27)
        radius = min(medal.height, medal.width / 2) / 2
        return [
            *self._border(area.inset(unit)),
            Shape(DISC, Placing(radius, *medal.centre), fill=style.accent),
            Shape(DISC, Placing(radius * 0.87, *medal.centre), stroke=style.tint, width=style.line(unit / 3)),
            Shape(STAR, Placing(radius * 0.68, *medal.centre), fill=WHITE),
            *style.bold.block(words.string("certificate"), inner.band(0.29, 0.42), 10 * unit, style.accent),
            *style.regular.block(words.string("certificate_for"), inner.band(0.42, 0.49), size, style.muted),
            *name_line(style, self._words, inner.band(0.5, 0.6)),
            *style.regular.block(words.string("certificate_text"), inner.band(0.62, 0.7), size, style.muted),
            *style.bold.block(self._words.title, inner.band(0.715, 0.82), 4.6 * unit, style.text, (0.5, 0)),
            *date_line(style, words, inner.band(0.84, 0.95), style.muted),
        ]

    def _round_ornament(self, box: Box, seed: str, across: int, solved: bool) -> list[Mark]:
        """Draw a round maze, which flows if most of the book's do. A whirlpool needs more corridors to show."""
        if self._flows:
            maze = self._manuscript.ornament(seed, (across + 5,) * 2, grid="swirl", shape=Figure("name", "circle"))
        else:
            maze = self._manuscript.ornament(seed, (across,) * 2, grid="circle")
        return self._ornament(box, maze, solved)

    def _ornament(self, box: Box, maze: MazeGeometry, solved: bool) -> list[Mark]:
        if not self._manuscript.book.specs.has_mazes:  # It would promise what the book does not have.
            return self._manuscript.unedited_drawing(self._manuscript.puzzles[0]).draw(box)
        return MazePainter(maze, self._cast.art, icons=self._cast.icons).draw_in(box, solved)

    def _border(self, box: Box) -> list[Mark]:
        style, unit = self._style, _unit(box)
        radius = 4 * unit if style.template.frame == "rounded" else 0
        outer = Shape(rectangle(box, radius), stroke=style.accent, width=style.line(0.7 * unit), cap="square")
        return [outer, outer._replace(outline=rectangle(box.inset(1.6 * unit), radius * 0.6), width=style.hairline)]

    def _divider(self, area: Box, share: float, label: str = "") -> list[Mark]:
        """Draw a rule at this share of the area's height, with the label or a star in its middle."""
        style, unit = self._style, _unit(area)
        x, y = area.centre[0], area.band(share, 1).top
        middle: list[Mark] = [Shape(STAR, Placing(1.5 * unit, x, y), fill=style.accent)]
        gap = 3 * unit
        if label:
            box = Box.around((x, y), 0.64 * area.width, max(0.05 * area.height, 1.1 * style.small))
            lines, size = style.bold.fit(label, box, max(3.4 * unit, style.small), 1.1)
            gap = max(style.bold.width(line, size) for line in lines) / 2 + 2.5 * unit
            middle = style.bold.block(label, box, size, style.accent, leading=1.1)
        rules = (((x + side * gap, y), (x + side * (gap + 13 * unit), y)) for side in (-1, 1))
        return [*(ruled_line(first, last, style.muted, style.hairline) for first, last in rules), *middle]


def name_line(style: Style, words: Wording, box: Box) -> list[Mark]:
    line = ruled_line((box.left, box.bottom), (box.right, box.bottom), style.text, style.line(1))
    return [line, *style.bold.block(words.name, box, box.width / 12, style.text, (0.5, 1))]


def date_line(style: Style, words: Wording, band: Box, colour: Colour) -> list[Mark]:
    box = band.inset(band.width * 0.27, 0)
    line = ruled_line((box.left, box.centre[1]), (box.right, box.centre[1]), colour, style.hairline)
    return [line, *style.regular.block(words.string("date"), box.band(0.55, 1), style.small, style.muted, (0.5, 0))]


def _unit(area: Box) -> float:
    """Return the unit of display type, which grows with the page."""
    return min(area.width, area.height * 0.8) / 100
