"""The user's own pages: Markdown, images, QR codes and whole files."""

import re
from pathlib import Path

import numpy as np
import pikepdf
import pypdfium2
import pytest
import zxingcpp
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from mazebook.config.loading import load_book
from mazebook.publish.book import make_book
from stages import some
from support import book_of, build, colours, faults_in, ink_margins, pixels, refusal, slow, texts_of, write

ONE = {"answers": "none", "batches": [{"size": 4}]}
RED = (220, 30, 30)


def red_box(pdf, page):
    rows, columns = np.nonzero(abs(colours(pdf, page, 1) - RED).max(axis=2) < 40)
    return [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]


def words_with_fonts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        found = re.finditer(r"\w+", text.get_text_range())
        return {word[0]: text.get_textobj(word.start()).get_font().get_base_name().split("+")[-1] for word in found}


def test_markdown_is_set_and_html_is_text():
    markdown = (
        "# Notes\n\nplain **heavy** *leaning* <b>x</b> R&D\n\n3. first\n4. second\n   - inner\n\n[site](http://a.b/c)"
    )
    built = build(ONE | {"front_matter": ["contents"], "back_matter": [{"markdown": markdown}]})
    assert built.texts[2] == "Notes plain heavy leaning <b>x</b> R&D 3. first 4. second – inner site (http://a.b/c) 3"
    assert "Notes 3" in built.texts[0]
    write("notes.md", markdown)
    fonts = words_with_fonts(build(ONE | {"front_matter": ["notes.md"]}).pdf)
    assert [fonts[word] for word in ("plain", "heavy", "leaning")] == [
        f"NotoSans-{own}" for own in ("Regular", "Bold", "Italic")
    ]


def test_text_stays_literal_and_a_name_is_never_markdown():
    pages = [{"text": "**a**", "qr": "x"}, {"markdown": "For {name}"}]
    made = make_book(load_book(ONE | {"front_matter": pages}).for_copy(name="*Bo* [x](y)"))
    first, second, _ = texts_of(made.files[".pdf"])
    assert first.startswith("**a**") and second.startswith("For *Bo* [x](y)")


@pytest.mark.thorough
def test_a_long_text_flows_and_no_heading_ends_a_page():
    markdown = "\n\n".join(f"## Part{part}\n\n" + "word " * (23 + 9 * part % 50) for part in range(40))
    built = build(ONE | {"page": {"size": "a5"}, "front_matter": [{"markdown": markdown}]})
    *pages, _ = built.texts
    assert len(pages) > 4 and not any(re.search(r"Part\d+ \d+$", page) for page in pages)
    assert " ".join(pages).count("word") == markdown.count("word")
    assert all(ink_margins(built.pdf, page + 1).min() >= 43 for page in some(range(len(pages)), 2))


@pytest.mark.parametrize(
    ("template", "code"), [("classic", "https://example.com/b?x=1&y=č"), slow("storybook", "a" * 400)]
)
@pytest.mark.thorough
def test_a_page_with_an_image_and_a_code_that_decodes(template, code):
    Image.new("RGB", (1500, 3000), RED).save("tall.png")
    page = {"title": "More", "markdown": "Try **one**.", "image": "tall.png", "qr": code}
    built = build(ONE | {"template": template, "page": {"size": "6x9in"}, "back_matter": [page]})
    assert built.manifest["pages"] == 2 and not built.warnings
    assert [found.text for found in zxingcpp.read_barcodes(pixels(built.pdf, 2, 3))] == [code]
    left, top, right, bottom = red_box(built.pdf, 2)
    assert bottom - top > 90 and (bottom - top) / (right - left) == pytest.approx(2, abs=0.06)


