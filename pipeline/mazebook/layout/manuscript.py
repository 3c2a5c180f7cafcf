"""A manuscript is all that layout works from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pkgutil import resolve_name
from typing import Any, cast

from mazebook.config.book import Book
from mazebook.config.model.batch import NO_EDIT
from mazebook.layout.casting import Cast, cast_of
from mazebook.layout.drawing import Drawing
from mazebook.layout.style import Style
from mazebook.layout.telling import told
from mazebook.layout.turns import Turn, turns_of
from mazebook.layout.wording import Wording
from mazebook.puzzles.geometry import MazeGeometry
from mazebook.puzzles.kinds import PUZZLE_KINDS
from mazebook.puzzles.puzzle import Puzzle, Record
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size
from mazebook.text import one_line


@dataclass(frozen=True)
class Manuscript:
    book: Book
    style: Style
    words: Wording
    puzzles: Sequence[Puzzle]  # They are numbered from 1, with no gaps.
    # Only layout knows what size of ornament a page has room for, so it asks for each by its recipe.
    ornament_for: Callable[[Recipe], MazeGeometry]

    @cached_property
    def drawings(self) -> dict[int, Drawing[Record]]:
        """Return each puzzle's drawing, by its number."""
        return {puzzle.number: self.drawing_of(puzzle, self.style) for puzzle in self.puzzles}

    def drawing_of(self, puzzle: Puzzle, style: Style) -> Drawing[Record]:
        batch = self.book.specs.batches[puzzle.batch]
        drawing_type = resolve_name(PUZZLE_KINDS[puzzle.activity].drawing)
        return cast(Drawing[Record], drawing_type(puzzle.record, self.cast_of(puzzle, style), batch, self.words))

    def cast_of(self, puzzle: Puzzle, style: Style) -> Cast:
        turn = self.turns[puzzle.number]
        edit = self.book.specs.batches[puzzle.batch].edit_at(puzzle.place)
        return told(self.book, self.words, puzzle, turn, cast_of(self.book, style, puzzle, turn, edit))

    def unedited_cast(self, puzzle: Puzzle) -> Cast:
        """Return a puzzle's cast as other pages show it, since an edit may change no page but its own."""
        return cast_of(self.book, self.style, puzzle, self.turns[puzzle.number], NO_EDIT)

    def unedited_drawing(self, puzzle: Puzzle) -> Drawing[Record]:
        return replace(self.drawings[puzzle.number], cast=self.unedited_cast(puzzle))

    @cached_property
    def turns(self) -> dict[int, Turn]:
        return turns_of(self.book, self.puzzles)

    def puzzle(self, number: int) -> Puzzle:
        return self.puzzles[number - 1]

    def ornament(self, seed: str, size: tuple[int, int], **keys: Any) -> MazeGeometry:
        return self.ornament_for(Recipe.of(seed=one_line(seed), size=Size(*size), **keys))
