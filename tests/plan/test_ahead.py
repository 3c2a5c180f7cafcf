"""Surveys that were worked out ahead are those that a build would make. If not, run tools/prepare_surveys.py."""

import json
import math

import pytest

from mazebook.figures.figure import Figure, built_in_shapes
from mazebook.plan.grading import reach
from mazebook.plan.grading.ahead import SURVEYS, surveyed_ahead
from mazebook.plan.grading.reach import Ladder, sampled, survey
from mazebook.puzzles.catalogue import GRIDS
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size
from support import one_in

AHEAD = json.loads(SURVEYS.read_bytes())
PLAIN = [grid for grid in GRIDS if grid != "first"]


def test_every_grid_and_shape_has_its_surveys():
    assert list(AHEAD) == [*PLAIN, *(f"square {name}" for name in built_in_shapes())]


@pytest.mark.parametrize("grid", one_in(5, PLAIN))
def test_the_two_smallest_surveys_of_a_grid_are_what_sampling_gives(grid):
    for size in list(AHEAD[grid])[:2]:
        recipe = Recipe(size=Size(*map(int, size.split("x"))), grid=grid)
        assert survey(recipe) == sampled(recipe)


@pytest.mark.parametrize("name", one_in(9, list(built_in_shapes())[::20]))
def test_a_shapes_ladder_chooses_the_sizes_that_it_would_without_them(name, monkeypatch):
    def sizes():
        ladder = Ladder(Recipe.of(shape=Figure("name", name)), 300)
        return ladder.reach, [ladder.recipe_for(effort).size for effort in (50, 150, 300, math.inf)]

    with_them = sizes()
    monkeypatch.setattr(reach, "surveyed_ahead", lambda _: {})
    monkeypatch.setattr(reach, "survey", survey.__wrapped__)
    assert sizes() == with_them


@pytest.mark.parametrize(
    "keys", [{"decoys": 1}, {"algorithm": "prim"}, {"ends": "corners"}, {"shape": Figure("text", "cat")}]
)
def test_any_other_key_has_surveys_of_its_own(keys):
    assert surveyed_ahead(Recipe()) and not surveyed_ahead(Recipe.of(**keys))
