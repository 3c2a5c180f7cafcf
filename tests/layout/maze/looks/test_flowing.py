"""Flowing mazes, read back from the pixels of finished PDFs."""

import math
import os
import random
from itertools import pairwise

import numpy as np
import pytest
from scipy import ndimage

from mazebook.drawing.geometry import end_of
from mazebook.mazes.maze import make_maze
from mazebook.puzzles.catalogue import ALGORITHMS, FLOWING
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size
from stages import Staged, sampled
from support import THOROUGH, assert_plain_to_see, write

SEEDS = range(int(os.environ.get("MAZEBOOK_TEST_CONFIGS", 3 if THOROUGH else 1)))


@pytest.mark.parametrize("grid", FLOWING)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_closed_maze_is_one_wall_round_one_roomy_region(grid, seed):
    draw = random.Random(f"{grid}{seed}")
    shape, holes = draw.choice([(None, 0), (None, 0), ("elephant", 0), ("star", 0), ("ring", 1), ({"text": "B4"}, 3)])
    side = draw.randint(20 if shape else 4, 28)
    batch = {"grid": grid, "shape": shape, "size": [side, side + 2], "algorithm": draw.choice(list(ALGORITHMS))}
    template = draw.choice(["classic", "large-print", "kids"])
    book = Staged({"seed": seed, "template": template, "answers": "none", "batches": [batch | {"start_goal": False}]})
    maze, view = book.maze(), book.view(per_cell=30, border=4)
    ink = np.pad(view.grey < 128, (0, 9))
    ink[0] = ink[:, 0] = False
    assert ndimage.label(ink, np.ones((3, 3)))[1] == 1
    assert np.count_nonzero(np.bincount(ndimage.label(~ink)[0].ravel())[1:] > 3) == 2 + holes
    assert_plain_to_see(view, maze, ink)


@pytest.mark.parametrize("grid", sampled(FLOWING, lambda grid: grid == "swirl"))
@pytest.mark.parametrize("seed", SEEDS[::3])
def test_the_route_passes_its_cells_and_touches_no_wall(grid, seed):
    shape = random.Random(f"{grid}{seed}").choice([None, "rabbit"])
    config = {"seed": seed, "answers": {"per_page": 1}, "batches": [{"grid": grid, "shape": shape, "size": "22x26"}]}
    views, puzzles = [], None
    for colours in ("route: white", "walls: white, route: black"):
        template = write(f"{len(views)}.yaml", f"colours: {{{colours}, start: white, goal: white}}")
        book = Staged(config | {"template": str(template)}, puzzles)
        views.append(book.view(key=True, border=0))
        puzzles = book.puzzles
    maze, puzzle = book.maze(), book.view(border=0)
    walls, route = (view.grey < 128 for view in views)
    assert not (walls & route).any()
    assert {i for i, cell in enumerate(maze.cells) if views[1].darkest_near(cell, 3) < 128} >= set(maze.solution[1:-1])
    assert all(puzzle.at(cell) == 255 for cell in maze.cells)


@pytest.mark.parametrize("grid", FLOWING)
def test_walls_and_route_are_curves_without_a_corner_or_a_twig(grid):
    maze = make_maze(Recipe("smooth", Size(24, 30), grid=grid)).geometry
    walls = maze.walls.unpack()
    for stroke in (*walls, *maze.route_line.unpack(), *maze.open_route_line.unpack()):
        for before, after in pairwise(stroke[1:]):
            arriving, leaving = np.subtract(before[4:], before[2:4]), np.subtract(after[:2], before[4:])
            assert arriving @ leaving > 0.995 * np.hypot(*arriving) * np.hypot(*leaving)
    lengths = [sum(math.dist(end_of(a), end_of(b)) for a, b in pairwise(stroke)) for stroke in walls]
    assert min(lengths) > 0.4
    assert np.mean(lengths) > 2.5
