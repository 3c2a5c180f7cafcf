"""Each guarantee by brute force, from the public maze alone."""

import json
import math
import os
import random
import re
from itertools import pairwise, permutations

import networkx as nx
import pytest
import shapely

import mazebook
from mazebook.puzzles.catalogue import ALGORITHMS, GRIDS, RULES
from stages import crossed, sampled
from support import THOROUGH, build, cli, graph_of, refusal, slow, write

SEEDS = range(int(os.environ.get("MAZEBOOK_TEST_CONFIGS", 2 if THOROUGH else 1)))
GROUNDS = [
    *({"grid": grid} for grid in GRIDS if "rule" not in GRIDS[grid].clashes),
    {"weave": 0.4},
    {"shape": "heart"},
    {"ends": "centre"},
]


def may_have(rule, ground):
    return rule not in GRIDS[ground.get("grid", "square")].clashes


def marks_of(maze, role):
    return [mark for mark in maze.rule["marks"] if mark["role"] == role]


def every_way(maze, without=()):
    graph = graph_of(maze)
    return list(nx.all_simple_paths(graph.subgraph(set(graph) - set(without)), maze.start, maze.goal))


def assert_only_way_round(maze, barred):
    assert every_way(maze, barred) == [list(maze.solution)]
    assert nx.shortest_path_length(graph_of(maze), maze.start, maze.goal) < len(maze.solution) - 1


def check_which_way(maze, value):
    graph, false = graph_of(maze), [mark["cell"] for mark in marks_of(maze, "false-start")]
    assert nx.is_forest(graph) and nx.number_connected_components(graph) == len(false) + 1 == value
    assert every_way(maze) == [list(maze.solution)]
    for start in false:
        part, goal = nx.node_connected_component(graph, start), maze.cells[maze.goal]
        assert maze.goal not in part
        assert min(math.dist(maze.cells[cell], goal) for cell in part) <= max(
            2.6, 0.3 * math.dist(maze.cells[start], goal)
        )


def check_avoid(maze, value):
    hazards = {mark["cell"] for mark in marks_of(maze, "hazard")}
    assert len(hazards) == value
    assert_only_way_round(maze, hazards)


def check_collect(maze, value):
    items, ways = {mark["cell"] for mark in marks_of(maze, "item")}, every_way(maze)
    assert len(items) == value and len(ways) > 1
    assert [way for way in ways if items <= set(way)] == [list(maze.solution)]


def check_one_way(maze, value):
    arrows, graph = [(mark["cell"], mark["to"]) for mark in marks_of(maze, "arrow")], graph_of(maze).to_directed()
    assert len(arrows) == value and set(arrows) & set(pairwise(maze.solution))
    for cell, to in arrows:
        graph.remove_edge(to, cell)
    assert list(nx.all_simple_paths(graph, maze.start, maze.goal)) == [list(maze.solution)]
    assert min(map(len, every_way(maze))) < len(maze.solution)


def check_keys(maze, value):
    keys, doors = ({mark["id"]: mark["cell"] for mark in marks_of(maze, role)} for role in ("key", "door"))
    graph, walks = graph_of(maze), set()
    assert nx.is_tree(graph) and len(keys) == value and keys.keys() == doors.keys()
    (direct,) = every_way(maze)
    assert set(doors.values()) <= set(direct) and not set(keys.values()) & set(direct)
    for order in permutations(keys.values()):
        legs = (nx.shortest_path(graph, a, b)[1:] for a, b in pairwise([maze.start, *order, maze.goal]))
        walk = (maze.start, *(cell for leg in legs for cell in leg))
        if all(walk.index(keys[number]) < walk.index(doors[number]) for number in keys):
            walks.add(walk)
    assert [walk for walk in walks if len(walk) <= len(maze.solution)] == [maze.solution]


def check_word(maze, value):
    letters = {mark["cell"]: mark["text"] for mark in marks_of(maze, "letter")}
    assert every_way(maze) == [list(maze.solution)]
    assert "".join(letters.get(cell, "") for cell in maze.solution) == value
    others = {letters[cell] for cell in letters.keys() - maze.solution}
    assert others and not others & set(value)


def check_numbers(maze, miss):
    misses = {mark["cell"]: miss(mark["text"]) for mark in marks_of(maze, "number")}
    assert_only_way_round(maze, [cell for cell in misses if misses[cell]])
    assert max(misses.values()) <= 2 and len(misses.keys() & maze.solution) >= 2


def sum_of(text):
    a, sign, b = re.fullmatch(r"(\d+)([-+])(\d+)", text).groups()
    return int(a) + int(b) if sign == "+" else int(a) - int(b)


