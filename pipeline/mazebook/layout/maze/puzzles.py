"""The drawing of each of a book's puzzles."""

from collections.abc import Callable

from mazebook.config.book import Book
from mazebook.drawing.geometry import Box
from mazebook.layout.maze.drawing import Icons, MazeDrawing
from mazebook.layout.style import Style
from mazebook.plan.puzzles import Puzzle
from mazebook.plan.recipes import filled_in, in_turn


def icons_at(book: Book, batch: int, place: int) -> Icons:
    own, template = book.lineup.batches[batch], book.template
    start, goal = own.start_icon or template.start_icon, own.goal_icon or template.goal_icon
    return filled_in(in_turn(start, place), book.lineup), filled_in(in_turn(goal, place), book.lineup)


def drawing_of(book: Book, style: Style, puzzle: Puzzle) -> MazeDrawing:
    opened = book.lineup.batches[puzzle.batch].start_goal
    return MazeDrawing(puzzle.maze, style, opened, icons_at(book, puzzle.batch, puzzle.place))


def smallest_scale(drawings: list[MazeDrawing]) -> Callable[[Box], float]:
    """Plain mazes of one size take the same room, so one of each stands for all."""
    kinds = {
        (drawing.extent, drawing.has_icons, drawing.grid.shaped and drawing.maze.ends): drawing for drawing in drawings
    }
    return lambda frame: min(drawing.scale(frame) for drawing in kinds.values())
