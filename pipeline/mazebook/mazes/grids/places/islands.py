"""Islands and bridges. Each cell is an island, dropped at random wherever there is still room.

A way joins two islands if no third lies near the middle of the line between them, so a bridge touches only its own two.
"""

from mazebook.drawing.geometry import Point, between
from mazebook.mazes.graph import rows_by
from mazebook.mazes.grids.named import GroundSpec
from mazebook.mazes.grids.places.grid import End, Key, PlaceGrid, Way, end_shares, is_within, snapped
from mazebook.mazes.grids.trails.sites import UNIT, FreeSpace
from mazebook.puzzles.geometry import Clearing
from mazebook.rng import Rng

_END, _LAGOON = 0.115, 0.075  # These radii are shares of the shorter side.
_SHORE = 0.5  # No island's middle is nearer than this to the edge of the ground.
_LONGEST = 26  # This is the longest way, in sixteenths of a cell.
_DARTS = 5  # So many points are tried for each cell of the size.


class IslandGrid(PlaceGrid):
    name = "islands"
    width = 0.26
    graded_from, graded_to = 6, 13

    @classmethod
    def lay(cls, spec: GroundSpec, rng: Rng) -> "IslandGrid | None":
        sea, (width, height) = cls(spec.size, rng), spec.size
        radius, space = round(_END * min(spec.size), 2), FreeSpace(spec.size, round(_SHORE * UNIT))
        ends = []
        for x, y in end_shares(spec.ends, rng):
            centre = snapped((radius + x * (width - 2 * radius), radius + y * (height - 2 * radius)))
            beside = (
                centre[0] + (1 if x < 0.5 else -1) * (radius + 0.66),
                centre[1] + (0.2 if y < 0.5 else -0.2) * radius,
            )
            space.keep_out(clearing := Clearing(centre, radius))
            space.put(key := (round(beside[0] * UNIT), round(beside[1] * UNIT)), 0)
            ends.append(End(key, clearing, clearing))
        for _ in range(min(width, height) // 3):
            lagoon = Clearing((rng.below(width), rng.below(height)), round(_LAGOON * min(spec.size), 2))
            others = [*(end.stand for end in ends), *sea.plots]
            if not any(is_within(lagoon.centre, centre, lagoon.radius + other + 2) for centre, other in others):
                space.keep_out(lagoon._replace(radius=lagoon.radius - 0.15))
                sea.plots.append(lagoon)
        if spec.is_a_spread:
            space.part(rng)
        darts = ((rng.below(width * UNIT), rng.below(height * UNIT)) for _ in range(_DARTS * width * height))
        space.put_along(darts, 0)
        space.fill()
        points = {site: (site[0] / UNIT, site[1] / UNIT) for site in space.points}
        ways = [(a, b) for a, b in _open_ways(space.points) if _passes_clear(between(points[a], points[b]), ends)]
        if not sea._lay_out(points, ways, ends):
            return None
        sea.rows = rows_by(y // UNIT for _, y in sea.keys)  # Some algorithms work row by row.
        return sea

    def holds_a_mark(self, cell: int, ways: int) -> bool:
        return True


def _open_ways(sites: list[Key]) -> list[Way]:
    squares: dict[Key, list[Key]] = {}
    for x, y in sites:
        squares.setdefault((x // _LONGEST, y // _LONGEST), []).append((x, y))
    ways = []
    for a in sites:
        x, y = a[0] // _LONGEST, a[1] // _LONGEST
        near = [b for across in (-1, 0, 1) for down in (-1, 0, 1) for b in squares.get((x + across, y + down), ())]
        near = [b for b in near if 0 < _squared(a, b) <= _LONGEST**2]
        ways += [(a, b) for b in near if a < b and all(c == b or _is_beside(a, b, c) for c in near)]
    return ways


def _is_beside(a: Key, b: Key, c: Key) -> bool:
    """Return whether c lies well outside the circle that has the way from a to b as its diameter."""
    return (c[0] - a[0]) * (c[0] - b[0]) + (c[1] - a[1]) * (c[1] - b[1]) > 50


def _squared(a: Key, b: Key) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def _passes_clear(middle: Point, ends: list[End]) -> bool:
    return not any(is_within(middle, end.stand.centre, end.stand.radius + 0.4) for end in ends)
