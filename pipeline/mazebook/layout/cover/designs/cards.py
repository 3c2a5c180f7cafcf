"""A title on a panel and a fan of cards with mazes from the book, on maze wallpaper."""

import math

from mazebook.config.book import Book
from mazebook.drawing.geometry import Box, Placing, Transform
from mazebook.drawing.marks import WHITE, Group, Mark, Shape
from mazebook.drawing.symbols import DISC, rectangle
from mazebook.drawing.typesetting import LEADING
from mazebook.drawing.units import MM
from mazebook.layout.casting import cast_of, drawing_of
from mazebook.layout.cover.samples import most_inviting
from mazebook.layout.maze.drawing import MazeDrawing
from mazebook.layout.maze.looks import look_of
from mazebook.layout.scene.stage import stage_in
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording
from mazebook.mazes.grids.grid import Size
from mazebook.mazes.maze import make_maze
from mazebook.mazes.recipe import Recipe
from mazebook.plan.puzzles import Puzzle
from mazebook.printers.printer import BLEED
from mazebook.printers.wrap import Wrap
from mazebook.text import one_line


class Cards:
    def __init__(self, book: Book, style: Style, words: Wording, puzzles: list[Puzzle], wrap: Wrap) -> None:
        self._book, self._style, self._words, self._puzzles, self._wrap = book, style, words, puzzles, wrap
        self._unit = min(wrap.front.width, wrap.front.height * 0.8) / 100
        self._safe = max(wrap.margin + 3, 6 * self._unit)
        colours = book.template.cover
        self._ground, self._pattern = map(style.ink.colour, (colours.background, colours.pattern))
        self._text, self._accent, self._route = map(style.ink.colour, (colours.text, colours.accent, colours.route))

    def background(self) -> list[Mark]:
        return [Shape(rectangle(self._wrap.sheet), fill=self._ground), self._wallpaper()]

    def _wallpaper(self) -> Mark:
        cell = max(5.5 * self._unit, self._wrap.sheet.width / 150, self._wrap.sheet.height / 150)
        size = Size(math.ceil(self._wrap.sheet.width / cell) + 1, math.ceil(self._wrap.sheet.height / cell) + 1)
        maze = make_maze(Recipe(f"cover/{one_line(self._words.title)}", size))
        walls = maze.grid.walls(maze.passages())
        placing = Placing(cell, self._wrap.sheet.left - cell / 2, self._wrap.sheet.top - cell / 2)
        return Shape(walls, placing, stroke=self._pattern, width=cell * 0.24)

    def front(self) -> list[Mark]:
        style, unit = self._style, self._unit
        safe = self._wrap.front.inset(self._safe)
        subtitle = self._words.subtitle
        head = safe.band(0, 0.34)
        text = head.inset(4 * unit, 3 * unit)
        marks: list[Mark] = [self._panel(head)]
        marks += style.bold.block(
            self._words.title, text.band(0, 0.78 if subtitle else 1), 14 * unit, self._text, leading=1.1
        )
        marks += style.bold.block(subtitle, text.band(0.79, 1), 3.9 * unit, self._accent, (0.5, 0.2))
        stage = safe.band(0.39, 0.9 if self._words.author else 0.97)
        side = min(stage.height * 0.94, stage.width * 0.68)
        hero, *others = self._samples(3)
        for sign, puzzle in zip((-1, 1), others):
            centre = (
                stage.centre[0] + sign * min(stage.width / 2 - side * 0.31, side * 0.62),
                stage.centre[1] + side * 0.06,
            )
            marks.append(self._card(puzzle, Box.around(centre, side * 0.52, side * 0.66), sign * 9))
        card = Box.around(stage.centre, side * 0.92, side)
        marks.append(self._card(hero, card, -2.5, solved=0.45))
        marks += self._badge((min(card.right + 3 * unit, safe.right - 11 * unit), card.top + 5 * unit), 11 * unit)
        if self._words.author:
            foot = safe.band(0.93, 1)
            width = min(foot.width, style.bold.width(one_line(self._words.author), 3.8 * unit) + 8 * unit)
            plate = Box.around(foot.centre, width, foot.height)
            marks += [
                self._panel(plate),
                *style.bold.block(self._words.author, plate.inset(3 * unit, 0.8 * unit), 3.8 * unit, self._text),
            ]
        return marks

    def _badge(self, centre: tuple[float, float], radius: float) -> list[Mark]:
        face, count = self._style.bold, len(self._puzzles)
        inside = Box.around(centre, radius * 1.55, radius * 1.35)
        marks: list[Mark] = [Shape(DISC, Placing(radius, *centre), self._accent, WHITE, self._style.line(radius / 16))]
        marks += face.block(str(count), inside.band(0, 0.66), radius * 0.85, self._ground, leading=1)
        word = self._words.counted_mazes()
        if face.width(word, self._style.printer.least_type) < inside.width and inside.height > 30:
            marks += face.block(word, inside.band(0.64, 1), radius * 0.33, self._ground, (0.5, 0), leading=1.1)
        return [Group(marks, Transform.turning(centre, 10))]

    def back(self, samples: bool) -> list[Mark]:
        style, unit = self._style, self._unit
        safe = self._wrap.back.inset(self._safe)
        safe = safe._replace(bottom=self._wrap.barcode.top - 3 * unit)
        blurb = self._words.blurb
        marks: list[Mark] = []
        top = safe.top
        if blurb or (samples and self._words.title):
            room = safe.band(0, 0.6).inset(5 * unit, 4 * unit)
            head = room._replace(bottom=room.top + room.height * 0.27)
            lines, size = style.regular.fit(blurb, room._replace(top=head.bottom), 3.5 * unit, 1.45)
            words = room._replace(top=head.bottom, bottom=head.bottom + (len(lines) * size * 1.45 if blurb else 0))
            top = words.bottom + 5 * unit
            marks.append(self._panel(safe._replace(bottom=top)))
            marks += style.bold.block(self._words.title, head.band(0, 0.85), 6 * unit, self._accent, leading=1.15)
            marks += style.regular.block(blurb, words, size, self._text, leading=1.45) if blurb else []
        if samples:
            chosen = sorted(self._samples(6)[-3:], key=lambda puzzle: puzzle.number)
            stage = safe._replace(top=top + 3 * unit)
            width = min(stage.width / 3.25, stage.height / 1.4)
            for i, puzzle in enumerate(chosen):
                offset = i - (len(chosen) - 1) / 2
                centre = (stage.centre[0] + offset * width * 1.08, stage.centre[1] + abs(offset) * unit * 1.5)
                marks.append(self._card(puzzle, Box.around(centre, width, width * 1.25), offset * 4))
        return marks

    def spine(self) -> list[Mark]:
        style, spine, room = self._style, self._wrap.spine, self._wrap.spine_room
        least = max(7, style.printer.least_type)
        title, author = (one_line(text) for text in (self._words.title, self._words.author))
        length = spine.height - 2 * self._safe
        size = min(max(least, min(room / LEADING, 22)), length / (style.bold.width(title + author, 1) + 3))
        if room < least or size < least:
            return []
        x, y = spine.centre
        baseline = y + size * 0.26  # centres the ink, from the top of a "d" to the bottom of a "p"
        words = style.bold.line(title, x - length / 2, baseline, size, self._text)
        words += style.bold.line(author, x + length / 2, baseline, size, self._accent, 1)
        return [
            Shape(rectangle(spine.inset(0, -BLEED)), fill=self._ground),
            Group(words, Transform.turning(spine.centre, 90)),
        ]

    def _panel(self, box: Box) -> Mark:
        radius = min(3.5 * self._unit, box.height / 2)
        return Shape(
            rectangle(box, radius), fill=self._ground, stroke=self._accent, width=self._style.line(self._unit * 0.45)
        )

    def _card(self, puzzle: Puzzle, box: Box, degrees: float, solved: float = 0) -> Mark:
        cast = cast_of(self._book, self._style, puzzle)
        radius, drawing = box.width * 0.05, drawing_of(self._book, cast, puzzle)
        frame = box.inset(box.width * 0.06, box.width * 0.035)
        if drawing.scale(frame) < 0.6 * MM:  # a poster would be a black blot at this size
            drawing = MazeDrawing(make_maze(Recipe(f"cover/{puzzle.number}", Size(10, 12))), drawing.art)
        paper = Shape(rectangle(box, radius), fill=WHITE, stroke=self._ground, width=self._style.line(self._unit * 0.5))
        if cast.setting and drawing.maze is puzzle.maze:
            from mazebook.layout.scene.scene import Scene  # a plain book loads none of the scenery

            stage = stage_in(box.inset(box.width * 0.025), self._style).as_a_picture()
            scene = Scene(stage, cast, puzzle.maze.fingerprint, drawing)
            return Group([paper, *scene.behind(), *scene.maze(self._words)], Transform.turning(box.centre, degrees))
        teaser = (
            solved if look_of(puzzle.maze.recipe.grid, puzzle.maze.kinds).may_tease and not puzzle.maze.ruling else 0
        )
        return Group(
            [paper, *drawing.draw(drawing.fit(frame, self._route), teaser)], Transform.turning(box.centre, degrees)
        )

    def _samples(self, count: int) -> list[Puzzle]:
        return most_inviting(self._book.lineup, self._puzzles, count)
