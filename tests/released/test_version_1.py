"""What version 1 released: publishers reprint books from these values.

If a test here fails, fix the code. A pin changes only where its result was wrong, with a line in CHANGELOG.md.
"""

import hashlib
import json
from pathlib import Path

import pytest
import typer

import mazebook
from mazebook.cli.app import make_app
from mazebook.config.loading import load_book, load_maze
from mazebook.figures.figure import built_in_shapes
from mazebook.plan.puzzles import plan
from mazebook.puzzles.catalogue import ALGORITHMS, GRIDS
from mazebook.rng import Rng
from support import build, cli, one_in, slow

VERSION_1 = Path(__file__).parent / "version-1"
PINS = json.loads((VERSION_1 / "pins.json").read_bytes())
BOOKS = json.loads((VERSION_1 / "books.json").read_bytes())
(STORED,) = (pin for pin in BOOKS if pin["config"] == "book.yaml")
DRAWN = [pin for pin in BOOKS if isinstance(pin["config"], dict)]  # These configs were drawn at random.
EXAMPLES = [pin for pin in BOOKS if pin not in (STORED, *DRAWN)]
SHAPES = [pin for pin in PINS["mazes"] if "shape" in pin["keys"] and pin["keys"].get("size") == 24]
OTHER_MAZES = [pin for pin in PINS["mazes"] if pin not in SHAPES]


def test_random_numbers():
    rng = Rng("7", "walls")
    drawn = [
        rng.random(),
        rng.below(1000),
        rng.choice("abcdefgh"),
        rng.shuffled(list(range(8))),
        rng.pop(list(range(9))),
    ]
    assert drawn == [0.21859144121574448, 314, "h", [1, 7, 5, 0, 3, 6, 4, 2], 2]


@pytest.mark.parametrize(
    "pin", OTHER_MAZES + one_in(24, SHAPES), ids=lambda pin: "-".join(map(str, pin["keys"].values()))
)
def test_mazes(pin):
    maze = plan(load_maze(pin["keys"]))[0].record
    assert (maze.fingerprint, maze.pattern, maze.effort) == (pin["fingerprint"], pin["pattern"], pin["effort"])


def test_every_name_is_pinned():
    pins = [pin for path in VERSION_1.parent.glob("*/pins.json") for pin in json.loads(path.read_bytes())["mazes"]]
    for key, names in (("algorithm", ALGORITHMS), ("grid", GRIDS), ("shape", built_in_shapes())):
        assert set(names) <= {str(pin["keys"].get(key)) for pin in pins}


@pytest.mark.thorough
def test_a_graded_book():
    levels = ("beginner", "easy", "medium", "hard", "expert")
    book = load_book({"seed": "version 1", "batches": [{"difficulty": level, "count": 20} for level in levels]})
    fingerprints = " ".join(puzzle.record.fingerprint for puzzle in plan(book.specs))
    assert hashlib.sha256(fingerprints.encode()).hexdigest() == PINS["graded book"]


def assert_as_pinned(built, pin):
    places = [[m["fingerprint"], m["puzzle"]["page"], m["answer"] and m["answer"]["page"]] for m in built.mazes]
    assert built.manifest["pages"] == pin["pages"]
    assert hashlib.sha256(json.dumps(places).encode()).hexdigest()[:16] == pin["mazes"]


@pytest.mark.parametrize(
    "pin",
    [pin if pin["pages"] <= 2 else slow(pin) for pin in EXAMPLES] + one_in(7, DRAWN),
    ids=lambda pin: "drawn" if pin in DRAWN else pin["config"],
)
def test_a_book_keeps_its_mazes_on_their_pages(pin):
    assert_as_pinned(build(pin["config"] if pin in DRAWN else VERSION_1 / pin["config"]), pin)


def test_a_stored_config_and_template_open():
    stored = json.loads((VERSION_1 / "book.manifest.json").read_bytes())
    assert load_book(VERSION_1 / "book.yaml").specs.count == len(stored["mazes"])


@pytest.mark.thorough
def test_a_stored_config_template_and_manifest():
    result = cli("verify", VERSION_1 / "book.yaml", VERSION_1 / "book.manifest.json")
    *differing, _ = result.stdout.splitlines()  # One batch names its images by bare paths.
    assert [line.partition(", and read")[0] for line in differing] == [
        f"maze {number}: version: mazebook 1.0.0 made it" for number in (31, 32, 33)
    ]
    stored, built = json.loads((VERSION_1 / "book.manifest.json").read_bytes()), build(VERSION_1 / "book.yaml")
    assert_as_pinned(built, STORED)
    assert stored.keys() <= built.manifest.keys()
    assert all(old.keys() <= new.keys() for old, new in zip(stored["mazes"], built.mazes, strict=True))


def test_commands_flags_and_functions():
    commands = typer.main.get_command(make_app()).commands
    for name, flags in PINS["commands"].items():
        assert set(flags) <= {flag for parameter in commands[name].params for flag in parameter.opts}
    assert {"build", "generate", "Maze", "ConfigError"} <= set(mazebook.__all__)
