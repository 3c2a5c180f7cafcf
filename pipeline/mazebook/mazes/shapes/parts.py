"""A coloured picture as a terrain: its large patches become parts, and its eyes, nose and mouth islands."""

import numpy as np
from numpy.typing import NDArray

from mazebook.drawing import masks
from mazebook.drawing.borders import resampled
from mazebook.drawing.ink import lightness
from mazebook.drawing.marks import Colour
from mazebook.drawing.masks import Labels, Mask
from mazebook.figures.figure import Figure
from mazebook.figures.flat_art import flat_art
from mazebook.mazes.grids.grid import TooFine
from mazebook.mazes.grids.terrain import Sheet, Terrain
from mazebook.mazes.shapes.terrains import CRACK, WAIST, floor_around, terrain_of
from mazebook.puzzles.size import Size

_SHADING = 0.13  # colours that differ by less, in every channel, are one part
_DARK, _BLACK = 0.4, 0.21  # the lightness of a feature, and of one in a dark face
_LEAST_FEATURE, _MOST_FEATURE = 0.0003, 0.05  # of the picture
_MOST_FEATURES = 14
_LEAST_ISLAND = 0.36  # cells from its middle to its wall
_PART_WAIST, _LEAST_PART = 0.62, 5  # in cells, and square cells
_LEAST_LIMB = 0.04  # of the picture: a smaller piece that is cut off is only painted
_MOST_LOST = 0.15


def illustration_terrain(figure: Figure, size: Size) -> Terrain:
    """Raises TooFine."""
    art, sheet = flat_art(figure), Sheet(size)
    placing, grain = sheet.fitting(art.bounds), sheet.grain
    whole, layer = sheet.painted(art.silhouette, placing), np.zeros(sheet.shape, np.int32)
    for number, (_, rings) in enumerate(art.layers, 1):
        layer[sheet.painted(rings, placing)] = number
    layer *= whole
    colours = [(1.0, 1.0, 1.0), *(colour for colour, _ in art.layers)]
    light = np.array([round(1000 * lightness(colour)) for colour in colours])[layer]
    features = _features(light, whole, _DARK) | _features(light, whole, _BLACK)
    islands = _widened(features, grain)

    body = masks.without_holes(masks.without_cracks(whole, CRACK * grain), grain**2 / 2)
    cores = masks.pieces(masks.shrunk(body & ~islands, WAIST * grain))
    areas = masks.sizes(cores)
    floor = floor_around(sheet, (areas >= max(1, min(areas.max(), _LEAST_LIMB * areas.sum())))[cores])
    lost = int((whole & ~floor & ~islands).sum()) / max(1, int(whole.sum()))
    if lost > _MOST_LOST:
        raise TooFine
    painted = [resampled(np.array([placing.of(point) for point in ring]), 0.2) for ring in art.silhouette]
    parts = _parts(_merged(layer, colours) * floor, floor, grain)
    return terrain_of(sheet, parts, art.bounds, lost, np.concatenate(painted))


def _features(light: NDArray[np.int64], whole: Mask, under: float) -> Mask:
    """Small dark patches that stand out inside the picture, the largest first, with the glints in them."""
    patches, area = masks.pieces(whole & (light < 1000 * under)), int(whole.sum())
    areas, features = masks.sizes(patches), np.zeros_like(whole)
    small = np.flatnonzero((areas > _LEAST_FEATURE * area) & (areas < _MOST_FEATURE * area))
    for patch in small[np.argsort(-areas[small], kind="stable")][:_MOST_FEATURES]:
        own = masks.without_holes(patches == patch)
        around = masks.grown(own, 2) & ~own
        contrast = int(np.median(light[around])) - int(np.median(light[patches == patch]))
        if own.sum() < _MOST_FEATURE * area and whole[around].mean() > 0.75 and contrast > 1000 * under / 2:
            features |= own
    return features


def _widened(features: Mask, grain: int) -> Mask:
    """A dot or a fine line grows until walls can end on it."""
    islands, patches = features.copy(), masks.pieces(features)
    for patch in range(1, patches.max() + 1):
        own = patches == patch
        radius = np.sqrt(int(own.sum()) / 3.14)
        is_fine = not masks.shrunk(own, CRACK * grain).any()
        islands |= masks.grown(own, max(_LEAST_ISLAND * grain - radius, CRACK * grain * is_fine))
    return islands


def _merged(layer: Labels, colours: list[Colour]) -> Labels:
    """Each colour goes to the commonest one that it is a mere shade of."""
    leaders: list[int] = []
    leader = np.zeros(len(colours), np.int32)
    areas = masks.sizes(layer)
    for own in np.argsort(-areas, kind="stable")[: np.count_nonzero(areas)].tolist():
        alike = (other for other in leaders if all(abs(a - b) < _SHADING for a, b in zip(colours[own], colours[other])))
        leader[own] = next(alike, own)
        leaders += [own] if leader[own] == own else []
    return leader[layer]


def _parts(colours: Labels, floor: Mask, grain: int) -> Labels:
    """Patches with room for a corridor. The rest is shared out among them."""
    roomy = np.zeros_like(colours)
    for colour in np.flatnonzero(masks.sizes(colours) > _LEAST_PART * grain**2).tolist():
        own = masks.without_holes(colours == colour, grain**2 * 2) & floor
        roomy[masks.grown(masks.shrunk(own, _PART_WAIST * grain), _PART_WAIST * grain)] = colour
    patches = masks.pieces(roomy)
    kept = roomy * (masks.sizes(patches) > _LEAST_PART * grain**2)[patches]
    return masks.spread(kept, floor) if kept.any() else floor.astype(np.int32)
