"""The outfits and their pieces, and what each page of a book of places gets."""

import itertools
import json
import re

import numpy as np
import pytest
from PIL import ImageColor
from scipy import ndimage

from mazebook.bundled import bundled_data, bundled_names
from mazebook.config.model.outfits import outfit_names, outfit_of, usual_colours
from mazebook.config.model.theme import WALLS, built_in_themes
from mazebook.figures.library import entries
from mazebook.layout.paint.pieces import piece, piece_texts
from mazebook.layout.turns import turns_of
from mazebook.puzzles.catalogue import IN_TURN_AS_PLACES, PLACES
from stages import Staged
from support import ROOT, build, cli, colours, faults_in, one_in, pixels, refusal, slow, texts_of, write

OUTFITS = [outfit_of(place, name) for place in IN_TURN_AS_PLACES for name in outfit_names(place)]
# These parts of an outfit name pieces.
PIECES = (
    "merlon paving keep towers trees litter barriers houses landmarks beds sprigs growth reefs ornaments oddments "
    "rooms buried tied hanging adrift sleepers"
)
BOOK = {"template": "storybook", "theme": "farm", "answers": "none"}


def pieces_of(outfit):
    return {name for part in PIECES.split() for entry in outfit.all(part) for name in entry.split()}


def test_every_theme_dresses_every_place_and_every_outfit_is_worn():
    manual = (ROOT / "docs/places.md").read_text(encoding="utf-8")
    for place in IN_TURN_AS_PLACES:
        worn = [bundled_data("themes", theme)["places"][place] for theme in built_in_themes()]
        assert min(map(len, worn)) >= 2 and set().union(*worn) == set(outfit_names(place))
        assert len(outfit_names(place)) >= 4 and ", ".join(f"`{name}`" for name in outfit_names(place)) in manual
    assert set(WALLS) <= set(outfit_names("hedges"))


def test_every_piece_picture_and_subject_that_an_outfit_names_exists():
    for outfit in OUTFITS:
        assert pieces_of(outfit) <= piece_texts().keys() and {*outfit.pictures} <= entries().keys(), outfit.name
        assert set(outfit.all("subject")) <= bundled_data("languages/headlines", "en")["tangles"].keys()
    needs = bundled_data("places", "needs")
    assert {name for sort in needs.values() for names in sort.values() for name in names} <= entries().keys()
    traits = {trait for outfit in OUTFITS for part in ("only", "refuses") for trait in outfit.all(part)}
    assert traits == {*needs["heroes"], *needs["goals"]}


@pytest.mark.thorough
def test_every_piece_has_only_colours_that_its_outfit_has():
    files = [bundled_data("places/pieces", name) for name in bundled_names("places/pieces")]
    assert sum(map(len, files)) == len(piece_texts())
    for outfit in OUTFITS:
        needed = {layer.colour.rstrip("+-") for name in pieces_of(outfit) for layer in piece(name).layers}
        assert needed <= {*usual_colours(), *outfit.colours, "land"}, outfit.name
    assert {piece(name).likeness for name in piece_texts()} <= {"", *entries()}


def test_a_users_theme_chooses_outfits_and_a_wrong_one_is_refused_at_its_line():
    write("mine.yaml", "extend: farm\nplaces:\n  islands: lava")
    book = Staged(BOOK | {"theme": "mine.yaml", "batches": [{"grid": ["islands", "rooms"], "size": 7, "count": 2}]})
    islands, rooms = (drawing.cast.setting.outfit.name for drawing in book.pagination.manuscript.drawings.values())
    assert islands == "lava" and rooms in bundled_data("themes", "farm")["places"]["rooms"]
    write("mine.yaml", "extend: farm\nplaces:\n  islands: larva")
    assert re.search(r"mine.yaml:3: .*lava", refusal({"theme": "mine.yaml", "batches": [{}]}))


def test_no_planet_stands_on_another():
    batch = {"grid": ["streets", "hedges", "trails", "ramparts"], "size": 7, "count": 32}
    drawings = Staged(BOOK | {"theme": "space", "batches": [batch]}).pagination.manuscript.drawings.values()
    grounds = {
        d.cast.setting.palette.ground for d in drawings if d.cast.icons[1].value in ("earth", "red-planet", "saturn")
    }
    assert grounds == {"space"}


