"""The order of pages and what is written on them."""

import re
from pathlib import Path

import pikepdf
import pytest
import reportlab
import yaml

from mazebook.bundled import bundled_data, bundled_names
from support import ROOT, build, ink_margins, refusal, texts_of, write

PLACEMENTS = ("back", "after-batch", "separate", "none")


@pytest.mark.parametrize("placement", PLACEMENTS)
@pytest.mark.parametrize("single_sided", [False, True])
@pytest.mark.parametrize("count", [1, 2, 3])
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


@pytest.mark.parametrize("per_page", [1, 2, 4, 6, 9, 12])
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


def test_narrow_corridors_warn_with_a_remedy_that_works():
    batch = {"size": "44x55", "per_page": 4}
    (warning,) = build({"batches": [batch]}).warnings
    assert re.search(r"corridors of 1\.\d mm", warning)
    for key, value in (("per_page", r"per_page: (\d+)"), ("size", r"at most (\d+x\d+)")):
        assert not build({"batches": [batch | {key: re.search(value, warning)[1]}]}).warnings


def test_keys_per_page_drop_unless_they_are_set():
    config = {"batches": [{"size": 10, "count": 4}, {"size": "70x85", "count": 2}]}
    pages = [maze["answer"]["page"] for maze in build(config).mazes]
    assert len(set(pages[:4])) == 1 and len(set(pages)) == 3
    assert "answers.per_page: 1" in refusal(config | {"answers": {"per_page": 12}})


def test_bookmarks_vector_art_and_embedded_fonts():
    built = build({"title": "Kniha č. 1", "batches": [{"name": "Časť", "count": 2, "size": 5}]})
    with pikepdf.open(built.pdf) as pdf, pdf.open_outline() as outline:
        assert [(item.title, len(item.children)) for item in outline.root] == [
            ("Kniha č. 1", 0),
            ("Časť", 2),
            ("Answers", 0),
        ]
        fonts = [font for page in pdf.pages for font in page.Resources.Font.values()]
        assert fonts and all("/FontFile2" in font.FontDescriptor for font in fonts)
        assert not any("/XObject" in page.Resources for page in pdf.pages)


@pytest.mark.parametrize("template", ["classic", "kids"])
@pytest.mark.parametrize(
    "title",
    [
        "Ľúbezné bludiská ťažké",
        "Лабиринти за деца",
        "Λαβύρινθοι για όλους",
        "R&D <b> {x} %s (\\) <img src='a'/>",
        "Mazes 🐭",
    ],
)
def test_text_prints_as_typed(template, title):
    built = build(
        {
            "title": title,
            "template": template,
            "cover": {"blurb": title},
            "batches": [{"size": 5, "caption": title}],
        }
    )
    for text in (built.texts[0], built.texts[1], *texts_of(built.file("-cover.pdf"))):
        assert title.replace(" ", "") in text.replace(" ", "")


@pytest.mark.parametrize("title", ["The Very Long Title " * 9, "Donaudampfschifffahrtsgesellschaftskapitän" * 2])
def test_long_titles_wrap_or_shrink(title):
    built = build({"title": title, "page": {"size": "a5"}, "batches": [{"name": title[:110], "size": 5}]})
    assert title.replace(" ", "") in built.texts[0].replace(" ", "")
    assert all(ink_margins(built.pdf, page).min() >= 43 for page in (1, 2))


def test_a_long_word_shrinks_before_it_breaks():
    word = "Donaudampfschifffahrtskapitäne"
    built = build({"title": f"Rätsel für {word}", "cover": True, "batches": [{"size": 5}]})
    assert word in built.texts[0] and texts_of(built.file("-cover.pdf"))[0].count(word) >= 2


def test_text_that_cannot_fit_is_refused_at_its_line():
    config = f'title: "T"\ncover:\n  blurb: "{"Many words. " * 2000}"\nbatches: [{{}}]'
    assert refusal(write("book.yaml", config)).startswith("book.yaml:3: cover.blurb: ")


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
    assert "several ways" in built.texts[built.mazes[2]["puzzle"]["page"] - 1]


