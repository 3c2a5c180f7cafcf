"""Profiles are applied, and covers are sized, as the printers publish."""

import re
import shutil

import numpy as np
import pikepdf
import pytest
import yaml
from PIL import Image

from mazebook.config.loading import load_book
from mazebook.printers.preflight.check import check
from mazebook.printers.printer import load_printer
from mazebook.publish.checks import check_early
from support import ROOT, book_of, boxes, build, faults_in, ink_margins, refusal, slow, write

SHORTENED = {
    "farm": 5,
    "gallery": 1,
    "places": 21,
    "book": 2,
    "showcase": 1,
    "space-to-colour": 4,
}  # mazes in a batch, to keep the tests quick


@pytest.mark.parametrize("path", sorted(ROOT.glob("configs/*.yaml")), ids=lambda path: path.stem)
@pytest.mark.thorough
def test_each_example_passes_check_for_its_printer(path):
    shutil.copytree(path.parent, "configs")
    text = path.read_text(encoding="utf-8")
    if path.stem in SHORTENED:
        text = re.sub(r"count: \d+", f"count: {SHORTENED[path.stem]}", text)
    built = build(write(f"configs/{path.name}", text))
    printing = yaml.safe_load(path.read_bytes()).get("print", {})
    assert check(built.pdf, load_printer(printing.get("printer", "home")), "white", printing.get("ink")) == (
        built.manifest["pages"],
        [],
    )
    assert not [text for text in built.warnings if "can be used" not in text] or path.stem == "minimal"


THRESHOLDS = {
    "kdp": {150: 0.375, 152: 0.5, 300: 0.5, 302: 0.625, 500: 0.625, 502: 0.75, 700: 0.75, 702: 0.875},
    "lulu": {58: 0.5, 60: 0.625, 150: 0.625, 152: 1.0, 398: 1.0, 400: 1.125, 600: 1.125, 602: 1.25},
}


@pytest.mark.parametrize(
    ("printer", "pages"),
    [
        (printer, pages) if pages < 100 else slow(printer, pages)
        for printer in THRESHOLDS
        for pages in THRESHOLDS[printer]
    ],
)
def test_ink_keeps_the_margins_on_both_sides_of_each_threshold(printer, pages):
    built = build(book_of(pages, printer))
    inside, outer = THRESHOLDS[printer][pages] * 72, {"kdp": 18, "lulu": 36}[printer]
    assert built.manifest["pages"] == pages
    for page, rule in ((1, [inside, outer, outer, outer]), (pages, [outer, outer, inside, outer])):
        slack = ink_margins(built.pdf, page) - rule
        assert slack.min() >= 0 and slack.max() < 6


@pytest.mark.parametrize("printer", THRESHOLDS)
def test_the_inside_margin_grows_at_each_threshold(printer):
    margins = {pages: load_printer(printer).inside_margin(pages) / 72 for pages in THRESHOLDS[printer]}
    assert margins == pytest.approx(THRESHOLDS[printer])


@pytest.mark.thorough
def test_bleed_boxes():
    kdp, lulu = (build(book_of(32, name, "letter", print={"bleed": True})).pdf for name in ("kdp", "lulu"))
    assert boxes(kdp, 1, "/MediaBox") == [0, 0, 621, 810]
    assert [boxes(kdp, page, "/TrimBox") for page in (1, 2)] == [[0, 9, 612, 801], [9, 9, 621, 801]]
    assert (boxes(lulu, 2, "/MediaBox"), boxes(lulu, 1, "/TrimBox")) == ([0, 0, 630, 810], [9, 9, 621, 801])
    assert ink_margins(kdp, 1)[1:].min() >= 9 + 27
    assert not check(kdp, load_printer("kdp"), "white", None)[1] + check(lulu, load_printer("lulu"), "white", None)[1]


