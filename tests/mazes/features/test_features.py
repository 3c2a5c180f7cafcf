"""Grids, ends, weaves, loops and hidden pictures."""

import dataclasses
import itertools
import math

import networkx as nx
import numpy as np
import pytest
from PIL import Image, ImageDraw

import mazebook
from mazebook.config.rules import CLASHES
from mazebook.mazes.grids import TILING_TYPES
from mazebook.puzzles.catalogue import ALGORITHMS
from mazebook.puzzles.size import Size
from stages import crossed, some
from support import assert_sound, graph_of


def rim_of(columns, rows):
    return [y * columns + x for y in range(rows) for x in range(columns) if x in (0, columns - 1) or y in (0, rows - 1)]


def test_rings_of_a_circle():
    grid = TILING_TYPES["circle"](Size(20, 31))
    assert [len(ring) for ring in grid.rows[:7]] == [1, 6, 12, 24, 24, 24, 48]
    assert len(grid) == 283


def test_a_maze_is_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        mazebook.generate(size=3).start = 1


def test_ends_change_no_wall():
    variants = [{"ends": ends} for ends in ("opposite", "corners", "farthest", "centre")]
    variants += [{"start": [2, 2], "goal": [5, 4]}, {"start_goal": False}]
    assert len({mazebook.generate(size="9x7", seed=1, **keys).passages for keys in variants}) == 1
    assert mazebook.generate(seed=7, start_goal=False) == mazebook.generate(seed="7")


def test_each_kind_of_ends():
    def ends(**keys):
        maze = mazebook.generate(size="9x7", **keys)
        return maze.start, maze.goal

    opposite = {ends(seed=seed) for seed in range(30)}
    assert all(start < 9 and goal >= 54 for start, goal in opposite)
    assert len(opposite) > 10
    assert ends(ends="corners") == (0, 62)
    assert ends(ends="center")[1] == 31
    assert ends(start=[2, 3], goal=[9, 1]) == (19, 8)


@pytest.mark.parametrize("loops", [0, 0.6])
def test_farthest_ends_are_the_farthest(loops):
    for seed in range(10):
        maze = mazebook.generate(size="9x7", ends="farthest", loops=loops, seed=seed)
        steps = dict(nx.all_pairs_shortest_path_length(graph_of(maze)))
        assert len(maze.solution) - 1 == max(steps[a][b] for a, b in itertools.combinations(rim_of(9, 7), 2))


@pytest.mark.parametrize(
    ("algorithm", "shape", "size"), crossed(ALGORITHMS, [(None, "3x3"), (None, "13x11"), ("heart", "18x18")])
)
def test_weaves(algorithm, shape, size):
    for seed, weave in enumerate((0.01, 0.5, 1, 1)):
        maze = mazebook.generate(algorithm=algorithm, shape=shape, size=size, weave=weave, seed=seed, loops=seed // 3)
        assert_sound(maze, loops=seed // 3)
        graph, at, crossings = graph_of(maze), {cell: i for i, cell in enumerate(maze.cells)}, 0
        for a, b in maze.passages:
            (ax, ay), (bx, by) = maze.cells[a], maze.cells[b]
            if math.dist((ax, ay), (bx, by)) == 2 and (bridge := at.get(((ax + bx) / 2, (ay + by) / 2))) is not None:
                x, y = maze.cells[bridge]
                across = {(x + (by - y) * side, y + (bx - x) * side) for side in (-1, 1)}
                assert {maze.cells[cell] for cell in graph[bridge]} == across
                crossings += 1
        assert crossings > (3 if weave > 0.1 and size != "3x3" else 0)


@pytest.mark.parametrize("share", [0.25, 0.5, 1])
def test_loops_open_their_share_of_dead_ends(share):
    def dead_ends(loops):
        maze = mazebook.generate(algorithm="kruskal", size=30, seed=2, loops=loops)
        return sum(degree == 1 for _, degree in graph_of(maze).degree)

    assert dead_ends(share) == pytest.approx((1 - share) * dead_ends(0), abs=2)


@pytest.mark.parametrize("algorithm", ["recursive-backtracker", "wilson", "eller", "recursive-division"])
def test_the_route_draws_the_picture(algorithm):
    drawing = Image.new("L", (360, 360), 255)  # a T, whose 36 units fill a 40x40 maze inside its margin
    ImageDraw.Draw(drawing).rectangle((0, 0, 359, 109), 0)
    ImageDraw.Draw(drawing).rectangle((130, 0, 239, 359), 0)
    drawing.save("t.png")
    picture = {(y + 2) * 40 + x + 2 for y, x in np.argwhere(np.array(drawing)[5::10, 5::10] == 0)}
    for seed in some(range(3), 1):
        maze = mazebook.generate(algorithm=algorithm, picture="t.png", size=40, seed=seed)
        assert_sound(maze)
        drawn = len(picture & set(maze.solution))
        assert drawn >= 0.9 * len(picture)
        assert drawn >= 0.85 * len(maze.solution)
        assert {maze.start, maze.goal} <= set(rim_of(40, 40))
        assert math.dist(maze.cells[maze.start], maze.cells[maze.goal]) >= 39


def test_the_background_of_a_picture_has_its_texture():
    maze = mazebook.generate(picture="heart", size=60, seed=1)
    graph, route = graph_of(maze), set(maze.solution)
    background = set(graph) - route

    def straight_share(cells):
        through = [cell for cell in cells if graph.degree[cell] == 2]
        return sum(sum(graph[cell]) == 2 * cell for cell in through) / len(through)

    assert straight_share(background) == pytest.approx(straight_share(route), abs=0.08)
    assert sum(graph.degree[cell] == 1 for cell in background) < 0.08 * len(background)


@pytest.mark.parametrize("clash", CLASHES, ids=lambda clash: f"{clash.key}-{clash.other}")
def test_impossible_combinations_are_refused(clash):
    uses = {
        "grid": {"grid": "trails" if clash.key == "shape" else "hex"},
        "shape": {"shape": "heart"},
        "spread": {"spread": True},
        "picture": {"picture": "heart"},
        "illustration": {"illustration": "owl"},
        "decoys": {"decoys": 1},
        "forks": {"forks": 2},
        "step": {"step": 2},
        "rule": {"rule": "avoid"},
        "start_goal": {"start_goal": False},
        "weave": {"weave": 0.5},
        "loops": {"loops": 0.5},
        "ends": {"ends": "corners"},
        "start": {"start": [1, 1], "goal": [3, 3]},
    }
    with pytest.raises(mazebook.ConfigError, match=f"{clash.key}: it cannot be used with {clash.other}"):
        mazebook.generate(**uses[clash.key], **uses[clash.other])
