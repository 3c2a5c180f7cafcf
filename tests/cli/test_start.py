"""init, list and completion."""

import re
from pathlib import Path

import pytest

from mazebook.bundled import bundled_names
from support import build, cli, slow, write


# The two adventures are built whole with their story pages.
@pytest.mark.parametrize("starter", sorted({*bundled_names("starters")} - {"adventure", "gift"}))
@pytest.mark.thorough
def test_each_starter_builds_at_once_with_a_fresh_seed(starter):
    assert (
        cli("init", "--starter", starter).returncode == cli("init", "new/other", "--starter", starter).returncode == 0
    )
    text = Path("book.yaml").read_text(encoding="utf-8")
    assert text != Path("new/other.yaml").read_text(encoding="utf-8")
    assert Path(text.splitlines()[0].split("$schema=")[1]).read_text(encoding="utf-8") == cli("schema").stdout
    built = build(write("short.yaml", re.sub(r"count: \d+", "count: 1", text)))
    beginners = [maze for maze in built.mazes if maze["level"] == "beginner" and maze["keys"]["grid"] != "first"]
    assert all(maze["decisions"] for maze in beginners)


@pytest.mark.parametrize(
    ("what", "name"),
    [
        ("algorithms", "eller"),
        ("grids", "hex"),
        ("shapes", "t-rex"),
        ("themes", "farm"),
        ("art", "barn"),
        ("templates", "kids"),
        ("printers", "lulu"),
        ("languages", "sk"),
        ("starter", "adults"),
    ],
)
def test_list(what, name):
    assert name in cli("list", what).stdout.split()


@pytest.mark.parametrize(
    ("typed", "offered"), [("pre", "preview"), slow("list la", "languages"), slow("maze --sol", "--solution")]
)
def test_shell_completion(typed, offered):
    env = {
        "_MAZEBOOK_COMPLETE": "complete_bash",
        "COMP_WORDS": f"mazebook {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert cli(env=env).stdout.split() == [offered]
