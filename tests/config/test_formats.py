"""Other printings of the same mazes, from one config."""

import json
import warnings
from pathlib import Path

import pytest

import mazebook
from mazebook.config.loading import load_book
from mazebook.publish import book as making
from support import book_of, boxes, build, cli, refusal, texts_of, write

CONFIG = """title: "Forty Mazes"
seed: forty
page: {size: 6x9in}
print: {printer: kdp}
cover: {design: minimal}
answers: {per_page: 1}
formats:
  hardcover: {print: {binding: hardcover}}
  a4: {page: {size: a4}, print: {printer: home}, cover: false, answers: {per_page: 4}}
  de:
    language: de
    title: "Vierzig Labyrinthe"
    batches: [{name: "Leicht"}]
batches:
  - {name: "Easy", size: 6, count: 40}
"""


@pytest.mark.thorough
def test_each_format_is_built_beside_the_book_from_one_plan(monkeypatch):
    plans = []
    monkeypatch.setattr(making, "plan", lambda *given, plan=making.plan: plans.append(1) or plan(*given))
    paths = mazebook.build(write("b.yaml", CONFIG), "b.pdf")
    assert len(plans) == 1
    assert " ".join(path.name for path in paths) == (
        "b.pdf b-cover.pdf b.manifest.json b.hardcover.pdf b.hardcover-cover.pdf b.hardcover.manifest.json "
        "b.a4.pdf b.a4.manifest.json b.de.pdf b.de-cover.pdf b.de.manifest.json"
    )
    manifests = [json.loads(path.read_bytes()) for path in paths if path.suffix == ".json"]
    assert len({tuple(maze["fingerprint"] for maze in own["mazes"]) for own in manifests}) == 1
    assert boxes("b.a4.pdf", 1, "/MediaBox")[2] == pytest.approx(595.28, abs=0.01)
    assert boxes("b.hardcover-cover.pdf", 1, "/MediaBox")[3] / 72 == pytest.approx(10.417, abs=0.001)
    german = texts_of("b.de.pdf")
    assert "Vierzig Labyrinthe" in german[0] and "Leicht" in german[2] and "Labyrinth 1" in german[2]

    assert cli("verify", "b.yaml", "b.de.manifest.json").returncode == 0
    assert cli("build", "b.yaml", "--only", "A4", "-o", "again/b.pdf").returncode == 0
    assert sorted(path.name for path in Path("again").iterdir()) == ["b.a4.manifest.json", "b.a4.pdf"]
    assert Path("again/b.a4.pdf").read_bytes() == Path("b.a4.pdf").read_bytes()


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("{seed: other}", "formats.x.seed: it would change the mazes"),
        ("{defaults: {grid: hex}}", "formats.x.defaults.grid: it would change the mazes"),
        ("{batches: [{count: 2}]}", "count: it would change the mazes"),
        ("{batches: [{}, {}]}", "each of the book's batches (1)"),
        ("{page: {size: huge}}", "formats.x.page.size"),
        ("{print: {printer: kdp}}", "formats.x"),
        ("a4", "put the keys that differ under it"),
    ],
)
def test_a_format_that_cannot_be_is_refused_at_its_line(keys, said):
    message = refusal(write("b.yaml", f"seed: 1\nbatches: [{{size: 6}}]\nformats:\n  x: {keys}\n"))
    assert said in message and "b.yaml:4" in message


def test_a_name_that_is_no_file_name_and_a_format_that_is_not_there():
    assert "part of file names" in refusal({"formats": {"../up": {"language": "de"}}, "batches": [{}]})
    done = cli("build", write("b.yaml", CONFIG), "--only", "a5")
    assert done.returncode == 2 and "a4" in done.stderr


def test_a_warning_comes_before_its_files():
    with warnings.catch_warnings(action="error"), pytest.raises(UserWarning, match="no seed"):
        mazebook.build({"batches": [{"size": 6}]}, "b.pdf")
    assert not Path("b.pdf").exists()


ISBN, OTHER_ISBN = "978-0-306-40615-7", "978-3-16-148410-0"


@pytest.mark.parametrize(
    ("differs", "has_the_spine"),
    [
        ({"print": {"binding": "hardcover"}}, False),
        ({"print": {"printer": "lulu"}}, False),
        ({"page": {"size": "7x10in"}}, False),
        ({"language": "de"}, True),
    ],
)
def test_a_format_inherits_no_isbn_and_only_a_spine_that_fits(differs, has_the_spine):
    config = book_of(80, "lulu", cover={"spine": "0.3in", "isbn": ISBN}, formats={"other": differs})
    cover = load_book(config).only("other").settings.cover
    assert (cover.isbn, cover.spine is not None) == ("", has_the_spine)


def test_only_the_same_edition_may_be_given_the_same_isbn():
    def with_a_format(isbn, **differs):
        return book_of(80, "kdp", cover={"isbn": ISBN}, formats={"other": differs | {"cover": {"isbn": isbn}}})

    assert load_book(with_a_format(ISBN, print={"printer": "lulu"}))
    assert load_book(with_a_format(OTHER_ISBN, language="de"))
    assert "formats.other.cover.isbn: the book has this ISBN" in refusal(with_a_format(ISBN, language="de"))


@pytest.mark.parametrize("printing", [{"printer": "lulu", "bleed": True}, {"binding": "booklet"}])
def test_a_download_has_no_blank_page_whatever_it_inherits(printing):
    book = {"title": "T", "page": {"size": "a5", "single_sided": True}, "print": printing}
    built = build(book | {"batches": [{"size": 6, "count": 17}], "formats": {"pdf": {"template": "printable"}}})
    assert all(texts := texts_of(built.file(".pdf.pdf"))) and len(texts) > 17


def test_a_format_that_differs_in_nothing_is_doubted():
    (warning,) = build({"batches": [{"size": 5}], "formats": {"hardcover": {}}}).warnings
    assert "formats.hardcover: it is the same as the book" in warning
