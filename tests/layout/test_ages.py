"""The readers' ages change a book's type, scenery, warnings and badge, and none of its mazes."""

import warnings

import pytest

import mazebook
from mazebook.config.loading import load_book
from mazebook.drawing.marks import Group, Stamp, Text
from mazebook.layout.wording import Wording
from stages import Staged
from support import planned

BOOK = {"template": "storybook", "theme": "farm", "seed": "ages", "answers": "none"}
BOOK |= {"batches": [{"grid": "trails", "size": "6x6"}]}


@pytest.mark.parametrize(
    ("typed", "badge"),
    [("3-5", "3–5"), ("3 – 5", "3–5"), ("4..8", "4–8"), ("4 to 8", "4–8"), ("8+", "8+"), ("8 +", "8+"), (4, "4")],
)
def test_ages_as_people_type_them_go_on_the_cover(typed, badge):
    assert Wording(load_book(BOOK | {"ages": typed})).ages == badge


def test_the_cover_may_say_it_in_other_words():
    keys = {"ages": "3-5", "title": "Mazes", "cover": {"ages": "Preschool"}}
    assert Wording(load_book(BOOK | keys)).ages == "Preschool"


@pytest.mark.parametrize("typed", ["8-4", "0-3", "toddlers", "100", "3-", "3.5"])
def test_other_ages_are_refused(typed):
    with pytest.raises(mazebook.ConfigError, match=r"as 3-5 or 8\+"):
        load_book(BOOK | {"ages": typed})


def test_ages_change_no_maze():
    assert len({planned(BOOK | keys)[0].fingerprint for keys in ({}, {"ages": "3-5"}, {"ages": "12+"})}) == 1


@pytest.mark.parametrize(
    ("keys", "is_warned"),
    [
        ({}, False),
        ({"ages": "3-5"}, True),
        ({"title": "Mazes", "cover": {"ages": "3-5"}}, True),
        ({"title": "Mazes", "cover": {"ages": "Preschool"}}, False),
        ({"ages": "3-8"}, False),
        ({"ages": "3+"}, True),
    ],
)
def test_corridors_of_9_mm_are_too_narrow_for_the_youngest(keys, is_warned):
    with warnings.catch_warnings(record=True) as told:
        warnings.simplefilter("always")
        mazebook.build({"seed": "ages", "answers": "none", "batches": [{"size": "20x22"}]} | keys, "book.pdf")
    assert any("too narrow for the book's ages" in str(warning.message) for warning in told) == is_warned


def test_the_youngest_readers_get_larger_type():
    def size_of_the_story(keys):
        _, content = Staged(BOOK | keys).placed().scene.layers()
        return next(mark.size for mark in content if isinstance(mark, Text) and mark.run.text.endswith("."))

    assert size_of_the_story({"ages": "3-5"}) == pytest.approx(1.3 * size_of_the_story({}), rel=0.01)


def test_the_youngest_readers_get_less_scenery():
    def stamps(marks):
        return sum(stamps(mark.marks) if isinstance(mark, Group) else isinstance(mark, Stamp) for mark in marks)

    quiet, usual = (stamps(Staged(BOOK | keys).placed().scene.layers()[0]) for keys in ({"ages": "3-5"}, {}))
    assert 0.25 * usual < quiet < 0.75 * usual
