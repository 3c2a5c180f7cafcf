"""Whether a size has room for decoys or a rule.

A size must be accepted or refused for every seed alike. So two fixed seeds are given a few tries each: where both
succeed, any seed will succeed in its many.
"""

import math

from mazebook.collector import collector_paused
from mazebook.mazes.attempts import first_success
from mazebook.mazes.features.decoys import has_ample_room, is_hopeless
from mazebook.mazes.ground import grid_of, is_seeded
from mazebook.mazes.steps import designs_of
from mazebook.puzzles.recipe import Recipe
from mazebook.sharing import shared_cache

_TRIES = 4


def has_room(recipe: Recipe) -> bool:
    if not (designs := designs_of(recipe)):
        return True
    if "decoys" in designs and is_hopeless(recipe):
        return False
    cells = math.prod(recipe.size) // 2 if is_seeded(recipe) and not recipe.figure else len(grid_of(recipe))
    return (designs == ["decoys"] and has_ample_room(recipe, cells)) or _passes_trials(recipe._replace(seed=""))


@shared_cache(1024)
@collector_paused()
def _passes_trials(recipe: Recipe) -> bool:
    return all(first_success(recipe._replace(seed=seed), _TRIES) for seed in ("trial", "retrial"))
