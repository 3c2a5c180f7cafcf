"""Run every benchmark with `python -m benchmarks`, or name some. Exits 1 if a target is missed."""

import compileall
import contextlib
import json
import os
import shutil
import struct
import sys
import tempfile
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import median

import mazebook
from benchmarks.measure import MAZEBOOK, REPOSITORY, build, config, in_turns, once, python, typical
from benchmarks.peer import ctrlgrid
from mazebook.puzzles.catalogue import ALGORITHMS, FEATURES, RULES, TILINGS
from mazebook.puzzles.kinds import PUZZLE_KINDS
from mazebook.puzzles.levels import LEVELS

# What was measured, the figure, and whether it meets its target (None if it has none).
Results = Iterator[tuple[str, str, bool | None]]
LINEAR = [name for name, algorithm in ALGORITHMS.items() if not algorithm.is_a_random_walk]


ANIMALS = ["duck", "rabbit", "elephant", "fish", "dinosaur", "squirrel", "rhino", "cat"]
PLAIN = {"page": {"margin": "15mm"}, "answers": {"per_page": 1}, "batches": [{"size": 30, "count": 100}]}
GRADED = {"title": "Graded", "cover": True, "batches": [{"difficulty": "beginner..expert", "count": 100}]}
ZOO = {"batches": [{"shape": ANIMALS, "difficulty": "150..330", "count": 16}]}
FARM = {
    "title": "Mazes on the Farm",
    "template": "storybook",
    "theme": "farm",
    "batches": [{"grid": "trails", "difficulty": "beginner..medium", "count": 60}],
}
PLACES = FARM | {"seed": "farm", "batches": [{"grid": "places", "difficulty": "beginner..medium", "count": 48}]}
FLOWING = {"batches": [{"grid": ["swirl", "contour", "organic"], "difficulty": "medium..hard", "count": 12}]}


def peer() -> Results:
    """On one core, as the peer works."""
    books = {
        "plain": ("100 30x30 mazes with full-page keys", PLAIN, 0.1),
        "graded": ("100 graded mazes with a cover", GRADED, 0.14),
        "zoo": ("16 graded mazes in eight shapes", ZOO, 0.5),
        "farm": ("60 graded farm trails", FARM, 0.7),
        "places": ("48 graded places", PLACES, 1.2),
        "flowing": ("12 flowing mazes, medium to hard", FLOWING, 1.5),
    }
    commands = [[*MAZEBOOK, "build", config(name, **keys), "--jobs", 1] for name, (_, keys, _) in books.items()]
    once(*(warm := ["env", f"MAZEBOOK_CACHE={Path('warm').resolve()}", *commands[-1]]))
    books["warm"] = "the same again, with the cache", FLOWING, 0.25
    theirs, *ours = in_turns([ctrlgrid(30, 100, "letter"), *commands, warm], runs=3)
    for (name, (label, _, most)), cost in zip(books.items(), ours):
        share, size = cost.cpu / theirs.cpu, Path("output", name.replace("warm", "flowing") + ".pdf").stat().st_size
        figure = f"{cost.cpu:.2f} s against {theirs.cpu:.2f} s: {share:.3f}; {cost.megabytes:.0f} MB, {size // 1000} kB"
        yield f"{label}, CPU", figure, share <= most
    yield "the peer's PDF", f"{Path('peer.pdf').stat().st_size // 1000} kB", None


def activities() -> Results:
    """A page is made, laid out with its key, and written as a PDF, in a process that has loaded its libraries."""
    for kind, level in product(list(PUZZLE_KINDS)[1:], ("beginner", "expert")):
        seconds = []
        for theme in ("town", "farm", "ocean", "jungle", "castle", "winter"):
            began, batches = time.process_time(), [{"activity": kind, "difficulty": level}]
            mazebook.build(
                {"seed": theme, "template": "storybook", "theme": theme, "section_openers": False, "batches": batches},
                "page.pdf",
            )
            seconds.append(time.process_time() - began)
        yield (
            f"{kind}, {level}, CPU",
            f"{(usual := median(seconds[1:])):.2f} s, at most {max(seconds[1:]):.2f} s",
            usual <= 0.3,
        )


