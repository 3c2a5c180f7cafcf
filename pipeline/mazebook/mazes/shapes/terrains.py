"""A figure becomes a terrain: its whiskers are dropped, its cracks closed, and its separate parts joined by necks."""

import numpy as np
import shapely

from mazebook.drawing import masks
from mazebook.drawing.areas import contours_of
from mazebook.drawing.borders import borders_of, resampled
from mazebook.drawing.geometry import Bounds
from mazebook.drawing.masks import Labels, Mask, Points
from mazebook.figures.figure import Figure
from mazebook.figures.silhouette import MOST_PARTS, silhouette
from mazebook.mazes.grids.grid import TooFine
from mazebook.mazes.grids.terrain import Raster, Terrain
from mazebook.mazes.shapes.necks import necks
from mazebook.puzzles.size import Size

WAIST = 0.48  # This is half the width of the narrowest part that is kept, in cells.
CRACK = 0.16  # This is half the narrowest gap between two stretches of outline.
_NECK = 0.56  # This is half the width of a neck.
_MOST_LOST, _MOST_ADDED = 0.05, 0.2
_OFF_THE_LATTICE = 0.000137
_LEAST_AREA, _LEAST_HOLE = 14, 0.5


def shape_terrain(figure: Figure, size: Size) -> Terrain:
    """Return the figure's silhouette as a terrain, or raise TooFine if this size cannot hold it."""
    raster, area = Raster(size), silhouette(figure, portable=True)
    placing = raster.fitting(area.bounds)
    figured = raster.painted(contours_of(area), placing)
    cores = masks.shrunk(masks.without_cracks(figured, CRACK * raster.resolution), WAIST * raster.resolution)
    floor = masks.without_holes(floor_around(raster, cores), _LEAST_HOLE * raster.resolution**2)
    lost, added = (int(part.sum()) / max(1, int(figured.sum())) for part in (figured & ~floor, floor & ~figured))
    if lost > _MOST_LOST or added > _MOST_ADDED:
        raise TooFine
    return terrain_of(raster, floor.astype(np.int32), area.bounds, lost)


def floor_around(raster: Raster, cores: Mask) -> Mask:
    """Return one connected floor, made by growing the cores of a figure's parts and the necks between them."""
    parts = masks.pieces(cores)
    if not 0 < parts.max() <= MOST_PARTS:
        raise TooFine
    links = np.zeros_like(cores)
    if parts.max() > 1:
        outlines: dict[int, list[Points]] = {}
        for border in borders_of(parts, 0):
            outlines.setdefault(border.right, []).append(raster.in_cells(border.points))
        for neck in necks([shapely.MultiLineString(lines) for _, lines in sorted(outlines.items())]):
            ends = np.round(shapely.get_coordinates(neck) + _OFF_THE_LATTICE, 2)
            if (ends[0] != ends[1]).any():
                links[raster.pixels_at(resampled(ends, 0.5 / raster.resolution))] = True
    floor = masks.grown(cores, WAIST * raster.resolution) | masks.grown(links, _NECK * raster.resolution)
    return masks.without_cracks(floor, CRACK * raster.resolution)


def terrain_of(raster: Raster, labels: Labels, bounds: Bounds, lost: float, art_edges: Points | None = None) -> Terrain:
    if (labels > 0).sum() < _LEAST_AREA * raster.resolution**2:
        raise TooFine
    placing = raster.fitting(bounds)
    left, top, right, bottom = (round(edge, 3) for edge in (*placing.of(bounds[:2]), *placing.of(bounds[2:])))
    return Terrain(raster, labels, raster.borders(labels), (left, top, right, bottom), True, True, lost, art_edges)
