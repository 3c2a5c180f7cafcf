"""Fonts as they are sold. Each has one letter, an I. At weight 400 it is 0.4 times as wide as it is high."""

from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from support import build, faults_in, pixels, refusal, write


def font_of(weight, cff=False, variable=False, rights=0, flavor=None):
    builder, pens = FontBuilder(1000, isTTF=not cff), {}
    for name in (".notdef", "I"):
        pens[name] = pen = T2CharStringPen(900, None) if cff else TTGlyphPen(None)
        pen.moveTo((0, 0))
        for corner in ((0, 1000), (weight, 1000), (weight, 0)):
            pen.lineTo(corner)
        pen.closePath()
    builder.setupGlyphOrder(list(pens))
    builder.setupCharacterMap({ord("I"): "I"})
    if cff:
        builder.setupCFF("Stem", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(pens, (900, 0)))
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": "Stem", "styleName": "R", "psName": "Stem", "fullName": f"Stem {weight}"})
    builder.setupOS2(usWeightClass=weight, fsType=rights)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", weight, weight, 900, "Weight")], [])
        deltas = [(0, 0), (0, 0), (900 - weight, 0), (900 - weight, 0), *[(0, 0)] * 4]
        builder.setupGvar({"I": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    builder.font.flavor = flavor
    return builder.font


def book_in(font, **keys):
    write("own.yaml", f"fonts: {{bold: {font}}}")
    return {"title": "I", "template": "own.yaml", "answers": "none", "batches": [{"size": 4}]} | keys


def printed_weight(font):
    built = build(book_in(font))
    assert built.texts[0] == "I"
    ink = pixels(built.pdf, 1, 4)[: 4 * 215] < 128
    return round(10 * ink.any(axis=0).sum() / ink.any(axis=1).sum()) * 100


def collection():
    fonts = TTCollection()
    fonts.fonts = [font_of(weight) for weight in (400, 700, 200)]
    return fonts


@pytest.mark.parametrize(
    ("name", "make", "more", "weight"),
    [
        ("a.ttf", lambda: font_of(300), "", 300),
        ("a.otf", lambda: font_of(500, cff=True), "", 500),
        ("a.woff", lambda: font_of(600, flavor="woff"), "", 600),
        ("a.woff2", lambda: font_of(600, cff=True, flavor="woff2"), "", 600),
        ("a.ttf", lambda: font_of(100, variable=True), "", 700),
        ("a.woff2", lambda: font_of(100, variable=True, flavor="woff2"), ", weight: 500", 500),
        ("a.ttc", collection, "", 700),
        ("a.ttc", collection, ", face: stem 200", 200),
    ],
)
def test_a_font_prints_at_the_weight_asked_for(name, make, more, weight):
    make().save(name)
    assert printed_weight(f"{{file: {name}{more}}}" if more else name) == weight


def test_an_opentype_font_passes_pdfx_and_gives_the_same_bytes():
    font_of(500, cff=True).save("a.otf")
    book = book_in("a.otf", print={"printer": "ingramspark"}, batches=[{"size": 4, "count": 16}])
    first = build(book)
    assert first.pdf.read_bytes() == build(book).pdf.read_bytes()
    assert not faults_in(first.pdf, "ingramspark")


def test_letters_that_a_font_lacks_are_named():
    font_of(400).save("a.ttf")
    (warning,) = build(book_in("a.ttf", title="Ič")).warnings
    assert '"a.ttf" lacks č A n' in warning


def test_unusable_fonts_are_named():
    font_of(400, rights=2).save("locked.ttf")
    font_of(400).save("whole.ttf")
    font_of(400, flavor="woff2").save("whole.woff2")
    collection().save("many.ttc")
    for suffix in ("ttf", "woff2"):
        Path(f"cut.{suffix}").write_bytes(Path(f"whole.{suffix}").read_bytes()[:-60])
    write("page.otf", "<html>")
    causes = {
        "locked.ttf": "does not allow it to be embedded",
        "cut.ttf": "not a whole TrueType",
        "cut.woff2": "not a whole WOFF",
        "page.otf": "not a whole TrueType",
        "{file: many.ttc, face: Thin}": "Write one of: Stem 400, Stem 700, Stem 200",
    }
    for font, cause in causes.items():
        told = refusal(book_in(font))
        assert "own.yaml:1: fonts.bold" in told and cause in told
