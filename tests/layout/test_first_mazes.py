"""First mazes, read back from their ink."""

import networkx as nx
import numpy as np
import pytest
from scipy import ndimage

from mazebook.config.model.theme import built_in_themes
from mazebook.drawing.geometry import Box
from mazebook.drawing.units import MM
from stages import Staged
from support import graph_of, one_in

THEMES = built_in_themes()
# These are all the shapes and layouts that there are.
EVERY_STEP = [(forks, step) for forks, steps in enumerate((8, 29, 20, 6)) for step in range(1, steps + 1)]


def page_of(forks, step, **keys):
    batch = {"grid": "first", "forks": forks, "step": step}
    return Staged({"template": "storybook", "seed": f"{forks} {step}", "answers": "none", "batches": [batch]} | keys)


def disc(view, centre, radius):
    (y, x), (rows, columns) = view.index(centre), np.indices(view.grey.shape)
    return (rows - y) ** 2 + (columns - x) ** 2 <= (radius * view.per_cell) ** 2


@pytest.mark.parametrize("case", one_in(8, [case for case in EVERY_STEP if case != (0, 7)]))
def test_one_broad_way_joins_start_to_goal(case):
    forks, step = case
    book = page_of(forks, step, theme=THEMES[step % len(THEMES)], art=("colour", "line", "grey")[(step + forks) % 3])
    maze, geometry, view = book.maze(), book.puzzles[0].record.geometry, book.view(per_cell=200, border=30)
    tips = [cell for cell, ways in graph_of(maze).degree if ways == 1 and cell not in (maze.start, maze.goal)]
    pictures = [disc(view, *clearing) for clearing in geometry.clearings.values()]
    pictures += [disc(view, maze.cells[tip], 0.42) for tip in tips]
    pale = ndimage.binary_closing(view.grey > 140, iterations=1) & ~np.any(pictures, axis=0)
    regions, _ = ndimage.label(pale)
    beside = (maze.cells[maze.solution[1]][0] + 0.08, maze.cells[maze.solution[1]][1] + 0.05)
    way = regions == np.bincount(regions[disc(view, beside, 0.1)]).argmax()
    assert not way[0].any() and not way[:, 0].any() and way.sum() < 11 * view.per_cell**2, "it runs into the scenery"

    # The dots and the arrow are specks. Any larger hole would be a second way round.
    filled = ndimage.binary_fill_holes(way)
    holes, _ = ndimage.label(filled & ~way)
    assert np.bincount(holes.ravel())[1:].max(initial=0) < 0.1 * view.per_cell**2
    broad, _ = ndimage.label(ndimage.distance_transform_edt(filled) > 0.2 * view.per_cell)
    inner = [cell for cell in range(len(maze.cells)) if cell not in (*tips, maze.start, maze.goal)]
    assert len({broad[view.index(maze.cells[cell])] for cell in inner} | {0}) == 2, "a way is narrow or hidden"
    assert all(broad[view.index(maze.cells[cell])] for cell in inner)


def test_a_loop_passes_under_itself_and_offers_no_short_cut():
    book = page_of(0, 7, art="line")
    maze, view = book.maze(), book.view(per_cell=200, border=30)
    ((bridge, before, after),) = book.puzzles[0].record.geometry.bridges
    assert nx.is_tree(graph_of(maze)) and len(maze.solution) == len(maze.cells)
    for end in (before, after):
        line = np.linspace(maze.cells[bridge], maze.cells[end], 200)
        rail = [point for point in line if 0.28 < np.linalg.norm(point - maze.cells[bridge]) < 0.45]
        assert sum(view.at(point) < 60 for point in rail) > 5


@pytest.mark.parametrize(("forks", "is_dotted"), [(0, True), (1, False)])
def test_only_a_path_with_no_fork_has_dots_to_trace(forks, is_dotted):
    book = page_of(forks, 4, art="line")
    view, maze = book.view(per_cell=200, border=30), book.maze()
    assert (view.grey[disc(view, maze.cells[maze.solution[2]], 0.12)] < 60).any() == is_dotted


@pytest.mark.parametrize("size", ["letter", "a4"])
@pytest.mark.parametrize("printer", ["home", "kdp"])
def test_the_path_is_at_least_25_mm_wide(size, printer):
    book = page_of(0, 1, art="line", ages="3-5", page={"size": size}, print={"printer": printer})
    (left, _, right, _), view, maze = book.box(), book.view(per_cell=200, border=30), book.maze()
    # The widest disc that holds nothing but the dots reaches the kerb, and the path's edge lies beyond that.
    dark, _ = ndimage.label(view.grey < 128)
    is_a_line = np.bincount(dark.ravel())[dark] * (dark > 0) > 0.01 * view.per_cell**2
    inside = 2 * ndimage.distance_transform_edt(~is_a_line)[view.index(maze.cells[1])] / view.per_cell
    pitch = (right - left) / maze.bounds[2]
    assert inside * pitch / MM > 20.5 and 2 * book.puzzles[0].record.geometry.clearance * pitch / MM >= 25


def test_no_label_covers_the_way_and_no_picture_is_under_the_words():
    book = Staged({"template": "storybook", "theme": "forest", "seed": "signs", "batches": [{"forks": 2, "count": 20}]})
    scenes = [book.placed(number).scene.scene for number in range(1, 21)]
    assert any(scene.stage.head.top > scene.stage.horizon for scene in scenes)
    for scene in scenes:
        maze = scene.painter.maze
        for end, (cell, clearing) in zip(scene._ends, maze.clearings.items()):
            mouth = scene.fitted.pen.placing.of(clearing.mouth(maze.centres[cell]))
            assert not end.label_box.overlaps(Box.around(mouth, 20, 20))
        for _, centre, radius, _ in scene._furnished[0].pictures:
            assert not scene.stage.head.overlaps(Box.around(centre, 1.8 * radius, 1.8 * radius))
