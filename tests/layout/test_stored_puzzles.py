"""Layout draws from plain data alone."""

import pickle
import pickletools
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from mazebook.config.loading import load_book
from mazebook.layout.book.layout_book import lay_out
from mazebook.layout.book.pagination import paginate
from mazebook.layout.maze.looks import LOOKS
from mazebook.plan.ornaments import make_ornament
from mazebook.plan.puzzles import plan
from mazebook.publish.book import make_book
from mazebook.publish.manuscripts import manuscript_of
from mazebook.puzzles.catalogue import FEATURES, GRIDS, RULES
from support import slow

BATCHES = [
    {"grid": [name for name in GRIDS if name != "first"], "size": 7, "count": len(GRIDS) - 1},
    {"forks": "0..1", "step": 7, "count": 2},
    {"shape": "heart", "size": 12},
    {"spread": True, "size": "14x8"},
    {"illustration": "fish", "size": 13},
    {"weave": 1, "loops": 0.5, "grid": ["square", "trails"], "size": 8, "count": 2},
    {"picture": "heart", "size": 18, "start_goal": False},
    {"decoys": 1, "size": 10, "ends": "centre"},
    {"rule": [{"word": "PLUM"} if name == "word" else name for name in RULES], "size": 7, "count": len(RULES)},
    {"rule": "one-way", "grid": ["trails", "organic"], "size": 9, "count": 2},
]

DRAW = """
import pickle, sys
from mazebook.layout.book.layout_book import lay_out
from mazebook.layout.book.pagination import paginate
from mazebook.layout.manuscript import Manuscript
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording
from mazebook.render.flattening import flattened
from mazebook.render.pdf import to_pdf

book, puzzles, ornaments = pickle.load(sys.stdin.buffer)
style = Style(book.template, book.printer, book.printer.ink(black=book.ink == "black"))
pages = lay_out(paginate(Manuscript(book, style, Wording(book), puzzles, ornaments.__getitem__))).main
open("drawn.pdf", "wb").write(to_pdf(flattened(pages)))
print(*sorted({name.split(".")[1] for name in sys.modules if name.startswith("mazebook.")}))
"""


@pytest.fixture(scope="module")
def puzzles():
    return plan(load_book({"seed": "stored", "batches": BATCHES}).specs)


def test_a_record_holds_only_plain_data(puzzles):
    assert {puzzle.record.geometry.look for puzzle in puzzles} == set(LOOKS)
    assert {key for puzzle in puzzles for key in puzzle.record.features} == set(FEATURES)
    named = {
        argument.split()[0] for op, argument, _ in pickletools.genops(pickle.dumps(puzzles, 3)) if op.name == "GLOBAL"
    }
    assert {name for name in named if not name.startswith("mazebook.puzzles.")} == {"array", "mazebook.figures.figure"}


@pytest.mark.parametrize("template", ["classic", slow("storybook")])
def test_every_maze_is_drawn_from_stored_data_to_the_same_bytes_without_the_generators(template, puzzles):
    keys = {"title": "Stored", "template": template, "front_matter": ["title", "instructions"]}
    book, ornaments = load_book({"seed": "stored", "batches": BATCHES, **keys}), {}
    noting = replace(
        manuscript_of(book, puzzles), ornament_for=lambda recipe: ornaments.setdefault(recipe, make_ornament(recipe))
    )
    lay_out(paginate(noting))

    stored = pickle.dumps((book, puzzles, ornaments))
    loaded = subprocess.run(
        [sys.executable, "-c", DRAW], input=stored, stdout=subprocess.PIPE, check=True
    ).stdout.split()

    assert b"layout" in loaded and b"mazes" not in loaded and b"plan" not in loaded
    assert Path("drawn.pdf").read_bytes() == make_book(book, planned=puzzles).files[".pdf"]
