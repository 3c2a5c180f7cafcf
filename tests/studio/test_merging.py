"""Two people change one config at random. Each batch has a caption by which the test, but not the merge, knows it."""

import random
from copy import deepcopy

import pytest
import yaml

from mazebook.studio.editing.merging import merged


def as_text(batches, flow):
    return yaml.safe_dump({"seed": "s", "batches": batches}, default_flow_style=flow, sort_keys=False)


@pytest.mark.parametrize("seed", range(40))
def test_my_change_reaches_its_batch_wherever_they_put_it(seed):
    chance, flow = random.Random(seed), seed % 2 == 0 and None
    base = [{"size": 6, "count": 2, "caption": f"c{place}"} for place in range(4)]
    mine, theirs, which = deepcopy(base), deepcopy(base), chance.randrange(4)
    followed = theirs[which]
    mine[which]["size"] = 9
    theirs.insert(chance.randrange(5), {"size": 6, "count": 2, "caption": "new"})
    theirs.insert(chance.randrange(4), theirs.pop(chance.randrange(5)))
    chance.choice(theirs)["count"] = 3
    text, has_clash = merged(*(as_text(batches, flow) for batches in (base, mine, theirs)))
    followed["size"] = 9
    assert (yaml.safe_load(text)["batches"], has_clash) == (theirs, False)


def test_the_comments_of_both_are_kept():
    base = "title: T\nauthor: A\nbatches: {}\n"
    mine, theirs = base.replace("T\n", "U  # mine\n"), base.replace("A\n", "B  # theirs\n")
    assert merged(base, mine, theirs) == ("title: U  # mine\nauthor: B  # theirs\nbatches: {}\n", False)


@pytest.mark.parametrize(
    ("theirs", "expected"),
    [
        ("[{name: a, size: 8}, {name: b}]", [{"name": "a", "size": 7}, {"name": "b"}]),
        ("[{name: b}]", [{"name": "a", "size": 7}, {"name": "b"}]),
        ("[{name: c, count: 2}, {name: b}]", [{"name": "a", "size": 7}, {"name": "c", "count": 2}, {"name": "b"}]),
    ],
)
def test_a_change_to_what_they_changed_or_removed_is_a_clash_and_reaches_no_other_batch(theirs, expected):
    base = "batches: [{name: a, size: 6}, {name: b}]\n"
    text, has_clash = merged(base, base.replace("6", "7"), f"batches: {theirs}\n")
    assert (yaml.safe_load(text)["batches"], has_clash) == (expected, True)


def test_a_text_that_is_half_typed_is_joined_by_its_lines():
    base = "title: T\nseed: 1\nbatches: {}\n"
    assert merged(base, base.replace("T", '"T'), base + "# more\n") == (
        'title: "T\nseed: 1\nbatches: {}\n# more\n',
        False,
    )
