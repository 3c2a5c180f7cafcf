"""Corridors too narrow to print or to follow."""

import re
from bisect import bisect_left

import numpy as np
import pytest
from scipy import ndimage

import mazebook
from mazebook.drawing.masks import grown
from stages import Staged, crossed
from support import View, build, refusal, slow, write


def test_narrow_corridors_warn_with_a_remedy_that_works():
    batch = {"size": "44x55", "per_page": 4}
    (warning,) = build({"batches": [batch]}).warnings
    assert re.search(r"corridors of 1\.\d mm", warning)
    for key, value in (("per_page", r"per_page: (\d+)"), ("size", r"at most (\d+x\d+)")):
        assert not build({"batches": [batch | {key: re.search(value, warning)[1]}]}).warnings


@pytest.mark.thorough
def test_keys_per_page_drop_unless_they_are_set():
    config = {"batches": [{"size": 10, "count": 4}, {"size": "70x85", "count": 2}]}
    pages = [maze["answer"]["page"] for maze in build(config).mazes]
    assert len(set(pages[:4])) == 1 and len(set(pages)) == 3
    advised = re.search(r"answers.per_page: (\d+)", refusal(config | {"answers": {"per_page": 12}}))[1]
    assert build(config | {"answers": {"per_page": advised}})


@pytest.mark.parametrize("keys", [slow({"shape": "heart"}), {"grid": ["hex", "circle"], "count": 2}])
def test_mazes_far_too_large_are_refused_before_they_are_made(keys, monkeypatch):
    monkeypatch.setattr("mazebook.publish.book.plan", None)
    assert re.search(r"corridors of 0\.[23] mm", refusal({"page": {"size": "a6"}, "batches": [{"size": 300} | keys]}))


def narrowest_in_the_ink(book):
    """The widest pencil, in mm, that gets from the start to the goal of the first maze."""
    maze, view = book.maze(), book.view(per_cell=60, border=2)

    def blocked(radius):
        regions, _ = ndimage.label(~grown(view.grey <= 128, radius))
        ends = (view.index(maze.cells[cell]) for cell in (maze.start, maze.goal))
        first, last = (set(regions[max(0, y - 24) : y + 24, max(0, x - 24) : x + 24].flat) for y, x in ends)
        return not first & last - {0}

    return (2 * bisect_left(range(60), True, key=blocked) - 1) / view.scale / 72 * 25.4


@pytest.mark.parametrize(
    "keys",
    [
        slow({"size": "30x36"}),
        {"grid": "hex", "size": 18},
        slow({"grid": "circle", "size": 26}),
        slow({"grid": "triangle", "size": "50x30"}),
        {"weave": 0.5, "size": 20},
        slow({"shape": "cow", "grid": "triangle", "size": "40x21", "ends": "corners"}),
        slow({"shape": "rabbit", "size": 24}),
    ],
    ids=str,
)
def test_the_warning_gives_the_narrowest_gap_in_the_ink(keys):
    config = {"template": "kids", "page": {"size": "6x9in"}}
    (warning,) = build(config | {"batches": [keys]}).warnings
    told = float(re.search(r"corridors of ([\d.]+) mm", warning)[1])
    if "weave" not in keys:  # whose tunnels no pencil can follow
        # Closed, or the pencil would go round the outside; and with marks that leave no ink.
        write("t.yaml", "extend: kids\ncolours: {start: white, goal: white}")
        assert told == pytest.approx(
            narrowest_in_the_ink(Staged(config | {"template": "t.yaml", "batches": [keys | {"start_goal": False}]})),
            rel=0.15,
        )
    if smaller := re.search(r"at most (\d+x\d+)", warning):
        assert not build(config | {"batches": [keys | {"size": smaller[1]}]}).warnings


def test_keys_whose_number_is_set_are_judged_too():
    config = {"batches": [{"size": "40x50", "count": 2}]}
    (warning,) = build(config | {"answers": {"per_page": 9}}).warnings
    assert "in the answers, 40x50 at 9 a page" in warning and not build(config).warnings
    assert not build(config | {"answers": {"per_page": re.search(r"answers.per_page: (\d+)", warning)[1]}}).warnings


@pytest.mark.parametrize(("wide", "answers"), crossed(["44x6", "60x6", "100x8"], [{}, {"per_page": 4}]))
def test_a_wide_maze_does_not_shrink_the_keys_beside_it(wide, answers):
    def key_widths(third):
        batches = [{"size": "15x18", "count": 6}, {"size": third}, {"size": "15x18", "count": 3}]
        book = Staged({"answers": answers, "batches": batches})
        return [book.placed(number, key=True).box.width for number in book.numbers]

    among_their_like, beside_it = key_widths("15x18"), key_widths(wide)
    assert beside_it.pop(6) / int(wide.split("x")[0]) > 1.6 * 72 / 25.4
    assert min(beside_it) > 0.9 * min(among_their_like)


@pytest.mark.parametrize("keys", [{"print": {"ink": "black"}, "template": "kids"}, {}])
def test_the_route_is_the_only_dark_line_on_a_weaves_key_without_colour(keys):
    built = build(keys | {"batches": [{"size": 12, "weave": 0.8}]})
    maze = mazebook.generate(**built.mazes[0]["keys"])
    view = View(built.pdf, built.mazes[0]["answer"], maze, border=0)
    on_route = np.array([view.at(maze.cells[cell]) for cell in maze.solution])
    assert (on_route < 30).all()
    off_route = ndimage.distance_transform_edt(~ndimage.binary_opening(view.grey < 30, iterations=2)) > 4
    assert (view.grey[off_route] < 80).mean() < 0.01 and np.median(view.grey) == 255
