"""Filling the targets of a graded batch.

Each round draws mazes for the open targets, and offers every maze to whichever target it fits, so a long
batch costs few draws per maze. Rounds do not depend on the number of workers, so neither does the book.
"""

import math
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from mazebook.collector import collector_paused
from mazebook.errors import Refusal
from mazebook.mazes.attempts import carve
from mazebook.mazes.carving import measured
from mazebook.mazes.maze import with_measures
from mazebook.plan.cache import cached_on_disk
from mazebook.plan.grading.reach import is_fair
from mazebook.plan.grading.targets import Target
from mazebook.plan.seeds import puzzle_seed
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.recipe import Recipe
from mazebook.sharing import ParallelMap

Span = tuple[float, float]
Claim = Callable[[MeasuredMaze], bool]

_ROUND = 6  # A round has at least so many draws.
_AIMED_DRAWS = 40  # After so many draws, a target takes anything between its neighbours.
_MOST_MISSES, _MOST_MISSED_CELLS = 4_000, 5_000_000
_SIZE_TOLERANCE = 0.12  # A maze's width may differ by this share from that chosen for its target.


class Candidate(NamedTuple):
    place: int
    recipe: Recipe
    wanted: tuple[Span, ...]  # An open target could take these efforts.


class Attempted(NamedTuple):
    place: int
    cells: int
    maze: MeasuredMaze | None  # Most miss, and are not worth finishing.


@cached_on_disk
@collector_paused()
def try_candidate(candidate: Candidate) -> Attempted:
    score = measured(carving := carve(candidate.recipe))
    is_wanted = is_fair(score) and any(low <= score.effort <= high for low, high in candidate.wanted)
    return Attempted(
        candidate.place, len(carving.grid), with_measures(candidate.recipe, carving, score) if is_wanted else None
    )


def fill(
    targets: list[Target], seed: str, fixed_size: bool, parallel_map: ParallelMap, claim: Claim
) -> list[MeasuredMaze]:
    chosen: dict[int, MeasuredMaze] = {}
    window_starts = [target.window[0] for target in targets]
    patience = _Patience()
    draws = 0

    @cache
    def are_alike(recipe: Recipe, wanted: Recipe) -> bool:
        return _are_alike(recipe, wanted, fixed_size)

    def round_of(waiting: list[int], attempts: range) -> Iterator[Candidate]:
        """Yield the candidates of one round, leaving out those that nothing could take any more."""
        is_aimed = attempts.start < _AIMED_DRAWS

        @cache
        def takers_of(recipe: Recipe) -> tuple[list[int], tuple[Span, ...]]:
            takers = [place for place in waiting if are_alike(recipe, targets[place].recipe)]
            return takers, _joined(targets[place].window for place in takers) if is_aimed else ((0, math.inf),)

        for place, attempt in product(waiting, attempts):
            takers, wanted = takers_of(recipe := targets[place].recipe)
            if not is_aimed or not all(taker in chosen for taker in reversed(takers)):
                yield Candidate(place, recipe._replace(seed=puzzle_seed(seed, place, attempt)), wanted)

    while waiting := [place for place in range(len(targets)) if place not in chosen]:
        attempts = range(draws, draws + max(1, _ROUND // len(waiting)))
        for aimed_at, cells, maze in parallel_map(try_candidate, round_of(waiting, attempts)):
            for place in (aimed_at, max(0, bisect(window_starts, maze.effort) - 1)) if maze else ():
                if place in chosen or not (maze and are_alike(targets[aimed_at].recipe, targets[place].recipe)):
                    continue
                low, high = targets[place].window if draws < _AIMED_DRAWS else _gap(targets, chosen, place)
                if low <= maze.effort <= high and claim(maze):
                    chosen[place] = maze
                    patience = _Patience()
                    break
            else:
                if draws >= _AIMED_DRAWS and not patience.lasts(cells):
                    raise Refusal(
                        f"only {len(chosen)} of {len(targets)} different mazes with rising effort were found. "
                        "Widen the difficulty, lower the count, or change or remove the size.",
                        "difficulty",
                    )
            if len(chosen) == len(targets):
                break
        draws = attempts.stop
    return [chosen[place] for place in range(len(targets))]


def _joined(windows: Iterable[Span]) -> tuple[Span, ...]:
    spans: list[Span] = []
    for low, high in windows:
        spans.append((spans.pop()[0] if spans and spans[-1][0] <= low == spans[-1][1] <= high else low, high))
    return tuple(spans)


def replacement(
    targets: list[Target],
    first: Sequence[MeasuredMaze],
    place: int,
    seed: str,
    reroll: int,
    parallel_map: ParallelMap,
    claim: Claim,
) -> MeasuredMaze:
    """Return a maze nearer in effort to the first than to its neighbours, so that rerolls keep the order."""
    low, high = targets[place].limits
    if place > 0:
        low = max(low, (first[place - 1].effort + first[place].effort) / 2)
    if place + 1 < len(first):
        high = min(high, (first[place].effort + first[place + 1].effort) / 2)
    patience = _Patience()
    recipes = (
        first[place].recipe._replace(seed=puzzle_seed(seed, place, attempt, reroll)) for attempt in range(_MOST_MISSES)
    )
    for _, cells, maze in parallel_map(try_candidate, (Candidate(place, recipe, ((low, high),)) for recipe in recipes)):
        if maze and claim(maze):
            return maze
        if not patience.lasts(cells):
            break
    raise Refusal(
        f"no other maze was found that fits between the neighbours of maze {place + 1}. "
        "Widen the difficulty, or give the batch another seed.",
        "reroll",
    )


class _Patience:
    """A search gives up after too many misses in a row."""

    def __init__(self) -> None:
        self.misses = self._cells = 0

    def lasts(self, cells: int) -> bool:
        self.misses += 1
        self._cells += cells
        return self.misses < _MOST_MISSES and self._cells < _MOST_MISSED_CELLS


def _gap(targets: list[Target], chosen: dict[int, MeasuredMaze], place: int) -> tuple[float, float]:
    low, high = targets[place].limits
    before = next((chosen[p].effort for p in range(place - 1, -1, -1) if p in chosen), low)
    after = next((chosen[p].effort for p in range(place + 1, len(targets)) if p in chosen), high)
    return max(low, before), min(high, after)


def _are_alike(recipe: Recipe, wanted: Recipe, fixed_size: bool) -> bool:
    if not fixed_size and abs(recipe.size.columns - wanted.size.columns) <= _SIZE_TOLERANCE * wanted.size.columns:
        recipe = recipe._replace(size=wanted.size)
    return recipe == wanted
