"""A maze on its way from carved to solved, and carving around passages that were fixed beforehand."""

from collections.abc import Callable, Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazebook.mazes.effort import Score, score
from mazebook.mazes.graph import Graph, Links, UnionFind, links_of, rows_by
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.rules import rule_of
from mazebook.mazes.rules.search import only_answer
from mazebook.mazes.solver import breadth_first_tree, find_route
from mazebook.puzzles.geometry import Bridge, Ends, Passage
from mazebook.puzzles.rules import PlacedRule
from mazebook.rng import Rng

Carver = Callable[[Graph, Rng], list[Passage]]


def carve_around(
    grid: Grid, fixed: list[Passage], carver: Carver, rng: Rng, closed: Collection[int] = ()
) -> list[Passage]:
    """Complete a forest to a tree, with no further passage into the `closed` cells.

    Each piece of the forest is shrunk to one cell, so any algorithm can do the rest.
    """
    groups = UnionFind(len(grid))
    groups.joining(fixed)
    leaders = [cell for cell in range(len(grid)) if groups.find(cell) == cell]
    number = {leader: index for index, leader in enumerate(leaders)}
    piece = [number[groups.find(cell)] for cell in range(len(grid))]
    walls: dict[Passage, list[Passage]] = {}
    for a, b in grid.edges():
        if piece[a] != piece[b] and a not in closed and b not in closed:
            walls.setdefault(_ordered(piece[a], piece[b]), []).append((a, b))
    if not walls:
        return fixed
    shrunk = Graph(
        links_of(len(leaders), walls),
        [grid.anchors[leader] for leader in leaders],
        rows_by(grid.row_of[leader] for leader in leaders),
    )
    return fixed + [rng.choice(walls[_ordered(a, b)]) for a, b in carver(shrunk, rng)]


def _ordered(a: int, b: int) -> Passage:
    return (a, b) if a < b else (b, a)


class UnsolvedMaze(NamedTuple):
    passages: list[Passage]
    bridges: Sequence[Bridge] = ()
    ends: Ends | None = None  # Until the design step, only a hidden picture has fixed its ends.
    placed_rule: PlacedRule | None = None


class SolvedMaze(NamedTuple):
    grid: Grid
    passages: list[Passage]
    bridges: Sequence[Bridge]
    ends: Ends
    route: list[int]
    tree: Links  # This has all the passages or, with loops, those of the shortest routes from the start.
    placed_rule: PlacedRule | None = None


def solved(
    grid: Grid,
    passages: list[Passage],
    bridges: Sequence[Bridge],
    ends: Ends,
    links: Links,
    placed_rule: PlacedRule | None = None,
) -> SolvedMaze | None:
    """Return the maze with its route, or None if its rule does not have exactly one answer or makes no difference."""
    if placed_rule:
        rule = rule_of(placed_rule)
        walk = only_answer(rule, links, ends.start if placed_rule.start is None else placed_rule.start, ends.goal)
        if not walk or not rule.matters(
            grid := grid.as_carved([] if rule.may_go_back else walk, placed_rule.cells()), links, walk
        ):
            return None
        return SolvedMaze(grid, passages, bridges, ends, walk, _tree_around(walk, links), placed_rule)
    has_loops = len(passages) >= len(grid)
    tree = links_of(len(grid), breadth_first_tree(links, ends.start)) if has_loops else links
    route = find_route(tree, ends.start, ends.goal)
    return SolvedMaze(grid.as_carved(route), passages, bridges, ends, route, tree)


def measured(carving: SolvedMaze) -> Score:
    grid, passages, _, _, route, tree, placed_rule = carving
    if not placed_rule:
        return score(grid, tree, route)
    plain = score(grid, tree, find_route(tree, route[0], route[-1]))
    return plain._replace(
        effort=round(plain.effort + rule_of(placed_rule).added_effort(grid, links_of(len(grid), passages), route), 3)
    )


def _tree_around(walk: Sequence[int], links: Links) -> Links:
    """Return a tree of the walk and the shortest ways from it to every cell that it reaches."""
    order, steps = list(dict.fromkeys(walk)), UnionFind(len(links)).joining(pairwise(walk))
    reached = set(order)
    for cell in order:
        for other in links[cell]:
            if other not in reached:
                reached.add(other)
                order.append(other)
                steps.append((cell, other))
    return links_of(len(links), steps)
