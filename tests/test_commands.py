import errno
import io
import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
import resvg_py
from PIL import Image
from scipy import ndimage

import mazebook
from mazebook.bundled import bundled_names
from mazebook.errors import Refusal
from mazebook.files import Files
from support import COMMAND, ROOT, build, cli, pixels, write

SMALL = 'title: "T"\nseed: 1\nbatches:\n  - {size: 6, count: 3}\n  - {size: 7, seed: 2}\n'
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals or a pseudo-terminal")


def everything_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_build_summarises_and_says_what_changed():
    first = cli("build", write("books/b.yaml", SMALL))
    assert (first.returncode, first.stderr) == (0, "")
    assert "4 mazes on 6 pages" in first.stdout and "effort" in first.stdout
    assert set(everything_in("output")) == {"b.pdf", "b.manifest.json"}
    assert "differ from the last build: none" in cli("build", "books/b.yaml").stdout
    assert "differ from the last build: 1-3\n" in cli("build", "books/b.yaml", "--seed", "other").stdout
    assert cli("build", "books/b.yaml", "--quiet").stdout == ""
    assert cli("--version").stdout == f"mazebook {mazebook.__version__}\n"


def test_a_cover_left_from_an_earlier_build_is_pointed_out():
    mazebook.build(write("b.yaml", SMALL + "cover: true"))
    assert "b-cover.pdf" in cli("build", write("b.yaml", SMALL)).stderr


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


def test_the_same_bytes_however_sum_rounds():
    """Python 3.11 rounds after each term, and later versions nearly as fsum does."""
    write("b.yaml", "seed: 1\nbatches:\n  - {shape: {text: HELLO}, size: 62x36}\n")
    for adding in ("term_by_term", "exactly"):  # a process each, since outlines are cached
        subprocess.run([sys.executable, "-c", BUILD_WITH_SUM, adding], check=True)
    assert Path("term_by_term.pdf").read_bytes() == Path("exactly.pdf").read_bytes()


def test_the_same_bytes_across_processes_folders_environments_and_jobs():
    config = "title: T\nseed: 1\ncover: true\nanswers: separate\nbatches:\n"
    config += "  - {size: 56, count: 82}\n  - {difficulty: medium, count: 6, grid: [hex, circle]}\n"
    config += "  - {shape: kite.svg, size: 40, count: 2}\n"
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


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_full_or_read_only_disk_leaves_earlier_output_whole(code, monkeypatch):
    mazebook.build(write("b.yaml", SMALL))
    before, synced = everything_in("output"), []

    def fail_on_the_second_file(descriptor):
        synced.append(descriptor)
        if len(synced) == 2:
            raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail_on_the_second_file)
    with pytest.raises(mazebook.ConfigError, match=os.strerror(code)):
        mazebook.build(write("b.yaml", SMALL.replace("6", "9")))
    assert everything_in("output") == before


@posix_only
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
        with pytest.raises(OSError):  # the terminal closes when the last worker has gone
            while chunk := os.read(screen, 4096):
                shown += chunk
            raise OSError
    os.close(screen)
    assert process.returncode == 130
    assert b"Interrupted" in shown and b"Traceback" not in shown
    assert everything_in("output") == before


def test_the_terminal_drawing_is_the_maze():
    maze = mazebook.generate(size="7x5", seed=3)
    plain, opened, solved = (
        cli("maze", "--size", "7x5", "--seed", 3, *flags).stdout for flags in ([], ["--start-goal"], ["--solution"])
    )
    lines = [line.ljust(29) for line in plain.splitlines()]
    across = {(y * 7 + x, y * 7 + x + 1) for y in range(5) for x in range(6) if lines[2 * y + 1][4 * x + 4] == " "}
    down = {(y * 7 + x, y * 7 + x + 7) for y in range(4) for x in range(7) if lines[2 * y + 2][4 * x + 2] == " "}
    assert across | down == set(maze.passages)
    assert " " not in lines[0] and "S" not in plain and "S" in opened and "•" not in opened
    lines = [line.ljust(29) for line in solved.splitlines()]
    assert {y * 7 + x for y in range(5) for x in range(7) if lines[2 * y + 1][4 * x + 2] != " "} == set(maze.solution)


