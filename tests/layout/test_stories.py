"""Every page of a picture book has a story of its own, and stays as it is when other pages change."""

import itertools
import re

import numpy as np
import pytest

from mazebook.bundled import bundled_data, bundled_names
from mazebook.config.model.theme import built_in_themes
from mazebook.figures.figure import built_in_shapes
from mazebook.figures.library import entries, library_name
from mazebook.layout.turns import repeat_warnings
from stages import Staged
from support import build, cli, colours, one_in, slow, texts_of, write

BOOK = {"template": "storybook", "theme": "farm", "answers": "none"}
LANGUAGES = bundled_names("languages")
TRAILS, WALLS = {"grid": "trails", "size": 7, "count": 3}, {"size": 5, "count": 4}
PLACES = {"grid": ["rooms", "tangle", "hedges"], "size": "6x7", "count": 3}


def casts(config, puzzles=None):
    """Return each maze's cast by the maze's fingerprint."""
    drawings = Staged(BOOK | config, puzzles).pagination.manuscript.drawings.values()
    return {drawing.record.fingerprint: drawing.cast for drawing in drawings}


def looks(config):
    return {
        maze: (cast.title, cast.text, cast.icons, cast.friends, cast.tasks, cast.setting[1:])
        for maze, cast in casts(config).items()
    }


@pytest.fixture(scope="module")
def places():
    grids = ["rooms", "ramparts", "streets", "hedges", "islands", "trails"]
    batches = [{"grid": grids, "size": "6x7", "count": count} for count in (30, 18)]
    return batches, Staged({"batches": batches}).puzzles


@pytest.mark.parametrize("theme", one_in(4, built_in_themes()))
def test_48_places_have_48_stories_that_suit_them(theme, places):
    batches, puzzles = places
    found, needs = list(casts({"theme": theme, "batches": batches}, puzzles).values()), bundled_data("places", "needs")
    assert len({cast.title for cast in found}) == len({cast.icons[1] for cast in found}) == 48
    for cast in found:
        outfit, (hero, goal) = cast.setting.outfit, map(library_name, cast.icons)
        for trait in outfit.all("refuses"):
            assert hero not in needs["heroes"].get(trait, ()) and goal not in needs["goals"].get(trait, ())
        assert all(hero in needs["heroes"][trait] for trait in outfit.all("only"))


def test_a_longer_book_uses_every_story_before_any_returns_and_is_told_how_to_get_more():
    book = Staged(BOOK | {"batches": [{"size": 4, "count": 20}, {"size": 5, "count": 40}]})
    manuscript = book.pagination.manuscript
    titles = [drawing.cast.title for drawing in manuscript.drawings.values()]
    assert len(set(titles)) == 48 and max(map(titles.count, titles)) == 2
    (warning,) = map(str, repeat_warnings(book.book, book.puzzles, manuscript.turns))
    assert "48 stories that suit its 60 mazes" in warning and "another theme" in warning
    mended = Staged(BOOK | {"batches": [{"size": 4, "count": 20, "theme": "garden"}, {"size": 5, "count": 40}]})
    assert not list(repeat_warnings(mended.book, mended.puzzles, mended.pagination.manuscript.turns))


def test_a_story_gets_the_sky_that_it_speaks_of():
    found = {
        cast.title: cast.setting.palette
        for cast in casts({"theme": "garden", "batches": [WALLS | {"count": 48}]}).values()
    }
    assert found["Pitter, Patter"].weather == "rain" and found["Camping Out"].ground == "night"
    assert found["A Spot of Shade"].weather != "rain" and found["A Spot of Shade"].ground != "night"


@pytest.mark.parametrize("language", one_in(4, LANGUAGES))
def test_every_language_names_every_picture_and_hero_and_has_no_headline_twice(language):
    words, english = (bundled_data("languages/headlines", code) for code in (language, "en"))
    assert bundled_data("languages/pictures", language).keys() == {*entries(), *built_in_shapes()}
    themes = [bundled_data("themes", theme) for theme in built_in_themes()]
    assert (
        {story["start"] for theme in themes for story in theme["stories"]} <= words["heroes"].keys() <= entries().keys()
    )
    assert all(question.count("{who}") == 1 for question in words["questions"]) and len(set(words["questions"])) == 8
    assert words["tangles"].keys() == english["tangles"].keys() and len(words["general"]) >= 48
    titles = [story["title"] for theme in themes for story in theme["stories"]]
    if language != "en":
        titles = [
            title
            for theme in bundled_data("languages/stories", language).values()
            for title, _ in theme["stories"].values()
        ]
    titles += itertools.chain(words["general"], *words["tangles"].values())
    assert len(set(titles)) == len(titles) > 14 * 48


