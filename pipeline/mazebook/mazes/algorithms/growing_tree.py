"""Growing tree picks an active cell and carves on from it, and retires it when it has nowhere to go.

Picking the `newest` winds like the backtracker, `random` is spiky like Prim, and `oldest` or `middle` makes long combs.
"""

from bisect import bisect
from itertools import accumulate
from math import floor

from mazebook.mazes.graph import Graph
from mazebook.puzzles.catalogue import Weights
from mazebook.puzzles.geometry import Passage
from mazebook.rng import Rng

_GAP = -1


def carve(graph: Graph, rng: Rng, *, pick: Weights = (("newest", 3), ("random", 1))) -> list[Passage]:
    neighbours, random = graph.neighbours, rng.random
    names = [name for name, _ in pick]
    *limits, total = accumulate(weight for _, weight in pick)
    # The oldest cell is first. Deleting would be quadratic, so a retired cell leaves a gap until half are gaps.
    active = [rng.below(len(graph))]
    count, oldest = 1, 0
    middle = before_middle = 0  # These are the middle's last known index, and the count of cells before it.
    visited = bytearray(len(graph))
    visited[active[0]] = True
    passages: list[Passage] = []
    while count:
        name = names[bisect(limits, random() * total)]
        if name == "newest":
            index = len(active) - 1
        elif name == "random":
            while active[index := floor(random() * len(active))] == _GAP:
                pass
        elif name == "oldest":
            while active[oldest] == _GAP:
                oldest += 1
            index = oldest
        else:
            index = middle = _seek(active, middle, count // 2 - before_middle)
            before_middle = count // 2
        cell, options = active[index], []
        for other in neighbours[cell]:
            if not visited[other]:
                options.append(other)
        if options:
            chosen = options[floor(random() * len(options))]
            visited[chosen] = True
            passages.append((cell, chosen))
            active.append(chosen)
            count += 1
            continue
        active[index] = _GAP
        count -= 1
        before_middle -= index < middle
        while count and active[-1] == _GAP:
            active.pop()
        if middle > len(active):
            middle = len(active)
        if len(active) > 2 * count:
            active = [cell for cell in active if cell != _GAP]
            oldest, middle = 0, before_middle
    return passages


def _seek(active: list[int], index: int, cells: int) -> int:
    """Return the index that lies `cells` cells after the first one at or after `index`, or before it if negative."""
    while cells < 0:
        index -= 1
        cells += active[index] != _GAP
    while cells or active[index] == _GAP:
        cells -= active[index] != _GAP
        index += 1
    return index
