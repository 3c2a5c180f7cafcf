"""Streets and hedges lie on a square lattice that is gently bent. Square blocks of it are left out as clearings."""

from abc import abstractmethod
from collections.abc import Collection
from itertools import product
from typing import ClassVar

from mazebook.drawing.geometry import Point, Stroke, between
from mazebook.mazes.grids.named import GroundSpec
from mazebook.mazes.grids.places.grid import End, Key, PlaceGrid, Way, end_shares, snapped, square_ways
from mazebook.puzzles.geometry import Clearing
from mazebook.puzzles.size import Size
from mazebook.rng import Rng

_END_SHARE = 0.21  # The block of an end takes about this share of the shorter side.
_CELLS_TO_A_PLOT = 42
_PIECES = 4  # A bent way is drawn in so many straight pieces.


class BlockGrid(PlaceGrid):
    verge: ClassVar[float] = 0  # A clearing keeps so far inside its block.

    @abstractmethod
    def at(self, column: float, row: float) -> Point:
        """Return the point of the page for a point of the lattice, whose cells are at whole numbers."""

    def line_between(self, a: int, b: int) -> Stroke:
        shares = (piece / _PIECES for piece in range(_PIECES + 1))
        return [snapped(self.at(*between(self.keys[a], self.keys[b], share))) for share in shares]

    def _lay_blocks(
        self, spec: GroundSpec, lattice: Size, rng: Rng, bare: Collection[Key] = (), shut: Collection[Way] = ()
    ) -> bool:
        """Lay the ends and the plots, and then the cells. None is at a `bare` key, and no way is a `shut` one."""
        side = max(1, round(_END_SHARE * min(lattice) + 0.25))
        free = set(product(range(lattice.columns), range(lattice.rows)))
        ends = []
        self.yards: dict[Key, set[Key]] = {}  # Each end's block is given by the cell that leads to it.
        for across, down in end_shares(spec.ends, rng):
            left, top = int(across * (lattice.columns - side) + 0.5), int(down * (lattice.rows - side) + 0.5)
            free -= _block(left, top, side)
            is_left = 2 * left + side < lattice.columns
            row, (inside, outside) = top + side - 1, (left + side - 1, left + side) if is_left else (left, left - 1)
            self.yards[outside, row] = _block(left, top, side)
            clearing = Clearing(snapped(self.at(inside, row)), 0.45)
            ends.append(End((outside, row), clearing, self._clearing(left, top, side)))
        free -= {*bare} - {end.key for end in ends}
        for _ in range(len(free) // _CELLS_TO_A_PLOT):
            span = min(side, 2 + rng.below(2))
            corners = [(rng.below(lattice.columns - span), rng.below(lattice.rows - span)) for _ in range(6)]
            if roomy := [at for at in corners if _block(at[0] - 1, at[1] - 1, span + 2) <= free]:
                free -= _block(*roomy[0], span)
                self.plots.append(self._clearing(*roomy[0], span))
        ways = [way for way in square_ways(sorted(free)) if way not in shut]
        return self._lay_out({key: self.at(*key) for key in free}, ways, ends)

    def _clearing(self, left: int, top: int, side: int) -> Clearing:
        """Return the circle that fits a block."""
        column, row, half = left + (side - 1) / 2, top + (side - 1) / 2, side / 2
        width = self.at(column + half, row)[0] - self.at(column - half, row)[0]
        height = self.at(column, row + half)[1] - self.at(column, row - half)[1]
        return Clearing(snapped(self.at(column, row)), round(min(width, height) / 2 - self.verge, 2))


def _block(left: int, top: int, side: int) -> set[Key]:
    return set(product(range(left, left + side), range(top, top + side)))
