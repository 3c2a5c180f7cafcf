"""Nothing but the config reaches the output."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import ROOT, SMALL, build, cli, everything_in, write

BUILD_WITH_SUM = """
import builtins, functools, math, operator, sys
import mazebook

def term_by_term(terms, start=0):
    return functools.reduce(operator.add, terms, start)

def exactly(terms, start=0):
    total = term_by_term(terms := list(terms), start)
    return math.fsum([start, *terms]) if isinstance(total, float) else total

builtins.sum = globals()[sys.argv[1]]
mazebook.build("b.yaml", sys.argv[1] + ".pdf")
"""


@pytest.mark.thorough
def test_the_same_bytes_however_sum_rounds():
    """Python 3.11 rounds after each term, and later versions nearly as fsum does."""
    write("b.yaml", "seed: 1\nbatches:\n  - {shape: {text: HELLO}, size: 62x36}\n")
    for adding in ("term_by_term", "exactly"):  # a process each, since outlines are cached
        subprocess.run([sys.executable, "-c", BUILD_WITH_SUM, adding], check=True)
    assert Path("term_by_term.pdf").read_bytes() == Path("exactly.pdf").read_bytes()


@pytest.mark.thorough
def test_the_same_bytes_across_processes_folders_environments_and_jobs():
    config = "title: T\nseed: 1\ncover: true\nanswers: separate\nbatches:\n"
    config += "  - {size: 56, count: 82}\n  - {difficulty: medium, count: 6, grid: [hex, circle]}\n"
    config += "  - {shape: kite.svg, size: 40, count: 2}\n"
    config += (
        "  - {shape: [heart, star], difficulty: easy, count: 2}\n  - {grid: trails, difficulty: 20..40, count: 4}\n"
    )
    odd = {
        "PYTHONHASHSEED": "2",
        "TZ": "Asia/Tokyo",
        "SOURCE_DATE_EPOCH": "86400",
        "RL_useA85": "1",
        "RL_ttfAsciiReadable": "0",
        "LC_ALL": "C",
    }
    for folder, jobs, env in (("a", 1, {"PYTHONHASHSEED": "1"}), ("b/deeper", 3, odd)):
        write(f"{folder}/book.yaml", config)
        shutil.copy(ROOT / "configs/art/kite.svg", folder)
        assert cli("build", Path(folder, "book.yaml").resolve(), "--jobs", jobs, cwd=folder, env=env).returncode == 0
    assert everything_in("a/output") == everything_in("b/deeper/output")
    assert str(Path.cwd()).encode() not in everything_in("a/output")["book.manifest.json"]


def test_the_same_bytes_from_a_fresh_process_with_another_hash_seed():
    built = build(config := write("b.yaml", SMALL + "cover: true"), "here/b.pdf")
    assert cli("build", config, env={"PYTHONHASHSEED": "2", "TZ": "Asia/Tokyo", "LC_ALL": "C"}).returncode == 0
    assert everything_in("output") == everything_in(built.pdf.parent)
