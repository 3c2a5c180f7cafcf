"""Small mazes that decorate or explain. None is one of the book's puzzles, so none gives an answer away."""

from mazebook.mazes.attempts import carve
from mazebook.mazes.tracing import trace
from mazebook.plan.cache import cached_on_disk
from mazebook.puzzles.geometry import MazeGeometry, encode_passages
from mazebook.puzzles.recipe import Recipe


@cached_on_disk
def make_ornament(recipe: Recipe) -> MazeGeometry:
    """Of a few mazes, the one with the longest route looks best."""
    mazes = (carve(recipe._replace(seed=f"ornament/{recipe.seed}/{number}")) for number in range(4))
    best = max(mazes, key=lambda maze: len(maze.route))
    return trace(recipe, best, encode_passages(best.passages, len(best.grid)))
