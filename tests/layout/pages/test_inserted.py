"""Users' PDFs, as design programs and form fillers save them."""

import numpy as np
import pikepdf
import pypdfium2
import pytest
from reportlab.pdfgen.canvas import Canvas

from support import book_of, build, pixels, refusal


@pytest.mark.parametrize(("printer", "bleed"), [("kdp", True), ("lulu", True), ("kdp", False), ("home", False)])
def test_a_page_with_bleed_all_round_and_no_trim_box_keeps_its_size(printer, bleed):
    canvas = Canvas("own.pdf", (450, 666))
    canvas.setFillGray(0.7)
    canvas.rect(0, 0, 450, 666, 0, 1)
    canvas.setFillGray(0)
    canvas.rect(109, 209, 200, 200, 0, 1)
    canvas.save()
    built = build(book_of(32, printer, print={"bleed": bleed}, front_matter=["own.pdf"]))
    grey = pixels(built.pdf, 1, 1)
    rows, columns = np.nonzero(grey < 60)
    assert grey.max() < 200
    assert (columns.min(), np.ptp(columns), np.ptp(rows)) == pytest.approx(
        (100 + 9 * (printer == "lulu"), 199, 199), abs=1
    )


def form(value, change, rotate=0):
    """A white page with a ticked box, and a field that another program has filled."""
    canvas = Canvas("form.pdf", (612, 792))
    canvas.setFillGray(1)
    canvas.rect(0, 0, 612, 792, 0, 1)
    canvas.acroForm.textfield(name="a", value="Old", x=100, y=600, width=300, height=40, fontSize=20)
    canvas.acroForm.checkbox(name="b", x=100, y=100, checked=True)
    canvas.showPage()
    canvas.save()
    with pikepdf.open("form.pdf", allow_overwriting_input=True) as pdf:
        field = pdf.Root.AcroForm.Fields[0]
        field.V, pdf.pages[0].Rotate = value, rotate
        change(pdf.Root.AcroForm, field)
        pdf.save()
    return {"front_matter": ["form.pdf"], "batches": [{"size": 5}]}


def left_to_the_viewer(form, field):
    form.NeedAppearances = True


def with_no_appearance(form, field):
    del field.AP


@pytest.mark.parametrize("change", [left_to_the_viewer, with_no_appearance])
@pytest.mark.parametrize(("rotate", "top_left"), [(0, (100, 640)), (180, (212, 192))])
def test_a_filled_field_prints_in_its_place(change, rotate, top_left):
    built = build(form("Žofia и Иван", change, rotate))
    assert "Žofia и Иван" in built.texts[0] and "Old" not in built.texts[0]
    with pypdfium2.PdfDocument(built.pdf) as document:
        text = document[0].get_textpage()
        left, bottom, _, _ = text.get_charbox(text.get_text_range().index("Ž"))
    assert 0 < left - top_left[0] < 5 and 20 < top_left[1] - bottom < 34
    assert pixels(built.pdf, 1, 2, (left, bottom, left + 80, bottom + 14)).min() < 60
    assert rotate or pixels(built.pdf, 1, 2, (103, 103, 117, 117)).min() < 60  # The tick prints too.


def test_a_field_that_a_viewer_shows_prints_even_if_it_is_not_marked_to():
    assert "Old" in build(form("Old", lambda _, field: setattr(field, "F", 0))).texts[0]


def test_a_field_that_no_font_can_print_is_refused_with_its_file():
    assert '"form.pdf", page 1, has a form field' in refusal(form("迷路", left_to_the_viewer))
