"""Where walls meet the outline of a shape, read from the ink."""

import numpy as np
import pytest
import shapely
from scipy import ndimage

from mazebook.drawing.geometry import Box, flatten
from mazebook.drawing.masks import grown
from stages import Staged, sampled
from support import slow

CASES = [
    {"shape": {"text": "MIST"}, "grid": "hex", "size": 40, "seed": "ink"},
    {"shape": "cow", "size": "16x20", "seed": "ink"},
    {"shape": ["rhino", "duck", "fish"], "grid": "triangle", "size": "30x20", "count": 3},
    {"shape": ["cat", "heart", "rabbit"], "grid": "circle", "size": 20, "count": 3},
    {"shape": ["elephant", "apple", "ring"], "grid": "hex", "size": 20, "count": 3},
]
SAMPLE = sampled(CASES, lambda batch: batch["shape"] == "cow")


@pytest.mark.parametrize("template", ["kids", slow("classic")])
@pytest.mark.parametrize("batch", SAMPLE, ids=lambda batch: str(batch["shape"]))
def test_no_paper_is_sealed_off_or_lies_deep_in_a_crack(batch, template):
    book = Staged({"template": template, "answers": "none", "batches": [batch | {"start_goal": False}]})
    for number, shape in zip(book.numbers, np.atleast_1d(batch["shape"]), strict=True):
        maze, view = book.maze(number), book.view(number, per_cell=40, border=5)
        regions, count = ndimage.label(paper := view.grey > 128, np.ones((3, 3)))
        assert count == (3 if shape == "ring" else 2)
        inside = regions == regions[view.index(maze.cells[0])]
        roomy = inside & ~grown(~paper, 0.1 * view.per_cell)
        assert grown(roomy, 0.599 * view.per_cell)[inside].all()


def drawing_of_batch(batch):
    return [drawing.painter for drawing in Staged({"batches": [batch]}).pagination.manuscript.drawings.values()]


@pytest.mark.parametrize("batch", SAMPLE, ids=lambda batch: str(batch["shape"]))
def test_no_scrap_of_wall_hangs_from_the_outline(batch):
    for drawing in drawing_of_batch(batch):
        outline = shapely.MultiLineString(drawing.maze.floor.unpack())
        walls = [shapely.LineString(flatten(stroke)) for stroke in drawing.maze.walls.unpack()]
        alone = [wall for wall in walls if sum(wall.distance(other) < 0.02 for other in walls) == 1]
        assert alone
        for wall in alone:
            spans = all(outline.distance(end) < 0.02 for end in wall.boundary.geoms)
            assert wall.length >= 0.5 or spans


@pytest.mark.parametrize("batch", SAMPLE, ids=lambda batch: str(batch["shape"]))
def test_the_route_never_doubles_back(batch):
    for drawing in drawing_of_batch(batch):
        marks = drawing.draw(drawing.fit(Box(0, 0, 500, 600)), solved=1)
        steps = np.diff([complex(*point) for point in flatten(marks[0].outline[0])])
        turns = np.abs(np.angle(steps[1:] / steps[:-1], deg=True))
        assert turns.max() < 140 and max(turns[0], turns[-1]) < 100
