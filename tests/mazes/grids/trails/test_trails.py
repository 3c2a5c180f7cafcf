"""Trails as graphs and as curves."""

import itertools
import math

import networkx as nx
import pytest
import shapely

import mazebook
from mazebook.config.loading import load_book, load_maze
from mazebook.drawing.geometry import flatten
from mazebook.mazes.attempts import carve
from mazebook.mazes.grids.trails import sites
from mazebook.plan.puzzles import plan, single_recipe
from mazebook.puzzles.catalogue import ALGORITHMS
from mazebook.puzzles.geometry import PATH_WIDTH
from stages import crossed, some
from support import assert_sound, build, graph_of, slow

SIZES = ["6x6", "8x9", "7x14", "13x14", "22x12"]


def wrong_turns(maze):
    graph = graph_of(maze)
    graph.remove_edges_from(itertools.pairwise(maze.solution))
    return sum(max(nx.single_source_shortest_path_length(graph, cell).values()) > 3 for cell in maze.solution)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_gives_a_perfect_maze_with_two_real_wrong_turns(algorithm):
    for seed, size in enumerate(some(SIZES, 2)):
        maze = mazebook.generate(grid="trails", size=size, algorithm=algorithm, seed=seed)
        assert_sound(maze)
        assert wrong_turns(maze) >= 2
        assert graph_of(maze).degree[maze.start] == graph_of(maze).degree[maze.goal] == 1
        assert all(0 < x < maze.bounds[2] and 0 < y < maze.bounds[3] for x, y in maze.cells)


@pytest.mark.parametrize(("size", "keys"), crossed(SIZES, [{}, {"loops": 0.6}, {"ends": "centre"}]), ids=str)
def test_a_path_never_touches_another_or_a_clearing_that_is_not_its_own(size, keys):
    for seed in some(range(6), 2):
        maze = carve(single_recipe(load_maze({"grid": "trails", "size": size, "seed": seed, **keys})))
        curves, graph = maze.grid.curves, nx.Graph(maze.passages)
        # Drawn a fifth wider, the paths still enclose nothing but their loops.
        lines = shapely.MultiLineString([flatten(stroke) for stroke in curves.runs() + curves.fillets()])
        ink = lines.buffer(1.2 * PATH_WIDTH / 2)
        holes = [ring for ring in ink.interiors if shapely.Polygon(ring).area > 1e-4]
        assert len(holes) == graph.number_of_edges() - len(graph) + 1
        for index, (centre, radius) in enumerate(maze.grid._all_clearings):
            near = lines.intersection(shapely.Point(centre).buffer(radius + (0.42 if index < 2 else PATH_WIDTH / 2)))
            gate = shapely.Point(maze.grid.centres[maze.grid.ends[index]]).buffer(0.3) if index < 2 else shapely.Point()
            assert near.difference(gate).is_empty


@pytest.mark.parametrize("size", ["8x9", "14x15"])
def test_loops_and_bridges(size):
    for seed in some(range(5), 2):
        looped = mazebook.generate(grid="trails", size=size, loops=0.5, seed=seed)
        assert_sound(looped, loops=True)
        assert len(looped.passages) >= len(looped.cells)
        woven = mazebook.generate(grid="trails", size=size, weave=0.5, seed=seed)
        assert_sound(woven)
        lines = [shapely.LineString([woven.cells[a], woven.cells[b]]) for a, b in woven.passages]
        assert any(
            line.length > 1.6 and sum(line.distance(other) < 0.15 for other in lines if not other.touches(line)) > 1
            for line in lines
        )


def test_the_start_and_the_goal_move_round_the_page():
    mazes = [mazebook.generate(grid="trails", size="9x10", seed=seed) for seed in range(30)]
    for end in ("start", "goal"):
        points = (maze.cells[getattr(maze, end)] for maze in mazes)
        assert len({(x > 4.5, y > 5) for x, y in points}) == 4


@pytest.mark.parametrize("count", [4, slow(25)])
def test_a_last_bit_in_the_trigonometry_changes_no_maze(count, monkeypatch):
    def fingerprints():
        sites._ring.cache_clear()
        return [
            puzzle.record.fingerprint
            for puzzle in plan(load_book({"batches": [{"grid": "trails", "size": "8..20", "count": count}]}).specs)
        ]

    before = fingerprints()
    for name in ("sin", "cos", "dist", "hypot"):
        exact = getattr(math, name)
        monkeypatch.setattr(math, name, lambda *values, exact=exact: math.nextafter(exact(*values), 99))
    assert fingerprints() == before


@pytest.mark.parametrize(("top", "count"), [("easy", 4), slow("medium", 12)])
@pytest.mark.thorough
def test_graded_trails_rise_and_never_repeat(top, count):
    built = build(
        {"answers": "none", "batches": [{"grid": "trails", "difficulty": f"beginner..{top}", "count": count}]}
    )
    assert built.values("effort") == sorted(built.values("effort")) and len(set(built.values("pattern"))) == count
    assert (built.mazes[0]["level"], built.mazes[-1]["level"]) == ("beginner", top)
    assert all(wrong_turns(mazebook.generate(**keys)) >= 2 for keys in built.values("keys"))


@pytest.mark.parametrize(("size", "told"), [(5, "at least 6x6"), (101, "at most 100x100")])
def test_limits(size, told):
    with pytest.raises(mazebook.ConfigError, match=told):
        mazebook.generate(grid="trails", size=size)
