"""The list of names for a print run."""

import csv
import io
from pathlib import Path

from mazebook.config.book import MOST_COPIES
from mazebook.errors import ConfigError, Problem
from mazebook.files import Files


def read_names(path: Path, files: Files) -> list[str]:
    """One to a line, or one column of a spreadsheet's CSV."""
    text = files.read_text(path, 20)
    rows = [[line] for line in text.splitlines()]
    if path.suffix.lower() == ".csv":
        try:
            rows = list(csv.reader(io.StringIO(text), delimiter=";" if ";" in text else ","))
        except csv.Error:
            raise ConfigError(Problem("a quote is never closed. Put one name on each line.", str(path))) from None
    names: list[str] = []
    for line, row in enumerate(rows, 1):
        cells = [name for cell in row if (name := " ".join(cell.split()))]
        if len(cells) > 1:
            raise ConfigError(Problem("this row has several columns. Keep only the names.", str(path), line))
        if cells and not names and cells[0].casefold() in ("name", "names", "first name", "sep="):
            raise ConfigError(Problem(f'"{cells[0]}" looks like a heading. Remove this line.', str(path), line))
        names += cells
    if not 0 < len(names) <= MOST_COPIES:
        message = f"it has {len(names):,} names. Put one on each line, up to the limit of {MOST_COPIES:,} copies."
        raise ConfigError(Problem(message, str(path)))
    return names
