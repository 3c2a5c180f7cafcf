"""The printable template: read on a screen, and printed on loose sheets."""

import re

import pikepdf
import pypdfium2
import pytest

from support import build, cli, faults_in, ink_margins, slow, write

THANKS = "See [our shop](https://example.com/läden?a=(1)), <me@example.com> or [this](file:///etc) [x](tel:1) too."
BOOK = {
    "title": "Pack",
    "template": "printable",
    "front_matter": ["title", "contents"],
    "back_matter": [{"markdown": THANKS, "qr": "https://example.com/more"}],
    "batches": [{"name": "First", "size": 6, "count": 2}, {"name": "Second", "size": 7, "count": 1}],
}


def links_of(pdf):
    """Each link's page, the text under it, and where it leads."""
    with pikepdf.open(pdf) as document, pypdfium2.PdfDocument(pdf) as shown:
        return [
            (
                number + 1,
                " ".join(shown[number].get_textpage().get_text_bounded(*map(float, link.Rect)).split()),
                str(link.A.URI) if "/A" in link else document.pages.index(pikepdf.Page(link.Dest[0])) + 1,
            )
            for number, page in enumerate(document.pages)
            for link in page.get("/Annots", [])
        ]


@pytest.mark.parametrize("keys", [{}, slow({"theme": "farm"})])
def test_every_page_reference_leads_where_it_says(keys):
    built = build(BOOK | keys)
    inner = [link for link in links_of(built.pdf) if isinstance(link[2], int)]
    for _, text, target in inner:
        assert str(target) in re.findall(r"\d+", text)
    pairs = {(maze["puzzle"]["page"], maze["answer"]["page"]) for maze in built.mazes}
    assert {(page, target) for page, _, target in inner if page != 2} == pairs | {pair[::-1] for pair in pairs}
    assert [text.split()[0] for page, text, _ in inner if page == 2] == ["First", "Second", "Answers"]


def test_only_web_and_mail_addresses_are_links():
    outer = [link[1:] for link in links_of(build(BOOK).pdf) if isinstance(link[2], str)]
    assert outer[0][0].startswith("our shop (https") and outer[0][1] == "https://example.com/l%C3%A4den?a=(1)"
    assert [target for _, target in outer[1:]] == ["mailto:me@example.com", "https://example.com/more"]
    assert outer[1][0].strip(",") == "me@example.com"


@pytest.mark.thorough
def test_no_link_leads_into_another_file_or_reaches_a_printer():
    built = build(BOOK | {"answers": "separate", "back_matter": []})
    assert {page for page, _, _ in links_of(built.pdf)} == {2} and not links_of(built.file("-answers.pdf"))
    bound = build(BOOK | {"print": {"printer": "kdp"}, "batches": [{"size": 6, "count": 24}]})
    assert not links_of(bound.pdf) and not faults_in(bound.pdf, "kdp")
    write("b.yaml", "seed: 1\ntemplate: printable\nbatches: [{size: 6}]")
    assert cli("export", "b.yaml", "--pages", "--format", "pdf", "-o", "pages").returncode == 0
    assert not links_of("pages/page-002.pdf")


def test_loose_sheets_have_no_blanks_and_no_sides():
    built = build(BOOK | {"certificate": True, "batches": [{"size": 20, "count": 2}]})
    assert all(built.texts)
    left, right = (ink_margins(built.pdf, maze["puzzle"]["page"]) for maze in built.mazes)
    assert left == pytest.approx(right, abs=1) and left[0] == pytest.approx(left[2], abs=1.5)