def test_a_tangle_asks_its_own_question_and_its_key_names_the_string():
    book = Staged(BOOK | {"answers": "back", "batches": [{"grid": "tangle", "size": 7}]})
    maze, (puzzle, key) = book.maze(), texts_of(book.pdf(1, book.placed(key=True).page))
    starts = sorted([maze.start, *(mark["cell"] for mark in maze.rule["marks"])], key=maze.cells.__getitem__)
    subject = book.placed().entry.drawing.cast.setting.outfit.one("subject")
    assert any(title in puzzle for title in bundled_data("languages/headlines", "en")["tangles"][subject])
    assert key.split().count("ABC"[starts.index(maze.start)]) == 2


def test_a_person_has_a_body_in_a_scene():
    write("bare.yaml", "palettes: {ground: paper, texture: none}")
    batch = {"grid": "trails", "size": 8, "stories": [{"start": "prince", "goal": "bone"}]}
    page = colours(Staged(BOOK | {"theme": "bare.yaml", "batches": [batch]}).pdf(1), 1, 2)
    face, tunic, shoes = (
        np.nonzero(abs(page - ImageColor.getrgb(colour)).max(axis=2) < 4)[0]
        for colour in ("#a56c43", "#5f6fd1", "#6a4030")
    )
    assert min(map(len, (face, tunic, shoes))) > 20 and np.median(face) + 40 < np.median(tunic) < np.median(shoes) - 30


@pytest.mark.parametrize("art", [slow("colour"), slow("line")])
def test_no_two_neighbours_look_alike_as_thumbnails(art):
    built = build(BOOK | {"art": art, "batches": [{"grid": "places", "size": "7x8..11x12", "count": 14}]})
    thumbnails = [pixels(built.pdf, page, 0.5)[24:-24, 24:-24].astype(float) for page in range(1, 15)]
    blurred = [ndimage.gaussian_filter(thumbnail, 3).ravel() for thumbnail in thumbnails]
    assert max(np.corrcoef(a, b)[0, 1] for a, b in itertools.pairwise(blurred)) < 0.7


@pytest.mark.parametrize(
    ("printer", "ink", "bleed", "size"),
    [
        slow("kdp", "black", True, "8.5x11in"),
        slow("ingramspark", "premium-colour", False, "6x9in"),
        slow("lulu", "colour", True, "8.5x8.5in"),
    ],
)
def test_a_book_of_places_passes_check(printer, ink, bleed, size):
    batches = [
        {"theme": theme, "grid": "places", "size": "7x8..9x10", "count": 2, "seed": theme}
        for theme in built_in_themes()
    ]
    printing = {"printer": printer, "ink": ink, "bleed": bleed}
    keys = {"title": "T", "front_matter": ["title", "instructions"], "answers": "back", "page": {"size": size}}
    built = build(BOOK | keys | {"print": printing, "batches": batches})
    assert not faults_in(built.pdf, printer, ink) and not built.warnings
    strings, told = bundled_data("languages", "en")["strings"], " ".join(built.texts[:5])
    assert all(strings[f"how_{place}"] in told for place in PLACES) and strings["rule_which_way"] not in told


def test_a_place_is_exported_with_its_barriers():
    write("b.yaml", "seed: 1\nbatches: [{grid: [streets, rooms], count: 2}]")
    assert cli("export", "b.yaml", "--format", "json", "-o", "out").returncode == 0
    streets, rooms = (json.loads(path.read_bytes()) for path in sorted(write("out/x", "").parent.glob("*.json")))
    assert streets["barriers"] and "barriers" not in rooms


@pytest.mark.parametrize("theme", one_in(5, built_in_themes()))
def test_neighbouring_trails_lie_in_different_views(theme):
    book = Staged(BOOK | {"theme": theme, "seed": "views", "batches": [{"grid": "trails", "size": 6, "count": 30}]})
    worn = [turn.outfit.name for turn in turns_of(book.book, book.puzzles).values()]
    assert all(a != b for a, b in itertools.pairwise(worn)), worn
