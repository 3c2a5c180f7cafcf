"""A file of words to spell is read as a class list is, but any word may be one to learn."""

import re
from pathlib import Path

from mazebook.errors import ConfigError, Problem
from mazebook.files import Files
from mazebook.lists.headings import heads_words, without_numbering
from mazebook.lists.rows import WORKBOOKS, Row, read_rows
from mazebook.text import quoted

ENDINGS = (".txt", ".csv", ".tsv", *WORKBOOKS)
_TITLE = re.compile(r".*:[\s_]*|[^.)]*\s\d+\w?(\s.*|-\d+)?")  # It matches "Week 3 Words", "Spellings:", "Name: __".
_BETWEEN_WORDS = re.compile(r"[\n,;，；、،]|\s(?=\d{1,3}[.)]\s)")
_MEANING = re.compile(r"\s[-–—=]\s.*|:\s.*")


def words_in(text: str) -> list[str]:
    """Split a text into words at lines, commas, semicolons and list numbers. Spaces alone make a phrase."""
    return without_numbering(list(filter(None, map(str.strip, _BETWEEN_WORDS.split(text)))))


def read_words(path: Path, files: Files, language: str) -> tuple[list[tuple[int, str]], list[Problem]]:
    """Return each word with its line, and warnings of the lines that are left out."""
    rows, warnings = read_rows(path, files, language)
    rows, column = _under_a_heading(rows)
    if column is None and len(wide := [row for row in rows if len(_worded(row)) > 1]) > 1:
        message = 'it has several columns of text. Head the one to use with "Word", or put one word on each line.'
        raise ConfigError(Problem(message, str(path), wide[0].line))
    cells = [(row.line, cell) for row in rows for cell in (_worded(row) if column is None else [row.cell(column)])]
    words: list[tuple[int, str]] = []
    for (line, typed), cell in zip(cells, without_numbering([cell for _, cell in cells])):
        is_a_heading = heads_words(cell) and (line == rows[0].line or " " in cell) and len(cells) > 1
        if typed == cell and (is_a_heading or _TITLE.fullmatch(cell)):
            warnings.append(Problem(f"{quoted(cell)} is taken as a heading, and is not spelled.", str(path), line))
            continue
        if meaning := _MEANING.search(cell):
            message = f"{quoted(meaning[0][2:])} is taken as a meaning, and is not spelled."
            warnings.append(Problem(message, str(path), line))
        words += [(line, word) for word in words_in(_MEANING.sub("", cell))]
    return words, warnings


def _under_a_heading(rows: list[Row]) -> tuple[list[Row], int | None]:
    """Return the rows under the heading of a table of several columns, and which of them holds the words."""
    for place, row in enumerate(rows[:10]):
        if len(row.filled) > 1 and len(rows) > place + 1 and any(map(heads_words, row.cells)):
            return rows[place + 1 :], next(column for column, cell in enumerate(row.cells) if heads_words(cell))
    return rows, None


def _worded(row: Row) -> list[str]:
    return [cell for cell in row.cells if any(map(str.isalpha, cell))]
