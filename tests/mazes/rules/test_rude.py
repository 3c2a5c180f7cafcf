"""No way through a word maze spells what a parent would mind."""

import re

import networkx as nx
import pytest

import mazebook
from mazebook.mazes.rules import word
from stages import some
from support import graph_of

# Written apart from the bundled list, in English, German, French, Polish and Bulgarian.
RUDE = re.compile("SHIT|SEX|FAG|FART|FUCK|CUM|CUNT|CRAP|DICK|DIE|TIT|POO|KILL|HURE|CUL|DUPA|КУР|ЕБА")
NEAR_MISSES = ["SHIP", "SEVEN", "FARM", "BECAUSE", "TIGER", "POND", "HURRA", "DUPLO", "КУЧЕ"]


def spellings(maze):
    letters = {mark["cell"]: mark["text"] for mark in maze.rule["marks"]}
    ways = nx.shortest_path(graph_of(maze), maze.start).values()
    return {"".join(letters.get(cell, "") for cell in way).upper() for way in ways}


def unchecked(monkeypatch, **keys):
    with monkeypatch.context() as patch:
        patch.setattr(word, "ends_rudely", lambda letters: False)
        return mazebook.generate(**keys)


@pytest.mark.parametrize("typed", [*NEAR_MISSES, "ship", "Śhip"])
def test_no_way_from_the_start_is_rude(typed):
    for seed in some(range(40), 6):
        for letters in spellings(mazebook.generate(rule={"word": typed}, seed=seed)):
            assert not RUDE.search(letters.replace("Ś", "S")), seed


@pytest.mark.parametrize(("typed", "seed"), [("SHIP", 16), ("SEVEN", 9), ("FARM", 25)])
def test_only_the_offending_letter_changes(typed, seed, monkeypatch):
    rude = unchecked(monkeypatch, rule={"word": typed}, seed=seed)
    clean = mazebook.generate(rule={"word": typed}, seed=seed)
    assert any(map(RUDE.search, spellings(rude))) and not any(map(RUDE.search, spellings(clean)))
    assert (rude.passages, rude.solution) == (clean.passages, clean.solution)
    assert sum(old != new for old, new in zip(rude.rule["marks"], clean.rule["marks"], strict=True)) == 1


def test_the_users_own_word_is_kept_whatever_lies_within_it():
    assert "CLASSES" in spellings(mazebook.generate(rule={"word": "CLASSES"}, seed=1))
