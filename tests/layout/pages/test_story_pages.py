"""Story pages, the map, and the two adventures that use them."""

import re

import numpy as np
import pytest

from stages import Staged
from support import ROOT, build, colours, faults_in, refusal, texts_of, write

BOOK = {"template": "storybook", "theme": "farm", "batches": [{"size": 4}]}


def texts(config):
    book = Staged(BOOK | config)
    return texts_of(book.pdf(*range(1, len(book.pagination.main) + 1)))


@pytest.mark.parametrize(("sky", "is_dark"), [("day", False), ("night", True)])
def test_a_story_page_is_a_picture_whose_words_stand_out_from_its_sky(sky, is_dark):
    page = {"title": "Once", "text": "There was an owl.", "pictures": ["owl"], "sky": sky}
    pdf = Staged(BOOK | {"print": {"bleed": True}, "front_matter": [page]}).pdf(1)
    dots = colours(pdf, 1, 1).mean(axis=2)
    assert texts_of(pdf) == ["Once There was an owl."] and (dots > 250).mean() < 0.08
    words = dots[60:200, 150:-150]
    assert (np.median(words) < 100) == is_dark and np.ptp(words) > 150


def test_a_long_story_shrinks_a_little_and_then_runs_on_with_no_word_lost():
    for count, pages in ((70, 1), (200, 3)):
        words = [f"w{number}" for number in range(count)]
        found = texts({"front_matter": [{"text": " ".join(words), "pictures": "owl"}]})
        told = [text for text in found if re.match(r"w\d", text)]
        assert " ".join(told).split() == words and 1 + (count > 100) <= len(told) <= pages


def test_the_end_of_a_story_comes_before_the_answers():
    found = texts({"back_matter": [{"text": "The end.", "pictures": "owl"}, {"text": "About us."}]})
    assert found[1] == "The end." and found[-1].startswith("About us.") and "Answers" in "".join(found[2:-1])


@pytest.mark.parametrize("count", [3, pytest.param(70, marks=pytest.mark.thorough)])
def test_the_map_has_a_stop_for_each_puzzle_and_a_landmark_for_each_batch(count):
    batches = [{"name": "Hay", "size": 5, "count": count}, {"name": "Sea", "theme": "ocean", "size": 5, "count": count}]
    book = Staged(BOOK | {"front_matter": ["map"], "section_openers": False, "batches": batches})
    found = " ".join(texts_of(book.pdf(*range(1, book.placed().page))))
    stops = list(map(str, range(1, 2 * count + 1)))
    assert sorted(re.findall(r"Start|Hay|Sea|\d+", found)) == sorted(["Start", "Hay", "Sea", *stops])


def test_an_outfit_of_another_place_is_refused():
    message = refusal(BOOK | {"batches": [{"grid": "rooms", "stories": [{"outfit": "lava"}]}]})
    assert "stories[1].outfit: lava is not an outfit for rooms" in message and "tree-house" in message


@pytest.mark.thorough
@pytest.mark.parametrize(("starter", "other"), [("adventure", "hardcover"), ("gift", "paperback")])
def test_an_adventure_is_a_whole_book_as_a_paperback_and_as_a_hardcover(starter, other):
    built = build(write("book.yaml", (ROOT / f"templates/starters/{starter}.yaml").read_text(encoding="utf-8")))
    assert not built.warnings and sum(place.get("span") == 2 for place in built.values("puzzle")) >= 4
    assert built.manifest["pages"] >= 24 and len({scene["title"] for scene in built.values("scene")}) == len(
        built.mazes
    )
    pdfs = {other: built.file(f".{other}.pdf")}
    assert not faults_in(pdfs.get("paperback", built.pdf), "kdp", "premium-colour")
    assert not faults_in(pdfs.get("hardcover", built.pdf), "lulu", "premium-colour", "hardcover")
