"""The minimal cover has a quiet title on paper white, and one small maze whose route runs off the edge."""

from functools import cached_property

from mazebook.drawing.geometry import Box
from mazebook.drawing.ink import lightness, mixed
from mazebook.drawing.marks import PAPER, Colour, Mark, Shape
from mazebook.layout.art import Art
from mazebook.layout.cover.design import Design
from mazebook.layout.cover.palette import INK, CoverPalette, palette_of, volume_turn
from mazebook.layout.cover.samples import in_colours
from mazebook.layout.cover.titles import title_in
from mazebook.layout.maze.painter import MazePainter


class MinimalCover(Design):
    @cached_property
    def palette(self) -> CoverPalette:
        usual = palette_of(self.book)
        dark = min(usual.background, usual.text, key=lightness)
        accent = tuple(channel**2.2 * 0.8 for channel in usual.accent) if volume_turn(self.book) else usual.route
        return CoverPalette(PAPER, PAPER, dark if lightness(dark) < 0.4 else mixed(dark, INK, 0.5), accent, accent)

    @property
    def spine_colour(self) -> Colour:
        return self.palette.text

    @property
    def volume_colour(self) -> Colour:
        return self.palette.accent

    def front(self) -> list[Mark]:
        words, unit, style, safe = self.words, self.unit, self.style, self.safe
        text, accent = self.inks.text, self.inks.accent
        head, stage = self.parted(0.5, 4 * unit)
        head = head.inset(2 * unit)
        line, for_subtitle = self.text_height(5), self.text_height(11, 3.6) * bool(words.subtitle)
        strip, for_author = head._replace(bottom=head.top + line), (line + 2 * unit) * self.is_wide
        room = head._replace(top=strip.bottom + 3 * unit, bottom=head.bottom - for_subtitle - for_author)
        title = title_in(words.title, self.display, room, 21 * unit)
        top = room.top + title.height
        below = head._replace(top=top + 3 * unit, bottom=top + for_subtitle)
        side = min(0.62 * safe.width, 0.86 * stage.height, 0.9 * stage.width)
        right, bottom = stage.right - 2 * unit, stage.bottom - line - 3 * unit
        foot = Box(head.left, safe.bottom - line, head.right if self.is_wide else right - side / 4, safe.bottom)
        return [
            *style.bold.block(self.facts(words.volume), strip, 3.6 * unit, accent, (0, 0), 1.1),
            *title.marks(room, [text], 0),
            *style.regular.block(words.subtitle, below, 4.2 * unit, text, (0, 0), 1.25),
            *self._maze(Box(right - side, bottom - side, right, bottom)),
            *style.bold.block(words.author, foot, 3.8 * unit, text, (0, 1), 1.1),
        ]

    def _maze(self, box: Box) -> list[Mark]:
        style = in_colours(self.style, self.palette.text, self.palette.route, 0.16)
        if featured := self.featured_maze(style):
            return featured.painter.draw_in(box)
        maze = self.manuscript.ornament(self.seed("minimal"), (7, 7), ends="corners")
        painter = MazePainter(maze, Art(style, "plain"))
        fitted = painter.fit(box, hero=0.01)
        pitch, placing, line = fitted.pitch, fitted.pen.placing, maze.route_line.unpack()[0]
        (first_x, first_y), (last_x, _) = line[0], line[-1][-2:]
        route = [(first_x, first_y - 1), *line, (last_x, (self.wrap.sheet.bottom - placing.y) / pitch)]
        walls = painter.look.marks(fitted.pen._replace(wall=0.16 * pitch, outline=0.16 * pitch), [])
        return [*walls, Shape([route], placing, stroke=self.inks.route, width=0.34 * pitch)]