def test_manifest_keys_give_each_maze_through_the_command():
    batches = [
        {
            "algorithm": "growing-tree",
            "options": {"pick": {"oldest": 1, "middle": 2}},
            "start": [1, 2],
            "goal": [4, 4],
        },
        {
            "difficulty": "easy",
            "grid": "circle",
            "ends": "centre",
            "algorithm": "hunt-and-kill",
            "options": {"hunt_every": 4},
        },
        {"shape": {"text": "O:k"}, "weave": 0.5, "loops": 0.25, "size": 50},
        {"picture": "🐘", "size": 30},
    ]
    config = write("b.yaml", json.dumps({"seed": 1, "edition": "vol 2", "batches": batches}, ensure_ascii=False))
    assert cli("export", config, "--format", "json", "-o", "json").returncode == 0
    for entry in build(config).mazes:
        flags = [
            f"--{key}={value if isinstance(value, str) else json.dumps(value)}" for key, value in entry["keys"].items()
        ]
        assert cli("maze", *flags, "-o", "one.json").returncode == 0
        assert Path("one.json").read_bytes() == Path(f"json/{entry['number']:03}.json").read_bytes()
        assert len(json.loads(Path("one.json").read_bytes())["solution"]) == entry["solution_length"]
        assert "G" in cli("maze", *flags, "--solution").stdout


def test_exports_match_the_pdf_under_an_independent_renderer():
    Image.new("RGB", (600, 600), "green").save("icon.png")
    write("dashed.yaml", "extend: kids\nroute: {style: dashed}\nwalls: {corners: square}")
    batches = "[{size: 8, goal_icon: icon.png}, {grid: circle, size: 9}, {weave: 1, shape: heart}, {picture: heart}]"
    write("b.yaml", f"seed: 1\ntemplate: dashed.yaml\nbatches: {batches}")
    for kind in ("svg", "pdf", "png"):
        assert cli("export", "b.yaml", "--format", kind, "-o", kind, "--dpi", 144).returncode == 0
    names = [f"00{number}{view}" for number in range(1, 5) for view in ("", "-answer")]
    assert set(everything_in("svg")) == {f"{name}.svg" for name in names}
    for name in names:
        text, printed = Path(f"svg/{name}.svg").read_text(), pixels(f"pdf/{name}.pdf", 1, 2).astype(int)
        assert not any(word in text for word in ("style", "class", "font", "<text"))
        drawn = resvg_py.svg_to_bytes(svg_string=text, dpi=144, background="white")
        for image in (Image.open(io.BytesIO(bytes(drawn))), Image.open(f"png/{name}.png")):
            differs = abs(np.array(image.convert("L")) - printed) > 40
            assert differs.mean() < 0.02 and not ndimage.binary_erosion(differs, np.ones((2, 2))).any()
        assert (printed < 100).mean() > 0.03 and printed[[0, -1]].min() == printed[:, [0, -1]].min() == 255
    assert cli("maze", "-o", "one.png").returncode == 0
    assert Image.open("one.png").info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_verify_names_each_maze_that_differs_and_why():
    shape = write("s.svg", '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>')
    config = SMALL + '  - {shape: s.svg, size: 12}\n  - {shape: {text: "{name}"}}\n'
    assert cli("build", write("b.yaml", config), "--seed", "x", "--copy", 4, "--name", "O").returncode == 0
    manifest = Path("output/b.manifest.json")

    def verdict(text=config):
        result = cli("verify", write("b.yaml", text), manifest)
        return result.returncode, [
            line.split(": ")[:2] for line in result.stdout.splitlines() if line.startswith("maze")
        ]

    assert verdict(config.replace('"T"', '"Other"')) == (0, [])
    assert verdict(config.replace("size: 7", "size: 8")) == (1, [["maze 4", "config"]])
    assert verdict(config + "  - {}\n") == (1, [["maze 7", "config"]])
    write(shape, shape.read_text().replace('circle r="9"', 'ellipse rx="9" ry="6"'))
    recorded = json.loads(manifest.read_bytes())
    recorded["mazes"][0]["fingerprint"], recorded["versions"]["mazebook"] = "other", "0.9"
    write(manifest, json.dumps(recorded))
    assert verdict() == (1, [["maze 1", "version"], ["maze 5", "image"]])


