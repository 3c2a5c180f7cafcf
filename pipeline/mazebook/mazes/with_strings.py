"""A tangle needs no carving, since its ground is its strings. The reader must find which of them reaches the goal."""

from typing import cast

from mazebook.mazes.carving import SolvedMaze
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.grids.places.tangle import TangleGrid
from mazebook.mazes.solver import find_route
from mazebook.puzzles.geometry import Ends
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.rules import PlacedRule, RuleMark
from mazebook.rng import Rng


def carve_with_strings(recipe: Recipe, ground: Grid, rng: Rng) -> SolvedMaze:
    tangle = cast(TangleGrid, ground)
    (start, *others), goal, links = tangle.starts, tangle.ends[1], tangle.neighbours
    marks = tuple(RuleMark(cell, "false-start") for cell in sorted(others))
    rule = PlacedRule("which-way", len(tangle.starts), marks, start)
    route = find_route(links, start, goal)
    return SolvedMaze(tangle, tangle.edges(), (), Ends(start, goal, None, None), route, links, rule)
