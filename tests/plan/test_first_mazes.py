"""A batch of first mazes rises in small steps, and no shape returns soon."""

import networkx as nx
import pytest

import mazebook
from mazebook.plan.typed_keys import keys_of
from support import graph_of, planned


def mazes_of(**batch):
    return planned({"seed": "first", "batches": [{"grid": "first"} | batch]})


def wrong_turns(record):
    maze = mazebook.generate(**keys_of(record.recipe))
    graph = graph_of(maze)
    assert nx.is_tree(graph)
    return sum(ways == 1 for _, ways in graph.degree) - 2


@pytest.mark.parametrize(
    ("batch", "expected"),
    [
        ({"count": 2}, [1, 1]),
        ({"forks": 0, "count": 9}, [0] * 9),
        ({"forks": "0..2", "count": 6}, [0, 0, 1, 1, 2, 2]),
        ({"forks": "0 to 3", "count": 7}, [0, 0, 1, 1, 2, 2, 3]),
        ({"forks": "0-3", "count": 2}, [0, 3]),
        ({"forks": "2..3", "count": 1}, [2]),
    ],
)
def test_forks_is_the_number_of_dead_ends(batch, expected):
    assert list(map(wrong_turns, mazes_of(**batch))) == expected


def test_the_keys_in_the_manifest_give_each_maze_again():
    for record in mazes_of(forks="0..3", count=12):
        again = mazebook.generate(**keys_of(record.recipe))
        assert [value for cell in again.cells for value in cell] == pytest.approx(
            [value for centre in record.geometry.centres for value in centre], abs=1e-3
        )


def test_every_path_begins_on_the_left():
    for record in mazes_of(forks="0..3", count=80):
        geometry = record.geometry
        assert geometry.clearings[geometry.ends.start].centre[0] < 1


@pytest.mark.parametrize(("forks", "layouts"), [(1, 29), (2, 20), (3, 6)])
def test_routes_grow_and_no_layout_returns_until_all_have_come(forks, layouts):
    def layout(geometry):
        """Return the middles of the passages on a 5x5 lattice, in whichever of the eight turnings sorts first."""
        at = [geometry.clearings[cell].centre if cell in geometry.clearings else centre
              for cell, centre in enumerate(geometry.centres)]  # fmt: skip
        keys = [[(value > 1.25) + (value > 2.75) - 1 for value in point] for point in at]
        middles = [complex(keys[a][0] + keys[b][0], keys[a][1] + keys[b][1]) for a, b in geometry.passages()]
        turnings = (
            [1j**turn * (z.conjugate() if flip else z) for z in middles] for turn in range(4) for flip in (0, 1)
        )
        return min(tuple(sorted((round(z.real), round(z.imag)) for z in turned)) for turned in turnings)

    *first, again = [record.geometry for record in mazes_of(forks=forks, count=layouts + 1)]
    assert len(set(map(layout, first))) == layouts and layout(again) == layout(first[0])
    routes = [len(geometry.route) for geometry in first]
    assert routes == sorted(routes) and routes[0] < routes[-1]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"forks": 4}, "Write 0, 1, 2 or 3"),
        ({"forks": "3..1"}, "a range that rises"),
        ({"forks": 2, "grid": "trails"}, "only first has a set number of wrong turns"),
        ({"grid": "first", "size": "5x5"}, "its path is always broad"),
        ({"grid": "first", "difficulty": "beginner"}, "forks makes it harder"),
        ({"grid": "first", "rule": "collect"}, "it has only one path"),
    ],
)
def test_what_a_first_maze_cannot_take_is_refused(keys, message):
    with pytest.raises(mazebook.ConfigError, match=message):
        mazebook.generate(**keys)
