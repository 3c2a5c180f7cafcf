"""A maze on a ground of paths. Its ends are the ground's clearings.

Such a ground has few cells, so a carving is often dull. Of a few that have real wrong turns, the one is kept whose
route holds the best share of the ground.
"""

import math
from typing import cast

from mazebook.mazes.carving import SolvedMaze, solved
from mazebook.mazes.effort import wrong_turns
from mazebook.mazes.graph import links_of
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.grids.paths import PathGrid
from mazebook.mazes.steps import carve_passages, design, is_as_designed, shown_features
from mazebook.puzzles.geometry import Ends
from mazebook.puzzles.recipe import Recipe
from mazebook.rng import Rng

LEAST_WRONG_TURNS = 2
_LEAST_TRIES, _MOST_TRIES = 3, 9
_BEST_SHARE = 0.48
_LEAST_ROUTE = 2  # A route is so many times as long as the way straight across, unless loops cut it short.


def carve_with_paths(recipe: Recipe, ground: Grid, rng: Rng) -> SolvedMaze | None:
    found: list[SolvedMaze] = []
    for tried in range(_MOST_TRIES):
        if found and tried >= _LEAST_TRIES:
            break
        if (maze := _try_once(recipe, cast(PathGrid, ground), rng)) and _is_worth_solving(recipe, maze):
            found.append(maze)
    return min(found, key=lambda maze: abs(len(maze.route) / len(maze.grid) - _BEST_SHARE), default=None)


def _try_once(recipe: Recipe, ground: PathGrid, rng: Rng) -> SolvedMaze | None:
    carved = carve_passages(recipe, ground, rng)._replace(ends=Ends(ground.ends[0], ground.ends[1], None, None))
    if not (designed := design(recipe, ground, carved, rng)):
        return None
    grid, passages, bridges, start, goal, placed_rule = ground.trimmed(
        designed.passages, designed.bridges, designed.placed_rule
    )
    return solved(grid, passages, bridges, Ends(start, goal, None, None), links_of(len(grid), passages), placed_rule)


def _is_worth_solving(recipe: Recipe, maze: SolvedMaze) -> bool:
    is_a_journey = len(maze.route) >= _LEAST_ROUTE * math.sqrt(len(maze.grid))
    return (
        len(shown_features(recipe, maze)) == len(recipe.features)
        and (is_a_journey or len(maze.passages) != len(maze.grid) - 1)
        and (bool(maze.placed_rule) or wrong_turns(maze.tree, maze.route) >= LEAST_WRONG_TURNS)
        and is_as_designed(recipe, maze)
    )
