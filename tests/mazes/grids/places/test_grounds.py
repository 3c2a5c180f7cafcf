"""The grounds of the places, judged by networkx and Shapely."""

import itertools
import math

import networkx as nx
import pytest
import shapely

import mazebook
from mazebook.drawing.geometry import flatten
from mazebook.puzzles.catalogue import ALGORITHMS, ENDS, GRIDS, PLACES
from stages import crossed, some
from support import assert_sound, graph_of, planned, refusal

FORKED = [place for place in PLACES if place != "tangle"]
SIZES = ("9x10", "6x7", "15x7", "7x17", "13x14", "20x19")


def geometries(place, **keys):
    batches = [{"grid": place, "size": size, "count": 2} | keys for size in some(SIZES, 3)]
    return [maze.geometry for maze in planned({"batches": batches})]


def lines_of(geometry):
    return dict(zip(geometry.passages(), (shapely.LineString(flatten(run)) for run in geometry.paths.runs.unpack())))


@pytest.mark.parametrize(("place", "algorithm"), crossed(FORKED, ALGORITHMS))
def test_every_algorithm_carves_a_sound_maze(place, algorithm):
    assert_sound(mazebook.generate(grid=place, algorithm=algorithm, seed=algorithm))


@pytest.mark.parametrize("place", PLACES)
def test_each_seed_has_its_own_ground_even_at_the_least_size(place):
    grounds = [mazebook.generate(grid=place, size=str(GRIDS[place].least), seed=seed) for seed in range(12)]
    assert len({(maze.cells, maze.passages) for maze in grounds}) == 12 and len({maze.cells for maze in grounds}) > 3
    assert mazebook.generate(grid=place, size=str(GRIDS[place].least), seed=3) == grounds[3]


@pytest.mark.parametrize("place", PLACES)
def test_the_cells_keep_inside_the_bounds_and_fill_them(place):
    for geometry in geometries(place):
        bounds, cells = shapely.box(*geometry.bounds), shapely.MultiPoint(list(geometry.centres))
        ends = [shapely.Point(centre).buffer(radius) for centre, radius in geometry.place.stands.values()]
        assert bounds.contains(cells) and shapely.union_all([cells, *ends]).convex_hull.area > 0.55 * bounds.area


@pytest.mark.parametrize("place", ["ramparts", "streets", "hedges", "islands"])
def test_passages_that_share_no_cell_keep_more_than_their_width_apart(place):
    for geometry in geometries(place):
        lines = lines_of(geometry) | {way: shapely.LineString(line) for way, line in geometry.place.barriers.items()}
        ways, tree = list(lines), shapely.STRtree(list(lines.values()))
        near = tree.query(list(lines.values()), "dwithin", 2 * geometry.clearance + 0.08).T
        assert all({*ways[a]} & {*ways[b]} for a, b in near)


@pytest.mark.parametrize(("place", "ends"), crossed(["streets", "hedges", "islands"], ENDS))
def test_the_ends_lie_where_they_are_asked_for(place, ends):
    (geometry,) = (maze.geometry for maze in planned({"batches": [{"grid": place, "size": 12, "ends": ends}]}))
    start, goal = (geometry.place.stands[cell].centre for cell in geometry.ends[:2])
    assert math.dist(goal, (6, 6)) < 1.5 if ends == "centre" else math.dist(start, goal) > 9
    assert ends != "corners" or max(start) < 3 < 9 < min(goal)


@pytest.mark.parametrize("place", FORKED)
def test_loops_open_other_ways(place):
    maze = mazebook.generate(grid=place, loops=0.8)
    assert_sound(maze, loops=True)
    assert nx.cycle_basis(graph_of(maze))


def test_ramparts_have_steps_and_never_rise_towards_the_reader():
    for geometry in geometries("ramparts"):
        falls = {round(geometry.centres[b][1] - geometry.centres[a][1], 2) for a, b in geometry.passages()}
        assert falls == {0.5, 0.8}


