import random
import re
from pathlib import Path

import pytest
import yaml

from mazebook.config.loading import load_book
from mazebook.config.reading.fields import Folder
from mazebook.files import Files
from mazebook.plan.puzzles import plan
from mazebook.publish.starters import starter_text
from mazebook.studio.editing.edits import Edit, Editor
from offers import offers
from support import one_in, slow, write

TWINS = "seed: s\nbatches:\n" + "".join(f"  - {{name: {name}, size: 6, count: 2}}\n" for name in "abc")


def after(text, **edit):
    return after_each(text, edit)


def after_each(text, *edits):
    editor = Editor(lambda _: None)
    for edit in edits:
        text = editor.edited(text, Edit(**edit), Folder(Path.cwd(), Files()), [])
    return text


def typed(path, *values):
    return [{"op": "set" if value else "remove", "path": path, "value": value, "is_typed": True} for value in values]


def mazes_by_batch(text):
    specs = load_book(write("book.yaml", text)).specs
    puzzles = plan(specs)
    return [
        [puzzle.record.fingerprint for puzzle in puzzles if puzzle.batch == place]
        for place in range(len(specs.batches))
    ]


@pytest.mark.parametrize("seed", one_in(3, range(6)))
def test_a_batch_keeps_its_mazes_whatever_happens_to_the_others(seed):
    chance, text = random.Random(seed), TWINS
    for _ in range(8):
        expected = mazes_by_batch(text)
        place, to = (chance.randrange(len(expected)) for _ in "12")
        match chance.choice(["move", "copy", "insert", "resize", "remove"][: 4 + (len(expected) > 2)]):
            case "move":
                text = after(text, op="move", path=["batches"], place=place, to=to)
                expected.insert(to, expected.pop(place))
            case "copy":
                text = after(text, op="copy", path=["batches"], place=place)
                expected.insert(place + 1, None)
            case "insert":
                text = after(text, op="insert", path=["batches"], place=place, value={"size": 6, "count": 2})
                expected.insert(place, None)
            case "resize":
                text = after(text, op="set", path=["batches", place, "size"], value=chance.choice("67"))
                expected[place] = None
            case "remove":
                text = after(text, op="remove", path=["batches", place])
                del expected[place]
        found = mazes_by_batch(text)
        assert [old and new for old, new in zip(expected, found, strict=True)] == expected
        assert len({maze for batch in found for maze in batch}) == 2 * len(found)


def test_no_seed_is_written_where_none_is_needed():
    text = "batches:\n  - size: 6\n  - size: 7\n"
    assert after(text, op="move", path=["batches"], place=0, to=1) == "batches:\n  - size: 7\n  - size: 6\n"


def test_a_new_seed_for_the_book_changes_the_moved_batches_too():
    moved = after(TWINS, op="move", path=["batches"], place=0, to=2)
    renewed = mazes_by_batch(after(moved, op="set", path=["seed"], value="other"))
    assert not any(batch in renewed for batch in mazes_by_batch(moved))


def test_what_a_format_says_of_a_batch_moves_with_it():
    text = TWINS + "formats:\n  de:\n    batches:\n      - {name: A}\n"
    moved = yaml.safe_load(after(text, op="move", path=["batches"], place=0, to=1))
    assert moved["formats"]["de"]["batches"] == [{}, {"name": "A"}]


COMMENTED = """title: "T"  # on the cover
page:
  size: a4  # for Europe
cover:
  blurb: "Ours"  # on the back

  design: bold
batches:
  - size: 6  # small
    count: 12
    reroll: [2, 11]  # those were dull
    edits:
      12: {title: "Last"}
"""


@pytest.mark.parametrize(
    ("path", "old"), [(["page", "size"], "a4"), (["cover", "blurb"], "Ours"), (["batches", 0, "size"], "6")]
)
def test_a_field_that_is_emptied_and_retyped_keeps_its_line(path, old):
    assert after_each(COMMENTED, *typed(path, "", "x", old)) == COMMENTED
    between = after_each(COMMENTED, *typed(path, ""), *typed(["title"], "U"), *typed(path, old))
    assert between == COMMENTED.replace('"T"', '"U"')


def test_a_cover_that_is_taken_away_comes_back_whole_in_another_sitting():
    without = after(COMMENTED, op="remove", path=["cover"])
    assert "cover" not in yaml.safe_load(without)
    assert after(without, op="set", path=["cover"], value="true") == COMMENTED
    with_a_point = yaml.safe_load(after(without, op="set", path=["cover", "points"], value="Big"))
    assert with_a_point["cover"] == {"blurb": "Ours", "design": "bold", "points": "Big"}


def test_a_lower_count_sheds_what_lies_beyond_it_and_a_higher_one_gets_it_back():
    count = ["batches", 0, "count"]
    (batch,) = yaml.safe_load(after_each(COMMENTED, *typed(count, "5")))["batches"]
    assert batch == {"size": 6, "count": 5, "reroll": [2]}
    assert after_each(COMMENTED, *typed(count, "1", "", "1", "12")) == COMMENTED


def test_a_setting_gives_way_to_a_choice_in_that_batch_alone_and_only_while_it_is_chosen():
    text, rule = "seed: s\ndefaults:\n  decoys: 2\nbatches:\n  - size: 12\n  - size: 13\n", ["batches", 1, "rule"]
    chosen = {"op": "set", "path": rule, "value": "collect"}
    assert after_each(text, chosen) == text + "    rule: collect\n    decoys: 0\n"
    assert after_each(text, chosen, {"op": "remove", "path": rule}) == text


def test_what_has_no_neutral_value_is_handed_down_to_the_other_batches():
    text = "seed: s\ndefaults: {difficulty: easy, count: 2}\nbatches:\n  - name: a\n  - name: b\n"
    new = after(text, op="set", path=["batches", 0, "grid"], value="first")
    assert mazes_by_batch(new)[1] == mazes_by_batch(text)[1]


def test_a_binding_chooses_a_printer_that_has_it():
    new = after(COMMENTED, op="set", path=["print", "binding"], value="hardcover")
    assert yaml.safe_load(new)["print"] == {"printer": "lulu", "binding": "hardcover"}


@pytest.mark.parametrize("starter", [slow("adults"), slow("first-mazes")])
def test_nothing_that_is_offered_makes_a_config_that_cannot_be_read(starter):
    """Only IngramSpark's own calculator knows the spine of its covers, so that one choice must ask for more."""
    text = re.sub(r" *#.*", "", starter_text(starter))
    harmless = ("theme", "language", "algorithm", "level", "art", "template", "difficulty", "size")
    for offer in offers():
        if offer["path"][-1] not in harmless and offer["value"] != "ingramspark":
            load_book(write("book.yaml", after(text, **offer)))
