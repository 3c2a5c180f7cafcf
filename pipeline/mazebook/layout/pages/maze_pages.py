"""Pages of puzzles and of answer keys, with their running heads and feet."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from mazebook.config.book import Book
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark
from mazebook.drawing.symbols import ruled_line
from mazebook.layout.book.order import Index
from mazebook.layout.maze.drawing import Drawn, Icons, MazeDrawing
from mazebook.layout.pages import captions
from mazebook.layout.pages.frames import Frames, Slot
from mazebook.layout.style import Style
from mazebook.plan.puzzles import Puzzle
from mazebook.plan.recipes import filled_in, in_turn
from mazebook.text import one_line


def icons_at(book: Book, batch: int, place: int) -> Icons:
    own, template = book.lineup.batches[batch], book.template
    start, goal = own.start_icon or template.start_icon, own.goal_icon or template.goal_icon
    return filled_in(in_turn(start, place), book.lineup), filled_in(in_turn(goal, place), book.lineup)


def drawing_of(book: Book, style: Style, puzzle: Puzzle) -> MazeDrawing:
    opened = book.lineup.batches[puzzle.batch].start_goal
    return MazeDrawing(puzzle.maze, style, opened, icons_at(book, puzzle.batch, puzzle.place))


def smallest_scale(drawings: list[MazeDrawing]) -> Callable[[Box], float]:
    """Plain mazes of one size take the same room, so one of each stands for all."""
    kinds = {
        (drawing.extent, drawing.has_icons, drawing.maze.recipe.value("shape") and drawing.maze.ends): drawing
        for drawing in drawings
    }
    return lambda frame: min(drawing.scale(frame) for drawing in kinds.values())


def puzzles_are_headed(book: Book) -> bool:
    """All puzzle pages have a header or none has, so that the frame is the same on each."""
    return book.template.name_line or any(batch.name for batch in book.lineup.batches)


@dataclass
class MazePages:
    book: Book
    style: Style
    frames: Frames
    index: Index
    drawings: dict[int, MazeDrawing]
    shapes: dict[int, tuple[int, int]]  # columns and rows of each batch's puzzle pages
    drawn_puzzles: dict[int, Drawn] = field(default_factory=dict)
    drawn_answers: dict[int, Drawn] = field(default_factory=dict)

    def puzzles(self, page: int, puzzles: Sequence[Puzzle]) -> list[Mark]:
        book, style = self.book, self.style
        batch = puzzles[0].batch
        headed = puzzles_are_headed(book)
        marks = (
            self._header(page, book.lineup.fill(book.lineup.batches[batch].name), puzzles[0].place == 0, True)
            if headed
            else []
        )
        wording = "answer_in_booklet" if book.settings.answers.placement == "separate" else "answer_on"
        for slot, puzzle in zip(self.frames.slots(page, headed, self.shapes[batch], self._tallest(puzzles)), puzzles):
            foot, frame = self._footing(
                slot, captions.notes_of(book, puzzle), wording, self.index.answers.get(puzzle.number)
            )
            drawn = self.drawn_puzzles[puzzle.number] = self.drawings[puzzle.number].draw(frame)
            marks += (
                captions.border(slot, style) + captions.heading(book, style, slot, puzzle, True) + drawn.marks + foot
            )
        return marks

    def answers(self, page: int, puzzles: Sequence[Puzzle], per_page: int, first: bool) -> list[Mark]:
        book, style = self.book, self.style
        marks = self._header(page, book.string("answers"), first, False)
        shape, _ = self.frames.arrange(per_page, smallest_scale([self.drawings[p.number] for p in puzzles]), True)
        for slot, puzzle in zip(self.frames.slots(page, True, shape, self._tallest(puzzles)), puzzles):
            foot, frame = self._footing(slot, "", "puzzle_on", self.index.puzzles[puzzle.number])
            drawn = self.drawn_answers[puzzle.number] = self.drawings[puzzle.number].draw(frame, solved=1)
            marks += (
                captions.border(slot, style) + captions.heading(book, style, slot, puzzle, False) + drawn.marks + foot
            )
        return marks

    def footer(self, page: int) -> list[Mark]:
        """The number at the outer edge; inside it the title, and a run's copy number."""
        book, style, area = self.book, self.style, self.frames.area(page)
        baseline, on_right = area.bottom - 0.3 * style.small, page % 2
        outer, inner = (area.right, area.left) if on_right else (area.left, area.right)
        marks = style.bold.line(str(page), outer, baseline, style.small, style.text, on_right)
        room = area.width - 4 * style.small
        if book.lineup.copy:
            size = max(7, style.least_type, style.small * 0.8)
            label = book.string("copy_number")
            marks += style.regular.line(label, inner, baseline, size, style.muted, 1 - on_right)
            room -= style.regular.width(label, size) + size
        title = one_line(book.lineup.fill(book.settings.title))
        if style.regular.width(title, style.small) <= room:
            x = outer + (style.bold.width(str(page), style.small) + 1.2 * style.small) * (-1 if on_right else 1)
            marks += style.regular.line(title, x, baseline, style.small, style.muted, on_right)
        return marks

    def _tallest(self, puzzles: Sequence[Puzzle]) -> float:
        """In steps of a half, so that the frame stays the same while sizes vary a little."""
        extents = (self.drawings[puzzle.number].extent for puzzle in puzzles)
        return math.ceil(2 * max(height / width for width, height in extents) - 0.1) / 2

    def _footing(self, slot: Slot, notes: str, wording: str, page: int | None) -> tuple[list[Mark], Box]:
        shown = page and self.style.template.captions.page_references
        return captions.footing(self.style, slot, notes, self.book.string(wording, page=page) if shown else "", page)

    def _header(self, page: int, name: str, first: bool, for_pupils: bool) -> list[Mark]:
        """A heading on a part's first page, and a quiet running head after it."""
        style, area = self.style, self.frames.area(page)
        band = area._replace(bottom=area.top + self.frames.header_height - 0.6 * style.size)
        marks: list[Mark] = []
        if style.template.name_line and for_pupils:
            marks += self._name_and_date(band._replace(bottom=band.top + 1.8 * style.size))
            band = band._replace(top=band.top + 2.6 * style.size)
        face, size, colour = (
            (style.bold, style.size * 1.45, style.accent) if first else (style.regular, style.size * 0.9, style.muted)
        )
        marks += face.block(name, band, size, colour, (0, 1), leading=1.3 if first else 1.25)
        if name and style.template.frame == "none":
            y = band.bottom + 0.1 * style.size
            marks.append(
                ruled_line(
                    (area.left, y),
                    (area.right, y),
                    style.accent if first else style.muted,
                    style.line(1.2 if first else 0.5),
                )
            )
        return marks

    def _name_and_date(self, band: Box) -> list[Mark]:
        style, marks = self.style, []
        split = band.left + 0.64 * band.width
        fields = (("name", band.left, split - style.size, self.book.lineup.name), ("date", split, band.right, ""))
        for key, left, right, value in fields:
            label = self.book.string(key)
            box = Box(left, band.top, (left + right) / 2, band.bottom)
            lines, size = style.regular.fit(label, box, style.size)
            marks += style.regular.block(label, box, size, style.text, (0, 1))
            left += max(style.regular.width(line, size) for line in lines) + size / 2
            marks.append(ruled_line((left, band.bottom), (right, band.bottom), style.text, style.hairline))
            marks += style.bold.block(
                value, Box(left + size / 2, band.top, right, band.bottom), size, style.text, (0, 1)
            )
        return marks