def test_the_question_names_whoever_sets_out():
    edits = {1: {"start": "fox"}, 2: {"start": "teapot"}}
    first, second, third = casts({"language": "de", "batches": [TRAILS | {"edits": edits}]}).values()
    heroes = bundled_data("languages/headlines", "de")["heroes"]
    assert "der Fuchs" in first.text and heroes[library_name(third.icons[0])] in third.text
    assert second.text.endswith(bundled_data("languages/headlines", "de")["nameless"])


def test_no_page_of_a_picture_book_is_headed_by_its_number_or_as_another_is():
    kinds = [{"start_icon": "bee"}, {"start_goal": False}, {"rule": "which-way"}, {"grid": "tangle", "count": 9}]
    batches = [{"size": 7, "count": 3, "seed": seed} | kind for seed, kind in enumerate(kinds)]
    titles = [cast.title for cast in casts({"batches": batches}).values()]
    assert len(set(titles)) == 18 and all(titles) and not re.search(r"\d", "".join(titles))


@pytest.mark.parametrize("keys", [BOOK, {"template": "classic"}, slow({"template": "gallery"})])
def test_a_figure_is_headed_by_its_subject_unless_it_is_hidden(keys):
    batches = [{"shape": "🐘", "size": 14}, {"illustration": "owl", "size": 14}, {"picture": "heart", "size": 18}]
    built = build(keys | {"language": "de", "answers": "none", "batches": batches})
    assert "Elefant" in built.texts[0] and "Eule" in built.texts[1] and "Herz" not in built.texts[2]


def test_moving_a_batch_and_changing_the_page_change_no_story_cast_or_setting():
    usual = looks({"batches": [TRAILS, WALLS, PLACES]})
    assert usual == looks({"batches": [PLACES, TRAILS, WALLS], "page": {"size": "a5"}})


def test_a_maze_that_is_added_seldom_changes_another_page():
    def changed(seed):
        before = looks({"seed": seed, "batches": [WALLS | {"count": 12}, WALLS | {"size": 4, "count": 8}]})
        after = looks({"seed": seed, "batches": [WALLS | {"count": 12}, WALLS | {"size": 4, "count": 9}]})
        return sum(after[maze] != look for maze, look in before.items())

    counts = [changed(seed) for seed in range(12)]
    assert counts.count(0) >= 9 and max(counts) <= 4


@pytest.mark.parametrize("bleed", [True, slow(False)])
def test_a_page_that_moves_to_the_other_side_has_the_same_picture(bleed):
    book = BOOK | {
        "print": {"printer": "kdp", "ink": "premium-colour", "bleed": bleed},
        "page": {"inside_margin": "0.95in"},
    }
    mine = {"grid": ["trails", "streets"], "size": 7, "count": 2}
    before, after = (
        Staged(book | {"batches": [mine, WALLS | {"count": 1}]}),
        Staged(book | {"batches": [WALLS | {"count": 1}, mine]}),
    )
    for number in (1, 2):
        pictures = []
        for staged, its_number in ((before, number), (after, number + 1)):
            left = round(
                staged.box(its_number)[0] - before.box(1)[0]
            )  # The two sides lie a whole number of points apart.
            pictures.append(colours(staged.pdf(its_number), 1, 1)[100:700, 75 + left : 560 + left])
        assert (np.abs(pictures[0] - pictures[1]).max(axis=2) > 60).mean() < 0.001


@pytest.mark.thorough
def test_the_side_task_is_the_same_on_every_trim():
    def tasks(size):
        batch = {"grid": "trails", "size": "8x9", "count": 9}
        return [scene["task"] for scene in build(BOOK | {"page": {"size": size}, "batches": [batch]}).values("scene")]

    assert tasks("letter") == tasks("6x9in") == tasks("a4") and sum(map(bool, tasks("a5"))) == 3


def test_build_and_verify_say_what_only_moved():
    first, second, third = "{size: 5, count: 2}", "{size: 6}", "{size: 7}"
    write("b.yaml", f"seed: 1\nbatches: [{first}, {second}]")
    cli("build", "b.yaml")
    write("b.yaml", f"seed: 1\nbatches: [{third}, {first}]")
    verified, built = cli("verify", "b.yaml", "output/b.manifest.json"), cli("build", "b.yaml").stdout
    assert verified.returncode == 1 and "maze 3: moved: it is the same as before, when it was maze 2" in verified.stdout
    assert "maze 1: config: it is new" in verified.stdout and "no longer in the book" in verified.stdout
    assert "last build: 1\n" in built and re.search("only moved: 2.{1,2}3\n", built) and "are gone: 3\n" in built
    assert "Maze 3" in texts_of("output/b.pdf")[2]
