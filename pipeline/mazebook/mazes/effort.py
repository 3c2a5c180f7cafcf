"""The effort of a maze measures how much work it is to solve. docs/difficulty.md gives the reasoning.

Effort is L + 3 T + 0.5 W. L counts the route's cells, and T its turns in right angles. W is the *waste*: the expected
cost of the wrong branches that a reader tries, as the mean of solving from each end.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mazebook.mazes.graph import Links
from mazebook.mazes.grids.grid import Grid

TURN_COST = 3
WASTE_WEIGHT = 0.5
GLANCE = 3  # A dead end no deeper than this is seen without being walked.

DECOY_GAIN = 2 - 1e-9  # A decoy gets two cells nearer to an end. Exactly two is common on a lattice, and counts.
Branches = dict[int, list[tuple[int, float]]]  # A branch is its first cell, and its cost without the turn into it.


class Score(NamedTuple):
    effort: float
    decisions: int  # Decisions and decoys are counted from the end that has fewer.
    decoys: Callable[[], int]  # This is a function, so that only a maze that is kept pays for the count.


def score(grid: Grid, tree: Links, route: Sequence[int]) -> Score:
    branches, height = _branches(grid, tree, route)
    forwards, decisions = _waste(grid, route, branches)
    backwards, decisions_back = _waste(grid, route[::-1], branches)
    turns = math.fsum(map(grid.turn, route, route[1:], route[2:]))
    effort = len(route) + TURN_COST * turns + WASTE_WEIGHT * (forwards + backwards) / 2
    decoys = partial(_decoys, grid, tree, route, branches, height)
    return Score(round(effort, 3), min(decisions, decisions_back) + grid.choices_on(route), decoys)


def wrong_turns(tree: Links, route: Sequence[int]) -> int:
    """Return how many cells of the route have a wrong branch too deep to be seen through at a glance."""
    on_route, count = set(route), 0
    for cell in route:
        steps = [(cell, other) for other in tree[cell] if other not in on_route]
        for _ in range(GLANCE if steps else 0):
            steps = [(at, other) for before, at in steps for other in tree[at] if other != before]
        count += 1 if steps else 0
    return count


def _branches(grid: Grid, tree: Links, route: Sequence[int]) -> tuple[Branches, list[int]]:
    """Return the wrong branches that cost anything, by their forks, and how deep the maze goes on from each cell."""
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
    """Count the deep wrong branches that lead nearer to an end than their forks are, for the end that has fewer."""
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
    """Return the expected cost of wrong branches along the route, and how many of its cells have one."""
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
    """Return how much a reader is drawn to this step. Readers prefer the exit that points at the goal."""
    (x, y), (step_x, step_y), (goal_x, goal_y) = grid.anchors[cell], grid.anchors[step], grid.anchors[goal]
    lengths = math.hypot(step_x - x, step_y - y) * math.hypot(goal_x - x, goal_y - y)
    return math.exp(((step_x - x) * (goal_x - x) + (step_y - y) * (goal_y - y)) / (lengths or 1))
