import numpy as np
import pytest
import shapely
from scipy import ndimage

from mazebook.drawing import masks
from mazebook.drawing.borders import borders_of


def blots(seed):
    return np.pad(ndimage.gaussian_filter(np.random.default_rng(seed).random((60, 70)), 2) > 0.5, 8)


@pytest.mark.parametrize("seed", range(4))
def test_growing_and_numbering_agree_with_scipy(seed):
    mask = blots(seed)
    assert (masks.grown(mask, 1.3 + seed) == (ndimage.distance_transform_edt(~mask) <= 1.3 + seed)).all()
    assert (masks.pieces(mask) == ndimage.label(mask)[0]).all()
    assert (masks.without_holes(mask) == ndimage.binary_fill_holes(mask)).all()


@pytest.mark.parametrize("seed", range(4))
def test_borders_enclose_each_label_once(seed):
    mask = blots(seed)
    labels = masks.pieces(mask) % 3 + mask * (1 + (np.arange(86) > 40))
    for label in range(1, labels.max() + 1):
        outline = [border.points for border in borders_of(labels, 0) if label in (border.left, border.right)]
        lines = shapely.get_parts(shapely.MultiLineString(outline))
        assert shapely.length(lines).sum() == sum(np.count_nonzero(np.diff(labels == label, axis=a)) for a in (0, 1))
        y, x = np.nonzero(labels == label)
        assert shapely.contains_xy(shapely.union_all(shapely.polygonize(lines)), x + 0.5, y + 0.5).all()


def test_a_fill_covers_the_centres_that_shapely_finds_inside():
    ring = [(3.3, 2.1), (28.9, 7.7), (12.2, 14.6), (25.4, 27.8), (-4.0, 22.3)]
    y, x = np.mgrid[:30, :30] + 0.5
    differing = masks.painted([ring], (30, 30)) != shapely.contains_xy(shapely.Polygon(ring), x, y)
    assert shapely.dwithin(shapely.LinearRing(ring), shapely.points(x[differing], y[differing]), 0.03).all()
