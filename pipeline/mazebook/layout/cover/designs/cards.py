"""The wrap-around cover: back, spine and front on one page, sized from the real page count."""

import math
import re

from PIL import Image, ImageOps

from mazebook.bundled import bundled_data
from mazebook.config.book import Book
from mazebook.drawing.geometry import Box, Placing, Transform
from mazebook.drawing.marks import WHITE, Document, Group, Mark, Page, Shape
from mazebook.drawing.symbols import DISC, rectangle
from mazebook.drawing.typesetting import LEADING
from mazebook.drawing.units import INCH, MM
from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.figures.raster import on_white, open_image
from mazebook.layout.cover.barcode import barcode
from mazebook.layout.maze.drawing import MazeDrawing
from mazebook.layout.pages.maze_pages import drawing_of
from mazebook.layout.style import Style
from mazebook.mazes.grids.grid import Size
from mazebook.mazes.ground import grid_of
from mazebook.mazes.maze import make_maze
from mazebook.mazes.recipe import Recipe
from mazebook.plan.puzzles import Puzzle
from mazebook.printers.printer import BLEED, LEAST_DPI
from mazebook.text import one_line

_HOME_BARCODE = (2, 1.2)
_HERO_CELLS = 220  # reads as a maze even in a shop's thumbnail


def spine_width(book: Book, pages: int) -> float:
    assert book.settings.cover
    rules = book.printer.cover
    if book.settings.cover.spine is not None:
        return book.settings.cover.spine
    thickness = rules.page_thickness.get(book.stock) or rules.page_thickness[book.settings.print.paper]
    return (pages * thickness + rules.spine_extra) * INCH


def lay_out_cover(book: Book, style: Style, puzzles: list[Puzzle], pages: int) -> tuple[Document, list[Problem]]:
    cover = _Cover(book, style, puzzles, pages)
    page = Page((cover.front.right, cover.front.bottom), cover.marks(), bleed=(BLEED,) * 4)
    document = Document([page], cover.title, cover.author, book.settings.language, book.printer.pdfx)
    return document, cover.warnings


