"""The JSON Schema that editors use."""

import json

import jsonschema
import pytest
import yaml

from mazebook.config.model.schema import json_schema
from support import ROOT


@pytest.mark.parametrize(
    "path",
    [*ROOT.glob("configs/*.yaml"), *ROOT.glob("templates/starters/*.yaml")],
    ids=lambda path: path.stem,
)
def test_the_schema_accepts_the_examples(path):
    jsonschema.validate(yaml.safe_load(path.read_bytes()), json.loads(json.dumps(json_schema())))


def test_the_schema_rejects_mistakes_and_describes_every_key():
    schema = json_schema()
    jsonschema.Draft202012Validator.check_schema(schema)
    for wrong in ({"batches": [{"algorithm": "wilsen"}]}, {"batches": [{"cuont": 1}]}, {"title": "x"}):
        assert not jsonschema.Draft202012Validator(schema).is_valid(wrong)
    sections = [schema, *schema["$defs"].values()]
    assert all("description" in key for section in sections for key in section.get("properties", {}).values())