@pytest.mark.parametrize("starter", bundled_names("starters"))
def test_each_starter_builds_at_once_with_a_fresh_seed(starter):
    assert (
        cli("init", "--starter", starter).returncode == cli("init", "new/other", "--starter", starter).returncode == 0
    )
    text = Path("book.yaml").read_text(encoding="utf-8")
    assert text != Path("new/other.yaml").read_text(encoding="utf-8")
    assert Path(text.splitlines()[0].split("$schema=")[1]).read_text(encoding="utf-8") == cli("schema").stdout
    assert build(Path("book.yaml")).pdf.read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("what", "name"),
    [
        ("algorithms", "eller"),
        ("grids", "hex"),
        ("shapes", "t-rex"),
        ("templates", "kids"),
        ("printers", "lulu"),
        ("languages", "sk"),
        ("starter", "adults"),
    ],
)
def test_list(what, name):
    assert name in cli("list", what).stdout.split()


@pytest.mark.parametrize(
    ("typed", "offered"), [("pre", "preview"), ("list la", "languages"), ("maze --sol", "--solution")]
)
def test_shell_completion(typed, offered):
    env = {
        "_MAZEBOOK_COMPLETE": "complete_bash",
        "COMP_WORDS": f"mazebook {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert cli(env=env).stdout.split() == [offered]


def test_preview_draws_spreads_the_cover_and_the_chart():
    assert cli("preview", write("b.yaml", SMALL.replace("3", "20") + "cover: true")).returncode == 0
    assert set(everything_in("output/b-preview")) == {
        "spreads-01.png",
        "spreads-02.png",
        "cover.png",
        "difficulty.png",
    }
    sheet = np.array(Image.open("output/b-preview/spreads-01.png"))
    assert tuple(sheet[40, 100]) != (255, 255, 255) == tuple(sheet[40, 400])  # page 1 faces nothing
    assert cli("preview", write("b.yaml", SMALL)).returncode == 0
    assert set(everything_in("output/b-preview")) == {"spreads-01.png", "difficulty.png"}


def test_a_file_that_comes_with_its_folder_after_it_was_missed_counts_as_changed():
    waiting = write("saving/mine.yaml", "frame: rounded")
    files = Files()
    with pytest.raises(Refusal):
        files.read(Path("art/mine.yaml"))
    assert not files.changed()
    waiting.parent.rename("art")
    assert files.changed()


def test_watch_survives_errors_and_sees_renames_and_used_files():
    write("b.yaml", SMALL)
    lines = queue.Queue()
    with subprocess.Popen(
        [*COMMAND, "preview", "b.yaml", "--watch"],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        threading.Thread(target=lambda: list(map(lines.put, process.stdout)), daemon=True).start()

        def next_round():
            said = ""
            while "Watching" not in said:
                said += lines.get(timeout=60)
            return said

        try:
            assert "Wrote" in next_round()
            first = everything_in("output/b-preview")
            write("saving.tmp", SMALL + "template: art/mine.yaml").replace("b.yaml")
            assert "no file" in next_round()
            write("saving/mine.yaml", "frame: rounded").parent.rename("art")
            assert "Wrote" in next_round()
            assert everything_in("output/b-preview") != first
            write("saving.tmp", "frame: wavy").replace("art/mine.yaml")
            assert "not a frame" in next_round()
        finally:
            process.kill()
