import copy
import random
import re
from collections import Counter

import pytest
import yaml

from mazebook.errors import ConfigError
from mazebook.studio.editing.draft import Draft
from support import ROOT, one_in

TEXT = """\
# My book
title: 'Mazes'      # shown on the cover
# author: "Your Name"
Seed: 12

cover: true  # for now
answers: none
batches:
  # The easy ones
  - name: "One"  # first
    grid: [square, hex]
    # count: 3

  # The hard ones
  - {name: Two, size: 30}
# The end
"""
ONE = '  # The easy ones\n  - name: "One"  # first\n    grid: [square, hex]\n    # count: 3\n'
TWO = "  # The hard ones\n  - {name: Two, size: 30}\n"


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (("set", ("title",), "Tom's"), "'Mazes'      #", "'Tom''s'     #"),
        (("set", ("seed",), "13"), "Seed: 12", "Seed: 13"),
        (("set", ("seed",), "no"), "Seed: 12", 'Seed: "no"'),
        (("set", ("seed",), "010"), "Seed: 12", 'Seed: "010"'),
        (("set", ("subtitle",), "#1: yes"), "cover\n", 'cover\nsubtitle: "#1: yes"\n'),
        (("set", ("page", "size"), "a4"), "12\n", "12\npage:\n  size: a4\n"),
        (("set", ("cover", "ages"), "4-8"), "true  # for now\n", '      # for now\n  ages: "4-8"\n'),
        (("set", ("cover", "blurb"), "A\n\nB"), "true  # for now\n", "      # for now\n  blurb: |-\n    A\n\n    B\n"),
        (("set", ("answers", "per_page"), "6"), " none\n", "\n  placement: none\n  per_page: 6\n"),
        (("set", ("batches", 0, "grid"), ["square", "circle", "hex"]), "square, ", "square, circle, "),
        (("set", ("batches", 0, "shape"), {"text": "ANNA"}), "hex]\n", 'hex]\n    shape: {text: "ANNA"}\n'),
        (("set", ("batches", 1, "count"), "2"), "30}", "30, count: 2}"),
        (("remove", ("batches", 0, "name")), 'name: "One"  # first\n    ', ""),
        (("remove", ("batches", 1, "size")), ", size: 30", ""),
        (("remove", ("batches", 0)), ONE + "\n", ""),
        (("remove", ("batches", 1)), "\n" + TWO, ""),
        (("remove", ("answers", "placement")), "answers: none\n", ""),
        (("remove", ("author",)), "", ""),
        (("move", ("batches",), 1, 0), f"{ONE}\n{TWO}", f"{TWO}\n{ONE}"),
        (("copy", ("batches",), 0), ONE, f"{ONE}\n{ONE}"),
        (("insert", ("batches",), 2, {"count": "4"}), TWO, TWO + "\n  - {count: 4}\n"),
        (("insert", ("back_matter",), 0, {"title": "Hi"}), "12\n", '12\nback_matter:\n  - title: "Hi"\n'),
    ],
)
def test_an_edit_changes_only_its_own_characters(edit, old, new):
    getattr(draft := Draft(TEXT), edit[0])(*edit[1:])
    assert draft.text == TEXT.replace(old, new, 1)


@pytest.mark.parametrize(
    ("text", "edit", "expected"),
    [
        ("", ("set", ("title",), "A"), 'title: "A"\n'),
        ("# note", ("set", ("title",), "A"), '# note\ntitle: "A"\n'),
        ("title:\nseed: 1", ("set", ("title",), "A"), 'title: "A"\nseed: 1\n'),
        ("title: 🐑 é\nseed: 1\n", ("set", ("seed",), "2"), "title: 🐑 é\nseed: 2\n"),
        ("page:\n\u00a0\u00a0size:\u00a0a4\n", ("set", ("page", "size"), "a5"), "page:\n\u00a0\u00a0size:\u00a0a5\n"),
        ("title: |  # c\n  A\n\nseed: 1\n", ("set", ("title",), "B"), 'title: "B"  # c\n\nseed: 1\n'),
        ("cover:\n  ages: 4\n", ("remove", ("cover", "ages")), "cover: true\n"),
        ("batches:  # c\n- size: 4\n", ("remove", ("batches", 0)), "batches: []  # c\n"),
        ("batches:\n- size: 4\n", ("remove", ("batches", 0, "size")), "batches:\n- {}\n"),
        ("batches:\n  size: 4  # c\n", ("copy", ("batches",), 0), "batches:\n  - size: 4  # c\n  - size: 4  # c\n"),
        ("a: &x {b: 1}\nc: *x\n", ("set", ("c", "b"), "2"), "a: &x {b: 1}\nc:\n  b: 2\n"),
        ("a: [\n  1,  # one\n  2\n]\n", ("remove", ("a", 1)), "a: [\n  1,  # one\n  \n]\n"),
    ],
)
def test_unusual_but_valid_texts_are_edited(text, edit, expected):
    getattr(draft := Draft(text), edit[0])(*edit[1:])
    assert draft.text == expected


@pytest.mark.parametrize("text", ["a: &x {b: 1}\nc: *x\n", "a: {b: 1}\na: 2\n", "a: {b: 1\n", "- a\n"])
def test_an_edit_that_would_change_or_lose_something_else_is_refused(text):
    with pytest.raises(ConfigError):
        Draft(text).set(("a", "b"), "2")


WORDS = ["no", "a: b", "# x", "it's", '"q"', "010", "1e3", "~", "null", " lead", "two\nlines", "end\n", "\\", "[", ""]
WORDS += ["“curly”", "🐑", "Attention\u00a0: x", "a\u2028b", "\x07", "&a", "*b", "- c", "12", "20x25", "2026-01-01"]
BOOKS = sorted([*ROOT.glob("configs/*.yaml"), *ROOT.glob("templates/starters/*.yaml")])


def places(value, loc=()):
    yield loc, value
    for step, inner in value.items() if isinstance(value, dict) else enumerate(value) if type(value) is list else ():
        yield from places(inner, (*loc, step))


def comments(text):
    return Counter(re.findall(r" # [^\"\n]*$|^# .*", text, re.M))


@pytest.mark.parametrize("path", one_in(3, BOOKS), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_random_edits_give_the_meant_data_to_pyyaml_and_keep_every_comment(path):
    rng, draft = random.Random(path.name), Draft(path.read_text(encoding="utf-8"))
    for _ in range(25):
        before, meant = draft.text, copy.deepcopy(yaml.load(draft.text, yaml.CBaseLoader))
        loc, holder = rng.choice([entry for entry in places(meant) if not isinstance(entry[1], str)])
        if isinstance(holder, dict):
            key = rng.choice([*(key for key, value in holder.items() if isinstance(value, str)), "new"])
            holder[key] = rng.choice(WORDS)
            draft.set((*loc, key), holder[key])
        elif holder and rng.random() < 0.6:
            holder.insert(to := rng.randrange(len(holder)), holder.pop(place := rng.randrange(len(holder))))
            draft.move(loc, place, to)
        else:
            holder.insert(place := rng.randint(0, len(holder)), rng.choice([*WORDS, {"title": rng.choice(WORDS)}]))
            draft.insert(loc, place, copy.deepcopy(holder[place]))
        assert yaml.load(draft.text, yaml.CBaseLoader) == meant
        assert comments(draft.text) == comments(before)
