import numpy as np
import pytest
from scipy import ndimage

import mazebook
from support import View, build, write


def inks(batch):
    for by_hand in (False, True):
        template = write("pen.yaml", f"walls: {{hand_drawn: {by_hand}}}\ncolours: {{tint: white}}")
        built = build({"template": str(template), "answers": "none", "batches": [batch | {"start_goal": False}]})
        maze = mazebook.generate(**built.mazes[0]["keys"])
        yield View(built.pdf, built.mazes[0]["puzzle"], maze, per_cell=90, border=4).grey < 100


def widths(ink):
    depth = ndimage.distance_transform_edt(ink)
    return 2 * depth[(depth == ndimage.maximum_filter(depth, 3)) & ink]


@pytest.mark.parametrize(
    "keys", [{"grid": grid} for grid in ("square", "hex", "circle", "swirl", "trails")] + [{"weave": 0.3}], ids=str
)
def test_a_hand_drawn_line_varies_in_width_and_is_the_same_maze(keys):
    even, by_hand = (np.pad(ink, 2) for ink in inks({"size": 12} | keys))
    inner = (slice(150, -150),) * 2
    assert (by_hand != even).sum() > 0.08 * even.sum()
    if keys == {"grid": "square"}:
        assert np.ptp(np.quantile(widths(even[inner]), [0.1, 0.9])) <= 1
        assert np.quantile(widths(by_hand[inner]), 0.9) > 1.3 * np.quantile(widths(by_hand[inner]), 0.1)
    assert ndimage.distance_transform_edt(~even)[by_hand].max() < 6
    assert ndimage.distance_transform_edt(~by_hand)[even].max() < 4

    def regions(ink):
        return np.count_nonzero(np.bincount(ndimage.label(~ink)[0].ravel()) > 60)

    assert regions(by_hand) == regions(even)
