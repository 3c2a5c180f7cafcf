"""One hero sets out on every page."""

import re

import numpy as np
import pikepdf
import pytest
from PIL import Image
from scipy import ndimage

from mazebook.bundled import bundled_data, bundled_names
from stages import Staged
from support import build, colours, one_in, planned, refusal, texts_of

BOOK = {"template": "storybook", "theme": "farm", "answers": "none"}
TRAILS = [{"grid": "trails", "size": 6}]
PINK = (255, 0, 255)


def patch_of(pdf, page, colour):
    return np.abs(colours(pdf, page, 1) - colour).sum(axis=2) < 12


def casts(config):
    book = Staged(BOOK | config)
    return [book.pagination.manuscript.drawings[number].cast for number in book.numbers]


@pytest.mark.parametrize("language", one_in(5, bundled_names("languages")))
def test_every_story_names_the_hero_once_in_a_sentence_written_for_a_name(language):
    questions = bundled_data("languages/headlines", language)["questions"]
    config = {"language": language, "hero": {"name": "Zia", "picture": "robot"}, "batches": [{"size": 4, "count": 40}]}
    for cast in casts(config):
        text = re.sub("[\u2066-\u2069]", "", cast.text)
        assert cast.icons[0].value == "robot" and text.count("Zia") == 1
        assert text.endswith(tuple(question.format(who="Zia") for question in questions))


def test_the_hero_is_never_sent_to_find_itself_and_changes_no_maze():
    batches = [{"size": 4, "count": 40}]
    assert all(cast.icons[1].value != "pig" for cast in casts({"hero": "pig", "batches": batches}))
    with_hero, without = (planned(BOOK | keys | {"batches": batches}) for keys in ({"hero": "pig"}, {}))
    assert [maze.fingerprint for maze in with_hero] == [maze.fingerprint for maze in without]


@pytest.mark.parametrize(
    ("theme", "grid", "outfit", "gear"),
    [
        ("ocean", "trails", "sea-lanes", "boat"),
        ("ocean", "rooms", "wreck", "diver"),
        ("town", "streets", "town", "car"),
        ("town", "rooms", "house", "indoors"),
        ("space", "islands", "asteroids", "spacesuit"),
    ],
)
def test_the_heros_gear_suits_the_place(theme, grid, outfit, gear):
    (cast,) = casts({"theme": theme, "hero": "fox", "batches": [{"grid": grid, "stories": [{"outfit": outfit}]}]})
    assert (cast.setting.outfit.name, cast.icons[0].gear) == (outfit, gear)


def test_a_drawn_child_has_the_chosen_skin_and_hair():
    dark, black, light = (116, 73, 47), (58, 48, 56), (251, 220, 192)
    page = {"text": "Hello", "pictures": ["hero"]}
    hero = {"child": "boy", "skin": 5, "hair": "black"}
    pdf = Staged(BOOK | {"hero": hero, "front_matter": [page], "batches": TRAILS}).pdf(1)
    assert patch_of(pdf, 1, dark).sum() > 3000 and patch_of(pdf, 1, black).sum() > 2000
    assert patch_of(pdf, 1, light).sum() < 100


@pytest.mark.thorough
def test_a_photograph_is_round_on_every_page_and_keeps_its_secrets():
    exif = Image.Exif()
    exif[0x010E] = "12 Secret Street"
    Image.new("RGB", (900, 1200), PINK).save("face.jpg", exif=exif, quality=95)
    keys = {"title": "{hero} Goes Out", "hero": {"name": "Al", "photo": "face.jpg"}, "section_openers": True}
    built = build(BOOK | keys | {"certificate": True, "cover": True, "batches": [TRAILS[0] | {"name": "One"}]})
    printed = [page for page, text in enumerate(built.texts, 1) if text]
    assert len(printed) == 4 and "Al Goes Out" in built.texts[0]
    for pdf, page in [*((built.pdf, page) for page in printed), (built.file("-cover.pdf"), 1)]:
        faces, _ = ndimage.label(face := patch_of(pdf, page, PINK))
        rows, columns = np.nonzero(faces == np.bincount(faces[face]).argmax())
        assert len(rows) / (np.ptp(columns) + 1) ** 2 == pytest.approx(np.pi / 4, abs=0.06)
        with pikepdf.open(pdf) as document:
            streams = (own.read_raw_bytes() for own in document.objects if isinstance(own, pikepdf.Stream))
            assert not any(b"Secret" in stream for stream in streams)


def test_the_name_is_text_in_any_text():
    page = {"title": "{hero}", "markdown": "Dear {hero}!"}
    book = Staged({"hero": {"name": "*Jo* {{x}}", "child": "girl"}, "front_matter": [page], "batches": [{"size": 4}]})
    assert texts_of(book.pdf(1))[0].startswith("*Jo* {x} Dear *Jo* {x}!")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"hero": {"name": "Al", "photo": "gone.jpg"}}, 'hero.photo: there is no file "gone.jpg"'),
        ({"hero": {"name": "Al"}}, "give one of picture, photo and child"),
        ({"hero": {"child": "girl", "skin": 6}}, "the limit of 5"),
        ({"hero": {"picture": "fox", "hair": "red"}}, "hair is for a drawn child"),
        ({"hero": "fox", "title": "{hero}"}, "{hero} needs a name"),
        ({"hero": {"name": "{name}", "child": "boy"}}, "{name} needs a name"),
        ({"front_matter": [{"pictures": ["hero"]}]}, "front_matter[1].pictures: the book has no hero"),
    ],
)
def test_a_hero_that_cannot_be_drawn_or_named_is_refused(keys, words):
    assert words in refusal({"batches": [{"size": 4}]} | keys)
