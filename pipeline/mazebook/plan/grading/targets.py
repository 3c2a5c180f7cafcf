"""A graded batch as a row of targets: for each maze, a narrow window of effort."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, islice
from typing import NamedTuple

from mazebook.config.book import Lineup
from mazebook.config.model.batch import Batch
from mazebook.errors import Refusal
from mazebook.mazes.algorithms import DEFAULT_ALGORITHM
from mazebook.mazes.effort import LEVELS, level_of
from mazebook.mazes.ground import is_seeded
from mazebook.mazes.kinds import KINDS
from mazebook.mazes.recipe import Recipe
from mazebook.plan.grading.reach import LEAST_DECISIONS, Ladder, Reach, survey
from mazebook.plan.recipes import recipe_at, recipes_of
from mazebook.sharing import Spread, rehearse

_UNDER = 0.001  # efforts have three decimals, and a band ends just under its limit
_SPREAD_FROM = 10  # mazes; a batch this long spans its band


class Target(NamedTuple):
    recipe: Recipe
    window: tuple[float, float]  # where its effort is aimed; windows rise and never overlap
    limits: tuple[float, float]  # where it must lie


def targets_of(lineup: Lineup, batch: Batch, spread: Spread, with_remedy: bool) -> list[Target]:
    """Finding a remedy takes seconds."""
    assert batch.difficulty
    low, high = batch.difficulty
    ladders: dict[Recipe, Ladder] = {}
    if batch.size:
        recipes = recipes_of(lineup, batch, spread)
        rehearse(spread, survey, filter(_is_cut, recipes))
        found = [survey(recipe, spread=spread) for recipe in recipes]
    else:
        recipes = [recipe_at(lineup, batch, place) for place in range(batch.count)]
        rehearse(spread, partial(_find_sizes, high), _likely_aims(recipes, low, high))
        ladders = {recipe: Ladder(recipe, high, spread) for recipe in dict.fromkeys(recipes)}
        found = [ladders[recipe].reach for recipe in recipes]
    reaches = []
    for recipe, reach in zip(recipes, found):
        if not reach or reach.high < low or reach.low >= high:
            raise Refusal(_out_of_reach(batch, recipe, reach) if with_remedy else "out of reach", "difficulty")
        reaches.append(reach)
    # Effort never falls, so a target is bound by the floors before it and the ceilings after it.
    floors = list(accumulate((max(low, reach.low) for reach in reaches), max))
    ceilings = list(accumulate((min(high - _UNDER, reach.high) for reach in reversed(reaches)), min))[::-1]
    if any(floor > ceiling for floor, ceiling in zip(floors, ceilings)):
        raise Refusal(
            f"the kinds of maze in this batch reach different efforts (one at most {min(ceilings):.0f}, another "
            f"at least {max(floors):.0f}), so effort cannot rise through them in turn. Give each its own batch"
            + (", or remove size." if batch.size else "."),
            "difficulty",
        )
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


def _out_of_reach(batch: Batch, recipe: Recipe, reach: Reach | None) -> str:
    assert batch.difficulty
    low, high = batch.difficulty
    kind = recipe.algorithm + (f" in {recipe.figure}" if recipe.figure else "")
    if not batch.size:
        reach = Ladder(recipe, math.inf).reach
    subject = f"{kind} at {recipe.size}" if batch.size else f"{kind}, at the sizes that can be chosen,"
    if reach:
        levels = " to ".join(dict.fromkeys(map(level_of, (reach.low, reach.high))))
        finding = f"{subject} reaches efforts of about {reach.low:.0f}..{reach.high:.0f} ({levels})"
    else:
        finding = f"{subject} leaves fewer than {LEAST_DECISIONS} decisions on the way"
    return f"{finding}, and {low:g}..{high:g} is asked for. {_remedy(recipe, low, high, bool(batch.size))}"


def _remedy(recipe: Recipe, low: float, high: float, sized: bool) -> str:
    """The first change that is surveyed to work."""
    for algorithm in dict.fromkeys((recipe.algorithm, DEFAULT_ALGORITHM, "prim", "binary-tree")):
        options = recipe.options if algorithm == recipe.algorithm else ()
        try:
            ladder = Ladder(recipe._replace(algorithm=algorithm, options=options, start=None, goal=None), high)
        except Refusal:
            break
        if ladder.reach and ladder.reach.low < high and ladder.reach.high >= low:
            size = ladder.recipe_for(math.sqrt(max(low, 1) * high)).size
            changes = [f"algorithm: {algorithm}"] if algorithm != recipe.algorithm else []
            if sized:
                changes.append(f"size: {size}, or remove size")
            return f"Use {' with '.join(changes)}."
    for key, _ in recipe.kinds:
        for value in islice(KINDS[key].lesser(recipe), 1):
            reach = Ladder(recipe.with_value(key, value), high).reach
            if reach and reach.low < high and reach.high >= low:
                return f"Use {key}: {value}{', and remove size' if sized else ''}."
    return "Ask for a difficulty in that range, or remove difficulty and give a size."
