"""Whole configs drawn at random: each builds a right book, or is refused with a ConfigError."""

import os
import random

import networkx as nx
import numpy as np
import pytest
from scipy import ndimage

import mazebook
from mazebook.bundled import bundled_names
from mazebook.config.loading import load_book
from mazebook.config.model.theme import ART_MODES, built_in_themes
from mazebook.mazes.algorithms import ALGORITHMS
from mazebook.mazes.grids import GRIDS
from mazebook.mazes.rules import RULES
from mazebook.printers.preflight.check import check
from mazebook.printers.printer import load_printer
from support import View, assert_sound, build, graph_of, ink_margins

SEEDS = range(int(os.environ.get("MAZEBOOK_TEST_CONFIGS", 16)))
TEXTS = [
    "Mazes",
    "Ťažké bludiská (2) & <ďalšie>",
    "Ѝ jÅ 🐭",
    "A rather long heading, which goes on for a good while yet",
    "two\nlines",
]


def some_of(draw, choices, chance):
    return {key: draw.choice(options) for key, options in choices.items() if draw.random() < chance}


def any_batch(draw):
    kind = draw.choice(
        [
            {"size": draw.choice(["1x2", "2x30", "25x1", "3x3"])},
            {
                "size": [draw.randint(3, 30), draw.randint(3, 30)],
                "grid": draw.choice(["square", "hex", "triangle", "circle"]),
            },
            {"size": "5x5..14x18", "grid": ["hex", "circle", "square"], "count": 7},
            {
                "shape": draw.choice(["star", "🐙", "ring", {"text": "Ok"}]),
                "grid": draw.choice(["square", "hex", "circle"]),
            },
            {"weave": draw.random(), "size": 14, "shape": draw.choice([None, "heart"])},
            {"grid": "trails", "size": [draw.randint(6, 16), draw.randint(6, 16)], "weave": draw.choice([0, 0.7])},
            {
                "grid": draw.choice(["contour", "swirl", "organic"]),
                "size": [draw.randint(4, 18), draw.randint(4, 18)],
                "shape": draw.choice([None, None, "heart", {"text": "Ok", "wrap": True}]),
            },
            {"illustration": draw.choice(["owl", "hen", "😀"]), "size": draw.randint(12, 20)},
            {
                "rule": draw.choice([{"word": "Ťava"}, *(name for name in RULES if name != "word")]),
                "grid": draw.choice(list(GRIDS)),
                "size": draw.randint(6, 12),
            },
            {"picture": "heart", "size": draw.randint(14, 30)},
            {
                "difficulty": draw.choice(["beginner", "easy..medium", "90..100"]),
                "count": draw.randint(1, 11),
            },
            {"size": 9, "start": [draw.randint(1, 9), 2], "goal": [5, draw.randint(3, 9)], "count": 3},
        ]
    )
    page = {
        "name": TEXTS,
        "caption": TEXTS,
        "per_page": [1, 2, 4, 6, 9, 12],
        "start_goal": [False],
        "level": ["none", "hard"],
        "start_icon": ["🐝", "star", "none"],
        "goal_icon": [["🌼", "bone"]],
    }
    illustrated = {
        "theme": ["none", *built_in_themes()],
        "art": ART_MODES,
        "stories": [[{"title": text, "text": text, "start": "🐑"} for text in TEXTS]],
    }
    maze = {
        "algorithm": list(ALGORITHMS),
        "ends": ["corners", "farthest", "centre"],
        "loops": [0.2, 1],
        "decoys": [1, 3],
        "reroll": [[1]],
    }
    return kind | some_of(draw, page, 0.35) | some_of(draw, maze, 0.2) | some_of(draw, illustrated, 0.2)


def any_config(draw):
    printer = draw.choice(["home", "home", "kdp", "ingramspark", "lulu"])
    sizes = ["letter", "a5", "6x9in"] + ["a4 landscape", "a6", "8.5x8.5in", "4x11in"] * (printer == "home")
    filler = [{"size": 6, "count": 32}] * (printer != "home")
    book = {
        "subtitle": TEXTS,
        "author": TEXTS,
        "template": bundled_names(""),
        "language": bundled_names("languages"),
        "front_matter": [
            [],
            ["title", "copyright", "belongs-to", "instructions", "contents", "progress", {"text": "Ĳ words " * 90}],
        ],
        "certificate": [True],
        "theme": ["none", "none", "winter"],
        "section_openers": [True, False],
        "cover": [{"spine": "9mm", "blurb": "Words. " * 30, "isbn": "9780306406157"}],
    }
    return some_of(draw, book, 0.6) | {
        "title": draw.choice(TEXTS),
        "seed": draw.random(),
        "page": {"size": draw.choice(sizes), "margin": "0.5in", "single_sided": draw.random() < 0.2},
        "print": {"printer": printer, "bleed": draw.random() < 0.3},
        "answers": some_of(draw, {"placement": ["after-batch", "separate", "none"], "per_page": [1, 2, 6, 12]}, 0.4),
        "batches": [any_batch(draw) for _ in range(draw.randint(1, 3))] + filler,
    }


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
        assert [cell for cell in inner & set(maze.solution) if to_ink[cell] > reach[cell]] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_any_config(seed):
    config = any_config(random.Random(seed))
    try:
        built = build(config)
    except mazebook.ConfigError as error:
        assert all(problem.key and problem.message.endswith(".") for problem in error.problems), error
        return
    assert not check(built.pdf, load_printer(config["print"]["printer"]), "white", None)[1]
    own = [entry for entry in built.mazes if config["batches"][entry["batch"] - 1].get("count") != 32]
    keys = built.file("-answers.pdf") if config["answers"].get("placement") == "separate" else built.pdf
    for entry in own:
        maze = mazebook.generate(**entry["keys"])
        if maze.rule:
            assert nx.is_path(graph_of(maze), maze.solution)
        else:
            assert_sound(maze, loops="loops" in entry["keys"])
        assert len(maze.solution) == entry["solution_length"]
        if not {"weave", "rule", "illustration"} & entry["keys"].keys():  # whose cells are not all plain paper
            assert_printed(built.pdf, keys, entry, maze)
    for page in range(1, built.manifest["pages"] + 1):
        margins = ink_margins(built.pdf, page, scale=1)
        assert margins is None or margins.min() >= 36 or (config["print"]["bleed"] and margins.min() == 0), page


def test_most_drawn_configs_are_books():
    """Or the test above would prove little."""

    def loads(seed):
        try:
            return bool(load_book(any_config(random.Random(seed))))
        except mazebook.ConfigError:
            return False

    assert sum(map(loads, range(40))) >= 28
