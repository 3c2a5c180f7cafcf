import json
from pathlib import Path

import networkx as nx
import pytest

import mazebook
from mazebook.drawing.areas import filled, polygons
from mazebook.figures.lettering import wrapped
from support import assert_sound, build, cli, graph_of, refusal, slow, write


@pytest.mark.parametrize("name", ["Sam", "Muhammad", "Mary-Kate O’Neill", "Константин"])
def test_a_wrapped_name_fills_an_upright_block_with_heavy_letters(name):
    letters = filled(wrapped(name, 1.25))
    left, top, right, bottom = letters.bounds
    block = max(right - left, (bottom - top) / 1.25) ** 2 * 1.25
    assert (right - left) * (bottom - top) > 0.6 * block
    assert letters.area > 0.25 * block
    assert len(polygons(letters)) >= len(name.replace(" ", "")) - 2


def test_typed_lines_are_kept_and_a_wide_size_takes_one_line():
    def tallness(text, block):
        left, top, right, bottom = filled(wrapped(text, block)).bounds
        return (bottom - top) / (right - left)

    assert tallness("Alexandria", 0.3) < 0.31 < 1 < tallness("Alexandria", 1.25)
    assert tallness("A\nl\ne\nx", 0.3) > 2


@pytest.mark.parametrize("grid", ["square", "contour"])
@pytest.mark.thorough
def test_a_long_name_is_a_real_maze_and_its_keys_give_it_again(grid):
    batch = {"shape": {"text": "Muhammad", "wrap": True}, "grid": grid, "size": "30x38"}
    built = build({"answers": "none", "batches": [batch]})
    maze, (left, bottom, right, top) = mazebook.generate(**built.mazes[0]["keys"]), built.mazes[0]["puzzle"]["box"]
    assert_sound(maze)
    assert len(maze.cells) == built.mazes[0]["cells"] > 250
    assert (right - left) * (top - bottom) > 0.5 * 612 * 792
    branches = graph_of(maze).subgraph(set(range(len(maze.cells))) - set(maze.solution))
    assert sum(len(branch) > 3 for branch in nx.connected_components(branches)) >= 6


@pytest.mark.thorough
def test_no_pupil_goes_without_a_sheet_and_one_warning_serves_the_run():
    config = write("a.yaml", 'seed: 1\nbatches: [{shape: {text: "{name}"}, grid: contour, difficulty: beginner}]')
    result = cli("run", config, "--names", write("names.txt", "Oliver\nAlexandria\n"), "-o", "out", "--jobs", 1)
    assert result.returncode == 0
    assert result.stderr.count("comes as near as it can") == 1
    for manifest in map(Path, ("out/a-0001.manifest.json", "out/a-0002.manifest.json")):
        assert 50 < json.loads(manifest.read_bytes())["mazes"][0]["effort"] < 400


@pytest.mark.thorough
def test_a_name_too_long_for_the_size_gets_a_larger_one_but_a_typed_word_is_refused():
    config = write("a.yaml", 'seed: 1\nbatches: [{shape: {text: "{name}"}, grid: contour, size: 8}]')
    assert "so it has a larger one" in cli("build", config, "--name", "Noah", "-o", "a.pdf").stderr
    assert "Use size:" in refusal({"batches": [{"shape": {"text": "Noah"}, "grid": "contour", "size": 8}]})


@pytest.mark.parametrize("name", ["Mia", slow("Noah"), slow("Alexandria")])
def test_a_name_with_no_size_fills_the_page_upright_with_wide_corridors(name):
    built = build({"template": "storybook", "answers": "none", "batches": [{"shape": {"text": name}}]})
    left, bottom, right, top = built.mazes[0]["puzzle"]["box"]
    assert built.warnings == []
    assert top - bottom > 0.4 * 792 and right - left > 0.55 * 612


def test_a_short_name_is_not_turned_on_its_side():
    """The stem of an L is on its left, and its foot is at the bottom."""
    (letter, *_) = sorted(polygons(filled(wrapped("Lou", 1.25))), key=lambda part: part.bounds)
    left, top, right, bottom = letter.bounds
    assert bottom - top > right - left
    assert letter.centroid.x < (left + right) / 2 and letter.centroid.y > (top + bottom) / 2


def test_a_word_stays_in_one_line_if_the_config_says_so():
    (maze,) = build({"answers": "none", "batches": [{"shape": {"text": "Mia", "wrap": False}}]}).mazes
    assert (maze["keys"]["shape"], maze["keys"]["size"]) == ({"text": "Mia"}, "35x44")
