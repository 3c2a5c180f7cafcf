"""The order of pages and what is written on them."""

import re

import pikepdf
import pytest
import yaml

from stages import crossed
from support import ROOT, build, ink_margins, slow, texts_of, write

PLACEMENTS = ("back", "after-batch", "separate", "none")


@pytest.mark.parametrize("placement", PLACEMENTS)
@pytest.mark.parametrize(("single_sided", "count"), crossed([False, True], [1, 2, 3]))
def test_references_go_both_ways_and_no_answer_faces_its_puzzle(placement, single_sided, count):
    batches = [
        {"name": "One", "size": 6, "count": count},
        {"name": "Two", "size": 7, "count": 3, "per_page": 2},
    ]
    built = build(
        {
            "title": "T",
            "page": {"single_sided": single_sided},
            "answers": {"placement": placement},
            "batches": batches,
        }
    )
    answers = texts_of(built.file("-answers.pdf")) if placement == "separate" else built.texts
    assert built.manifest["pages"] == len(built.texts)
    for maze in built.mazes:
        page, answer = maze["puzzle"]["page"], maze["answer"]
        assert f"Maze {maze['number']} " in built.texts[page - 1]
        assert ["One", "Two"][maze["batch"] - 1] in built.texts[page - 1]
        if single_sided:
            assert page % 2 == 1 and ink_margins(built.pdf, page + 1) is None
        if placement == "none":
            assert answer is None and "Answer" not in built.texts[page - 1]
            continue
        assert re.search(rf"Answer( on| booklet,) page {answer['page']}\b", built.texts[page - 1])
        assert re.search(rf"Maze {maze['number']} Puzzle on page {page}\b", answers[answer["page"] - 1])
        assert placement == "separate" or answer["page"] // 2 != page // 2
    if placement == "after-batch":
        assert built.mazes[0]["answer"]["page"] < built.mazes[-1]["puzzle"]["page"]


@pytest.mark.parametrize("per_page", [1, 2, 4, slow(6), slow(9), slow(12)])
def test_mazes_share_a_page_without_overlap_in_the_same_frames(per_page):
    built = build({"batches": [{"size": "8x10", "count": 3 * per_page, "per_page": per_page}]})
    pages = [[m["puzzle"]["box"] for m in built.mazes if m["puzzle"]["page"] == page] for page in (1, 3)]
    assert pages[0] == pages[1] and len(pages[0]) == per_page
    levels = [maze["level"].title() for maze in built.mazes[:per_page]]
    assert re.findall(r"Maze \d+ (\w+)", built.texts[0]) == levels
    for i, a in enumerate(pages[0]):
        assert all(a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1] for b in pages[0][:i])


def test_margins_mirror():
    built = build(
        {
            "page": {"size": "210x280mm", "margin": "15mm", "inside_margin": "30mm"},
            "batches": [{"name": "N", "count": 2}],
        }
    )
    mm = 72 / 25.4
    (left, _, right, _), (even_left, _, even_right, _) = (ink_margins(built.pdf, page) / mm for page in (1, 2))
    assert [left, right, even_left, even_right] == pytest.approx([30.5, 15.5, 15.5, 30.5], abs=0.5)


def test_bookmarks_vector_art_and_embedded_fonts():
    built = build({"title": "Kniha č. 1", "batches": [{"name": "Časť", "count": 2, "size": 5}]})
    with pikepdf.open(built.pdf) as pdf, pdf.open_outline() as outline:
        assert [(item.title, len(item.children)) for item in outline.root] == [
            ("Kniha č. 1", 0),
            ("Časť", 2),
            ("Answers", 0),
        ]
        fonts = [font for page in pdf.pages for font in page.Resources.Font.values()]
        assert fonts and all("/FontFile2" in font.DescendantFonts[0].FontDescriptor for font in fonts)
        assert not any("/XObject" in page.Resources for page in pdf.pages)


def test_large_print_stays_large():
    batches = [{"name": "N", "size": 5, "count": 6, "per_page": 6}, {"size": 9, "loops": 0.5}]
    built = build({"title": "T", "template": "large-print", "front_matter": ["contents"], "batches": batches})
    with pikepdf.open(built.pdf) as pdf:
        assert min(op.operands[1] for page in pdf.pages for op in pikepdf.parse_content_stream(page, "Tf")) >= 16


def test_likely_slips_get_a_warning():
    assert "only 1 of the 3" in build({"batches": [{"grid": ["hex", "circle", "square"]}]}).warnings[0]
    assert (
        "hardly shows" in build({"template": write("t.yaml", "colours: {walls: white}"), "batches": [{}]}).warnings[0]
    )


@pytest.mark.thorough
def test_front_matter_openers_and_certificate():
    story = " ".join(f"word{i}" for i in range(900))
    front = [
        "title",
        "copyright",
        "belongs-to",
        "instructions",
        "contents",
        {"title": "Story", "text": story},
    ]
    batches = [
        {"name": "Round", "grid": "circle", "size": 8, "count": 2},
        {"name": "Loopy", "loops": 1, "size": 6},
    ]
    keys = {"title": "T", "author": "A", "year": 1999, "section_openers": True, "certificate": True}
    built = build(keys | {"front_matter": front, "batches": batches})
    _, notice, belongs, instructions, contents, *rest = built.texts
    assert "© 1999 A" in notice and "belongs to" in belongs and "Certificate" in rest[-1]
    assert "round mazes" in instructions and "loops" in instructions and "honeycomb" not in instructions
    assert re.findall(r"word\d+", " ".join(rest)) == story.split()
    for name in ("Round", "Loopy", "Answers"):
        page = int(re.search(rf"{name} (\d+)", contents)[1])
        assert built.texts[page - 1].startswith(name) and page % 2 == 1
    assert "more than one way" in built.texts[built.mazes[2]["puzzle"]["page"] - 1]


@pytest.mark.thorough
def test_the_example_book_has_the_first_six_algorithms_and_a_closed_batch():
    built = build(ROOT / "configs/book.yaml")
    six = {"recursive-backtracker", "hunt-and-kill", "wilson", "kruskal", "eller", "growing-tree"}
    assert {keys["algorithm"] for keys in built.values("keys")} == six
    assert built.values("effort") == sorted(built.values("effort")) and len(built.mazes) == 100
    assert any(
        batch.get("start_goal") is False
        for batch in yaml.safe_load((ROOT / "configs/book.yaml").read_bytes())["batches"]
    )


@pytest.mark.parametrize("placement", ["back", "after-batch"])
@pytest.mark.parametrize("count", [1, 2, 3])
def test_no_worksheet_has_answers_on_its_other_side(placement, count):
    built = build({"template": "worksheet", "answers": placement, "batches": [{"size": 6, "count": count}] * 2})
    puzzles, answers = ({(maze[part]["page"] + 1) // 2 for maze in built.mazes} for part in ("puzzle", "answer"))
    assert not puzzles & answers
