"""Filling the targets of a graded batch.

Each round draws mazes for the open targets, and offers every maze to whichever target it fits, so a long
batch costs few draws per maze. Rounds do not depend on the number of workers, so neither does the book.
"""

from bisect import bisect
from collections.abc import Callable, Iterable, Sequence

from mazebook.errors import Refusal
from mazebook.mazes.maze import MeasuredMaze
from mazebook.mazes.recipe import Recipe
from mazebook.plan.grading.reach import is_fair
from mazebook.plan.grading.targets import Target
from mazebook.plan.seeds import maze_seed

Maker = Callable[[Sequence[Recipe]], Iterable[MeasuredMaze]]
Claim = Callable[[MeasuredMaze], bool]

_ROUND = 6  # the fewest draws in a round
_AIMED_DRAWS = 40  # after these, a target takes anything between its neighbours
_MOST_MISSES, _MOST_MISSED_CELLS = 4_000, 5_000_000
_SIZE_PLAY = 0.12  # how far a maze's width may be from that chosen for its target


def fill(targets: list[Target], seed: str, fixed_size: bool, make: Maker, claim: Claim) -> list[MeasuredMaze]:
    chosen: dict[int, MeasuredMaze] = {}
    window_starts = [target.window[0] for target in targets]
    patience = _Patience()
    draws = 0
    while waiting := [place for place in range(len(targets)) if place not in chosen]:
        attempts = range(draws, draws + max(1, _ROUND // len(waiting)))
        places = [place for place in waiting for _ in attempts]
        recipes = [targets[p].recipe._replace(seed=maze_seed(seed, p, t)) for p in waiting for t in attempts]
        for own, maze in zip(places, make(recipes)):
            for place in (own, max(0, bisect(window_starts, maze.effort) - 1)):
                if place in chosen or not _same_kind(maze.recipe, targets[place].recipe, fixed_size):
                    continue
                low, high = targets[place].window if draws < _AIMED_DRAWS else _gap(targets, chosen, place)
                if low <= maze.effort <= high and is_fair(maze) and claim(maze):
                    chosen[place] = maze
                    patience = _Patience()
                    break
            else:
                if draws >= _AIMED_DRAWS and not patience.lasts(maze):
                    raise Refusal(
                        f"only {len(chosen)} of {len(targets)} different mazes with rising effort were found. "
                        "Widen the difficulty, lower the count, or change or remove the size.",
                        "difficulty",
                    )
        draws = attempts.stop
    return [chosen[place] for place in range(len(targets))]


def replacement(
    targets: list[Target], first: list[MeasuredMaze], place: int, seed: str, reroll: int, make: Maker, claim: Claim
) -> MeasuredMaze:
    """It stays nearer to the first maze than to its neighbours, so rerolls keep the order and leave each other be."""
    low, high = targets[place].limits
    if place > 0:
        low = max(low, (first[place - 1].effort + first[place].effort) / 2)
    if place + 1 < len(first):
        high = min(high, (first[place].effort + first[place + 1].effort) / 2)
    patience = _Patience()
    while True:
        (maze,) = make([first[place].recipe._replace(seed=maze_seed(seed, place, patience.misses, reroll))])
        if low <= maze.effort <= high and is_fair(maze) and claim(maze):
            return maze
        if not patience.lasts(maze):
            raise Refusal(
                f"no other maze was found that fits between the neighbours of maze {place + 1}. "
                "Widen the difficulty, or give the batch another seed.",
                "reroll",
            )


class _Patience:
    """Bounds a search by its misses in a row."""

    def __init__(self) -> None:
        self.misses = self._cells = 0

    def lasts(self, missed: MeasuredMaze) -> bool:
        self.misses += 1
        self._cells += missed.cells
        return self.misses < _MOST_MISSES and self._cells < _MOST_MISSED_CELLS


def _gap(targets: list[Target], chosen: dict[int, MeasuredMaze], place: int) -> tuple[float, float]:
    low, high = targets[place].limits
    before = next((chosen[p].effort for p in range(place - 1, -1, -1) if p in chosen), low)
    after = next((chosen[p].effort for p in range(place + 1, len(targets)) if p in chosen), high)
    return max(low, before), min(high, after)


def _same_kind(drawn: Recipe, wanted: Recipe, fixed_size: bool) -> bool:
    if not fixed_size and abs(drawn.size.columns - wanted.size.columns) <= _SIZE_PLAY * wanted.size.columns:
        drawn = drawn._replace(size=wanted.size)
    return drawn._replace(seed="") == wanted
