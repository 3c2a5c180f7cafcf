import json

import pytest
import yaml

from mazebook.config.loading import load_book
from mazebook.publish.model_made import model_made
from support import ROOT, book_of, cli, write

OWN_STORY = {"title": "Home", "text": "Take the cat home.", "start": "cat", "goal": "house"}


def told(**keys):
    parts = model_made(load_book({"batches": [{}]} | keys))
    return {heading: " ".join(own) for heading, own in parts.items()}


def test_a_plain_english_book_has_only_its_labels():
    assert told() == {"text": "the built-in headings, labels and instructions"}


@pytest.mark.parametrize("language", ["en", "de"])
def test_stories_are_named_only_where_they_are_ours(language):
    ours, theirs = (told(theme="farm", language=language, batches=[own]) for own in ({}, {"stories": [OWN_STORY]}))
    assert "stories" in ours["text"] and "stories" not in theirs["text"]
    assert ("stories" in ours.get("translations", "")) == (language == "de")
    assert "barn" in theirs["pictures"] and "grounds" in theirs["pictures"]


def test_only_the_pictures_that_a_model_drew_are_named():
    batch = {"start_icon": "hen", "goal_icon": "pig", "shape": ["heart", "cat"], "count": 2}
    assert told(batches=[batch])["pictures"] == "the drawings hen the outlines heart"


def test_a_starters_own_words_are_named():
    parts = model_made(load_book(ROOT / "templates/starters/kids.yaml"))
    assert "Lead the hedgehog to the cake." in parts["text"][-1]


def test_cost_tells_what_to_declare():
    config = write("a.yaml", yaml.dump(book_of(24, "kdp", seed=1, language="fr")))
    assert "Translations: the built-in" in cli("cost", config).stdout
    assert json.loads(cli("cost", config, "--json").stdout)["model_made"].keys() == {"text", "translations"}
