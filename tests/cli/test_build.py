"""The build command, and what every command does with bad input and Ctrl-C."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import mazebook
from mazebook.cli.app import expanded
from support import COMMAND, SMALL, cli, everything_in, posix_only, write


def test_build_summarises_and_says_what_changed():
    first = cli("build", write("books/b.yaml", SMALL))
    assert (first.returncode, first.stderr) == (0, "")
    assert "4 mazes on 6 pages" in first.stdout and "effort" in first.stdout
    assert set(everything_in("output")) == {"b.pdf", "b.manifest.json"}
    assert "Mazes that differ from the last build: none" in cli("build", "books/b.yaml").stdout
    assert "Mazes that differ from the last build: 1-3\n" in cli("build", "books/b.yaml", "--seed", "other").stdout
    assert cli("build", "books/b.yaml", "--quiet").stdout == ""
    assert cli("--version").stdout == f"mazebook {mazebook.__version__}\n"


@pytest.mark.thorough
def test_a_small_book_starts_no_pool_and_loads_no_geometry():
    script = "import sys; from mazebook.cli import main\ntry: main()\nfinally: print(*sys.modules)"
    result = subprocess.run(
        [sys.executable, "-c", script, "build", write("b.yaml", SMALL), "--jobs", "4"],
        capture_output=True,
        text=True,
    )
    assert "reportlab" in result.stdout.split()
    assert not {"multiprocessing", "shapely", "numpy", "rich", "pikepdf"} & set(result.stdout.split())


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["build", "bad.yaml", "-o", "output/b.pdf"], "bad.yaml:4: batches[1].size"),
        (["build", "gone.yaml"], "no file"),
        (["build", "output"], "cannot be read"),
        (["build", "b.yaml", "-o", "b.yaml"], "inputs"),
        (["build", "avoiding.yaml", "-o", "output/b.pdf"], "inputs"),
        (["build", "b.yaml", "-o", "output"], "is a folder"),
        (["build", "b.yaml", "-o", "b.yaml/b.pdf"], "cannot be written"),
        (["build", "b.yaml", "bad.yaml", "-o", "x.pdf"], "one at a time"),
        (["maze", "--size", "big"], "not a size"),
        (["maze", "--seed", "1", "-o", "maze.gif"], ".svg"),
        (["export", "b.yaml", "--format", "jpg", "-o", "x"], "not a format"),
        (["verify", "b.yaml", "b.yaml"], "manifest"),
        (["run", "b.yaml", "-o", "x"], "--copies"),
        (["run", "b.yaml", "-o", "x", "--copies", "100001"], "100,000"),
        (["list", "colours"], "algorithms"),
        (["init", "b.yaml"], "exists"),
    ],
    ids=str,
)
def test_bad_input_gives_one_line_and_loses_nothing(arguments, told):
    mazebook.build(write("b.yaml", SMALL))
    write("bad.yaml", SMALL.replace("6", "six"))
    write("avoiding.yaml", SMALL + "avoid: output/b.manifest.json")
    before = everything_in("output")
    result = cli(*arguments)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1), result.stderr
    assert told in result.stderr
    assert everything_in("output") == before and Path("b.yaml").read_text() == SMALL


@posix_only
@pytest.mark.thorough
def test_a_terminal_shows_progress_and_ctrl_c_is_one_line():
    mazebook.build(write("b.yaml", SMALL))
    before = everything_in("output")
    write("b.yaml", "seed: 1\nbatches: [{size: 60, count: 5000}]")
    screen, terminal = os.openpty()
    with subprocess.Popen(
        [*COMMAND, "build", "b.yaml", "--jobs", "2"],
        stderr=terminal,
        start_new_session=True,
        env=os.environ | {"TERM": "xterm", "NO_COLOR": "1"},
    ) as process:
        os.close(terminal)
        shown = b""
        while b"/5000" not in shown.replace(b" 0/5000", b""):
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        with suppress(OSError):  # how Linux ends a terminal, once the last worker has gone
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    assert process.returncode == 130
    assert b"Interrupted" in shown and b"Traceback" not in shown
    assert everything_in("output") == before


@pytest.mark.parametrize(
    "arguments",
    [
        ["maze", "--shape", "{text: \x1b[2J}"],
        ["maze", "--shape", "\x1b[2J"],
        ["maze", "--options", "\x1b=1"],
        ["build", "escaped.yaml"],
        ["build", "\x1b[2J.yaml"],
        ["build", "b.yaml", "--name", "\x1b[2J"],
        ["run", "b.yaml", "--names", "\x1b[2J", "-o", "run"],
    ],
    ids=ascii,
)
def test_control_characters_never_reach_the_terminal(arguments):
    write("b.yaml", SMALL)
    write("escaped.yaml", SMALL + '"\\e[2J": "\\a"')
    result = cli(*arguments)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1), result.stderr
    assert "U+001B" in result.stderr and result.stderr.strip().isprintable()


def test_on_windows_paths_are_expanded_and_text_is_not(monkeypatch):
    monkeypatch.setenv("BOOKS", "shelf")
    books = [write(f"shelf/{name}.yaml", SMALL) for name in "ab"]
    assert expanded([Path("$BOOKS/*.yaml"), Path("gone.yaml")]) == [*books, Path("gone.yaml")]
    assert expanded(Path("~/a.pdf")) == Path.home() / "a.pdf"
    assert [expanded(text) for text in ("$BOOKS", "~", ["*"])] == ["$BOOKS", "~", ["*"]]
