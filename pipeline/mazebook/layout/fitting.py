"""How large a maze can be drawn in a frame, and where its start and goal marks then stand."""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.layout.marks import Box, Placing
from mazebook.mazes.geometry import Point, along
from mazebook.mazes.grids.grid import Door, Grid

_SHAPE_BORDER = 0.7  # cells, for the setbacks of a shape's doors


class Spot(NamedTuple):
    """The circle that a mark outside a door may fill."""

    centre: Point
    radius: float
    gap: float  # between the door's setback and the circle


def extent_of(grid: Grid) -> Point:
    box, border = Box(*grid.bounds), _SHAPE_BORDER * grid.shaped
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
    """Centred, unless a mark at one side needs the maze to shrink or move over."""
    extent, (x, y) = extent_of(grid), Box(*grid.bounds).centre
    scale, radius = scale_for(extent, frame, icons), mark_radius(extent, frame, icons)
    left = right = 0.0
    for _ in range(8):
        spots = [spot_at(door, Placing(scale, -x * scale, 0), radius) for door in doors]
        half = extent[0] * scale / 2 + _edge(extent, frame)
        left = max([half, *(spot.radius - spot.centre[0] for spot in spots)])
        right = max([half, *(spot.radius + spot.centre[0] for spot in spots)])
        if left + right <= frame.width + 0.01:
            break
        scale -= (left + right - frame.width + 0.2) / extent[0]
    across = min(max(frame.centre[0], frame.left + left), frame.right - right)
    return Placing(scale, across - x * scale, frame.centre[1] - y * scale)


def _edge(extent: Point, frame: Box) -> float:
    """Half the outer wall, at most."""
    return min(0.15 * frame.width / extent[0], 0.012 * frame.width) + 1
