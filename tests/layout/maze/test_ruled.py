"""Rules in the ink."""

import json
from itertools import combinations
from pathlib import Path

import networkx as nx
import numpy as np
import pypdfium2
import pytest
import shapely
from scipy import ndimage

import mazebook
from mazebook.bundled import bundled_data, bundled_names
from mazebook.config.loading import load_book
from mazebook.drawing.geometry import flatten
from mazebook.layout.maze.looks.trail_spots import spots_on
from mazebook.plan.puzzles import plan
from mazebook.printers.preflight.check import check
from mazebook.printers.printer import load_printer
from mazebook.puzzles.catalogue import GRIDS, RULES
from mazebook.puzzles.geometry import PATH_WIDTH
from stages import Staged, crossed, sampled
from support import View, book_of, build, cli, faults_in, graph_of, slow, write

EVERY_RULE = [{"word": "PLUM"} if name == "word" else name for name in RULES]


def inks(batch):
    """Return a maze, and views of it with its walls and without them."""
    views, puzzles = [], None
    for colours in ("text: white", "walls: white"):
        template = write("only.yaml", f"colours: {{{colours}, start: white, goal: white}}")
        book = Staged(
            {"template": str(template), "art": "line", "print": {"ink": "black"}, "batches": [batch]}, puzzles
        )
        views.append(book.view(per_cell=40, border=0))
        puzzles = book.puzzles
    return book.maze(), *views


@pytest.mark.parametrize(("rule", "grid"), crossed(EVERY_RULE, ["square", "triangle", "swirl"]), ids=str)
def test_marks_stand_in_their_cells_and_cover_no_wall(rule, grid):
    maze, with_walls, without = inks({"rule": rule, "grid": grid, "size": 9})
    marks = without.grey < 128
    walls = (with_walls.grey < 128) & ~marks
    assert not (ndimage.binary_dilation(marks) & walls).any()
    spots = [
        np.mean([maze.cells[mark["cell"]], maze.cells[mark.get("to", mark["cell"])]], axis=0)
        for mark in maze.rule["marks"]
    ]
    spots += [maze.cells[maze.start]] * (rule == "which-way")
    near = np.ones(marks.shape, bool)
    for spot in spots:
        assert without.darkest_near(spot, 9) < 128
        near[without.index(spot)] = False
    assert ndimage.distance_transform_edt(near)[marks].max() < 0.72 * without.per_cell


def test_an_arrow_points_the_way_that_its_passage_runs():
    maze, _, view = inks({"rule": {"one-way": 6}, "size": 9})
    for mark in maze.rule["marks"]:
        tail, head = np.array(maze.cells[mark["cell"]]), np.array(maze.cells[mark["to"]])
        aside = 0.2 * (head - tail)[::-1]
        assert view.at(tail + 0.56 * (head - tail) + aside) < 128 < view.at(tail + 0.4 * (head - tail) + aside)


def test_each_number_is_text_in_its_own_cell():
    built = build({"batches": [{"rule": "sums", "size": 8}]})
    maze, (left, _, right, top) = mazebook.generate(**built.mazes[0]["keys"]), built.mazes[0]["puzzle"]["box"]
    with pypdfium2.PdfDocument(built.pdf) as document:
        text, unit = document[0].get_textpage(), (right - left) / 8
        for mark in maze.rule["marks"]:
            x, y = left + unit * maze.cells[mark["cell"]][0], top - unit * maze.cells[mark["cell"]][1]
            found = text.get_text_bounded(x - 0.46 * unit, y - unit / 3, x + 0.46 * unit, y + unit / 3)
            assert found.strip() == mark["text"].replace("-", "−")


def test_a_key_shows_the_whole_walk_and_numbers_what_is_met():
    built = build({"answers": {"per_page": 1}, "batches": [{"rule": {"keys": 2}, "size": 9}]})
    maze = mazebook.generate(**built.mazes[0]["keys"])
    key = View(built.pdf, built.mazes[0]["answer"], maze, per_cell=40)
    inked = {cell for cell, point in enumerate(maze.cells) if key.darkest_near(point, 8) < 200}
    assert inked == set(maze.solution)
    assert set("1234") <= set(built.texts[-1].replace("Maze 1", "").replace("page 1", ""))


@pytest.mark.parametrize("language", sampled(bundled_names("languages"), lambda code: code in ("en", "bg")))
def test_each_page_and_the_instructions_tell_the_rule(language):
    batch = {"rule": EVERY_RULE, "count": len(RULES), "size": 6}
    built = build({"language": language, "front_matter": ["instructions"], "answers": "none", "batches": [batch]})
    pages = ["".join(text.split()) for text in built.texts]
    instructions = "".join(pages[: built.mazes[0]["puzzle"]["page"] - 1])
    for name, entry in zip(RULES, built.mazes):
        sentence = bundled_data("languages", language)["strings"][f"rule_{name.replace('-', '_')}"]
        opening = "".join(sentence.split("{")[0].split())
        assert opening in pages[entry["puzzle"]["page"] - 1] and opening in instructions
    assert "{" not in "".join(pages)


def test_a_scene_with_a_rule_passes_a_printers_check():
    batches = [{"rule": "keys", "grid": "trails", "size": 9, "theme": "farm"}, {"size": 6, "count": 23}]
    assert faults_in(build(book_of(24, "kdp", batches=batches)).pdf, "kdp", "black") == []


