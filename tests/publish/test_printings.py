"""A book and its formats change together, and never at the cost of another book or of the user's edits."""

import io
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
import yaml

from support import build, cli, everything_in, slow, write

BOOK = {"title": "T", "seed": 1, "batches": [{"size": 6, "count": 4}]}
A5 = {"a5": {"page": {"size": "a5"}, "answers": "separate"}}


def built(name="book.yaml", *flags, **keys):
    return cli("build", write(name, yaml.dump(BOOK | keys)), *flags)


def test_nothing_changes_when_one_format_fails():
    assert built(formats=A5).returncode == 0
    before = everything_in("output")
    assert built(seed=2, formats=A5 | {"short": {"print": {"printer": "kdp"}}}).returncode == 2
    assert everything_in("output") == before
    write("output/book.a5-answers.pdf", "%PDF-1.4 mine %%EOF")
    before = everything_in("output")
    assert built(seed=2, formats=A5).returncode == 2 and everything_in("output") == before


def test_a_dropped_format_goes_with_a_word_and_a_book_of_a_like_name_stays():
    assert built(formats=A5).returncode == built("book.large.yaml").returncode == 0
    assert "book.a5-answers.pdf" in built().stderr
    assert {name.rpartition(".")[0].removesuffix(".manifest") for name in everything_in("output")} == {
        "book",
        "book.large",
    }


def test_one_format_built_alone_leaves_the_others_and_says_if_they_differ():
    assert built(formats=A5).returncode == 0
    assert built("book.yaml", "--only", "a5", formats=A5).stderr == ""
    assert "other mazes" in built("book.yaml", "--only", "a5", formats=A5, seed=2).stderr
    assert Path("output/book.pdf").exists()


def saved_anew(path):
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        pdf.add_blank_page()
        pdf.save()


def saved_with_an_update(path):
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        pdf.new_page(100, 100)
        pdf.save(file := io.BytesIO(), flags=pypdfium2.raw.FPDF_INCREMENTAL)
    path.write_bytes(file.getvalue())


@pytest.mark.parametrize("edit", [saved_anew, slow(saved_with_an_update)])
@pytest.mark.parametrize(
    ("command", "file"),
    [
        (["build", "-o", "out/book.pdf"], "book.pdf"),
        (["build", "-o", "out/book.pdf"], "book-cover.pdf"),
        (["run", "--copies", 1, "--combine", "-o", "out"], "book-0001.pdf"),
        (["run", "--copies", 1, "--combine", "-o", "out"], "book-all.pdf"),
        (["export", "--format", "pdf", "--pages", "-o", "out"], "page-001.pdf"),
    ],
)
def test_an_edited_pdf_is_never_overwritten(command, file, edit):
    page = {"batches": [{"size": 6}], "answers": "none", "front_matter": []}
    inserted = build(BOOK | page).pdf.name
    config = write("book.yaml", yaml.dump(BOOK | page | {"cover": True, "front_matter": [inserted]}))
    assert cli(*command, config).returncode == cli(*command, config).returncode == 0
    edit(Path("out", file))
    for _ in ("with its manifest", "and without"):
        before, result = everything_in("out"), cli(*command, config)
        assert result.returncode == 2 and file in result.stderr and everything_in("out") == before
        for manifest in Path("out").glob("*.manifest.json"):
            manifest.unlink()


def test_an_edited_cover_that_is_no_longer_wanted_is_kept():
    assert built(cover=True).returncode == 0
    saved_anew(cover := Path("output/book-cover.pdf"))
    assert "was edited, so it is kept" in built().stderr and cover.exists()


@pytest.mark.parametrize(
    ("first", "second"), [("1/book.yaml", "2/book.yaml"), ("book.yaml", "2/book.yaml"), ("1/book.yaml", "book.yaml")]
)
def test_another_config_of_the_same_stem_is_refused(first, second):
    assert built(first).returncode == built(first, seed=2).returncode == 0
    before, result = everything_in("output"), built(second, seed=3)
    assert result.returncode == 2 and "-o" in result.stderr and everything_in("output") == before
    Path(first).unlink()  # The config has moved.
    assert built(second).returncode == 0


@pytest.mark.parametrize("first", [{}, {"volume": 1}, {"volume": 1, "edition": "volume 2"}])
def test_a_volume_that_copies_another_is_refused_with_a_remedy_that_works(first):
    assert built("one.yaml", **first).stderr == ""
    refused = built("two.yaml", **first | {"volume": 2})
    assert refused.returncode == 2 and "4 of its 4 mazes" in refused.stderr and not Path("output/two.pdf").exists()
    edition = refused.stderr.split('edition: "')[1].partition('"')[0]
    assert built("two.yaml", volume=2, edition=edition).stderr == ""


def test_a_few_repeats_are_named_and_a_translation_is_the_same_volume():
    assert built("two.yaml", volume=2).stderr == built("zwei.yaml", volume="Band 2", language="de").stderr == ""
    result = built("three.yaml", volume=3, batches=[{"size": 7, "count": 5}, {"size": 6}])
    assert result.returncode == 0 and "also has maze 6." in result.stderr


def test_an_export_replaces_another_books_and_keeps_its_own_other_formats():
    def exported(count, kind):
        config = write("book.yaml", yaml.dump(BOOK | {"batches": [{"size": 6, "count": count}]}))
        return cli("export", config, "--format", kind, "-o", "out").stderr

    assert exported(2, "svg") == exported(2, "json") == ""
    write("out/003.svg", "<svg/>")
    assert "002-answer.svg" in exported(1, "svg")
    assert everything_in("out").keys() == {"001.svg", "001-answer.svg", "003.svg"}
