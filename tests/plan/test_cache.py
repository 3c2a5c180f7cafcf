"""The cache saves time and changes nothing. Its oracle is the same build with the cache off."""

import os
import random
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from PIL import Image, ImageDraw

from mazebook.plan import cache, store
from mazebook.plan.store import Store
from support import COMMAND, SMALL, build, cli, one_in, planned, write

FILE = Path("cache/puzzles.sqlite")
MIXED = {
    "title": "T",
    "seed": "cached",
    "theme": "farm",
    "batches": [
        {"theme": "none", "difficulty": "beginner", "count": 3},
        {"theme": "none", "shape": {"image": "blob.png"}, "size": 10},
        {"activity": ["maze", "word-search"], "grid": "trails", "size": 9, "count": 2},
    ],
}
EDITS = [
    ((), "seed", ["a", "b"]),
    ((), "edition", ["2", "3"]),
    ((), "language", ["de", "en"]),
    ((), "theme", ["ocean", "farm"]),
    ((), "ages", ["3-5", "8+"]),
    ((0,), "count", [2, 4]),
    ((0,), "difficulty", ["easy", "20..40"]),
    ((0,), "algorithm", ["prim", "wilson"]),
    ((0,), "reroll", [[1], [1, 1], [2]]),
    ((1,), "loops", [0, 0.5]),
    ((1,), "shape", [{"image": "blob.png", "take": "all"}, {"image": "blob.png"}, "heart"]),
    ((2,), "words", [["HEN", "COW", "PIG"], ["OWL", "FOX", "ELK"]]),
    ((2,), "rule", ["none", {"collect": 2}, {"collect": 3}]),
]


@pytest.fixture(autouse=True)
def a_cache_of_its_own(monkeypatch):
    monkeypatch.setenv("MAZEBOOK_CACHE", str(FILE.parent.resolve()))


def draw_blob(width):
    ImageDraw.Draw(image := Image.new("L", (200, 200), 255)).ellipse((100 - width, 10, 100 + width, 190), 0)
    image.save("blob.png")


def files_of(config):
    return [path.read_bytes() for path in build(config, "book.pdf").paths]


def fingerprints(config):
    return [record.fingerprint for record in planned(config)]


def uncached(function, config):
    with cache.using(cache.Use.NONE):
        return function(config)


def entries():
    with closing(sqlite3.connect(FILE)) as database:
        return database.execute("SELECT key, value FROM entries ORDER BY key").fetchall()


def in_a_new_process():
    cache._store_in.cache_clear()


@pytest.mark.parametrize("seed", one_in(2, range(2)))
def test_random_edits_give_the_bytes_of_a_build_with_no_cache(seed):
    chance, config = random.Random(seed), yaml.safe_load(yaml.safe_dump(MIXED))
    draw_blob(90)
    for step, (batch, key, values) in enumerate(chance.sample(EDITS, len(EDITS))):
        (config["batches"][batch[0]] if batch else config)[key] = chance.choice(values)
        if chance.random() < 0.2:
            draw_blob(chance.randrange(60, 90))
        of = fingerprints if step % 6 else files_of
        expected = uncached(of, config)
        assert of(config) == expected and of(config) == expected, config


def test_a_second_build_makes_nothing_and_holds_no_copy_of_an_image(monkeypatch):
    draw_blob(90)
    first = files_of(MIXED)
    for made in ("plan.recipes.make_maze", "plan.grading.search.carve", "activities.word_search.candidates"):
        monkeypatch.setattr(f"mazebook.{made}", lambda *_, made=made: pytest.fail(f"{made} was called"))
    assert fingerprints(MIXED | {"title": "Mended"}) and files_of(MIXED) == first
    assert not any(Path("blob.png").read_bytes() in value for _, value in entries())


