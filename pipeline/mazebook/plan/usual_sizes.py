"""The size that a maze begins with where the config gives none."""

from collections.abc import Iterator

from mazebook.figures.figure import Figure
from mazebook.figures.line_art import line_art
from mazebook.mazes.grids import GRID_TYPES
from mazebook.mazes.rules import RULE_TYPES
from mazebook.plan.cache import cached_on_disk
from mazebook.puzzles.catalogue import FLOWING, LEAST_SPREAD, PLACES, USUAL_SPREAD
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size

LARGEST_TRIED = 200
_FOR_AN_ILLUSTRATION, _FOR_A_RULE = Size(32, 40), Size(11, 13)
_CELLS_TO_THE_EM, _WIDEST_TEXT = 18, 60
_BLOCK_OF_TEXT = Size(16, 20)  # A name in heavy letters is for a child, so it grows from here only if it must.
# By the characters in a maze's longest sign, these are the sizes at which signs print at 12 pt in a picture book and at
# 16 pt in large print, on letter and A4. The page may not change a maze, so these serve every book.
_WIDE_CELLS = {2: _FOR_A_RULE, 3: Size(10, 12), 4: Size(8, 8), 5: Size(6, 7)}
_FLOWING_CELLS = {2: Size(8, 9), 3: Size(7, 8), 4: Size(6, 6), 5: Size(5, 5)}
_CUT_CELLS = {2: Size(7, 8), 3: Size(6, 7), 4: Size(5, 6), 5: Size(5, 5)}
_TRIANGLES = {2: Size(12, 8), 3: Size(11, 7), 4: Size(9, 6), 5: Size(7, 5)}
_PLACES = {2: Size(8, 9), 3: Size(7, 8), 4: Size(7, 8), 5: Size(6, 7)}
_LANES = {2: Size(8, 8), 3: Size(7, 8), 4: Size(5, 6), 5: Size(5, 4)}


@cached_on_disk
def usual_size(recipe: Recipe) -> Size:
    size, rule, shape = recipe.size, recipe.value("rule"), recipe.value("shape")
    if recipe.value("spread"):
        has_signs = rule and RULE_TYPES[rule.name].longest_sign(rule.value)
        return LEAST_SPREAD if has_signs else USUAL_SPREAD if rule else size
    if rule and (characters := RULE_TYPES[rule.name].longest_sign(rule.value)):
        size = _sizes_for_signs(recipe)[max(2, characters)]
    elif recipe.value("illustration"):
        size = _FOR_AN_ILLUSTRATION
    elif rule and recipe.grid not in PLACES:
        size = _FOR_A_RULE
    return _size_for_text(recipe._replace(size=size), shape) if shape and shape.kind == "text" else size


def larger_sizes(size: Size) -> Iterator[Size]:
    while True:
        size = Size(*(side + max(2, side // 6) for side in size))
        if min(size) > LARGEST_TRIED or max(size) > 4 * LARGEST_TRIED:
            return
        yield size


def _sizes_for_signs(recipe: Recipe) -> dict[int, Size]:
    if recipe.grid in PLACES:
        return _PLACES
    if recipe.grid == "triangle":
        return _TRIANGLES
    if recipe.grid == "square" and recipe.value("weave"):
        return _LANES
    return _CUT_CELLS if recipe.figure else _FLOWING_CELLS if recipe.grid in FLOWING else _WIDE_CELLS


def _size_for_text(recipe: Recipe, text: Figure) -> Size:
    """Strokes of about three cells make a real maze, with narrow necks between the letters; a long word gets fewer."""
    if text.wrap:
        return min(recipe.size, _BLOCK_OF_TEXT)
    points = [step[-2:] for stroke in line_art(text) for step in stroke]
    ems = [max(axis) - min(axis) for axis in zip(*points)]
    for size in (recipe.size, *larger_sizes(recipe.size)):
        extent = GRID_TYPES[recipe.grid].extent(size)
        if extent[0] >= _WIDEST_TEXT or all(side >= _CELLS_TO_THE_EM * em for side, em in zip(extent, ems)):
            break
    return size
