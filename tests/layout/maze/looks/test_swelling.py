import numpy as np
import pytest
from scipy import ndimage

from mazebook.drawing.masks import grown
from stages import Staged
from support import slow, write


def inks(batch):
    for by_hand in (False, True):
        template = write("pen.yaml", f"walls: {{hand_drawn: {by_hand}}}\ncolours: {{tint: white}}")
        book = Staged({"template": str(template), "answers": "none", "batches": [batch | {"start_goal": False}]})
        yield book.view(per_cell=90, border=4).grey < 100


def widths(ink):
    depth = ndimage.distance_transform_edt(ink)
    return 2 * depth[(depth == ndimage.maximum_filter(depth, 3)) & ink]


@pytest.mark.parametrize(
    "keys",
    [
        {"grid": "square"},
        {"grid": "trails"},
        *map(slow, [{"grid": "hex"}, {"grid": "circle"}, {"grid": "swirl"}, {"weave": 0.3}]),
    ],
    ids=str,
)
def test_a_hand_drawn_line_varies_in_width_and_is_the_same_maze(keys):
    even, by_hand = (np.pad(ink, 2) for ink in inks({"size": 12} | keys))
    inner = (slice(150, -150),) * 2
    assert (by_hand != even).sum() > 0.08 * even.sum()
    if keys == {"grid": "square"}:
        assert np.ptp(np.quantile(widths(even[inner]), [0.1, 0.9])) <= 1
        assert np.quantile(widths(by_hand[inner]), 0.9) > 1.3 * np.quantile(widths(by_hand[inner]), 0.1)
    assert grown(even, 5.99)[by_hand].all()
    assert grown(by_hand, 3.99)[even].all()

    def regions(ink):
        return np.count_nonzero(np.bincount(ndimage.label(~ink)[0].ravel()) > 60)

    assert regions(by_hand) == regions(even)
