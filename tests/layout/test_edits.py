"""`edits` changes one page and no other."""

import pytest

from support import build, colours, refusal, write

BOOK = {"template": "storybook", "theme": "farm", "answers": "none"}
TRAILS = {"grid": "trails", "size": 8, "count": 3}


def scenes(edits, **keys):
    built = build(BOOK | {"batches": [TRAILS | {"edits": edits} | keys]})
    return built, built.values("scene")


@pytest.mark.thorough
def test_an_edit_changes_its_page_and_no_other():
    book = BOOK | {
        "title": "T",
        "front_matter": ["title", "belongs-to", "instructions", "progress"],
        "certificate": True,
    }
    edit = {"title": "Page {number}", "text": "Go on.", "start": "fox", "goal": "cake", "task": "bell", "scenery": 2}
    before, after = (
        build(book | {"section_openers": True, "batches": [TRAILS | {"name": "N", "edits": edits}]})
        for edits in ({}, {1: edit})
    )
    pages = range(1, before.manifest["pages"] + 1)
    changed = [page for page in pages if (colours(before.pdf, page, 0.4) != colours(after.pdf, page, 0.4)).any()]
    assert changed == [page := after.mazes[0]["puzzle"]["page"]] and before.values() == after.values()
    scene = after.mazes[0]["scene"]
    assert (scene["title"], scene["start"], scene["goal"], scene["task"]["picture"]) == (
        "Page 1",
        "fox",
        "cake",
        "bell",
    )
    assert f"Find {scene['task']['count']} more like this one." in after.texts[page - 1]
    assert "Page 1 Go on." in after.texts[page - 1] and not after.warnings


def test_another_goal_does_not_keep_a_story_about_the_old_one():
    built, (scene, *_) = scenes({1: {"goal": "trumpet"}}, count=1)
    assert scene["title"] == "Trumpet" and built.texts[0].count(".") == 0


@pytest.mark.thorough
def test_a_task_can_be_taken_away_or_given_in_the_themes_words():
    (due,) = (number for number, scene in enumerate(scenes({})[1], 1) if scene["task"])
    built, found = scenes({due: {"task": "none"}, (other := due % 3 + 1): {"task": "🐞"}})
    assert [bool(scene["task"]) for scene in found] == [number == other for number in (1, 2, 3)]
    assert f"Find {found[other - 1]['task']['count']} ladybirds." in built.texts[other - 1]


@pytest.mark.thorough
def test_each_number_gives_other_scenery_round_the_same_story():
    books = [scenes({1: {"scenery": number}}, count=1) for number in range(3)]
    assert len({colours(built.pdf, 1, 0.3).tobytes() for built, _ in books}) == 3
    assert len({scene["title"] for _, (scene,) in books}) == 1


def test_a_plain_page_takes_a_title_and_a_text_and_says_what_it_cannot_show():
    edit = "{title: The Spiral, text: Take your time., scenery: 1, task: bell}"
    built = build(write("b.yaml", f"seed: 1\nbatches:\n  - size: 5\n    edits:\n      1: {edit}"))
    assert "The Spiral" in built.texts[0] and "Take your time." in built.texts[0]
    assert [warning[:36] for warning in built.warnings] == [
        "b.yaml:5: batches[1].edits.1.scenery",
        "b.yaml:5: batches[1].edits.1.task: t",
    ]


@pytest.mark.parametrize(
    ("edits", "told"),
    [
        ("\n      3: {title: A}", "b.yaml:5: batches[2].edits.3: this batch has no maze 3"),
        ("\n      3: {title: A}", "for the maze printed as 3, write 1: under edits."),
        ("\n      first: {title: A}", "b.yaml:5: batches[2].edits.first: "),
        ("\n      1: {titel: A}", 'b.yaml:5: batches[2].edits.1.titel: there is no such key. Did you mean "title"'),
        ("\n      1: {goal: cak}", 'b.yaml:5: batches[2].edits.1.goal: "cak" is not a picture'),
        ("\n      1: {text: '{no}'}", "b.yaml:5: batches[2].edits.1.text: {no} is not a placeholder"),
        ("\n      1: {title: 迷}", "b.yaml:5: batches[2].edits.1.title: no font has"),
        (f"\n      1: {{title: {'Long ' * 60}}}", "b.yaml:5: batches[2].edits.1.title: "),
        ("\n      1: A title", "b.yaml:5: batches[2].edits.1: a group of keys is needed"),
        (" [{title: A}]", "b.yaml:4: batches[2].edits: each entry goes under its number"),
    ],
    ids=lambda value: value.strip()[:24],
)
def test_each_mistake_has_its_line(edits, told):
    assert told in refusal(write("b.yaml", f"batches:\n  - {{size: 5, count: 2}}\n  - size: 5\n    edits:{edits}"))
