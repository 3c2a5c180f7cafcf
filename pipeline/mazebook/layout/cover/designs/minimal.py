"""A quiet title on paper white, and one small maze whose route runs off the edge."""

from functools import cached_property

from mazebook.drawing.geometry import Box
from mazebook.drawing.ink import lightness, mixed
from mazebook.drawing.marks import Colour, Mark, Shape
from mazebook.layout.art import Art
from mazebook.layout.cover.design import Design
from mazebook.layout.cover.palette import INK, PAPER, CoverPalette, palette_of, volume_turn
from mazebook.layout.cover.samples import in_colours
from mazebook.layout.cover.titles import title_in
from mazebook.layout.maze.painter import MazePainter
from mazebook.puzzles.size import Size


class MinimalCover(Design):
    @cached_property
    def palette(self) -> CoverPalette:
        own = palette_of(self.book)
        dark = min(own.ground, own.text, key=lightness)
        accent = tuple(channel**2.2 * 0.8 for channel in own.accent) if volume_turn(self.book) else own.route
        return CoverPalette(PAPER, PAPER, dark if lightness(dark) < 0.4 else mixed(dark, INK, 0.5), accent, accent)

    @property
    def spine_colour(self) -> Colour:
        return self.palette.text

    @property
    def volume_colour(self) -> Colour:
        return self.palette.accent

    def front(self) -> list[Mark]:
        words, unit, style = self.words, self.unit, self.style
        text, accent = self.ink(self.palette.text), self.ink(self.palette.accent)
        head, stage = self.parted(0.5, 4 * unit)
        head = head.inset(2 * unit)
        line, for_subtitle = self.at_least(5, 2.4), self.at_least(11, 3.6) * bool(words.subtitle)
        room = head._replace(
            top=head.top + line + 3 * unit, bottom=head.bottom - for_subtitle - (line + 2 * unit) * self.is_wide
        )
        title = title_in(words.title, self.display, room, 21 * unit)
        top = room.top + title.height
        side = min(0.62 * self.safe.width, 0.86 * stage.height, 0.9 * stage.width)
        maze = Box(
            stage.right - side - 2 * unit,
            stage.bottom - side - line - 3 * unit,
            stage.right - 2 * unit,
            stage.bottom - line - 3 * unit,
        )
        foot = Box(
            head.left,
            self.safe.bottom - line,
            head.right if self.is_wide else maze.right - 0.25 * side,
            self.safe.bottom,
        )
        return [
            *style.bold.block(
                self.facts(words.volume),
                head._replace(bottom=head.top + line),
                3.6 * unit,
                accent,
                (0, 0),
                1.1,
            ),
            *title.marks(room, [text], 0),
            *style.regular.block(
                words.subtitle,
                head._replace(top=top + 3 * unit, bottom=top + for_subtitle),
                4.2 * unit,
                text,
                (0, 0),
                1.25,
            ),
            *self._maze(maze),
            *style.bold.block(words.author, foot, 3.8 * unit, text, (0, 1), 1.1),
        ]

    def _maze(self, box: Box) -> list[Mark]:
        style = in_colours(self.style, self.palette.text, self.palette.route, 0.16)
        if featured := self.featured_maze(style):
            painter = featured.painter
            return painter.draw_in(box)
        maze = self.manuscript.ornament(f"minimal/{self.words.title}/{self.words.volume}", Size(7, 7), ends="corners")
        painter = MazePainter(maze, Art(style, "plain"))
        fitted = painter.fit(box, hero=0.01)
        pitch, line = fitted.pitch, maze.route_line.unpack()[0]
        placing = fitted.pen.placing
        (first_x, first_y), (last_x, _) = line[0], line[-1][-2:]
        route = [(first_x, first_y - 1), *line, (last_x, (self.wrap.sheet.bottom - placing.y) / pitch)]
        walls = painter.look.marks(fitted.pen._replace(wall=0.16 * pitch, outline=0.16 * pitch), [])
        return [*walls, Shape([route], placing, stroke=self.ink(self.palette.route), width=0.34 * pitch)]
