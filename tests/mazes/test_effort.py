import itertools
import math
import random

import networkx as nx
import pytest

import mazebook
from mazebook.mazes.effort import score
from mazebook.mazes.graph import links_of
from mazebook.mazes.grids import TILING_TYPES
from mazebook.puzzles.levels import level_of
from mazebook.puzzles.size import Size
from support import build, graph_of


@pytest.mark.parametrize(
    ("size", "corridors", "ends", "effort"),
    [
        ((4, 4), "0-1-2-3-7-6-5 0-4-8-12 8-9-10-11 9-13-14-15", (0, 15), 16.375),
        (
            (6, 5),
            "0-1-7-6-12-18-24-25-26-20-19-13-14-15-9-10-4-3-2-8 4-5-11-17-23-22-16 22-28-29 28-27-21",
            (2, 27),
            32.397,
        ),
    ],
)
def test_worked_examples(size, corridors, ends, effort):
    passages = [pair for corridor in corridors.split() for pair in itertools.pairwise(map(int, corridor.split("-")))]
    grid = TILING_TYPES["square"](Size(*size))
    assert score(grid, links_of(len(grid), passages), nx.shortest_path(nx.Graph(passages), *ends)).effort == effort


def test_levels_begin_at_their_lower_limit():
    efforts = (1, 59.999, 60, 150, 399.999, 400, 1000, 9000)
    assert " ".join(map(level_of, efforts)) == "beginner beginner easy medium medium hard expert expert"


class Walker:
    """Follows the route, and at each fork may wander down every wrong branch."""

    def __init__(self, maze, route):
        self.cells, self.route = maze.cells, route
        self.tree = nx.bfs_tree(graph_of(maze), route[0])
        self.forks = [
            (self.chance(cell, wrong, right), self.cost(before, cell, wrong))
            for before, cell, right in zip([None, *route], route, route[1:])
            for wrong in self.tree[cell]
            if wrong != right
        ]

    def heading(self, a, b):
        return math.atan2(self.cells[b][1] - self.cells[a][1], self.cells[b][0] - self.cells[a][0])

    def turn(self, a, b, c):
        return (
            0 if a is None else abs(math.remainder(self.heading(a, b) - self.heading(b, c), math.tau)) / (math.pi / 2)
        )

    def chance(self, cell, wrong, right):
        weights = [
            math.exp(math.cos(self.heading(cell, way) - self.heading(cell, self.route[-1]))) for way in (wrong, right)
        ]
        return weights[0] / sum(weights)

    def cost(self, before, above, cell):
        if max(nx.single_source_shortest_path_length(self.tree, cell).values()) < 3:
            return 0
        return 1 + 3 * self.turn(before, above, cell) + sum(self.cost(above, cell, child) for child in self.tree[cell])

    def walk(self, draw):
        return sum(cost for chance, cost in self.forks if draw.random() < chance)


@pytest.mark.parametrize(
    "keys", [{}, {"algorithm": "wilson"}, {"algorithm": "prim", "grid": "hex"}, {"weave": 0.5}], ids=str
)
def test_the_closed_form_against_a_simulated_walker(keys):
    draw = random.Random(1)
    for entry in build({"batches": [{"size": 14, "count": 3, **keys}]}).mazes:
        maze = mazebook.generate(**entry["keys"])
        route = list(maze.solution)
        walkers = Walker(maze, route), Walker(maze, route[::-1])
        waste = sum(walker.walk(draw) for walker in walkers for _ in range(4000)) / 8000
        turns = sum(map(walkers[0].turn, route, route[1:], route[2:]))
        assert waste > 10
        assert entry["effort"] == pytest.approx(len(route) + 3 * turns + waste / 2, abs=0.015 * waste + 0.05)


def test_a_triangle_row_and_a_ring_count_as_straight():
    for grid, route in (
        (TILING_TYPES["triangle"](Size(9, 1)), range(9)),
        (TILING_TYPES["circle"](Size(6, 6)), range(7, 16)),
    ):
        assert score(grid, links_of(len(grid), itertools.pairwise(route)), list(route)).effort == 9