class _Cover:
    def __init__(self, book: Book, style: Style, puzzles: list[Puzzle], pages: int) -> None:
        assert book.settings.cover
        self._book, self._style, self._puzzles, self._pages = book, style, puzzles, pages
        self._settings, self._rules = book.settings.cover, book.printer.cover
        self.title, self.author = map(book.lineup.fill, (book.settings.title, book.settings.author))
        width, height = book.settings.page.size
        spine = spine_width(book, pages)
        self.back, self.front = Box(0, 0, width, height), Box(width + spine, 0, 2 * width + spine, height)
        self._spine = Box(width, 0, width + spine, height)
        self._sheet = Box(0, 0, self.front.right, height).inset(-BLEED)
        self._unit = min(width, height * 0.8) / 100
        self._safe = max(self._rules.margin * INCH + 3, 6 * self._unit)
        colours = book.template.cover
        self._ground, self._pattern = map(style.ink.colour, (colours.background, colours.pattern))
        self._text, self._accent, self._route = map(style.ink.colour, (colours.text, colours.accent, colours.route))
        self.warnings: list[Problem] = []

    def marks(self) -> list[Mark]:
        marks: list[Mark] = [Shape(rectangle(self._sheet), fill=self._ground)]
        image, wraps = self._own_image()
        if wraps:
            return [*image, *self._back(samples=False), *self._barcode()]
        return [
            *marks,
            self._wallpaper(),
            *(image or self._front()),
            *self._back(samples=True),
            *self._spine_text(),
            *self._barcode(),
        ]

    def _own_image(self) -> tuple[list[Mark], bool]:
        """It fills the front or the whole wrap, whichever is nearer its proportions."""
        figure = self._settings.image
        if not figure:
            return [], False
        try:
            image = on_white(open_image(figure.data))
        except Refusal as refusal:
            raise ConfigError(self._book.problem(("cover", "image"), f"{figure}: {refusal}")) from None
        boxes = (self._sheet._replace(left=self.front.left), self._sheet)
        box = min(boxes, key=lambda box: abs(math.log(box.width / box.height * image.height / image.width)))
        dpi = min(image.width / box.width, image.height / box.height) * INCH
        needed = [math.ceil(side / INCH * LEAST_DPI) for side in (box.width, box.height)]
        if dpi < LEAST_DPI - 1:
            message = f"{figure} has {dpi:.0f} dpi, and may print blurred. Use {needed[0]}x{needed[1]} pixels or more."
            self.warnings.append(self._book.problem(("cover", "image"), message))
        scale = min(dpi, 2 * LEAST_DPI) / INCH
        size = (max(1, round(box.width * scale)), max(1, round(box.height * scale)))
        return [self._style.ink.pixels(ImageOps.fit(image, size, Image.Resampling.LANCZOS), box)], box is self._sheet

    def _wallpaper(self) -> Mark:
        cell = max(5.5 * self._unit, self._sheet.width / 150, self._sheet.height / 150)
        size = Size(math.ceil(self._sheet.width / cell) + 1, math.ceil(self._sheet.height / cell) + 1)
        maze = make_maze(Recipe(f"cover/{one_line(self.title)}", size))
        walls = grid_of(maze.recipe).walls(maze.passages())
        placing = Placing(cell, self._sheet.left - cell / 2, self._sheet.top - cell / 2)
        return Shape(walls, placing, stroke=self._pattern, width=cell * 0.24)

    def _front(self) -> list[Mark]:
        book, style, unit = self._book, self._style, self._unit
        safe = self.front.inset(self._safe)
        subtitle = book.lineup.fill(book.settings.subtitle)
        head = safe.band(0, 0.34)
        text = head.inset(4 * unit, 3 * unit)
        marks: list[Mark] = [self._panel(head)]
        marks += style.bold.block(self.title, text.band(0, 0.78 if subtitle else 1), 14 * unit, self._text, leading=1.1)
        marks += style.bold.block(subtitle, text.band(0.79, 1), 3.9 * unit, self._accent, (0.5, 0.2))
        stage = safe.band(0.39, 0.9 if self.author else 0.97)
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
        if self.author:
            foot = safe.band(0.93, 1)
            width = min(foot.width, style.bold.width(one_line(self.author), 3.8 * unit) + 8 * unit)
            plate = Box.around(foot.centre, width, foot.height)
            marks += [
                self._panel(plate),
                *style.bold.block(self.author, plate.inset(3 * unit, 0.8 * unit), 3.8 * unit, self._text),
            ]
        return marks

    def _badge(self, centre: tuple[float, float], radius: float) -> list[Mark]:
        book, face, count = self._book, self._style.bold, len(self._puzzles)
        few = bundled_data("languages", book.settings.language).get("few")
        form = "one" if count == 1 else "few" if few and re.search(few, str(count)) else "many"
        inside = Box.around(centre, radius * 1.55, radius * 1.35)
        marks: list[Mark] = [Shape(DISC, Placing(radius, *centre), self._accent, WHITE, self._style.line(radius / 16))]
        marks += face.block(str(count), inside.band(0, 0.66), radius * 0.85, self._ground, leading=1)
        word = book.string(f"count_{form}")
        if face.width(word, self._style.printer.least_type) < inside.width and inside.height > 30:
            marks += face.block(word, inside.band(0.64, 1), radius * 0.33, self._ground, (0.5, 0), leading=1.1)
        return [Group(marks, Transform.turning(centre, 10))]

    def _back(self, samples: bool) -> list[Mark]:
        style, unit = self._style, self._unit
        safe = self.back.inset(self._safe)
        safe = safe._replace(bottom=self._barcode_area().top - 3 * unit)
        blurb = self._book.lineup.fill(self._settings.blurb)
        marks: list[Mark] = []
        top = safe.top
        if blurb or (samples and self.title):
            room = safe.band(0, 0.6).inset(5 * unit, 4 * unit)
            head = room._replace(bottom=room.top + room.height * 0.27)
            lines, size = style.regular.fit(blurb, room._replace(top=head.bottom), 3.5 * unit, 1.45)
            words = room._replace(top=head.bottom, bottom=head.bottom + len(lines) * size * 1.45 * bool(blurb))
            top = words.bottom + 5 * unit
            marks.append(self._panel(safe._replace(bottom=top)))
            marks += style.bold.block(self.title, head.band(0, 0.85), 6 * unit, self._accent, leading=1.15)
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

    def _spine_text(self) -> list[Mark]:
        style, spine = self._style, self._spine
        room = spine.width - 2 * self._rules.spine_gap * INCH
        least = max(7, style.printer.least_type)
        title, author = (one_line(text) for text in (self.title, self.author))
        length = spine.height - 2 * self._safe
        size = min(max(least, min(room / LEADING, 22)), length / (style.bold.width(title + author, 1) + 3))
        if self._pages < self._rules.spine_text_from or room < least or size < least:
            return []
        x, y = spine.centre
        baseline = y + size * 0.26  # centres the ink, from the top of a "d" to the bottom of a "p"
        words = style.bold.line(title, x - length / 2, baseline, size, self._text)
        words += style.bold.line(author, x + length / 2, baseline, size, self._accent, 1)
        return [
            Shape(rectangle(spine.inset(0, -BLEED)), fill=self._ground),
            Group(words, Transform.turning(spine.centre, 90)),
        ]

    def _barcode_area(self) -> Box:
        width, height = (side * INCH for side in self._rules.barcode or _HOME_BARCODE)
        right, bottom = (edge - gap * INCH for edge, gap in zip(self.back[2:], self._rules.barcode_gaps))
        return Box(right - width, bottom - height, right, bottom)

    def _barcode(self) -> list[Mark]:
        isbn, area = self._settings.isbn, self._barcode_area()
        marks: list[Mark] = [Shape(rectangle(area), fill=WHITE)] if isbn or self._rules.barcode else []
        return marks + (barcode(isbn, area, self._style.regular) if isbn else [])

    def _panel(self, box: Box) -> Mark:
        radius = min(3.5 * self._unit, box.height / 2)
        return Shape(
            rectangle(box, radius), fill=self._ground, stroke=self._accent, width=self._style.line(self._unit * 0.45)
        )

    def _card(self, puzzle: Puzzle, box: Box, degrees: float, solved: float = 0) -> Mark:
        radius, drawing = box.width * 0.05, drawing_of(self._book, self._style, puzzle)
        frame = box.inset(box.width * 0.06, box.width * 0.035)
        if drawing.scale(frame) < 0.6 * MM:  # a poster would be a black blot at this size
            drawing = MazeDrawing(make_maze(Recipe(f"cover/{puzzle.number}", Size(10, 12))), self._style)
        paper = Shape(rectangle(box, radius), fill=WHITE, stroke=self._ground, width=self._style.line(self._unit * 0.5))
        teaser = 0 if puzzle.maze.recipe.value("picture") else solved
        return Group(
            [paper, *drawing.draw(frame, teaser, route=self._route).marks], Transform.turning(box.centre, degrees)
        )

    def _samples(self, count: int) -> list[Puzzle]:
        """The book's most inviting mazes, as unlike each other as it allows."""
        chosen: list[Puzzle] = []

        def kind(puzzle: Puzzle) -> object:
            recipe = puzzle.maze.recipe
            return recipe.grid, recipe.value("shape"), bool(recipe.value("weave")), puzzle.batch

        def dullness(puzzle: Puzzle) -> float:
            recipe, opened = puzzle.maze.recipe, self._book.lineup.batches[puzzle.batch].start_goal
            plain = (
                (not recipe.value("shape")) * 0.7
                + (recipe.grid == "square" and not recipe.value("shape")) * 0.3
                + 2 * (not opened)
            )
            repeats = sum((kind(other) == kind(puzzle)) + (other.batch == puzzle.batch) / 2 for other in chosen)
            return round(abs(math.log(puzzle.maze.cells / _HERO_CELLS)) + plain + repeats, 6)

        for _ in range(min(count, len(self._puzzles))):
            taken = {puzzle.number for puzzle in chosen}
            chosen.append(min((puzzle for puzzle in self._puzzles if puzzle.number not in taken), key=dullness))
        return chosen
