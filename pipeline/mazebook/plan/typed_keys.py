"""A recipe as the keys that a user would type."""

from typing import Any

from mazebook.figures.figure import TAKES, Figure
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.rules import RuleSpec, typed_value


def keys_of(recipe: Recipe) -> dict[str, Any]:
    """Return the keys from which `mazebook.generate` gives this maze again."""
    keys: dict[str, Any] = {"algorithm": recipe.algorithm, "grid": recipe.grid, "size": str(recipe.size)}
    if recipe.grid == "first":  # It takes no size, and would have one wrong turn unless told otherwise.
        return {"grid": "first", "seed": recipe.seed, "forks": 0, **dict(recipe.features)}
    for key, value in recipe._asdict().items():
        if key == "features":
            keys |= {feature: as_typed(setting) for feature, setting in value}
        elif key == "options" and value:
            keys[key] = {name: dict(option) if name == "pick" else option for name, option in value}
        elif key not in keys and value != Recipe._field_defaults[key]:
            keys[key] = as_typed(value)
    return keys


def as_typed(value: Any) -> Any:
    if isinstance(value, RuleSpec):
        return value.name if value.value is None else {value.name: typed_value(value.value)}
    if isinstance(value, Figure) and value.take:
        return {"image": value.value} | ({"take": value.take} if value.take in TAKES else {})
    if isinstance(value, Figure):
        return {"text": value.value} | ({"wrap": True} if value.wrap else {}) if value.kind == "text" else value.value
    return list(value) if isinstance(value, tuple) else value
