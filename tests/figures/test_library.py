"""The art library."""

import io
import zipfile

import numpy as np
import pikepdf
import pypdfium2
import pytest

from mazebook.config.loading import load_book
from mazebook.drawing.marks import Document, Page
from mazebook.figures.figure import Figure
from mazebook.figures.library import ARCHIVE, entries
from mazebook.layout.art import Art
from mazebook.printers.preflight.content import painted_on
from mazebook.publish.manuscripts import style_of
from mazebook.render.pdf import to_pdf
from support import THOROUGH, build, cli, colours, write


def drawn(names, mode):
    art = Art(style_of(load_book({"batches": [{}]})), mode)
    return to_pdf(Document([Page((120, 120), art.picture(Figure("art", name), (60, 60), 54)) for name in names]))


def test_every_name_has_its_picture():
    assert sorted(entries()) == zipfile.ZipFile(ARCHIVE).namelist() and len(entries()) >= 400


@pytest.mark.parametrize("mode", ["colour", "line"])
def test_every_picture_fills_its_circle_and_stays_inside_it(mode):
    rows, columns = np.indices((120, 120))
    from_middle = np.hypot(rows - 59.5, columns - 59.5)
    names = list(entries())[:: 1 if THOROUGH else 16]
    with pypdfium2.PdfDocument(drawn(names, mode)) as pages:
        for name, page in zip(names, pages, strict=True):
            grey = page.render(grayscale=True).to_numpy()
            assert 52 < from_middle[grey < 200].max() < 57, name
            assert mode == "colour" or 0.02 < (grey < 128)[from_middle < 54].mean() < 0.42, name


def test_pictures_are_opaque_and_grey_has_no_colour():
    with pikepdf.open(io.BytesIO(drawn(["rainbow", "bubbles", "ghost"], "colour"))) as pdf:
        assert not any(painted_on(page).transparent for page in pdf.pages)
    coloured, grey = (colours(drawn(["rainbow"], mode), 1, 1) for mode in ("colour", "grey"))
    assert np.ptp(coloured, axis=2).max() > 150 and np.ptp(grey, axis=2).max() == 0 and len(np.unique(grey)) > 5


@pytest.mark.parametrize(
    ("word", "name"),
    [("flower", "sunflower"), ("barn", "barn"), ("Ladybugs", "ladybird"), ("🐄", "cow"), ("sea", "crab")],
)
def test_list_art_finds_by_a_word(word, name):
    found = cli("list", "art", word).stdout.split()
    assert name in found and len(found) < 40


def test_list_art_offers_the_nearest_names():
    result = cli("list", "art", "tracktor")
    assert result.returncode == 2 and 'Did you mean "tractor"' in result.stderr


@pytest.mark.parametrize(("art", "in_colour"), [("plain", False), ("line", False), ("colour", True)])
def test_any_icon_takes_a_picture(art, in_colour):
    write("t.yaml", "goal_icon: barn")
    built = build({"template": "t.yaml", "art": art, "batches": [{"size": 6, "start_icon": "flower"}]})
    _, bottom, _, top = built.mazes[0]["puzzle"]["box"]
    page = colours(built.pdf, 1, 1)
    for outside in (
        page[round(792 - top) - 75 : round(792 - top) - 8],
        page[round(792 - bottom) + 8 : round(792 - bottom) + 75],
    ):
        assert (outside.min(axis=2) < 128).sum() > 300 and (np.ptp(outside, axis=2).max() > 100) == in_colour
