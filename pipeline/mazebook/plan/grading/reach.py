"""A survey finds which efforts a recipe reaches at one size, and a ladder over all the sizes that it may take.

Surveys use fixed seeds, so every edition and every copy of a book aims at the same targets.
"""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from mazebook.collector import collector_paused
from mazebook.errors import Refusal
from mazebook.mazes.attempts import carve
from mazebook.mazes.carving import measured
from mazebook.mazes.effort import Score
from mazebook.mazes.features.outlines import detail_lost
from mazebook.mazes.grids import GRID_TYPES
from mazebook.mazes.grids.named import SeededGrid
from mazebook.mazes.ground import grid_of, is_seeded
from mazebook.mazes.steps import designs_of
from mazebook.plan.cache import cached_on_disk
from mazebook.plan.fitting import fits, holds_its_figure, naming_figure, no_room
from mazebook.plan.grading.ahead import surveyed_ahead
from mazebook.puzzles.catalogue import FLOWING, LEAST_SPREAD
from mazebook.puzzles.levels import LEVELS
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size
from mazebook.sharing import ParallelMap, serial_map, shared_cache

Band = tuple[float, float]
LEAST_DECISIONS = 3
_LEEWAY = 1.5  # An effort that is predicted from a smaller size may be exceeded by this factor.
_LEAST_COSTLY = 10  # The survey of a slow recipe is cut to no fewer than this many mazes.
_FIGURE_COLUMNS = (
    12,
    14,
    16,
    18,
    21,
    24,
    28,
    32,
    37,
    42,
    48,
    55,
    63,
    73,
    84,
)  # Each is a grid to cut, so they are few.
# A figure can be made out if it has so many cells, and loses no more than this share of its detail.
_RECOGNISABLE = {"shape": (50, 0.025), "illustration": (45, 0.1)}
_LEAST_PICTURE_COLUMNS = 24
_SPREAD_COLUMNS, _SPREAD_TALLNESS = 1.9, 0.56  # A spread has so many times the columns of a page, and this shape.


class Reach(NamedTuple):
    low: float
    median: float
    high: float

    def meets(self, band: Band) -> bool:
        return self.low < band[1] and self.high >= band[0]


def is_slow(recipe: Recipe) -> bool:
    """Return whether a survey of every size would take many seconds."""
    return is_seeded(recipe) or bool(designs_of(recipe) or recipe.value("spread"))


def is_fair(maze: MeasuredMaze | Score) -> bool:
    """Return whether a maze has enough decisions: from medium up, working backwards must be no shortcut."""
    return maze.effort < LEVELS["medium"][0] or maze.decisions >= LEAST_DECISIONS


@shared_cache(1024)
def survey(recipe: Recipe, *, parallel_map: ParallelMap = serial_map) -> Reach | None:
    """Return what `sampled` would."""
    if str(recipe.size) in (known := surveyed_ahead(recipe)):
        return Reach(*efforts) if (efforts := known[str(recipe.size)]) else None
    return sampled(recipe, parallel_map=parallel_map)


