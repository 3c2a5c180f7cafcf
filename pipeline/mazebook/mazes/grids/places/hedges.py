"""A garden of hedges. Its lattice is cut to an outline with bays, or bent into a rounded, wavy or receding one."""

from collections.abc import Iterable
from itertools import product

from mazebook.drawing.geometry import Point, Stroke, between, join
from mazebook.mazes.grids.named import GroundSpec
from mazebook.mazes.grids.places.blocks import BlockGrid
from mazebook.mazes.grids.places.grid import Key, snapped, square_ways, wave
from mazebook.puzzles.geometry import Passage
from mazebook.puzzles.size import Size
from mazebook.rng import Rng

_RIM = 0.2  # The outer hedge needs so many cells beyond the lattice.


class HedgeGrid(BlockGrid):
    name = "hedges"
    plans = ("bays", "round", "wavy", "receding")
    width, verge = 0.56, 0.07
    graded_from, graded_to = 6, 22

    def __init__(self, size: Size, rng: Rng) -> None:
        super().__init__(size, rng)
        self._phase, self.may_be_parted = rng.random(), self.plan != "wavy"

    @classmethod
    def lay(cls, spec: GroundSpec, rng: Rng) -> "HedgeGrid | None":
        garden = cls(spec.size, rng)
        bare = _bays(spec.size, rng) if garden.plan == "bays" else set()
        return garden if garden._lay_blocks(spec, spec.size, rng, bare) else None

    def walls(self, passages: Iterable[Passage]) -> list[Stroke]:
        """Return a hedge on every side of a cell or an end's courtyard that no way passes through."""
        opened = {frozenset((self.keys[a], self.keys[b])) for a, b in passages}
        opened |= {frozenset((end, key)) for end, yard in self.yards.items() for key in yard}
        yard_of = {key: end for end, yard in self.yards.items() for key in yard}
        inside, hedges = {*self.keys, *yard_of}, list[Stroke]()
        for a, b in square_ways(product(range(-1, self.size.columns), range(-1, self.size.rows))):
            is_one_yard = a in yard_of and yard_of[a] == yard_of.get(b)
            if (a in inside or b in inside) and not is_one_yard and frozenset((a, b)) not in opened:
                (x, y), (across, down) = between(a, b), (b[1] - a[1], b[0] - a[0])
                hedges.append([snapped(self.at(x + half * across, y + half * down)) for half in (-0.5, 0, 0.5)])
        return join(hedges)

    def at(self, column: float, row: float) -> Point:
        # These run from -1 to 1 across the garden and down it.
        x, y = (2 * column + 1) / self.size.columns - 1, (2 * row + 1) / self.size.rows - 1
        if self.plan == "round":
            x, y = x * (1 - 0.15 * y * y), y * (1 - 0.15 * x * x)
        elif self.plan == "wavy":
            x, y = 0.96 * x + 0.04 * wave(0.6 * y + self._phase), 0.96 * y + 0.04 * wave(0.6 * x + self._phase)
        elif self.plan == "receding":
            x, y = x * (0.91 + 0.09 * y), y + 0.05 * (y * y - 1)
        across, down = self.size.columns / 2, self.size.rows / 2
        return across + x * (across - _RIM), down + y * (down - _RIM)


def _bays(size: Size, rng: Rng) -> set[Key]:
    """Return the cells that notch the two sides and cut off the corners."""
    depth, height = (size.columns + 2) // 8, size.rows // 4
    first = (size.rows - height) // 2 + rng.below(2)
    sides = [*range(depth), *range(size.columns - depth, size.columns)]
    ends = [*range(depth), *range(size.rows - depth, size.rows)]
    return set(product(sides, [*range(first, first + height), *ends]))
