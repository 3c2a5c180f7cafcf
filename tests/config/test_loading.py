"""Configs as people type and save them, and what they are told when one is wrong."""

import codecs
from pathlib import Path

import pikepdf
import pytest

import mazebook
from mazebook.config.loading import load_book, load_maze
from mazebook.config.reading import values
from mazebook.files import Files
from support import ROOT, build, refusal, write

CLEAN = """\
title: "Bludiská: č. 1"
seed: "010"
page:
  size: 8.5x11in
  single_sided: false
batches:
  - algorithm: wilson
    size: 8x10
    count: 2
    loops: 0.5
    ends: centre
  - algorithm: recursive-backtracker
    size: 6x6
"""
SAME = {
    "bom": codecs.BOM_UTF8 + CLEAN.encode(),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "old-mac": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "decomposed": CLEAN.replace("á", "a\u0301").encode(),
    "case": CLEAN.replace("algorithm: wilson", "Algorithm: Wilson's")
    .replace("single_sided: false", "Single Sided: No")
    .encode(),
    "no-break": CLEAN.replace("    ", "\u00a0" * 4)
    .replace("size: ", "size:\u00a0")
    .replace("8x10", "8\u00a0x\u00a010")
    .encode(),
    "commas": CLEAN.replace("8.5x11in", "8,5 x 11 in").replace("0.5", "0,5").encode(),
    "inch-marks": CLEAN.replace("8.5x11in", '8.5"x11"').replace("0.5", "50%").encode(),
    "curly": CLEAN.replace('"010"', "“010”").encode(),
    "unquoted-seed": CLEAN.replace('"010"', "010").encode(),
    "times": CLEAN.replace("8x10", "8×10").replace("6x6", "6").encode(),
    "pair": CLEAN.replace("8x10", "[8, 10]").replace("8.5x11in", "Letter").encode(),
    "spellings": CLEAN.replace("centre", "center").replace("recursive-backtracker", "DFS").encode(),
    "empty-values": (CLEAN + "    count:\nsubtitle:\n").encode(),
    "tab-after-colon": CLEAN.replace("count: ", "count:\t").encode(),
    "document-marks": f"---\n{CLEAN}...\n".encode(),
    "merge": CLEAN.replace("- algorithm: wilson", "- <<: {algorithm: wilson, count: 9}").encode(),
}


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    return build(write(folder / "clean.yaml", CLEAN), folder / "clean.pdf")


@pytest.mark.parametrize("form", SAME)
def test_the_same_book_however_it_is_saved(form, clean):
    Path("Knižky č. 2").mkdir()
    Path("Knižky č. 2/môj.yaml").write_bytes(SAME[form])
    other = build(Path("Knižky č. 2/môj.yaml"))
    assert [path.read_bytes() for path in other.paths] == [path.read_bytes() for path in clean.paths]


