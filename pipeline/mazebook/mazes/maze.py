"""From a recipe to a solved maze, and from that to its measurements."""

import gc
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import repeat
from typing import Any, NamedTuple

from mazebook.errors import Refusal
from mazebook.figures.figure import Figure
from mazebook.mazes.algorithms import ALGORITHMS, DEFAULT_ALGORITHM
from mazebook.mazes.carving import Bridge, carve_around, open_loops, weave
from mazebook.mazes.effort import level_of, score
from mazebook.mazes.ends import ENDS, Ends, at_cells
from mazebook.mazes.graph import Links, Passage, links_of
from mazebook.mazes.grids.grid import Grid, Size, cell_at, digest, packed
from mazebook.mazes.ground import grid_for, picture_cells
from mazebook.mazes.picture import hide
from mazebook.mazes.rng import Rng
from mazebook.mazes.solver import backtrack, breadth_first_tree

DEFAULT_SIZE = Size(20, 25)


class Recipe(NamedTuple):
    """Everything that decides one maze."""

    seed: str = ""
    size: Size = DEFAULT_SIZE
    algorithm: str = DEFAULT_ALGORITHM
    options: tuple[tuple[str, Any], ...] = ()
    grid: str = "square"
    shape: Figure | None = None
    picture: Figure | None = None
    weave: float = 0.0
    loops: float = 0.0
    ends: str = "opposite"
    start: tuple[int, int] | None = None  # column and row, from 1
    goal: tuple[int, int] | None = None

    def build_grid(self) -> Grid:
        return grid_for(self.grid, self.size, self.shape, wide=bool(self.shape and self.weave))


class Carving(NamedTuple):
    """A solved maze with its working tables."""

    grid: Grid
    passages: list[Passage]
    bridges: list[Bridge]
    ends: Ends
    route: list[int]
    tree: Links  # all passages, or with loops those of shortest routes from the start


@dataclass(frozen=True)
class MeasuredMaze:
    """A measured maze, compact enough to keep thousands and to send between processes."""

    recipe: Recipe
    cells: int
    codes: "array[int]"  # lower cell * cells + higher cell, sorted
    bridges: list[Bridge]
    ends: Ends
    route: "array[int]"
    effort: float
    decisions: int
    pattern: str
    fingerprint: str

    @property
    def level(self) -> str:
        return level_of(self.effort)

    @property
    def has_loops(self) -> bool:
        return len(self.codes) >= self.cells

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
    grid = recipe.build_grid()
    rng = Rng(recipe.seed, "walls")
    carver = partial(ALGORITHMS[recipe.algorithm].carve, **dict(recipe.options))
    bridges: list[Bridge] = []
    ends = None
    if recipe.picture:
        hidden = hide(recipe.size, picture_cells(recipe.picture, recipe.size), rng)
        if not hidden:
            raise Refusal(f"{recipe.picture} is too fine for {recipe.size}. Use a larger size.", "size")
        threads, start, goal = hidden
        passages, ends = carve_around(grid, threads, carver, rng), at_cells(grid, start, goal)
    elif recipe.weave:
        passages, bridges = weave(grid, recipe.weave, carver, rng)
    else:
        passages = carver(grid, rng)
    if recipe.loops:
        passages += open_loops(grid, passages, bridges, recipe.loops, Rng(recipe.seed, "loops"))
    links = links_of(len(grid), passages)
    if recipe.start and recipe.goal:
        ends = at_cells(grid, *(cell_at(recipe.size, x - 1, y - 1) for x, y in (recipe.start, recipe.goal)))
    ends = ends or ENDS[recipe.ends](grid, links, Rng(recipe.seed, "ends"))
    tree = links_of(len(grid), breadth_first_tree(links, ends.start)) if recipe.loops else links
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
