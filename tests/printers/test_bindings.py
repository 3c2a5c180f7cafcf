"""Bindings, against the printers' own calculators and templates."""

import re

import pypdfium2
import pytest

from mazebook.printers.printer import load_printer
from mazebook.printers.wrap import wrap_of
from support import book_of, boxes, build, cli, faults_in, ink_margins, refusal, slow, write


@pytest.mark.parametrize(
    ("printer", "binding", "trim", "pages", "stock", "spine", "file"),
    [
        ("kdp", "hardcover", (6, 9), 120, "white", 0.459, (14.034, 10.417)),
        ("kdp", "hardcover", (6, 9), 200, "white", 0.639, (14.214, 10.417)),
        ("kdp", "hardcover", (6, 9), 240, "cream", 0.789, (14.364, 10.417)),
        ("kdp", "hardcover", (7, 10), 200, "white", 0.639, (16.214, 11.417)),
        ("kdp", "hardcover", (8.25, 11), 120, "white", 0.459, (18.534, 12.417)),
        ("kdp", "hardcover", (8.25, 11), 550, "white", 1.428, (19.502, 12.417)),
        ("ingramspark", "hardcover", (6, 9), 74, "cream", 0.313, (14.193, 10.5)),
        ("ingramspark", "hardcover", (6, 9), 240, "cream", 0.688, (14.568, 10.5)),
        ("lulu", "hardcover", (6, 9), 84, "white", 0.25, (14, 10.75)),
        ("lulu", "hardcover", (6, 9), 100, "white", 0.5, (14.25, 10.75)),
        ("lulu", "hardcover", (8.5, 11), 120, "white", 0.5, (19.25, 12.75)),
        ("lulu", "hardcover", (6, 9), 800, "white", 2.125, (15.875, 10.75)),
        ("lulu", "coil", (8.5, 11), 120, "white", 0, (17.25, 11.25)),
        ("lulu", "saddle", (6, 9), 24, "white", 0, (12.25, 9.25)),
        ("lulu", "paperback", (6.625, 10.25), 230, "premium-colour", 0.56, (14.06, 10.5)),
    ],
)
def test_cover_sizes(printer, binding, trim, pages, stock, spine, file):
    rules, trim = load_printer(printer, binding), (72 * trim[0], 72 * trim[1])
    paper, ink = (stock, "black") if stock in ("white", "cream") else ("white", stock)
    own = rules.spine(trim, pages, paper, ink)
    assert (own is None) == (printer == "ingramspark")
    wrap = wrap_of(rules, trim, pages, 72 * spine if own is None else own)
    assert [wrap.spine.width / 72, wrap.sheet.width / 72, wrap.sheet.height / 72] == pytest.approx(
        [spine, *file], abs=6e-4
    )


@pytest.mark.parametrize(
    ("printer", "binding", "mazes", "pages", "inside", "cover"),
    [
        slow("kdp", "hardback", 75, 76, 0.375, (13.935, 10.417)),
        ("lulu", "saddle", 5, 8, 0.5, (12.25, 9.25)),
        ("lulu", "coil", 3, 4, 0.875, (12.25, 9.25)),
    ],
)
def test_a_book_in_each_binding(printer, binding, mazes, pages, inside, cover):
    built = build(book_of(mazes, printer, print={"binding": binding}, cover=True))
    assert built.manifest["pages"] == pages and ink_margins(built.pdf, 1)[0] / 72 == pytest.approx(inside, abs=0.03)
    assert [side / 72 for side in boxes(built.file("-cover.pdf"), 1, "/MediaBox")[2:]] == pytest.approx(cover, abs=6e-4)
    assert not ink_margins(built.file("-cover.pdf"), 1).any()
    assert not faults_in(built.pdf, printer, binding=binding.replace("back", "cover"))


@pytest.mark.parametrize(
    ("printer", "size", "pages", "printing", "told"),
    [
        ("kdp", "6x9in", 30, {"binding": "coil"}, "KDP does not offer coil. Use paperback or hardcover, or .* to lulu"),
        ("home", "a4", 3, {"binding": "hardcover"}, "Use paperback or booklet"),
        ("kdp", "8.5x11in", 80, {"binding": "hardcover"}, "nearest size it lists is 8.25x11in"),
        ("kdp", "6x9in", 80, {"binding": "hardcover", "ink": "colour"}, "Use ink: black or premium-colour"),
        ("kdp", "6x9in", 30, {"binding": "hardcover"}, "at least 76. Add 45 mazes .* or use binding: paperback"),
        ("lulu", "6x9in", 50, {"binding": "saddle"}, "at most 48. Remove the last 2 mazes"),
        ("lulu", "9x7in", 8, {"binding": "saddle"}, "does not print 9x7in"),
        ("lulu", "9x7in", 252, {}, "at most 250"),
        ("lulu", "6.625x10.25in", 40, {}, "Use ink: premium-colour"),
    ],
)
def test_what_a_binding_does_not_offer(printer, size, pages, printing, told):
    assert re.search(told, refusal(book_of(pages, printer, size, print=printing)))


def test_cream_at_ingramsparks_large_trims():
    warned = [build(book_of(17, "ingramspark", size, print={"paper": "cream"})).warnings for size in ("6x9in", "a4")]
    assert not warned[0] and "may not print 8.268x11.693in on cream" in warned[1][0]


@pytest.mark.parametrize(
    ("size", "mazes", "paper", "sheet"), [("a5", 10, "A4", (842, 595)), ("5.5x8.5in", 4, "Letter", (792, 612))]
)
def test_a_folded_booklet_reads_from_the_first_page_to_the_last(size, mazes, paper, sheet):
    batches = f"answers: none\nfront_matter: []\nbatches: [{{size: 4, count: {mazes}}}]"
    write("b.yaml", f"title: T\nseed: 1\ncover: true\npage: {{size: {size}}}\nprint: {{binding: booklet}}\n{batches}")
    told, sheets = cli("build", "b.yaml").stdout, -(-mazes // 4)
    assert re.search(f"on {sheets} sheets? of {paper} paper, on both sides, flipping on the short edge", told)
    with pypdfium2.PdfDocument("output/b.pdf") as pdf:
        halves = [
            [page.get_textpage().get_text_bounded(x, 0, x + sheet[0] / 2, sheet[1]) for x in (0, sheet[0] / 2)]
            for page in pdf
        ]
    folded = []  # each sheet goes round those inside it
    for (outer_left, outer_right), (inner_left, inner_right) in reversed(list(zip(halves[::2], halves[1::2]))):
        folded = [outer_right, inner_left, *folded, inner_right, outer_left]
    assert [re.findall(r"Maze (\d+)", text) for text in folded] == [
        [str(n)] * (n <= mazes) for n in range(1, 4 * sheets + 1)
    ]
    for name in ("b", "b-cover"):
        assert boxes(f"output/{name}.pdf", 1, "/MediaBox")[2:] == pytest.approx(sheet, abs=0.5)
