"""Openers and instructions show the book's own kinds, and large print fills its pages."""

import pytest

from mazebook.drawing.units import MM
from mazebook.layout.maze.painter import MazePainter
from stages import Staged
from support import build

BATCHES = [
    {"name": "One", "grid": ["hex", "circle"], "size": 7, "count": 2},
    {"name": "Two", "shape": "cat", "size": 12},
]


@pytest.fixture
def painted(monkeypatch):
    """Collect the mazes that are fitted to a page."""
    mazes, fit = [], MazePainter.fit
    monkeypatch.setattr(MazePainter, "fit", lambda own, *a, **k: mazes.append(own.maze) or fit(own, *a, **k))
    return mazes


@pytest.mark.parametrize("theme", ["none", "farm"])
def test_an_opener_shows_the_kinds_of_its_section(painted, theme):
    book = Staged({"theme": theme, "section_openers": True, "answers": "none", "batches": BATCHES})
    shown = []
    for page, content in enumerate(book.pagination.main, 1):
        if content.name == "opener":
            painted.clear()
            book.interior.page(page)
            shown.append({(maze.figure and maze.figure.value, maze.bounds[2] == maze.bounds[3]) for maze in painted})
    assert shown[0] == {(None, False), (None, True)} and [name for name, _ in shown[1]] == ["cat"]


def test_the_instructions_solve_a_maze_in_the_books_own_shape_but_not_the_books_own_maze(painted):
    book = Staged({"front_matter": ["instructions"], "batches": BATCHES[1:]})
    book.interior.page(1)
    (cat,) = (maze for maze in painted if maze.figure)
    assert cat.figure.value == "cat" and cat.route != book.puzzles[0].record.geometry.route


def test_large_print_mazes_use_the_width_of_the_page():
    built = build({"template": "large-print", "batches": [{"name": "Gentle", "size": "8x10..12x13", "count": 2}]})
    widths = [(maze["puzzle"]["box"][2] - maze["puzzle"]["box"][0]) / MM for maze in built.mazes]
    assert widths[0] > 160 and widths[1] > 175 and "Gentle" in built.texts[0] and "Answer on page" in built.texts[0]
