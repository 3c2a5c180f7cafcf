"""A solved maze with its measurements."""

import json
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, repeat

from mazebook.collector import collector_paused
from mazebook.mazes.attempts import carve
from mazebook.mazes.carving import SolvedMaze, measured
from mazebook.mazes.effort import Score
from mazebook.mazes.graph import Groups
from mazebook.mazes.grids.grid import Grid, digest, packed
from mazebook.mazes.ground import grid_of, is_seeded
from mazebook.mazes.steps import shown_features
from mazebook.puzzles.geometry import Bridge, Ends, Passage
from mazebook.puzzles.levels import level_of
from mazebook.puzzles.public import Maze, public_maze
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.rules import PlacedRule


@dataclass(frozen=True)
class MeasuredMaze:
    """A measured maze, compact enough to keep thousands and to send between processes."""

    recipe: Recipe
    features: tuple[str, ...]  # those of the recipe that show in it
    cells: int
    codes: "array[int]"  # lower cell * cells + higher cell, sorted
    bridges: Sequence[Bridge]
    ends: Ends
    route: "array[int]"
    effort: float
    decisions: int
    decoys: int
    pattern: str
    fingerprint: str
    ground: Grid | None = None  # its own, if it has one
    placed_rule: PlacedRule | None = None

    @property
    def grid(self) -> Grid:
        return self.ground or grid_of(self.recipe)

    @property
    def level(self) -> str:
        return level_of(self.effort)

    @property
    def has_second_way(self) -> bool:
        """Return whether a loop touches its route twice. One that lies down a wrong turn offers no other way."""
        on_route, groups = set(map(frozenset, pairwise(self.route))), Groups(self.cells)
        groups.joining(passage for passage in self.passages() if frozenset(passage) not in on_route)
        return len({groups.find(cell) for cell in self.route}) < len(set(self.route))

    def passages(self) -> list[Passage]:
        return decoded(self.codes, self.cells)


@collector_paused()
def solve(recipe: Recipe) -> Maze:
    """Return the maze as users get it. This skips the measuring and the geometry, which a large maze spends most on."""
    grid, passages, _, _, route, tree, placed_rule = carve(recipe)
    del tree  # Each of these tables takes 100 MB for a million cells.
    codes = encoded(passages, len(grid))
    del passages
    return public_maze(grid.bounds, grid.public_centres, decoded(codes, len(grid)), route, placed_rule)


@collector_paused()
def make_maze(recipe: Recipe) -> MeasuredMaze:
    return with_measures(recipe, carving := carve(recipe), measured(carving))


def with_measures(recipe: Recipe, carving: SolvedMaze, score: Score) -> MeasuredMaze:
    grid, passages, bridges, ends, route, _, placed_rule = carving
    codes = encoded(passages, len(grid))
    pattern, of_rule = (
        grid.pattern(decoded(codes, len(grid))),
        [json.dumps(placed_rule).encode()] if placed_rule else [],
    )
    return MeasuredMaze(
        recipe,
        shown_features(recipe, carving),
        len(grid),
        array("q", codes),
        bridges,
        ends,
        array("l", route),
        score.effort,
        score.decisions,
        score.decoys(),
        pattern=digest(pattern.encode(), placed_rule.name.encode()) if placed_rule else pattern,
        fingerprint=digest(grid.cells_digest.encode(), packed(codes), packed([ends.start, ends.goal]), *of_rule),
        ground=grid if is_seeded(recipe) else None,
        placed_rule=placed_rule,
    )


def encoded(passages: list[Passage], cells: int) -> list[int]:
    return sorted([a * cells + b if a < b else b * cells + a for a, b in passages])


def decoded(codes: "list[int] | array[int]", cells: int) -> list[Passage]:
    return list(map(divmod, codes, repeat(cells)))
