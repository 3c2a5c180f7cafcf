"""A graded batch becomes a row of targets: each maze is aimed at a narrow window of effort."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import accumulate
from typing import NamedTuple

from mazebook.config.book import PuzzleSpecs
from mazebook.config.model.batch import Batch
from mazebook.errors import Advice, Refusal, Remedy
from mazebook.mazes.ground import is_seeded
from mazebook.plan.fitting import fitted
from mazebook.plan.grading.reach import Band, Ladder, Reach, is_slow, survey
from mazebook.plan.grading.remedies import check_least_effort, out_of_reach
from mazebook.plan.places import grids_of
from mazebook.plan.recipes import recipe_at, recipes_of
from mazebook.puzzles.catalogue import EVERY_PLACE
from mazebook.puzzles.levels import LEVELS, level_of
from mazebook.puzzles.recipe import Recipe
from mazebook.sharing import ParallelMap, prefetch

_UNDER = 0.001  # Efforts have three decimals, and a band ends just under its limit.
_SPANS_FROM = 10  # A batch of so many mazes spans its band.
_LEAST_CHOICE = 2  # Under `grid: places`, so many of them must reach each effort, so that they can take turns.


class Target(NamedTuple):
    recipe: Recipe
    window: tuple[float, float]  # Its effort is aimed here. Windows rise and never overlap.
    limits: tuple[float, float]  # Its effort must lie here.


def targets_of(specs: PuzzleSpecs, batch: Batch, parallel_map: ParallelMap, with_remedy: bool) -> list[Target]:
    """Return a target for each maze. A refusal has a remedy only if asked, since finding one takes seconds."""
    assert batch.difficulty
    low, high = band = batch.difficulty
    ladders: dict[Recipe, Ladder] = {}
    check_least_effort(recipe_at(specs, batch, 0), band, bool(batch.size))
    if is_every_place := EVERY_PLACE in batch.grid:
        batch, (low, high) = _with_places_that_reach(specs, batch, parallel_map)
    if batch.size:
        recipes = recipes_of(specs, batch, parallel_map)
        prefetch(parallel_map, survey, filter(_is_cut, recipes))
        found = [survey(recipe, parallel_map=parallel_map) for recipe in recipes]
    else:
        recipes = [recipe_at(specs, batch, place) for place in range(batch.count)]
        prefetch(parallel_map, partial(_find_sizes, high), _likely_aims(recipes, low, high))
        for recipe in dict.fromkeys(recipes):
            ladders[recipe] = Ladder(recipe, high, parallel_map, low if is_slow(recipe) else 0)
        found = [ladders[recipe].reach for recipe in recipes]
    reaches = []
    for recipe, reach in zip(recipes, found):
        if not reach or not reach.meets(band):
            why = out_of_reach(recipe, band, bool(batch.size), reach) if with_remedy else "out of reach"
            raise Refusal(why, "difficulty")
        reaches.append(Reach(low, reach.median, high) if is_every_place else reach)
    # Effort never falls, so a target is bound by the floors before it and the ceilings after it.
    floors = list(accumulate((max(low, reach.low) for reach in reaches), max))
    ceilings = list(accumulate((min(high - _UNDER, reach.high) for reach in reversed(reaches)), min))[::-1]
    if any(floor > ceiling for floor, ceiling in zip(floors, ceilings)):
        efforts = f"different efforts (one at most {min(ceilings):.0f}, another at least {max(floors):.0f})"
        finding = f"the kinds of maze in this batch reach {efforts}, so effort cannot rise through them in turn."
        without_size = [Remedy({"size": None})] if batch.size else []
        raise Refusal(Advice(finding, ["give each its own batch", *without_size]), "difficulty")
    windows = [_window(place, batch.count, floors[place], ceilings[place]) for place in range(batch.count)]
    return [
        Target(ladders[recipe].recipe_for(math.sqrt(math.prod(window))) if ladders else recipe, window, limits)
        for recipe, (window, limits) in zip(recipes, windows)
    ]


def _with_places_that_reach(specs: PuzzleSpecs, batch: Batch, parallel_map: ParallelMap) -> tuple[Batch, Band]:
    """Return the batch with a grid for each maze that reaches its effort, and the band that enough of them cover."""
    assert batch.difficulty
    low, high = batch.difficulty

    @cache
    def reach_of(recipe: Recipe) -> Reach | None:
        with suppress(Refusal):
            if batch.size:
                return survey(fitted(recipe, may_grow=False), parallel_map=parallel_map)
            return Ladder(recipe, high, parallel_map, low).reach
        return None

    def reaches_at(place: int) -> dict[str, Reach]:
        found = {grid: reach_of(recipe_at(specs, batch, place, grid)) for grid in batch.places()}
        return {grid: reach for grid, reach in found.items() if reach and reach.meets((low, high))}

    def suits(grid: str, place: int) -> bool:
        (least, most), _ = _window(place, batch.count, floor, ceiling - _UNDER)
        reach = reach_of(recipe_at(specs, batch, place, grid))
        return bool(reach and reach.low <= math.sqrt(least * most) <= reach.high)

    if len(able := list(reaches_at(0))) < min(_LEAST_CHOICE, batch.count):
        finding = f"of the places, {f'only {able[0]}' if able else 'none'} reaches {low:g}..{high:g}"
        remedies = [*(Remedy({"grid": grid}) for grid in able), *[Remedy({"size": None})] * bool(batch.size)]
        ungraded = Remedy({"difficulty": None}, text="ask for another difficulty")
        raise Refusal(
            Advice(f"{finding}{' at this size' * bool(batch.size)}.", [*remedies, ungraded]),
            "difficulty",
        )
    floor = max([low, *sorted(reach.low for reach in reaches_at(0).values())[:_LEAST_CHOICE]])
    ceiling = min([high, *sorted(reach.high for reach in reaches_at(batch.count - 1).values())[-_LEAST_CHOICE:]])
    floor, ceiling = (floor, ceiling) if floor < ceiling else (max(low, 1), high)
    return batch.model_copy(update={"grid": tuple(grids_of(specs, batch, suits))}), (floor, ceiling)


def _likely_aims(recipes: list[Recipe], low: float, high: float) -> Iterator[tuple[Recipe, tuple[float, ...]]]:
    """Return the efforts that each cut recipe will be aimed at, if every recipe reaches the whole band."""
    aims: dict[Recipe, list[float]] = {}
    for place, recipe in enumerate(recipes):
        window, _ = _window(place, len(recipes), max(low, 1), high - _UNDER)
        aims.setdefault(recipe, []).append(math.sqrt(math.prod(window)))
    return ((recipe, tuple(efforts)) for recipe, efforts in aims.items() if _is_cut(recipe))


def _find_sizes(up_to: float, wanted: tuple[Recipe, tuple[float, ...]]) -> None:
    ladder = Ladder(wanted[0], up_to)
    for aim in wanted[1] if ladder.reach else ():
        ladder.recipe_for(aim)


def _is_cut(recipe: Recipe) -> bool:
    """Return whether its mazes share a grid cut to a figure, which costs so much that one process should make all."""
    return bool(recipe.figure) and not is_seeded(recipe)


def _window(place: int, count: int, floor: float, ceiling: float) -> tuple[tuple[float, float], tuple[float, float]]:
    def at(share: float) -> float:
        return round(floor * math.pow(ceiling / floor, share), 3)

    # Each target has one level, so that all copies of a run have the same levels.
    level = level_of(at((place + 0.5) / count))
    low = floor if level == "beginner" else max(floor, LEVELS[level][0])
    high = ceiling if level == "expert" else min(ceiling, LEVELS[level][1] - _UNDER)
    if count >= _SPANS_FROM and place == 0:
        high = min(high, at(0.18))
    if count >= _SPANS_FROM and place == count - 1:
        low = max(low, at(0.82))
    return (max(low, at(place / count)), min(high, at((place + 1) / count))), (low, high)
