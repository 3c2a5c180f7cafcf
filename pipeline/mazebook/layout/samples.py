"""Openers, instructions and covers show small samples of the kinds of maze that a book holds."""

from collections import Counter
from collections.abc import Hashable, Sequence

from mazebook.drawing.geometry import Box
from mazebook.layout.manuscript import Manuscript
from mazebook.puzzles.catalogue import FIRST_SIZE, GRIDS
from mazebook.puzzles.geometry import MazeGeometry
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.puzzle import Puzzle

_LEAST_PITCH = 7  # A figure's own maze is shown only if its cells have so many points.
_PITCHES = {"paths": 30, "strings": 22}  # The cells of a sample have about so many points, or else _PITCH.
_PITCH, _MOST_CELLS = 15, 16
_KINDS_SHOWN_AGAIN = 4  # A kind counts as so many times rarer once it has been shown.


def kind_of(puzzle: Puzzle) -> Hashable:
    """Return what the puzzles share that look like this one at a glance."""
    if not isinstance(maze := puzzle.record, MeasuredMaze):
        return type(maze).__name__
    return maze.recipe.grid, maze.geometry.look, maze.recipe.value("shape") or maze.recipe.value("illustration")


def typical(puzzles: Sequence[Puzzle], count: int) -> list[Puzzle]:
    """Return a puzzle from each of so many equal parts of these. The commonest kinds come first, but few twice."""
    kinds, chosen = Counter(map(kind_of, puzzles)), list[Puzzle]()
    count = min(count, len(puzzles))
    for part in range(count):
        among = puzzles[part * len(puzzles) // count : (part + 1) * len(puzzles) // count]
        shown, middle = [kind_of(puzzle) for puzzle in chosen], among[len(among) // 2].number
        worth = {kind: many / _KINDS_SHOWN_AGAIN ** shown.count(kind) for kind, many in kinds.items()}
        chosen.append(min(among, key=lambda puzzle: (-worth[kind_of(puzzle)], abs(puzzle.number - middle))))
    return chosen


def one_of_each_kind(puzzles: Sequence[Puzzle], most: int) -> list[Puzzle]:
    """Return the first puzzle of each of the commonest kinds."""
    firsts = {kind_of(puzzle): puzzle for puzzle in reversed(puzzles)}
    commonest = Counter(map(kind_of, puzzles)).most_common(most)
    return sorted((firsts[kind] for kind, _ in commonest), key=lambda puzzle: puzzle.number)


def sample_of(manuscript: Manuscript, maze: MeasuredMaze, box: Box) -> MazeGeometry:
    """Return a maze of the same kind that is coarse enough for the box. One with a figure may be the maze itself."""
    recipe, facts = maze.recipe, GRIDS[maze.recipe.grid]
    has_a_figure = recipe.figure_key in ("shape", "illustration") and not maze.geometry.placed_rule
    if has_a_figure and maze.cells * _LEAST_PITCH**2 < box.width * box.height:
        return maze.geometry
    if recipe.grid == "first":
        return manuscript.ornament(
            recipe.seed, FIRST_SIZE, **{key: recipe.value(key) for key in ("forks", "step")}, grid="first"
        )
    pitch, least = _PITCHES.get(facts.made_of, _PITCH), facts.example or facts.least
    across, down = (min(round(side / pitch), _MOST_CELLS) for side in (box.width, box.height))
    size = max(least[0], min(across, recipe.size[0])), max(least[1], min(down, recipe.size[1]))
    return manuscript.ornament(recipe.seed, size, grid=recipe.grid, weave=recipe.value("weave"))