def check_sequence(maze, value):
    first, last, by = value["from"], value["to"], value["by"]
    role, code, text = ("letter", ord, chr) if isinstance(first, str) else ("number", int, str)
    way = 1 if last > first else -1
    terms = list(map(text, range(code(first), code(last) + way, way * by)))
    signs, ways = {mark["cell"]: mark["text"] for mark in marks_of(maze, role)}, every_way(maze)
    assert [way for way in ways if [signs[cell] for cell in way if cell in signs] == terms] == [list(maze.solution)]
    assert len(signs) >= len(terms) + 2 and set(signs.values()) == set(terms)


def check_sums(maze, value):
    total, signs = (
        (value, "+-") if isinstance(value, int) else (value["to"], {"add": "+", "subtract": "-"}[value["use"]])
    )
    assert all(re.search(f"[{signs}]", mark["text"]) for mark in marks_of(maze, "number"))
    check_numbers(maze, lambda text: abs(sum_of(text) - total))


def counting(first, last, by=1):
    return {"from": first, "to": last, "by": by}


CHECKS = {
    "which-way": (check_which_way, [2, 3]),
    "avoid": (check_avoid, [1, 3]),
    "collect": (check_collect, [2, 4]),
    "one-way": (check_one_way, [2, 5]),
    "keys": (check_keys, [1, 2]),
    "word": (check_word, ["TRACTOR", "кот", "Žaba"]),
    "multiples": (lambda maze, n: check_numbers(maze, lambda text: min(int(text) % n, -int(text) % n)), [2, 7, 12]),
    "sums": (check_sums, [3, 10, 100, {"to": 10, "use": "add"}, {"to": 5, "use": "subtract"}]),
    "sequence": (check_sequence, [counting(1, 12), counting(5, 50, 5), counting("A", "K"), counting(10, 1)]),
}


@pytest.mark.parametrize(
    ("name", "ground"), [case for case in crossed(RULES, GROUNDS) if may_have(*case.values)], ids=str
)
def test_each_rule_keeps_its_guarantee(name, ground):
    check, values = CHECKS[name]
    for seed in SEEDS:
        draw = random.Random(f"{name}{ground}{seed}")
        value, algorithm = draw.choice(values), draw.choice(list(ALGORITHMS))
        size = 13 if "shape" in ground else draw.randint(11, 14)
        try:
            maze = mazebook.generate(**ground, size=size, rule={name: value}, algorithm=algorithm, seed=seed)
        except mazebook.ConfigError as error:
            size = re.search(r"use size: (\w+)", str(error))[1]
            maze = mazebook.generate(**ground, size=size, rule={name: value}, algorithm=algorithm, seed=seed)
        assert (maze.rule["name"], maze.rule["value"]) == (name, value)
        assert (maze.solution[0], maze.solution[-1]) == (maze.start, maze.goal)
        assert len({mark["cell"] for mark in maze.rule["marks"]} - {maze.start, maze.goal}) == len(maze.rule["marks"])
        check(maze, value)


@pytest.mark.parametrize("name", RULES)
def test_the_smallest_mazes_keep_it_too(name):
    for seed in range(12):
        rule = {"word": {"word": "CAT"}, "sequence": {"sequence": "1..4"}}.get(name, name)
        maze = mazebook.generate(size=5, rule=rule, seed=seed)
        CHECKS[name][0](maze, maze.rule["value"])


@pytest.mark.parametrize(
    ("typed", "value"),
    [("1..20", counting(1, 20)), ("A..Z", counting("A", "Z")), ("a to f", counting("a", "f")), (8, counting(1, 8))],
)
def test_a_sequence_is_read_as_it_is_typed_and_gets_a_size_that_holds_it(typed, value):
    maze = mazebook.generate(rule={"sequence": typed}, grid="trails", seed=1)
    assert maze.rule["value"] == value
    check_sequence(maze, value)


@pytest.mark.parametrize("use", ["add", "subtract"])
def test_sums_of_one_sort_are_recorded_so_that_they_can_be_made_again(use):
    built = build({"batches": [{"rule": {"sums": {"to": 8, "use": use}}}]})
    check_sums(mazebook.generate(**built.mazes[0]["keys"]), {"to": 8, "use": use})
    assert "the answer is 8." in built.texts[0]


