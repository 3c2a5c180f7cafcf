"""Tangled strings. Each tile of a square lattice is a crossing or two bends, and at the rim a string turns back.

At first all are crossings, so that the strings run straight up. Tiles are then changed one at a time, never so that a
string strays back to the bottom: first at random, and then until no string is a closed ring and none is short.
A cell is the middle of a tile's side, and a spline runs through each string's cells. So strings cross squarely,
and never run together.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise, product

from mazebook.drawing.geometry import Point, Stroke, along, backwards
from mazebook.mazes.grids.named import GroundSpec
from mazebook.mazes.grids.places.grid import End, Key, PlaceGrid, neighbours_of, snapped, wave
from mazebook.puzzles.geometry import Clearing, Passage, PlaceGeometry
from mazebook.puzzles.size import Size
from mazebook.rng import Rng

# Tiles are at odd columns and rows, and the middles of their sides one step away. Each sort of tile takes the step by
# which a string comes in, and gives the step by which it goes on.
_CROSSING, _RISING, _FALLING = range(3)
_BENT_SHARE = 0.45
_LEAST_SHARE, _TRUE_SHARE = 0.42, 0.8  # Every string, and the true one, is at least this share of the mean length.
_CHANGES = 30  # A try may make so many changes, and one more for every four tiles.
_FIGURE = 0.1  # A figure at either end has this share of the width for its radius.
_FOR_A_LETTER = 0.45  # So many radii are left under each figure at the bottom.

Tiles = dict[Key, int]


class TangleGrid(PlaceGrid):
    name = "tangle"
    width = 0.3
    graded_from, graded_to = 5, 11

    def __init__(self, size: Size, rng: Rng) -> None:
        super().__init__(size, rng)
        # The strings come in at every tile of a narrow lattice, and otherwise at every third. So the other sides
        # of the rim can be paired, and the figures stand evenly.
        self._apart = 1 if size.columns < 7 else 3
        self._count = size.columns - 1 if self._apart == 1 else (size.columns + 3) // 3
        self._columns = self._apart * (self._count - 1) + 1
        self._radius = round(min(min(_FIGURE, 0.43 / self._count) * size.columns, 0.09 * size.rows), 2)
        self._top, self._height = 2 * self._radius + 0.75, size.rows - (4 + _FOR_A_LETTER) * self._radius - 1.5
        self._rows = max(2, 2 * round(self._height / 2 / max(0.9, 0.8 * size.columns / self._columns)))
        self._phases = rng.random(), rng.random()
        self._lines: dict[Passage, Stroke] = {}
        self._crossed: dict[Passage, Passage] = {}

    @classmethod
    def lay(cls, spec: GroundSpec, rng: Rng) -> "TangleGrid | None":
        tangle = cls(spec.size, rng)
        if not (strings := tangle._tangled(rng)):
            return None
        meetings = _meetings(strings)
        # Every string must cross another. The true one does so twice, and does not end above where it began.
        able = [string for string, count in zip(strings, meetings) if count > 1 and string[0][0] != string[-1][0]]
        able = [string for string in able if len(string) * len(strings) >= _TRUE_SHARE * sum(map(len, strings))]
        if not able or 0 in meetings:
            return None
        true = rng.choice(able)
        tangle._string_up([true, *(string for string in strings if string is not true)], rng)
        return tangle

    def line_between(self, a: int, b: int) -> Stroke:
        return self._lines[a, b]

    def turn(self, a: int, b: int, c: int) -> float:
        """A bend asks nothing of the reader, but a crossing does."""
        return (min(b, c), max(b, c)) in self._crossed

    def choices_on(self, route: Sequence[int]) -> int:
        return sum((min(step), max(step)) in self._crossed for step in pairwise(route))

    def place(self, passages: Sequence[Passage]) -> PlaceGeometry:
        return super().place(passages)._replace(crossings=self._over_and_under)

    def _tangled(self, rng: Rng) -> list[list[Key]] | None:
        """Return the sides that each string passes, from the bottom up, or None if this try found no good tangle."""
        places = list(product(range(1, 2 * self._columns, 2), range(1, 2 * self._rows, 2)))
        tiles = dict.fromkeys(places, _CROSSING)
        feet, turns = self._rim()

        sides = self._columns * (self._rows + 1) + self._rows * (self._columns + 1)

        def judged() -> tuple[list[list[Key]], tuple[int, int, float]]:
            """Return the strings, and their faults: the strays, the sides that they miss, and the shortest's lack."""
            strings = [_followed(tiles, turns, foot, (0, -1)) for foot in feet]
            lengths, strays = list(map(len, strings)), sum(string[-1][1] > 0 for string in strings)
            return strings, (strays, sides - sum(lengths), max(0, _LEAST_SHARE * sides / len(feet) - min(lengths)))

        for tile in rng.shuffled(list(places))[: round(_BENT_SHARE * len(places))]:
            for sort in (*rng.shuffled([_RISING, _FALLING]), _CROSSING):
                tiles[tile] = sort
                if not any(_followed(tiles, turns, foot, (0, -1))[-1][1] for foot in feet):
                    break
        (strings, fault), borders = judged(), list[Key]()
        for _ in range(_CHANGES + len(places) // 4):
            if not any(fault):
                return strings
            if not borders:  # A change can give more to the faulty part only where that meets the rest.
                part = {side for string in strings for side in string} if fault[1] else {*min(strings, key=len)}
                borders = [
                    (x, y)
                    for x, y in places
                    if ((x - 1, y) in part) != ((x + 1, y) in part) or ((x, y - 1) in part) != ((x - 1, y) in part)
                ]
            tile = rng.choice(borders or places)
            before, tiles[tile] = tiles[tile], (tiles[tile] + 1 + rng.below(2)) % 3
            if (changed := judged())[1] <= fault:
                (strings, fault), borders = changed, []
            else:
                tiles[tile] = before
        return None

    def _rim(self) -> tuple[list[Key], dict[Key, Key]]:
        """Return the sides where strings come in, and for each other side of the rim the one it turns to."""
        right, bottom = 2 * self._columns, 2 * self._rows
        held = range(1, right, 2 * self._apart)
        spare = [x for x in range(1, right, 2) if x not in held]
        lines = [[(x, y) for x in spare] for y in (0, bottom)]
        lines += [[(x, y) for y in range(1, bottom, 2)] for x in (0, right)]
        turns = {a: b for line in lines for pair in zip(line[::2], line[1::2]) for a, b in (pair, pair[::-1])}
        return [(x, bottom) for x in held], turns

    def _string_up(self, strings: list[list[Key]], rng: Rng) -> None:
        """Number the cells, and draw the strings through them. The first string is the true one."""
        (width, height), radius = self.size, self._radius
        points: dict[Key, Point] = {}
        starts, finishes = list[End](), list[End]()
        for string in strings:
            for ends, side, down in ((starts, string[0], 1), (finishes, string[-1], -1)):
                x = 1.1 * radius + (width - 2.2 * radius) * (side[0] - 1) / (2 * self._columns - 2)
                centre = snapped((x, height - (1 + _FOR_A_LETTER) * radius if down > 0 else radius))
                ends.append(End((side[0], side[1] + 2 * down), clearing := Clearing(centre, radius), clearing))
                points[ends[-1].key] = along(centre, (0, -down), radius + 0.08)
        paths = [[start.key, *_round_the_rim(string), end.key] for start, string, end in zip(starts, strings, finishes)]
        points |= {key: self._at(key, rng) for path in paths for key in path[1:-1]}
        ways = [way for path in paths for way in pairwise(path)]
        in_order = {key: points[key] for key in sorted(points, key=lambda key: key[::-1])}
        self._number(
            in_order, neighbours_of(list(in_order), ways), [starts[0], finishes[0], *starts[1:], *finishes[1:]]
        )
        self.starts = [self.cell_at[start.key] for start in starts]
        through: dict[Key, list[Passage]] = {}
        for path in paths:
            cells = [self.cell_at[key] for key in path]
            for (a, b), curve in zip(pairwise(cells), _spline([self.centres[cell] for cell in cells])):
                self._lines[passage := (min(a, b), max(a, b))] = curve if a < b else backwards(curve)
                (ax, ay), (bx, by) = self.keys[a], self.keys[b]
                if ax == bx or ay == by:
                    through.setdefault(((ax + bx) // 2, (ay + by) // 2), []).append(passage)
        crossings = [rng.shuffled(pair) for pair in through.values() if len(pair) == 2]
        self._over_and_under = [(over, under) for over, under in crossings]
        self._crossed = {a: b for pair in crossings for a, b in (pair, pair[::-1])}

    def _at(self, key: Key, rng: Rng) -> Point:
        # A turn at the rim reaches a third of a tile beyond it.
        x, y = min(max(key[0], -0.7), 2 * self._columns + 0.7), min(max(key[1], -0.7), 2 * self._rows + 0.7)
        x, y = (x + 0.7) / (2 * self._columns + 1.4), y / (2 * self._rows)
        sway, verge = min(0.02 * self.size.columns, 0.2), 0.1
        across = sway * wave(self._phases[0] + 1.3 * y + 0.5 * x) + 0.1 * (rng.random() - 0.5)
        down = sway * wave(self._phases[1] + 1.6 * x) * 4 * y * (1 - y) + 0.1 * (rng.random() - 0.5)
        return sway + verge + x * (self.size.columns - 2 * (sway + verge)) + across, self._top + y * self._height + down


def _meetings(strings: list[list[Key]]) -> list[int]:
    """Return how often each string crosses another."""
    straight = [
        {((a[0] + b[0]) // 2, (a[1] + b[1]) // 2) for a, b in pairwise(string) if a[0] == b[0] or a[1] == b[1]}
        for string in strings
    ]
    return [sum(len(own & other) for other in straight if other is not own) for own in straight]


def _followed(tiles: Tiles, turns: Mapping[Key, Key], side: Key, step: Key) -> list[Key]:
    """Return the sides that a string passes from this one, until it leaves the lattice."""
    (x, y), (across, down), string = side, step, [side]
    while True:
        if (sort := tiles.get((x + across, y + down))) is not None:
            x, y = x + across, y + down
            if sort != _CROSSING:
                across, down = (-down, -across) if sort == _RISING else (down, across)
            x, y = x + across, y + down
        elif (x, y) in turns:
            (x, y), across, down = turns[x, y], -across, -down
        else:
            return string
        string.append((x, y))


def _round_the_rim(string: list[Key]) -> list[Key]:
    """Return the string with a point outside the rim wherever it turns back there."""
    path = string[:1]
    for (ax, ay), (bx, by) in pairwise(string):
        x, y = (ax + bx) // 2, (ay + by) // 2
        if (ax == bx or ay == by) and x % 2 == 0 == y % 2:
            path.append((x + (1 if x else -1), y) if ax == bx else (x, y + (1 if y else -1)))
        path.append((bx, by))
    return path


def _spline(points: list[Point]) -> list[Stroke]:
    """Return a curve from each point to the next. The string leaves and arrives upright."""
    below, above = (points[1][0], points[0][1] + 0.5), (points[-2][0], points[-1][1] - 0.5)
    padded, curves = [below, *points, above], list[Stroke]()
    for before, a, b, after in zip(padded, padded[1:], padded[2:], padded[3:]):
        leaving, arriving = (b[0] - before[0], b[1] - before[1]), (a[0] - after[0], a[1] - after[1])
        curves.append([a, (*snapped(along(a, leaving, 0.2)), *snapped(along(b, arriving, 0.2)), *b)])
    return curves
