"""Works out the surveys that books most often need, so that no build has to: templates/surveys.json.

They are those of every grid with no other key, and of every built-in shape on the square grid. Run it from the top
folder after adding a grid or a shape: python -m tools.prepare_surveys
"""

import json
import math
import os
from concurrent.futures import ProcessPoolExecutor
from unittest.mock import patch

from mazebook.errors import Refusal
from mazebook.figures.figure import Figure, built_in_shapes
from mazebook.plan.grading import reach
from mazebook.plan.grading.ahead import SURVEYS, name_of
from mazebook.puzzles.catalogue import GRIDS
from mazebook.puzzles.recipe import Recipe


def surveys_of(recipe: Recipe) -> dict[str, reach.Reach | None]:
    """Return the surveys that a ladder of this recipe asks for, by size, in the order in which it does."""
    found: dict[str, reach.Reach | None] = {}

    def survey(rung: Recipe, **_: object) -> reach.Reach | None:
        return found.setdefault(str(rung.size), reach.sampled(rung))

    with patch.object(reach, "survey", survey), patch.object(reach, "surveyed_ahead", lambda _: {}):
        try:
            reach.Ladder(recipe, math.inf)
        except Refusal:
            return {}
    return found


if __name__ == "__main__":
    os.environ["MAZEBOOK_CACHE"] = "off"
    recipes = [Recipe(grid=grid) for grid in GRIDS if grid != "first"]
    recipes += [Recipe.of(shape=Figure("name", name)) for name in built_in_shapes()]
    with ProcessPoolExecutor() as pool:
        lines = [f'"{name_of(own)}": {json.dumps(found)}' for own, found in zip(recipes, pool.map(surveys_of, recipes))]
    SURVEYS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
