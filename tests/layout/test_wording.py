"""Text that does not fit is reported at the line where it was written."""

import re

import pytest

from support import refusal, write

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