@pytest.mark.parametrize("cover", [False, slow({"spine": "0.2in", "image": "icon.png"})], ids=["alone", "covered"])
def test_ingramspark_gets_pdfx_in_cmyk_and_an_empty_last_page(cover):
    Image.new("RGBA", (40, 40), (0, 0, 60, 254)).save("icon.png")
    batch = {"size": 6, "count": 18, "start_icon": "icon.png"}
    keys = {"template": "kids", "batches": [batch], "cover": cover}
    built = build(book_of(18, "ingramspark", print={"ink": "color"}, **keys))
    assert built.manifest["pages"] == 20 and ink_margins(built.pdf, 20) is None
    assert not check(built.pdf, load_printer("ingramspark"), "white", "colour")[1]
    for path in built.paths[: 2 if cover else 1]:
        assert path.read_bytes().startswith(b"%PDF-1.3")
        with pikepdf.open(path) as pdf:
            assert pdf.docinfo.GTS_PDFXConformance == "PDF/X-1a:2001" and pdf.docinfo.Trapped == "/False"
            assert pdf.Root.OutputIntents[0].OutputConditionIdentifier == "CGATS TR 001"
            assert not pikepdf.parse_content_stream(pdf.pages[0], "rg RG")
            (image,) = pdf.pages[0].Resources.XObject.values()
            assert image.ColorSpace == "/DeviceCMYK" and "/SMask" not in image
            assert 1.8 * 255 < np.frombuffer(image.read_bytes(), np.uint8).reshape(-1, 4).sum(axis=1).max() <= 2.4 * 255


@pytest.mark.parametrize("per_page", [1, 4])
def test_too_few_pages_says_how_many_mazes_to_add(per_page):
    def config(count):
        return book_of(0, "kdp", answers="back", batches=[{"size": 6, "count": count, "per_page": per_page}])

    added = int(re.search(r"Add (\d+) mazes", refusal(config(10)))[1])
    assert build(config(10 + added)).manifest["pages"] == 24
    assert "Add 1 maze " in refusal(config(9 + added))


def test_other_broken_rules_name_their_remedy():
    assert "single_sided" in refusal(book_of(12, "kdp"))
    assert "Remove the last 4 mazes" in refusal(book_of(594, "kdp", "letter"))
    assert "at least 72" in refusal(book_of(30, "kdp", print={"ink": "colour"}))
    assert "nearest size it lists is 6x9in" in refusal(book_of(40, "lulu", "6x8.9in"))
    assert "does not print" in refusal(book_of(80, "kdp", "a4", print={"ink": "colour"}))
    assert "at least 0.5in" in refusal(book_of(40, "lulu", page={"size": "6x9in", "margin": "0.4in"}))
    assert "0.625in for 60 pages" in refusal(book_of(60, "lulu", page={"size": "6x9in", "inside_margin": "0.6in"}))
    assert "calculator" in refusal(book_of(40, "ingramspark", cover=True))
    assert "may not print" in build(book_of(20, "ingramspark", "7x7in")).warnings[0]


def test_a_thin_book_in_colour_is_offered_the_ink_that_takes_it():
    assert refusal(book_of(30, "kdp", print={"ink": "colour"})).endswith("or use ink: premium-colour.")
    assert build(book_of(30, "kdp", print={"ink": "premium-colour"})).manifest["pages"] == 30


def test_a_slow_book_of_the_wrong_length_is_refused_before_any_maze_is_made(monkeypatch):
    def config(count):
        batches = [{"grid": "trails", "size": 8, "count": count}]
        return {"title": "T", "print": {"printer": "kdp"}, "batches": batches}

    with monkeypatch.context() as patch:
        patch.setattr("mazebook.publish.book.plan", None)
        assert "prints at most 590. Remove about the last" in refusal(config(900))
        added = int(re.search(r"Add (\d+) mazes", refusal(config(3)))[1])
    assert build(config(3 + added)).manifest["pages"] == 24


@pytest.mark.thorough
def test_a_colour_that_is_all_but_white_is_no_tint():
    config = book_of(31, "lulu", print={"ink": "colour"})
    config["batches"].append({"illustration": "owl", "size": 16})  # the whites of its eyes
    assert faults_in(build(config).pdf, "lulu", "colour") == []


def test_a_picture_book_is_warned_where_it_would_lose_its_colours_unasked():
    def warnings(**ink):
        book = load_book(book_of(24, "kdp", theme="farm", print=ink, seed=1))
        return [own.message for own in check_early(book)]

    assert "Choose the ink" in warnings()[0]
    assert warnings(ink="black") == warnings(ink="premium-colour") == []
