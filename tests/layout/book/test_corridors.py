"""Corridors too narrow to print or to follow."""

import re

import pytest

from support import build, refusal


def test_narrow_corridors_warn_with_a_remedy_that_works():
    batch = {"size": "44x55", "per_page": 4}
    (warning,) = build({"batches": [batch]}).warnings
    assert re.search(r"corridors of 1\.\d mm", warning)
    for key, value in (("per_page", r"per_page: (\d+)"), ("size", r"at most (\d+x\d+)")):
        assert not build({"batches": [batch | {key: re.search(value, warning)[1]}]}).warnings


def test_keys_per_page_drop_unless_they_are_set():
    config = {"batches": [{"size": 10, "count": 4}, {"size": "70x85", "count": 2}]}
    pages = [maze["answer"]["page"] for maze in build(config).mazes]
    assert len(set(pages[:4])) == 1 and len(set(pages)) == 3
    assert "answers.per_page: 1" in refusal(config | {"answers": {"per_page": 12}})


@pytest.mark.parametrize("keys", [{"shape": "heart"}, {"grid": ["hex", "circle"], "count": 2}])
def test_mazes_far_too_large_are_refused_before_they_are_made(keys, monkeypatch):
    monkeypatch.setattr("mazebook.publish.book.plan", None)
    assert "corridors of 0.2 mm" in refusal({"batches": [{"size": 800} | keys]})
