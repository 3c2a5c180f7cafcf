"""This module lays a flowing grid from a plot and a seed.

It sets posts along guides and in the gaps between them, evens them out, and joins them into a mesh. It removes sides
until every face can be reached, chooses the gates and doors, and numbers the cells row by row.
"""

import math
from collections.abc import Callable
from functools import partial
from itertools import combinations, compress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazebook.drawing.borders import lengths_of
from mazebook.drawing.masks import Mask, Points
from mazebook.mazes.graph import UnionFind
from mazebook.mazes.grids.flowing import guides
from mazebook.mazes.grids.flowing.doorways import doors_in
from mazebook.mazes.grids.flowing.faces import Faces, faces_of
from mazebook.mazes.grids.flowing.gates import flowing_sides, gates_among
from mazebook.mazes.grids.flowing.mesh import sides_between
from mazebook.mazes.grids.flowing.net import LEAST_GAP, Net
from mazebook.mazes.grids.flowing.posts import BorderSide, Posts
from mazebook.mazes.grids.flowing.spacing import Indexes, empty_spots, evened, relaxed
from mazebook.mazes.grids.grid import DOOR_GAP, OUTSIDE
from mazebook.mazes.grids.named import GroundSpec
from mazebook.mazes.grids.terrain import Terrain, frame, pebble
from mazebook.puzzles.size import Size
from mazebook.rng import Rng


class _FlowStyle(NamedTuple):
    outline: Callable[[Size, Rng], Terrain]  # This is used where there is no figure.
    set_posts: Callable[[Posts, Terrain, Rng], None]
    is_loose: bool = False  # If so, its walls need not keep to their guides.


_FLOWS = {
    "contour": _FlowStyle(partial(pebble, waviness=0.032), guides.contours),
    "swirl": _FlowStyle(lambda size, rng: frame(size), guides.whirlpools),
    "organic": _FlowStyle(partial(pebble, waviness=0.012), guides.coral, is_loose=True),
}
_KEPT_FROM_CENTRE = 0.3
_BORDER_WORTH = 3  # This is more than any side is long, so the sides of borders are removed last.
_LEAST_LOOPS = 0.08  # With fewer loops for each cell, the ground is a corridor and not a maze.


class _Mesh(NamedTuple):
    sides: Indexes
    borders: list[BorderSide]
    middles: Points
    faces: Faces
    is_cell: Mask
    wide: Indexes  # These are the sides between two cells that a pencil can pass through.


def lay_net(flow: str, spec: GroundSpec, rng: Rng) -> Net | None:
    """Return a new net, or None if it is too cramped, offers too little choice, or has no two doors far apart."""
    terrain = spec.terrain or _FLOWS[flow].outline(spec.size, rng)
    posts = Posts(terrain, rng)
    _FLOWS[flow].set_posts(posts, terrain, rng)
    posts.add_scattered(empty_spots(posts, terrain), 0.8)
    points = evened(posts, terrain)
    sides = sides_between(points, posts, terrain)
    points = relaxed(points, sides, posts, terrain, _FLOWS[flow].is_loose)
    if not (mesh := _connected(points, sides, posts.border_sides)):
        return None
    cells, flows = mesh.faces.face_of.reshape(-1, 2), flowing_sides(points, mesh.sides, posts)
    gates = gates_among(mesh.sides, cells, mesh.wide, flows, len(mesh.borders), posts.fixed_count, rng)
    net = _numbered(terrain, points, mesh, gates)
    has_choice = len(gates) >= (1 + _LEAST_LOOPS) * len(net.centres) + 1
    if terrain.is_uneven:
        pairs = combinations(net.doors, 2)
        has_ends = any(a.cell != b.cell and math.dist(a.at, b.at) >= net.least_door_gap for a, b in pairs)
    else:
        has_ends = {(0, 1), (0, -1)} <= {door.out for door in net.doors}
    return net if has_choice and has_ends else None


