"""Pagination comes first, so that any page can be drawn alone."""

import numpy as np
import pytest

from mazebook.config.loading import load_book
from mazebook.drawing.marks import Document
from mazebook.layout.book.interior import Interior
from mazebook.layout.book.pagination import paginate
from mazebook.plan.puzzles import plan
from mazebook.publish.manuscripts import manuscript_of
from mazebook.render.pdf import to_pdf
from support import THOROUGH, build, pixels, refusal

CONFIG = {
    "title": "T",
    "seed": 1,
    "template": "kids",
    "front_matter": ["title", "instructions", "contents"],
    "certificate": True,
    "batches": [
        {"name": "One", "size": 6, "count": 3},
        {"name": "Two", "weave": 1, "size": 7, "count": 5, "per_page": 4},
    ],
}


STORYBOOK = CONFIG | {
    "template": "storybook",
    "print": {"bleed": True},
    "batches": [{"grid": "trails", "size": 8, "count": 3}],
}


@pytest.mark.parametrize("config", [CONFIG, STORYBOOK], ids=["plain", "illustrated"])
@pytest.mark.thorough
def test_a_page_drawn_alone_and_again_is_the_page_of_the_book(config):
    built, book = build(config), load_book(config)
    puzzles = plan(book.specs)
    last = built.mazes[-1]
    every_page = range(1, built.manifest["pages"] + 1)
    for number in every_page if THOROUGH else (last["puzzle"]["page"], last["answer"]["page"]):
        pagination = paginate(manuscript_of(book, puzzles))
        interior = Interior(pagination)
        alone, again = (to_pdf(Document([interior.page(number)])) for _ in range(2))
        assert alone == again
        assert np.array_equal(pixels(alone, 1, 1), pixels(built.pdf, number, 1))


def test_an_inside_margin_is_judged_by_the_real_page_count():
    page, batches = {"size": "6x9in", "inside_margin": "0.2in"}, [{"size": 4, "count": 200}]
    told = refusal({"page": page, "print": {"printer": "kdp"}, "answers": "none", "batches": batches})
    assert "at least 0.5in for 200 pages" in told
