"""A kind of puzzle is one entry in a table, and the rest of the book follows."""

import json
from pathlib import Path
from pkgutil import resolve_name

import pytest
from scipy import ndimage

from mazebook.bundled import bundled_data, bundled_names
from mazebook.config.loading import load_book
from mazebook.config.manifest import read_manifest
from mazebook.files import Files
from mazebook.layout.drawing import Drawing
from mazebook.plan.maker import Maker
from mazebook.plan.puzzles import plan
from mazebook.progress import SILENT
from mazebook.publish.export import FileFormat, exported_puzzles
from mazebook.publish.verify import differences
from mazebook.puzzles.kinds import PUZZLE_KINDS, PuzzleKind
from support import build, pixels, refusal, slow

MAZES = {"size": 6, "count": 2}


@pytest.fixture
def add_tally(monkeypatch):
    for key, text in (("tally", "Tally {number}"), ("tally_question", "How many are there?")):
        monkeypatch.setitem(bundled_data("languages", "en")["strings"], key, text)
    return lambda: monkeypatch.setitem(PUZZLE_KINDS, "tally", PuzzleKind("tally:TallyMaker", "tally:TallyDrawing"))


def blots(pdf, page, box):
    return ndimage.label(ndimage.binary_fill_holes(pixels(pdf, page, 2, box) < 128))[1]


@pytest.mark.parametrize("name", PUZZLE_KINDS)
def test_each_kind_has_its_classes_and_a_heading_in_every_language(name):
    kind = PUZZLE_KINDS[name]
    assert issubclass(resolve_name(kind.maker), Maker) and issubclass(resolve_name(kind.drawing), Drawing)
    assert all(
        "{number}" in bundled_data("languages", code)["strings"][name.replace("-", "_")]
        for code in bundled_names("languages")
    )


@pytest.mark.parametrize("template", ["classic", "compact", slow("storybook")])
def test_a_new_kind_is_numbered_answered_and_recorded_and_changes_no_maze(template, add_tally):
    add_tally()
    keys = {"title": "T", "template": template, "front_matter": ["instructions", "contents", "progress"], "cover": {}}
    built = build(keys | {"batches": [{"activity": "tally", "count": 4}, MAZES]})
    assert [maze["number"] for maze in built.mazes] == [5, 6]
    assert built.values() == [
        puzzle.record.fingerprint for puzzle in plan(load_book({"seed": "tests", "batches": [MAZES]}).specs)
    ]
    counts = []
    for entry in built.manifest["activities"]:
        puzzle, answer = entry["puzzle"], entry["answer"]
        counts.append(blots(built.pdf, puzzle["page"], puzzle["box"]))
        assert blots(built.pdf, answer["page"], answer["box"]) == counts[-1]
        assert f"{counts[-1]} discs" in built.texts[answer["page"] - 1]
        assert ["How many are there?" in built.texts[place["page"] - 1] for place in (puzzle, answer)] == [True, False]
    assert sorted(counts) == [4, 6, 8, 10]


def test_a_new_kind_is_rerolled_and_exported_and_refused_once_it_must_repeat(add_tally):
    add_tally()
    first, rerolled = (load_book({"batches": [{"activity": "tally", "count": 2, "reroll": r}]}) for r in ([], [2]))
    before, after = ([puzzle.record.discs for puzzle in plan(book.specs)] for book in (first, rerolled))
    assert before[0] == after[0] and after[1] not in before
    files = dict(exported_puzzles(first, plan(first.specs), Path(), FileFormat("json", 300)))
    assert json.loads(files[Path("002.json")]) == {"format": 1, "activity": "tally", "discs": before[1]}
    assert "after 4, every puzzle repeats" in refusal({"batches": [{"activity": "tally", "count": 5}]})


@pytest.mark.parametrize("design", ["cards", "bold", "minimal", slow("gallery"), "scene"])
def test_a_book_without_a_maze_has_a_cover(design, add_tally):
    add_tally()
    built = build({"title": "T", "cover": {"design": design, "feature": 1}, "batches": [{"activity": "tally"}]})
    assert built.mazes == [] and pixels(built.file("-cover.pdf"), 1, 0.3).std() > 10


def test_a_new_kind_is_verified_and_avoided(add_tally):
    add_tally()
    config = {"seed": 1, "batches": [{"activity": "tally", "count": 2}]}
    path = build(config).file(".manifest.json")
    recorded = read_manifest(path, Files())
    rerolled = config | {"batches": [config["batches"][0] | {"reroll": 2}]}
    found = [list(differences(load_book(keys), recorded, 1, SILENT)) for keys in (config, rerolled)]
    assert found[0] == [] and [line.split(":")[0] for line in found[1]] == ["puzzle 2"]
    first, second = (plan(load_book(keys).specs) for keys in (config, config | {"avoid": str(path)}))
    assert sorted(puzzle.record.discs for puzzle in first + second) == [4, 6, 8, 10]