def _connected(points: Points, sides: Indexes, borders: list[BorderSide]) -> _Mesh | None:
    """Return the mesh with each pocket that no wide side leads to merged into a cell beside it, or None on failure."""
    faces, kept = None, np.ones(len(sides), bool)
    for _ in range(8):
        kept = _without_loose_ends(sides, kept, len(borders))
        sides, borders = sides[kept], list(compress(borders, kept))
        middles = (points[sides[:, 0]] + points[sides[:, 1]]) / 2
        middles[: len(borders)] = [side.middle for side in borders]
        rim_count = sum(not side.left for side in borders)
        faces = faces_of(points, sides, middles, rim_count, faces and faces.only(kept))
        is_cell = np.ones(len(faces.areas), bool)
        is_cell[faces.face_of[[2 * index + 1 for index, side in enumerate(borders) if not side.left]]] = False
        cells = faces.face_of.reshape(-1, 2)
        is_inner = is_cell[cells[:, 0]] & is_cell[cells[:, 1]]
        is_wide = is_inner & faces.is_wide[::2] & faces.is_wide[1::2] & (cells[:, 0] != cells[:, 1])
        if (faces.areas[is_cell] <= 0).any() or not is_inner[rim_count:].all():  # An island or a side is astray.
            break
        worth = -lengths_of(points[sides[:, 1]] - points[sides[:, 0]])
        worth[: len(borders)] += _BORDER_WORTH
        spare = _spare_sides(cells, is_inner, is_wide, worth)
        spare += [side for side in faces.pinches.max(axis=1).tolist() if side >= rim_count and not spare]
        if not spare:
            return _Mesh(sides, borders, middles, faces, is_cell, np.flatnonzero(is_wide))
        kept = np.ones(len(sides), bool)
        kept[spare] = False
    return None


def _without_loose_ends(sides: Indexes, kept: Mask, borders: int) -> Mask:
    while True:
        degrees = np.bincount(sides[kept].ravel(), minlength=sides.max() + 1)
        loose = kept & (degrees[sides].min(axis=1) == 1) & (np.arange(len(sides)) >= borders)
        if not loose.any():
            return kept
        kept = kept & ~loose


def _spare_sides(cells: Indexes, is_inner: Mask, is_wide: Mask, worth: Points) -> list[int]:
    """Return the sides whose removal joins a cramped triangle or a pocket to a cell beside it, least worth first."""
    corners = np.bincount(cells.ravel())
    narrow = np.flatnonzero(is_inner & ~is_wide)
    narrow = narrow[np.argsort(worth[narrow], kind="stable")].tolist()
    groups, merged = UnionFind(len(corners)), set[int]()
    groups.joining(_pairs(cells[is_wide]))
    spare = []
    for side, (a, b) in zip(narrow, cells[narrow].tolist()):
        is_cramped = 3 in (corners[a], corners[b]) and worth[side] < 0
        # Cells merge only in pairs, or a whole row would become one.
        if a == b or (not merged & {a, b} and (groups.join(a, b) or is_cramped)):
            spare.append(side)
            merged |= {a, b}
    return spare


def _numbered(terrain: Terrain, points: Points, mesh: _Mesh, gates: list[int]) -> Net:
    sides, borders, middles, faces, is_cell, _ = mesh
    centres = np.rint(faces.centres * 1000).astype(np.int64)
    order = np.lexsort((centres[:, 0], centres[:, 1] // 1000))
    order = order[is_cell[order]]
    number = np.full(len(is_cell), OUTSIDE)
    number[order] = np.arange(len(order))
    cells, rim_count = number[faces.face_of].reshape(-1, 2), sum(not side.left for side in borders)
    wide = np.flatnonzero(faces.is_wide[: 2 * rim_count : 2])
    rim = middles[:rim_count]
    return Net(
        terrain.bounds,
        _pairs(centres[order] / 1000),
        _pairs(points),
        _slack(points, sides, middles, faces).tolist(),
        _pairs(sides),
        _pairs(cells),
        [side.curve for side in borders],
        rim_count,
        gates,
        doors_in(terrain, wide, cells[wide, 0], points[sides[wide]], middles[wide]),
        DOOR_GAP * float(lengths_of(rim - rim[:: 1 + rim_count // 100, None]).max()) if terrain.is_uneven else 0,
        terrain.is_uneven,
        terrain.lost,
    )


def _slack(points: Points, sides: Indexes, middles: Points, faces: Faces) -> Points:
    """Return how far a wall may cut the corner at each post, and still keep clear of what lies across the cell."""
    post, following = sides.ravel(), faces.following
    slack, across = np.ones(len(points)), following
    np.minimum.at(slack, post, lengths_of(points[post] - faces.centres[faces.face_of]) - _KEPT_FROM_CENTRE)
    for _ in range(4):
        across = following[across]
        is_apart = (post[across] != post) & (post[following[across]] != post) & (post[across] != post[following])
        np.minimum.at(slack, post[is_apart], lengths_of(points[post] - points[post[across]])[is_apart] - LEAST_GAP)
        is_apart &= post[following[following[across]]] != post
        np.minimum.at(slack, post[is_apart], lengths_of(points[post] - middles[across // 2])[is_apart] - LEAST_GAP)
    return np.maximum(slack, 0.05)


def _pairs(rows: NDArray[Any]) -> list[Any]:
    return list(zip(*rows.T.tolist()))