@pytest.mark.parametrize(
    ("old", "new", "line", "told"),
    [
        ("wilson", "wilsen", 7, 'batches[1].algorithm: "wilsen" is not an algorithm. Did you mean "wilson"?'),
        ("wilson", "wilson, prim", 7, "brackets"),
        ("wilson", "[]", 7, "empty"),
        ("count: 2", "cuont: 2", 9, 'Did you mean "count"?'),
        ("count: 2", "count: 1,000", 9, "digits alone"),
        ("count: 2", "count: 2\n    count: 3", 10, "twice (first on line 9)"),
        ("count: 2", "count:2", 9, "space after"),
        ("count: 2", "per_page: 3", 9, "1, 2, 4, 6, 9 or 12"),
        ("count: 2", "reroll: [2]", 9, "no maze 2"),
        ("count: 2", "options: {pick: random}", 9, "option of growing-tree"),
        ("count: 2", "difficulty: hard..easy", 9, "does not rise"),
        ("count: 2", "difficulty: 1,000..2,000", 9, "not a difficulty"),
        ("count: 2", "shape: elefant", 9, 'Did you mean "elephant"?'),
        ("count: 2", "caption: {name}", 9, "quotes"),
        ("count: 2", "title: Easy", 9, 'its "name"'),
        ("count: 2", "shape: hex", 9, "grid: hex"),
        ("count: 2", 'caption: "The "best" one"', 9, "single ones outside: 'The \"Best\" Mazes'"),
        ("ends: centre", "start: [1, 1]", 11, "needs goal"),
        ("ends: centre", "start: [9, 1]\n    goal: [1, 1]", 11, "outside 8x10"),
        ("    count", "\tcount", 9, "tab"),
        ("0.5", "nan", 10, "from 0 to 1"),
        ("8x10", "1x1", 8, "at least 1x2"),
        ("8x10", "2001x2000", 8, "4,000,000"),
        ("8x10", "2x500", 8, "narrow strips"),
        ("8x10", "400x400", 8, "corridors of 0.5 mm"),
        ("count: 2", "count: 5001", 9, "5,000"),
        ("count: 2", "count: 5000", 6, "5,000 a book"),
        ("8x10\n    count: 2", "1000\n    count: 51", 6, "50,000,000"),
        ("8.5x11in", "210x297", 4, "needs a unit"),
        ("single_sided: false", "margin: 0.5", 5, "unit"),
        ("single_sided: false", "margin: 5in", 3, "no room"),
        ("  single_sided", "single_sided", 5, "under page"),
        ('"Bludiská: č. 1"', "Mazes: Volume 1", 1, "straight double quotes"),
        ('"Bludiská: č. 1"', "“Mazes: Volume 1”", 1, "straight double quotes"),
        ('"Bludiská: č. 1"', "!Mazes", 1, "straight double quotes"),
        ('"Bludiská: č. 1"', '"迷路"', 1, "U+8FF7"),
        ('"Bludiská: č. 1"', '"গোলক"', 1, "no font has"),
        ('seed: "010"', 'template: "C:\\my\\design.yaml"', 2, "Use / in paths"),
        ('seed: "010"', "version: 2", 2, "newer mazebook"),
        ('seed: "010"', "avoid: [book.yaml]", 2, "not a whole mazebook manifest"),
        ('seed: "010"', "defaults: {seed: 1}", 2, "under batches"),
        ('seed: "010"', "cover: {isbn: 978-0-306-40615-8}", 2, "check digit"),
        ('seed: "010"', "---", 3, "second document"),
    ],
)
def test_each_mistake_has_its_line_and_remedy(old, new, line, told):
    (message,) = refusal(write("book.yaml", CLEAN.replace(old, new, 1))).splitlines()
    assert message.startswith(f"book.yaml:{line}: ")
    assert told in message


def test_all_errors_come_at_once_in_line_order():
    text = CLEAN.replace("wilson", "wilsen").replace("6x6", "1x1").replace("8.5x11in", "a9") + "template: nice\n"
    assert [line.split(":")[1] for line in refusal(write("book.yaml", text)).splitlines()] == [
        "4",
        "7",
        "13",
        "14",
    ]


def test_an_inherited_key_is_blamed_where_it_is_written():
    text = "defaults:\n  weave: 0.5\nbatches:\n  - grid: hex\n  - grid: circle\n"
    assert refusal(write("book.yaml", text)).startswith("book.yaml:2: defaults.weave: ")


def test_text_cut_by_a_comment_gets_a_warning():
    told = refusal(write("book.yaml", CLEAN.replace('"Bludiská: č. 1"', "Mazes #1")))
    assert told.startswith('book.yaml:1: title: "#1" is left out')
    (warning,) = build(write("book.yaml", CLEAN.replace('"Bludiská: č. 1"', "Mazes #draft"))).warnings
    assert warning.startswith('book.yaml:1: title: "#draft" is left out')


