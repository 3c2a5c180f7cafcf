import math
import random
import sys
from collections import Counter

import networkx as nx
import pytest

import mazebook
from mazebook.mazes.algorithms import CARVERS
from mazebook.mazes.graph import links_of
from mazebook.mazes.grids import TILING_TYPES
from mazebook.mazes.solver import find_route
from mazebook.puzzles.catalogue import ALGORITHMS, PICKS, SCANS, TILINGS
from mazebook.puzzles.size import Size
from mazebook.rng import Rng
from stages import crossed, some
from support import THOROUGH, assert_sound, graph_of, slow


def carved(algorithm, size, seed, grid="square", **options):
    return CARVERS[algorithm](TILING_TYPES[grid](Size(*size)), Rng(str(seed), "walls"), **options)


def dead_end_share(passages):
    degrees = Counter(cell for passage in passages for cell in passage)
    return 100 * sum(degree == 1 for degree in degrees.values()) / len(degrees)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_square_mazes_are_spanning_trees_of_the_lattice(algorithm):
    draw = random.Random(algorithm)
    sizes = [(1, 2), (2, 1), (1, 40), (40, 1), (2, 2)] + [(draw.randint(2, 25), draw.randint(2, 25)) for _ in range(15)]
    for columns, rows in some(sizes, 8):
        maze = mazebook.generate(algorithm=algorithm, size=[columns, rows], seed=draw.random())
        assert_sound(maze)
        assert maze.cells == tuple((x + 0.5, y + 0.5) for y in range(rows) for x in range(columns))
        assert all(math.dist(maze.cells[a], maze.cells[b]) == 1 for a, b in maze.passages)


@pytest.mark.parametrize(("grid", "shape"), crossed(TILINGS, [None, "rabbit", "ring", {"text": "Hi"}]), ids=str)
def test_every_algorithm_on_every_grid_and_shape(grid, shape):
    draw = random.Random(f"{grid}{shape}")
    every_end = ("opposite", "corners", "farthest", "centre")
    for turn, algorithm in enumerate(ALGORITHMS):
        for ends in every_end if THOROUGH else [every_end[turn % 4]]:
            size = "30x24" if shape else [draw.randint(3, 14), draw.randint(3, 14)]
            loops = draw.choice([0, 0, 0.5])
            maze = mazebook.generate(
                algorithm=algorithm,
                grid=grid,
                shape=shape,
                size=size,
                ends=ends,
                loops=loops,
                seed=draw.random(),
            )
            assert_sound(maze, loops)
            assert max(math.dist(maze.cells[a], maze.cells[b]) for a, b in maze.passages) < (5 if shape else 1.9)


@pytest.mark.parametrize(
    ("grid", "size"),
    [
        ("hex", "1x2"),
        ("hex", "2x1"),
        ("hex", "1x9"),
        ("triangle", "2x1"),
        ("triangle", "2x7"),
        ("circle", "3x3"),
        ("square", "1x2"),
    ],
)
def test_the_smallest_grids(grid, size):
    for algorithm in ALGORITHMS:
        for ends in ("opposite", "corners", "farthest", "centre"):
            for seed in some(range(4), 1):
                assert_sound(mazebook.generate(algorithm=algorithm, grid=grid, size=size, ends=ends, seed=seed))


@pytest.mark.parametrize(
    ("algorithm", "options"),
    [
        *(
            ("hunt-and-kill", {"scan": scan, **more})
            for scan in SCANS
            for more in ({}, {"hunt_every": 1}, {"hunt_every": 5}, {"hunt_chance": 0.3}, {"hunt_chance": 1})
        ),
        *(("growing-tree", {"pick": pick}) for pick in (*PICKS, {"middle": 1, "oldest": 2, "random": 0.5})),
        *(("eller", {"join": join, "down": down}) for join in (0, 1) for down in (0, 1)),
    ],
    ids=str,
)
def test_every_option_gives_perfect_mazes(algorithm, options):
    for grid in TILINGS:
        assert_sound(mazebook.generate(algorithm=algorithm, options=options, grid=grid, size="11x9", seed=1))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_long_corridor_needs_no_recursion(algorithm):
    length = 200 if ALGORITHMS[algorithm].is_a_random_walk else 3 * sys.getrecursionlimit()
    assert len(mazebook.generate(algorithm=algorithm, size=[1, length]).solution) == length