@pytest.mark.thorough
def test_scenes_with_every_rule_pass_a_printers_check():
    batch = {"rule": EVERY_RULE, "grid": ["trails", "trails", "square"], "size": 9, "count": 24}
    book = {"title": "T", "template": "storybook", "print": {"printer": "kdp"}, "front_matter": ["instructions"]}
    built = build(book | {"cover": True, "batches": [batch]})
    assert check(built.pdf, load_printer("kdp"), "white", "black")[1] == []


def test_marks_too_small_to_read_are_warned_of():
    assert "hard to read" in build({"batches": [{"rule": "sums", "size": "20x25"}], "page": {"size": "a6"}}).warnings[0]


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_every_rule_can_be_exported_and_an_svg_holds_no_type(kind):
    config = write("a.yaml", json.dumps({"seed": 1, "batches": [{"rule": EVERY_RULE, "count": 8, "size": 6}]}))
    assert cli("export", config, "--format", kind, "--dpi", 30, "-o", "out").returncode == 0
    files = sorted(Path("out").glob(f"0*.{kind}"))
    assert len(files) == 16 and not any(b"<text" in path.read_bytes() for path in files)


@pytest.mark.parametrize("grid", ["square", slow("trails")])
def test_no_start_looks_like_the_true_one(grid):
    write("marks.yaml", "colours: {walls: white, text: white, goal: white}")
    built = build({"template": "marks.yaml", "batches": [{"rule": "which-way", "grid": grid, "size": 12}]})
    view = View(built.pdf, built.mazes[0]["puzzle"], mazebook.generate(**built.mazes[0]["keys"]), border=60)
    blots, count = ndimage.label(ndimage.binary_opening(view.grey < 128, iterations=2))
    areas = ndimage.sum(blots > 0, blots, range(1, count + 1))
    assert count == 3 and max(areas) < 1.2 * min(areas)


def test_a_bridge_is_said_to_be_no_crossing_only_where_there_is_one():
    built = build({"answers": "none", "batches": [{"rule": "collect"}, {"rule": "collect", "weave": 1}]})
    assert all("Never cross your own line" in text for text in built.texts)
    assert ["A bridge does not count" in text for text in built.texts] == [False, True]


def test_a_second_way_is_promised_only_where_there_is_one():
    built = build({"answers": "none", "batches": [{"size": 7, "loops": 0.1, "count": 12}]})
    mazes = [mazebook.generate(**entry["keys"]) for entry in built.mazes]
    ways = [len(list(nx.all_simple_paths(graph_of(maze), maze.start, maze.goal))) for maze in mazes]
    assert ["more than one way" in text for text in built.texts] == [count > 1 for count in ways]
    assert min(ways) == 1 < max(ways)


def sizes_of_signs(built):
    """The size of each character within a maze, as pdfium reads it."""
    with pypdfium2.PdfDocument(built.pdf) as document:
        for entry in built.mazes:
            text, (left, bottom, right, top) = (
                document[entry["puzzle"]["page"] - 1].get_textpage(),
                entry["puzzle"]["box"],
            )
            for index in range(text.count_chars()):
                x, y, *_ = text.get_charbox(index)
                if left < x < right and bottom < y < top and text.get_text_range(index, 1).strip():
                    yield pypdfium2.raw.FPDFText_GetFontSize(text, index)


@pytest.mark.parametrize(("template", "least"), [slow("storybook", 12), ("large-print", 16)])
@pytest.mark.parametrize(
    "rule", ["sums", *map(slow, [{"sums": 100}, {"word": "WOMBAT"}, "multiples", "which-way"])], ids=str
)
@pytest.mark.thorough
def test_signs_are_large_enough_on_every_grid(rule, template, least):
    grids = [name for name, grid in GRIDS.items() if not {"rule", str(rule)} & grid.clashes.keys()]
    batch = {"rule": rule, "grid": grids, "count": len(grids)}
    sizes = list(sizes_of_signs(build({"template": template, "answers": "none", "batches": [batch]})))
    assert len(sizes) >= 2 * len(grids) and min(sizes) >= least - 0.01


def test_the_starts_of_a_weave_are_large_enough_for_large_print():
    batch = {"rule": "which-way", "weave": 0.6, "count": 6}
    assert min(sizes_of_signs(build({"template": "large-print", "answers": "none", "batches": [batch]}))) >= 16


@pytest.mark.parametrize("rule", ["avoid", slow("collect"), slow("sums")])
def test_a_mark_on_trails_touches_one_path_and_no_other_mark(rule):
    for puzzle in plan(load_book({"seed": 1, "batches": [{"rule": rule, "grid": "trails", "count": 6}]}).specs):
        spots = spots_on(maze := puzzle.record.geometry)
        discs = {cell: shapely.Point(spot.centre).buffer(spot.radius) for cell, spot in spots.items()}
        assert not any(one.intersects(other) for one, other in combinations(discs.values(), 2))
        lines = {
            pair: shapely.MultiLineString([flatten(stroke) for stroke in maze.passage_lines[pair]])
            for pair in maze.passages()
        }
        for cell, disc in discs.items():
            touched = nx.Graph([pair for pair, line in lines.items() if line.distance(disc) < PATH_WIDTH / 2])
            assert nx.is_connected(touched) and all(links <= 2 for own, links in touched.degree if own != cell)
