import math
from functools import partial

import numpy as np
import pytest
import shapely

import mazebook
from mazebook.figures.figure import Figure
from mazebook.mazes.grids.flowing.laying import lay_net
from mazebook.mazes.grids.named import GroundSpec
from mazebook.mazes.shapes import terrains
from mazebook.puzzles.catalogue import ALGORITHMS, ENDS, FLOWING
from mazebook.puzzles.levels import LEVELS
from mazebook.puzzles.size import Size
from mazebook.rng import Rng
from stages import crossed, sampled
from support import assert_sound, build, refusal, slow


@pytest.mark.parametrize("grid", sampled(FLOWING, lambda grid: grid == "organic"))
@pytest.mark.thorough
def test_every_algorithm_and_kind_of_ends_gives_a_sound_maze(grid):
    for turn, algorithm in enumerate(ALGORITHMS):
        ends, loops, shape = list(ENDS)[turn % 4], 0.5 * (turn % 3 == 2), "heart" if turn > 7 else None
        keys = {"grid": grid, "size": [4 + turn, 5 + turn], "algorithm": algorithm, "ends": ends, "shape": shape}
        maze = mazebook.generate(**keys, loops=loops, seed=turn)
        assert_sound(maze, loops=loops > 0)
        assert (len(maze.passages) >= len(maze.cells)) == (loops > 0)


@pytest.mark.parametrize(("grid", "shape"), crossed(FLOWING, [None, "heart"]))
def test_each_seed_has_its_own_ground_and_keeps_it(grid, shape):
    first, again, other = (mazebook.generate(grid=grid, shape=shape, size=14, seed=seed) for seed in "aab")
    assert first == again
    assert first.cells != other.cells


@pytest.mark.parametrize("grid", FLOWING)
def test_size_counts_corridors_and_cells_are_evenly_spread(grid):
    maze = mazebook.generate(grid=grid, size="24x30", seed=1)
    cells = np.array(maze.cells)
    nearest = np.sort(np.hypot(*(cells[:, None] - cells).T), axis=0)[1]
    assert maze.bounds == (0, 0, 24, 30)
    assert 0.85 < np.median(nearest) < 1.1
    assert nearest.min() > 0.58 and np.quantile(nearest, 0.99) < 1.4


@pytest.mark.parametrize("algorithm", ["kruskal", slow("wilson"), slow("recursive-backtracker")])
def test_passages_follow_the_rings_whatever_the_algorithm(algorithm):
    maze = mazebook.generate(grid="contour", shape="circle", size=24, algorithm=algorithm, seed=1)
    radii = [math.dist(cell, (12, 12)) for cell in maze.cells]
    assert sum(abs(radii[a] - radii[b]) < 0.4 for a, b in maze.passages) > 0.72 * len(maze.passages)


FIGURES = [Figure("name", "cat"), Figure("name", "star"), Figure("text", "Hi")]


@pytest.mark.parametrize(("grid", "figure"), crossed(FLOWING, FIGURES), ids=str)
def test_a_last_bit_in_any_coordinate_changes_no_ground(monkeypatch, grid, figure):
    def laid():
        plot = GroundSpec(size := Size(20, 20), "", False, terrains.shape_terrain(figure, size))
        net = next(filter(None, (lay_net(grid, plot, Rng(seed, "")) for seed in "abcd")))
        return net.centres, net.cells, net.gates, net.doors

    exact, area = laid(), terrains.silhouette(figure, portable=True)
    nudged = shapely.transform(area, lambda points: np.nextafter(points, np.where(points * 9973 % 1 < 0.5, -9, 9)))
    monkeypatch.setattr(terrains, "silhouette", lambda *_, **__: shapely.reverse(nudged))
    assert laid() == exact


@pytest.mark.parametrize("grid", FLOWING)
def test_a_last_bit_in_a_sine_changes_no_ground(monkeypatch, grid):
    """Platforms round them differently."""
    exact = mazebook.generate(grid=grid, size=18, seed=2)
    for name, towards in (("sin", 9), ("cos", -9)):
        monkeypatch.setattr(
            np, name, partial(lambda own, towards, x: np.nextafter(own(x), towards), getattr(np, name), towards)
        )
    assert mazebook.generate(grid=grid, size=18, seed=2) == exact


@pytest.mark.thorough
def test_grading_rises_from_beginner():
    built = build({"batches": [{"grid": "contour", "difficulty": "beginner..easy", "count": 4, "per_page": 4}]})
    efforts = built.values("effort")
    assert efforts == sorted(efforts)
    assert efforts[0] < LEVELS["beginner"][1] <= efforts[-1] < LEVELS["easy"][1]


def test_what_cannot_work_is_refused_with_a_remedy():
    assert "bridges need the square grid" in refusal({"batches": [{"grid": "swirl", "weave": 0.5}]})
    assert "Use at least 4x4" in refusal({"batches": [{"grid": "swirl", "size": 3}]})
    size = (
        refusal({"batches": [{"grid": "contour", "shape": "anchor", "size": 5}]}).split("Use size: ")[1].split(",")[0]
    )
    assert_sound(mazebook.generate(grid="contour", shape="anchor", size=size))


@pytest.mark.thorough
def test_a_poster_is_laid_at_the_first_try():
    """One bad cell spoils a ground, so the time for a large one rests on their being very rare."""
    assert all(lay_net("contour", GroundSpec(Size(90, 100), "", False, None), Rng(seed, "")) for seed in "ab")
