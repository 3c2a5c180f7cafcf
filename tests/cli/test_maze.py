"""The maze command."""

import json
from pathlib import Path

import pytest

import mazebook
from support import build, cli, slow, write


def test_the_terminal_drawing_is_the_maze():
    maze = mazebook.generate(size="7x5", seed=3)
    plain, opened, solved = (
        cli("maze", "--size", "7x5", "--seed", 3, *flags).stdout for flags in ([], ["--start-goal"], ["--solution"])
    )
    lines = [line.ljust(29) for line in plain.splitlines()]
    across = {(y * 7 + x, y * 7 + x + 1) for y in range(5) for x in range(6) if lines[2 * y + 1][4 * x + 4] == " "}
    down = {(y * 7 + x, y * 7 + x + 7) for y in range(4) for x in range(7) if lines[2 * y + 2][4 * x + 2] == " "}
    assert across | down == set(maze.passages)
    assert " " not in lines[0] and "S" not in plain and "S" in opened and "•" not in opened
    lines = [line.ljust(29) for line in solved.splitlines()]
    assert {y * 7 + x for y in range(5) for x in range(7) if lines[2 * y + 1][4 * x + 2] != " "} == set(maze.solution)


PLAIN = [
    {"algorithm": "growing-tree", "options": {"pick": {"oldest": 1, "middle": 2}}, "start": [1, 2], "goal": [4, 4]},
    {
        "difficulty": "easy",
        "grid": "circle",
        "ends": "centre",
        "algorithm": "hunt-and-kill",
        "options": {"hunt_every": 4},
    },
]
FIGURES = [
    {"shape": {"text": "O:", "wrap": True}, "weave": 0.5, "loops": 0.25, "size": 26},
    {"picture": "🐘", "size": 30},
    {"illustration": "🐢", "size": 14, "decoys": 1},
]


@pytest.mark.parametrize("batches", [PLAIN, slow(FIGURES)], ids=["plain", "figures"])
@pytest.mark.thorough
def test_manifest_keys_give_each_maze_through_the_command(batches):
    config = write("b.yaml", json.dumps({"seed": 1, "edition": "vol 2", "batches": batches}, ensure_ascii=False))
    assert cli("export", config, "--format", "json", "-o", "json").returncode == 0
    for entry in build(config).mazes:
        flags = [
            f"--{key}={value if isinstance(value, str) else json.dumps(value)}" for key, value in entry["keys"].items()
        ]
        assert cli("maze", *flags, "-o", "one.json").returncode == 0
        assert Path("one.json").read_bytes() == Path(f"json/{entry['number']:03}.json").read_bytes()
        assert len(json.loads(Path("one.json").read_bytes())["solution"]) == entry["solution_length"]
        assert "G" in cli("maze", *flags, "--solution").stdout
