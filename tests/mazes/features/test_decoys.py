import math
import re

import networkx as nx
import pytest

import mazebook
from mazebook.puzzles.catalogue import ALGORITHMS, GRIDS
from stages import some
from support import assert_sound, build, graph_of, refusal, slow

FORKED = [name for name, grid in GRIDS.items() if "decoys" not in grid.clashes]


def decoys_of(maze):
    """From each end, straight from the definition."""
    graph, least = graph_of(maze), 8 if len(maze.cells) >= 150 else 4
    off_route = graph.subgraph(set(graph) - set(maze.solution))
    counts = [0, 0]
    for fork in maze.solution:
        for first in set(graph[fork]) - set(maze.solution):
            depths = nx.single_source_shortest_path_length(off_route, first)
            for which, end in enumerate((maze.cells[maze.goal], maze.cells[maze.start])):
                gain = math.dist(maze.cells[fork], end) - min(math.dist(maze.cells[cell], end) for cell in depths)
                counts[which] += max(depths.values()) + 1 >= least and round(gain, 8) >= 2
    return counts


def quarters_seen(maze):
    left, top, right, bottom = maze.bounds
    return {(x > (left + right) / 2, y > (top + bottom) / 2) for x, y in map(maze.cells.__getitem__, maze.solution)}


@pytest.mark.parametrize("grid", FORKED)
def test_every_grid_has_its_decoys_and_a_route_that_sees_the_whole_page(grid):
    for seed, (size, count) in enumerate(some([("10x12", 1), ("15x18", 2), ("20x25", 4)], 1)):
        maze = mazebook.generate(grid=grid, size=size, decoys=count, seed=seed, algorithm=list(ALGORITHMS)[3 * seed])
        assert_sound(maze)
        assert min(decoys_of(maze)) >= count
        assert len(quarters_seen(maze)) == 4


@pytest.mark.parametrize(
    "keys",
    [
        {"ends": "farthest"},
        {"ends": "centre"},
        {"ends": "corners"},
        {"start": [3, 3], "goal": [14, 5]},
        {"weave": 0.5},
        {"shape": "elephant", "size": 26},
        slow({"illustration": "bear", "size": 22}),
        *({"algorithm": name} for name in ALGORITHMS),
    ],
    ids=str,
)
def test_with_other_keys(keys):
    for seed in some(range(2), 1):
        maze = mazebook.generate(**{"size": "16x18", "decoys": 3, "seed": seed} | keys)
        assert_sound(maze)
        assert min(decoys_of(maze)) >= 3


def test_keeping_to_the_rim_is_no_short_cut():
    for seed in some(range(20), 5):
        maze = mazebook.generate(size=16, decoys=3, seed=seed)
        assert sum(not 1 < min(maze.cells[c]) <= max(maze.cells[c]) < 15 for c in maze.solution) < 0.35 * len(
            maze.solution
        )


def test_the_algorithm_keeps_its_texture():
    def dead_ends(algorithm):
        return sum(
            degree == 1 for _, degree in graph_of(mazebook.generate(size=30, decoys=3, algorithm=algorithm)).degree
        )

    assert dead_ends("recursive-backtracker") < 0.17 * 900 < 0.28 * 900 < dead_ends("prim")


@pytest.mark.thorough
def test_the_manifest_counts_them_in_every_maze_and_grading_works():
    batches = [
        {"grid": FORKED, "size": "13x15", "count": len(FORKED), "per_page": 4},
        {"difficulty": "beginner..easy", "decoys": 1, "count": 8, "per_page": 4},
    ]
    built = build({"answers": "none", "batches": batches})
    counted = [min(decoys_of(mazebook.generate(**keys))) for keys in built.values("keys")]
    assert built.values("decoys") == counted
    assert len(set(counted)) > 2 and min(counted[-8:]) >= 1
    assert built.values("level")[-8] == "beginner" and built.values("effort")[-8:] == sorted(
        built.values("effort")[-8:]
    )


@pytest.mark.thorough
def test_where_they_cannot_fit_the_message_says_what_can():
    message = refusal({"batches": [{"size": "8x8", "decoys": 9}]})
    count, size = re.search(r"no room for decoys: 9\. Use decoys: (\d), or use size: (\w+)\.", message).groups()
    assert min(decoys_of(mazebook.generate(size=8, decoys=count))) >= int(count) > 1
    assert min(decoys_of(mazebook.generate(size=size, decoys=9))) >= 9


@pytest.mark.thorough
def test_a_level_is_told_how_many_it_has_room_for():
    assert "Use decoys: 1." in refusal({"batches": [{"difficulty": "beginner", "decoys": 7}]})


def test_where_none_can_be_the_message_says_why():
    assert "Remove decoys, or use size" in refusal({"batches": [{"size": 2, "decoys": 1}]})
    assert "false path into a way" in refusal({"batches": [{"loops": 0.2, "decoys": 1}]})
