"""Covers: sizes, spines, barcodes and images."""

import re

import pytest
import zxingcpp
from PIL import Image

from support import book_of, boxes, build, ink_margins, pixels, texts_of


@pytest.mark.parametrize(
    ("printer", "size", "pages", "paper", "inches"),
    [
        ("kdp", "8.5x11in", 120, "white", (17.520, 11.25)),
        ("kdp", "6x9in", 240, "cream", (12.85, 9.25)),
        ("kdp", "6x9in", 28, "white", (12.313, 9.25)),
        ("lulu", "6x9in", 32, "white", (12.25 + 3.35 / 25.4, 9.25)),
        ("lulu", "6x9in", 300, "white", (12.25 + 18.69 / 25.4, 9.25)),
    ],
)
def test_cover_sizes(printer, size, pages, paper, inches):
    cover = build(book_of(pages, printer, size, cover=True, print={"paper": paper})).file("-cover.pdf")
    assert [side / 72 for side in boxes(cover, 1, "/MediaBox")[2:]] == pytest.approx(inches, abs=0.0006)
    assert not ink_margins(cover, 1).any()  # colour to every edge


@pytest.mark.parametrize(("pages", "titles"), [(78, 2), (98, 2), (100, 3)])
def test_spine_text_only_where_it_is_allowed_and_fits(pages, titles):
    cover = build(book_of(pages, "kdp", cover=True, title="Jolly Type")).file("-cover.pdf")
    assert texts_of(cover)[0].count("Jolly Type") == titles
    fold = 9 + 432
    spine = pixels(cover, 1, 8, (fold, 0, fold + pages * 0.002252 * 72, 666))
    assert spine[:, :35].max() < 128 and spine[:, -35:].max() < 128  # 0.0625 in from each fold


@pytest.mark.parametrize(
    ("printer", "isbn"),
    [("kdp", "978-0-306-40615-7"), ("lulu", "9791234567896"), ("ingramspark", "978 1 86197 271 2")],
)
def test_the_barcode_decodes(printer, isbn):
    cover = build(book_of(32, printer, cover={"isbn": isbn, "spine": "5mm"})).file("-cover.pdf")
    assert [code.text for code in zxingcpp.read_barcodes(pixels(cover, 1, 300 / 72))] == [re.sub(r"\D", "", isbn)]


def test_without_an_isbn_kdps_barcode_area_is_clear():
    cover = build(book_of(32, "kdp", cover={"blurb": "Many words. " * 60})).file("-cover.pdf")
    assert pixels(cover, 1, 4, (441 - 18 - 144, 27, 441 - 18, 27 + 86.4))[1:-1, 1:-1].min() == 255


@pytest.mark.parametrize(
    ("size", "warned", "back_too"),
    [((600, 900), True, False), ((1840, 2780), False, False), ((1230, 925), True, True)],
)
def test_ones_own_cover_image(size, warned, back_too):
    Image.new("RGBA", size, (0, 0, 0, 55)).save("art.png")
    built = build(book_of(32, "kdp", cover={"image": "art.png"}))
    page = pixels(built.file("-cover.pdf"), 1, 1)
    assert page[300, -2] == 200 and (page[300, 2] == 200) == back_too
    assert bool(built.warnings) == warned and all("dpi" in warning for warning in built.warnings)