@pytest.mark.parametrize("share", [0, 0.02, 0.5])
def test_a_damaged_cache_changes_nothing(share):
    config = {"batches": [{"size": 8, "count": 20}]}
    expected = fingerprints(config)
    with closing(sqlite3.connect(FILE)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    data, chance = bytearray(FILE.read_bytes()), random.Random(1)
    for place in chance.sample(range(int(share * len(data)), len(data)), 200) if share else range(100):
        data[place] ^= 0xFF
    shutil.rmtree(FILE.parent)
    FILE.parent.mkdir()
    FILE.write_bytes(data)
    for _ in "12":
        in_a_new_process()
        assert fingerprints(config) == expected
    assert entries()


def test_entries_that_were_swapped_are_not_believed():
    (kept := Store(FILE.parent)).put(b"one", b"1")
    with closing(sqlite3.connect(FILE)) as database, database:
        database.execute("UPDATE entries SET key = ?", [b"two"])
    assert kept.get(b"two") is None


def test_a_cache_that_cannot_be_written_changes_nothing(monkeypatch):
    config = write("book.yaml", SMALL)
    monkeypatch.setenv("MAZEBOOK_CACHE", str(write("a-file", "") / "cache"))
    assert fingerprints(config) == uncached(fingerprints, config)


def test_a_locked_cache_is_waited_for_once_and_kept(monkeypatch):
    monkeypatch.setattr(store, "_WAIT_SECONDS", 0.01)
    (kept := Store(FILE.parent)).put(b"one", b"1")
    with closing(sqlite3.connect(FILE, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        kept.put(b"two", b"2")
    assert entries() == [(b"one", b"1")] and kept.get(b"one") is None


def test_the_size_is_bounded_and_what_is_used_stays(monkeypatch):
    minutes = iter(range(10_000))
    monkeypatch.setattr(store, "MOST_BYTES", 400_000)
    monkeypatch.setattr(store, "_this_minute", lambda: next(minutes))
    kept = Store(FILE.parent)
    for number in range(200):
        kept.put(b"%d" % number, bytes(10_000))
        assert kept.get(b"0")
    kept.put(b"huge", bytes(100_000))
    assert [bool(kept.get(key)) for key in (b"1", b"199", b"huge")] == [False, True, False]
    assert sum(len(value) for _, value in entries()) <= 400_000


def test_other_code_data_or_libraries_have_other_keys(monkeypatch):
    monkeypatch.setattr(cache, "_PACKAGE", write("package/code.py", "a = 1").parent)
    monkeypatch.setattr(cache, "TEMPLATES", write("data/words.yaml", "a").parent)
    monkeypatch.syspath_prepend(Path.cwd())
    found, before = [cache.installation.__wrapped__()], Path("package/code.py").stat()
    for name in ("package/code.py", "data/words.yaml", "shapely-9.9.dist-info/METADATA"):
        write(name, "a = 2")
        os.utime("package/code.py", ns=(before.st_atime_ns, before.st_mtime_ns))
        found.append(cache.installation.__wrapped__())
    assert len(set(found)) == 4


def test_verify_does_not_open_it_and_a_run_adds_nothing():
    manifest = uncached(build, config := write("book.yaml", SMALL)).file(".manifest.json")
    assert cli("verify", config, manifest).returncode == 0
    assert not FILE.exists()
    assert cli("run", config, "--copies", 2, "-o", "run", "--jobs", 1).returncode == 0 and not entries()


def test_with_off_there_is_no_cache(monkeypatch):
    monkeypatch.setenv("MAZEBOOK_CACHE", "off")
    assert fingerprints(write("book.yaml", SMALL)) and os.listdir() == ["book.yaml"]


@pytest.mark.thorough
def test_two_builds_share_the_cache_at_once():
    config = write("book.yaml", "seed: 1\nbatches: {difficulty: easy, count: 60}\n")
    builds = [subprocess.Popen([*COMMAND, "build", config, "-o", f"{name}/book.pdf", "--quiet"]) for name in "ab"]
    assert [process.wait() for process in builds] == [0, 0]
    assert Path("a/book.pdf").read_bytes() == Path("b/book.pdf").read_bytes() == uncached(files_of, config)[0]
    assert len(entries()) >= 60
