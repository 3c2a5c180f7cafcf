"""A maze as text: box lines for a plain square grid, and Braille dots for any other."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from mazebook.drawing.geometry import Point, Stroke, between, flatten
from mazebook.puzzles.geometry import MazeGeometry
from mazebook.puzzles.packed import Points
from mazebook.puzzles.rules import RuleMark

_JOINTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"  # A joint's index sums its walls: 1 up, 2 right, 4 down and 8 left.
_SIGNS = {"false-start": "S", "hazard": "X", "item": "*", "key": "k", "door": "D"}
_DOT_BITS = ((1, 8), (2, 16), (4, 32), (64, 128))
_DOTS_PER_CELL = 8


def to_text(maze: MazeGeometry, opened: bool, solved: bool) -> str:
    walls = [*maze.walls.unpack(), *maze.borders.unpack(), *(maze.open_rim if opened else maze.floor).unpack()]
    has_walls, walls = bool(walls), walls or maze.paths.runs.unpack()
    labels: list[tuple[Point, str]] = []
    if solved:
        errands = [stroke for line, _ in maze.errands for stroke in line]
        labels += [(point, "•") for point in _along([*maze.route_line.unpack(), *errands], 0.25)]
    for bridge in maze.bridges:  # A bridge is drawn along the passage that goes over.
        labels.append((maze.centres[bridge.cell], "║" if bridge.after == bridge.cell + 1 else "═"))
    for mark in maze.placed_rule.marks if maze.placed_rule else ():
        labels.append((maze.centres[mark.cell], _label(mark, maze.centres)))
    if opened or solved:
        labels += [(maze.centres[maze.route[0]], "S"), (maze.centres[maze.ends.goal], "G")]
    left, top, right, bottom = maze.bounds
    rows = _boxes(walls, int(right), int(bottom)) if maze.is_rectangular else _dots(walls, maze.bounds)
    for (x, y), label in labels:
        row, column = int((y - top) * 2 + 0.01), int((x - left) * 4 + 0.01)
        if label != "•" or rows[row][column] == " " or not has_walls:
            first = max(0, column - (len(label) - 1) // 2)
            rows[row][first : first + len(label)] = label
    return "\n".join("".join(row).rstrip() for row in rows)


def _label(mark: RuleMark, centres: Points) -> str:
    if mark.to is not None:
        (x, y), (to_x, to_y) = centres[mark.cell], centres[mark.to]
        return "→↘↓↙←↖↑↗"[round(math.atan2(to_y - y, to_x - x) / (math.pi / 4)) % 8]
    return mark.text or f"{_SIGNS.get(mark.role, '?')}{mark.id or ''}"


def _along(strokes: Iterable[Stroke], spacing: float) -> Iterator[Point]:
    for stroke in strokes:
        for a, b in pairwise(flatten(stroke)):
            spans = max(abs(b[0] - a[0]), abs(b[1] - a[1]) / (2 if spacing > 0.2 else 1))
            count = max(1, math.ceil(spans / spacing))
            yield from (between(a, b, i / count) for i in range(count + 1))


def _boxes(walls: list[Stroke], columns: int, rows: int) -> list[list[str]]:
    """Draw each cell as four characters across and two down."""
    joints = [[0] * (4 * columns + 1) for _ in range(2 * rows + 1)]
    for stroke in walls:
        for (x0, y0), (x1, y1) in map(sorted, pairwise(flatten(stroke))):
            for x in range(int(4 * x0), int(4 * x1)):
                joints[int(2 * y0)][x] |= 2
                joints[int(2 * y0)][x + 1] |= 8
            for y in range(int(2 * y0), int(2 * y1)):
                joints[y][int(4 * x0)] |= 4
                joints[y + 1][int(4 * x0)] |= 1
    return [[_JOINTS[joint] for joint in row] for row in joints]


def _dots(walls: list[Stroke], bounds: tuple[float, float, float, float]) -> list[list[str]]:
    left, top, right, bottom = bounds
    dots = [[0] * (int((right - left) * 4) + 2) for _ in range(int((bottom - top) * 2) + 2)]
    for x, y in _along(walls, 1 / _DOTS_PER_CELL):
        across, down = (max(0, round(offset * _DOTS_PER_CELL)) for offset in (x - left, y - top))
        dots[down // 4][across // 2] |= _DOT_BITS[down % 4][across % 2]
    return [[chr(0x2800 + bits) if bits else " " for bits in row] for row in dots]
