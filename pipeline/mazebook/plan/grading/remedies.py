"""Why a difficulty is out of reach, and what would bring it in."""

import math
from collections.abc import Iterator

from mazebook.errors import Refusal
from mazebook.mazes.grids import GRID_TYPES
from mazebook.plan.fitting import lesser_values
from mazebook.plan.grading.reach import LEAST_DECISIONS, Band, Ladder, Reach, is_slow
from mazebook.puzzles.catalogue import DEFAULT_ALGORITHM
from mazebook.puzzles.levels import level_of
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size

_EFFORT_OF_A_DECOY = 6  # This is the least. From 10 to 20 is usual.
_EASIER = ("prim", "binary-tree")
_MOST_EASED = 3  # times, by another algorithm


def check_least_effort(recipe: Recipe, band: Band, sized: bool) -> None:
    """Refuse a band that the decoys alone exceed. That needs no survey."""
    if (decoys := recipe.value("decoys")) and (least := _EFFORT_OF_A_DECOY * decoys) >= band[1]:
        remedy = next(_with_less(recipe, band, sized), _otherwise("a higher difficulty"))
        raise Refusal(f"decoys: {decoys} makes efforts of over {least:g}, {_asked(band)} {remedy}", "difficulty")


def out_of_reach(recipe: Recipe, band: Band, sized: bool, reach: Reach | None) -> str:
    kind = recipe.algorithm + (f" in {recipe.figure}" if recipe.figure else "")
    subject = f"{kind} at {recipe.size}" if sized else f"{kind}, at the sizes that can be chosen,"
    wanted = "a difficulty in that range"
    if not reach:
        finding = f"leaves fewer than {LEAST_DECISIONS} decisions on the way"
    elif sized or not is_slow(recipe):
        whole = reach if sized else Ladder(recipe, math.inf).reach or reach
        levels = " to ".join(dict.fromkeys(map(level_of, (whole.low, whole.high))))
        finding = f"reaches efforts of about {whole.low:.0f}..{whole.high:.0f} ({levels})"
    elif reach.low >= band[1]:
        finding, wanted = f"begins at efforts of about {reach.low:.0f} ({level_of(reach.low)})", "a higher difficulty"
    else:
        finding, wanted = "falls short even at the largest", "a lower difficulty"
    return f"{subject} {finding}, {_asked(band)} {next(_remedies(recipe, band, sized, reach), _otherwise(wanted))}"


def _asked(band: Band) -> str:
    return f"and {band[0]:g}..{band[1]:g} is asked for."


def _otherwise(wanted: str) -> str:
    return f"Ask for {wanted}, or remove difficulty and give a size."


def _remedies(recipe: Recipe, band: Band, sized: bool, reach: Reach | None) -> Iterator[str]:
    """Changes that are surveyed to work. For a slow kind, only the likely ones are tried."""
    algorithms = [recipe.algorithm, DEFAULT_ALGORITHM, *_EASIER]
    if reach and is_slow(recipe):
        if reach.high < band[0]:
            yield from _larger(recipe, band, reach) if sized else ()
            algorithms = algorithms[:2]
        elif not sized and reach.low > _MOST_EASED * band[1]:
            algorithms = algorithms[:1]
    for algorithm in dict.fromkeys(algorithms):
        options = recipe.options if algorithm == recipe.algorithm else ()
        try:
            ladder = _ladder(recipe._replace(algorithm=algorithm, options=options, start=None, goal=None), band)
        except Refusal:
            break
        if ladder:
            changes = [f"algorithm: {algorithm}"] if algorithm != recipe.algorithm else []
            if sized:
                changes.append(f"size: {ladder.recipe_for(_middle(band)).size}, or remove size")
            yield f"Use {' with '.join(changes)}."
    if not reach or reach.high >= band[0]:
        yield from _with_less(recipe, band, sized)


def _larger(recipe: Recipe, band: Band, reach: Reach) -> Iterator[str]:
    """Effort grows about as the cells do."""
    scale = math.sqrt(_middle(band) / reach.median)
    size = Size(*(round(side * scale) for side in recipe.size))
    if max(size) <= GRID_TYPES[recipe.grid].graded_to:
        yield f"Remove size, or use one of about {size}."


def _with_less(recipe: Recipe, band: Band, sized: bool) -> Iterator[str]:
    for key, _ in recipe.features:
        for value in lesser_values(recipe, key)[:1]:
            if _ladder(recipe.with_value(key, value), band):
                yield f"Use {key}: {value}{', and remove size' if sized else ''}."


def _ladder(recipe: Recipe, band: Band) -> Ladder | None:
    """If it reaches the band."""
    ladder = Ladder(recipe, band[1], needed=band[0])
    return ladder if ladder.reach and ladder.reach.meets(band) else None


def _middle(band: Band) -> float:
    return math.sqrt(max(band[0], 1) * band[1])
