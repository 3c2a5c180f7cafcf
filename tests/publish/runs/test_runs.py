"""Print runs: local, resumed after a kill, and on a real Dask cluster on loopback."""

import contextlib
import csv
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from mazebook.puzzles.catalogue import GRIDS, RULES
from mazebook.puzzles.kinds import PUZZLE_KINDS
from support import COMMAND, ROOT, SMALL, cli, everything_in, texts_of, write

CONFIG = """\
title: "Mazes"
seed: 1
batches:
  - {difficulty: beginner..medium, count: 7, caption: "No. {copy} {{x}}", start_icon: kite.svg}
"""


@pytest.fixture(autouse=True)
def config(in_an_empty_folder):
    shutil.copy(ROOT / "configs/art/kite.svg", ".")
    write("b.yaml", CONFIG)


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextlib.contextmanager
def start_run(folder, copies, *flags):
    """Yields once the run is under way."""
    command = [*COMMAND, "run", "b.yaml", "--copies", str(copies), "-o", folder, *flags]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(lambda: len(list(Path(folder).glob(".*-unfinished/*.json"))) >= 3)
            yield process
        finally:
            process.kill()


@pytest.mark.thorough
def test_named_copies():
    write("b.yaml", CONFIG.replace("Mazes", "Mazes for {name}") + '  - {shape: {text: "{copy}"}, size: 20}\n')
    Path("names.txt").write_bytes("Žofia\r\n\r\n ../A/B \r\n=SUM(A1)\r\nBo\r\nŽofia\r\n".encode("utf-8-sig"))
    assert cli("run", "b.yaml", "--names", "names.txt", "-o", "run", "--jobs", 2).returncode == 0
    with open("run/b-index.csv", encoding="utf-8-sig", newline="") as file:
        index = list(csv.DictReader(file))
    assert [row["name"] for row in index] == ["Žofia", "../A/B", "'=SUM(A1)", "Bo", "Žofia"]
    assert [row["file"] for row in index] == [f"b-000{copy}.pdf" for copy in range(1, 6)]
    manifests = [json.loads(path.read_bytes())["mazes"] for path in Path("run").glob("*.json")]
    assert len({maze["fingerprint"] for mazes in manifests for maze in mazes}) == 5 * 8
    assert len({tuple(maze["level"] for maze in mazes[:7]) for mazes in manifests}) == 1
    title, puzzle, *_ = texts_of("run/b-0005.pdf")
    assert "Mazes for Žofia" in title and "No. 5 {x}" in puzzle and "Copy 5" in puzzle
    assert cli("build", "b.yaml", "--copy", 5, "--name", "Žofia").returncode == 0
    for ending in (".pdf", ".manifest.json"):
        assert Path(f"output/b{ending}").read_bytes() == Path(f"run/b-0005{ending}").read_bytes()


@pytest.mark.thorough
def test_a_copy_from_a_pool_is_the_one_that_build_makes():
    write("b.yaml", SMALL.replace('"T"', '"For {name}"'))
    assert cli("run", "b.yaml", "--names", write("names.txt", "Ann\nBo"), "-o", "run", "--jobs", 2).returncode == 0
    assert cli("build", "b.yaml", "--copy", 2, "--name", "Bo").returncode == 0
    assert Path("output/b.pdf").read_bytes() == Path("run/b-0002.pdf").read_bytes()


def test_a_class_list_by_its_columns():
    write("b.yaml", "seed: 1\ntemplate: worksheet\nanswers: separate\nbatches: [{size: 5}]")
    write("class.csv", 'Last,First\rLane,Ada\r=1+1,A;\r"-2",\r')
    result = cli("run", "b.yaml", "--names", "class.csv", "--column", "first", "--column", 1, "-o", "run", "--jobs", 1)
    assert (result.returncode, result.stderr) == (0, "")
    assert texts_of("run/b-0001-answers.pdf")[0].startswith("Answers: Ada Lane")
    lines = Path("run/b-index.csv").read_text(encoding="utf-8-sig").splitlines()
    for separator in ",;\t":
        cells = [cell.strip() for row in csv.reader(lines, delimiter=separator) for cell in row]
        assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []


@pytest.mark.thorough
def test_a_killed_run_resumes_to_the_same_files():
    assert cli("run", "b.yaml", "--copies", 20, "-o", "whole", "--jobs", 1).returncode == 0
    with start_run("killed", 20, "--jobs", "2") as process:
        workers = psutil.Process(process.pid).children()
        process.kill()
    wait_for(lambda: not any(worker.is_running() and worker.status() != "zombie" for worker in workers))
    done = len(list(Path("killed").glob(".*-unfinished/*.json")))
    assert done < 20 and not list(Path("killed").glob("[!.]*"))
    told = cli("run", "b.yaml", "--copies", 20, "-o", "killed").stdout
    assert int(told.split()[2]) in (done, done + 1)  # One more may have been killed on its way in.
    assert everything_in("killed") == everything_in("whole")


