"""This module says why a difficulty is out of reach, and what would bring it in."""

import math
from collections.abc import Iterator

from mazebook.errors import Advice, Refusal, Remedy
from mazebook.mazes.grids import GRID_TYPES
from mazebook.plan.fitting import lesser_values
from mazebook.plan.grading.reach import LEAST_DECISIONS, Band, Ladder, Reach, is_slow
from mazebook.puzzles.catalogue import DEFAULT_ALGORITHM, PLACES
from mazebook.puzzles.levels import level_of
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size

_EFFORT_OF_A_DECOY = 6  # This is the least. From 10 to 20 is usual.
_EASIER = ("prim", "binary-tree")
_MOST_EASED = 3  # Another algorithm lowers the effort by at most this factor.
_REMOVE_SIZE = Remedy({"size": None})

_Remedies = list[Remedy | str]


def check_least_effort(recipe: Recipe, band: Band, sized: bool) -> None:
    """Refuse a band that the decoys alone exceed. That needs no survey."""
    if (decoys := recipe.value("decoys")) and (least := _EFFORT_OF_A_DECOY * decoys) >= band[1]:
        finding, options = f"decoys: {decoys} makes efforts of over {least:g}", _with_less(recipe, band, sized)
        raise Refusal(_advice(finding, band, options, "a higher difficulty"), "difficulty")


def out_of_reach(recipe: Recipe, band: Band, sized: bool, reach: Reach | None) -> Advice:
    mazes = recipe.algorithm + (f" in {recipe.figure}" if recipe.figure else "")
    subject = f"{mazes} at {recipe.size}" if sized else f"{mazes}, at the sizes that can be chosen,"
    wanted = "a difficulty in that range"
    if not reach:
        finding = f"leaves fewer than {LEAST_DECISIONS} decisions on the way"
    elif sized or not is_slow(recipe) or (recipe.grid in PLACES and not recipe.features):
        whole = reach if sized else Ladder(recipe, math.inf).reach or reach
        levels = " to ".join(dict.fromkeys(map(level_of, (whole.low, whole.high))))
        finding = f"reaches efforts of about {whole.low:.0f}..{whole.high:.0f} ({levels})"
    elif reach.low >= band[1]:
        finding, wanted = f"begins at efforts of about {reach.low:.0f} ({level_of(reach.low)})", "a higher difficulty"
    else:
        finding, wanted = "falls short even at the largest", "a lower difficulty"
    return _advice(f"{subject} {finding}", band, _remedies(recipe, band, sized, reach), wanted)


def _advice(finding: str, band: Band, options: Iterator[_Remedies], wanted: str) -> Advice:
    """Return advice with the first of the options, or else to ask for the `wanted` difficulty."""
    ungraded = Remedy({"difficulty": None}, text="remove difficulty and give a size")
    otherwise: _Remedies = [f"ask for {wanted}", ungraded]
    return Advice(f"{finding}, and {band[0]:g}..{band[1]:g} is asked for.", next(options, otherwise))


def _remedies(recipe: Recipe, band: Band, sized: bool, reach: Reach | None) -> Iterator[_Remedies]:
    """Yield the changes that a survey shows to work. For a slow recipe, only the likely ones are tried."""
    algorithms = [recipe.algorithm, DEFAULT_ALGORITHM, *_EASIER]
    if reach and is_slow(recipe):
        if reach.high < band[0]:
            scale = math.sqrt(_middle(band) / reach.median)  # Effort grows about as the cells do.
            larger = Size(*(round(side * scale) for side in recipe.size))
            if sized and max(larger) <= GRID_TYPES[recipe.grid].graded_to:
                yield [_REMOVE_SIZE, f"use one of about {larger}"]
            algorithms = algorithms[:2]
        elif not sized and reach.low > _MOST_EASED * band[1]:
            algorithms = algorithms[:1]
    for algorithm in dict.fromkeys(algorithms):
        options = recipe.options if algorithm == recipe.algorithm else ()
        try:
            ladder = _ladder_to(recipe._replace(algorithm=algorithm, options=options, start=None, goal=None), band)
        except Refusal:
            break
        if ladder:
            keys = {"algorithm": algorithm} if algorithm != recipe.algorithm else {}
            if sized:
                keys["size"] = str(ladder.recipe_for(_middle(band)).size)
            yield [Remedy(keys), _REMOVE_SIZE] if sized else [Remedy(keys)]
    if not reach or reach.high >= band[0]:
        yield from _with_less(recipe, band, sized)


def _with_less(recipe: Recipe, band: Band, sized: bool) -> Iterator[_Remedies]:
    for key, _ in recipe.features:
        for value in lesser_values(recipe, key)[:1]:
            if _ladder_to(recipe.with_value(key, value), band):
                yield [Remedy({key: value, "size": None} if sized else {key: value})]


def _ladder_to(recipe: Recipe, band: Band) -> Ladder | None:
    """Return the recipe's ladder of sizes, if it reaches the band."""
    ladder = Ladder(recipe, band[1], needed=band[0])
    return ladder if ladder.reach and ladder.reach.meets(band) else None


def _middle(band: Band) -> float:
    return math.sqrt(max(band[0], 1) * band[1])
