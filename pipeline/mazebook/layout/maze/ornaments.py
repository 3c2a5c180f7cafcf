"""Small mazes that decorate or explain. None is one of the book's puzzles, so none gives an answer away."""

from typing import Any

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark
from mazebook.layout.art import PLAIN_TOKENS, Art, Icons, Tokens
from mazebook.layout.maze.painter import MazePainter
from mazebook.mazes.maze import MeasuredMaze, make_maze
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size
from mazebook.text import one_line


def ornament(
    art: Art,
    box: Box,
    seed: str,
    size: tuple[int, int],
    solved: float = 1,
    opened: bool = True,
    icons: Icons = (None, None),
    tokens: Tokens = PLAIN_TOKENS,
    **keys: Any,
) -> list[Mark]:
    drawing = MazePainter(ornamental_maze(seed, Size(*size), **keys), art, opened, icons, tokens)
    return drawing.draw(drawing.fit(box), solved)


def ornamental_maze(seed: str, size: Size, **keys: Any) -> MeasuredMaze:
    """Of a few, the one with the longest route looks best."""
    mazes = (make_maze(Recipe.of(seed=f"ornament/{one_line(seed)}/{i}", size=size, **keys)) for i in range(4))
    return max(mazes, key=lambda maze: len(maze.route))
