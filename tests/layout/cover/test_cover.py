"""Covers: sizes, spines, barcodes and images."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pikepdf
import pytest
import zxingcpp
from PIL import Image
from scipy import ndimage

from mazebook.config.loading import load_book
from mazebook.config.model.template import COVER_DESIGNS
from mazebook.drawing.fonts import Font
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Group, Text, ungrouped
from mazebook.drawing.typesetting import Face
from mazebook.layout.cover import staging
from mazebook.layout.cover.titles import title_in
from mazebook.printers.preflight.cover import check_cover
from mazebook.printers.printer import load_printer
from mazebook.render.flattening import flattened
from mazebook.render.pdf import to_pdf
from stages import Staged, sampled
from support import book_of, boxes, build, colours, ink_margins, pixels, refusal, slow, texts_of, write


@pytest.mark.parametrize(
    ("printer", "size", "pages", "paper", "inches"),
    [
        slow("kdp", "8.5x11in", 120, "white", (17.520, 11.25)),
        slow("kdp", "6x9in", 240, "cream", (12.85, 9.25)),
        ("kdp", "6x9in", 28, "white", (12.313, 9.25)),
        ("lulu", "6x9in", 32, "white", (12.25 + 3.35 / 25.4, 9.25)),
        slow("lulu", "6x9in", 300, "white", (12.25 + 18.69 / 25.4, 9.25)),
    ],
)
def test_cover_sizes(printer, size, pages, paper, inches):
    cover = build(book_of(pages, printer, size, cover=True, print={"paper": paper})).file("-cover.pdf")
    assert [side / 72 for side in boxes(cover, 1, "/MediaBox")[2:]] == pytest.approx(inches, abs=0.0006)
    assert not ink_margins(cover, 1).any()  # colour to every edge


@pytest.mark.parametrize(("pages", "titles"), [slow(78, 2), (98, 2), (100, 3)])
def test_spine_text_only_where_it_is_allowed_and_fits(pages, titles):
    cover = build(book_of(pages, "kdp", cover=True, title="Jolly Type")).file("-cover.pdf")
    assert texts_of(cover)[0].count("Jolly Type") == titles
    fold = 9 + 432
    spine = pixels(cover, 1, 8, (fold, 0, fold + pages * 0.002252 * 72, 666))
    assert spine[:, :35].max() < 128 and spine[:, -35:].max() < 128  # 0.0625 in from each fold


@pytest.mark.parametrize(
    ("printer", "isbn"),
    [("kdp", "978-0-306-40615-7"), slow("lulu", "9791234567896"), slow("ingramspark", "978 1 86197 271 2")],
)
@pytest.mark.thorough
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
@pytest.mark.thorough
def test_ones_own_cover_image(size, warned, back_too):
    art = Image.new("RGBA", size, (0, 0, 0, 55))
    art.paste("black", (0, 0, size[0], size[1] // 20))
    art.save("art.png")
    built = build(book_of(32, "kdp", cover={"image": "art.png"}))
    page = pixels(built.file("-cover.pdf"), 1, 1)
    assert page[300, -2] == 200 and (page[5, 2] == 0) == back_too
    assert bool(built.warnings) == warned and all("dpi" in warning for warning in built.warnings)


WORDS = {
    "title": "Labyrinthabenteuer für kluge Vorschulkinder",
    "subtitle": "Sechzig Rätsel, die mitwachsen, vom ersten Schritt bis zur Knobelei",
    "author": "Dein Name",
    "publisher": "Verlag",
    "language": "de",
    "volume": 2,
}
EXTRAS = {"blurb": "Viele Worte. " * 30, "points": ["Lösungen hinten", "Große Seiten"], "ages": "4-8"}


def cover_of(printer, size, pages, cover, binding="paperback", **keys):
    """Its own page count, over a short book."""
    config = book_of(3, printer, size, cover=cover, print={"binding": binding}) | WORDS | keys
    document, warnings = Staged({"seed": 1} | config).cover(pages)
    Path("cover.pdf").write_bytes(to_pdf(flattened(document)))
    return document, list(map(str, warnings))


def without_text(marks):
    kept = (mark for mark in marks if not isinstance(mark, Text))
    return [mark._replace(marks=without_text(mark.marks)) if isinstance(mark, Group) else mark for mark in kept]


@pytest.mark.parametrize(
    ("design", "printer", "binding", "size", "pages", "edge", "hinge"),
    [
        slow("scene", "kdp", "hardcover", "8.25x11in", 76, 0.591 + 0.125, 0.394),
        slow("bold", "lulu", "hardcover", "9x7in", 300, 1.625, 0.75),
        slow("gallery", "ingramspark", "hardcover", "6x9in", 200, 0.625 + 0.125, 0.5),
        slow("minimal", "lulu", "coil", "8.5x8.5in", 40, 0.625, 0.875),
        ("cards", "lulu", "hardcover", "4.25x6.875in", 100, 1.625, 0.75),
    ],
)
@pytest.mark.thorough
def test_no_text_lies_in_a_wrap_a_hinge_or_the_barcode(design, printer, binding, size, pages, edge, hinge):
    spine = {"kdp": 0.36, "ingramspark": 0.5, "lulu": {300: 0.9375, 100: 0.5, 40: 0}.get(pages)}[printer]
    own = {"spine": "0.5in"} if printer == "ingramspark" else {}
    document, warnings = cover_of(printer, size, pages, {"design": design, **EXTRAS, **own}, binding)
    (page,) = flattened(document).pages
    Path("bare.pdf").write_bytes(
        to_pdf(replace(document, pages=[replace(page, content=without_text(page.marks), background=(), overlay=())]))
    )
    ink = abs(colours("cover.pdf", 1, 1) - colours("bare.pdf", 1, 1)).max(axis=2) > 40
    (down, across), (height, width) = (own / 72 for own in np.nonzero(ink)), np.array(ink.shape) / 72
    assert not warnings and ink.sum() > 1500
    assert min(down.min(), across.min(), height - down.max(), width - across.max()) > edge
    from_fold = abs(across + 1 / 144 - width / 2) - spine / 2
    assert not ((from_fold > -0.05) & (from_fold < hinge)).any() and (from_fold < 0).any() == bool(spine)
    assert not ((across < width / 2 - spine / 2) & (from_fold < hinge + 2) & (down > height - edge - 1.1)).any()
    with pikepdf.new() as inside:
        for _ in range(pages):
            inside.add_blank_page(page_size=load_book(book_of(1, "home", size)).settings.page.size)
        inside.save("inside.pdf")
    findings = check_cover(Path("cover.pdf"), Path("inside.pdf"), load_printer(printer, binding), "white", None)
    assert [finding for finding in findings if finding.fault] == []


@pytest.mark.parametrize("design", sampled(COVER_DESIGNS, lambda design: design == "bold"))
def test_a_title_is_plain_in_a_thumbnail_and_a_series_has_spines_that_differ(design):
    spines = []
    for volume in (1, 2):
        document, _ = cover_of("home", "8.5x11in", 30, {"design": design}, title="Farm Mazes", volume=volume)
        front = [
            own
            for own in ungrouped(document.pages[0].marks)
            if isinstance(own, Text) and own.run.text.lower().startswith("farm")
        ]
        assert max(own.size for own in front) * 0.7 * 160 / 792 > 9  # pixels of a capital, at 160 high
        spines.append(colours("cover.pdf", 1, 1)[30, 9 + 612 + 2])
    assert abs(spines[0] - spines[1]).max() > 60


def test_the_back_shows_real_pages_and_the_front_the_chosen_maze():
    batches = [{"size": 6, "count": 2, "caption": "Inside {number}"}, {"size": 9}]
    built = [build({"title": "T", "cover": {"design": "minimal", "feature": n}, "batches": batches}) for n in (1, 3)]
    assert "Inside 2" in texts_of(built[0].file("-cover.pdf"))[0]
    first, third = (pixels(own.file("-cover.pdf"), 1, 0.5)[200:, 330:] < 128 for own in built)
    assert (first != third).mean() > 0.02
    assert "the book has 3 mazes" in refusal({"title": "T", "cover": {"feature": 4}, "batches": batches})


def test_own_art_goes_on_the_front_and_the_back_or_round_both_and_a_crop_is_reported():
    def sides(**cover):
        _, warnings = cover_of("home", "3x4in", 30, cover, title="T", subtitle="", volume="")
        return colours("cover.pdf", 1, 1)[150, [2, -2]].tolist(), " ".join(warnings)

    red, green = [120, 20, 60], [0, 90, 0]
    Image.new("RGB", (100, 100), tuple(red)).save("front.png")
    Image.new("RGB", (75, 100), tuple(green)).save("back.png")
    (wrap := Image.new("RGB", (150, 100), tuple(red))).paste(tuple(green), (0, 0, 75, 100))
    wrap.save("wrap.png")
    apart, warnings = sides(image="front.png", back_image="back.png")
    assert apart == sides(image="wrap.png")[0] == [green, red]
    assert '"front.png" is cropped' in warnings and "dpi" in warnings


@pytest.mark.thorough
def test_own_art_lends_its_colour_takes_a_title_and_reports_a_crop():
    Image.new("RGB", (2000, 2775), (120, 20, 60)).save("front.png")
    Image.new("RGB", (1838, 2775), (0, 90, 0)).save("back.png")
    _, warnings = cover_of("kdp", "6x9in", 200, {"image": "front.png"}, title="Over", volume="")
    assert tuple(colours("cover.pdf", 1, 1)[330, 3]) == tuple(colours("cover.pdf", 1, 1)[15, 455]) == (120, 20, 60)
    assert len(warnings) == 1 and '8% of the image "front.png" is cropped' in warnings[0]
    assert pixels("cover.pdf", 1, 1)[:, 480:].max() < 70
    cover_of(
        "kdp", "6x9in", 200, {"image": "front.png", "title_over_image": True, "back_image": "back.png"}, title="Over"
    )
    assert (pixels("cover.pdf", 1, 1)[:200, 480:] == 255).sum() > 3000
    assert tuple(colours("cover.pdf", 1, 1)[500, 3]) == (0, 90, 0)


@pytest.mark.parametrize(
    ("left", "right", "has_white", "has_dark"),
    [slow(70, 110, True, False), slow(170, 220, False, True), (70, 220, True, True)],
)
@pytest.mark.thorough
def test_a_title_over_art_is_outlined_only_where_no_one_colour_shows(left, right, has_white, has_dark):
    art = Image.new("L", (1838, 2775), left)
    art.paste(right, (900, 0, 1838, 2775))
    art.save("front.png")
    cover_of("kdp", "6x9in", 200, {"image": "front.png", "title_over_image": True}, title="Over", volume="")
    head = pixels("cover.pdf", 1, 2)[:400, 1000:-4]
    assert ((head > 250).sum() > 500, (head < 45).sum() > 500) == (has_white, has_dark)


def test_the_isbn_line_is_9_pt_and_music_has_no_isbn():
    document, _ = cover_of("kdp", "6x9in", 30, {"isbn": "978-0-306-40615-7", "design": "minimal"})
    assert {mark.size for mark in document.pages[0].overlay if isinstance(mark, Text)} == {9}
    assert "printed music" in refusal(book_of(24, "kdp", cover={"isbn": "979-0-2600-0043-8"}))


def test_a_title_fills_its_width_and_stresses_no_small_word():
    title = title_in("Mazes Under the Sea", Face((Font("baloo"),), 7), Box(0, 0, 520, 215), 180, 1.5)
    assert [line.text for line in title.lines] == ["Mazes", "Under the Sea"]


@pytest.mark.parametrize("title", [slow("Farm"), "Mazes on the Farm", slow("The Great Big Book of Farm Mazes")])
@pytest.mark.thorough
def test_no_path_runs_under_the_badge_of_a_scene(title, monkeypatch):
    monkeypatch.setattr(staging, "COMPOSITIONS", {"trail": staging.COMPOSITIONS["trail"]})
    write("red.yaml", "extend: farm\npalettes: {accent: '#d8432f'}\nlettering: {edge: '#d8432f'}\npaths: track")
    built = build({"title": title, "theme": "red.yaml", "cover": {"design": "scene"}, "batches": [{"size": 5}]})
    front = colours(built.file("-cover.pdf"), 1, 1)[500:, -200:]
    accent = ndimage.binary_fill_holes(
        ndimage.binary_opening((abs(front - (216, 67, 47)) < 3).all(axis=2), iterations=3)
    )
    parts, _ = ndimage.label(accent)
    badge = parts == np.bincount(parts[accent]).argmax()
    path = ndimage.binary_opening((abs(front - (255, 244, 214)) < 2).all(axis=2))
    assert badge.sum() > 5000 and path.any() and not (ndimage.binary_dilation(badge, iterations=8) & path).any()


@pytest.mark.parametrize("design", sampled(COVER_DESIGNS, lambda design: design != "gallery"))
def test_every_text_of_a_cover_may_have_two_lines(design):
    words = {key: f"{key}\nagain" for key in ("title", "subtitle", "author", "publisher", "volume")}
    cover = {"design": design, "blurb": "a\nb", "points": ["c\nd"], "ages": "4\n8"}
    (text,) = texts_of(build(words | {"cover": cover, "batches": [{"size": 5}]}).file("-cover.pdf"))
    assert all(key in text.lower() for key in ("subtitle", "author", "publisher"))
