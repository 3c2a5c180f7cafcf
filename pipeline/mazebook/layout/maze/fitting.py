"""How large a maze can be drawn in a frame, and where its start and goal marks then stand."""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.drawing.geometry import Box, Placing, Point, along
from mazebook.mazes.grids.grid import Door, Grid

_SHAPE_BORDER = 0.7  # cells, for the setbacks of a shape's doors


class Spot(NamedTuple):
    """The circle that a mark outside a door may fill."""

    centre: Point
    radius: float
    gap: float  # between the door's setback and the circle


def extent_of(grid: Grid) -> Point:
    box, border = Box(*grid.bounds), _SHAPE_BORDER if grid.shaped else 0
    return box.width + border, box.height + border


def mark_radius(extent: Point, frame: Box, icons: bool) -> float:
    side, cell = min(frame.width, frame.height), min(frame.width / extent[0], frame.height / extent[1])
    if icons:
        return max(0.058 * side, min(10, 0.08 * side))
    return min(max(0.4 * cell, 0.018 * side, 3.5), 0.045 * side)


def scale_for(extent: Point, frame: Box, icons: bool = False) -> float:
    """Room for marks is always left above and below, so that open and closed mazes come out alike."""
    reach = 2.5 * mark_radius(extent, frame, icons) + 2
    return min((frame.width - 2 * _edge(extent, frame)) / extent[0], (frame.height - 2 * reach) / extent[1])


def spot_at(door: Door, placing: Placing, radius: float) -> Spot:
    setback = door.setback * placing.scale
    gap = min(0.15 * (placing.scale + radius) + 1, 0.5 * radius + 2)
    if (room := door.room * placing.scale) < radius + gap:  # more of the shape may be in the way
        radius = min(radius, 0.9 * room)
        gap = min(gap, room - radius)
    return Spot(along(placing.of(door.at), door.out, setback + gap + radius), radius, gap)


def place(grid: Grid, doors: Sequence[Door], frame: Box, icons: bool) -> Placing:
    """Centred, unless a mark on one side needs the maze to shrink or move over."""
    extent, middle, sides = extent_of(grid), Box(*grid.bounds).centre, (frame.width, frame.height)
    edge, radius = _edge(extent, frame), mark_radius(extent, frame, icons)
    scale = scale_for(extent, frame, icons)
    if grid.shaped:  # no two shapes come out alike anyway, so each takes all the room it can
        scale = min((side - 2 * edge) / cells for side, cells in zip(sides, extent))

    def reach(axis: int) -> tuple[float, float]:
        """From the maze's middle to its farthest ink, backwards and forwards."""
        spots = [spot_at(door, Placing(scale, -middle[0] * scale, -middle[1] * scale), radius) for door in doors]
        half = extent[axis] * scale / 2 + edge
        return (
            max([half, *(spot.radius - spot.centre[axis] for spot in spots)]),
            max([half, *(spot.radius + spot.centre[axis] for spot in spots)]),
        )

    for _ in range(12):
        if (excess := max((sum(reach(axis)) - sides[axis]) / extent[axis] for axis in (0, 1))) < 1e-6:
            break
        scale -= 1.05 * excess

    def offset(axis: int) -> float:
        before, after = reach(axis)
        return min(max(frame.centre[axis], frame[axis] + before), frame[axis + 2] - after) - middle[axis] * scale

    return Placing(scale, offset(0), offset(1))


def _edge(extent: Point, frame: Box) -> float:
    """Half the outer wall, at most."""
    return min(0.15 * frame.width / extent[0], 0.012 * frame.width) + 1
