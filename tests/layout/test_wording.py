"""Languages, and text that does not fit, which is reported at the line where it was written."""

import re

import pytest

from mazebook.bundled import bundled_data, bundled_names
from stages import sampled
from support import build, refusal, write

LONG = "Many words. " * 700
CONFIG = """\
title: "{title}"
subtitle: "{subtitle}"
author: "{author}"
publisher: "{publisher}"
front_matter: [title, copyright, belongs-to]
strings:
  belongs_to: "{belongs_to}"
cover:
  blurb: "{blurb}"
batches:
  - name: "{name}"
    caption: "No. {{number}}. {caption}"
    loops: 0.5
    size: 6
page: {{size: a6}}
"""
LINES = {"title": 1, "subtitle": 2, "author": 3, "publisher": 4, "belongs_to": 7, "blurb": 9, "name": 11, "caption": 12}


@pytest.mark.parametrize("key", LINES)
def test_each_text_answers_for_itself_though_another_has_the_same_words(key):
    texts = dict.fromkeys(LINES, "Many words.") | {key: LONG}
    told = refusal(write("book.yaml", CONFIG.format(**texts)))
    assert re.match(rf"book.yaml:{LINES[key]}: \S*{key}: .* does not fit", told), told


def test_text_that_cannot_fit_is_refused_at_its_line():
    config = f'title: "T"\ncover:\n  blurb: "{"Many words. " * 2000}"\nbatches: [{{}}]'
    assert refusal(write("book.yaml", config)).startswith("book.yaml:3: cover.blurb: ")


@pytest.mark.parametrize("language", bundled_names("languages"))
def test_every_language_is_whole(language):
    english, own = (bundled_data("languages", code)["strings"] for code in ("en", language))
    assert {key: re.findall(r"\{\w+\}", text) for key, text in own.items()} == {
        key: re.findall(r"\{\w+\}", text) for key, text in english.items()
    }


@pytest.mark.parametrize("language", sampled(bundled_names("languages"), lambda code: code in ("de", "bg")))
def test_every_language_fits(language):
    own = bundled_data("languages", language)["strings"]
    front = ["title", "copyright", "belongs-to", "instructions", "contents"]
    batch = {"size": 6, "count": 4, "per_page": 4, "start_goal": False}
    keys = {"title": "T", "template": "kids", "page": {"size": "a5"}, "certificate": True, "cover": True}
    text = " ".join(build(keys | {"language": language, "front_matter": front, "batches": [batch]}).texts)
    for key in ("answers", "note_closed", "how_closed", "certificate_text"):
        assert " ".join(own[key].split()) in text


def test_strings_can_be_replaced():
    built = build({"language": "de-AT", "strings": {"maze": "Nr. {number} {{x}}", "answer_on": ""}, "batches": [{}]})
    assert "Nr. 1 {x}" in built.texts[0] and "Lösung" not in built.texts[0] and "Lösungen" in built.texts[1]
