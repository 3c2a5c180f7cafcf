"""The table of kinds of puzzle. A batch chooses one with its `activity` key.

An entry names its classes and does not import them, so that a process which only draws never loads a generator.
"""

from typing import NamedTuple


class PuzzleKind(NamedTuple):
    maker: str  # This `Maker` gives each place in a batch its `Record`.
    drawing: str  # This `Drawing` measures a record, and draws it and its key.


MAZE = "maze"
PUZZLE_KINDS = {
    MAZE: PuzzleKind("mazebook.plan.maze_maker:MazeMaker", "mazebook.layout.maze.drawing:MazeDrawing"),
}
