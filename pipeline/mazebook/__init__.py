"""mazebook makes print-ready maze books. Only `build`, `generate`, `Maze` and `ConfigError` are public."""

import os
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mazebook.errors import BookWarning, ConfigError
from mazebook.exclusive import ONE_AT_A_TIME
from mazebook.puzzles.public import Maze
from mazebook.version import __version__

__all__ = ["ConfigError", "Maze", "__version__", "build", "generate"]


def build(
    config: str | os.PathLike[str] | Mapping[str, Any], output: str | os.PathLike[str] | None = None
) -> list[Path]:
    """Build a book from a config file or a mapping of its keys, and return the paths written, the PDF first.

    `output` is the PDF; by default output/<config stem>.pdf, or output/book.pdf for a mapping.
    """
    from mazebook.config.loading import load_book
    from mazebook.files import Files
    from mazebook.publish.book_files import output_path
    from mazebook.publish.neighbours import claim_output
    from mazebook.publish.printings import make_printings, write_printings

    with ONE_AT_A_TIME:
        book = load_book(config, files := Files())
        config_path = None if isinstance(config, Mapping) else Path(config)
        pdf = output_path(config_path, None if output is None else Path(output), files.paths)
        printings = make_printings(claim_output(book, config_path, pdf, may_replace=output is not None), pdf)
        for printing in printings:
            for warning in printing.warnings:  # These come first, so that nothing is written if warnings are errors.
                warnings.warn(str(warning), BookWarning, stacklevel=2)
        change = write_printings(printings, pdf, files.paths)
    for note in change.notes:
        warnings.warn(note, BookWarning, stacklevel=2)
    return change.written


def generate(**maze_keys: Any) -> Maze:
    """Return one solved maze, from the maze keys of a batch or the `keys` of a manifest."""
    from mazebook.config.loading import load_maze
    from mazebook.mazes.maze import solve
    from mazebook.plan.puzzles import single_recipe
    from mazebook.plan.warnings import figure_warnings

    with ONE_AT_A_TIME:
        maze = solve(single_recipe(specs := load_maze(maze_keys)))
        found = list(figure_warnings(specs))
    for problem in found:
        warnings.warn(str(problem), BookWarning, stacklevel=2)
    return maze