@pytest.mark.parametrize(
    ("algorithm", "options", "grid", "expected"),
    [
        ("recursive-backtracker", {}, "square", 10.1),
        ("hunt-and-kill", {}, "square", 9.4),
        ("hunt-and-kill", {"scan": "columns"}, "square", 9.4),
        ("hunt-and-kill", {"scan": "random"}, "square", 11.1),
        ("wilson", {}, "square", 29.3),
        ("wilson", {}, "hex", 32.2),
        ("wilson", {}, "triangle", 25.0),
        ("aldous-broder", {}, "square", 29.2),
        ("kruskal", {}, "square", 30.6),
        ("prim", {}, "square", 35.6),
        ("eller", {}, "square", 28.65),
        ("eller", {"join": 0.5}, "square", 28.65),
        ("growing-tree", {}, "square", 14.3),
        ("growing-tree", {"pick": (("newest", 1),)}, "square", 10.1),
        ("growing-tree", {"pick": (("random", 1),)}, "square", 27.6),
        ("growing-tree", {"pick": (("oldest", 1),)}, "square", 2.5),
        ("recursive-division", {}, "square", 23.4),
        ("sidewinder", {}, "square", 27.9),
        ("binary-tree", {}, "square", 25.0),
    ],
    ids=str,
)
def test_dead_ends_match_independent_implementations(algorithm, options, grid, expected):
    seeds = some(range(5), 2)
    shares = [dead_end_share(carved(algorithm, (100, 100), seed, grid, **options)) for seed in seeds]
    assert sum(shares) / len(shares) == pytest.approx(expected, abs=1)


@pytest.mark.parametrize(
    ("algorithm", "uniform"), [("wilson", True), slow("aldous-broder", True), slow("kruskal", False)]
)
@pytest.mark.thorough
def test_uniformity_over_the_192_mazes_of_3x3(algorithm, uniform):
    grid, rng = TILING_TYPES["square"](Size(3, 3)), Rng("uniformity", "walls")
    trees = Counter(frozenset(map(frozenset, CARVERS[algorithm](grid, rng))) for _ in range(192 * 200))
    assert len(trees) == 192
    chi_square = sum((count - 200) ** 2 / 200 for count in trees.values())
    assert (chi_square < 257) == uniform  # p = 0.001


@pytest.mark.parametrize("scan", ["rows", "columns"])
def test_the_hunt_finds_what_a_scan_from_the_top_would(scan):
    lattice = nx.relabel_nodes(nx.grid_2d_graph(9, 12), lambda node: node[0] * 12 + node[1])
    passages = carved("hunt-and-kill", (12, 9), 3, scan=scan)
    visited, last, hunts = {passages[0][0]}, passages[0][0], 0
    for source, cell in passages:
        if visited.issuperset(lattice[last]):
            hunts += 1
            assert cell == min(nx.node_boundary(lattice, visited), key=lambda c: c if scan == "rows" else (c % 12, c))
        else:
            assert source == last
        visited.add(last := cell)
    assert hunts > 5


def test_hunting_more_often_makes_more_dead_ends():
    plain, often, always = (dead_end_share(carved("hunt-and-kill", (40, 40), 1, hunt_every=n)) for n in (0, 6, 1))
    assert plain < often < always
    assert dead_end_share(carved("hunt-and-kill", (40, 40), 1, hunt_chance=0.3)) > plain + 3


@pytest.mark.parametrize(
    "weights",
    [{"middle": 1}, {"oldest": 1}, {"newest": 5, "middle": 1}, {"newest": 2, "oldest": 1, "middle": 1}],
    ids=str,
)
def test_growing_tree_is_the_textbooks_with_a_plain_list(weights):
    grid, rng = TILING_TYPES["square"](Size(30, 30)), Rng("1", "walls")
    tickets = [name for name, weight in weights.items() for _ in range(weight)]
    active, passages = [rng.below(900)], []
    visited = set(active)
    while active:
        index = {"newest": -1, "oldest": 0, "middle": len(active) // 2}[rng.choice(tickets)]
        if ways := [cell for cell in grid.neighbours[active[index]] if cell not in visited]:
            passages.append((active[index], chosen := rng.choice(ways)))
            visited.add(chosen)
            active.append(chosen)
        else:
            del active[index]
    assert carved("growing-tree", (30, 30), 1, pick=tuple(weights.items())) == passages


def solve_recursively(graph, route, goal):
    if route[-1] == goal:
        return route
    found = (solve_recursively(graph, [*route, cell], goal) for cell in graph[route[-1]] if cell not in route)
    return next(filter(None, found), None)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_solver_between_any_two_cells(algorithm):
    maze, draw = mazebook.generate(algorithm=algorithm, size="12x10", seed=5), random.Random(algorithm)
    graph, links = graph_of(maze), links_of(120, maze.passages)
    for _ in range(40):
        start, goal = draw.randrange(120), draw.randrange(120)
        assert (
            find_route(links, start, goal)
            == solve_recursively(graph, [start], goal)
            == nx.shortest_path(graph, start, goal)
        )