@pytest.mark.thorough
def test_only_damaged_or_stale_copies_are_made_again():
    def again():
        return cli("run", "b.yaml", "--copies", 3, "-o", "run", "--jobs", 1).stdout[:6]

    config = "seed: 1\nbatches: [{size: 6, start_icon: kite.svg}]"
    write("b.yaml", config)
    assert again() == "3 made"
    write("b.yaml", f"# a comment\n{config}")
    write("run/b-0002.pdf", "damaged")
    assert again() == "1 made"
    write("kite.svg", Path("kite.svg").read_text().replace("65", "20"))
    assert again() == "3 made"


@pytest.mark.thorough
def test_a_killed_local_worker_is_replaced():
    with start_run("run", 20, "--jobs", "2") as process:
        children = psutil.Process(process.pid).children()
        next(child for child in children if "spawn_main" in child.cmdline()[-2]).kill()
        assert process.wait(timeout=120) == 0
    assert len(list(Path("run").glob("*.pdf"))) == 20


@contextlib.contextmanager
def cluster(workers, *worker_flags):
    """The address, and the workers and then the scheduler. They run in a folder with no config or image."""
    distributed = pytest.importorskip("distributed", reason="needs the dev extra")
    Path("elsewhere").mkdir()
    dask = [sys.executable, "-m", "dask"]
    loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with contextlib.ExitStack() as stack:

        def start(*arguments):
            process = stack.enter_context(
                subprocess.Popen(
                    [*dask, *arguments, *loopback],
                    cwd="elsewhere",
                    stderr=subprocess.DEVNULL,
                    env=os.environ | {"DASK_TEMPORARY_DIRECTORY": "."},
                )
            )
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        announced = Path("elsewhere/scheduler.json")
        wait_for(lambda: announced.exists() and announced.read_text().rstrip().endswith("}"))
        address = json.loads(announced.read_text())["address"]
        started = [start("worker", address, "--no-nanny", "--nthreads", "2", *worker_flags) for _ in range(workers)]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(workers, timeout=90)
        yield address, [*started, scheduler]


@pytest.mark.thorough
def test_a_cluster_gives_the_same_bytes_even_when_a_worker_is_killed():
    assert cli("run", "b.yaml", "--copies", 16, "-o", "local").returncode == 0
    with cluster(2) as (address, workers):
        assert cli("run", "b.yaml", "--copies", 16, "-o", "whole", "--scheduler", address).returncode == 0
        with start_run("survived", 16, "--scheduler", address) as process:
            workers[0].kill()
            assert process.poll() is None
            assert process.wait(timeout=120) == 0
    assert everything_in("whole") == everything_in("survived") == everything_in("local")


KILL_THE_SCHEDULER_IN = """
import sys, distributed, psutil
from mazebook.cli import main

method, scheduler = sys.argv.pop(1), psutil.Process(int(sys.argv.pop(1)))
original = getattr(distributed.Client, method)

async def fatal(*arguments, **options):
    scheduler.kill()
    return await original(*arguments, **options)

setattr(distributed.Client, method, fatal)
main()
"""


@pytest.mark.parametrize("moment", ["_wait_for_workers", "_gather"])
@pytest.mark.thorough
def test_a_lost_scheduler_ends_the_run_with_one_line(moment):
    with cluster(1) as (address, (_, scheduler)):
        run = ["run", "b.yaml", "--copies", "500", "-o", "run", "--scheduler", address]
        command = [sys.executable, "-c", KILL_THE_SCHEDULER_IN, moment, str(scheduler.pid), *run]
        result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert result.returncode == 2 and len(result.stderr.splitlines()) == 1, result.stderr
    assert "scheduler was lost" in result.stderr


@pytest.mark.thorough
def test_workers_with_another_version_are_refused():
    with cluster(1, "--preload", "import mazebook; mazebook.__version__ = '0.1'") as (address, _):
        result = cli("run", "b.yaml", "--copies", 2, "-o", "run", "--scheduler", address)
    assert result.returncode == 2 and "has mazebook 0.1" in result.stderr


@pytest.mark.thorough
def test_an_unreachable_scheduler():
    pytest.importorskip("distributed", reason="needs the dev extra")
    with socket.socket() as held:  # bound but not listening, so nothing else can be there
        held.bind(("127.0.0.1", 0))
        result = cli(
            "run",
            "b.yaml",
            "--copies",
            2,
            "-o",
            "run",
            "--scheduler",
            f"tcp://127.0.0.1:{held.getsockname()[1]}",
        )
    assert (result.returncode, len(result.stderr.splitlines())) == (
        2,
        1,
    ) and "no Dask scheduler answers" in result.stderr


