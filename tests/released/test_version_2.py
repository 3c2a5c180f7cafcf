"""What version 2 adds. Once it is released, these values may never change."""

import json
from pathlib import Path

import pytest

from mazebook.config.loading import load_maze
from mazebook.plan.puzzles import plan

PINS = json.loads((Path(__file__).parent / "version-2" / "pins.json").read_bytes())


@pytest.mark.parametrize("pin", PINS["mazes"], ids=lambda pin: "-".join(map(str, pin["keys"].values())))
def test_mazes(pin):
    maze = plan(load_maze(pin["keys"]))[0].maze
    assert (maze.fingerprint, maze.pattern, maze.effort) == (pin["fingerprint"], pin["pattern"], pin["effort"])
