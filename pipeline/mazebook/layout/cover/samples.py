"""This module chooses the mazes that a cover shows, and styles them."""

import math
from collections.abc import Sequence

from mazebook.config.book import PuzzleSpecs
from mazebook.drawing.marks import Colour
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.style import Style
from mazebook.puzzles.catalogue import GRIDS
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.puzzle import Puzzle

_BEST_CELLS, _BEST_PATH_CELLS = 220, 45  # With so many cells, it reads as a maze even in a shop's thumbnail.
# Each of these makes a puzzle so much duller. Being e times too large or too small counts as 1.
_NO_SHAPE, _PLAIN_SQUARE, _CLOSED, _NO_MAZE, _SAME_SORT, _SAME_BATCH = 0.7, 0.3, 2, 3, 1, 0.5


def most_inviting(specs: PuzzleSpecs, puzzles: Sequence[Puzzle], count: int) -> list[Puzzle]:
    """Return the puzzles that look best on a cover, as unlike each other as the book allows."""
    chosen: list[Puzzle] = []

    def sort_of(puzzle: Puzzle) -> object:
        if not isinstance(maze := puzzle.record, MeasuredMaze):
            return puzzle.batch
        figure = maze.recipe.value("shape") or maze.recipe.value("illustration")
        return maze.recipe.grid, figure, maze.geometry.look, puzzle.batch

    def dullness(puzzle: Puzzle) -> float:
        costs = _maze_costs(puzzle.record) if isinstance(puzzle.record, MeasuredMaze) else [_NO_MAZE]
        if not specs.batches[puzzle.batch].start_goal:
            costs.append(_CLOSED)
        costs += [_SAME_SORT for other in chosen if sort_of(other) == sort_of(puzzle)]
        costs += [_SAME_BATCH for other in chosen if other.batch == puzzle.batch]
        return round(math.fsum(costs), 6)

    for _ in range(min(count, len(puzzles))):
        taken = {puzzle.number for puzzle in chosen}
        chosen.append(min((puzzle for puzzle in puzzles if puzzle.number not in taken), key=dullness))
    return chosen


def _maze_costs(maze: MeasuredMaze) -> list[float]:
    has_walls = GRIDS[maze.recipe.grid].has_walls
    costs = [abs(math.log(maze.cells / (_BEST_CELLS if has_walls else _BEST_PATH_CELLS)))]
    if "shape" not in maze.features and has_walls:
        costs += [_NO_SHAPE, _PLAIN_SQUARE] if maze.recipe.grid == "square" else [_NO_SHAPE]
    return costs


def may_tease(painter: MazePainter) -> bool:
    """Return whether a cover may show the beginning of the maze's route."""
    return painter.look.may_tease and not painter.maze.placed_rule


def in_colours(style: Style, walls: Colour, route: Colour, weight: float) -> Style:
    """Return a style for one maze in strong lines, whose walls are `weight` cells thick."""
    template = style.template
    changes: dict[str, dict[str, object]] = {
        "colours": {"walls": walls, "start": walls, "goal": walls, "route": route},
        "walls": {"weight": weight, "thickest": 40, "outline": 1.15, "hand_drawn": False},
        "route": {"style": "solid", "weight": 0.42},
    }
    sections = {name: getattr(template, name).model_copy(update=keys) for name, keys in changes.items()}
    return Style(template.model_copy(update=sections), style.printer, style.ink)