def test_no_seed_says_so():
    assert "no seed" in build(ROOT / "configs/minimal.yaml").warnings[0]


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(12))


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (CLEAN.encode("cp1250"), "book.yaml:1: this is not UTF-8"),
        (b"", "batches"),
        (b"- just\n- a list\n", "batches"),
        (b"title: x\n", "batches: it is missing"),
        (b"#" * 1_000_001, "1 MB"),
        (b"a: " + b"[" * 400_000, "depth limit of 20"),
        (b"a: [" + b"1," * 60_000 + b"]", "50,000"),
        (ALIAS_BOMB.encode(), "50,000"),
        (b"a: &a [*a]", "anchor"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_files_that_are_no_config(content, told):
    Path("book.yaml").write_bytes(content)
    assert told in refusal(Path("book.yaml"))


def test_python_input_is_refused_the_same_way():
    looped = {}
    looped["batches"] = [looped]
    assert "depth" in refusal(looped)
    with pytest.raises(mazebook.ConfigError, match='Did you mean "algorithm"'):
        mazebook.generate(algoritm="wilson")


def test_an_old_isbn_is_converted():
    assert values.isbn("0-306-40615-2") == "978-0-306-40615-7"


@pytest.mark.parametrize(
    ("number", "told"),
    [
        (43, "write reroll: [7]."),
        (30, "write reroll: [30] in batches[1]."),
        (99, "from 1 to 18. Take it off the list."),
    ],
)
def test_a_reroll_by_the_printed_number_is_told_the_number_to_write(number, told):
    assert refusal({"batches": [{"count": 36}, {"count": 18, "reroll": [number]}]}).endswith(told)


@pytest.mark.parametrize(
    "written", ["|\n      Un\n      Attention_: ici", '"Un\n      Attention_: ici"'], ids=["block", "quoted"]
)
def test_a_no_break_space_before_a_french_colon_is_kept(written):
    text = f'title:_"Livre_: un"\nbatches:\n__- caption:_{written}\n____count:_2\n'.replace("_", "\u00a0")
    book = load_book(write("book.yaml", text))
    assert book.specs.batches[0].caption[0].endswith("Attention\u00a0: ici") and book.specs.count == 2
    with pikepdf.open(build(Path("book.yaml")).pdf) as pdf:
        assert pdf.docinfo.Title == "Livre\u00a0: un"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_control_character_is_named_at_its_line(encoding):
    Path("book.yaml").write_bytes(CLEAN.replace("wilson", "wil\x1bson").encode(encoding))
    assert refusal(Path("book.yaml")).startswith("book.yaml:7: there is an invisible control character here (U+001B)")


@pytest.mark.parametrize(
    ("keys", "side"),
    [
        ({"grid": "hex"}, 1000),
        ({"grid": ["square", "circle"]}, 1200),
        ({"grid": "triangle"}, 1400),
        ({"weave": 1}, 1400),
        ({"shape": "star", "grid": "hex"}, 800),
    ],
    ids=str,
)
def test_each_grid_and_kind_has_its_own_limit(keys, side):
    assert load_maze(keys | {"size": side}).count == 1
    with pytest.raises(mazebook.ConfigError, match=f"Use at most {side}x{side}"):
        load_maze(keys | {"size": side + 1})


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({"volume": "x" * 501}, "volume: 501 characters is over the limit of 500"),
        ({"cover": {"ages": "x" * 501}}, "cover.ages: 501 characters"),
        ({"cover": {"points": ["x" * 501]}}, "cover.points: 501 characters"),
        ({"cover": {"points": ["x"] * 21}}, "cover.points: 21 entries is over the limit of 20"),
        ({"defaults": {"stories": [{"text": "x" * 501}]}}, "text: 501 characters"),
        ({"back_matter": [{"qr": "x"}] * 201}, "back_matter[201]: with this, the book is over the limit of 200 pages"),
        ({"back_matter": ["progress"] * 201}, "back_matter[201]: with this"),
        ({"back_matter": ["half.md"] * 3}, "back_matter[3]: with this, the book is over the limit of 200,000 char"),
        ({"back_matter": ["half.pdf"] * 3}, "back_matter[3]: with this, the book is over the limit of 1,000 pages"),
        ({"title": "word " * 50_000}, "does not fit its place"),
        ({"batches": []}, "batches: the book has no mazes. Add a batch"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_texts_and_own_pages_have_limits(keys, told):
    write("half.md", "x" * 100_000)
    with pikepdf.new() as pdf:
        for _ in range(500):
            pdf.add_blank_page()
        pdf.save("half.pdf")
    assert told in refusal({"title": "T", "batches": [{"size": 5}]} | keys)


def test_a_file_that_is_named_often_is_read_once():
    write("about.md", "About us")
    load_book({"back_matter": ["about.md"] * 50, "batches": [{}]}, files := Files())
    assert [path.name for path in files.paths].count("about.md") == 1


def test_a_file_that_is_refused_is_read_once_and_each_line_that_names_it_is_told():
    write("long.md", "word " * 50_000)
    with pytest.raises(mazebook.ConfigError) as caught:
        load_book({"back_matter": ["long.md"] * 3, "batches": [{}]}, files := Files())
    assert [path.name for path in files.paths].count("long.md") == 1
    assert ["over the limit" in problem.message for problem in caught.value.problems] == [True] * 3
