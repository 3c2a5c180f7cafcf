"""A coloured picture becomes a terrain in several parts, one for each large patch of colour.

Its *details* are small dark patches, such as the eyes, nose and mouth. They become *islands* that the maze goes round.
"""

import numpy as np
from numpy.typing import NDArray

from mazebook.drawing import masks
from mazebook.drawing.borders import resampled
from mazebook.drawing.ink import lightness
from mazebook.drawing.marks import PAPER, Colour
from mazebook.drawing.masks import Labels, Mask
from mazebook.figures.figure import Figure
from mazebook.figures.flat_art import flat_art
from mazebook.mazes.grids.grid import TooFine
from mazebook.mazes.grids.terrain import Raster, Terrain
from mazebook.mazes.shapes.terrains import CRACK, WAIST, floor_around, terrain_of
from mazebook.puzzles.size import Size

_SHADING = 0.13  # Colours that differ by less, in every channel, are one part.
_DARK, _BLACK = 0.4, 0.21  # A detail's lightness is under the first, or in a dark face under the second.
_SMALLEST_DETAIL, _LARGEST_DETAIL = 0.0003, 0.05  # These are shares of the picture.
_MOST_DETAILS = 14
_LEAST_ISLAND = 0.36  # An island's wall is at least this many cells from its middle.
_PART_WAIST, _LEAST_PART = 0.62, 5  # These are in cells, and in square cells.
_LEAST_LIMB = 0.04  # A cut-off piece under this share of the picture is only painted.
_MOST_LOST = 0.15


def illustration_terrain(figure: Figure, size: Size) -> Terrain:
    """Return the picture as a terrain, or raise TooFine if this size cannot hold it."""
    art, raster = flat_art(figure), Raster(size)
    placing, resolution = raster.fitting(art.bounds), raster.resolution
    whole, layer = raster.painted(art.silhouette, placing), np.zeros(raster.shape, np.int32)
    for number, (_, rings) in enumerate(art.layers, 1):
        layer[raster.painted(rings, placing)] = number
    layer *= whole
    colours = [PAPER, *(colour for colour, _ in art.layers)]
    light = np.array([round(1000 * lightness(colour)) for colour in colours])[layer]
    details = _dark_details(light, whole, _DARK) | _dark_details(light, whole, _BLACK)
    islands = _widened(details, resolution)

    body = masks.without_holes(masks.without_cracks(whole, CRACK * resolution), resolution**2 / 2)
    cores = masks.pieces(masks.shrunk(body & ~islands, WAIST * resolution))
    areas = masks.sizes(cores)
    floor = floor_around(raster, (areas >= max(1, min(areas.max(), _LEAST_LIMB * areas.sum())))[cores])
    lost = int((whole & ~floor & ~islands).sum()) / max(1, int(whole.sum()))
    if lost > _MOST_LOST:
        raise TooFine
    art_edges = [resampled(np.array([placing.of(point) for point in ring]), 0.2) for ring in art.silhouette]
    parts = _parts(_merge_shades(layer, colours) * floor, floor, resolution)
    return terrain_of(raster, parts, art.bounds, lost, np.concatenate(art_edges))


def _dark_details(light: NDArray[np.int64], whole: Mask, under: float) -> Mask:
    """Return the largest few details that stand out inside the picture, with the glints in them."""
    patches, area = masks.pieces(whole & (light < 1000 * under)), int(whole.sum())
    areas, details = masks.sizes(patches), np.zeros_like(whole)
    small = np.flatnonzero((areas > _SMALLEST_DETAIL * area) & (areas < _LARGEST_DETAIL * area))
    for patch in small[np.argsort(-areas[small], kind="stable")][:_MOST_DETAILS]:
        filled = masks.without_holes(patches == patch)
        around = masks.grown(filled, 2) & ~filled
        contrast = int(np.median(light[around])) - int(np.median(light[patches == patch]))
        if filled.sum() < _LARGEST_DETAIL * area and whole[around].mean() > 0.75 and contrast > 1000 * under / 2:
            details |= filled
    return details


def _widened(details: Mask, resolution: int) -> Mask:
    """Return the details, with each dot or fine line grown until walls can end on it."""
    islands, patches = details.copy(), masks.pieces(details)
    for patch in range(1, patches.max() + 1):
        detail = patches == patch
        radius = np.sqrt(int(detail.sum()) / 3.14)
        is_fine = not masks.shrunk(detail, CRACK * resolution).any()
        islands |= masks.grown(detail, max(_LEAST_ISLAND * resolution - radius, CRACK * resolution * is_fine))
    return islands


def _merge_shades(layer: Labels, colours: list[Colour]) -> Labels:
    """Return the layers with each colour replaced by the commonest one that it is a mere shade of."""
    leaders: list[int] = []
    leader = np.zeros(len(colours), np.int32)
    areas = masks.sizes(layer)
    for index in np.argsort(-areas, kind="stable")[: np.count_nonzero(areas)].tolist():
        colour = colours[index]
        alike = (other for other in leaders if all(abs(a - b) < _SHADING for a, b in zip(colour, colours[other])))
        leader[index] = next(alike, index)
        leaders += [index] if leader[index] == index else []
    return leader[layer]


def _parts(colours: Labels, floor: Mask, resolution: int) -> Labels:
    """Return the floor in parts. Each is a patch with room for a corridor, and its share of what is left over."""
    roomy = np.zeros_like(colours)
    for colour in np.flatnonzero(masks.sizes(colours) > _LEAST_PART * resolution**2).tolist():
        patch = masks.without_holes(colours == colour, resolution**2 * 2) & floor
        roomy[masks.grown(masks.shrunk(patch, _PART_WAIST * resolution), _PART_WAIST * resolution)] = colour
    patches = masks.pieces(roomy)
    kept = roomy * (masks.sizes(patches) > _LEAST_PART * resolution**2)[patches]
    return masks.fill_with_nearest(kept, floor) if kept.any() else floor.astype(np.int32)
