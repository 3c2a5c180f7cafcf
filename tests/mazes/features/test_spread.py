"""A spread's maze, judged from its public cells and passages."""

import itertools

import pytest

import mazebook
from stages import crossed
from support import assert_sound, graph_of, planned, refusal

GRIDS = ("square", "trails", "streets", "rooms", "hedges", "islands", "ramparts")


def crossings(maze, passages):
    middle = maze.bounds[2] / 2
    return [(a, b) for a, b in passages if (maze.cells[a][0] < middle) != (maze.cells[b][0] < middle)]


@pytest.mark.parametrize(("grid", "algorithm"), crossed(GRIDS, ["recursive-backtracker", "prim", "wilson"]))
def test_a_few_passages_cross_the_middle_and_the_route_takes_three(grid, algorithm):
    maze = mazebook.generate(grid=grid, algorithm=algorithm, spread=True, seed=algorithm)
    assert_sound(maze)
    across = crossings(maze, maze.passages)
    assert 3 <= len(across) <= 6 and len(crossings(maze, itertools.pairwise(maze.solution))) >= 3
    levels = sorted(maze.cells[a][1] for a, _ in across)
    assert all(below - above > 1 for above, below in itertools.pairwise(levels))
    assert grid == "ramparts" or all(abs(maze.cells[a][1] - maze.cells[b][1]) < 0.1 for a, b in across)
    assert maze.cells[maze.start][0] < maze.bounds[2] / 2 < maze.cells[maze.goal][0]


def test_loops_open_no_more_ways_across_the_middle():
    maze = mazebook.generate(spread=True, loops=1, seed=1)
    assert_sound(maze, loops=True)
    assert graph_of(maze).number_of_edges() > len(maze.cells) and len(crossings(maze, maze.passages)) <= 6


def test_spreads_are_graded():
    efforts = [maze.effort for maze in planned({"batches": [{"spread": True, "difficulty": "150..400", "count": 3}]})]
    assert efforts == sorted(efforts) and efforts[0] >= 150 and efforts[-1] <= 400


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"per_page": 2}, "takes two whole pages, so it cannot be used with per_page: 2. Remove one"),
        ({"size": "9x10"}, "9x10 does not suit a spread"),
        ({"grid": "tangle"}, "cannot be used with grid"),
        ({"rule": "which-way"}, "only one start"),
    ],
)
def test_what_cannot_cross_a_fold_is_refused(keys, words):
    assert words in refusal({"batches": [{"spread": True} | keys]})
