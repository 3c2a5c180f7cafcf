"""From a recipe to a solved maze, and from that to its measurements."""

import gc
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import repeat
from typing import NamedTuple

from mazebook.mazes.algorithms import ALGORITHMS
from mazebook.mazes.carving import Bridge
from mazebook.mazes.effort import level_of, score
from mazebook.mazes.ends import ENDS, Ends, at_cells
from mazebook.mazes.graph import Links, Passage, links_of
from mazebook.mazes.grids.grid import Grid, cell_at, digest, packed
from mazebook.mazes.ground import grid_of
from mazebook.mazes.kinds import KINDS, kinds_of
from mazebook.mazes.kinds.kind import Carved
from mazebook.mazes.recipe import Recipe
from mazebook.mazes.rng import Rng
from mazebook.mazes.solver import backtrack, breadth_first_tree


class Carving(NamedTuple):
    """A solved maze with its working tables."""

    grid: Grid
    passages: list[Passage]
    bridges: Sequence[Bridge]
    ends: Ends
    route: list[int]
    tree: Links  # all passages, or with loops those of shortest routes from the start


@dataclass(frozen=True)
class MeasuredMaze:
    """A measured maze, compact enough to keep thousands and to send between processes."""

    recipe: Recipe
    kinds: tuple[str, ...]  # those of the recipe that show in it
    cells: int
    codes: "array[int]"  # lower cell * cells + higher cell, sorted
    bridges: Sequence[Bridge]
    ends: Ends
    route: "array[int]"
    effort: float
    decisions: int
    pattern: str
    fingerprint: str

    @property
    def level(self) -> str:
        return level_of(self.effort)

    def passages(self) -> list[Passage]:
        return decoded(self.codes, self.cells)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Lineup are millions of small objects with no cycles; scanning them would double the time."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


@collector_paused()
def carve(recipe: Recipe) -> Carving:
    grid, kinds = grid_of(recipe), kinds_of(recipe)
    rng = Rng(recipe.seed, "walls")
    carver = partial(ALGORITHMS[recipe.algorithm].carve, **dict(recipe.options))
    own_ways = (kind.carve(recipe, grid, carver, rng) for kind in kinds)
    carved = next(filter(None, own_ways), None) or Carved(carver(grid, rng))
    for kind in kinds:
        carved = kind.alter(recipe, grid, carved)
    passages, bridges, ends = carved
    links = links_of(len(grid), passages)
    if recipe.start and recipe.goal:
        ends = at_cells(grid, *(cell_at(recipe.size, x - 1, y - 1) for x, y in (recipe.start, recipe.goal)))
    ends = ends or ENDS[recipe.ends](grid, links, Rng(recipe.seed, "ends"))
    has_loops = len(passages) >= len(grid)
    tree = links_of(len(grid), breadth_first_tree(links, ends.start)) if has_loops else links
    return Carving(grid, passages, bridges, ends, backtrack(tree, ends.start, ends.goal), tree)


@collector_paused()
def solve(recipe: Recipe) -> tuple[Grid, list[Passage], list[int]]:
    """Sorted passages and the route, with no measuring."""
    grid, passages, _, _, route, tree = carve(recipe)
    del tree  # each of these tables is 100 MB for a million cells
    codes = encoded(passages, len(grid))
    del passages
    return grid, decoded(codes, len(grid)), route


@collector_paused()
def make_maze(recipe: Recipe) -> MeasuredMaze:
    grid, passages, bridges, ends, route, tree = carve(recipe)
    codes = encoded(passages, len(grid))
    return MeasuredMaze(
        recipe,
        tuple(key for key, _ in recipe.kinds if KINDS[key].shows(grid, Carved(passages, bridges))),
        len(grid),
        array("q", codes),
        bridges,
        ends,
        array("l", route),
        *score(grid, tree, route),
        pattern=grid.pattern(decoded(codes, len(grid))),
        fingerprint=digest(grid.cells_digest.encode(), packed(codes), packed([ends.start, ends.goal])),
    )


def encoded(passages: list[Passage], cells: int) -> list[int]:
    return sorted([a * cells + b if a < b else b * cells + a for a, b in passages])


def decoded(codes: "list[int] | array[int]", cells: int) -> list[Passage]:
    return list(map(divmod, codes, repeat(cells)))