def poster() -> Results:
    path = config(**PLAIN | {"page": {"size": "841x1189mm", "margin": "15mm"}, "batches": [{"size": 300}]})
    theirs, ours = in_turns([ctrlgrid(300, 1, "841x1189mm"), [*MAZEBOOK, "build", path]], runs=3)
    share = ours.cpu / theirs.cpu
    yield "a 300x300 poster, CPU", f"{ours.cpu:.2f} s against {theirs.cpu:.2f} s: {share:.3f}", share <= 1 / 8


def studio() -> Results:
    from benchmarks.studio import waits

    labels = ("first pages, as it starts", "first pages, once it runs", "a change of wording", "a replaced maze")
    for label, seconds, most in zip(labels, waits(), (2, 2, 0.3, 0.7)):
        yield f"studio: {label}", f"{seconds:.2f} s", seconds <= most


def scaling() -> Results:
    for name in LINEAR:
        small, large = (
            python(f"import mazebook; mazebook.generate(algorithm='{name}', size={side})") for side in (316, 1000)
        )
        few, many = (
            build("--jobs", 1, runs=1, batches=[{"algorithm": name, "size": 30, "count": n}]) for n in (100, 1000)
        )
        cells, mazes = large.cpu / small.cpu, many.cpu / few.cpu
        figure = f"{large.wall:.1f} s, {large.megabytes:.0f} MB; 10x cells {cells:.1f}x; 10x mazes {mazes:.1f}x"
        yield (
            f"1000x1000 {name}",
            figure,
            large.wall <= 6 and large.megabytes <= 600 and max(cells, mazes) <= 13,
        )


def cores() -> Results:
    for label, keys, least in (
        ("20 plain mazes", {"batches": [{"size": 30, "count": 20}]}, 0.9),
        ("1500 plain mazes", {"batches": [{"size": 30, "count": 1500}]}, 1.18),
        ("12 flowing mazes", FLOWING, 1.5),
        ("16 graded mazes in eight shapes", ZOO, 1.1),
        ("60 graded farm trails", FARM, 1.5),
        ("48 graded places", PLACES, 1.5),
    ):
        command: list[object] = [*MAZEBOOK, "build", config(**keys)]
        one, two = in_turns([[*command, "--jobs", 1], [*command, "--jobs", 2]], runs=3)
        gain = one.wall / two.wall
        yield f"{label}, one core and two", f"{one.wall:.2f} s and {two.wall:.2f} s: {gain:.2f}x", gain >= least


def shapes() -> Results:
    mazebook.generate(shape="fish")  # loads the libraries and the font
    for grid, size in (("square", 31), ("hex", 33), ("triangle", "42x24"), ("circle", 33)):
        times = []
        for seed in (1, 2):
            began = time.perf_counter()
            maze = mazebook.generate(shape="elephant", grid=grid, size=size, seed=seed)
            times.append(time.perf_counter() - began)
        figure = f"{times[0]:.2f} s; each further maze {times[1]:.3f} s"
        yield f"{grid} elephant of {len(maze.cells)} cells", figure, times[0] < 0.5


def flowing() -> Results:
    def page(seed: int, **keys: object) -> tuple[float, int]:
        """Made, drawn and written as a PDF."""
        began = time.process_time()
        config = {"seed": seed, "answers": "none", "page": {"size": "30x38in"}, "batches": [keys]}
        _, manifest = mazebook.build(config, "output/flowing.pdf")
        return time.process_time() - began, json.loads(manifest.read_bytes())["mazes"][0]["cells"]

    page(0, grid="contour", size=9)  # loads the libraries
    for grid, size, larger in (
        ("contour", "47x59", "148x185"),
        ("swirl", "45x56", "141x176"),
        ("organic", "47x59", "148x185"),
    ):
        # In turn, so that a change in the machine's speed falls on both.
        runs = [[page(seed, grid=grid, size=own) for own in (size, larger)] for seed in range(5)]
        (small, cells), (large, more) = (sorted(own)[2] for own in zip(*runs))
        yield f"a {grid} page of {cells} cells", f"{small:.2f} s", small * 2000 / cells <= 0.4
        ratio = large / small * 10 * cells / more
        yield f"{more} cells", f"{large:.1f} s: {ratio:.1f} times, for ten times the cells", ratio <= 13
    for seed in (1, 2):
        seconds, cells = page(seed, illustration="owl", size="58x72")
        yield f"an owl of {cells} cells, the {'first' if seed == 1 else 'next'} time", f"{seconds:.2f} s", None


