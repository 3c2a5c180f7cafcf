"""A ground of trails as a grid: its cells are sites, and it has paths in place of walls."""

from collections.abc import Collection, Sequence
from functools import cached_property

from mazebook.drawing.geometry import Point, Stroke
from mazebook.mazes.graph import Graph, Links, distances, links_of, rows_by
from mazebook.mazes.grids.grid import Crossing, digest, packed
from mazebook.mazes.grids.named import GroundSpec
from mazebook.mazes.grids.paths import PathGrid, Trimmed
from mazebook.mazes.grids.trails.curves import Curves
from mazebook.mazes.grids.trails.lattice import lay_lattice
from mazebook.mazes.grids.trails.sites import UNIT, Site, lay_sites
from mazebook.mazes.grids.trails.ways import lay_ways
from mazebook.puzzles.geometry import PATH_WIDTH, Bridge, Clearing, Passage, Paths
from mazebook.puzzles.packed import PackedStrokes
from mazebook.puzzles.rules import PlacedRule
from mazebook.puzzles.size import Size
from mazebook.rng import Rng


class TrailGrid(PathGrid):
    graded_from = 8
    clearance = PATH_WIDTH / 2
    is_curved = True

    def __init__(
        self,
        size: Size,
        clearings: Sequence[Clearing],
        sites: list[Site],
        neighbours: Links,
        ends: tuple[int, ...],
        crossings: Sequence[Crossing] = (),
        bridges: Sequence[Bridge] = (),
    ) -> None:
        """The sites are in reading order."""
        anchors = [(x / UNIT, y / UNIT) for x, y in sites]
        Graph.__init__(self, neighbours, anchors, rows_by(y // UNIT for _, y in sites))
        self.bounds = (0, 0, *size)
        self.clearings, self.ends, self._all_clearings = dict(zip(ends, clearings)), ends, clearings
        self._size, self._sites, self._crossings, self.bridges = size, sites, crossings, bridges

    @classmethod
    def lay(cls, spec: GroundSpec, rng: Rng) -> "TrailGrid | None":
        size, ends, with_crossings, starts = spec.size, spec.ends, spec.with_crossings, spec.starts
        if not (
            sites := lay_lattice(size, ends, starts, rng)
            if starts > 1
            else lay_sites(size, ends, rng, spec.is_a_spread)
        ):
            return None
        neighbours, crossings = lay_ways(sites, with_crossings, rng)
        steps = distances(neighbours, 0)
        reached = [site for site, far in enumerate(steps) if far >= 0]
        end_sites = range(0, 2 * sites.ends, 2)
        if any(steps[site] < 0 for site in end_sites) or len(reached) < 0.85 * len(steps):
            return None
        kept = sorted(reached, key=lambda site: (sites.points[site][1] // UNIT, sites.points[site]))
        number = {site: cell for cell, site in enumerate(kept)}
        return cls(
            size,
            sites.clearings,
            [sites.points[site] for site in kept],
            [[number[other] for other in neighbours[site]] for site in kept],
            tuple(number[site] for site in end_sites),
            [
                Crossing(*(number[site] for site in crossing))
                for crossing in _bridgeable(neighbours, crossings)
                if crossing.cell in number
            ],
        )

    def trimmed(self, passages: list[Passage], bridges: Sequence[Bridge], placed_rule: PlacedRule | None) -> Trimmed:
        """Return the maze without its stubs of one step, whose room goes to the scenery."""
        links = links_of(len(self), passages)
        needed = {
            *self.ends,
            *(cell for bridge in bridges for cell in bridge),
            *(placed_rule.cells() if placed_rule else ()),
        }
        stubs = {cell for cell, linked in enumerate(links) if len(linked) == 1 and len(links[linked[0]]) > 2} - needed
        stubs |= {cell for cell, linked in enumerate(links) if not linked}  # Bridges may have shut some in.
        number = {old: new for new, old in enumerate(cell for cell in range(len(self)) if cell not in stubs)}
        kept = [(number[a], number[b]) for a, b in passages if a in number and b in number]
        kept_bridges = [Bridge(*(number[cell] for cell in bridge)) for bridge in bridges]
        ends = tuple(number[cell] for cell in self.ends)
        sites = [self._sites[cell] for cell in number]
        grid = TrailGrid(self._size, self._all_clearings, sites, links_of(len(number), kept), ends, (), kept_bridges)
        return Trimmed(grid, kept, kept_bridges, ends[0], ends[1], placed_rule and placed_rule.renumbered(number))

    @property
    def crossings(self) -> Sequence[Crossing]:
        return self._crossings

    @cached_property
    def curves(self) -> Curves:
        """These are the paths of a trimmed grid, whose only neighbours are the cells that a path joins."""
        return Curves(self.anchors, self.edges(), self.bridges, self._all_clearings)

    @property
    def centres(self) -> Sequence[Point]:  # type: ignore[override]
        return self.curves.middles[: len(self)]

    @cached_property
    def cells_digest(self) -> str:
        return digest(b"trails", packed([value for site in self._sites for value in site]))

    def lines_through(self, cells: Sequence[int], tunnels: Collection[Passage]) -> list[Stroke]:
        return self.curves.line_through(cells)

    def paths(self, passages: Sequence[Passage], tunnels: Collection[Passage]) -> Paths:
        return Paths(*map(PackedStrokes.of, (self.curves.runs(), self.curves.fillets(), self.curves.decks())))


def _bridgeable(neighbours: Links, crossings: list[Crossing]) -> list[Crossing]:
    """Return the crossings that can all have bridges, with the two paths of each still joined some other way."""
    kept: list[Crossing] = []
    links = list(neighbours)
    for crossing in crossings:
        cell, north, south, west, east = crossing
        if not {other.cell for other in kept} & set(crossing):
            bridged = list(links)
            for site, opposite in ((north, south), (south, north), (west, east), (east, west)):
                bridged[site] = [opposite if other == cell else other for other in links[site]]
            if distances(bridged, north)[west] >= 0:
                kept.append(crossing)
                links = bridged
    return kept
