"""Instructions, contents and the user's own text: rows that flow over as many pages as they need."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark, Outline, Shape
from mazebook.drawing.symbols import ruled_line
from mazebook.layout.casting import Cast
from mazebook.layout.maze.legend import Legend
from mazebook.layout.maze.ornaments import ornament
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.maze.signs import Signs
from mazebook.layout.pages.captions import stars, stars_width
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording
from mazebook.puzzles.catalogue import FEATURES, FLOWING, GRIDS, RULES, TILINGS
from mazebook.puzzles.rules import RuleSpec
from mazebook.puzzles.size import Size

_BODY_LEADING = 1.5
SHORT_TEXT = 4  # lines at most, for a text that is centred
# What the instructions may explain, each with a small solved example.
_EXAMPLES: dict[str, Mapping[str, Any]] = {
    "trails": {},  # first, since a book that has them is mostly made of them
    "to_solve": {"size": Size(5, 4)},
    "closed": {"size": Size(5, 4), "opened": False},
    "centre": {"size": Size(5, 5), "ends": "centre"},
    **{name: {"size": grid.example, "grid": name} for name, grid in GRIDS.items() if grid.example},
    **{key: kind.example for key, kind in FEATURES.items() if kind.example},
    **{name: {"size": rule.example[0], "rule": RuleSpec(name, rule.example[1])} for name, rule in RULES.items()},
}
_FLOWING_EXAMPLE = {"grid": "contour", "size": Size(11, 10)}


class Row(NamedTuple):
    height: float
    draw: Callable[[Box], list[Mark]]
    keeps: float = 0  # the height that must follow it on its page
    under: "Row | None" = None  # If it begins a page, these headings of its table are repeated above it.


def examples_for(drawings: Iterable[MazePainter]) -> dict[str, Mapping[str, Any]]:
    """What this book's instructions explain, each with the keys of its example."""
    walled: set[str] = set()
    on_trails: set[str] = set()
    for drawing in drawings:
        maze, found = drawing.maze, on_trails if drawing.look.marks_inside else walled
        found |= {maze.recipe.grid, *maze.features}
        walled |= {maze.placed_rule.name} if maze.placed_rule else set()
        if not drawing.opened:
            found.add("closed")
        elif not drawing.look.marks_inside:
            found |= {"to_solve"} if maze.ends.exit else {"to_solve", "centre"}
    like_the_book = _FLOWING_EXAMPLE if walled & set(FLOWING) and not walled & set(TILINGS) else {}
    return {
        topic: keys if topic in RULES else {**keys, **(like_the_book if topic in walled else _EXAMPLES["trails"])}
        for topic, keys in _EXAMPLES.items()
        if topic in walled | on_trails
    }


class TextPages(NamedTuple):
    title: str
    pages: list[Callable[[Box], list[Mark]]]  # each draws into a page's area
    is_numbered: bool = True