def rules() -> Results:
    every = [{"word": "TRACTOR"} if name == "word" else name for name in RULES]
    cost = build(batches=[{"rule": every, "size": "15x18", "count": 100}])
    yield "a book of 100, each rule in turn", f"{cost.wall:.1f} s", cost.wall <= 5
    for name, rule in zip(RULES, every):
        times = []
        for seed in range(100):
            began = time.perf_counter()
            mazebook.generate(rule=rule, size="15x18", seed=seed)
            times.append(time.perf_counter() - began)
        yield (
            f"100 of {name}",
            f"{sum(times):.1f} s; the slowest {max(times):.2f} s",
            sum(times) <= 5 and max(times) <= 2,
        )


def graded() -> Results:
    cost = build(batches=[{"difficulty": level, "count": 20} for level in LEVELS])
    yield "100 graded mazes, five levels", f"{cost.wall:.1f} s", cost.wall <= 5


def preflight() -> Results:
    build(runs=1, print={"printer": "kdp"}, answers={"per_page": 1}, batches=[{"size": 30, "count": 100}])
    cost = typical(*MAZEBOOK, "check", "output/book.pdf", "--printer", "kdp")
    yield "checking 200 pages", f"{cost.wall:.1f} s", cost.wall <= 10


def runs() -> Results:
    path = config(title="Run", batches=[{"size": "20x25", "count": 24}])

    def run(copies: int, jobs: int) -> tuple[float, float]:
        costs = []
        for _ in range(3):
            shutil.rmtree("run", ignore_errors=True)
            costs.append(once(*MAZEBOOK, "run", path, "--copies", copies, "-o", "run", "--jobs", jobs))
        wall, _, megabytes = sorted(costs)[1]
        return wall, megabytes

    (one, _), (two, long), (_, short) = run(200, 1), run(200, 2), run(20, 2)
    yield (
        "200 copies of 24 mazes, one and two cores",
        f"{one:.1f} s and {two:.1f} s: {one / two:.2f}x",
        one / two >= 1.7,
    )
    yield "memory at 20 and 200 copies", f"{short:.0f} MB and {long:.0f} MB", long <= 1.15 * short


def limits() -> Results:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", 11_000, 10_000, 1, 0, 0, 0, 0))
    Path("huge.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT" + zlib.compress(bytes(1376 * 10_000))))
    Path("long.md").write_text(chapter := "word " * 60_000)
    past = [
        "#" * 50_000_000,
        "a: [" + "1," * 400_000 + "]",
        "a: " + "[" * 900_000,
        "a0: &a0 [x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i},' * 9}]\n" for i in range(15)),
        "batches: [{size: 2001x2000}]",
        "batches: [{size: 1400, grid: hex}]",
        "batches: [{size: 2x5000, algorithm: wilson}]",
        "batches: [" + "{count: 1}," * 5001 + "]",
        "batches: [{size: 1000, count: 51}]",
        "batches: [{shape: huge.png}]",
        "title: T\ncover: {image: huge.png}\nbatches: [{count: 5000}]",
        "title: T\ncover: {points: [" + "a," * 20_000 + "]}\nbatches: [{}]",
        f"title: T\ncover: {{blurb: {chapter}}}\nbatches: [{{}}]",
        f"title: {chapter}\ntheme: farm\nbatches: [{{}}]",
        f"batches: [{{stories: [{{text: {chapter}}}]}}]",
        "front_matter: [" + "long.md," * 5000 + "]\nbatches: [{}]",
        "front_matter: [" + "{qr: a}," * 5000 + "]\nbatches: [{}]",
        "formats: {" + "".join(f"f{i}: {{}}," for i in range(5000)) + "}\nbatches: [{}]",
    ]
    costs = [once(*MAZEBOOK, "run", config(batches=[{}]), "--copies", 100_001, "-o", "run", status=2)]
    for text in past:
        Path("past.yaml").write_text(text)
        costs.append(once(*MAZEBOOK, "build", "past.yaml", status=2))
    wall, _, megabytes = map(max, zip(*costs))
    yield (
        f"refusing {len(costs)} inputs past a limit, at worst",
        f"{wall:.1f} s, {megabytes:.0f} MB",
        wall <= 2 and megabytes <= 300,
    )


