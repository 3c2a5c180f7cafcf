"""Earlier output and the user's own files survive whatever goes wrong."""

import errno
import itertools
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import mazebook
from support import SMALL, cli, everything_in, one_in, slow, write

WHOLE = SMALL + "cover: true\nanswers: separate\n"
OTHER = WHOLE.replace("6", "9")


def test_a_cover_that_is_no_longer_asked_for_goes_with_its_book():
    mazebook.build(write("b.yaml", WHOLE))
    told = cli("build", write("b.yaml", SMALL)).stderr
    assert "b-cover.pdf" in told and "b-answers.pdf" in told
    assert set(everything_in("output")) == {"b.pdf", "b.manifest.json"}


def test_a_cover_that_was_edited_since_is_kept_and_pointed_out():
    mazebook.build(write("b.yaml", SMALL + "cover: true"))
    with open("output/b-cover.pdf", "ab") as cover:
        cover.write(b"% a note")
    assert "may not match" in cli("build", write("b.yaml", SMALL)).stderr
    assert Path("output/b-cover.pdf").exists()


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


MOVES = 9  # four files out, the turning point, and four in


@pytest.mark.parametrize("failing", one_in(4, range(MOVES)))
def test_a_file_that_cannot_be_replaced_leaves_all_as_they_were(failing, monkeypatch):
    mazebook.build(write("b.yaml", WHOLE))
    before, moves, replace = everything_in("output"), itertools.count(), os.replace

    def open_in_a_viewer(source, target):
        if next(moves) == failing:
            raise PermissionError(errno.EACCES, "in use")
        replace(source, target)

    monkeypatch.setattr(os, "replace", open_in_a_viewer)
    with pytest.raises(mazebook.ConfigError, match="close the file"):
        mazebook.build(write("b.yaml", OTHER))
    assert everything_in("output") == before


KILLED_AT_A_MOVE = """
import itertools, os, sys, mazebook
moves, replace = itertools.count(), os.replace
os.replace = lambda *paths: os._exit(9) if next(moves) == int(sys.argv[1]) else replace(*paths)
mazebook.build("b.yaml")
"""


@pytest.mark.parametrize("fatal", [0, 2, 4, 5, 8])
@pytest.mark.thorough
def test_a_killed_build_never_leaves_old_beside_new_and_is_put_right_later(fatal):
    mazebook.build(write("b.yaml", WHOLE))
    mazebook.build(write("b.yaml", OTHER), "new/b.pdf")
    old, new = everything_in("output"), everything_in("new")
    assert subprocess.run([sys.executable, "-c", KILLED_AT_A_MOVE, str(fatal)]).returncode == 9
    left = {path.name: path.read_bytes() for path in Path("output").glob("b*")}
    assert left.items() <= old.items() or left.items() <= new.items()
    mazebook.build(write("other.yaml", SMALL))
    after = {name: data for name, data in everything_in("output").items() if not name.startswith("other")}
    assert after == (old if fatal < 5 else new)


SLOW_WRITER = """
import os, sys, time
from pathlib import Path
from mazebook.publish.writing import write_all
replace = os.replace
os.replace = lambda *paths: (time.sleep(0.002), replace(*paths))
for _ in range(15):
    write_all(Path("out"), [(Path("out", name), b'{"format": 1, "seed"' + sys.argv[1].encode()) for name in NAMES])
""".replace("NAMES", "('a.json', 'b.json', 'c.json')")


@pytest.mark.thorough
def test_processes_that_write_to_one_path_take_turns():
    writers = [subprocess.Popen([sys.executable, "-c", SLOW_WRITER, name]) for name in "xyz"]
    assert [writer.wait(timeout=120) for writer in writers] == [0, 0, 0]
    files = everything_in("out")
    assert len(files) == 3 and len(set(files.values())) == 1


def own_file(path):
    Path(path).parent.mkdir(exist_ok=True)
    if path.endswith((".png", ".pdf")):
        Image.new("RGB", (60, 90), "teal").save(path)
    else:
        write(path, '{"mine": "<svg/>"}')
    return Path(path).read_bytes()


@pytest.mark.parametrize(
    ("path", "arguments"),
    [
        slow("art/cover.png", ["preview", "b.yaml", "-o", "art"]),
        ("art/001.svg", ["export", "b.yaml", "-o", "art"]),
        ("art/002-answer.png", ["export", "b.yaml", "-o", "art", "--format", "png", "--dpi", 30]),
        ("art/one.json", ["maze", "--seed", 1, "-o", "art/one.json"]),
        ("art/b.pdf", ["build", "b.yaml", "-o", "art/b.pdf"]),
        ("art/b-cover.pdf", ["build", "b.yaml", "-o", "art/b.pdf"]),
        ("art/b.manifest.json", ["build", "b.yaml", "-o", "art/b.pdf"]),
        ("art/b-index.csv", ["run", "b.yaml", "--copies", 1, "-o", "art"]),
    ],
    ids=str,
)
def test_mazebook_replaces_its_own_files_and_no_others(path, arguments):
    write("b.yaml", WHOLE)
    assert cli(*arguments).returncode == cli(*arguments).returncode == 0
    own_file(path)
    before, result = everything_in("art"), cli(*arguments)
    assert result.returncode == 2 and f'{Path(path)}" was not written by mazebook' in result.stderr
    assert everything_in("art") == before


def test_a_preview_removes_none_of_the_users_pictures():
    mine = [own_file(f"art/{name}.png") for name in ("cover", "spreads-07")]
    assert cli("preview", write("b.yaml", SMALL), "-o", "art").returncode == 0
    assert [Path(f"art/{name}.png").read_bytes() for name in ("cover", "spreads-07")] == mine


@pytest.mark.parametrize("order", [["a.yaml", "a-cover.yaml"], ["a-cover.yaml", "a.yaml"]], ids=str)
def test_one_books_inside_never_replaces_anothers_cover(order):
    write("a.yaml", SMALL + "cover: true")
    write("a-cover.yaml", SMALL)
    assert "also belongs to the book" in cli("build", *order).stderr and not Path("output").exists()
    assert cli("build", order[0]).returncode == 0
    before = everything_in("output")
    assert "also belongs to the book" in cli("build", order[1]).stderr and everything_in("output") == before


def test_such_names_are_fine_where_there_is_no_cover():
    result = cli("build", write("a-cover.yaml", SMALL), write("a.yaml", SMALL))
    assert (result.returncode, result.stderr) == (0, "")
