import random
from pathlib import Path

import pytest
import yaml

from mazebook.config.loading import load_book
from mazebook.config.reading.fields import Folder
from mazebook.files import Files
from mazebook.plan.puzzles import plan
from mazebook.studio.editing.edits import Edit, edited
from support import one_in, write

TWINS = "seed: s\nbatches:\n" + "".join(f"  - {{name: {name}, size: 6, count: 2}}\n" for name in "abc")


def after(text, **edit):
    return edited(text, Edit(**edit), Folder(Path.cwd(), Files()), lambda _: None)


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
