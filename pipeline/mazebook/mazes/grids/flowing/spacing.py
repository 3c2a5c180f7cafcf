"""These functions even out the corridors where flows meet. No post is added or removed here, and none moves far."""

import numpy as np
import shapely
from numpy.typing import NDArray

from mazebook.drawing.borders import lengths_of
from mazebook.drawing.masks import Points
from mazebook.mazes.grids.flowing.posts import Posts
from mazebook.mazes.grids.terrain import Terrain

Indexes = NDArray[np.int64]
_ROUNDS = 8
_WIDEST = 1.9  # A wider corridor is not evened out.
_GAP = 0.86  # A spot this far from all posts gets one.


def dot(first: Points, second: Points) -> Points:
    return np.asarray(first[..., 0] * second[..., 0] + first[..., 1] * second[..., 1])


def cross(first: Points, second: Points) -> Points:
    return np.asarray(first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0])


def totals(owners: Indexes, values: Points, count: int = 0) -> Points:
    """Return the sum of each owner's values. They are added one by one, and so are rounded alike everywhere."""
    return np.bincount(owners, values, count).astype(float)


def pairs_within(points: Points, reach: float) -> tuple[Indexes, Indexes]:
    """Return the sorted pairs of points that are nearer than `reach`, each pair both ways round."""
    boxes = shapely.box(*(points - reach - 0.01).T, *(points + reach + 0.01).T)
    found = shapely.STRtree(shapely.points(points)).query(boxes)
    first, second = np.divmod(np.sort(found[0] * len(points) + found[1]), len(points))
    kept = (first != second) & (lengths_of(points[first] - points[second]) < reach)
    return first[kept], second[kept]


def empty_spots(posts: Posts, terrain: Terrain) -> Points:
    """Return the spots that are far from every post, the farthest first."""
    resolution, reach = 5, 7
    shape = ((terrain.size.rows + 4) * resolution, (terrain.size.columns + 4) * resolution)
    points, room = np.array(posts.points) + 2, np.full(shape[0] * shape[1], 2.0)
    nearest = np.rint(points * resolution).astype(np.int64)
    steps = range(-reach, reach + 1)
    for offset in np.array([(x, y) for y in steps for x in steps if x * x + y * y < 40]):
        spot = nearest + offset
        np.minimum.at(room, spot[:, 1] * shape[1] + spot[:, 0], lengths_of(spot / resolution - points))
    wide = np.flatnonzero(room > _GAP)
    wide = wide[np.argsort(-room[wide], kind="stable")]
    return np.asarray(np.stack([wide % shape[1], wide // shape[1]], axis=1) / resolution - 2)


def evened(posts: Posts, terrain: Terrain) -> Points:
    """Return the posts' points, with those on guides moved sideways to halfway between the walls on either hand."""
    points, headings, before = np.array(posts.points), np.array(posts.headings), np.array(posts.before)
    first, second = pairs_within(points, 2.1)
    matter = (first >= posts.fixed_count) & (abs(dot(points[second] - points[first], headings[first])) < 0.85)
    first, second, count = first[matter], second[matter], len(points)
    is_loose = (headings[:, 0] == 0) & (headings[:, 1] == 0)
    itself, after = np.arange(count), np.arange(count)
    after[before[before != itself]] = itself[before != itself]
    normals, is_inner = headings[:, ::-1] * (1, -1), (before != itself) & (after != itself)
    for _ in range(_ROUNDS):
        apart = points[second] - points[first]
        aside, ahead = dot(apart, normals[first]), abs(dot(apart, headings[first]))
        facing = (ahead < 0.75) & (abs(aside) > 0.45)
        room = np.full((2, count), _WIDEST)
        np.minimum.at(room, ((aside[facing] > 0) * 1, first[facing]), abs(aside[facing]))
        shift = np.where(room.max(axis=0) < _WIDEST, room[1] - room[0], 0) * 0.3
        moves = normals * ((shift[before] + 2 * shift + shift[after]) / 4)[:, None]

        bend = np.where(is_inner, dot(points[before] + points[after] - 2 * points, normals), 0)
        moves += normals * (0.06 * (2 * bend - bend[before] - bend[after]))[:, None]  # This irons out kinks, not arcs.

        # Posts on no guide are pushed by whichever posts crowd them.
        loose = is_loose[first]
        distance = lengths_of(apart[loose])
        push = apart[loose] * (np.minimum(distance - 1.25, 0) / distance * 0.4)[:, None]
        moves += np.stack([totals(first[loose], push[:, axis], count) for axis in (0, 1)], axis=1)
        moves[: posts.fixed_count] = 0
        points = points + moves * terrain.has_room_at(points + moves)[:, None]
    return points


def relaxed(points: Points, sides: Indexes, posts: Posts, terrain: Terrain, everywhere: bool) -> Points:
    """Return the points, each moved towards the middle of those that it is joined to, which opens sharp corners.

    Unless `everywhere` is set, those in the midst of a guide stay on it.
    """
    post, other, count = sides.ravel(), sides[:, ::-1].ravel(), len(points)
    degrees, before = np.bincount(post, minlength=count), np.array(posts.before)
    is_guided = (before != np.arange(count)) & np.isin(np.arange(count), before[before != np.arange(count)])
    pull = np.where(is_guided, 0.12 * everywhere, 0.25) * (degrees > 2)
    pull[: posts.fixed_count] = 0
    for _ in range(3):
        middles = np.stack([totals(post, points[other, axis], count) for axis in (0, 1)], axis=1)
        moves = (middles / np.maximum(degrees, 1)[:, None] - points) * pull[:, None]
        points = points + moves * terrain.has_room_at(points + moves)[:, None]
    return points
