"""A graded batch as a row of targets: for each maze, a narrow window of effort."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from mazebook.config.book import PuzzleSpecs
from mazebook.config.model.batch import Batch
from mazebook.errors import Advice, Refusal, Remedy
from mazebook.mazes.ground import is_seeded
from mazebook.plan.grading.reach import Ladder, is_slow, survey
from mazebook.plan.grading.remedies import check_least_effort, out_of_reach
from mazebook.plan.recipes import recipe_at, recipes_of
from mazebook.puzzles.levels import LEVELS, level_of
from mazebook.puzzles.recipe import Recipe
from mazebook.sharing import ParallelMap, prefetch

_UNDER = 0.001  # efforts have three decimals, and a band ends just under its limit
_SPREAD_FROM = 10  # mazes; a batch this long spans its band


class Target(NamedTuple):
    recipe: Recipe
    window: tuple[float, float]  # where its effort is aimed; windows rise and never overlap
    limits: tuple[float, float]  # where it must lie


def targets_of(specs: PuzzleSpecs, batch: Batch, parallel_map: ParallelMap, with_remedy: bool) -> list[Target]:
    """Finding a remedy takes seconds."""
    assert batch.difficulty
    low, high = band = batch.difficulty
    ladders: dict[Recipe, Ladder] = {}
    check_least_effort(recipe_at(specs, batch, 0), band, bool(batch.size))
    if batch.size:
        recipes = recipes_of(specs, batch, parallel_map)
        prefetch(parallel_map, survey, filter(_is_cut, recipes))
        found = [survey(recipe, parallel_map=parallel_map) for recipe in recipes]
    else:
        recipes = [recipe_at(specs, batch, place) for place in range(batch.count)]
        prefetch(parallel_map, partial(_find_sizes, high), _likely_aims(recipes, low, high))
        ladders = {own: Ladder(own, high, parallel_map, low if is_slow(own) else 0) for own in dict.fromkeys(recipes)}
        found = [ladders[recipe].reach for recipe in recipes]
    reaches = []
    for recipe, reach in zip(recipes, found):
        if not reach or not reach.meets(band):
            why = out_of_reach(recipe, band, bool(batch.size), reach) if with_remedy else "out of reach"
            raise Refusal(why, "difficulty")
        reaches.append(reach)
    # Effort never falls, so a target is bound by the floors before it and the ceilings after it.
    floors = list(accumulate((max(low, reach.low) for reach in reaches), max))
    ceilings = list(accumulate((min(high - _UNDER, reach.high) for reach in reversed(reaches)), min))[::-1]
    if any(floor > ceiling for floor, ceiling in zip(floors, ceilings)):
        efforts = f"different efforts (one at most {min(ceilings):.0f}, another at least {max(floors):.0f})"
        finding = f"the kinds of maze in this batch reach {efforts}, so effort cannot rise through them in turn."
        without_size = [Remedy({"size": None})] if batch.size else []
        raise Refusal(Advice(finding, ["give each its own batch", *without_size]), "difficulty")
    windows = [_window(place, batch.count, floors[place], ceilings[place]) for place in range(batch.count)]
    if ladders:
        recipes = [ladders[own].recipe_for(math.sqrt(math.prod(window))) for own, (window, _) in zip(recipes, windows)]
    return [Target(recipe, *window) for recipe, window in zip(recipes, windows)]


def _likely_aims(recipes: list[Recipe], low: float, high: float) -> Iterator[tuple[Recipe, tuple[float, ...]]]:
    """As they are where every recipe reaches the whole band."""
    aims: dict[Recipe, list[float]] = {}
    for place, recipe in enumerate(recipes):
        window, _ = _window(place, len(recipes), max(low, 1), high - _UNDER)
        aims.setdefault(recipe, []).append(math.sqrt(math.prod(window)))
    return ((recipe, tuple(own)) for recipe, own in aims.items() if _is_cut(recipe))


def _find_sizes(up_to: float, wanted: tuple[Recipe, tuple[float, ...]]) -> None:
    ladder = Ladder(wanted[0], up_to)
    for aim in wanted[1] if ladder.reach else ():
        ladder.recipe_for(aim)


def _is_cut(recipe: Recipe) -> bool:
    """Then its grid costs more than its mazes, and one process had better make them all."""
    return bool(recipe.figure) and not is_seeded(recipe)


def _window(place: int, count: int, floor: float, ceiling: float) -> tuple[tuple[float, float], tuple[float, float]]:
    def at(share: float) -> float:
        return round(floor * math.pow(ceiling / floor, share), 3)

    # One level for each target, so that all copies of a run have the same levels.
    level = level_of(at((place + 0.5) / count))
    low = floor if level == "beginner" else max(floor, LEVELS[level][0])
    high = ceiling if level == "expert" else min(ceiling, LEVELS[level][1] - _UNDER)
    if count >= _SPREAD_FROM and place == 0:
        high = min(high, at(0.18))
    if count >= _SPREAD_FROM and place == count - 1:
        low = max(low, at(0.82))
    return (max(low, at(place / count)), min(high, at((place + 1) / count))), (low, high)
