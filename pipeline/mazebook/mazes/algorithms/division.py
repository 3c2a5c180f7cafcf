"""Recursive division cuts a room in two with a wall, leaves one passage through it, and divides each half in turn.

The longer a side of the room, the likelier it is to be cut.
"""

from math import floor

from mazebook.mazes.graph import Graph, UnionFind
from mazebook.puzzles.geometry import Passage
from mazebook.rng import Rng


def carve(graph: Graph, rng: Rng) -> list[Passage]:
    if graph.rectangular:
        return _divide_rectangle(len(graph.rows[0]), len(graph.rows), rng)
    return _divide_any(graph, rng)


def _divide_rectangle(columns: int, rows: int, rng: Rng) -> list[Passage]:
    random = rng.random
    passages: list[Passage] = []
    rooms = [(0, columns, rows)]  # A room is its top left cell, its width and its height.
    while rooms:
        corner, width, height = rooms.pop()
        if width == 1 or height == 1:
            step = 1 if height == 1 else columns
            for cell in range(corner, corner + (width * height - 1) * step, step):
                passages.append((cell, cell + step))
        elif random() * (width + height) < width:
            cut = 1 + floor(random() * (width - 1))
            beyond = corner + cut + floor(random() * height) * columns
            passages.append((beyond - 1, beyond))
            rooms += (corner, cut, height), (corner + cut, width - cut, height)
        else:
            cut = 1 + floor(random() * (height - 1))
            beyond = corner + cut * columns + floor(random() * width)
            passages.append((beyond - columns, beyond))
            rooms += (corner, width, cut), (corner + cut * columns, width, height - cut)
    return passages


def _divide_any(graph: Graph, rng: Rng) -> list[Passage]:
    """Divide rooms of any shape. A cut may leave many pieces, so just enough passages are opened to join them."""
    axes = [[round(anchor[axis] * 1000) for anchor in graph.anchors] for axis in (0, 1)]
    passages: list[Passage] = []
    rooms = [list(range(len(graph)))]
    while rooms:
        room = rooms.pop()
        place = {cell: index for index, cell in enumerate(room)}
        beyond = _cut(room, axes, rng)
        groups = UnionFind(len(room))
        across: list[Passage] = []
        for a, cell in enumerate(room):
            for other in graph.neighbours[cell]:
                if (b := place.get(other, -1)) > a:
                    if beyond[a] == beyond[b]:
                        groups.join(a, b)
                    else:
                        across.append((a, b))
        pieces: dict[int, list[int]] = {}
        for index, cell in enumerate(room):
            pieces.setdefault(groups.find(index), []).append(cell)
        passages += [(room[a], room[b]) for a, b in groups.joining(rng.shuffled(across))]
        rooms += [piece for piece in pieces.values() if len(piece) > 1]
    return passages


def _cut(room: list[int], axes: list[list[int]], rng: Rng) -> list[bool]:
    """Return, for each cell of the room, whether it lies beyond a random straight cut."""
    xs, ys = (sorted({axis[cell] for cell in room}) for axis in axes)
    width, height = xs[-1] - xs[0], ys[-1] - ys[0]
    if width + height == 0:  # These are pieces of one tile, parted by an outline.
        return [cell > room[0] for cell in room]
    axis, values = (axes[0], xs) if rng.random() * (width + height) < width else (axes[1], ys)
    limit = rng.choice(values[1:])
    return [axis[cell] >= limit for cell in room]
