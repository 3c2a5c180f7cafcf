"""Activities are part of the book, and change no maze."""

from pathlib import Path

import pytest

from mazebook.bundled import bundled_names
from mazebook.config.loading import load_book
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.scene.scene import Scene
from mazebook.plan.puzzles import plan
from mazebook.publish.export import FileFormat, exported_puzzles
from mazebook.puzzles.kinds import PUZZLE_KINDS
from stages import Staged
from support import build, faults_in, one_in, planned, texts_of

EVERY_KIND = {"activity": list(PUZZLE_KINDS), "count": 6, "size": 6}


def fingerprints(*batches, **keys):
    return [record.fingerprint for record in planned({"theme": "farm", "batches": list(batches)} | keys)]


@pytest.mark.parametrize(
    "keys",
    [
        {"size": "5x5..9x9", "rule": ["none", {"word": ["CAT", "DOG"]}]},
        {"difficulty": "easy", "grid": ["hex", "square"]},
    ],
)
def test_a_batch_has_the_mazes_and_the_stories_that_it_would_have_alone(keys):
    mixed, alone = (
        Staged({"theme": "farm", "batches": [keys | own]})
        for own in ({"activity": ["shadows", "maze", "maze"], "count": 6, "reroll": 3}, {"count": 4, "reroll": 2})
    )

    def mazes(book):
        casts = book.pagination.manuscript.drawings
        found = [puzzle for puzzle in book.puzzles if puzzle.activity == "maze"]
        return [(own.record.fingerprint, casts[own.number].cast.title, casts[own.number].cast.phrase) for own in found]

    assert mazes(mixed) == mazes(alone) and len(mazes(alone)) == 4


def test_moving_a_batch_changes_none_of_its_activities_and_a_reroll_only_one():
    first, second = EVERY_KIND, EVERY_KIND | {"size": 7}
    before, moved = fingerprints(first, second), fingerprints(second, first)
    assert before == moved[6:] + moved[:6] and len(set(before)) == 12
    for number in (2, 5):
        after = fingerprints(first | {"reroll": number}, second)
        assert [place + 1 for place in range(12) if after[place] != before[place]] == [number]


def test_each_copy_of_a_run_has_its_own():
    book = load_book({"seed": 1, "theme": "farm", "batches": [EVERY_KIND]})
    first, second = ([own.record.fingerprint for own in plan(book.for_copy(copy=copy).specs)] for copy in (1, 2))
    assert not set(first) & set(second)


@pytest.mark.thorough
def test_a_whole_book_counts_answers_and_records_them():
    keys = {"title": "T", "template": "storybook", "theme": "farm", "cover": True, "certificate": True}
    keys |= {"front_matter": ["title", "instructions", "contents", "progress", "map"], "print": {"printer": "kdp"}}
    keys |= {"formats": {"de": {"language": "de"}}}
    edits = {3: {"title": "Mine", "text": "Hello."}}
    built = build(keys | {"batches": [EVERY_KIND | {"name": "All", "count": 18, "edits": edits}]})
    entries = built.manifest["activities"]
    assert [entry["activity"] for entry in entries] == list(PUZZLE_KINDS)[1:] * 3 and not faults_in(built.pdf, "kdp")
    assert sorted(entry["number"] for entry in [*entries, *built.mazes]) == list(range(1, 19))
    assert [entry["answer"] is None for entry in entries] == [False, False, False, False, True] * 3
    assert len({entry["scene"]["title"] for entry in [*entries, *built.mazes]}) == 18
    assert "Mine Hello. Find the words." in built.texts[entries[1]["puzzle"]["page"] - 1]
    (cover,) = texts_of(built.file("-cover.pdf"))
    assert (
        "18 puzzles" in cover and "Maze, Dot-to-dot, Word search," in cover and "Puzzles 1–18" in " ".join(built.texts)
    )
    german = texts_of(built.file(".de.pdf"))[entries[1]["puzzle"]["page"] - 1]
    assert "Finde die Wörter" in german and any(
        word in german for word in ("Kuh", "Huhn", "Ente", "Ziege", "Schaf", "Gans")
    )


@pytest.mark.thorough
@pytest.mark.parametrize("keys", [{"template": "compact"}, {"template": "storybook"}])
def test_a_book_with_no_maze_pictures_none(keys, monkeypatch):
    monkeypatch.setattr(MazePainter, "draw_in", None)
    monkeypatch.setattr(Scene, "maze", None)
    keys = keys | {"title": "T", "cover": True, "front_matter": ["title", "belongs-to"], "section_openers": True}
    built = build(keys | {"batches": [{"activity": "word-search"}]})
    assert "1 puzzle" in texts_of(built.file("-cover.pdf"))[0]


def test_a_colouring_book_has_no_answers():
    config = {"front_matter": ["contents"], "batches": [{"activity": "colouring", "count": 2}]}
    built = build(config)
    assert len(built.texts) == 3 and "Answer" not in " ".join(built.texts)
    book = load_book({"seed": 1} | config)
    assert [path.name for path, _ in exported_puzzles(book, plan(book.specs), Path(), FileFormat("svg", 72))] == [
        "001.svg",
        "002.svg",
    ]


@pytest.mark.parametrize("language", one_in(5, bundled_names("languages")))
@pytest.mark.thorough
def test_every_kind_is_headed_and_explained_in_every_language(language):
    batch = {"activity": list(PUZZLE_KINDS)[1:], "count": 5}
    english, own = (Staged({"theme": "farm", "language": code, "batches": [batch]}) for code in ("en", language))
    questions = [
        [drawing.question for drawing in book.pagination.manuscript.drawings.values()] for book in (english, own)
    ]
    assert all("{" not in text and (text != other or language == "en") for other, text in zip(*questions))
    assert all(drawing.cast.title for drawing in own.pagination.manuscript.drawings.values())


@pytest.mark.parametrize(
    ("batch", "words"),
    [
        ({"activity": "shadows", "grid": "hex"}, "grid: this is for mazes"),
        ({"words": "cat, dog"}, "words: the batch has no word search"),
        ({"activity": ["maze", "shadows"]}, "only 1 of the 2 can be used"),
        ({"activity": "shadows", "edits": {1: {"goal": "owl"}}}, "only a maze has a goal"),
    ],
)
def test_a_key_with_no_effect_gets_a_warning(batch, words):
    (warning,) = build({"batches": [batch]}).warnings
    assert words in warning
