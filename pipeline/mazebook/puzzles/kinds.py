"""The table of kinds of puzzle. A batch chooses one with its `activity` key.

An entry names its classes and does not import them, so that a process which only draws never loads a generator.
"""

from typing import NamedTuple


class PuzzleKind(NamedTuple):
    maker: str  # This `Maker` gives each place in a batch its `Record`.
    drawing: str  # This `Drawing` measures a record, and draws it and its key.
    has_a_key: bool = True


def _activity(drawing: str, has_a_key: bool = True) -> PuzzleKind:
    return PuzzleKind("mazebook.plan.activity_maker:ActivityMaker", f"mazebook.layout.activities.{drawing}", has_a_key)


MAZE = "maze"
PUZZLE_KINDS = {
    MAZE: PuzzleKind("mazebook.plan.maze_maker:MazeMaker", "mazebook.layout.maze.drawing:MazeDrawing"),
    "dot-to-dot": _activity("dot_to_dot:DotToDotDrawing"),
    "word-search": _activity("word_search:WordSearchDrawing"),
    "differences": _activity("differences:DifferencesDrawing"),
    "shadows": _activity("shadows:ShadowsDrawing"),
    "colouring": _activity("colouring:ColouringDrawing", has_a_key=False),
}
