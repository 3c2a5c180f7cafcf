import itertools
import re

import pypdfium2
import pytest
from scipy import ndimage

import mazebook
from stages import Staged
from support import View, build, ink_margins, pixels, refusal, slow

MM = 72 / 25.4
POCKET = {"template": "compact", "page": {"size": "6x9in"}}


@pytest.mark.thorough
def test_the_keys_of_a_hundred_mazes_take_a_few_pages_and_stay_legible():
    book = Staged(POCKET | {"batches": [{"size": "5x6..44x55", "count": 100}]})
    keys = [book.placed(number, key=True) for number in book.numbers]
    pages = [key.page for key in keys]
    assert pages == sorted(pages) and len(set(pages)) <= 20
    assert all(key.box.width / key.entry.puzzle.record.geometry.bounds[2] > 1.2 * MM for key in keys)


@pytest.mark.parametrize("size", [slow("6x9in"), "a6", slow("a4 landscape")])
def test_keys_of_every_proportion_keep_apart_and_inside_the_margins(size):
    batches = [
        {"size": "30x5", "count": 2},
        {"size": "4x28", "count": 3},
        {"grid": ["circle", "trails", "swirl", "triangle"], "size": "12x9", "count": 5, "start_icon": "bee"},
    ]
    built = build(POCKET | {"page": {"size": size}, "batches": batches})
    for a, b in itertools.combinations(built.values("answer"), 2):
        assert a["page"] != b["page"] or any(
            a["box"][i + 2] + 4 < b["box"][i] or b["box"][i + 2] + 4 < a["box"][i] for i in (0, 1)
        )
    for entry in built.mazes:
        maze = mazebook.generate(**entry["keys"])
        key = View(built.pdf, entry["answer"], maze)
        assert all(key.darkest_near(maze.cells[cell], 6) < 60 for cell in maze.solution[1:-1])
        assert ink_margins(built.pdf, entry["answer"]["page"]).min() >= 0.4 * 72 - 1


def test_a_number_of_keys_that_is_asked_for_is_kept():
    built = build(POCKET | {"answers": {"per_page": 2}, "batches": [{"size": 6, "count": 6}]})
    assert [key["page"] for key in built.values("answer")] == [7, 7, 8, 8, 9, 9]


def test_the_gallery_has_its_label_under_the_maze_and_no_running_head():
    built = build({"template": "gallery", "batches": [{"name": "Tides", "size": 9, "caption": "Ebb"}]})
    place = built.mazes[0]["puzzle"]
    assert "Tides" in built.texts[0] and "Tides" not in built.texts[place["page"] - 1]
    with pypdfium2.PdfDocument(built.pdf) as document:
        under = document[place["page"] - 1].get_textpage().get_text_bounded(200, 0, 420, place["box"][1])
    assert "Maze 1" in under and "Ebb" in under


def test_a_book_too_short_for_its_printer_is_told_how_many_mazes_to_add():
    book = POCKET | {"print": {"printer": "kdp"}}
    more = int(re.search(r"Add (\d+) mazes", refusal(book | {"batches": [{"size": 6, "count": 2}]}))[1])
    assert build(book | {"batches": [{"size": 6, "count": 2 + more}]}).manifest["pages"] == 24


def test_every_label_in_the_gallery_has_its_stars():
    built = build({"template": "gallery", "answers": "none", "batches": [{"size": 5, "count": 12}]})
    for place in built.values("puzzle"):
        ink = pixels(built.pdf, place["page"], 3, (250, 82, 380, 108)) < 250
        assert ndimage.label(ndimage.binary_opening(ink, iterations=3))[1] >= 5
