"""Instructions, contents and the user's own text: rows that flow over as many pages as they need."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from mazebook.config.book import Book
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark, Outline, Shape
from mazebook.drawing.symbols import ruled_line
from mazebook.layout.book.order import Index, Sheet
from mazebook.layout.maze.drawing import Icons
from mazebook.layout.maze.ornaments import ornament
from mazebook.layout.pages.captions import stars, stars_width
from mazebook.layout.style import Style
from mazebook.mazes.grids import GRIDS
from mazebook.mazes.grids.grid import Size
from mazebook.mazes.kinds import KINDS
from mazebook.plan.puzzles import Puzzle

_LEADING = 1.5
# What the instructions may explain, each with a small solved example.
_EXAMPLES: dict[str, Mapping[str, Any]] = {
    "to_solve": {"size": Size(5, 4)},
    "closed": {"size": Size(5, 4), "opened": False},
    "centre": {"size": Size(5, 5), "ends": "centre"},
    **{name: {"size": grid.example, "grid": name} for name, grid in GRIDS.items() if grid.example},
    **{key: kind.example for key, kind in KINDS.items()},
}


class Row(NamedTuple):
    height: float
    draw: Callable[[Box], list[Mark]]


def span_of(book: Book, puzzles: list[Puzzle]) -> str:
    first, last = puzzles[0].number, puzzles[-1].number
    return book.string("maze", number=first) if first == last else book.string("mazes_range", first=first, last=last)


def topics_in(book: Book, puzzles: list[Puzzle]) -> list[str]:
    found: set[str] = set()
    for puzzle in puzzles:
        maze, opened = puzzle.maze, book.lineup.batches[puzzle.batch].start_goal
        found |= {"to_solve" if opened else "closed", maze.recipe.grid, *maze.kinds}
        if opened and not maze.ends.exit:
            found.add("centre")
    return [topic for topic in _EXAMPLES if topic in found]


class Flow:
    def __init__(self, book: Book, style: Style, body: Box) -> None:
        self._book, self._style = book, style
        self._side = max(0, body.width - 38 * style.size) / 2  # long lines are hard to read
        self._width, self._height = body.width - 2 * self._side, body.height
        self._size = min(style.size * 1.1, max(style.small, self._width / 22))

    def instructions(self, puzzles: list[Puzzle], icons: Icons) -> list[Sheet]:
        book, style = self._book, self._style
        topics: list[tuple[str, Callable[[Box], list[Mark]], bool]] = []
        for kind in topics_in(book, puzzles):
            own_icons = icons if kind == "to_solve" else (None, None)
            topics.append((kind, partial(ornament, style, seed=kind, icons=own_icons, **_EXAMPLES[kind]), True))
        if style.template.captions.level:
            topics.append(("levels", self._three_stars, False))
        if book.settings.answers.placement != "none":
            topics.append(("answers", self._question_mark, False))

        def with_samples_of(column: float) -> list[Sheet]:
            rows = [self._illustrated(book.string(f"how_{topic}"), art, column, tall) for topic, art, tall in topics]
            return self._sheets(book.string("instructions"), rows)

        # The largest samples that cost no extra page.
        return min(map(with_samples_of, (0.36, 0.3, 0.25, 0.21, 0.18)), key=len)

    def contents(self, puzzles: list[Puzzle], index: Index) -> list[Sheet]:
        book = self._book
        rows = []
        for number, group in groupby(puzzles, lambda puzzle: puzzle.batch):
            name, span = book.lineup.fill(book.lineup.batches[number].name), span_of(book, list(group))
            rows.append(self._entry(name or span, span if name else "", partial(index.batches.get, number)))
        if book.settings.answers.placement == "back":
            rows.append(self._entry(book.string("answers"), "", lambda: index.answers_begin))
        return self._sheets(book.string("contents"), rows)

    def own_text(self, title: str, text: str) -> list[Sheet]:
        style, size = self._style, self._size
        rows = []
        for paragraph in filter(str.strip, text.split("\n")):
            for line in style.regular.wrap(paragraph, self._width, size):
                rows.append(Row(size * _LEADING, partial(self._line, line)))
            rows[-1] = rows[-1]._replace(height=size * (_LEADING + 0.7))
        return self._sheets(title, rows)

    def _line(self, text: str, box: Box) -> list[Mark]:
        return self._style.regular.line(text, box.left, box.top + self._size * 1.1, self._size, self._style.text)

    def _sheets(self, title: str, rows: list[Row]) -> list[Sheet]:
        pages: list[list[Row]] = [[self._heading(title)] if title else []]
        for row in rows:
            if pages[-1] and math.fsum(placed.height for placed in pages[-1]) + row.height > self._height:
                pages.append([])
            pages[-1].append(row)
        return [Sheet(partial(self._stack, page), bookmark="" if i else title) for i, page in enumerate(pages)]

    def _stack(self, rows: list[Row], area: Box) -> list[Mark]:
        marks: list[Mark] = []
        top = area.top
        for row in rows:
            marks += row.draw(Box(area.left + self._side, top, area.right - self._side, top + row.height))
            top += row.height
        return marks

    def _heading(self, title: str) -> Row:
        style = self._style

        def draw(box: Box) -> list[Mark]:
            y = box.band(0.8, 1).top
            line = ruled_line((box.left, y), (box.right, y), style.accent, style.line(1.2))
            return [line, *style.bold.block(title, box.band(0, 0.76), self._size * 2.2, style.accent, (0, 1))]

        return Row(min(self._size * 7.5, self._height / 4), draw)

    def _illustrated(self, text: str, art: Callable[[Box], list[Mark]], column: float, tall: bool) -> Row:
        style, size = self._style, self._size
        side = self._width * column
        lines = style.regular.wrap(text, self._width - side - 1.5 * size, size)
        height = min(max(side * 0.85 * tall, (len(lines) + 1) * size * _LEADING) + size * 0.6, self._height)

        def draw(box: Box) -> list[Mark]:
            words = style.regular.block(
                text, box._replace(left=box.left + side + 1.5 * size), size, style.text, (0, 0.5), _LEADING
            )
            return [*art(box._replace(right=box.left + side).inset(0, size * 0.3)), *words]

        return Row(height, draw)

    def _three_stars(self, box: Box) -> list[Mark]:
        size = min(box.width / 6, self._size * 1.4)
        return stars("medium", box.centre[0] + stars_width(size) / 2, box.centre[1], size, self._style)

    def _question_mark(self, box: Box) -> list[Mark]:
        return self._style.bold.block("?", box, self._size * 2.2, self._style.accent)

    def _entry(self, name: str, detail: str, page: Callable[[], int | None]) -> Row:
        style, size = self._style, self._size * 1.1
        lines = style.bold.wrap(name, self._width - 4 * size, size)

        def draw(box: Box) -> list[Mark]:
            marks: list[Mark] = []
            baseline = box.top + size * 0.3
            for line in lines:
                baseline += size * 1.3
                marks += style.bold.line(line, box.left, baseline, size, style.text)
            number = str(page())
            first = box.left + style.bold.width(lines[-1], size) + size * 0.6
            leader: Outline = [[(box.right - 2.4 * size, baseline - 0.6), (first, baseline - 0.6)]]
            return [
                *marks,
                Shape(leader, stroke=style.muted, width=style.line(1.1), dash=(0.01, size * 0.4)),
                *style.bold.line(number, box.right, baseline, size, style.text, 1),
                *style.regular.block(detail, box._replace(top=baseline + size * 0.3), style.small, style.muted, (0, 0)),
            ]

        return Row(size * (1.3 * len(lines) + 2.2), draw)