def test_own_pages_stand_in_order_are_listed_and_change_no_maze():
    batches = [{"name": "Easy", "size": 4}, {"name": "Hard", "size": 5}]
    plain = build({"batches": batches})
    batches[1] |= {"pages_before": [{"title": "Rest", "text": "Breathe."}]}
    built = build(
        {
            "batches": batches,
            "front_matter": ["contents", {"title": "Hello"}],
            "back_matter": ["progress", {"title": "Bye"}],
        }
    )
    assert built.values() == plain.values()
    listed = re.findall(r"(Hello|Easy|Rest|Hard|Answers|Bye) (\d+)", built.texts[0])
    assert [title for title, _ in listed] == ["Hello", "Easy", "Rest", "Hard", "Answers", "Bye"]
    assert all(built.texts[int(page) - 1].startswith(title) for title, page in listed)


def test_the_contents_list_every_titled_page_however_many_pages_that_takes():
    titles = [f"Note {number}" for number in range(30)]
    built = build(ONE | {"front_matter": ["contents", *({"title": title, "text": "x"} for title in titles)]})
    assert all(title in " ".join(built.texts[:3]) for title in titles) and built.texts[3].startswith("Note 0")


@pytest.mark.parametrize("template", ["classic", slow("storybook")])
def test_logo_and_volume_are_on_the_title_page(template):
    Image.new("RGB", (1200, 600), RED).save("logo.png")
    book = ONE | {"title": "T", "template": template, "logo": "logo.png", "art": "line", "language": "de"}
    built = build(book | {"volume": 2})
    left, top, right, bottom = red_box(built.pdf, 1)
    assert "Band 2" in built.texts[0] and top > 650 and (right - left) / (bottom - top) == pytest.approx(2, abs=0.1)
    assert "Second Helping" in build(book | {"volume": "Second Helping"}).texts[0]


def advert(size=(300, 450), rotate=0):
    """A red square in the top left quarter; and on page 2, faults."""
    canvas = Canvas("advert.pdf", size)
    canvas.setFillColorRGB(*(part / 255 for part in RED))
    canvas.rect(50, size[1] - 150, 100, 100, stroke=0, fill=1)
    canvas.showPage()
    canvas.drawString(2, 200, "Buy")
    canvas.linkURL("http://127.0.0.1/", (0, 0, 99, 99))
    canvas.save()
    with pikepdf.open("advert.pdf", allow_overwriting_input=True) as pdf:
        pdf.pages[0].Rotate = rotate
        del pdf.pages[0].Resources
        pdf.save()
    return "advert.pdf"


@pytest.mark.parametrize(
    ("size", "rotate", "box"),
    [((300, 450), 0, [72, 72, 216, 216]), ((450, 300), 90, [216, 72, 360, 216]), ((432, 432), 0, [50, 158, 150, 258])],
)
def test_a_pdf_is_fitted_to_the_trim(size, rotate, box):
    book = ONE | {"page": {"size": "6x9in"}, "back_matter": [{"file": advert(size, rotate)}]}
    built = build(book)
    assert built.manifest["pages"] == 3 and built.texts[2] == "Buy"
    assert red_box(built.pdf, 2) == pytest.approx(box, abs=1)
    assert b"127.0.0.1" not in built.pdf.read_bytes()
    assert built.pdf.read_bytes() == build(book).pdf.read_bytes() == build(book, built.pdf).pdf.read_bytes()


def test_what_a_printer_would_refuse_is_reported_with_its_file_and_page():
    built = build(book_of(24, "kdp", back_matter=[advert()]))
    told = [warning.removeprefix('back_matter[1].file: "advert.pdf", ') for warning in built.warnings]
    assert [own[:30] for own in told] == [
        "page 1: it uses RGB colour. Us",
        "page 2: Helvetica is not embed",
        "page 2: ink is 0.05in from the",
    ]
    assert {finding.page for finding in faults_in(built.pdf, "kdp", "black")} == {25, 26}


def test_a_hidden_layer_stays_hidden():
    with pikepdf.open(advert(), allow_overwriting_input=True) as pdf:
        layer = pdf.make_indirect(pikepdf.Dictionary(Type=pikepdf.Name.OCG, Name="draft"))
        pdf.Root.OCProperties = {"/OCGs": [layer], "/D": {"/OFF": [layer]}}
        pdf.pages[0].Resources = {"/Properties": {"/L": layer}}
        pdf.pages[0].contents_add(b"/OC /L BDC ", prepend=True)
        pdf.pages[0].contents_add(b" EMC")
        pdf.save()
    assert ink_margins(build(ONE | {"front_matter": ["advert.pdf"]}).pdf, 1) is None


