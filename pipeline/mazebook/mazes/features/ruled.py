"""A maze with a rule. Its marks are placed, and a search over states then proves that it has exactly one answer."""

import math

from mazebook.mazes.carving import UnsolvedMaze
from mazebook.mazes.designer import Designer
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.rules import RULE_TYPES
from mazebook.mazes.rules.board import Board
from mazebook.mazes.rules.which_way import WhichWay
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.rules import PlacedRule
from mazebook.rng import Rng


def count_starts(recipe: Recipe) -> int:
    """Return how many starts a ground with clearings must make room for."""
    name, value = recipe.value("rule") or ("", None)
    return value or WhichWay.default_value(math.prod(recipe.size) // 2) if name == "which-way" else 1


def place_rule(recipe: Recipe, grid: Grid, carved: UnsolvedMaze, rng: Rng) -> UnsolvedMaze | None:
    assert carved.ends
    (name, value), passages, rng = recipe.value("rule"), carved.passages, rng.branch("rule")
    if not recipe.value("decoys") and name != "which-way":  # A route that goes straight has no short cut to bar.
        designer = Designer(grid, passages, carved.bridges, rng)
        designer.lay_route(carved.ends.start, carved.ends.goal)
        passages = designer.completed()
    if name == "which-way" and grid.clearings:  # The ground was laid with a clearing for each start.
        value = count_starts(recipe)
    board, value = (
        Board(grid, passages, carved.bridges, carved.ends, rng),
        value or RULE_TYPES[name].default_value(len(grid)),
    )
    if not RULE_TYPES[name].place(board, value):
        return None
    marks = tuple(sorted(board.marks, key=lambda mark: mark.cell))
    return UnsolvedMaze(board.passages, board.bridges, carved.ends, PlacedRule(name, value, marks, board.start))
