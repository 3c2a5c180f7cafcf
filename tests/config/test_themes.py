"""Themes: those that are built in, and the user's own."""

import itertools
import json

import pytest

from mazebook.bundled import bundled_names
from mazebook.config.loading import load_book
from mazebook.config.model.theme import GROUNDS, PATHS, TEXTURES, WALLS, built_in_themes
from mazebook.figures.library import library_name
from support import build, colours, one_in, refusal, write

THEMES = built_in_themes()


def theme_of(name, language="en"):
    return load_book({"theme": name, "language": language, "batches": [{}]}).theme


def test_the_themes():
    seasons = {"christmas", "halloween", "easter", "valentine"}
    others = {"farm", "garden", "forest", "ocean", "jungle", "space", "dinosaurs", "town", "castle", "winter"}
    assert set(THEMES) == seasons | others


@pytest.mark.parametrize("name", one_in(4, THEMES))
def test_each_has_its_stories_in_every_language(name):
    english = theme_of(name)
    assert len({(story.start, story.goal) for story in english.stories}) >= 48 and len(set(english.palettes)) >= 4
    assert all(map(library_name, english.pictures()))
    for language in sorted(set(bundled_names("languages")) - {"en"}):
        own = theme_of(name, language)
        assert len({story.title for story in own.stories}) == len(english.stories)
        assert all(
            a.text != b.text and a.text[-1] in ".!?…“”»" and a.start == b.start
            for a, b in zip(own.stories, english.stories)
        )
        assert all(a.text != b.text and "{count}" in a.text for a, b in zip(own.tasks, english.tasks))


@pytest.mark.thorough
def test_every_style_that_can_be_named_can_be_drawn():
    palettes = [{"ground": ground, "texture": texture} for ground, texture in zip(GROUNDS, itertools.cycle(TEXTURES))]
    write(
        "all.yaml", json.dumps({"extend": "farm", "palettes": palettes, "paths": PATHS, "walls": WALLS, "stories": []})
    )
    batches = [{"grid": "trails", "size": 7, "count": len(GROUNDS)}, {"size": 5, "count": len(WALLS)}]
    built = build({"theme": "all.yaml", "answers": "none", "batches": batches})
    assert all(colours(built.pdf, page, 0.2).std() > 10 for page in range(1, len(built.mazes) + 1))


@pytest.mark.thorough
def test_a_users_theme_extends_one_and_uses_their_images():
    write("themes/art/blob.svg", '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9" fill="#ff00ff"/></svg>')
    write("themes/mine.yaml", "extend: ocean\nplants: [art/blob.svg, {picture: 🌵, size: 0.3}]")
    built = build({"theme": "themes/mine.yaml", "language": "de", "batches": [{"grid": "trails", "size": 8}]})
    assert (colours(built.pdf, 1, 1) == (255, 0, 255)).all(axis=2).sum() > 1000
    assert any(story.text in built.texts[0] for story in theme_of("ocean", "de").stories)
    before = built.manifest["inputs_sha256"]
    write("themes/art/blob.svg", '<svg xmlns="http://www.w3.org/2000/svg"><circle r="8"/></svg>')
    assert (
        build({"theme": "themes/mine.yaml", "language": "de", "batches": [{"grid": "trails", "size": 8}]}).manifest[
            "inputs_sha256"
        ]
        != before
    )


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "theme: famr\nbatches: [{}]",
            'b.yaml:1: theme: "famr" is not a built-in theme or a .yaml file. Did you mean "farm"?',
        ),
        ("batches:\n  - theme: bad.yaml", 'bad.yaml:2: props[2].picture: "rabit" is not a picture'),
        (
            "batches:\n  - start_icon: flwer",
            'b.yaml:2: batches[1].start_icon: "flwer" is not a picture, an emoji of the font, or an image. '
            'Did you mean "flower"',
        ),
        ("batches:\n  - stories:\n    - goal: gone.png", "b.yaml:3: batches[1].stories[1].goal: there is no file"),
        (
            "batches:\n  - stories:\n    - start: blank.svg",
            'b.yaml:3: batches[1].stories[1].start: "blank.svg": it is blank',
        ),
        ("batches:\n  - stories:\n    - title: A\n    - text: 迷", "b.yaml:4: batches[1].stories[2].text: no font has"),
        (f"batches:\n  - stories:\n    - text: {'word ' * 400}", "b.yaml:3: batches[1].stories[1].text: "),
        ("art: color-in\nbatches: [{}]", "b.yaml:1: art: "),
    ],
    ids=lambda value: value[:30],
)
def test_each_mistake_has_its_line(text, told):
    write("bad.yaml", "extend: farm\nprops: [cow, rabit]")
    write("blank.svg", "<svg/>")
    assert refusal(write("b.yaml", text)).startswith(told)
