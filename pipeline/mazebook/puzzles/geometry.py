"""`MazeGeometry` is all that is needed to draw a maze, whatever grid it was carved on.

Lengths are in cells: a corridor is about one unit wide, and y runs downwards. A cell is known by its index. In a 2x1
maze of squares the centres are (0.5, 0.5) and (1.5, 0.5), the one passage is (0, 1), and there are no inner walls.
"""

import math
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat
from string import ascii_uppercase
from typing import NamedTuple

from mazebook.drawing.geometry import Bounds, Point, Step, Stroke, between
from mazebook.figures.figure import Figure
from mazebook.puzzles.packed import PackedStrokes, Points
from mazebook.puzzles.rules import PlacedRule

Passage = tuple[int, int]
PATH_WIDTH = 0.56  # On a grid without walls, a path is this wide with its edges.
BROAD_PATH = 0.62  # So it is in a first maze, which makes it 25 mm wide or more on A4 and letter.
# A ground and its painter must agree on these lengths.
RAMPART_STEP = (0.8, 0.5)  # From one cell of the ramparts to the next is so far across and down.
TERRACE = 0.3  # A flight of steps goes so much further down.
WAIST, LEAN = 0.3, 0.2  # A cell of a room is so far above its floor, and so far to one side of its middle.


class Door(NamedTuple):
    """A door is a stretch of the rim that can be opened."""

    cell: int
    piece: int  # This is its index in `Grid.rim`.
    at: Point
    out: Point  # This unit vector points away from the maze.
    setback: float = 0.0  # The last wall is passed so far out.
    room: float = math.inf  # A mark of at most this radius fits beyond the setback.


class Doorway(NamedTuple):
    """A doorway is a door that an open maze uses."""

    door: Door
    line: Stroke  # It leads from the centre of the door's cell to the door.
    gap: Stroke  # This piece of the rim is left out.


class Bridge(NamedTuple):
    """A bridge is a cell with a tunnel under it, from the cell `before` (north or west) to the cell `after`."""

    cell: int
    before: int
    after: int


class Ends(NamedTuple):
    start: int
    goal: int
    entrance: Door | None  # An end that is away from the rim has no door.
    exit: Door | None

    @classmethod
    def through(cls, entrance: Door, exit: Door) -> "Ends":
        return cls(entrance.cell, exit.cell, entrance, exit)


class Clearing(NamedTuple):
    """A clearing is a round place where a path begins or ends."""

    centre: Point
    radius: float

    def mouth(self, cell_centre: Point, beyond: float = 0) -> Point:
        """Return where the path from this cell meets the clearing's edge."""
        return between(self.centre, cell_centre, (self.radius + beyond) / math.dist(self.centre, cell_centre))


class Paths(NamedTuple):
    """These are the middle lines of the corridors, for a maze that is drawn as lanes or paths."""

    runs: PackedStrokes = PackedStrokes()
    fillets: PackedStrokes = PackedStrokes()  # They round the corners of forks.
    decks: PackedStrokes = PackedStrokes()  # They are the curves that go over bridges.


class PlaceGeometry(NamedTuple):
    """This is what the painter of a place needs besides its paths, which are one run for each passage."""

    name: str
    plan: str  # Each ground is laid to one of a few plans, such as a town on a river.
    stands: Mapping[int, Clearing]  # The picture at each end fills this, by the cell that leads to it.
    plots: Sequence[Clearing]  # These are kept free for scenery.
    barriers: Mapping[Passage, Stroke] = {}  # These streets are drawn, and blocked.
    rows: Sequence[Stroke] = ()  # These lines cross the page: the edges of terraces, or the rows of streets.
    river: Sequence[Step] = ()
    crossings: Sequence[tuple[Passage, Passage]] = ()  # The first string of each goes over the second.


def encode_passages(passages: Sequence[Passage], cells: int) -> Sequence[int]:
    """Return each passage as lower cell * cells + higher cell, in rising order."""
    return array("q", sorted([a * cells + b if a < b else b * cells + a for a, b in passages]))


def decode_passages(codes: Sequence[int], cells: int) -> list[Passage]:
    return list(map(divmod, codes, repeat(cells)))


@dataclass(frozen=True, eq=False)
class MazeGeometry:
    look: str  # This is a key of `LOOKS`.
    figure: Figure | None  # The maze fills or hides this.
    bounds: Bounds
    is_shaped: bool
    is_rectangular: bool  # Its cells are whole squares.
    clearance: float  # The route keeps this far from the centre line of any wall.
    narrowest: float  # The walls on either hand of the route come this close.

    centres: Points
    passage_codes: Sequence[int]  # These come from `encode_passages`.
    bridges: Sequence[Bridge]
    ends: Ends
    route: Sequence[int]
    placed_rule: PlacedRule | None

    walls: PackedStrokes
    borders: PackedStrokes  # These walls lie between the parts of an illustration.
    floor: PackedStrokes  # These closed contours are the rim of the closed maze.
    open_rim: PackedStrokes
    paths: Paths
    doorways: Sequence[Doorway]  # The entrance and the exit come first, and then those of a rule's other starts.
    clearings: Mapping[int, Clearing]  # Each is given by the cell that leads to it.
    place: PlaceGeometry | None

    # The route is broken under each bridge, and leaves out the errands, which are walked there and back.
    route_line: PackedStrokes
    open_route_line: PackedStrokes  # It goes on through the doors, or to the clearings.
    errands: Sequence[tuple[list[Stroke], list[Stroke]]]  # Each is given from its fork, and from one cell further on.

    # These are given only where a mark may stand.
    rooms: Mapping[int, float]  # The nearest side of a cell is so far from its centre.
    cell_floors: Mapping[int, list[Stroke]]
    passage_lines: Mapping[Passage, list[Stroke]]

    seam: tuple[float, float] | None = None  # A spread has nothing but level ways between these two xs.

    def passages(self) -> list[Passage]:
        return decode_passages(self.passage_codes, len(self.centres))

    @property
    def starts(self) -> dict[int, str]:
        """Return the letter of each start, from left to right, if the rule has several."""
        if not (rule := self.placed_rule) or rule.start is None:
            return {}
        return dict(
            zip(sorted([rule.start, *rule.cells_of("false-start")], key=self.centres.__getitem__), ascii_uppercase)
        )
