"""The studio words each remedy in the labels of its forms, and the terminal in the keys of the config."""

import pickle
from pathlib import Path

import pytest
from PIL import Image

from mazebook.config.loading import load_book
from mazebook.errors import Advice, ConfigError, Problem, Refusal, Remedy
from mazebook.publish.printings import make_printings
from mazebook.puzzles.rules import RuleSpec
from mazebook.studio.messages import in_labels, shown
from mazebook.studio.tasks.finishing import names_in
from support import book_of, write


def first_problem(config):
    """Return the first error of a build, or else its first warning."""
    try:
        return make_printings(load_book({"seed": "tests"} | config), Path("book.pdf"))[0].warnings[0]
    except ConfigError as error:
        return error.problems[0]


@pytest.mark.parametrize(
    ("remedy", "in_terminal", "in_studio"),
    [
        (Remedy({"answers.per_page": 4}), "Use answers.per_page: 4", "Set “Answers on a page” to 4"),
        (
            Remedy({"page.single_sided": None}),
            "Remove page.single_sided",
            "Turn off “Leave the back of each maze empty”",
        ),
        (Remedy({"rule": RuleSpec("keys", 2)}), "Use rule: {keys: 2}", "Set the number under “Something to do” to 2"),
        (
            Remedy({"size": "7x9", "per_page": 1}, at_most="size"),
            "Use at most 7x9 with per_page: 1",
            "Set “Size” to at most 7x9 and set “Mazes on a page” to 1",
        ),
        (
            Remedy({"size": None, "per_page": 1}),
            "Remove size and use per_page: 1",
            "Clear “Size” and set “Mazes on a page” to 1",
        ),
        (
            Remedy({"decoys": 1, "size": None}),
            "Use decoys: 1, and remove size",
            "Set “Long false paths” to 1 and clear “Size”",
        ),
    ],
)
def test_a_remedy_is_worded_for_its_reader(remedy, in_terminal, in_studio):
    advice = Advice("It is wrong.", [remedy])
    assert (str(advice), in_labels(advice)) == (f"It is wrong. {in_terminal}.", f"It is wrong. {in_studio}.")


@pytest.mark.parametrize(
    ("pages", "size", "keys", "ending"),
    [
        (12, "6x9in", {}, "to the last batch, or turn on “Leave the back of each maze empty”."),
        (30, "6x9in", {"print": {"ink": "colour"}}, ", or set “Ink” to “Premium colour”."),
        (30, "6x9in", {"print": {"binding": "hardcover"}}, ", or set “Binding” to “Paperback, or loose sheets”."),
        (80, "a4", {"print": {"ink": "colour"}}, "Set “Ink” to “Black” or “Premium colour”."),
        (80, "6x9in", {"print": {"ink": "colour", "paper": "cream"}}, "Set “Paper” to “White”."),
        (24, "6x9in", {"page": {"size": "6x9in", "margin": "0.1in"}}, "Raise it, or clear this setting."),
        (24, "6x9in", {"cover": {"title_over_image": True}}, "Fill in “Front image”, or clear this setting."),
    ],
)
def test_a_printers_objection_names_the_fields_that_mend_it(pages, size, keys, ending):
    assert shown(first_problem(book_of(pages, "kdp", size, **keys)), "")["message"].endswith(ending)


def test_tried_remedies_are_shown_in_labels_at_their_field():
    problem = first_problem({"batches": [{"size": "120x150", "per_page": 12}]})
    told = shown(problem, "")
    assert told["path"] == ["batches", 0, "size"] and "per_page: 1" in problem.message
    assert "“Mazes on a page” to 1" in told["message"] and "per_page" not in told["message"]


def test_a_difficulty_out_of_reach_names_the_size():
    problem = first_problem({"batches": [{"size": 5, "difficulty": "hard"}]})
    assert problem.message.endswith(", or remove size.") and in_labels(problem.reason).endswith(", or clear “Size”.")


def test_a_warning_about_an_image_keeps_its_remedy():
    Image.new("L", (1800, 2700), 90).save("page.png")
    problem = first_problem(book_of(24, "kdp", front_matter=[{"file": "page.png"}]))
    assert problem.message.endswith("To let it fill its page, set print.bleed: true.")
    assert in_labels(problem.reason).endswith("margins. Turn on “Run pictures to the edge (bleed)”.")


@pytest.mark.parametrize(
    "keys",
    [{"shape": "qqqq"}, {"start_icon": "dargon"}, {"illustration": "oval"}, {"pages_before": {"markdown": "a.md"}}],
)
def test_a_hint_for_the_terminal_is_left_out(keys):
    write("a.md", "![](dargon)")
    problem = first_problem({"batches": [keys]})
    assert "mazebook list" in problem.message and "mazebook list" not in shown(problem, "")["message"]


def test_a_list_of_names_offers_its_columns_without_a_flag():
    told = names_in(None, write("class.csv", "Ann,Lee\nBob,Ray\n"), "", "en")["problem"]
    assert told.endswith("The columns are 1 (Ann), 2 (Lee).")


def test_a_problem_in_a_format_leads_into_it():
    problem = first_problem({"batches": [{}], "formats": {"small": {"page": {"size": "tiny"}}}})
    assert shown(problem, "")["path"] == ["formats", "small", "page", "size"]


def test_a_problem_in_another_file_names_it_and_leads_nowhere():
    problem = Problem(Advice("it is wrong.", hint="see the list"), "mine.yaml", 3, ("props", 0))
    assert shown(problem, "book.yaml") == {"message": "mine.yaml:3: props[1]: it is wrong.", "path": [], "line": None}


def test_a_refusal_keeps_its_remedies_between_processes():
    refusal = pickle.loads(pickle.dumps(Refusal(Advice("it is wrong.", [Remedy({"weave": None})]), "weave")))
    assert shown(refusal.problems[0], "")["message"] == "It is wrong. Clear “Bridges”."
