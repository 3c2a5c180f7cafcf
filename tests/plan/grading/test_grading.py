"""Graded batches."""

import itertools
import math
import re

import networkx as nx
import pytest

import mazebook
from mazebook.plan.grading import reach
from mazebook.plan.typed_keys import keys_of
from support import build, graph_of, planned, refusal, slow

BANDS = {
    "beginner": (15, 60),
    "easy": (60, 150),
    "medium": (150, 400),
    "hard": (400, 1000),
    "expert": (1000, 2500),
}


def decisions(maze, route):
    graph = graph_of(maze)
    graph.remove_edges_from(itertools.pairwise(route))
    return sum(max(nx.single_source_shortest_path_length(graph, cell).values()) > 3 for cell in route[:-1])


@pytest.mark.parametrize(("levels", "count"), [(3, 8), slow(5, 20)])
def test_mazes_rise_through_the_levels(levels, count):
    bands = dict(itertools.islice(BANDS.items(), levels))
    built = build({"batches": [{"difficulty": level, "count": count, "per_page": 4} for level in bands]})
    efforts = built.values("effort")
    assert efforts == sorted(efforts)
    for i, (level, (low, high)) in enumerate(bands.items()):
        own = built.mazes[count * i : count * (i + 1)]
        assert all(low <= maze["effort"] < high and maze["level"] == level for maze in own)
        first, last = (math.log(maze["effort"] / low, high / low) for maze in (own[0], own[-1]))
        assert first < 0.2 < 0.8 < last
    for entry in built.mazes:
        maze = mazebook.generate(**entry["keys"])
        _, _, columns, rows = maze.bounds
        assert len(maze.solution) == entry["solution_length"]
        assert columns <= 48 and rows <= 60 and 0.74 < columns / rows < 0.86
        if entry["effort"] >= 150:
            assert min(decisions(maze, maze.solution), decisions(maze, maze.solution[::-1])) >= 3


@pytest.mark.parametrize(
    "keys",
    [
        slow({"grid": ["hex", "triangle", "circle"], "algorithm": ["wilson", "kruskal"]}),
        slow({"shape": ["heart", "fish"]}),
        {"weave": 0.4},
        slow({"loops": 0.2}),
        {"size": "10x12..18x22"},
        slow({"size": "14x16", "count": 150, "per_page": 12}),
    ],
    ids=str,
)
@pytest.mark.thorough
def test_grading_works_for_every_kind(keys):
    mazes = planned({"batches": [{"difficulty": "150..320", "count": 12} | keys]})
    efforts = [maze.effort for maze in mazes]
    assert efforts == sorted(efforts) and efforts[0] >= 150 and efforts[-1] < 320
    for key in ("grid", "algorithm", "shape"):
        if key in keys:
            assert [keys_of(maze.recipe)[key] for maze in mazes] == keys[key] * (12 // len(keys[key]))


@pytest.mark.parametrize(
    "keys",
    [
        slow({"size": 6, "difficulty": "expert"}),
        {"size": 60, "difficulty": "beginner"},
        slow({"algorithm": "binary-tree", "difficulty": "2000..2500"}),
    ],
    ids=str,
)
def test_an_unreachable_band_gives_the_range_and_a_remedy_that_works(keys):
    message = refusal({"batches": [keys]})
    assert re.search(r"reaches efforts of about \d+\.\.\d+", message)
    remedy = dict(re.findall(r"(algorithm|size): ([\w-]+)", message.split("Use ")[1]))
    assert len(build({"batches": [keys | remedy | {"count": 3}]}).mazes) == 3


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        slow({"size": "3x3", "difficulty": "1..60", "count": 200}, "were found"),
        ({"size": "1x200", "difficulty": "medium"}, "decisions"),
    ],
    ids=str,
)
def test_a_hopeless_search_ends(keys, told):
    assert told in refusal({"batches": [keys]})


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        slow({"grid": "swirl", "difficulty": "50000..60000"}, "Ask for a lower difficulty"),
        ({"grid": "trails", "difficulty": "5000..6000"}, "Ask for a lower difficulty"),
        ({"rule": "collect", "difficulty": "90000..99000"}, "Ask for a lower difficulty"),
        slow({"illustration": "owl", "difficulty": "1..2"}, "Ask for a higher difficulty"),
        ({"decoys": 30, "difficulty": "beginner"}, "Use decoys: 1."),
    ],
    ids=str,
)
def test_a_slow_kind_is_refused_without_a_survey_of_its_large_sizes(keys, told, monkeypatch):
    sides, survey = [], reach.survey
    monkeypatch.setattr(reach, "survey", lambda recipe, **how: sides.append(recipe.size[0]) or survey(recipe, **how))
    assert told in refusal({"batches": [keys]})
    assert 0 < max(sides) <= 16


@pytest.mark.thorough
def test_the_size_foretold_for_a_slow_kind_works():
    keys = {"grid": "organic", "size": 7, "difficulty": "medium"}
    (size,) = re.findall(r"one of about (\d+x\d+)", refusal({"batches": [keys]}))
    assert build({"batches": [keys | {"size": size}]}).values("level") == ["medium"]


@pytest.mark.thorough
def test_the_top_of_what_a_slow_kind_reaches_is_not_refused():
    assert build({"batches": [{"decoys": 3, "difficulty": "2000..2500"}]}).values("effort")[0] >= 2000
