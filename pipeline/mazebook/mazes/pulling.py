"""A spread is pulled apart down its middle, to leave a seam for the fold. Whatever crosses the seam is level."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from mazebook.drawing.geometry import Box, Point, Step, Stroke, between, end_of, flatten, join, moved, straightened
from mazebook.drawing.symbols import rectangle
from mazebook.puzzles.geometry import Clearing, Door, Doorway, MazeGeometry, Paths, PlaceGeometry
from mazebook.puzzles.packed import PackedStrokes, Points

# No page may change a maze, so the seam is a share of its width or its height that holds the usual inside margins.
_OF_THE_WIDTH, _OF_THE_HEIGHT = 0.115, 0.19


def pulled_apart(maze: MazeGeometry) -> MazeGeometry:
    _, _, width, height = maze.bounds
    seam = _Seam(width / 2, round(max(2, _OF_THE_WIDTH * width, _OF_THE_HEIGHT * height)))
    halves = ((maze.centres[a], maze.centres[b]) for a, b in maze.passages())
    levels = [between(a, b)[1] for a, b in halves if seam.parts(a[0], b[0])]
    walls, corridors = seam.walls(maze.walls.unpack(), levels)
    floor = [Box(0, 0, seam.left, height), Box(seam.right, 0, width + seam.width, height), *corridors]
    entrance, exit = (door and seam.door(door) for door in (maze.ends.entrance, maze.ends.exit))
    return replace(
        maze,
        bounds=(0, 0, width + seam.width, height),
        seam=(seam.left, seam.right),
        is_rectangular=False,
        centres=Points(map(seam.of, maze.centres)),
        ends=maze.ends._replace(entrance=entrance, exit=exit),
        walls=PackedStrokes.of(walls),
        floor=PackedStrokes.of([ring for box in floor for ring in rectangle(box)] if entrance else []),
        open_rim=PackedStrokes.of(seam.walls(maze.open_rim.unpack(), [])[0]),
        paths=Paths(*map(seam.packed, maze.paths)),
        doorways=[Doorway(seam.door(door), seam.line(line), seam.line(gap)) for door, line, gap in maze.doorways],
        clearings={cell: seam.clearing(clearing) for cell, clearing in maze.clearings.items()},
        place=maze.place and seam.place(maze.place),
        route_line=seam.packed(maze.route_line),
        open_route_line=seam.packed(maze.open_route_line),
        errands=[(seam.lines(whole), seam.lines(further)) for whole, further in maze.errands],
        cell_floors={cell: seam.lines(rings) for cell, rings in maze.cell_floors.items()},
        passage_lines={passage: seam.lines(lines) for passage, lines in maze.passage_lines.items()},
    )


class _Seam:
    def __init__(self, middle: float, width: int) -> None:
        self.left, self.right, self.width = middle, middle + width, width

    def parts(self, x: float, other: float) -> bool:
        return (x > self.left) != (other > self.left)

    def of(self, point: Sequence[float]) -> Point:
        return point[0] + self.width * (point[0] > self.left), point[1]

    def door(self, door: Door) -> Door:
        return door._replace(at=self.of(door.at))

    def clearing(self, clearing: Clearing) -> Clearing:
        return clearing._replace(centre=self.of(clearing.centre))

    def line(self, stroke: Sequence[Step]) -> Stroke:
        if not any(self.parts(stroke[0][0], x) for step in stroke for x in step[::2]):
            return moved(list(stroke), self.of)
        points: Stroke = [self.of(stroke[0])]
        for a, b in pairwise(flatten(list(stroke))):
            if self.parts(a[0], b[0]):
                level = self._level(a, b)
                points += [(x, level) for x in ((self.left, self.right) if a[0] < b[0] else (self.right, self.left))]
            points.append(self.of(b))
        return straightened(point for point, after in zip(points, [*points[1:], None]) if point != after)

    def lines(self, strokes: Iterable[Stroke]) -> list[Stroke]:
        return list(map(self.line, strokes))

    def packed(self, strokes: PackedStrokes) -> PackedStrokes:
        return PackedStrokes.of(self.lines(strokes.unpack()))

    def place(self, place: PlaceGeometry) -> PlaceGeometry:
        barriers = {way: line for way, line in place.barriers.items() if not self.parts(line[0][0], line[-1][0])}
        return place._replace(
            stands={cell: self.clearing(stand) for cell, stand in place.stands.items()},
            plots=[self.clearing(plot) for plot in place.plots if abs(plot.centre[0] - self.left) > 0.7 * plot.radius],
            barriers={way: self.line(line) for way, line in barriers.items()},
            rows=self.lines(place.rows),
            river=place.river and self.line(place.river),
        )

    def walls(self, strokes: list[Stroke], levels: list[float]) -> tuple[list[Stroke], list[Box]]:
        """Return the walls of both halves and of a corridor at each of the levels, and those corridors' floors."""
        pieces = [piece for stroke in strokes for a, b in pairwise(map(end_of, stroke)) for piece in self._cut(a, b)]
        posts = [y for a, b in pieces if a[0] == b[0] == self.left for _, y in (a, b)]
        corridors = [
            Box(self.left, max(y for y in posts if y < level), self.right, min(y for y in posts if y > level))
            for level in (levels if posts else ())
        ]
        sides = [((self.left, y), (self.right, y)) for box in corridors for y in (box.top, box.bottom)]
        return join([a, b] for a, b in (*pieces, *sides)), corridors

    def _cut(self, a: Point, b: Point) -> Iterator[tuple[Point, Point]]:
        """Yield the parts of a wall on each half. One that lies along the middle is on both."""
        a, b = sorted((a, b))
        if a[0] < self.left < b[0]:
            level = self._level(a, b)
            yield from ((a, (self.left, level)), ((self.right, level), self.of(b)))
            return
        if b[0] <= self.left:
            yield a, b
        if a[0] >= self.left:
            yield (a[0] + self.width, a[1]), (b[0] + self.width, b[1])

    def _level(self, a: Point, b: Point) -> float:
        return between(a, b, (self.left - a[0]) / (b[0] - a[0]))[1]