@pytest.mark.thorough
def test_what_is_left_from_an_earlier_run_goes_with_a_word():
    assert cli("run", write("b.yaml", SMALL + "cover: true"), "--copies", 4, "-o", "run", "--jobs", 1).returncode == 0
    assert cli("build", "b.yaml", "-o", "run/b-2026.pdf").returncode == 0
    (told,) = cli("run", write("b.yaml", SMALL), "--copies", 2, "-o", "run", "--jobs", 1).stderr.splitlines()
    assert "removed" in told and "b-0003.pdf" in told and "2 more files" in told
    stems = {path.name.partition(".")[0] for path in Path("run").iterdir()}
    assert stems == {"b-0001", "b-0002", "b-index", "b-2026", "b-2026-cover"}


@pytest.mark.parametrize(
    ("batch", "name", "reason"),
    [
        ("{}", "迷路", "U+8FF7"),
        ("{shape: {text: '{name}'}}", "Bo 🐭", "letters"),
        ("{rule: {word: '{name}'}}", "?!", "letters"),
    ],
)
def test_a_name_that_cannot_be_printed_is_reported_before_any_copy_is_made(batch, name, reason):
    config, names = write("b.yaml", f"seed: 1\nbatches: [{batch}]"), write("names.txt", f"Ann\n{name}\n")
    result = cli("run", config, "--names", names, "-o", "run")
    assert result.returncode == 2 and f'copy 2, "{name}"' in result.stderr and reason in result.stderr
    assert not Path("run").exists()


@pytest.mark.thorough
def test_a_run_with_a_failed_copy_changes_nothing_and_is_finished_later():
    def run(*names):
        return cli("run", "b.yaml", "--names", write("names.txt", "\n".join(names)), "-o", "run", "--combine")

    def visible():
        return {path.name: path.read_bytes() for path in Path("run").glob("[!.]*")}

    write("b.yaml", "seed: 1\nbatches: [{size: 6, rule: {word: '{name}'}}]")
    assert run("Ann", "Bo", "Cy").returncode == 0
    before, failed = visible(), run("Di", "Wolfeschlegelsteinhausenbergerdorff")
    assert failed.returncode == 2 and "copy 2 failed" in failed.stderr and visible() == before
    assert "1 made, 1 already done" in run("Di", "Ed").stdout
    assert everything_in("run").keys() == before.keys() - {"b-0003.pdf", "b-0003.manifest.json"}


@pytest.mark.thorough
def test_every_kind_runs_on_a_cluster_with_the_users_theme_art_font_and_pages():
    story = "{title: 'Go, {name}!', start: dog, goal: kite.svg}"
    write("mine.yaml", f"extend: farm\nplants: [kite.svg]\nstories: [{story}]")
    shutil.copy(ROOT / "templates/fonts/oswald.ttf", "own.ttf")
    write("design.yaml", "extend: storybook\nfonts: {regular: own.ttf}")
    write("about.md", "# About\nFor *{name}*")
    rules = {"word": "{name}", "multiples": 3, "sums": 10}
    batches = [
        *({"grid": grid, "size": 9} for grid in GRIDS if grid != "first"),
        {"grid": "first"},
        *({"rule": {name: rules[name]} if name in rules else name, "size": 9} for name in RULES),
        {"illustration": "kite.svg", "size": 24},
        {"shape": {"text": "{name}"}, "size": "24x12"},
        {"decoys": 2, "size": 9},
        {"grid": "trails", "spread": True, "size": "14x8", "edits": {1: {"start": "hero"}}},
        {"theme": "easter", "activity": list(PUZZLE_KINDS)[1:], "words": ["{name}", "HEN", "EGG"], "count": 5},
    ]
    design = {"template": "design.yaml", "theme": "mine.yaml", "back_matter": ["about.md"], "logo": "kite.svg"}
    design["back_matter"] += ["map", {"text": "The end, {hero}.", "pictures": ["hero"]}]
    design["hero"] = {"name": "{name}", "child": "boy"}
    write(
        "b.yaml", json.dumps({"title": "T", "seed": 1, "front_matter": [], "cover": True, "batches": batches} | design)
    )
    with cluster(1) as (address, _):
        result = cli("run", "b.yaml", "--names", write("names.txt", "Bob"), "-o", "run", "--scheduler", address)
    assert result.returncode == 0, result.stderr
    assert cli("build", "b.yaml", "--copy", 1, "--name", "Bob").returncode == 0
    for ending in (".pdf", "-cover.pdf"):
        assert Path(f"output/b{ending}").read_bytes() == Path(f"run/b-0001{ending}").read_bytes()
    assert "Go, Bob!" in texts_of("run/b-0001.pdf")[0]
