"""Carving a recipe, again and again if need be, until a maze keeps every promise of its kinds."""

import gc
import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import repeat

from mazebook.errors import Refusal
from mazebook.mazes.algorithms import ALGORITHMS
from mazebook.mazes.carving import SolvedMaze, solved
from mazebook.mazes.effort import wrong_turns
from mazebook.mazes.ends import ENDS, at_cells, farthest
from mazebook.mazes.graph import links_of
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.grids.named import cell_at
from mazebook.mazes.grids.trails.grid import TrailGrid
from mazebook.mazes.ground import grid_of, grounds_of, is_seeded
from mazebook.mazes.features import kinds_of
from mazebook.mazes.features.kind import UnsolvedMaze
from mazebook.puzzles.geometry import Ends
from mazebook.puzzles.recipe import Recipe
from mazebook.rng import Rng
from mazebook.sharing import shared_cache

LEAST_WRONG_TURNS = 2
_TRIES, _TRIAL_TRIES = 1000, 4  # grounds
_CARVINGS_TRIED = 3  # on each
_ROUTE_SHARE = 0.48  # of the cells
_LEAST_ROUTE = 2  # times the way straight across, unless loops cut it short


@contextmanager
def collector_paused() -> Iterator[None]:
    """Mazes are millions of small objects with no cycles; scanning them would double the time."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


@collector_paused()
def carve(recipe: Recipe) -> SolvedMaze:
    if carving := _first_sound(recipe, _TRIES):
        return carving
    raise Refusal(f"{recipe.size} has no room for {recipe.grid} with these keys. Use a larger size.", "size")


def has_room(recipe: Recipe) -> bool:
    """Whatever the seed: where two trials succeed in a few tries, any seed will in its many."""
    if not any(kind.may_fail for kind in kinds_of(recipe)):
        return True
    if any(kind.is_hopeless(recipe) for kind in kinds_of(recipe)):
        return False
    cells = math.prod(recipe.size) // 2 if is_seeded(recipe) and not recipe.figure else len(grid_of(recipe))
    return all(kind.has_ample_room(recipe, cells) for kind in kinds_of(recipe)) or _passes_trials(
        recipe._replace(seed="")
    )


@shared_cache(1024)
@collector_paused()
def _passes_trials(recipe: Recipe) -> bool:
    return all(_first_sound(recipe._replace(seed=seed), _TRIAL_TRIES) for seed in ("trial", "retrial"))


def _first_sound(recipe: Recipe, tries: int) -> SolvedMaze | None:
    rng = Rng(recipe.seed, "walls")
    for ground in grounds_of(recipe, tries) if is_seeded(recipe) else repeat(grid_of(recipe), tries):
        if isinstance(ground, TrailGrid):
            carving = _on_trails(recipe, ground, rng)
        else:
            carving = next(filter(None, (_walled(recipe, ground, rng) for _ in range(_CARVINGS_TRIED))), None)
        if carving:
            return carving
    return None


def _walled(recipe: Recipe, grid: Grid, rng: Rng) -> SolvedMaze | None:
    passages, bridges, ends, _ = carved = _carved(recipe, grid, rng)
    links, choosing = links_of(len(grid), passages), Rng(recipe.seed, "ends")
    if recipe.start and recipe.goal:
        ends = at_cells(grid, *(cell_at(recipe.size, x - 1, y - 1) for x, y in (recipe.start, recipe.goal)))
    if not any(kind.may_fail for kind in kinds_of(recipe)):
        return solved(grid, passages, bridges, ends or ENDS[recipe.ends](grid, links, choosing), links)
    ends = ends or ENDS[recipe.ends](grid, links, rng)  # other ends for each try
    if not (designed := _designed(recipe, grid, carved._replace(ends=ends), rng)):
        return None
    links = links_of(len(grid), designed.passages)
    ends = farthest(grid, links, choosing) if recipe.ends == "farthest" and not designed.placed_rule else ends
    carving = solved(grid, designed.passages, designed.bridges, ends, links, designed.placed_rule)
    return carving if carving and _is_as_promised(recipe, carving) else None


def _designed(recipe: Recipe, grid: Grid, carved: UnsolvedMaze | None, rng: Rng) -> UnsolvedMaze | None:
    for kind in kinds_of(recipe):
        carved = carved and kind.design(recipe, grid, carved, rng)
    return carved


def _is_as_promised(recipe: Recipe, carving: SolvedMaze) -> bool:
    return all(kind.keeps_its_promise(recipe, carving) for kind in kinds_of(recipe))


def _carved(recipe: Recipe, grid: Grid, rng: Rng) -> UnsolvedMaze:
    kinds, carver = kinds_of(recipe), partial(ALGORITHMS[recipe.algorithm].carve, **dict(recipe.options))
    own_ways = (kind.carve(recipe, grid, carver, rng) for kind in kinds)
    carved = next(filter(None, own_ways), None) or UnsolvedMaze(carver(grid, rng))
    for kind in kinds:
        carved = kind.alter(recipe, grid, carved)
    return carved


def _on_trails(recipe: Recipe, ground: TrailGrid, rng: Rng) -> SolvedMaze | None:
    """Of a few carvings with real wrong turns, the one whose route holds the best share of the ground."""
    fair: list[SolvedMaze] = []
    for tried in range(3 * _CARVINGS_TRIED):
        if fair and tried >= _CARVINGS_TRIED:
            break
        carved = _carved(recipe, ground, rng)._replace(ends=Ends(ground.ends[0], ground.ends[1], None, None))
        if not (designed := _designed(recipe, ground, carved, rng)):
            continue
        grid, passages, bridges, start, goal, placed_rule = ground.trimmed(
            designed.passages, designed.bridges, designed.placed_rule
        )
        if not (
            carving := solved(grid, passages, bridges, Ends(start, goal, None, None), grid.neighbours, placed_rule)
        ):
            continue
        shows = all(kind.shows(grid, UnsolvedMaze(passages, bridges)) for kind in kinds_of(recipe))
        is_a_journey = len(carving.route) >= _LEAST_ROUTE * math.sqrt(len(grid))
        if (
            shows
            and (is_a_journey or len(passages) != len(grid) - 1)
            and (placed_rule or wrong_turns(carving.tree, carving.route) >= LEAST_WRONG_TURNS)
            and _is_as_promised(recipe, carving)
        ):
            fair.append(carving)
    return min(fair, key=lambda carving: abs(len(carving.route) / len(carving.grid) - _ROUTE_SHARE), default=None)
