"""A maze whose route sees the whole page, with long false paths that set off well from both ends."""

import math
from collections.abc import Iterator
from typing import ClassVar

from mazebook.mazes.carving import SolvedMaze, measured
from mazebook.mazes.designer import Designer, quarters_of
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.features.kind import UnsolvedMaze, Kind
from mazebook.puzzles.recipe import Recipe
from mazebook.rng import Rng

_AMPLE = 130  # cells for each; about 40 will do
_SCANT, _SCANT_IF_SHALLOW = 24, 9
_LEAST_EFFORT = 6  # for each; 10 to 20 is usual
_MOST_ON_RIM = 0.34  # of the route, unless the maze is nearly all rim


class Decoys(Kind):
    clashes: ClassVar = {
        "loops": "a loop would turn a false path into a way through",
        "picture": "the picture decides the route",
    }
    may_fail = True
    most_side = 400

    def design(self, recipe: Recipe, grid: Grid, carved: UnsolvedMaze, rng: Rng) -> UnsolvedMaze | None:
        assert carved.ends
        designer = Designer(grid, carved.passages, carved.bridges, rng)
        designer.lay_route(carved.ends.start, carved.ends.goal)
        designer.grow_decoys(recipe.value("decoys"))
        return carved._replace(passages=designer.completed())

    def keeps_its_promise(self, recipe: Recipe, carving: SolvedMaze) -> bool:
        grid, route = carving.grid, carving.route
        if not recipe.figure:  # the limb of a figure may be a dead end
            quarters, rim = quarters_of(grid), {door.cell for door in grid.doors}
            on_rim = sum(cell in rim for cell in route) / len(route)
            if len({quarters[cell] for cell in route}) < 4 or on_rim > max(_MOST_ON_RIM, len(rim) / len(grid)):
                return False
        return bool(measured(carving).decoys() >= recipe.value("decoys"))

    def has_ample_room(self, recipe: Recipe, cells: int) -> bool:
        is_simple = not recipe.value("weave") and not recipe.value("shape") and max(recipe.size) < 2 * min(recipe.size)
        return is_simple and not recipe.start and cells >= _AMPLE * (recipe.value("decoys") + 1)

    def is_hopeless(self, recipe: Recipe) -> bool:
        cells = math.prod(recipe.size)
        return bool(recipe.value("decoys") > max(cells / _SCANT, min(cells, 150) / _SCANT_IF_SHALLOW))

    def least_effort(self, recipe: Recipe) -> float:
        return float(_LEAST_EFFORT * recipe.value("decoys"))

    def lesser(self, recipe: Recipe) -> Iterator[int]:
        return iter(range(1, recipe.value("decoys")))
