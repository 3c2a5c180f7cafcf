"""Growing tree: pick an active cell and carve on from it; retire it when it has nowhere to go.

`newest` winds like the backtracker, `random` is spiky like Prim, `oldest` and `middle` make long combs.
"""

from bisect import bisect
from itertools import accumulate

from mazebook.mazes.graph import Graph, Passage
from mazebook.mazes.rng import Rng

PICKS = ("newest", "random", "oldest", "middle")
Weights = tuple[tuple[str, float], ...]


def carve(graph: Graph, rng: Rng, *, pick: Weights = (("newest", 3), ("random", 1))) -> list[Passage]:
    neighbours, random = graph.neighbours, rng.random
    active = _Active(len(graph), rng)
    pickers = [getattr(active, name) for name, _ in pick]
    *limits, total = accumulate(weight for _, weight in pick)
    cells = [rng.below(len(graph))]  # by age
    visited = bytearray(len(graph))
    visited[cells[0]] = True
    active.add()
    passages: list[Passage] = []
    for _ in range(len(graph) - 1):
        ways: list[int] = []
        while not ways:
            age = pickers[bisect(limits, random() * total)]()
            for other in neighbours[cells[age]]:
                if not visited[other]:
                    ways.append(other)
            if not ways:
                active.remove(age)
        chosen = ways[int(random() * len(ways))]
        visited[chosen] = True
        passages.append((cells[age], chosen))
        cells.append(chosen)
        active.add()
    return passages


class _Active:
    """The ages (0 for the first cell) of the active cells, with every operation in constant time.

    A linked ring keeps their order, and an unordered bag serves the random pick.
    """

    def __init__(self, capacity: int, rng: Rng) -> None:
        self._random = rng.random
        self._end = capacity  # stands between the newest and the oldest
        self._older, self._newer = [capacity] * (capacity + 1), [capacity] * (capacity + 1)
        self._bag: list[int] = []
        self._place: list[int] = []
        self._cursor, self._up_to_cursor = capacity, 0  # where the middle was last found

    def add(self) -> None:
        age, newest = len(self._place), self._older[self._end]
        self._older[age] = newest
        self._newer[newest] = self._older[self._end] = age
        self._place.append(len(self._bag))
        self._bag.append(age)

    def remove(self, age: int) -> None:
        older, newer = self._older[age], self._newer[age]
        self._newer[older], self._older[newer] = newer, older
        if self._up_to_cursor and age <= self._cursor:
            self._up_to_cursor -= 1
            if age == self._cursor:
                self._cursor = older
        if (last := self._bag.pop()) != age:
            self._place[last] = place = self._place[age]
            self._bag[place] = last

    def newest(self) -> int:
        return self._older[self._end]

    def oldest(self) -> int:
        return self._newer[self._end]

    def random(self) -> int:
        return self._bag[int(self._random() * len(self._bag))]

    def middle(self) -> int:
        wanted = len(self._bag) // 2 + 1
        for _ in range(self._up_to_cursor, wanted):
            self._cursor = self._newer[self._cursor]
        for _ in range(wanted, self._up_to_cursor):
            self._cursor = self._older[self._cursor]
        self._up_to_cursor = wanted
        return self._cursor
