"""A run in one file shows just what its copies show."""

import shutil
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest
from reportlab.pdfgen.canvas import Canvas

from support import ROOT, cli, colours, posix_only, texts_of, write

CONFIG = """\
title: "Mazes for {name}"
seed: 1
template: worksheet
front_matter: [title, {file: letter.pdf}]
answers: separate
batches:
  - {size: 6, count: 1, start_icon: kite.svg, goal_icon: 🧀}
"""
NAMES = ["Žofia", "Quinn", "שרה", "Wyx"]


@pytest.fixture(autouse=True)
def config(in_an_empty_folder):
    shutil.copy(ROOT / "configs/art/kite.svg", ".")
    letter = Canvas("letter.pdf", pagesize=(612, 792))
    letter.drawString(200, 400, "Dear parents")
    letter.save()
    write("b.yaml", CONFIG)
    write("names.txt", "\n".join(NAMES))


def run(*flags):
    return cli("run", "b.yaml", "--names", "names.txt", "-o", "run", "--jobs", 1, *flags)


def stored(pdf, wanted):
    with pikepdf.open(pdf) as document:
        assert document.check_pdf_syntax() == []
        return sum(map(wanted, document.objects))


def fonts_in(pdf):
    return stored(pdf, lambda item: isinstance(item, pikepdf.Dictionary) and "/FontFile2" in item)


def pictures_in(pdf):
    return stored(pdf, lambda item: isinstance(item, pikepdf.Stream) and item.get("/Type") == "/XObject")


@pytest.mark.thorough
def test_copies_follow_the_list_and_each_begins_a_sheet():
    result = run("--combine")
    assert result.returncode == 0 and "b-all.pdf" in result.stdout and "b-all-answers.pdf" in result.stdout
    padded = 0
    for ending in (".pdf", "-answers.pdf"):
        whole, place = f"run/b-all{ending}", 0
        texts = texts_of(whole)
        for copy in range(1, len(NAMES) + 1):
            assert place % 2 == 0
            for page, text in enumerate(texts_of(part := f"run/b-{copy:04}{ending}"), 1):
                place += 1
                assert texts[place - 1] == text
                assert abs(colours(whole, place, 1.5) - colours(part, page, 1.5)).mean() < 0.01
            if place % 2:
                place, padded = place + 1, padded + 1
                assert colours(whole, place, 0.5).min() == 255
        assert place == len(texts)
    assert padded
    assert fonts_in("run/b-all.pdf") == max(fonts_in(f"run/b-{copy:04}.pdf") for copy in (1, 3))
    assert pictures_in("run/b-all.pdf") == pictures_in("run/b-0001.pdf") > 0

    before = Path("run/b-all.pdf").read_bytes()
    assert "0 made" in run("--combine").stdout and Path("run/b-all.pdf").read_bytes() == before


@pytest.mark.parametrize("template", ["worksheet", "kids"])
@pytest.mark.parametrize("answers", ["back", "after-batch"])
def test_no_sheet_has_a_puzzle_on_one_side_and_answers_on_the_other(template, answers):
    batches = "[{size: 6, caption: Puzzle!}, {size: 7, caption: Puzzle!}]"
    write("b.yaml", f"seed: 1\ntemplate: {template}\nsection_openers: no\nanswers: {answers}\nbatches: {batches}")
    write("names.txt", "Ann\nBo")
    assert run("--combine").returncode == 0
    texts = texts_of("run/b-all.pdf")
    sheets = [texts[page] + texts[page + 1] for page in range(0, len(texts), 2)]
    assert {("Puzzle!" in sheet, "Answers:" in sheet) for sheet in sheets} == {(True, False), (False, True)}


def test_an_outdated_combined_file_goes_and_the_users_own_stays():
    write("names.txt", "Ann")
    assert run("--combine").returncode == run().returncode == 0 and Path("run/b-all.pdf").exists()
    write("names.txt", "Bo")
    write("b.yaml", CONFIG.replace("separate", "back"))
    assert '"b-all.pdf"' in run().stderr and not list(Path("run").glob("b-all*"))
    write("run/b-all.pdf", "mine")
    assert "not written by mazebook" in run("--combine").stderr and Path("run/b-all.pdf").read_text() == "mine"


@posix_only
@pytest.mark.thorough
def test_memory_does_not_grow_with_the_copies():
    write("b.yaml", "seed: 1\nfront_matter: []\nanswers: none\nbatches: [{size: 200}]\npage: {size: 24x24in}")
    assert cli("build", "b.yaml", "-o", "b.pdf").returncode == 0
    script = """if True:
        import resource, sys
        from mazebook.render.combining import combine
        combine([("b.pdf", ())] * int(sys.argv[1]), "b", open("all.pdf", "wb"))
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"""
    few, many = (int(subprocess.check_output([sys.executable, "-c", script, count])) for count in ("2", "100"))
    assert many < 1.1 * few and len(texts_of("all.pdf")) == 200


def test_combined_booklets_say_how_the_sheet_is_turned():
    write("b.yaml", "seed: 1\npage: {size: a5}\nprint: {binding: booklet}\nbatches: [{size: 6}]")
    assert "A4 paper, on both sides, flipping on the short edge" in run("--combine").stdout