class Flow:
    def __init__(self, style: Style, words: Wording, body: Box) -> None:
        self._words, self._style = words, style
        self._side = max(0, body.width - 38 * style.size) / 2  # long lines are hard to read
        self.width, self.height = body.width - 2 * self._side, body.height
        self.size = min(style.size * 1.1, max(style.small, self.width / 22))
        self.leading = style.regular.leading(_BODY_LEADING)

    def instructions(
        self, examples: Mapping[str, Mapping[str, Any]], cast: Cast, has_levels: bool, has_answers: bool
    ) -> TextPages:
        words = self._words
        topics: list[tuple[str, Callable[[Box], list[Mark]], bool]] = []
        for kind, keys in examples.items():
            own_icons = cast.icons if kind in ("to_solve", "trails") else (None, None)
            topics.append(
                (kind, partial(ornament, cast.art, seed=kind, icons=own_icons, tokens=cast.tokens, **keys), True)
            )
        if has_levels:
            topics.append(("levels", self._three_stars, False))
        if has_answers:
            topics.append(("answers", self._question_mark, False))

        def with_samples_of(column: float) -> TextPages:
            rows = [
                self._rule(examples[topic]["rule"], cast, art, column)
                if topic in RULES
                else self._illustrated(words.string(f"how_{topic}"), art, column, tall)
                for topic, art, tall in topics
            ]
            return self.paged(words.string("instructions"), rows)

        # The largest samples that cost no extra page.
        return min(map(with_samples_of, (0.36, 0.3, 0.25, 0.21, 0.18)), key=lambda text: len(text.pages))

    def contents(self, entries: Iterable[tuple[str, str, int | None]]) -> TextPages:
        """Each entry is a heading, a line under it, and its page. The pages do not affect the length."""
        return self.paged(self._words.string("contents"), [self._entry(*entry) for entry in entries])

    def is_a_dedication(self, title: str, text: str) -> bool:
        """Short enough to be centred on one page."""
        if title:
            return False
        lines = sum(map(len, self._paragraphs(text)))
        return lines <= SHORT_TEXT and (lines + 1) * 2.2 * self.size < self.height

    def own_text(self, title: str, text: str) -> TextPages:
        size, rows = self.size, []
        for lines in self._paragraphs(text):
            for line in lines:
                rows.append(Row(size * self.leading, partial(self._line, line)))
            rows[-1] = rows[-1]._replace(height=size * (self.leading + 0.7))
        return self.paged(title, rows)

    def _paragraphs(self, text: str) -> list[list[str]]:
        return [self._style.regular.wrap(own, self.width, self.size) for own in text.split("\n") if own.strip()]

    def _line(self, text: str, box: Box) -> list[Mark]:
        return self._style.regular.line_in(text, box, box.top + self.size * 1.1, self.size, self._style.text)

    def paged(self, title: str, rows: list[Row]) -> TextPages:
        pages: list[list[Row]] = [[self.heading(title)] if title else []]
        for row in rows:
            if pages[-1] and math.fsum(placed.height for placed in pages[-1]) + row.height + row.keeps > self.height:
                pages.append([row.under] if row.under else [])
            pages[-1].append(row)
        return TextPages(title, [partial(self._stack, page) for page in pages])

    def _stack(self, rows: list[Row], area: Box) -> list[Mark]:
        marks: list[Mark] = []
        top = area.top
        for row in rows:
            marks += row.draw(Box(area.left + self._side, top, area.right - self._side, top + row.height))
            top += row.height
        return marks

    def heading(self, title: str) -> Row:
        style = self._style

        def draw(box: Box) -> list[Mark]:
            y = box.band(0.8, 1).top
            line = ruled_line((box.left, y), (box.right, y), style.accent, style.line(1.2))
            return [line, *style.bold.block(title, box.band(0, 0.76), self.size * 2.2, style.accent, (0, 1))]

        return Row(min(self.size * 7.5, self.height / 4), draw)

    def _illustrated(self, text: str, art: Callable[[Box], list[Mark]], column: float, tall: bool) -> Row:
        style, size = self._style, self.size
        side = self.width * column
        lines = style.regular.wrap(text, self.width - side - 1.5 * size, size)
        height = min(max(side * 0.85 if tall else 0, (len(lines) + 1) * size * self.leading) + size * 0.6, self.height)

        def draw(box: Box) -> list[Mark]:
            beside = box._replace(left=box.left + side + 1.5 * size)
            ragged = "\n".join(lines) if len(lines) * size * self.leading < height else text
            words = style.regular.block(ragged, beside, size, style.text, (0, 0.5), self.leading)
            return [*art(box._replace(right=box.left + side).inset(0, size * 0.3)), *words]

        return Row(height, draw)

    def _rule(self, rule: tuple[str, int | str], cast: Cast, art: Callable[[Box], list[Mark]], column: float) -> Row:
        size, side = self.size, self.width * column
        legend = Legend(Signs(cast.art, cast.tokens), self._words, rule, self.width - side - 1.5 * size, size)

        def draw(box: Box) -> list[Mark]:
            words = legend.marks(box._replace(left=box.left + side + 1.5 * size), align=0)
            return [*art(box._replace(right=box.left + side).inset(0, size * 0.3)), *words]

        return Row(min(max(side * 0.85, legend.height) + size * 0.6, self.height), draw)

    def _three_stars(self, box: Box) -> list[Mark]:
        size = min(box.width / 6, self.size * 1.4)
        return stars("medium", box.centre[0] + stars_width(size) / 2, box.centre[1], size, self._style)

    def _question_mark(self, box: Box) -> list[Mark]:
        return self._style.bold.block("?", box, self.size * 2.2, self._style.accent)

    def _entry(self, name: str, detail: str, page: int | None) -> Row:
        style, size = self._style, self.size * 1.1
        lines = style.bold.wrap(name, self.width - 4 * size, size)

        def draw(box: Box) -> list[Mark]:
            marks: list[Mark] = []
            baseline = box.top + size * 0.3
            for line in lines:
                baseline += size * style.bold.leading(1.3)
                marks += style.bold.line(line, box.left, baseline, size, style.text)
            number = str(page)
            first = box.left + style.bold.width(lines[-1], size) + size * 0.6
            leader: Outline = [[(box.right - 2.4 * size, baseline - 0.6), (first, baseline - 0.6)]]
            marks += [
                Shape(leader, stroke=style.muted, width=style.line(1.1), dash=(0.01, size * 0.4)),
                *style.bold.line(number, box.right, baseline, size, style.text, 1),
                *style.regular.block(detail, box._replace(top=baseline + size * 0.3), style.small, style.muted, (0, 0)),
            ]
            return style.linked(marks, page, box)

        return Row(size * (style.bold.leading(1.3) * len(lines) + 2.2), draw)
