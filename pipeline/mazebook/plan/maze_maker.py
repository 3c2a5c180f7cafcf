"""The mazes of one batch: graded, or one from each recipe."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from mazebook.errors import Refusal
from mazebook.mazes.ground import grid_of, is_seeded
from mazebook.plan.grading import search
from mazebook.plan.grading.targets import Target, targets_of
from mazebook.plan.maker import Maker
from mazebook.plan.names import is_named, nearest_maze, nearest_recipe
from mazebook.plan.recipes import maze_of, recipes_of
from mazebook.plan.seeds import puzzle_seed
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.recipe import Recipe


@dataclass
class MazeMaker(Maker[MeasuredMaze]):
    def __post_init__(self) -> None:
        """Choose the sizes first, so that every batch that cannot be made is refused before any maze is."""
        specs, batch = self.specs, self.batch
        self._targets: list[Target] = []
        self._recipes: list[Recipe] = []
        self._is_nearest = False
        with self._fall_back_to_nearest():
            if batch.difficulty:
                self._targets = targets_of(specs, batch, self.parallel_map, not is_named(batch, specs))
            else:
                self._recipes = recipes_of(specs, batch, self.parallel_map)

    def make(self, place: int, seed: str) -> MeasuredMaze:
        (maze,) = self.parallel_map(maze_of, [self._recipes[place]._replace(seed=seed)])
        return maze

    def make_all(self) -> list[MeasuredMaze]:
        if self._targets:
            with self._fall_back_to_nearest():
                return search.fill(self._targets, self.seed, bool(self.batch.size), self.parallel_map, self.claim)
        seeded = [recipe._replace(seed=puzzle_seed(self.seed, place)) for place, recipe in enumerate(self._recipes)]
        nearest = (nearest_maze(recipe, self.batch, self.seed, place) for place, recipe in enumerate(self._recipes))
        mazes = nearest if self._is_nearest else self.parallel_map(maze_of, seeded)
        return [self.unrepeated(maze, place) for place, maze in enumerate(mazes)]

    def reroll(self, first: Sequence[MeasuredMaze], place: int, times: int) -> MeasuredMaze:
        if self._targets:
            return search.replacement(self._targets, first, place, self.seed, times, self.parallel_map, self.claim)
        return super().reroll(first, place, times)

    def why_to_give_up(self, repeat: MeasuredMaze, place: int, has_tried_enough: bool) -> str:
        recipe = repeat.recipe
        is_a_corridor = not is_seeded(recipe) and sum(map(len, grid_of(recipe).neighbours)) == 2 * (repeat.cells - 1)
        if not (has_tried_enough or is_a_corridor):
            return ""
        return (
            f"{recipe.size} is too small for this many different mazes: after {place}, every one "
            "repeats an earlier maze, turned or mirrored. Use a larger size, or a lower count."
        )

    @contextmanager
    def _fall_back_to_nearest(self) -> Iterator[None]:
        """A maze in the shape of a name is not refused, but comes as near as it can."""
        try:
            yield
        except Refusal as first:
            if not is_named(self.batch, self.specs):
                raise
            self._targets, self._is_nearest = [], True
            try:
                self._recipes = [nearest_recipe(self.specs, self.batch, place) for place in range(self.batch.count)]
            except Refusal as second:  # The first speaks of the size that was asked for.
                raise first if first.key == second.key else second from None
