"""Mazes cut to the outline of a figure."""

import math
import re

import pytest
import shapely
from scipy.spatial.distance import pdist

import mazebook
from mazebook.config.loading import load_maze
from mazebook.figures.figure import built_in_shapes
from mazebook.mazes.attempts import carve
from mazebook.mazes.shapes.shaped_grid import _nearest
from mazebook.plan.puzzles import single_recipe
from stages import sampled
from support import assert_sound, slow


def test_there_are_at_least_sixty_names():
    assert len(built_in_shapes()) >= 60


SHAPES = list(built_in_shapes())[::4]  # The released pins hold all of them.


@pytest.mark.parametrize("name", sampled(SHAPES, lambda name: name in SHAPES[::8]))
def test_built_in_shapes_at_size_24(name):
    recipe = single_recipe(load_maze({"shape": name, "size": 24}))
    grid, _, _, ends, *_ = carve(recipe)
    assert_sound(mazebook.generate(shape=name, size=24))
    outline = [point for stroke in grid.rim for point in stroke]
    assert math.dist(ends.entrance.at, ends.exit.at) >= 0.6 * pdist(outline).max() - 0.01
    assert len(grid) > 130


@pytest.mark.parametrize(("key", "figure"), [slow("shape", {"text": "MAZES"}), ("picture", "🦀")], ids=str)
@pytest.mark.thorough
def test_too_thin_names_a_size_that_works(key, figure):
    with pytest.raises(mazebook.ConfigError, match="too thin for 12x12") as caught:
        mazebook.generate(size=12, **{key: figure})
    assert_sound(mazebook.generate(size=re.search(r"size: (\d+x\d+)", str(caught.value))[1], **{key: figure}))


@pytest.mark.parametrize(("word", "least"), [("MIA", 20), slow("ALEXANDRA", 40)])
def test_with_no_size_a_word_gets_one_that_holds_it(word, least):
    assert mazebook.generate(shape={"text": word}).bounds[2] > least


def test_a_point_between_two_cells_goes_to_the_first_in_whatever_order_they_lie():
    squares = [shapely.box(x, 0, x + 1, 1) for x in range(40)]
    corners = [(x, 0) for x in range(1, 40)]
    assert _nearest(squares, corners) == list(range(39))
    assert _nearest(squares[::-1], corners) == list(range(38, -1, -1))
