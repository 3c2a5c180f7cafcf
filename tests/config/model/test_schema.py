"""The JSON Schema that editors use."""

import json
from functools import cache

import jsonschema
import pytest
import yaml

from mazebook.config.loading import load_book
from mazebook.config.model.schema import json_schema
from support import ROOT


@cache
def validator():
    return jsonschema.Draft202012Validator(json.loads(json.dumps(json_schema())))


@pytest.mark.thorough
def test_the_schema_is_a_valid_one():
    jsonschema.Draft202012Validator.check_schema(json_schema())


@pytest.mark.parametrize(
    "path",
    [*ROOT.glob("configs/*.yaml"), *ROOT.glob("templates/starters/*.yaml")],
    ids=lambda path: path.stem,
)
def test_the_schema_accepts_the_examples(path):
    validator().validate(yaml.safe_load(path.read_bytes()))


def test_the_schema_rejects_mistakes_and_describes_every_key():
    schema = validator().schema
    for wrong in ({"batches": [{"algorithm": "wilsen"}]}, {"batches": [{"cuont": 1}]}, {"title": "x"}):
        assert not validator().is_valid(wrong)
    sections = [schema, *schema["$defs"].values()]
    assert all("description" in key for section in sections for key in section.get("properties", {}).values())


@pytest.mark.parametrize(
    ("book", "batch"),
    [
        ({"print": {"ink": "color", "Printer": "Ingram Spark", "bleed": "Off"}}, {"per-page": 4}),
        ({"cover": "yes", "title": True, "certificate": 1}, {"weave": "50%", "Per Page": "04", "count": "4"}),
        (
            {"answers": False, "language": "pt-BR", "subtitle": None},
            {"algorithm": ["Wilson's", "DFS", "hunt & kill"], "count": 3},
        ),
        (
            {"answers": {"placement": "After Batch", "per-page": "2"}, "version": "1"},
            {"loops": "0,5", "ends": "Center"},
        ),
        ({"page": {"size": [6, 9], "inside margin": 0}, "language": "Deutsch"}, {"start": "1, 1", "goal": [3, "3"]}),
        ({"front-matter": "Belongs To"}, {"shape": {"Text": 7}, "start_icon": False, "grid": "Hexagonal"}),
        ({"defaults": {"options": {"Pick": "Oldest", "hunt-chance": "5e-05"}}}, {"reroll": "1", "size": ["8", 9]}),
    ],
    ids=lambda keys: "-".join(keys),
)
def test_the_schema_accepts_every_spelling_that_the_reader_does(book, batch):
    config = book | {"Batches": [batch]}
    assert load_book(config).specs.count
    validator().validate(config)


@pytest.mark.parametrize(
    "batch", [{"per-page": 3}, {"Weave": "half"}, {"START_GOAL": "maybe"}, {"grid": "Hexx"}], ids=str
)
def test_a_respelled_key_is_checked_like_the_plain_one(batch):
    assert not validator().is_valid({"batches": [batch]})
