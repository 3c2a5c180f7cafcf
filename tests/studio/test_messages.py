"""The studio words each remedy in the labels of its forms, and the terminal in the keys of the config."""

import ast
import pickle
import re
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from PIL import Image

import mazebook
from mazebook.config.loading import load_book
from mazebook.errors import Advice, ConfigError, Problem, Refusal, Remedy
from mazebook.publish.printings import make_printings
from mazebook.puzzles.rules import RuleSpec
from mazebook.studio.editing.draft import Draft
from mazebook.studio.editing.fixes import apply, fixes_for
from mazebook.studio.messages import in_labels, shown
from mazebook.studio.tasks.finishing import Pupils, names_in
from support import book_of, one_in, write

A_KEY = re.compile(
    r"\b[a-z]+_[a-z]+\b|\b(page|print|cover|answers|hero)\.[a-z]|--[a-z]| -o |\b(decoys|weave|reroll|template|theme)\b"
    r"|\b(size|grid|rule|ink|seed|edition|title|activity|wrap|take|binding|answers): [\w{\"]+[.,}]"
)


def first_problem(config):
    """Return the first error of a build, or else its first warning."""
    try:
        return make_printings(load_book({"seed": "tests"} | config), Path("book.pdf"))[0].warnings[0]
    except ConfigError as error:
        return error.problems[0]


def buttons(problem):
    return [fix["label"] for fix in shown(problem, "")["fixes"]]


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
            "Set “Size” to 7x9 and set “Puzzles on a page” to 1",
        ),
        (
            Remedy({"decoys": 1, "size": None}),
            "Use decoys: 1, and remove size",
            "Set “Long false paths” to 1 and clear “Size”",
        ),
    ],
)
def test_a_remedy_is_worded_for_its_reader(remedy, in_terminal, in_studio):
    problem = Problem(Advice("It is wrong.", [remedy]), loc=("batches", 0, "size"))
    assert (problem.message, buttons(problem)) == (f"It is wrong. {in_terminal}.", [in_studio])


def at_kdp(pages, size="6x9in", **keys):
    printing = {"printer": "kdp"} | keys.pop("print", {})
    return {
        "page": {"size": size},
        "answers": "none",
        "print": printing,
        "batches": [{"size": 6, "count": pages}],
    } | keys


FAULTY = [
    at_kdp(12),
    at_kdp(30, print={"ink": "colour"}),
    at_kdp(30, print={"binding": "hardcover"}),
    at_kdp(30, print={"binding": "coil"}),
    at_kdp(80, "a4", print={"ink": "colour"}),
    at_kdp(80, print={"ink": "colour", "paper": "cream"}),
    at_kdp(24, "3x3in"),
    at_kdp(24, page={"size": "6x9in", "margin": "0.1in"}),
    {"batches": [{"size": "120x150", "per_page": 12}]},
    {"batches": [{"size": 5, "difficulty": "hard"}]},
    {"batches": [{}, {"spread": True, "per_page": 4}]},
    {"batches": [{}, {"grid": "first", "start_goal": False}]},
    {"batches": [{"grid": "hex", "weave": 0.5, "size": 8}]},
    {"batches": [{"decoys": 9, "size": 6}]},
    {"batches": [{"words": ["HEN", "COW"]}]},
    {"batches": [{"count": 2, "reroll": [1, 3], "size": 6}]},
    {"defaults": {"decoys": 2}, "batches": [{}, {"rule": "collect"}]},
    {"batches": [{}], "formats": {"small": {"print": {"binding": "saddle"}}}},
]


@pytest.mark.parametrize("config", one_in(3, FAULTY))
def test_every_button_mends_its_problem_and_no_message_names_a_key(config):
    problem = first_problem(config)
    assert buttons(problem) and not A_KEY.search(" ".join([shown(problem, "")["message"], *buttons(problem)]))
    for fix in fixes_for(problem):
        draft = Draft(yaml.safe_dump(config))
        for change in fix:
            apply(draft, change)
        with suppress(IndexError):  # Nothing at all is wrong now.
            assert first_problem(draft.data).message != problem.message, fix


def test_no_message_of_the_stages_that_the_studio_runs_names_a_key_or_a_flag():
    """The exceptions are about the file's text or a command's flags, which no form can get wrong."""
    skipped = ("cli", "render", "preflight", "reading", "model", "verify.py", "executors.py", "export.py", "preview.py")
    about_the_text = ("--only", "mazebook init", "such as page:", "batches:", "only in a book", "--port", "Use --name")
    named = []
    for path in Path(mazebook.__file__).parent.rglob("*.py"):
        for text in () if {*skipped} & {*path.parts} else sentences_in(path):
            message = shown(Problem(text), "")["message"]
            named += [message] * bool(A_KEY.search(message) and not any(words in text for words in about_the_text))
    assert named == []


def is_a_hint(node):
    return isinstance(node, ast.keyword) and node.arg == "hint"


def sentences_in(path):
    """Yield the strings of a module that end a sentence, but for docstrings and hints for the terminal."""
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    skipped = [node.value for node in nodes if isinstance(node, ast.Expr) or is_a_hint(node)]
    skipped += [part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values]
    for node in (node for node in nodes if node not in skipped and isinstance(node, ast.JoinedStr | ast.Constant)):
        text = "".join(
            str(part.value) if isinstance(part, ast.Constant) else "7" for part in getattr(node, "values", [node])
        )
        if text.endswith(".") and " " in text:
            yield text


def test_the_users_own_words_are_left_as_they_are():
    assert in_labels('"my_theme.png" has no theme.') == '"my_theme.png" has no scenery.'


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
    told = names_in(None, Pupils(write("class.csv", "Ann,Lee\nBob,Ray\n")), "en")["problem"]
    assert told.endswith("The columns are 1 (Ann), 2 (Lee).")
    found = names_in(None, Pupils(write("class.csv", "No,Surname,Class,First name\n1,Lee,Oak,Ann\n")), "en")
    assert dict(found["choices"]) == {"2": "Lee", "4": "Ann", "2,4": "Lee Ann", "4,2": "Ann Lee"}


def test_a_problem_in_a_format_leads_into_it():
    problem = first_problem({"batches": [{}], "formats": {"small": {"page": {"size": "tiny"}}}})
    assert shown(problem, "")["path"] == ["formats", "small", "page", "size"]


def test_a_problem_in_another_file_names_it_and_leads_nowhere():
    problem = Problem(Advice("it is wrong.", hint="see the list"), "mine.yaml", 3, ("props", 0))
    assert shown(problem, "book.yaml") == {
        "message": "mine.yaml:3: props[1]: it is wrong.",
        "path": [],
        "line": None,
        "fixes": [],
    }


def test_a_refusal_keeps_its_remedies_between_processes():
    refusal = pickle.loads(pickle.dumps(Refusal(Advice("it is wrong.", [Remedy({"weave": None})]), "weave")))
    assert buttons(refusal.problems[0]) == ["Clear “Bridges” in batch 1"]
