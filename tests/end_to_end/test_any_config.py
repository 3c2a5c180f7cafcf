"""Whole configs drawn at random: each builds a right book, or is refused with advice that works."""

import os
import random
import re
from functools import cache

import networkx as nx
import numpy as np
import pytest
from scipy import ndimage

import mazebook
from mazebook.config.loading import load_book
from mazebook.config.model.batch import Batch, Edit
from mazebook.config.model.hero import Hero
from mazebook.config.model.matter import BUILT_IN_PAGES, MatterPage
from mazebook.config.model.settings import Answers, Cover, PageSetup, Printing, Settings
from mazebook.config.model.theme import Story
from mazebook.plan import fitting
from mazebook.printers.preflight.check import check
from mazebook.printers.printer import load_printer
from mazebook.puzzles.catalogue import GRIDS, PLACES, RULES
from mazebook.puzzles.kinds import PUZZLE_KINDS
from random_configs import FILLER, any_config, write_their_files
from support import View, assert_sound, build, graph_of, ink_margins, refusal, slow

ASKED = int(os.environ.get("MAZEBOOK_TEST_CONFIGS", 0))
SEEDS = range(ASKED) if ASKED else [seed if seed == 2 else slow(seed) for seed in range(16)]  # That one is cheap.


def room_at_cells(pdf, place, maze, paper=235):
    """From the middle of each cell to the nearest ink, in pixels."""
    view = View(pdf, place, maze, per_cell=30)
    room = ndimage.distance_transform_edt(view.grey >= paper)
    return np.array([room[view.index(cell)] for cell in maze.cells])


def assert_printed(pdf, keys, entry, maze):
    """Inner cells are paper, but for those of the route on a key. Its line is nearer than a wall."""
    inner = set(range(len(maze.cells))) - {maze.start, maze.goal}
    to_walls = room_at_cells(pdf, entry["puzzle"], maze, 170 if "scene" in entry else 235)
    assert all(to_walls[cell] for cell in inner)
    if entry["answer"]:
        to_ink = room_at_cells(keys, entry["answer"], maze)
        assert all(to_ink[cell] for cell in inner - set(maze.solution))
        reach = np.full(len(maze.cells), 10) if "scene" in entry else 0.75 * to_walls  # a scene has thicker walls
        missed = [cell for cell in inner & set(maze.solution) if to_ink[cell] > reach[cell]]
        assert len(missed) <= len(maze.solution) // 20 * ("shape" in entry["keys"])  # where hairpins are cut short


def take_advice(config, problem):
    """Makes the first set of changes that a message spells out. False if it gives its advice in words alone."""
    choices = problem.message.rpartition(". ")[2].replace("at most ", "size: ").split(", or ")
    first = next((choice for choice in choices if "{" not in choice), "")
    changes = re.finditer(
        r"(?i)\b(?:use|set|write|with) ([a-z_.]+): ([^\s,{\[]*[^\s,.{\[])|\bremove ([a-z_.]*[a-z])", first
    )
    return sum(change_as_advised(config, problem.loc, advice) for advice in changes) > 0


def change_as_advised(config, steps, advice):
    if steps[0] == "formats":
        return False
    *groups, key = (advice[1] or advice[3]).split(".")
    holder = (
        config["batches"][steps[1]]
        if steps[0] == "batches" and len(steps) > 1 and key in Batch.model_fields
        else config
    )
    for group in groups:
        holder = config.setdefault(group, {})
    if advice[1]:
        holder = holder if groups or key in (Settings if holder is config else Batch).model_fields else config[steps[0]]
        holder[key] = advice[2]
    return bool(advice[1]) or holder.pop(key, None) is not None


def built_with_advice(config):
    """None where only a person could follow it."""
    followed = []
    while True:
        try:
            return build(config)
        except mazebook.ConfigError as error:
            assert all(problem.loc and problem.message.endswith(".") for problem in error.problems), error
            assert not {*map(str, error.problems)} & {*followed} and len(followed) < 8, (followed, error)
            if not take_advice(config, error.problems[0]):
                return None
            followed.append(str(error.problems[0]))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.thorough
