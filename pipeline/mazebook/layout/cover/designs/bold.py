"""The bold cover has huge capitals, and one maze in heavy lines on a field of colour."""

from mazebook.drawing.geometry import Box, Placing
from mazebook.drawing.marks import WHITE, Mark, Shape
from mazebook.drawing.symbols import DISC
from mazebook.layout.art import Art
from mazebook.layout.cover.design import Design
from mazebook.layout.cover.samples import in_colours, may_tease
from mazebook.layout.cover.titles import title_in
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.wording import Phrase

_BADGE = 10  # This is a badge's radius, in units.
_SLOPE = 5  # The field's edge rises by so many units.


class BoldCover(Design):
    display_fonts = ("oswald", "noto-sans-black")

    def front(self) -> list[Mark]:
        words, unit, palette = self.words, self.unit, self.palette
        head, _ = self.parted(0.47, 8 * unit)
        line = self.text_height(5.5)
        top = head.top + (line + 2.5 * unit) * bool(words.author or words.volume)
        for_subtitle = self.text_height(10, 3.6) * bool(words.subtitle)
        room = head._replace(top=top, bottom=head.bottom - for_subtitle)
        title = title_in(Phrase(words.title.upper(), words.title.loc), self.display, room, 40 * unit, 2.1)
        room = title.centred_in(room) if self.is_wide else room
        bottom = room.top + title.height
        strip = head._replace(bottom=head.top + line)
        below = head._replace(top=bottom + 2 * unit, bottom=bottom + for_subtitle)
        split = strip.right - 0.36 * strip.width * bool(words.volume)
        text, accent = self.inks.text, self.inks.accent
        marks = [
            *self.style.bold.block(words.author, strip._replace(right=split), 3.8 * unit, text, (0, 0.5), 1.1),
            *self.label(words.volume, strip._replace(left=split), palette.accent, 1),
            *title.marks(room, [accent, text] if len({row.size for row in title.lines}) > 1 else [text], 0),
            *self.style.bold.block(words.subtitle, below, 4.4 * unit, text, (0, 0), 1.2),
        ]
        return self._field(head.right + 3 * unit if self.is_wide else below.bottom + 5 * unit) + marks

    def _field(self, edge: float) -> list[Mark]:
        """Draw the field with its maze and badges. It begins at `edge`, an x on a wide cover and otherwise a y."""
        sheet, safe, unit, slope = self.wrap.sheet, self.safe, self.unit, _SLOPE * self.unit
        if self.is_wide:
            corners = [(edge + slope, sheet.top), (sheet.right, sheet.top), sheet[2:], (edge, sheet.bottom)]
            stage = safe._replace(left=edge + slope + unit)
        else:
            left = self.wrap.front.left
            corners = [(left, edge + slope), (sheet.right, edge), sheet[2:], (left, sheet.bottom)]
            stage = safe._replace(top=edge + slope + unit)
        radius = _BADGE * unit
        return [
            Shape([list(corners)], fill=self.inks.accent),
            *self._maze(stage),
            *self.count_badge((stage.right - radius, stage.bottom - radius), radius, self.palette.background),
            *self.age_badge((stage.left + radius, stage.bottom - radius), radius, self.palette.background),
        ]

    def _maze(self, stage: Box) -> list[Mark]:
        style = in_colours(self.style, self.palette.background, self.palette.route, 0.24)
        if featured := self.featured_maze(style):
            if featured.maze.clearings:  # Its hero may stand in a corner that a badge takes.
                stage = stage._replace(bottom=stage.bottom - 2 * _BADGE * self.unit)
            return featured.painter.draw_in(stage, 0.4 * may_tease(featured.painter))
        maze = self.manuscript.ornament(self.seed("bold"), (13, 13), grid="circle", ends="centre")
        painter = MazePainter(maze, Art(style, "plain"))
        fitted = painter.fit(stage, hero=0.01)
        pen = fitted.pen._replace(wall=0.24 * fitted.pitch, outline=0.3 * fitted.pitch)
        route = Shape(maze.route_line.unpack(), pen.placing, stroke=self.inks.route, width=0.42 * fitted.pitch)
        disc = Shape(DISC, Placing(fitted.box.width / 2, *fitted.box.centre), WHITE)
        return [disc, *painter.look.marks(pen, []), route, *painter.end_marks(fitted, is_goal=True)]