def test_only_streets_have_barriers_and_each_is_where_no_passage_is():
    maze = mazebook.generate(grid="streets", size=12)
    assert len(maze.barriers) > 4 and not {*maze.barriers} & {*maze.passages}
    assert all(math.dist(maze.cells[a], maze.cells[b]) < 1.5 for a, b in maze.barriers)
    assert mazebook.generate(grid="hedges").barriers is None


def test_rooms_are_wide_and_no_two_ladders_are_in_line():
    for geometry in geometries("rooms"):
        steps = {(a, b): shapely.get_coordinates(line) for (a, b), line in lines_of(geometry).items()}
        leans = {way: lower[0] - upper[0] for way, (upper, lower) in steps.items() if upper[1] != lower[1]}
        assert len(leans) < 0.45 * len(steps)
        assert all(leans[a] * leans[b] < 0 for a, b in itertools.permutations(leans, 2) if a[1] == b[0])


def test_a_tangle_is_strings_from_the_bottom_to_the_top_and_the_true_one_is_long():
    for seed in some(range(30), 6):
        maze = mazebook.generate(grid="tangle", size=SIZES[seed % 5], seed=seed)
        graph = graph_of(maze)
        strings = list(nx.connected_components(graph))
        assert nx.is_forest(graph) and max(ways for _, ways in graph.degree) == 2 and len(strings) >= 3
        for string in strings:
            top, bottom = sorted(maze.cells[cell][1] for cell in string if graph.degree[cell] == 1)
            assert top < 0.3 * maze.bounds[3] and bottom > 0.7 * maze.bounds[3]
        assert {*maze.solution} in strings and len(maze.solution) > 0.7 * len(maze.cells) / len(strings)


def test_strings_cross_squarely_and_never_run_together():
    for geometry in geometries("tangle"):
        lines = lines_of(geometry)
        ways, tree = list(lines), shapely.STRtree(list(lines.values()))
        near = {(ways[a], ways[b]) for a, b in tree.query(list(lines.values()), "dwithin", 0.17).T if a < b}
        crossing = {pair for pair in near if lines[pair[0]].crosses(lines[pair[1]])}
        assert crossing == {tuple(sorted(pair)) for pair in geometry.place.crossings}
        for a, b in crossing:
            at = lines[a] & lines[b]
            tips = [lines[way].interpolate(lines[way].project(at) + 0.04) for way in (a, b)]
            first, second = (math.atan2(tip.y - at.y, tip.x - at.x) for tip in tips)
            assert abs(math.remainder(first - second, math.pi)) > math.radians(35)
        for a, b in near - crossing:
            assert {*a} & {*b} or any({*a} & {*c} and {*b} & {*d} for pair in crossing for c, d in (pair, pair[::-1]))


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({"grid": "tangle", "loops": 0.5}, "loops: it cannot be used with tangle"),
        ({"grid": "tangle", "rule": "collect"}, "rule: it cannot be used with tangle"),
        ({"grid": "tangle", "start_goal": False}, "start_goal: it cannot be used with tangle"),
        ({"grid": "rooms", "ends": "centre"}, "ends: it cannot be used with rooms"),
        ({"grid": "streets", "rule": "which-way"}, "tangle or trails for several"),
        ({"grid": "places", "rule": "which-way"}, "only trails takes"),
        ({"grid": "places", "shape": "heart"}, "shape: it cannot be used with grid"),
        ({"grid": "hedges", "weave": 0.5}, "weave: it cannot be used with grid"),
        ({"grid": "islands", "size": 5}, "Use at least 6x7"),
        ({"grid": "rooms", "size": "6x30"}, "too narrow for a place"),
        ({"grid": "tangle", "size": 21}, "Use at most 20x20"),
    ],
    ids=str,
)
def test_what_makes_no_sense_in_a_place_is_refused(keys, told):
    assert told in refusal({"batches": [keys]})
