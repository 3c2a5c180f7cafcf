import unicodedata

import numpy as np
import pytest

from mazebook.figures.figure import Figure
from mazebook.figures.glyphs import plain_emojis
from mazebook.figures.library import artwork_name
from support import build, colours, refusal, write

ON_PAPER = {"theme": "paper.yaml", "answers": "none", "front_matter": []}


def green_share(config, page=1):
    """The sick face and the library's dragon are green, and nothing else on these pages is."""
    write("paper.yaml", "palettes: [{ground: paper, texture: none}]\nwalls: [stone]")
    red, green, blue = np.moveaxis(colours(build(config).pdf, page, 1), 2, 0)
    return ((green > red + 10) & (green > blue + 40)).mean()


@pytest.mark.parametrize("keys", [{"start_icon": "🤢"}, {"stories": [{"title": "Yuck 🤢🤢", "text": "Go."}]}])
def test_an_emoji_from_outside_the_library_prints_in_colour(keys):
    plain = green_share(ON_PAPER | {"batches": [{"size": 6}]})
    assert green_share(ON_PAPER | {"batches": [{"size": 6} | keys]}) > plain + 0.001
    assert green_share(ON_PAPER | {"batches": [{"size": 6} | keys], "print": {"ink": "black"}}) == 0


def test_a_coloured_emoji_is_still_text_even_where_the_font_has_its_own():
    built = build({"template": "storybook", "title": "A 🎂 and a 🧛", "batches": [{"size": 6}]})
    assert "A 🎂 and a 🧛" in built.texts[0]


def test_every_emoji_has_a_picture_but_the_newest():
    singles = [own for own in plain_emojis() if len(own) == 1 and unicodedata.category(own) == "So"]
    assert len(singles) > 1300
    assert [own for own in (*singles, "🇧🇬", "🇲🇽", "🧑‍🚒") if not artwork_name(Figure("emoji", own))] == []


@pytest.mark.thorough
def test_an_image_may_be_a_picture_of_the_library():
    page = {"title": "Dragon", "image": "dragon"}
    assert green_share({"page": {"size": "3x4in"}, "front_matter": [page], "batches": [{"size": 6}]}) > 0.01
    assert 'Did you mean "dragon"' in refusal({"front_matter": [page | {"image": "dargon"}], "batches": [{}]})


@pytest.mark.thorough
def test_the_image_of_a_shape_may_be_a_picture_of_the_library():
    assert build({"batches": [{"shape": {"image": "dragon"}}]}).mazes[0]["keys"]["shape"] == {"image": "dragon"}
