"""A maze with a rule. Its marks are placed, and a search over states then proves that it has exactly one answer."""

import math
from collections.abc import Iterator
from typing import ClassVar

from mazebook.mazes.designer import Designer
from mazebook.mazes.grids import FLOWING
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.grids.trails.grid import TrailGrid
from mazebook.mazes.features.kind import UnsolvedMaze, Kind
from mazebook.mazes.rules import RULES
from mazebook.mazes.rules.board import Board
from mazebook.mazes.rules.which_way import WhichWay
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.rules import PlacedRule, RuleSpec
from mazebook.puzzles.size import Size
from mazebook.rng import Rng

_USUAL_SIZE = Size(11, 13)
# By the characters in a maze's longest sign, the sizes at which signs print at 12 pt in a picture book and at 16 pt in
# large print, on letter and A4. The page may not change a maze, so these serve every book.
_WIDE_CELLS = {2: _USUAL_SIZE, 3: Size(10, 12), 4: Size(8, 8), 5: Size(6, 7)}
_FLOWING_CELLS = {2: Size(8, 9), 3: Size(7, 8), 4: Size(6, 6), 5: Size(5, 5)}
_CUT_CELLS = {2: Size(7, 8), 3: Size(6, 7), 4: Size(5, 6), 5: Size(5, 5)}
_TRIANGLES = {2: Size(12, 8), 3: Size(11, 7), 4: Size(9, 6), 5: Size(7, 5)}
_LANES = {2: Size(8, 8), 3: Size(7, 8), 4: Size(5, 6), 5: Size(5, 4)}


def longest_sign(recipe: Recipe) -> int:
    """Return how many characters the longest sum, letter or number of its rule may have, or 0 if there are none."""
    asked = recipe.value("rule")
    return RULES[asked.name].longest_sign(asked.value) if asked else 0


class Ruled(Kind):
    clashes: ClassVar = {
        "loops": "a rule opens just the loops that leave it one answer",
        "picture": "the picture decides the route",
        "start_goal": "a rule needs a start and a goal",
    }
    may_fail = True
    most_side = 100

    def usual_size(self, recipe: Recipe) -> Size:
        if not (length := longest_sign(recipe)):
            return _USUAL_SIZE
        if recipe.grid == "triangle":
            sizes = _TRIANGLES
        elif recipe.grid == "square" and recipe.value("weave"):
            sizes = _LANES
        else:
            sizes = _CUT_CELLS if recipe.figure else _FLOWING_CELLS if recipe.grid in FLOWING else _WIDE_CELLS
        return sizes[max(2, length)]

    def starts(self, recipe: Recipe) -> int:
        name, value = recipe.value("rule")
        return (value or WhichWay.usual(math.prod(recipe.size) // 2)) if name == "which-way" else 1

    def design(self, recipe: Recipe, grid: Grid, carved: UnsolvedMaze, rng: Rng) -> UnsolvedMaze | None:
        assert carved.ends
        (name, value), passages, rng = recipe.value("rule"), carved.passages, rng.branch("rule")
        if not recipe.value("decoys") and name != "which-way":  # a route that goes straight has no short cut
            designer = Designer(grid, passages, carved.bridges, rng)
            designer.lay_route(carved.ends.start, carved.ends.goal)
            passages = designer.completed()
        board, value = Board(grid, passages, carved.bridges, carved.ends, rng), value or RULES[name].usual(len(grid))
        if name == "which-way" and isinstance(grid, TrailGrid):
            value = self.starts(recipe)
        if not RULES[name].place(board, value):
            return None
        marks = tuple(sorted(board.marks, key=lambda mark: mark.cell))
        return UnsolvedMaze(board.passages, board.bridges, carved.ends, PlacedRule(name, value, marks, board.start))

    def is_eased_by_size(self, recipe: Recipe) -> bool:
        """Letters are joined by necks that carry one path at any size, and which-way needs a path for each start."""
        shape = recipe.value("shape")
        return not (recipe.value("rule").name == "which-way" and shape and shape.kind == "text" and shape.value[2:])

    def lesser(self, recipe: Recipe) -> Iterator[RuleSpec]:
        name, value = recipe.value("rule")
        numbers = RULES[name].numbers
        return (
            (RuleSpec(name, number) for number in range(numbers[0], value or 0))
            if numbers and RULES[name].counts_marks
            else iter(())
        )
