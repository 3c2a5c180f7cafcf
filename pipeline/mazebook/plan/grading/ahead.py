"""Surveys have fixed seeds, so tools/prepare_surveys.py works the usual ones out ahead. They only save time."""

import json
from collections.abc import Mapping
from functools import cache

from mazebook.bundled import TEMPLATES
from mazebook.puzzles.recipe import Recipe

SURVEYS = TEMPLATES / "surveys.json"


def name_of(recipe: Recipe) -> str:
    """Return the name of a recipe that has only a grid and perhaps a built-in shape, or "" for any other."""
    shape = recipe.value("shape")
    if recipe != Recipe.of(size=recipe.size, grid=recipe.grid, shape=shape) or (shape and shape.kind != "name"):
        return ""
    return f"{recipe.grid} {shape.value}" if shape else recipe.grid


def surveyed_ahead(recipe: Recipe) -> Mapping[str, list[float] | None]:
    """Return the recipe's surveys by size. Each of these sizes holds it, and its ladder begins with the first."""
    return _surveys().get(name_of(recipe), {})


@cache
def _surveys() -> dict[str, dict[str, list[float] | None]]:
    return dict(json.loads(SURVEYS.read_bytes()))
