"""How large a maze can be drawn in a frame, and where its start and goal marks then stand."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from mazebook.drawing.geometry import Box, Placing, Point, along, flatten
from mazebook.mazes.grids.grid import Grid
from mazebook.puzzles.geometry import Door

_SHAPE_BORDER = 0.7  # cells, for the setbacks of a shape's doors
_BETWEEN_MARKS = 1.1  # times their radii
_SHRINK, _SHRINKS = 0.92, 30
_SLIDES = (0, -0.2, 0.2, -0.4, 0.4, -0.6, 0.6)  # in radii: a mark still stands over its door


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


def place(grid: Grid, doors: Sequence[Door], frame: Box, icons: bool, radius: float | None = None) -> Placing:
    """Centred, unless a mark on one side needs the maze to shrink or move over.

    Given the `radius` of its marks, it leaves only the room that they need.
    """
    extent, middle, sides = extent_of(grid), Box(*grid.bounds).centre, (frame.width, frame.height)
    edge, scale = _edge(extent, frame), scale_for(extent, frame, icons)
    if grid.shaped or radius is not None:  # no two shapes come out alike anyway, so each takes all the room it can
        scale = min((side - 2 * edge) / cells for side, cells in zip(sides, extent))
    mark = mark_radius(extent, frame, icons) if radius is None else radius

    def reach(axis: int) -> tuple[float, float]:
        """From the maze's middle to its farthest ink, backwards and forwards."""
        spots = [spot_at(door, Placing(scale, -middle[0] * scale, -middle[1] * scale), mark) for door in doors]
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


def apart(spots: Sequence[Spot], doors: Sequence[Door], frame: Box) -> list[Spot]:
    """Marks at two doors that lie close together shrink a little and slide along the wall, until both show."""
    if _clear(*spots):
        return list(spots)
    for step in range(_SHRINKS):
        shrunk = [_shrunk(spot, door, _SHRINK**step) for spot, door in zip(spots, doors)]
        places = [[(abs(slide), _slid(spot, door, slide)) for slide in _SLIDES] for spot, door in zip(shrunk, doors)]
        pairs = product(*([entry for entry in own if _within(entry[1], frame)] for own in places))
        if clear := [(first**2 + second**2, [a, b]) for (first, a), (second, b) in pairs if _clear(a, b)]:
            return min(clear, key=lambda option: option[0])[1]
    return shrunk


def _clear(a: Spot, b: Spot) -> bool:
    return math.dist(a.centre, b.centre) >= _BETWEEN_MARKS * (a.radius + b.radius) + 1


def _shrunk(spot: Spot, door: Door, share: float) -> Spot:
    """It stays as near to its door."""
    return Spot(along(spot.centre, door.out, (share - 1) * spot.radius), share * spot.radius, spot.gap)


def _slid(spot: Spot, door: Door, radii: float) -> Spot:
    return spot._replace(centre=along(spot.centre, (-door.out[1], door.out[0]), radii * spot.radius))


def _within(spot: Spot, frame: Box) -> bool:
    room = frame.inset(spot.radius - 0.01)
    return room.left <= spot.centre[0] <= room.right and room.top <= spot.centre[1] <= room.bottom


def with_room(door: Door, grid: Grid, radius: float) -> Door:
    """The same door, with its mark so far out that one of this radius, in cells, clears the rest of a shape."""
    if door.room >= radius:
        return door
    rim, setback = [point for stroke in grid.floor() for point in flatten(stroke)], door.setback
    while min(math.dist(point, along(door.at, door.out, setback + radius)) for point in rim) < radius:
        setback += 0.25
    return door._replace(setback=setback, room=radius)
