"""The cards cover has a title on a panel and a fan of cards with mazes from the book, on maze wallpaper."""

import math

from mazebook.drawing.geometry import Box, Placing, Transform
from mazebook.drawing.marks import WHITE, Group, Mark, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.drawing.units import MM
from mazebook.layout.cover.design import Design
from mazebook.layout.cover.samples import may_tease
from mazebook.layout.cover.titles import title_in
from mazebook.layout.maze.drawing import MazeDrawing
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.stage import stage_in
from mazebook.puzzles.puzzle import Puzzle


class CardsCover(Design):
    back_on_a_panel = True

    def background(self) -> list[Mark]:
        sheet = self.wrap.sheet
        cell = max(5.5 * self.unit, sheet.width / 150, sheet.height / 150)
        size = (math.ceil(sheet.width / cell) + 1, math.ceil(sheet.height / cell) + 1)
        maze = self.manuscript.ornament(f"cover/{self.words.title}", size)
        placing = Placing(cell, sheet.left - cell / 2, sheet.top - cell / 2)
        wallpaper = Shape(maze.walls.unpack(), placing, None, self.inks.pattern, cell * 0.24)
        return [*super().background(), wallpaper]

    def front(self) -> list[Mark]:
        words, unit, safe, palette = self.words, self.unit, self.safe, self.palette
        head, stage = self.parted(0.39, 7 * unit)
        head = head.band(0.12, 0.8) if self.is_wide else head
        text = head.inset(4 * unit, 4 * unit)
        above = text.band(0, 0.74 if words.subtitle else 1)
        title = title_in(words.title, self.display, above, 17 * unit, 1.2)
        marks = [self.panel(head), *title.marks(title.centred_in(above), [self.inks.text])]
        below = text._replace(top=above.bottom + 0.5 * unit, bottom=head.bottom - (2.5 if words.volume else 1.5) * unit)
        marks += self.style.bold.block(words.subtitle, below, 3.9 * unit, self.inks.accent, leading=1.15)
        stage = stage._replace(bottom=safe.band(0, 0.9 if words.author else 0.97).bottom)
        side = min(stage.height * 0.94, stage.width * 0.68)
        hero, *others = self.samples(3)
        (x, y), apart = stage.centre, min(stage.width / 2 - side * 0.31, side * 0.72)
        for sign, puzzle in zip((-1, 1), others):
            centre = (x + sign * apart, y + side * 0.06)
            marks.append(self._card(puzzle, Box.around(centre, side * 0.52, side * 0.66), sign * 9))
        card = Box.around(stage.centre, side * 0.92, side)
        marks.append(self._card(hero, card, -2.5, solved=0.45))
        reach, level = min(card.width / 2 + 3 * unit, stage.width / 2 - 11 * unit), card.top + 7 * unit
        marks += self.count_badge((x + reach, level), 11 * unit, palette.accent)
        marks += self.age_badge((x - reach, level), 10 * unit, palette.route)
        line = self.text_height(6)
        tab = Box.around((head.centre[0], head.bottom + 0.2 * line), 0.6 * head.width, line)
        foot = safe._replace(top=safe.bottom - self.text_height(7.5))
        return (
            marks + self.label(words.volume, tab, palette.accent) + self.label(words.author, foot, palette.background)
        )

    def _card(self, puzzle: Puzzle, box: Box, degrees: float, solved: float = 0) -> Mark:
        edge = self.style.line(self.unit * 0.5)
        paper = Shape(rectangle(box, box.width * 0.05), fill=WHITE, stroke=self.inks.background, width=edge)
        return Group([paper, *self._on_a_card(puzzle, box, solved)], Transform.turning(box.centre, degrees))

    def _on_a_card(self, puzzle: Puzzle, box: Box, solved: float) -> list[Mark]:
        """Draw a puzzle on a card. The card stands for a page, so its pictures are as the book prints them."""
        inside = self.style.with_ink(self.book.printer.ink(black=True)) if self.book.ink == "black" else self.style
        drawing, frame = self.manuscript.drawing_of(puzzle, inside), box.inset(box.width * 0.06, box.width * 0.035)
        if not isinstance(drawing, MazeDrawing):
            return drawing.draw(frame)
        cast, painter = drawing.cast, drawing.painter
        if cast.setting and cast.art.in_lines:  # Line art is too bold for so small a scene, so the page is shrunk.
            page = self.page_of(puzzle.number)
            return [self.miniature(page, frame.largest_inside(page.trim[0] / page.trim[1]))]
        if painter.scale(frame) < 0.6 * MM:  # A poster would be a black blot at this size.
            painter = MazePainter(self.manuscript.ornament(f"cover/{puzzle.number}", (10, 12)), cast.art)
        elif cast.setting:
            from mazebook.layout.scene.scene import Scene  # A plain book loads none of the scenery.

            stage = stage_in(box.inset(box.width * 0.025), self.style).as_a_picture()
            scene = Scene(stage, cast, puzzle.record.fingerprint, painter)
            return [*scene.behind(), *scene.maze(self.words)]
        return painter.draw(painter.fit(frame, self.inks.route), solved * may_tease(painter))
