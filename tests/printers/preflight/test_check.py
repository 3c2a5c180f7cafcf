"""Each rule of `check` fails on a PDF made to break it, and on that rule alone."""

import dataclasses
import json
from pathlib import Path

import pikepdf
import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

import mazebook
from mazebook.printers.preflight.check import check
from mazebook.printers.printer import load_printer
from support import cli

pdfmetrics.registerFont(ttfonts.TTFont("Vera", "Vera.ttf"))


def pdf_with(fault=None, pages=24, size=(432, 648), blank=(), **options):
    """A sound KDP interior, with `fault` drawn on page 3."""
    canvas = Canvas("made.pdf", size, initialFontName="Vera", **options)
    for page in range(1, pages + 1):
        canvas.setPageSize(size)
        if page not in blank:
            canvas.rect(100, 100, 200, 300)
            canvas.drawString(120, 200, "Sound")
        if page == 3 and fault:
            fault(canvas)
        canvas.showPage()
    canvas.save()
    return Path("made.pdf")


def found(path, printer="kdp", ink=None):
    return {(finding.rule, finding.page) for finding in check(path, load_printer(printer), "white", ink)[1]}


def image(mode, side, colour="grey"):
    return lambda c: c.drawImage(ImageReader(Image.new(mode, (side, side), colour)), 120, 300, 72, 72, mask="auto")


def thin_line_in_a_form(c):
    c.beginForm("f")
    c.line(300, 300, 400, 400)
    c.endForm()
    c.scale(0.5, 0.5)
    c.doForm("f")


FAULTS = [
    (
        "margins",
        lambda c: c.rect(25, 300, 5, 5, 0, 1),
    ),  # far enough for an outer edge, but this is the inside
    ("margins", lambda c: c.drawString(200, 15, "3")),
    ("margins", lambda c: c.rect(410, 300, 5.5, 5, 0, 1)),
    ("fonts", lambda c: (c.setFont("Helvetica", 12), c.drawString(120, 300, "x"))),
    ("colour", lambda c: (c.setFillColorRGB(0, 0, 0), c.drawString(120, 300, "x"))),
    ("colour", lambda c: (c.setStrokeColorCMYK(1, 0, 0, 0), c.line(120, 300, 200, 300))),
    ("colour", image("RGB", 300)),
    ("tint", lambda c: (c.setFillGray(0.95), c.rect(120, 300, 9, 9, 0, 1))),
    ("transparency", lambda c: (c.setFillAlpha(0.5), c.rect(120, 300, 9, 9, 0, 1))),
    ("transparency", image("LA", 300, (0, 100))),
    ("line-weight", lambda c: (c.setLineWidth(0.7), c.line(120, 300, 200, 300))),
    ("line-weight", thin_line_in_a_form),
    ("type-size", lambda c: (c.setFont("Vera", 6.5), c.drawString(120, 300, "x"))),
    ("type-size", lambda c: (c.scale(0.5, 0.5), c.drawString(300, 600, "x"))),
    ("image-resolution", image("L", 280)),
    ("image-resolution", lambda c: c.drawInlineImage(Image.new("L", (9, 9)), 120, 300, 72, 72)),
    ("annotations", lambda c: c.linkURL("https://example.com", (120, 300, 200, 320))),
    ("page-size", lambda c: c.setPageSize((504, 720))),
    (
        "bleed",
        lambda c: (
            c.setPageSize((450, 666)),
            c.setTrimBox((9, 9, 441, 657)),
            c.showPage(),
            c.setTrimBox(None),
            c.setPageSize((432, 648)),
        ),
    ),
]


@pytest.mark.parametrize(("rule", "fault"), FAULTS)
def test_faults_on_a_page(rule, fault):
    findings = found(pdf_with(fault, pages=25 if rule == "bleed" else 24))
    if rule == "fonts":  # ReportLab lists its fonts on every page
        assert findings == {(rule, page) for page in range(1, 25)}
    else:
        assert findings == {(rule, 3)}


def test_sound_files_have_no_findings():
    assert not found(pdf_with())
    assert not found(pdf_with(image("L", 300), blank=[5, 6, 7, 8, *range(15, 25)]))
    assert not found(pdf_with(image("RGB", 300)), ink="premium-colour")
    assert not found(pdf_with(lambda c: (c.setFillColorCMYK(0, 0, 0, 1), c.rect(27, 18, 387, 612, 0, 1))))


def test_artwork_may_bleed_but_text_may_not():
    def background(c):
        c.setFillGray(0.8)
        c.rect(0, 0, 441, 666, 0, 1)

    assert not found(pdf_with(background, size=(441, 666)))
    assert found(pdf_with(lambda c: (background(c), c.drawString(200, 25, "3")), size=(441, 666))) == {("margins", 3)}


def test_faults_of_the_whole_file():
    for pages in (22, 25):
        assert found(pdf_with(pages=pages)) == {("page-count", None)}
    assert found(pdf_with(size=(720, 720))) == {("page-size", None)}
    assert found(pdf_with(blank=range(5, 10))) == {("blank-pages", 5)}
    assert found(pdf_with(blank=range(14, 25))) == {("blank-pages", 14)}
    assert found(pdf_with(lambda c: (c.bookmarkPage("a"), c.addOutlineEntry("A", "a")))) == {("bookmarks", None)}
    assert found(pdf_with(), "ingramspark") == {("pdfx", None), ("last-page", 24)}
    rich_black = pdf_with(lambda c: (c.setFillColorCMYK(1, 1, 1, 1), c.rect(120, 300, 9, 9, 0, 1)), blank=[24])
    assert found(rich_black, "ingramspark", "colour") == {("pdfx", None), ("ink-limit", 3)}
    strict = dataclasses.replace(load_printer("kdp"), most_megabytes=0.001)
    assert [finding.rule for finding in check(pdf_with(), strict, "white", None)[1]] == ["file-size"]


def test_files_that_cannot_be_judged():
    whole = pdf_with().read_bytes()
    with pikepdf.open("made.pdf") as pdf:
        pdf.save("locked.pdf", encryption=pikepdf.Encryption(user="x", owner="y"))
        pdf.save("restricted.pdf", encryption=pikepdf.Encryption(user="", owner="y"))
    for name, content in (
        ("cut", whole[:-900]),
        ("text", b"hello"),
        ("empty", b""),
        ("holed", whole[:900] + whole[-900:]),
    ):
        Path(f"{name}.pdf").write_bytes(content)
    causes = {
        "locked": "encrypted",
        "restricted": "encrypted",
        "cut": "truncated",
        "text": "not a PDF",
        "empty": "not a PDF",
        "holed": "damaged",
        "gone": "no file",
    }
    for name, cause in causes.items():
        with pytest.raises(mazebook.ConfigError, match=cause):
            found(Path(f"{name}.pdf"))


def test_the_command():
    assert cli("check", pdf_with(), "--printer", "KDP").returncode == 0
    path = pdf_with(FAULTS[1][1])
    plain, as_json = cli("check", path, "--printer", "kdp"), cli("check", path, "--printer", "kdp", "--json")
    assert plain.returncode == as_json.returncode == 1
    assert plain.stdout.startswith("page 3: margins: ink is 0.2")
    report = json.loads(as_json.stdout)
    assert (report["ok"], report["pages"], report["findings"][0]["page"]) == (False, 24, 3)
    assert cli("check", path, "--printer", "kpd").returncode == 2