def hopeless() -> Results:
    for label, keys in {
        "a whirlpool of effort 50000": {"batches": [{"grid": "swirl", "difficulty": "50000..60000"}]},
        "an expert whirlpool of 20x20": {"batches": [{"grid": "swirl", "size": 20, "difficulty": "expert"}]},
        "trails of effort 5000": {"batches": [{"grid": "trails", "difficulty": "5000..6000"}]},
        "an illustration of effort 1": {"batches": [{"illustration": "owl", "difficulty": "1..2"}]},
        "a giraffe for beginners": {"batches": [{"shape": "giraffe", "difficulty": "beginner"}]},
        "a weave of effort 90000": {"batches": [{"weave": 0.5, "difficulty": "90000..99000"}]},
        "a rule of effort 90000": {"batches": [{"rule": "collect", "difficulty": "90000..99000"}]},
        "30 decoys for beginners": {"batches": [{"decoys": 30, "difficulty": "beginner"}]},
        "30 decoys in 10x10": {"batches": [{"decoys": 30, "size": 10}]},
        "900 whirlpools at KDP": {"print": {"printer": "kdp"}, "batches": [{"grid": "swirl", "count": 900}]},
    }.items():
        seconds = sorted(once(*MAZEBOOK, "build", config(**keys), status=2).wall for _ in range(3))[1]
        yield f"refusing {label}", f"{seconds:.1f} s", seconds <= 2


def memory() -> Results:
    """The largest maze of each grid and kind, with the hungriest algorithm, built into a book."""
    Path("full.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9" rx="1"/></svg>')
    largest = [{"grid": name, "loops": 0.3, "size": grid.most_side} for name, grid in TILINGS.items()]
    features: dict[str, dict[str, object]] = {
        "weave": {"weave": 1},
        "shape": {"shape": "full.svg", "grid": "circle"},
        "picture": {"picture": "heart"},
    }
    largest += [keys | {"size": FEATURES[feature].most_side} for feature, keys in features.items()]
    largest += [{"grid": "contour", "size": 300}, {"decoys": 20, "size": FEATURES["decoys"].most_side}]
    for keys in largest:
        cost = build(runs=1, page={"size": "200x200in"}, batches=[keys | {"algorithm": "kruskal"}])
        yield " ".join(map(str, keys.values())), f"{cost.megabytes:.0f} MB, {cost.wall:.0f} s", cost.megabytes <= 4000


def textures() -> Results:
    for name in ALGORITHMS:
        mazes = (mazebook.generate(algorithm=name, size=100, seed=seed) for seed in range(40))
        ways = [Counter(cell for passage in maze.passages for cell in passage) for maze in mazes]
        yield (
            f"dead ends of {name}",
            f"{sum(list(maze.values()).count(1) for maze in ways) / 4000:.1f}%",
            None,
        )


def main() -> int:
    # Those that work in this process come last: on Linux a child's peak memory starts from its parent's.
    benchmarks = {
        run.__name__: run
        for run in (
            peer,
            poster,
            scaling,
            cores,
            graded,
            preflight,
            runs,
            limits,
            hopeless,
            memory,
            studio,
            activities,
            shapes,
            flowing,
            rules,
            textures,
        )
    }
    compileall.compile_dir(REPOSITORY / "pipeline", quiet=1)  # as pip does for the peer
    missed, os.environ["MAZEBOOK_CACHE"] = False, "off"
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        for name in sys.argv[1:] or benchmarks:
            for label, figure, met in benchmarks[name]():
                print(f"{ {True: 'ok', False: 'MISSED', None: ''}[met]:7}{label:52}{figure}", flush=True)
                missed |= met is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