def test_a_rule_that_does_not_fit_names_a_number_and_a_size_that_do():
    message = refusal({"batches": [{"size": 5, "rule": {"avoid": 12}}]})
    count, size = re.search(r"Use rule: \{avoid: (\d)\}, or use size: (\w+)\.", message).groups()
    check_avoid(mazebook.generate(size=5, rule={"avoid": count}), int(count))
    check_avoid(mazebook.generate(size=size, rule={"avoid": 12}), 12)
    assert "use size:" in refusal({"batches": [{"size": 3, "rule": {"word": "HIPPOPOTAMUS"}}]})


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"rule": "colect"}, 'Did you mean "collect"'),
        ({"rule": "word"}, "needs its word"),
        ({"rule": {"word": "{name}"}, "size": 9}, "Use --name"),
        ({"rule": {"multiples": [2, 5]}}, "write [{multiples: 2}, {multiples: 3}]"),
        ({"word": "CAT"}, "write rule: {word: ...}"),
        ({"rule": {"word": "猫猫"}}, "no font has"),
        ({"rule": {"sequence": {"from": 5, "to": 52, "by": 5}}}, "misses 52. End at 50."),
        ({"rule": {"sequence": "A..z"}}, "letters of one case"),
        ({"rule": {"sequence": "1..500"}}, "4 to 50 numbers"),
        ({"rule": {"sums": {"to": 10, "use": "times"}}}, "add, subtract, both"),
        ({"rule": {"keys": 9}}, "to the limit of 4"),
        ({"rule": {"avoid": 2, "collect": 2}}, "one rule"),
        ({"rule": "avoid", "decoys": 1}, "cannot be used with decoys"),
        ({"rule": "avoid", "start_goal": False}, "needs a start and a goal"),
    ],
    ids=str,
)
def test_what_cannot_work_is_refused_with_the_reason(keys, reason):
    assert reason in refusal({"batches": [keys]})


@pytest.mark.parametrize("typed", ["word=CAT", "word: CAT", "Word : CAT"])
def test_a_rule_may_be_typed_as_one_text(typed):
    assert mazebook.generate(rule=typed, size=6).rule["value"] == "CAT"


def test_words_that_cannot_be_used_are_warned_of():
    assert "only 1 of the 3 words" in build({"batches": [{"rule": {"word": ["CAT", "DOG", "PIG"]}}]}).warnings[0]


def test_words_are_used_in_turn_and_may_be_the_pupils_name():
    built = build({"batches": [{"rule": ["none", {"word": ["cat", "ice cream"]}], "count": 6, "size": 8}]})
    assert [maze.get("rule", {}).get("value") for maze in built.mazes] == [None, "cat", None, "icecream", None, "cat"]
    config = write("a.yaml", 'seed: 1\nbatches: [{rule: {word: "{name}"}}]')
    assert cli("export", config, "--name", "Mary-Jo", "--format", "json", "-o", "out").returncode == 0
    assert json.loads((config.parent / "out/001.json").read_bytes())["rule"]["value"] == "MaryJo"


@pytest.mark.parametrize("count", [2, slow(4)])
@pytest.mark.thorough
def test_grading_counts_the_rule_and_the_manifest_gives_each_maze_again(count):
    rules = ["collect", "none", {"keys": 1}, {"sums": 12}]
    built = build({"batches": [{"rule": rules[:count], "difficulty": "easy", "count": count}]})
    assert built.values("effort") == sorted(built.values("effort")) and set(built.values("level")) == {"easy"}
    for entry in built.mazes:
        maze = mazebook.generate(**entry["keys"])
        assert len(maze.solution) == entry["solution_length"]
        assert (maze.rule and maze.rule["name"]) == entry.get("rule", {}).get("name")
    short, long = (
        build({"batches": [{"rule": {"word": w}, "seed": 1, "size": 10}]}).mazes[0] for w in ("AB", "ABCDEF")
    )
    assert long["effort"] == pytest.approx(short["effort"] + 8) and long["fingerprint"] != short["fingerprint"]


def test_the_terminal_and_json_show_a_rule_only_where_there_is_one():
    assert cli("maze", "--rule", "{avoid: 3}", "--size", 8, "--seed", 1, "--solution").stdout.count("X") == 3
    for name, flags in (("plain.json", []), ("ruled.json", ["--rule", "keys"])):
        cli("maze", "--size", 8, "--seed", 1, "-o", path := write(name, "").with_name(f"new-{name}"), *flags)
        assert ("rule" in json.loads(path.read_bytes())) == bool(flags)


@pytest.mark.parametrize("seed", sampled(range(6), lambda seed: seed == 0))
def test_on_trails_the_path_of_each_start_crosses_anothers(seed):
    """Separate islands would show the answer at a glance."""
    maze = mazebook.generate(grid="trails", rule="which-way", seed=seed)
    graph = graph_of(maze)
    parts = [graph.subgraph(part) for part in nx.connected_components(graph)]
    lines = [shapely.MultiLineString([(maze.cells[a], maze.cells[b]) for a, b in part.edges]) for part in parts]
    assert len(lines) == 3
    assert all(any(line.intersects(other) for other in lines if other is not line) for line in lines)
