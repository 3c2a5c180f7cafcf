"""This module finds a size that holds a maze's figure, decoys and rule, or says what would."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any

from mazebook.errors import Advice, Refusal, Remedy, as_advice
from mazebook.mazes.ground import holds_figure
from mazebook.mazes.steps import designs_of
from mazebook.mazes.trials import has_room
from mazebook.plan.cache import cached_on_disk
from mazebook.plan.usual_sizes import LARGEST_TRIED, larger_sizes, usual_size
from mazebook.puzzles.catalogue import RULES
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.rules import RuleSpec
from mazebook.puzzles.size import Size

_MOST_STEPS = 7  # So many steps of size about triple it.


@cached_on_disk
def holds_its_figure(recipe: Recipe) -> bool:
    with naming_figure(recipe):
        return holds_figure(recipe)


@cached_on_disk
def fits(recipe: Recipe) -> bool:
    return holds_its_figure(recipe) and has_room(recipe)


def no_room(recipe: Recipe, larger: Size | None = None) -> Refusal:
    """Return the refusal for the key that needs more room, with the values of it that fit."""
    key = designs_of(recipe)[-1]
    lesser = lesser_values(recipe, key)
    most = bisect_left(lesser, True, key=lambda value: not fits(recipe.with_value(key, value)))
    less = [Remedy({key: value}) for value in (*reversed(lesser[:most][-2:]), None)]
    finding = f"{recipe.size} has no room for {key}: {recipe.value(key)}."
    more_room = [Remedy({"size": str(larger)})] if larger else []
    return Refusal(Advice(finding, [Remedy({key: None})], candidates=[less, more_room]), key)


def fitted(recipe: Recipe, may_grow: bool) -> Recipe:
    """Return the recipe at a size that holds it. Only one that was given no size may grow; any other is refused."""
    if may_grow:
        with naming_figure(recipe):
            recipe = recipe._replace(size=usual_size(recipe))
    if fits(recipe):
        return recipe
    sizes = islice(larger_sizes(recipe.size), _MOST_STEPS) if holds_its_figure(recipe) else larger_sizes(recipe.size)
    tries: Iterator[Recipe] = (recipe._replace(size=size) for size in sizes)
    if not _is_eased_by_size(recipe):
        held = next(filter(holds_its_figure, chain([recipe], tries)), None)
        if held and not has_room(held):
            raise no_room(held)
        tries = iter([held] if held else [])
    larger = next(filter(fits, tries), None)
    if holds_its_figure(recipe) and not (larger and may_grow):
        raise no_room(recipe, larger and larger.size)
    figure = recipe.figure
    if not larger:
        remedy, hint = "use a bolder figure or a shorter word", "use wrap: true for a text"
        if figure and figure.kind == "image" and figure.take != "all" and recipe.figure_key != "illustration":
            remedy, hint = "use a bolder figure", f"fill it in: {{image: {figure}, take: all}}"
        finding = f"{figure} is too thin for a maze at any size up to {LARGEST_TRIED}."
        raise Refusal(Advice(finding, [remedy], hint), recipe.figure_key)
    if not may_grow:
        candidates = [[Remedy({"size": size})] for size in (str(larger.size), None)]
        finding = f"{figure} is too {'fine' if recipe.value('illustration') else 'thin'} for {recipe.size}."
        raise Refusal(Advice(finding, ["use a bolder figure, or a larger page"], candidates=candidates), "size")
    return larger


@contextmanager
def naming_figure(recipe: Recipe) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(as_advice(refusal.reason).about(str(recipe.figure)), recipe.figure_key) from None


def lesser_values(recipe: Recipe, feature: str) -> list[Any]:
    """Return the values of a feature that need less room than the recipe's, from the least up."""
    value = recipe.value(feature)
    if feature == "rule" and (facts := RULES[value.name]).numbers and facts.counts_marks:
        return [RuleSpec(value.name, number) for number in range(facts.numbers[0], value.value or 0)]
    return list(range(1, value)) if feature == "decoys" else []


def _is_eased_by_size(recipe: Recipe) -> bool:
    """Return False for which-way in a word: its starts need a path each, and a neck between letters carries one."""
    rule, shape = recipe.value("rule"), recipe.value("shape")
    return not (rule and rule.name == "which-way" and shape and shape.kind == "text" and shape.value[2:])