@pytest.mark.parametrize("language", bundled_names("languages"))
def test_every_language_is_whole_and_fits(language):
    english, own = (bundled_data("languages", code)["strings"] for code in ("en", language))
    assert {key: re.findall(r"\{\w+\}", text) for key, text in own.items()} == {
        key: re.findall(r"\{\w+\}", text) for key, text in english.items()
    }
    front = ["title", "copyright", "belongs-to", "instructions", "contents"]
    batch = {"size": 6, "count": 4, "per_page": 4, "start_goal": False}
    keys = {"title": "T", "template": "kids", "page": {"size": "a5"}, "certificate": True, "cover": True}
    text = " ".join(build(keys | {"language": language, "front_matter": front, "batches": [batch]}).texts)
    for key in ("answers", "note_closed", "how_closed", "certificate_text"):
        assert " ".join(own[key].split()) in text


def test_strings_can_be_replaced():
    built = build({"language": "de-AT", "strings": {"maze": "Nr. {number} {x}", "answer_on": ""}, "batches": [{}]})
    assert "Nr. 1 {x}" in built.texts[0] and "Lösung" not in built.texts[0] and "Lösungen" in built.texts[1]


def test_a_template_of_ones_own():
    Path("design").mkdir()
    Path("design/Vera.ttf").write_bytes((Path(reportlab.__file__).parent / "fonts/Vera.ttf").read_bytes())
    write("design/parent.yaml", "extend: worksheet\nfonts: {regular: Vera.ttf}\ncaptions: {level: no}\n")
    write("design/mine.yaml", "extends: parent.yaml\ncolors: {walls: '#ff0000'}\nroute: {style: dashed}\n")
    built = build({"template": "design/mine.yaml", "batches": [{"size": 5, "caption": "Ж"}]})
    assert "Name" in built.texts[0] and "Ж" in built.texts[0] and "Beginner" not in built.texts[0]
    assert "Beginner" in build({"batches": [{"size": 4}]}).texts[0]
    with pikepdf.open(built.pdf) as pdf:
        assert any("Vera" in str(font.BaseFont) for font in pdf.pages[0].Resources.Font.values())
        assert re.search(rb"1 0 0 RG.*\] 0 d|\] 0 d.*1 0 0 RG", pdf.pages[1].Contents.read_bytes(), re.S)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "extend: kids\nwalls:\n  wieght: 0.1",
            'mine.yaml:3: walls.wieght: there is no such key. Did you mean "weight"?',
        ),
        ("colours:\n  walls: #ff0000", 'mine.yaml:2: colours.walls: "#ff0000" is left out'),
        ("colours: {walls: reddish}", "mine.yaml:1: colours.walls"),
        ("extend: mine.yaml", "mine.yaml:1: extend: these templates extend each other"),
        ("fonts: {bold: mine.yaml}", "not a TrueType font"),
        ("fonts: {bold: cut.ttf}", "cannot be embedded"),
    ],
)
def test_a_templates_errors_read_like_a_configs(text, told):
    Path("cut.ttf").write_bytes((ROOT / "templates/fonts/noto-sans.ttf").read_bytes()[:500])
    assert told in refusal({"template": write("mine.yaml", text), "batches": [{}]})


def test_the_example_book_has_the_first_six_algorithms_and_a_closed_batch():
    built = build(ROOT / "configs/book.yaml")
    six = {"recursive-backtracker", "hunt-and-kill", "wilson", "kruskal", "eller", "growing-tree"}
    assert {keys["algorithm"] for keys in built.values("keys")} == six
    assert built.values("effort") == sorted(built.values("effort")) and len(built.mazes) == 100
    assert any(
        batch.get("start_goal") is False
        for batch in yaml.safe_load((ROOT / "configs/book.yaml").read_bytes())["batches"]
    )


@pytest.mark.parametrize("keys", [{"shape": "heart"}, {"grid": ["hex", "circle"], "count": 2}])
def test_mazes_far_too_large_are_refused_before_they_are_made(keys, monkeypatch):
    monkeypatch.setattr("mazebook.publish.book.plan", None)
    assert "corridors of 0.1 mm" in refusal({"batches": [{"size": 1500} | keys]})


def test_a_name_left_unfilled_in_a_shape_is_reported():
    (warning,) = build({"answers": "none", "batches": [{"shape": {"text": "{name}"}}]}).warnings
    assert "batches[1].shape: {name} prints as typed" in warning
