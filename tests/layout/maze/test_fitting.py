"""The marks of the start and the goal can be told apart, and found."""

import math

import numpy as np
import pytest
from scipy import ndimage

import mazebook
from stages import Staged, some
from support import View, build, slow, write


@pytest.mark.parametrize(
    "keys",
    [
        {"ends": "farthest", "size": "12x15", "count": 24, "per_page": 4},
        {"ends": "farthest", "grid": ["hex", "circle", "triangle"], "size": 11, "count": 24, "per_page": 4},
        {"start": [1, 1], "goal": [2, 1], "size": "20x25"},
        slow({"start": [1, 7], "goal": [1, 8], "size": "30x35"}),
        {"start": [20, 1], "goal": [20, 2], "size": "20x25"},
    ],
    ids=str,
)
def test_marks_touch_neither_each_other_nor_a_wall(keys):
    write("disc.svg", '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9" fill="#969696"/></svg>')
    book = Staged({"answers": "none", "batches": [keys | {"start_icon": "disc.svg", "goal_icon": "disc.svg"}]})
    for number in some(book.numbers, 3):
        maze, view = book.maze(number), book.view(number, border=70 if "start" in keys else 32)
        discs, _ = ndimage.label(ndimage.binary_opening(abs(view.grey.astype(int) - 150) < 3, np.ones((5, 5))))
        distance, nearest = ndimage.distance_transform_edt(discs == 0, return_indices=True)
        ends = [view.index(maze.cells[cell]) for cell in (maze.start, maze.goal)]
        own = {discs[tuple(nearest[:, y, x])] for y, x in ends}
        assert len(own) == 2 and max(distance[end] for end in ends) < 2 * view.per_cell
        for disc in own:
            assert view.grey[ndimage.binary_dilation(discs == disc)].min() > 140
            assert 2 * math.sqrt((discs == disc).sum() / math.pi) / view.scale > 4 * 72 / 25.4


@pytest.mark.parametrize(("size", "per_page", "small"), [("32x15", 4, True), ("20x12", 1, False)])
def test_a_small_inner_goal_has_its_cell_shaded_and_gets_a_warning(size, per_page, small):
    built = build({"batches": [{"grid": "triangle", "ends": "centre", "size": size, "per_page": per_page}]})
    maze = mazebook.generate(**built.mazes[0]["keys"])
    view = View(built.pdf, built.mazes[0]["puzzle"], maze)
    x, y = maze.cells[maze.goal]
    towards_a_corner = (x, y + (0.4 if y % 1 < 0.5 else -0.4))
    assert (100 < view.at(towards_a_corner) < 200) == small
    assert ["ends: the mark inside the maze" in warning for warning in built.warnings] == ([True] if small else [])
