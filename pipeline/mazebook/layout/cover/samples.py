"""Choosing the mazes that a cover shows."""

import math
from collections.abc import Sequence

from mazebook.config.book import PuzzleSpecs
from mazebook.drawing.marks import Colour
from mazebook.layout.maze.looks import look_of
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.style import Style
from mazebook.plan.puzzles import Puzzle

_HERO_CELLS, _HERO_TRAIL_CELLS = 220, 45  # reads as a maze even in a shop's thumbnail
# How much duller a maze is, against being e times too large or small.
_NO_SHAPE, _PLAIN_SQUARE, _CLOSED, _SAME_KIND, _SAME_BATCH = 0.7, 0.3, 2, 1, 0.5


def most_inviting(specs: PuzzleSpecs, puzzles: Sequence[Puzzle], count: int) -> list[Puzzle]:
    """As unlike each other as the book allows."""
    chosen: list[Puzzle] = []

    def kind(puzzle: Puzzle) -> object:
        recipe = puzzle.maze.recipe
        return (
            recipe.grid,
            recipe.value("shape") or recipe.value("illustration"),
            look_of(puzzle.maze.recipe.grid, puzzle.maze.features),
            puzzle.batch,
        )

    def dullness(puzzle: Puzzle) -> float:
        on_trails = look_of(puzzle.maze.recipe.grid, puzzle.maze.features).marks_inside
        costs = [abs(math.log(puzzle.maze.cells / (_HERO_TRAIL_CELLS if on_trails else _HERO_CELLS)))]
        if "shape" not in puzzle.maze.features and not on_trails:
            costs += [_NO_SHAPE, _PLAIN_SQUARE] if puzzle.maze.recipe.grid == "square" else [_NO_SHAPE]
        if not specs.batches[puzzle.batch].start_goal:
            costs.append(_CLOSED)
        costs += [_SAME_KIND for other in chosen if kind(other) == kind(puzzle)]
        costs += [_SAME_BATCH for other in chosen if other.batch == puzzle.batch]
        return round(math.fsum(costs), 6)

    for _ in range(min(count, len(puzzles))):
        taken = {puzzle.number for puzzle in chosen}
        chosen.append(min((puzzle for puzzle in puzzles if puzzle.number not in taken), key=dullness))
    return chosen


def may_tease(painter: MazePainter) -> bool:
    """Whether a cover may show the beginning of its route."""
    return painter.look.may_tease and not painter.maze.placed_rule


def in_colours(style: Style, walls: Colour, route: Colour, weight: float) -> Style:
    """For one maze in strong lines, whose walls are this share of a cell."""
    template = style.template
    changes = {
        "colours": template.colours.model_copy(update={"walls": walls, "start": walls, "goal": walls, "route": route}),
        "walls": template.walls.model_copy(
            update={"weight": weight, "thickest": 40, "outline": 1.15, "hand_drawn": False}
        ),
        "route": template.route.model_copy(update={"style": "solid", "weight": 0.42}),
    }
    return Style(template.model_copy(update=changes), style.printer, style.ink)
