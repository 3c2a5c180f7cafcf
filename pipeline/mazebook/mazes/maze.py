"""The ways into `mazes/`: a recipe to a measured maze with its geometry, or to the bare maze that users get."""

import json
from itertools import pairwise

from mazebook.collector import collector_paused
from mazebook.mazes.attempts import carve
from mazebook.mazes.carving import SolvedMaze, measured
from mazebook.mazes.effort import Score
from mazebook.mazes.graph import UnionFind
from mazebook.mazes.grids.grid import digest, packed
from mazebook.mazes.steps import shown_features
from mazebook.mazes.tracing import trace
from mazebook.puzzles.geometry import decode_passages, encode_passages
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.public import Maze, public_maze
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.rules import typed_value


@collector_paused()
def make_maze(recipe: Recipe) -> MeasuredMaze:
    maze = carve(recipe)
    score = measured(maze)
    decoys = score.decoys()
    maze, score = maze._replace(tree=()), score._replace(decoys=lambda: decoys)  # This frees their tables for tracing.
    return with_measures(recipe, maze, score)


def with_measures(recipe: Recipe, maze: SolvedMaze, score: Score) -> MeasuredMaze:
    grid, ends, rule = maze.grid, maze.ends, maze.placed_rule
    codes = encode_passages(maze.passages, len(grid))
    pattern = grid.pattern(decode_passages(codes, len(grid)))
    geometry, of_rule = trace(recipe, maze, codes), [json.dumps(rule, default=typed_value).encode()] if rule else []
    return MeasuredMaze(
        recipe,
        shown_features(recipe, maze),
        geometry,
        score.effort,
        score.decisions,
        score.decoys(),
        has_second_way=bool(recipe.value("loops")) and _has_second_way(maze),
        exact_hash=digest(grid.cells_digest.encode(), packed(codes), packed([ends.start, ends.goal]), *of_rule),
        turned_hash=digest(pattern.encode(), rule.name.encode()) if rule else pattern,
    )


@collector_paused()
def solve(recipe: Recipe) -> Maze:
    """Return the maze as users get it. This skips the measuring and the tracing, which take most of the time."""
    if recipe.value("spread"):  # Its cells have their places only once it is traced.
        return make_maze(recipe).public
    grid, passages, _, _, route, tree, rule = carve(recipe)
    del tree  # Each of these tables takes 100 MB for a million cells.
    codes = encode_passages(passages, len(grid))
    del passages
    passages = decode_passages(codes, len(grid))
    return public_maze(grid.bounds, grid.public_centres, passages, route, rule, grid.place(passages))


def _has_second_way(maze: SolvedMaze) -> bool:
    """Return whether a loop touches the route twice. One that lies down a wrong turn offers no other way."""
    on_route, groups = set(map(frozenset, pairwise(maze.route))), UnionFind(len(maze.grid))
    groups.joining(passage for passage in maze.passages if frozenset(passage) not in on_route)
    return len({groups.find(cell) for cell in maze.route}) < len(set(maze.route))
