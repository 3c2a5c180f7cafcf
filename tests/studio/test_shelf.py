"""Beginning, renaming, copying and binning books, and the volumes of a series."""

import os
from itertools import combinations, product
from pathlib import Path

import pytest
import yaml

from mazebook.config.loading import load_book
from mazebook.errors import ConfigError
from mazebook.studio.beginnings import config_for, questions
from mazebook.studio.book_folder import BookFolder
from mazebook.studio.shelf import Shelf
from served import OpenBook
from support import SMALL, build, cli, planned, slow, write

ANSWERS = [
    (reader, subject, printer)
    for reader, own in questions()["readers"].items()
    for subject, printer in product(questions()["subjects"][own["about"]], questions()["printers"])
]


@pytest.fixture
def shelf():
    return Shelf(BookFolder(Path()))


def everything():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def built(name, text=SMALL):
    build(write(name, text), Path("output", name).with_suffix(".pdf"))
    write(f"output/{Path(name).stem}-run/copy.txt", name)


def test_a_book_goes_to_the_bin_with_its_output_and_comes_back_whole(shelf):
    built("a.yaml", SMALL + "formats: {big: {page: {size: a3}}}\n")
    built("a-cover.yaml")
    before = everything()
    kept = shelf.put_in_bin("a.yaml")
    assert [book["name"] for book in shelf.books()] == ["a-cover.yaml"]
    assert sorted(os.listdir("output")) == ["a-cover-run", "a-cover.manifest.json", "a-cover.pdf"]
    assert shelf.put_back(kept) == "a.yaml" and everything() == before and not shelf.binned()


def test_a_book_from_the_bin_replaces_none_that_took_its_name(shelf):
    built("t.yaml")
    kept = shelf.put_in_bin("t.yaml")
    built("t.yaml", SMALL + "author: Another\n")
    assert shelf.put_back(kept) == "t-2.yaml"
    assert (
        Path("t-2.yaml").read_text() == SMALL
        and Path("output/t-2.pdf").read_bytes() != Path("output/t.pdf").read_bytes()
    )


def test_a_renamed_book_leaves_the_record_that_another_avoids(shelf):
    built("old.yaml", SMALL.replace('"T"', '"Zoë’s {hero}: A/B"') + "volume: 2\nhero: {name: Fox, picture: fox}\n")
    other = write("other.yaml", SMALL + "avoid: output/old.manifest.json\n")
    assert shelf.rename("old.yaml").name == "zoës-fox-a-b-volume-2.yaml"
    assert Path("output/zoës-fox-a-b-volume-2.pdf").exists() and not Path("output/old.pdf").exists()
    assert load_book(other).specs.avoid


def test_a_move_that_fails_half_way_is_taken_back(shelf, monkeypatch):
    def refuse_the_config(old, new):
        if str(old).endswith("old.yaml"):
            raise PermissionError(13, "It is open")
        replace(old, new)

    built("old.yaml")
    before, replace = everything(), os.replace
    monkeypatch.setattr(os, "replace", refuse_the_config)
    with pytest.raises(ConfigError, match="Close its files"):
        shelf.rename("old.yaml")
    assert everything() == before


def test_no_two_volumes_share_a_maze_though_none_is_built_and_the_numbers_are_cleared(studio):
    """There are just 28 different mazes of this size, so they would be sure to meet."""
    text = "title: Series\nseed: s\ncover: {isbn: 978-0-306-40615-7}\nbatches: {size: 3, count: 5, algorithm: wilson}\n"
    names = [studio.book("series.yaml", text).path.name]
    for source in (0, 0, 2):
        names.append(OpenBook(studio, names[source]).ask("POST", "/next-volume").json["name"])
        OpenBook(studio, names[-1]).edit({"op": "remove", "path": ["volume"]})
    patterns = [{maze.pattern for maze in planned(studio.folder / name)} for name in names]
    assert not any(one & other for one, other in combinations(patterns, 2))
    assert names[1:] == [f"series-volume-{number}.yaml" for number in (2, 3, 4)]
    assert "0-306" not in (studio.folder / names[1]).read_text()


def test_a_volume_avoids_what_was_built_as_well_as_what_would_be(studio):
    text = "title: Changed\nseed: changed\nbatches: {size: 3, count: 6, algorithm: wilson}\n"
    book = studio.book("changed.yaml", text)
    printed = build(book.path, studio.folder / "output/changed.pdf").values("pattern")
    book.path.write_text(text.replace("wilson", "kruskal"))
    second = planned(studio.folder / book.ask("POST", "/next-volume").json["name"])
    assert not {maze.pattern for maze in second} & {*printed, *(maze.pattern for maze in planned(book.path))}


def test_any_three_answers_make_a_sound_config():
    for answers in ANSWERS:
        book = load_book(yaml.safe_load(config_for(*answers)))
        assert book.settings.cover and not book.specs.source.warnings


@pytest.mark.parametrize(
    "answers",
    [slow(own) for own in [("little", "easter", "lulu"), ("older", "space", "kdp"), ("large-print", "flowing", "kdp")]],
)
def test_the_printer_would_accept_the_book_with_its_cover(answers):
    book = build(write("book.yaml", config_for(*answers)))
    assert book.warnings == []
    flags = "--printer", answers[2], *(("--ink", "premium-colour") if answers[0] != "large-print" else ())
    assert cli("check", book.pdf, *flags).returncode == 0
    assert cli("check", book.file("-cover.pdf"), "--cover-of", book.pdf, *flags).returncode == 0
