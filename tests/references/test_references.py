"""Every type of page and cover, against a small stored picture of it.

After a change to what is drawn: pytest tests/references --renew-references, and look at the pictures that changed.
"""

from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from mazebook.puzzles.catalogue import PLACES
from mazebook.render.flattening import flattened
from mazebook.render.pdf import to_pdf
from stages import Staged

PICTURES = Path(__file__).parent / "pictures"
LONGER_SIDE = 400  # pixels
TOLERANCE = 20  # of 255, in any one pixel; the faintest ornament, a cover's wallpaper, differs from its ground by 31

EVERY_PAGE = {
    "title": "Mazes for Rainy Days",
    "subtitle": "From first steps to expert",
    "author": "An Author",
    "publisher": "A Publisher",
    "year": 2026,
    "page": {"size": "6x9in"},
    "front_matter": ["title", "copyright", "belongs-to", "instructions", "contents", {"title": "Hi", "text": "Go."}],
    "section_openers": True,
    "certificate": True,
    "cover": {"blurb": "Can you find the way?", "isbn": "978-0-306-40615-7", "spine": "0.4in"},
    "batches": [
        {"name": "Squares", "size": "9x12", "caption": "Find the way"},
        {"name": "Grids", "grid": ["hex", "triangle", "circle", "square"], "size": 9, "count": 4, "per_page": 4},
    ],
}
PAGE_TYPES = (
    *("title", "copyright", "belongs-to", "instructions", "contents", "own-text"),
    *("opener", "puzzle", "puzzles", "answers-opener", "answers", "certificate", "cover"),
)
KINDS = [
    {"shape": "rabbit", "size": 18},
    {"weave": 0.6, "size": "9x12"},
    {"picture": "heart", "size": 24},
    {"grid": "circle", "size": 12, "ends": "centre", "loops": 0.3},
]
STORYBOOK = EVERY_PAGE | {
    "template": "storybook",
    "theme": "farm",
    "page": {"size": "8x10in"},
    "front_matter": ["title", "belongs-to", "instructions", "progress"],
    "print": {"bleed": True},
    "batches": [
        {"name": "Trails", "grid": "trails", "size": "10x11", "weave": 0.5, "count": 3},
        {"grid": "circle", "size": 9, "theme": "ocean"},
        {"grid": "trails", "size": 8, "theme": "space", "count": 4, "per_page": 4},
    ],
}
SCENES = (
    "title",
    "belongs-to",
    "instructions",
    "progress",
    "opener",
    "task",
    "walls",
    "panels",
    "answers",
    "certificate",
)
GALLERY = {
    "title": "Gallery",
    "template": "gallery",
    "batches": [
        {"grid": "swirl", "size": "18x22"},
        {"illustration": "fox", "size": 20, "caption": "A fox"},
        {"illustration": "owl", "size": 22, "art": "line"},
    ],
}
COMPACT = {
    "template": "compact",
    "page": {"size": "6x9in"},
    "batches": [{"size": "5x6..24x30", "count": 12, "per_page": 4}],
}
RULED = {
    "front_matter": ["instructions"],
    "art": "colour",
    "batches": [
        {"rule": ["which-way", {"keys": 2}, {"word": "PLUM"}, "one-way"], "size": 7, "count": 4, "per_page": 4},
        {"rule": "collect", "grid": "trails", "size": 8, "theme": "farm"},
    ],
}
PLACED = {"template": "storybook", "theme": "farm", "batches": [{"grid": list(PLACES), "size": "7x8", "count": 6}]}
# Each book, and the pages of it that are kept.
BOOKS = {
    "classic": (EVERY_PAGE, dict(zip(PAGE_TYPES, (1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 15, 1)))),
    "kids": (EVERY_PAGE | {"template": "kids"}, dict(zip(PAGE_TYPES, (1, 2, 3, 4, 6, 7, 9, 10, 12, 13, 14, 17, 1)))),
    "large-print": ({"template": "large-print", "batches": [{"name": "Large", "size": 9}]}, {"puzzle": 1}),
    "worksheet": ({"template": "worksheet", "batches": [{"size": 7, "count": 2, "per_page": 2}]}, {"puzzles": 1}),
    "kinds": ({"batches": KINDS}, {"shape": 1, "weave": 2, "picture": 3, "centre": 4, "answers": 6}),
    "storybook": (STORYBOOK, dict(zip(SCENES, (1, 2, 3, 4, 5, 8, 9, 10, 12, 15))) | {"cover": 1}),
    "to-colour": (STORYBOOK | {"print": {"ink": "black"}}, {"task": 9, "walls": 10}),
    "places": (PLACED, {place: page for page, place in enumerate(PLACES, 1)} | {"answers": 8}),
    "gallery": (GALLERY, {"title": 1, "swirl": 2, "illustration": 3, "lines": 4, "answers": 6}),
    "rules": (RULED, {"instructions": 1, "puzzles": 2, "scene": 3, "answers": 5}),
    "compact": (COMPACT, {"answers": 4}),
    "dense": ({"batches": [{"size": "40x50", "count": 4}]}, {"answers": 6}),
}


def picture_of(pdf):
    """Drawn large and scaled down, so that a rasteriser's way with thin lines hardly shows."""
    with pypdfium2.PdfDocument(pdf) as document:
        sheet = document[0]
        return sheet.render(scale=4 * LONGER_SIDE / max(sheet.get_size())).to_pil().convert("RGB").reduce(4)


def differs(picture, reference):
    if picture.size != reference.size:
        return True
    return np.abs(np.array(picture, int) - np.array(reference.convert("RGB"), int)).max() > TOLERANCE


@pytest.mark.parametrize("book", BOOKS)
def test_pages_look_as_their_references(book, request):
    config, pages = BOOKS[book]
    staged = Staged(config)
    changed = []
    for name, page in pages.items():
        picture = picture_of(to_pdf(flattened(staged.cover()[0])) if name == "cover" else staged.pdf(page))
        assert np.array(picture).std() > 1, f"{name} is blank"
        path = PICTURES / f"{book}-{name}.png"
        if not path.exists() or differs(picture, Image.open(path)):
            if request.config.getoption("--renew-references"):
                picture.point(lambda value: round(value / 5) * 5).save(path, optimize=True)
            else:
                picture.save(path.name)
                changed.append(str(Path(path.name).resolve()))
    assert changed == []


def test_every_stored_picture_is_compared():
    compared = {f"{book}-{name}" for book, (_, pages) in BOOKS.items() for name in pages}
    assert {path.stem for path in PICTURES.iterdir()} == compared


def test_the_tolerance_lets_no_faint_mark_through():
    reference = Image.open(PICTURES / "classic-cover.png")
    without_wallpaper = np.array(reference)
    without_wallpaper[:12] = (0x12, 0x35, 0x5B)
    assert differs(Image.fromarray(without_wallpaper), reference) and not differs(reference, reference)
