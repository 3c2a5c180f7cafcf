"""What version 3 adds: publishers reprint books from these values.

If a test here fails, fix the code. A pin changes only where its result was wrong, with a line in CHANGELOG.md.
"""

import hashlib
import json
from pathlib import Path

import pytest

from mazebook.config.loading import load_maze
from mazebook.plan.puzzles import plan
from support import build, cli, one_in, planned

VERSION_3 = Path(__file__).parent / "version-3"
PINS = json.loads((VERSION_3 / "pins.json").read_bytes())


@pytest.mark.parametrize("pin", one_in(3, PINS["mazes"]), ids=lambda pin: "-".join(map(str, pin["keys"].values())))
def test_mazes(pin):
    maze = plan(load_maze(pin["keys"]))[0].record
    drawn = hashlib.sha256(json.dumps(maze.as_json()).encode()).hexdigest()[:16]
    assert (maze.fingerprint, maze.effort, drawn) == (pin["fingerprint"], pin["effort"], pin["json"])


@pytest.mark.thorough
@pytest.mark.parametrize("pin", PINS["books"])
def test_a_book_keeps_its_mazes(pin):
    fingerprints = " ".join(maze.fingerprint for maze in planned(pin["config"]))
    assert hashlib.sha256(fingerprints.encode()).hexdigest()[:16] == pin["mazes"]


@pytest.mark.thorough
def test_a_book_with_every_new_key_keeps_its_puzzles_on_their_pages():
    def pages(manifest):
        entries = [*manifest["mazes"], *manifest["activities"]]
        return manifest["pages"], [(own["puzzle"]["page"], own["answer"] and own["answer"]["page"]) for own in entries]

    config, recorded = VERSION_3 / "book.yaml", VERSION_3 / "book.manifest.json"
    assert "Every puzzle is as recorded" in cli("verify", config, recorded).stdout
    assert pages(build(config).manifest) == pages(json.loads(recorded.read_bytes()))
