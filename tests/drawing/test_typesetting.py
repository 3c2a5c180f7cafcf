"""Users' text prints as typed, and fits."""

import pytest

from support import build, ink_margins, texts_of


@pytest.mark.parametrize("template", ["classic", "kids"])
@pytest.mark.parametrize(
    "title",
    [
        "Ľúbezné bludiská ťažké",
        "Лабиринти за деца",
        "Λαβύρινθοι για όλους",
        "R&D <b> {x} %s (\\) <img src='a'/>",
        "Mazes 🐭",
    ],
)
def test_text_prints_as_typed(template, title):
    built = build(
        {
            "title": title,
            "template": template,
            "cover": {"blurb": title},
            "batches": [{"size": 5, "caption": title}],
        }
    )
    for text in (built.texts[0], built.texts[1], *texts_of(built.file("-cover.pdf"))):
        assert title.replace(" ", "") in text.replace(" ", "")


@pytest.mark.parametrize("title", ["The Very Long Title " * 9, "Donaudampfschifffahrtsgesellschaftskapitän" * 2])
def test_long_titles_wrap_or_shrink(title):
    built = build({"title": title, "page": {"size": "a5"}, "batches": [{"name": title[:110], "size": 5}]})
    assert title.replace(" ", "") in built.texts[0].replace(" ", "")
    assert all(ink_margins(built.pdf, page).min() >= 43 for page in (1, 2))


def test_a_long_word_shrinks_before_it_breaks():
    word = "Donaudampfschifffahrtskapitäne"
    built = build({"title": f"Rätsel für {word}", "cover": True, "batches": [{"size": 5}]})
    assert word in built.texts[0] and texts_of(built.file("-cover.pdf"))[0].count(word) >= 2