def test_any_config(seed):
    write_their_files()
    if not (built := built_with_advice(config := any_config(random.Random(seed)))):
        return
    printing = config["print"]
    printer = load_printer(printing["printer"], printing.get("binding", "paperback"))
    if printer.is_imposed:  # its pages lie two to a sheet
        assert len(built.texts) * 2 == built.manifest["pages"]
        return
    faults = check(built.pdf, printer, printing.get("paper", "white"), printing.get("ink"))[1]
    assert [fault for fault in faults if not any(fault.message[:30] in told for told in built.warnings)] == []
    own = [entry for entry in built.mazes if config["batches"][entry["batch"] - 1].get("name") != FILLER]
    keys = built.file("-answers.pdf") if config["answers"].get("placement") == "separate" else built.pdf
    for entry in own:
        maze = mazebook.generate(**entry["keys"])
        if maze.rule:
            assert nx.is_path(graph_of(maze), maze.solution)
        else:
            assert_sound(maze, loops="loops" in entry["keys"])
        assert len(maze.solution) == entry["solution_length"]
        has_art_on_its_paths = entry["keys"].get("grid") in (*PLACES, "first")  # Their own tests read them back.
        if not ({"weave", "rule", "illustration", "spread"} & entry["keys"].keys() or has_art_on_its_paths):
            assert_printed(built.pdf, keys, entry, maze)
    may_bleed = printing.get("bleed") or any(key in str(config) for key in ("{'file': 'sky.svg'}", "'spread'"))
    opens_with_its_cover = config.get("template") == "printable" and "cover" in config
    for page in range(1 + opens_with_its_cover, built.manifest["pages"] + 1):
        margins = ink_margins(built.pdf, page, scale=1)
        assert margins is None or margins.min() >= 36 or (may_bleed and margins.min() == 0), page


@pytest.mark.thorough
def test_most_drawn_configs_are_books():
    """Or the test above would prove little."""
    write_their_files()

    def loads(seed):
        try:
            return bool(load_book(any_config(random.Random(seed))))
        except mazebook.ConfigError:
            return False

    assert sum(map(loads, range(40))) >= 24


@cache
def many_configs():
    return "".join(str(any_config(random.Random(seed))) for seed in range(300))


@pytest.mark.parametrize("model", [Settings, Batch, Cover, PageSetup, Printing, Answers, MatterPage, Story, Hero, Edit])
def test_every_key_is_drawn(model):
    assert [key for key in model.model_fields if f"'{key}':" not in many_configs()] == []


def test_every_kind_of_puzzle_and_page_is_drawn():
    names = [*GRIDS, *RULES, *PUZZLE_KINDS, *BUILT_IN_PAGES, "places", "use", "by"]
    assert [name for name in names if f"'{name}'" not in many_configs()] == []


CRAMPED = [
    slow("kids", "a4", {"per_page": 6, "shape": {"text": "ANNA"}, "size": 12, "weave": 0.6}),
    ("gallery", "a6", {"per_page": 9, "picture": "heart", "size": "24x30", "theme": "space"}),
    ("storybook", "a6", {"per_page": 9, "grid": "trails", "size": "10x12", "caption": "Maze {number}: good luck!"}),
    slow("worksheet", "letter", {"grid": "triangle", "size": "8x8", "rule": {"which-way": 6}}),
    ("classic", "a5", {"per_page": 12, "size": 150}),
]


@pytest.mark.parametrize(("template", "page", "batch"), CRAMPED)
def test_the_first_advice_builds(template, page, batch):
    config = {"template": template, "page": {"size": page}, "batches": [dict(batch)]}
    with pytest.raises(mazebook.ConfigError) as caught:
        build(config)
    assert take_advice(config, caught.value.problems[0])
    assert build(config).mazes


@pytest.mark.thorough
def test_which_way_in_a_word_is_refused_without_trying_larger_sizes(monkeypatch):
    tried = set()
    has_room = fitting.has_room
    monkeypatch.setattr(fitting, "has_room", lambda recipe: tried.add(recipe.size) or has_room(recipe))
    batch = {"shape": {"text": "Max", "wrap": True}, "grid": "organic", "size": "16x20", "rule": "which-way"}
    assert refusal({"batches": [batch]}).endswith("16x20 has no room for rule: which-way. Remove rule.")
    assert tried == {(16, 20)}
