"""What a page asks to find, collect or avoid is the only thing of its kind there."""

import numpy as np
import pytest
from scipy import ndimage

from mazebook.bundled import bundled_data
from mazebook.config.model.theme import built_in_themes
from mazebook.figures.library import entries, library_name
from mazebook.layout.art import Art
from mazebook.layout.scene import sky, textures
from support import build, colours, write

TRAILS = {"grid": "trails", "size": "9x10"}


@pytest.fixture
def drawn(monkeypatch):
    """The name of every picture that is drawn."""
    names, picture = [], Art.picture

    def noting(self, figure, *arguments, **options):
        names.append(library_name(figure))
        return picture(self, figure, *arguments, **options)

    monkeypatch.setattr(Art, "picture", noting)
    return names


def test_the_groups_hold_pictures_of_the_library():
    assert {name for names in bundled_data("art", "look-alikes").values() for name in names} <= entries().keys()


@pytest.mark.thorough
def test_a_page_shows_exactly_as_many_as_its_task_says():
    square = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1H8V8H1Z" fill="#f0f"/></svg>'
    write("pink.svg", square)
    write("own.yaml", "extend: winter\ntasks: [{picture: pink.svg, text: 'Find {count}.'}]")
    built = build({"template": "storybook", "theme": "own.yaml", "batches": [TRAILS | {"count": 3}]})
    ((page, task),) = ((page, scene["task"]) for page, scene in enumerate(built.values("scene"), 1) if scene["task"])
    _, count = ndimage.label(np.abs(colours(built.pdf, page, 1) - (255, 0, 255)).sum(axis=2) < 30)
    assert count == task["count"] and f"Find {count}." in built.texts[page - 1]


@pytest.mark.parametrize(("level", "has_task"), [("easy", False), ("none", True)])
def test_stars_are_sought_only_on_a_page_with_no_others(level, has_task, monkeypatch):
    twinkles = []
    for module in (sky, textures):
        monkeypatch.setattr(module, "twinkle", lambda at, radius: twinkles.append(at) or [at, at])
    night = "palettes: [{ground: night, texture: stars, sky: '#123'}]"
    write("own.yaml", f"extend: winter\n{night}\ntasks: [{{picture: star, text: 'Find {{count}}.'}}]")
    batches = [
        {"size": 5, "count": 2, "theme": "none"},
        TRAILS | {"theme": "own.yaml", "level": level, "edits": {1: {"task": "star"}}},
    ]
    built = build({"theme": "none", "batches": batches})
    assert bool(built.mazes[2]["scene"]["task"]) == has_task != bool(twinkles)


@pytest.mark.parametrize(
    ("rule", "token", "others"),
    [
        ("avoid", "cat-face", ["cat", "black-cat"]),
        ("collect", "apple", ["tomato", "bush"]),
        ("keys", "gem", ["old-key"]),
    ],
)
def test_no_scenery_is_like_a_mark(rule, token, others, drawn):
    write("own.yaml", f"avoid: {token}\ncollect: {token}\nprops: {[*others, 'tent']}\nplants: {others}")
    build({"theme": "own.yaml", "answers": "none", "batches": [TRAILS | {"rule": rule, "count": 2}]})
    assert "tent" in drawn and not set(others) & set(drawn)


def test_no_hazard_is_like_the_hero(drawn):
    write("own.yaml", "avoid: cat-face\nstories: [{title: Home, start: cat, goal: milk}]")
    build({"theme": "own.yaml", "answers": "none", "batches": [TRAILS | {"rule": "avoid"}]})
    assert "cat" in drawn and "spider" in drawn and "cat-face" not in drawn


@pytest.mark.parametrize("theme", built_in_themes())
def test_no_theme_asks_to_find_what_the_level_is_shown_in(theme):
    assert not [task for task in bundled_data("themes", theme)["tasks"] if "stars" in task["text"]]
