from mazebook.config.model.batch import Batch
from mazebook.config.model.schema import json_schema
from mazebook.config.model.settings import Settings
from mazebook.studio.choices import choices
from mazebook.studio.forms import forms

FORMS = forms(json_schema())


def fields_of(result, *names):
    return [field for name in names for section in result["forms"][name] for field in section["fields"]]


def test_every_key_of_a_config_has_a_field():
    book = fields_of(FORMS, "book", "look", "hero", "cover", "pages", "print")
    with_their_own_panels = {"version", "batches", "defaults", "formats"}
    assert {field["key"][0] for field in book} == Settings.model_fields.keys() - with_their_own_panels
    assert {field["key"][0] for field in fields_of(FORMS, "batch")} == Batch.model_fields.keys() - {"edits"}


def test_a_new_key_needs_no_new_form():
    schema = json_schema()
    schema["properties"]["paper_weight"] = {
        "type": "integer",
        "minimum": 60,
        "maximum": 200,
        "description": "GSM (90).",
    }
    field = fields_of(forms(schema), "book")[-1]
    assert [field[key] for key in ("label", "kind", "range", "usual")] == ["Paper weight", "number", [60, 200], "90"]


def test_every_picker_has_pictures():
    pickers = [field for field in fields_of(FORMS, *FORMS["forms"]) if field["kind"] in ("picker", "tiles")]
    assert {field["from"] for field in pickers} == choices().keys() - {"starter", "child"}
