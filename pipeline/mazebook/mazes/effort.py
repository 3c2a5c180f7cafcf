"""How much work a maze is: effort = L + 3 T + 0.5 W. docs/difficulty.md gives the reasoning."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mazebook.mazes.graph import Links
from mazebook.mazes.grids.grid import Grid

TURN_COST = 3
WASTE_WEIGHT = 0.5
GLANCE = 3  # a dead end no deeper than this is seen without being walked

DECOY_GAIN = 2 - 1e-9  # cells; exactly two is common on a lattice, and counts
Branches = dict[int, list[tuple[int, float]]]


class Score(NamedTuple):
    effort: float
    decisions: int  # from the end that has fewer
    decoys: Callable[[], int]  # likewise; counted only for a maze that is kept


def score(grid: Grid, tree: Links, route: Sequence[int]) -> Score:
    branches, height = _branches(grid, tree, route)
    forwards, decisions = _waste(grid, route, branches)
    backwards, decisions_back = _waste(grid, route[::-1], branches)
    turns = math.fsum(map(grid.turn, route, route[1:], route[2:]))
    effort = len(route) + TURN_COST * turns + WASTE_WEIGHT * (forwards + backwards) / 2
    decoys = partial(_decoys, grid, tree, route, branches, height)
    return Score(round(effort, 3), min(decisions, decisions_back), decoys)


def wrong_turns(tree: Links, route: Sequence[int]) -> int:
    """How many cells of the route have a wrong branch too deep to be seen through at a glance."""
    on_route, count = set(route), 0
    for cell in route:
        steps = [(cell, other) for other in tree[cell] if other not in on_route]
        for _ in range(GLANCE):
            steps = [(at, other) for before, at in steps for other in tree[at] if other != before]
        count += 1 if steps else 0
    return count


def _branches(grid: Grid, tree: Links, route: Sequence[int]) -> tuple[Branches, list[int]]:
    """For route cells, each costly wrong branch: its first cell, and its cost but for the turn into it.

    And for each cell, how deep the maze goes on from it.
    """
    on_route = -2
    parent = [-1] * len(tree)
    for cell in route:
        parent[cell] = on_route
    order = list(route)
    for cell in order:
        for other in tree[cell]:
            if parent[other] == -1:
                parent[other] = cell
                order.append(other)
    height = [1] * len(tree)
    cost = [1.0] * len(tree)
    turn = grid.turn
    branches: Branches = {}
    for cell in reversed(order[len(route) :]):
        above, tall = parent[cell], height[cell]
        if tall >= height[above]:
            height[above] = tall + 1
        if tall > GLANCE:
            if (before := parent[above]) == on_route:
                branches.setdefault(above, []).append((cell, cost[cell]))
            else:
                cost[above] += cost[cell] + TURN_COST * turn(before, above, cell)
    return branches, height


def decoy_depth(cells: int) -> int:
    return 8 if cells >= 150 else 4


def _decoys(grid: Grid, tree: Links, route: Sequence[int], branches: Branches, height: list[int]) -> int:
    """Deep wrong branches that come nearer to the other end than their forks are."""
    centres, depth, counts = grid.public_centres, decoy_depth(len(tree)), []
    for end in (centres[route[0]], centres[route[-1]]):
        count = 0
        for fork, at_fork in branches.items():
            near = math.dist(centres[fork], end) - DECOY_GAIN
            for first, _ in at_fork:
                steps = [(fork, first)] if height[first] >= depth and near >= 0 else []
                while steps and math.dist(centres[steps[-1][1]], end) > near:
                    before, cell = steps.pop()
                    steps += [(cell, other) for other in tree[cell] if other != before]
                count += bool(steps)
        counts.append(count)
    return min(counts)


def _waste(grid: Grid, route: Sequence[int], branches: Branches) -> tuple[float, int]:
    """The expected cost of wrong branches on the way along the route, and how many cells have one."""
    goal = route[-1]
    waste, decisions = 0.0, 0
    for i, cell in enumerate(route[:-1]):
        if cell in branches:
            decisions += 1
            right = _appeal(grid, cell, route[i + 1], goal)
            for first, cost in branches[cell]:
                wrong = _appeal(grid, cell, first, goal)
                turning = TURN_COST * grid.turn(route[i - 1], cell, first) if i else 0
                waste += wrong / (wrong + right) * (cost + turning)
    return waste, decisions


def _appeal(grid: Grid, cell: int, step: int, goal: int) -> float:
    """Readers prefer the exit that points at the goal."""
    (x, y), (step_x, step_y), (goal_x, goal_y) = grid.anchors[cell], grid.anchors[step], grid.anchors[goal]
    lengths = math.hypot(step_x - x, step_y - y) * math.hypot(goal_x - x, goal_y - y)
    return math.exp(((step_x - x) * (goal_x - x) + (step_y - y) * (goal_y - y)) / (lengths or 1))
