"""A shared cache keeps the results that were used last, wherever they were computed."""

import pickle

import pytest

from mazebook import sharing
from mazebook.sharing import apply_updates, map_with_updates, shared_cache


@pytest.fixture
def new_process(monkeypatch):
    """Return a function that forgets every cache, as if what follows ran in another process."""

    def forget():
        monkeypatch.setattr(sharing, "_tables", {})
        monkeypatch.setattr(sharing, "_computed", None)

    forget()
    return forget


def cached_upper(computed):
    @shared_cache(2)
    def upper(letter):
        computed.append(letter)
        return letter.upper()

    return upper


@pytest.mark.parametrize(("asked", "expected"), [("abab", "ab"), ("abca", "abca"), ("abacab", "abcb")])
def test_the_result_that_was_used_longest_ago_is_evicted(new_process, asked, expected):
    upper = cached_upper(computed := [])
    assert "".join(map(upper, asked)) == asked.upper()
    assert "".join(computed) == expected


def test_updates_keep_to_the_limit_even_before_their_function_is_imported(new_process):
    _, updates = map_with_updates(cached_upper([]), list("abcde"))
    new_process()
    apply_updates(pickle.loads(pickle.dumps(updates)))
    assert [len(table) for table in sharing._tables.values()] == [2]
    upper = cached_upper(computed := [])
    assert [upper(letter) for letter in "dea"] == ["D", "E", "A"] and computed == ["a"]
