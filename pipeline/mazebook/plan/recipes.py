"""A batch's keys as one recipe for each of its mazes, and a recipe as keys again."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

from mazebook.config.book import PuzzleSpecs
from mazebook.config.model.batch import IN_TURN, Batch, MazeKeys
from mazebook.config.rules import size_at
from mazebook.errors import Advice, Refusal, Remedy
from mazebook.figures.figure import TAKES, UPRIGHT, Figure
from mazebook.figures.line_art import line_art
from mazebook.mazes.algorithms import ALGORITHMS
from mazebook.mazes.attempts import has_room
from mazebook.mazes.grids import GRIDS
from mazebook.mazes.ground import holds_figure
from mazebook.mazes.features import KINDS, kinds_of
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.rules import RuleSpec
from mazebook.puzzles.size import Size
from mazebook.sharing import ParallelMap, prefetch, serial_map
from mazebook.text import letters_of, phrase_of

T = TypeVar("T")
_LARGEST_TRIED = 200
_MOST_STEPS = 7  # of size, which about triple it
_CELLS_TO_THE_EM, _WIDEST_TEXT = 18, 60
_BLOCK_OF_TEXT = Size(16, 20)  # A name in heavy letters is for a child, so it grows from here only if it must.


def in_turn(cycle: Sequence[T], place: int) -> T:
    return cycle[place % len(cycle)]


def options_for(batch: Batch, algorithm: str) -> tuple[tuple[str, Any], ...]:
    """Those that this algorithm takes and that are not its defaults."""
    defaults = ALGORITHMS[algorithm].defaults
    return tuple(sorted((k, v) for k, v in batch.options.given().items() if defaults.get(k, v) != v))


def filled_in(figure: Figure | None, specs: PuzzleSpecs) -> Figure | None:
    return replace(figure, value=specs.fill(figure.value)) if figure and figure.kind == "text" else figure


def recipe_at(specs: PuzzleSpecs, batch: Batch, place: int) -> Recipe:
    """Without its seed, and not yet tried against its figure."""

    def value(key: str) -> Any:
        found = in_turn(getattr(batch, key), place) if key in IN_TURN else getattr(batch, key)
        if isinstance(found, RuleSpec):
            return _with_one_word(found, batch, specs, place)
        return filled_in(found, specs) if isinstance(found, Figure) else found

    keys = {key: value(key) for key in (*Recipe._fields, *KINDS) if key in MazeKeys.model_fields}
    fills_a_page = not batch.size and not specs.source.one_maze
    if fills_a_page and (shape := keys["shape"]) and shape.may_wrap and _is_a_long_line(shape.value):
        keys["shape"] = replace(shape, wrap=UPRIGHT)
    if keys["grid"] == "trails" and keys["rule"] and keys["rule"].name == "which-way":
        keys["weave"] = 1.0  # Only bridges can tangle the paths of the several starts.
    return Recipe.of(**keys | {"size": size_at(batch, place), "options": options_for(batch, keys["algorithm"])})


def _is_a_long_line(text: str) -> bool:
    """Return whether this would be a thin band across an upright page. A number is not broken, nor a typed layout."""
    return sum(map(str.isalpha, text)) > 2 and "\n" not in text


def recipes_of(specs: PuzzleSpecs, batch: Batch, parallel_map: ParallelMap = serial_map) -> list[Recipe]:
    recipes = [recipe_at(specs, batch, place) for place in range(batch.count)]
    prefetch(parallel_map, partial(fitted, may_grow=not batch.size), (own for own in recipes if own.kinds))
    fitting = {recipe: fitted(recipe, may_grow=not batch.size) for recipe in dict.fromkeys(recipes)}
    return [fitting[recipe] for recipe in recipes]


def figure_fits(recipe: Recipe) -> bool:
    with naming_figure(recipe):
        return holds_figure(recipe)


def fits(recipe: Recipe) -> bool:
    """Its figure, and whatever else needs room."""
    return figure_fits(recipe) and has_room(recipe)


def no_room(recipe: Recipe, larger: Size | None = None) -> Refusal:
    """Return the refusal for the key that needs more room, with the values of it that fit."""
    key = next(key for key, _ in reversed(recipe.kinds) if KINDS[key].may_fail)
    lesser = list(KINDS[key].lesser(recipe))
    most = bisect_left(lesser, True, key=lambda value: not fits(recipe.with_value(key, value)))
    less = [Remedy(f"use {key}: {value}", {key: _as_typed(value)}) for value in reversed(lesser[:most])]
    choices = [[*less[:2], Remedy(f"remove {key}", {key: None})], [_use_size(larger)] if larger else []]
    return Refusal(Advice(f"{recipe.size} has no room for {key}: {recipe.value(key)}.", choices, f"remove {key}"), key)


def _use_size(size: Size) -> Remedy:
    return Remedy(f"use size: {size}", {"size": str(size)})


def keys_of(recipe: Recipe) -> dict[str, Any]:
    """What `mazebook.generate` needs to give this maze again."""
    keys: dict[str, Any] = {"algorithm": recipe.algorithm, "grid": recipe.grid, "size": str(recipe.size)}
    for key, value in recipe._asdict().items():
        if key == "kinds":
            keys |= {kind: _as_typed(setting) for kind, setting in value}
        elif key == "options" and value:
            keys[key] = {name: dict(option) if name == "pick" else option for name, option in value}
        elif key not in keys and value != Recipe._field_defaults[key]:
            keys[key] = _as_typed(value)
    return keys


def phrase_at(specs: PuzzleSpecs, batch: Batch, place: int) -> str:
    """Return what this maze spells, with its spaces and hyphens. A list of words moves on each time that it is used."""
    asked = in_turn(batch.rule, place)
    words = asked and asked.value
    if isinstance(words, tuple):
        words = in_turn(words, sum(in_turn(batch.rule, earlier) == asked for earlier in range(place)))
    return phrase_of(specs.fill(words)) if isinstance(words, str) else ""


def _with_one_word(asked: RuleSpec, batch: Batch, specs: PuzzleSpecs, place: int) -> RuleSpec:
    if not isinstance(asked.value, str | tuple):
        return asked
    if not (letters := letters_of(phrase_at(specs, batch, place))):
        raise Refusal("the word needs a name with letters in it. Correct the name.", "rule")
    return asked._replace(value=letters)


def _as_typed(value: Any) -> Any:
    if isinstance(value, RuleSpec):
        return value.name if value.value is None else {value.name: value.value}
    if isinstance(value, Figure) and value.take:
        return {"image": value.value} | ({"take": value.take} if value.take in TAKES else {})
    if isinstance(value, Figure):
        return {"text": value.value} | ({"wrap": True} if value.wrap else {}) if value.kind == "text" else value.value
    return list(value) if isinstance(value, tuple) else value


def fitted(recipe: Recipe, may_grow: bool) -> Recipe:
    """A figure with no size of its own gets the first that holds it."""
    if may_grow and (usual := next(filter(None, (kind.usual_size(recipe) for kind in kinds_of(recipe))), None)):
        recipe = recipe._replace(size=usual)
    if may_grow and (shape := recipe.value("shape")) and shape.kind == "text":
        recipe = recipe._replace(size=_size_for_text(recipe, shape))
    if fits(recipe):
        return recipe
    sizes = islice(_larger(recipe.size), _MOST_STEPS) if figure_fits(recipe) else _larger(recipe.size)
    tries = (recipe._replace(size=size) for size in sizes)
    if not all(kind.is_eased_by_size(recipe) for kind in kinds_of(recipe)):
        held = next(filter(figure_fits, chain([recipe], tries)), None)
        if held and not has_room(held):
            raise no_room(held)
        tries = (own for own in [held] if own)
    larger = next(filter(fits, tries), None)
    if figure_fits(recipe) and not (larger and may_grow):
        raise no_room(recipe, larger and larger.size)
    figure = recipe.figure
    if not larger:
        remedy = "Use wrap: true or a shorter word for a text, or a bolder figure."
        if figure and figure.kind == "image" and figure.take != "all" and recipe.figure_key != "illustration":
            remedy = f"Use a bolder figure, or fill it in: {{image: {figure}, take: all}}."
        raise Refusal(
            f"{figure} is too thin for a maze at any size up to {_LARGEST_TRIED}. {remedy}", recipe.figure_key
        )
    if not may_grow:
        choices = [[_use_size(larger.size)], [Remedy("remove size", {"size": None})]]
        finding = f"{figure} is too {_fine(recipe)} for {recipe.size}."
        raise Refusal(Advice(finding, choices, "use a bolder figure, or a larger page"), "size")
    return larger


def _fine(recipe: Recipe) -> str:
    return "fine" if recipe.value("illustration") else "thin"


def _size_for_text(recipe: Recipe, text: Figure) -> Size:
    """Strokes of about three cells make a real maze, with narrow necks between the letters; a long word gets fewer."""
    if text.wrap:
        return min(recipe.size, _BLOCK_OF_TEXT)
    with naming_figure(recipe):
        points = [step[-2:] for stroke in line_art(text) for step in stroke]
    ems = [max(axis) - min(axis) for axis in zip(*points)]
    for size in (recipe.size, *_larger(recipe.size)):
        extent = GRIDS[recipe.grid].extent(size)
        if extent[0] >= _WIDEST_TEXT or all(side >= _CELLS_TO_THE_EM * em for side, em in zip(extent, ems)):
            break
    return size


@contextmanager
def naming_figure(recipe: Recipe) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{recipe.figure}: {refusal}", recipe.figure_key) from None


def _larger(size: Size) -> Iterator[Size]:
    while True:
        size = Size(*(side + max(2, side // 6) for side in size))
        if min(size) > _LARGEST_TRIED or max(size) > 4 * _LARGEST_TRIED:
            return
        yield size