@cached_on_disk
def sampled(recipe: Recipe, *, parallel_map: ParallelMap = serial_map) -> Reach | None:
    """Return the efforts of a sample without its extremes, or None if hardly any maze of this recipe is fair."""
    grid_type = GRID_TYPES[recipe.grid]
    cells = math.prod(recipe.size) * grid_type.cost if issubclass(grid_type, SeededGrid) else len(grid_of(recipe))
    count = min(60, max(30_000 // cells, min(20, 300_000 // cells), 1))
    if recipe.grid in FLOWING or designs_of(recipe) or recipe.value("spread"):
        count = min(count, max(_LEAST_COSTLY, 2_500 // math.prod(recipe.size)))
    sample = parallel_map(_effort_if_fair, [recipe._replace(seed=f"survey/{i}") for i in range(count)])
    efforts = sorted(filter(None, sample))
    if len(efforts) < count / 4:
        return None
    tail = len(efforts) // 40
    return Reach(efforts[tail], efforts[len(efforts) // 2], efforts[-1 - tail])


@collector_paused()
def _effort_if_fair(recipe: Recipe) -> float | None:
    return score.effort if is_fair(score := measured(carve(recipe))) else None


class Ladder:
    """A ladder holds the sizes that a recipe may take, about 4:5, and surveys them as far up as is needed."""

    def __init__(self, recipe: Recipe, up_to: float, parallel_map: ParallelMap = serial_map, needed: float = 0) -> None:
        """Survey up to an effort, but give up once the largest size would plainly fall short of the `needed` one."""
        self._recipe = recipe
        figure, least, most = recipe.figure, GRID_TYPES[recipe.grid].graded_from, GRID_TYPES[recipe.grid].graded_to
        self._largest = Size(most, most * 5 // 4)
        widths = _FIGURE_COLUMNS if figure else range(least, most + 1)
        rungs = [self._with(columns) for columns in widths if columns <= most]
        if recipe.value("spread"):
            widths = range(LEAST_SPREAD.columns, round(_SPREAD_COLUMNS * most) + 1, 2)
            rungs = [recipe._replace(size=Size(columns, round(columns * _SPREAD_TALLNESS))) for columns in widths]
        self._known = surveyed_ahead(recipe)
        can_begin = self._is_known if self._known else _recognisable if figure else fits
        first = next((i for i, rung in enumerate(rungs) if can_begin(rung)), None)
        if first is None and not fits(rungs[-1]):
            if holds_its_figure(rungs[-1]):
                raise no_room(rungs[-1])
            finding = f"{figure} is too thin for {self._largest}, the largest size that difficulty chooses."
            raise Refusal(f"{finding} Give a larger size, or use a bolder figure.", recipe.figure_key)
        self._rungs = rungs[-1 if first is None else first :]
        self._surveyed: list[tuple[int, Reach]] = []
        self._untried, self._up_to, self._parallel_map = self._rungs[::-1], up_to, parallel_map
        self._climb_until(lambda reach: reach.high >= up_to or self._predicted_high() < needed)

    def _is_known(self, rung: Recipe) -> bool:
        return str(rung.size) in self._known

    def _fits(self, rung: Recipe) -> bool:
        return self._is_known(rung) or fits(rung)

    def _predicted_high(self) -> float:
        """Return the most effort that the largest size could reach, since it grows no faster than the cells do."""
        columns, reach = self._surveyed[-1]
        return _LEEWAY * reach.high * (self._rungs[-1].size.columns / columns) ** 2

    def _climb_until(self, is_enough: Callable[[Reach], bool]) -> None:
        while self._untried and not (self._surveyed and is_enough(self._surveyed[-1][1])):
            rung, due = self._untried.pop(), 1.7 * self._surveyed[-1][0] if self._surveyed else 0
            is_due = rung.size.columns >= due or not self._untried
            if is_due and self._fits(rung) and (reach := survey(rung, parallel_map=self._parallel_map)):
                self._surveyed.append((rung.size.columns, reach))

    @property
    def reach(self) -> Reach | None:
        reaches = [reach for _, reach in self._surveyed]
        return reaches[0]._replace(high=max(reach.high for reach in reaches)) if reaches else None

    def recipe_for(self, effort: float) -> Recipe:
        """Return the recipe at the size for this effort. That grows as a power of the size, so the scales are logs."""
        self._climb_until(lambda reach: reach.median >= min(effort, self._up_to))
        columns: float = self._surveyed[0][0]
        for (small, low), (large, high) in pairwise(self._surveyed):
            if effort > low.median:
                rise = math.log(high.median / low.median)
                columns = small * (large / small) ** (min(1, math.log(effort / low.median) / rise) if rise > 0 else 1)
        nearest = sorted(self._rungs, key=lambda rung: round(abs(rung.size.columns - columns), 6))
        return next(filter(self._fits, nearest))

    def _with(self, columns: int) -> Recipe:
        grid_type, most_rows = GRID_TYPES[self._recipe.grid], self._largest.rows
        width, _ = grid_type.extent(Size(columns, most_rows))
        return self._recipe._replace(size=Size(columns, min(most_rows, int(width * grid_type.tallness + 0.5))))


@cached_on_disk
def _recognisable(recipe: Recipe) -> bool:
    """Return whether the figure fits this size and can be made out at it, so that grading may choose it."""
    if recipe.figure_key == "picture":
        return recipe.size.columns >= _LEAST_PICTURE_COLUMNS and fits(recipe)
    least_cells, most_lost = _RECOGNISABLE[recipe.figure_key]
    with naming_figure(recipe):
        if not is_seeded(recipe) and detail_lost(recipe) > most_lost:
            return False
    return fits(recipe) and len(grid := grid_of(recipe)) >= least_cells and grid.detail_lost <= most_lost
