"""How large a maze can be drawn in a frame, and where its start and goal marks then stand."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from mazebook.drawing.geometry import Box, Placing, Point, along, flatten
from mazebook.puzzles.geometry import Door, MazeGeometry

_SHAPE_BORDER = 0.7  # The setbacks of a shape's doors need so many cells.
_BETWEEN_MARKS = 1.1  # Two marks stand so many times their radii apart.
_SHRINK, _SHRINKS = 0.92, 30
_SLIDES = (0, -0.2, 0.2, -0.4, 0.4, -0.6, 0.6)  # These are in radii, so a mark still stands over its door.


class Spot(NamedTuple):
    """A spot is the circle that the mark of a start or a goal may fill."""

    centre: Point
    radius: float
    gap: float  # This lies between the door's setback and the circle.


def extent_of(maze: MazeGeometry) -> Point:
    box, border = Box(*maze.bounds), _SHAPE_BORDER if maze.is_shaped else 0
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
    if (room := door.room * placing.scale) < radius + gap:  # More of the shape may be in the way.
        radius = min(radius, 0.9 * room)
        gap = min(gap, room - radius)
    return Spot(along(placing.of(door.at), door.out, setback + gap + radius), radius, gap)


def place(maze: MazeGeometry, doors: Sequence[Door], frame: Box, icons: bool, radius: float | None = None) -> Placing:
    """Centre the maze in the frame, unless a mark on one side needs it to shrink or move over.

    Given the `radius` of its marks, it leaves only the room that they need.
    """
    extent, middle, sides = extent_of(maze), Box(*maze.bounds).centre, (frame.width, frame.height)
    edge, scale = _edge(extent, frame), scale_for(extent, frame, icons)
    if maze.is_shaped or radius is not None:  # No two shapes come out alike anyway, so each takes all the room.
        scale = min((side - 2 * edge) / cells for side, cells in zip(sides, extent))
    mark = mark_radius(extent, frame, icons) if radius is None else radius

    def reach(axis: int) -> tuple[float, float]:
        """Return the distances from the maze's middle to its farthest ink, backwards and forwards."""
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
    """Return the most that half the outer wall can measure."""
    return min(0.15 * frame.width / extent[0], 0.012 * frame.width) + 1


def apart(spots: Sequence[Spot], doors: Sequence[Door], frame: Box) -> list[Spot]:
    """Marks at two doors that lie close together shrink a little and slide along the wall, until both show."""
    if _clear(*spots):
        return list(spots)
    for step in range(_SHRINKS):
        shrunk = [_shrunk(spot, door, _SHRINK**step) for spot, door in zip(spots, doors)]
        places = [[(abs(slide), _slid(spot, door, slide)) for slide in _SLIDES] for spot, door in zip(shrunk, doors)]
        pairs = product(*([offer for offer in offers if _within(offer[1], frame)] for offers in places))
        if clear := [(first**2 + second**2, [a, b]) for (first, a), (second, b) in pairs if _clear(a, b)]:
            return min(clear, key=lambda option: option[0])[1]
    return shrunk


def _clear(a: Spot, b: Spot) -> bool:
    return math.dist(a.centre, b.centre) >= _BETWEEN_MARKS * (a.radius + b.radius) + 1


def _shrunk(spot: Spot, door: Door, share: float) -> Spot:
    """Return the spot smaller, but as near to its door as before."""
    return Spot(along(spot.centre, door.out, (share - 1) * spot.radius), share * spot.radius, spot.gap)


def _slid(spot: Spot, door: Door, radii: float) -> Spot:
    return spot._replace(centre=along(spot.centre, (-door.out[1], door.out[0]), radii * spot.radius))


def _within(spot: Spot, frame: Box) -> bool:
    room = frame.inset(spot.radius - 0.01)
    return room.left <= spot.centre[0] <= room.right and room.top <= spot.centre[1] <= room.bottom


def with_room(door: Door, maze: MazeGeometry, radius: float) -> Door:
    """Return the door, set back so far that a mark of this radius, in cells, clears the rest of a shape."""
    if door.room >= radius:
        return door
    rim, setback = [point for stroke in maze.floor.unpack() for point in flatten(stroke)], door.setback
    while min(math.dist(point, along(door.at, door.out, setback + radius)) for point in rim) < radius:
        setback += 0.25
    return door._replace(setback=setback, room=radius)
