"""Lists of words to spell, as teachers type and save them."""

from pathlib import Path

import numpy as np
import openpyxl
import pytest
from scipy import ndimage

from support import build, cli, pixels, planned, refusal, texts_of, write

WORDS = ["CAT", "DOG", "PIG"]


def spelling(words, count=3, **keys):
    return build({"batches": [{"rule": {"word": words}, "count": count}]} | keys)


def fingerprints(words):
    return [maze.fingerprint for maze in planned({"batches": [{"rule": {"word": words}, "count": 3}]})]


@pytest.fixture(scope="module")
def clean():
    return fingerprints(WORDS)


@pytest.mark.parametrize(
    "typed", ["CAT\nDOG\n\nPIG\n", "CAT; DOG;PIG;", "CAT, DOG, PIG", ["CAT, DOG", "PIG"], "1. CAT\n2. DOG\n3. PIG"]
)
def test_lines_commas_and_semicolons_part_words(typed, clean):
    assert fingerprints(typed) == clean


@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("a.txt", "CAT\r\nDOG\r\nPIG\r\n", []),
        ("a.txt", "CAT, DOG\nPIG", []),
        ("a.txt", "Spelling words\nWeek 3\n1. CAT\n2. DOG\n3. PIG", ["a.txt:1", "a.txt:2"]),
        (
            "a.txt",
            "Year 2 Spellings\nName: ____\n1. CAT   2. DOG\nPIG - a farm animal",
            ["a.txt:1", "a.txt:2", "a.txt:4"],
        ),
        ("a.csv", "CAT,DOG,PIG", []),
        ("a.csv", "1;CAT\n2;DOG\n3;PIG", []),
        ("a.csv", "Meaning,Word\npet,CAT\npet,DOG\nfarm,PIG", []),
    ],
)
def test_a_file_of_words(name, text, named, clean):
    built = spelling(write(name, text).name)
    assert built.values() == clean and [warning.partition(": ")[0] for warning in built.warnings] == named


def test_a_workbook_and_a_code_page():
    book = openpyxl.Workbook()
    book.active.append(["Žaba", "škola", "class"])
    book.save("a.xlsx")
    Path("a.csv").write_bytes("Žaba\r\nškola\r\nclass".encode("cp1250"))
    for file in ("a.xlsx", "a.csv"):
        assert [rule["value"] for rule in spelling(file, language="sk").values("rule")] == ["Žaba", "škola", "class"]


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("gone.txt", None, 'there is no file "gone.txt"'),
        ("words.docx", None, "looks like the name of a file"),
        ("a.txt", "CAT\nI\n", 'a.txt:2: "I" cannot be used'),
        ("a.csv", "CAT,pet\nPIG,farm", "a.csv:1: it has several columns"),
        ("a.txt", "\n", "0 words"),
        ("a.txt", "CAT\n" * 6000, "limit of 5,000"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_file_that_cannot_be_used_is_refused(name, text, told):
    if text:
        write(name, text)
    assert told in refusal({"batches": [{"rule": {"word": name}}]})


def gaps_between_boxes(pdf, above):
    """In shares of a box, whose inside is a white square that ink encloses."""
    insides = ndimage.find_objects(ndimage.label(pixels(pdf, 1, 2, (0, above, 612, 792)) > 200)[0])
    sizes = [(across.start, across.stop - across.start, down.stop - down.start) for down, across in insides]
    lefts = sorted(left for left, width, height in sizes if 30 < width < 70 and abs(width - height) < 3)
    return np.diff(lefts) / min(np.diff(lefts))


def test_the_boxes_of_a_phrase_show_its_gaps_and_its_maze_stays():
    phrase, word = spelling("ICE  CREAM!", 1), spelling("ICECREAM", 1)
    assert phrase.values() == word.values() and "ICE CREAM" in phrase.texts[1]
    gaps = gaps_between_boxes(phrase.pdf, phrase.mazes[0]["puzzle"]["box"][3] + 5)
    assert gaps == pytest.approx([1, 1, 1.6, 1, 1, 1, 1], abs=0.05)


def test_a_names_hyphen_stands_between_its_boxes():
    config = write("a.yaml", 'seed: 1\nbatches: [{rule: {word: "{name}"}}]')
    assert cli("build", config, "--name", "Jo-Ann", "-o", "a.pdf").returncode == 0
    puzzle, key = texts_of("a.pdf")
    assert "-" in puzzle and "Jo-Ann" in key.removeprefix("Answers: Jo-Ann")


def test_words_that_would_never_be_printed_are_named():
    def warnings(*counts):
        defaults = {"rule": {"word": [*WORDS, "HEN"]}}
        return build({"defaults": defaults, "batches": [{"count": count} for count in counts]}).warnings

    (warning,) = warnings(2, 2)
    assert "no maze spells PIG, HEN." in warning and warnings(1, 4) == []