@pytest.mark.thorough
def test_an_image_fills_its_page_where_the_printer_allows():
    Image.new("RGB", (1650, 2475), RED).save("page.jpg")
    book = book_of(23, "kdp", size="5.25x8in", front_matter=["page.jpg"], print={"ink": "premium-colour"})
    kept, bled = build(book), build(book | {"print": book["print"] | {"bleed": True}})
    assert red_box(bled.pdf, 1) == [0, 0, 387, 594] and not bled.warnings
    assert min(red_box(kept.pdf, 1)) >= 18 and "set print.bleed: true" in kept.warnings[0]
    assert not faults_in(kept.pdf, "kdp", "premium-colour") + faults_in(bled.pdf, "kdp", "premium-colour")


@pytest.mark.parametrize(
    ("page", "told"),
    [
        ("{file: cut.pdf}", '.file: "cut.pdf": it is not a whole PDF'),
        ("{file: locked.pdf}", "needs a password"),
        ("{file: a.docx}", "is not a PDF, PNG"),
        ("{file: advert.pdf, qr: x}", "Put qr on a page of its own"),
        ("{text: a, markdown: b}", "either text or markdown"),
        ("{markdown: '![a](b.png)'}", ".markdown: there is no file"),
        ("{markdown: '&#x8FF7;'}", "no font has"),
        ("{markdown: gone.md}", "there is no file"),
        ("{image: blank.svg}", '.image: "blank.svg": it is blank'),
        (f"{{qr: {'a' * 501}}}", "1 to 500"),
    ],
)
def test_a_page_that_cannot_be_used_is_refused_at_its_line(page, told):
    write("a.docx", "PK and a document")
    Path("cut.pdf").write_bytes(Path(advert()).read_bytes()[:-300])
    with pikepdf.open("advert.pdf") as pdf:
        pdf.save("locked.pdf", encryption=pikepdf.Encryption(user="a", owner="b"))
    write("blank.svg", '<svg viewBox="0 0 9 9"/>')
    message = refusal(write("book.yaml", f"seed: 1\nbatches: [{{size: 4}}]\nback_matter:\n  - {page}\n"))
    assert message.startswith("book.yaml:4: back_matter[1]") and told in message


@pytest.mark.parametrize("key", ["text", "markdown"])
def test_a_dedication_stands_alone_in_the_middle(key):
    built = build({"title": "T", "front_matter": ["title", {key: "For Ada"}], "batches": [{"size": 5}]})
    left, top, right, _ = ink_margins(built.pdf, 2)
    assert built.texts[1] == "For Ada" and abs(left - right) < 30 and top > 250


def test_a_coloured_pdf_in_a_black_book_is_warned_of_in_whole_sentences():
    page = Canvas("red.pdf", pagesize=(432, 648))
    page.setFillColorRGB(1, 0, 0)
    page.rect(150, 200, 100, 100, stroke=0, fill=1)
    page.save()
    warnings = build(book_of(24, "kdp", back_matter=["red.pdf"])).warnings
    assert [told for told in warnings if told.endswith("it uses RGB colour. Use grey only.")] != []


@pytest.mark.parametrize(("size", "page"), [((1240, 1754), "4.25x5.5in"), slow((2480, 3508), "letter")])
def test_a_page_made_for_other_paper_is_not_cropped(size, page):
    picture = Image.new("RGB", size, "white")
    picture.paste(RED, (0, 0, size[0], size[1] // 58))
    picture.save("a4.png")
    built = build(ONE | {"page": {"size": page}, "front_matter": ["a4.png"]})
    assert built.warnings == [] and red_box(built.pdf, 1)[3] < 60
