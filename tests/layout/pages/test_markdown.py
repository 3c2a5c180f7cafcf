"""Markdown as publishers and teachers write it."""

import base64
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from scipy import ndimage

from support import book_of, build, cli, colours, faults_in, pixels, refusal, texts_of, write

ONE = {"answers": "none", "batches": [{"size": 5}]}


def page(markdown, **keys):
    return build(ONE | {"front_matter": [{"markdown": str(write("texts/page.md", markdown))}]} | keys)


def where(built, word, number=1):
    """Left, bottom, right and top of its first letter."""
    with pypdfium2.PdfDocument(built.pdf) as document:
        text = document[number - 1].get_textpage()
        return text.get_charbox(text.search(word).get_next()[0])


def level_lines(built, least):
    """The lengths of the unbroken level lines on page 1, in points from the top down."""
    lines = ndimage.binary_opening(pixels(built.pdf, 1, 2) < 170, np.ones((1, 2 * least)))
    return [(across.stop - across.start) / 2 for _, across in ndimage.find_objects(ndimage.label(lines)[0])]


def test_a_table_has_its_cells_in_rows_and_columns():
    built = page("| Level | Minutes |\n|---|--:|\n| Easy | 2 |\n| Hard | 3000 |\n")
    level, easy, hard, two, many = (where(built, word) for word in ("Level", "Easy", "Hard", "2", "3000"))
    assert "|" not in built.texts[0] and level[1] > easy[1] > hard[1]
    assert (easy[0], two[1]) == pytest.approx((hard[0], easy[1]), abs=1) and two[0] > many[0] + 15 > 400


def test_a_long_table_repeats_its_headings_and_loses_no_row():
    built = page("| Pupil | Done |\n|-|-|\n" + "".join(f"| row{number} | |\n" for number in range(60)))
    pages = built.texts[:-1]
    assert len(pages) > 2 and all(text.startswith("Pupil Done row") for text in pages)
    assert [word for text in pages for word in text.split() if "row" in word] == [f"row{n}" for n in range(60)]


@pytest.mark.parametrize("template", ["classic", "kids"])
def test_underscores_are_lines_to_write_on(template):
    text = f"Date: ___/___/______\nName: {'_' * 200}\n\n1. ______\n2.\n\n-\n\n______\n\nIt is __bold__."
    built = page(text, template=template)
    day, month, year, name, *whole = level_lines(built, 13)
    assert (day, month) == pytest.approx((year / 2, year / 2), abs=1) and name > 300
    assert len(whole) == 4 and min(whole) > 380
    assert "1." in built.texts[0] and "2." in built.texts[0] and "It is bold." in built.texts[0]


def test_tick_boxes():
    built = page("- [ ] Pencil\n- [x] Rubber\n\nFun?\n[ ] Yes [ ] No, a[x]")
    assert [built.texts[0].count(sign) for sign in "☐☑•"] == [3, 1, 0] and "a[x]" in built.texts[0]
    assert where(built, "Yes")[1] < where(built, "Fun")[1] - 10


@pytest.mark.parametrize("picture", ["![A](my%20dot.png)", "![](<my dot.png>)", "![[my dot.png]]", "![](tomato)"])
def test_a_picture_stands_among_the_words_or_alone(picture):
    def red(built):
        rows, columns = np.nonzero(np.diff(colours(built.pdf, 1, 1)[..., 1::-1]).squeeze() > 120)
        return columns.min(), columns.max(), np.ptp(rows)

    Path("texts").mkdir()
    Image.new("RGB", (600, 600), "red").save("texts/my dot.png")
    left, right, height = red(built := page(f"# T\nTake {picture} home"))
    assert where(built, "Take")[2] < left < right < where(built, "home")[0] and 10 < height < 25
    assert red(page(f"# T\nTake\n\n{picture}\n\nhome"))[2] > 90


@pytest.mark.parametrize(
    "mark", ["\\newpage", "\\pagebreak", "<!-- pagebreak -->", '<div style="page-break-after: always;"></div>']
)
def test_a_page_break(mark):
    built = page(f"{mark}\nFirst\n{mark}\n{mark}\nSecond\n\n{mark}")
    assert [text.split()[0] for text in built.texts] == ["First", "Second", "Maze"]


def test_a_header_and_comments_are_left_out_and_rules_and_code_are_not():
    built = page(
        "---\r\ntags: [{draft}]\r\n---\r\n# About\r\nOne <!-- {todo}\r\nmend -->two\r\n<!-- x -->\r\n`<!-- c -->`"
    )
    assert built.texts[0] == "About One two <!-- c --> 1"
    assert page("---\n\nBetween rules\n\n---\n").texts[0] == "Between rules"


def test_a_form_meets_the_printers_rules():
    form = "- [x] ![](hen) ______\n\n| A | B |\n|-|-|\n| ★ | |\n\n![](barn)"
    assert faults_in(build(book_of(24, "kdp", front_matter=[{"markdown": form}])).pdf, "kdp", "black") == []


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("One\n\n![](gone.png)", r'page.md:3: there is no file "texts/gone.png"'),
        ("![](https://example.com/a.png)", "is not fetched"),
        ("![](../../private.png)", "is outside the folders"),
        ("One <!-- two", "never ends"),
        ("<!-- all -->", "would be empty"),
        (f"{'|a' * 13}|\n{'|-' * 13}|", "limit of 12 columns"),
        (f"|a|\n|-|\n|{'word ' * 900}|", "does not fit"),
        ("".join(f"![]({number}.png)" for number in range(101)), "limit of 100"),
        ("a " * 100_001, "limit of 200,000"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_printed_is_refused(text, told):
    assert told in refusal(ONE | {"front_matter": [str(write("texts/page.md", text))]})


def test_a_name_is_no_picture_comment_or_table():
    name = "![](hen) <!-- a --> | \\newpage"
    config = write("a.yaml", 'seed: 1\nfront_matter: [{markdown: "|For|\\n|-|\\n|{name}|"}]\nbatches: [{size: 5}]')
    assert cli("build", config, "--name", name, "-o", "a.pdf").returncode == 0
    assert name in texts_of("a.pdf")[0]


def test_a_worksheet_keeps_its_sums_blanks_and_choices():
    built = page("# Week 3 {#week-3}\n2*3=___ and 4*5=___\n\n**Name:**______\n\na) cat\nb) dog %%it is b%%")
    assert built.texts[0] == "Week 3 2*3=___ and 4*5=___ Name:______ a) cat b) dog 1"
    assert where(built, "dog")[1] < where(built, "cat")[1] - 10


def test_a_picture_may_be_embedded_as_google_docs_does_it():
    Image.fromarray(np.random.default_rng(1).integers(0, 60, (400, 400), np.uint8)).convert("RGB").save("dark.png")
    payload = base64.b64encode(Path("dark.png").read_bytes()).decode()
    built = page(f"# T\n\n![][image1]\n\n[image1]: <data:image/png;base64,{payload}>")
    assert len(payload) > 200_000 and (pixels(built.pdf, 1, 1) < 70).sum() > 90 * 90
