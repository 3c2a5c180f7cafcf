"""The list of names for a print run: one to a line, or a table as a school's software exports it."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mazebook.config.book import MOST_COPIES
from mazebook.config.lists.headings import is_heading, names_anyone, names_the_pupil, plain
from mazebook.errors import ConfigError, Problem
from mazebook.files import Files
from mazebook.text import quoted

_TITLE_ROWS = 10  # at most, above a heading
_OTHER_FORMATS = {
    b"{\\rtf": "rich text. Save it as plain text",
    b"PK\3\4": "a spreadsheet or a document. Save it as CSV UTF-8",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or a document. Save it as CSV UTF-8",
    b"%PDF-": "a PDF. Copy the names into a plain text file",
    b"<": "a web page or XML. Save it as CSV UTF-8",
}
_SCRAP = re.compile(r"[\W\d_]+")  # a cell with no letter in it


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Names(NamedTuple):
    names: list[str]
    warnings: list[Problem]


def read_names(path: Path, files: Files, columns: Sequence[str] = ()) -> Names:
    """Each of `columns` is a heading or a number from 1. Several are joined with a space."""
    start = Files().read(path, 20).removeprefix(b"\xef\xbb\xbf")
    for signature, remedy in _OTHER_FORMATS.items():
        if start.startswith(signature) and (signature != b"<" or re.match(rb"(?i)<(\?xml|!doctype|html|table)", start)):
            raise ConfigError(Problem(f"this file is {remedy}.", str(path)))
    rows = _rows(files.read_text(path, 20), path, is_table=bool(columns) or path.suffix.lower() in (".csv", ".tsv"))
    table = _Table(str(path), rows, columns)
    names = table.names(table.picked(columns) if columns else table.only_candidate())
    if not 0 < len(names) <= MOST_COPIES:
        message = f"it has {len(names):,} names. Put one on each line, up to the limit of {MOST_COPIES:,} copies."
        raise ConfigError(Problem(message, str(path)))
    return Names(names, table.warnings)


def _rows(text: str, path: Path, is_table: bool) -> list[Row]:
    """Those that are not empty. In a text file only tabs part columns, since a name may have a comma."""
    if not is_table and not any("\t" in line.strip() for line in text.splitlines()):
        rows = [Row(line, [own]) for line, own in enumerate(text.splitlines(), 1)]
    elif stated := re.match(r'"?sep=(.)"?(?=[\r\n])', text):
        rows = _parsed(text[stated.end() :], stated[1], path)
    else:
        unquoted = re.sub(r'"[^"]*"', "", text).splitlines()
        # The one that parts most rows. With semicolons between columns, commas are common inside them.
        delimiter = max("\t;,", key=lambda own: sum(own in line for line in unquoted) * (1 if own == "," else 2))
        rows = _parsed(text, delimiter if is_table else "\t", path)
    rows = [Row(row.line, [" ".join(cell.split()) for cell in row.cells]) for row in rows]
    return [row for row in rows if any(row.cells)]


def _parsed(text: str, delimiter: str, path: Path) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        fault = "text follows a closing quote" if "expected after" in str(error) else "a quote is never closed"
        raise ConfigError(
            Problem(f"{fault}. Remove the quote, or put the whole cell in quotes.", str(path), line)
        ) from None
    return rows


class _Table:
    def __init__(self, file: str, rows: list[Row], asked: Sequence[str]) -> None:
        self._file = file
        self.warnings: list[Problem] = []
        wanted = {
            plain(part) for column in asked for part in (column, *column.split(",")) if not part.strip().isdigit()
        }
        top = rows[:_TITLE_ROWS]
        at = next((i for i, row in enumerate(top) if wanted & set(map(plain, row.cells))), None)
        if at is None:
            widest = max((sum(map(bool, row.cells)) for row in top), default=0)
            full = [i for i, row in enumerate(top) if widest == 1 or sum(map(bool, row.cells)) > 1]
            at = next((i for i in (full if widest == 1 else full[:3]) if _heads(top[i], rows[i + 1 :])), None)
        self._heading = None if at is None else rows[at]
        self._rows = rows if at is None else rows[at + 1 :]
        self._used = sorted({column for row in self._rows for column, cell in enumerate(row.cells) if cell})
        if at is not None and len(self._used) == 1 and not asked:
            for row in rows[: at + 1]:
                self._warn(row, f"{quoted(_said(row))} is taken as a heading, so no copy is made for it.")

    def only_candidate(self) -> list[int]:
        if len(self._used) < 2:
            return self._used
        if self._heading:
            named = [column for column in self._used if names_anyone(self._heading.cell(column))]
            if len(named) == 1 and names_the_pupil(self._heading.cell(named[0])):
                return named
        first = next((row for row in self._rows if sum(map(bool, row.cells)) > 1), self._rows[0])
        raise self._choice("this row has several columns.", first)

    def picked(self, asked: Sequence[str]) -> list[int]:
        headings = list(map(plain, self._heading.cells)) if self._heading else []
        columns = []
        for typed in asked:
            for part in [typed] if plain(typed) in headings else typed.split(","):
                if plain(part) and headings.count(plain(part)) == 1:
                    columns.append(headings.index(plain(part)))
                elif part.strip().isdecimal() and int(part) - 1 in self._used:
                    columns.append(int(part) - 1)
                else:
                    raise self._choice(f"there is no single column {quoted(part)}.", self._heading)
        if not self._heading and len(self._used) > 1:
            self._warn(
                self._rows[0],
                f"{quoted(_said(self._rows[0]))} is taken as a pupil. If it is a heading, use it for --column.",
            )
        return columns

    def names(self, columns: list[int]) -> list[str]:
        names = []
        for row in self._rows:
            name = " ".join(filter(None, map(row.cell, columns)))
            if self._heading and row.cells == self._heading.cells:  # repeated on each page of a report
                continue
            if name:
                names.append(name)
            else:
                self._warn(row, f"{quoted(_said(row))} has no name in that column, so no copy is made for it.")
        return names

    def _choice(self, finding: str, row: Row | None) -> ConfigError:
        def shown(column: int) -> str:
            sample = next(own.cell(column) for own in self._rows if own.cell(column))
            heading = self._heading.cell(column) if self._heading else ""
            return f"{column + 1} {quoted(heading)} ({sample[:30]})" if heading else f"{column + 1} ({sample[:30]})"

        listing = ", ".join(map(shown, self._used[:20]))
        remedy = "Choose by heading or number, as --column 1, or join several, as --column 2,1."
        return ConfigError(Problem(f"{finding} The columns are {listing}. {remedy}", self._file, row and row.line))

    def _warn(self, row: Row, message: str) -> None:
        self.warnings.append(Problem(message, self._file, row.line))


def _heads(row: Row, below: list[Row]) -> bool:
    """By its words, or by a word above a column of numbers."""
    if is_heading(row.cells):
        return True
    over_numbers = (
        len(below) > 1 and all(_SCRAP.fullmatch(own.cell(column)) for own in below[:20])
        for column, cell in enumerate(row.cells)
        if cell and not _SCRAP.fullmatch(cell)
    )
    return sum(map(bool, row.cells)) > 1 and any(over_numbers)


def _said(row: Row) -> str:
    return ", ".join(filter(None, row.cells))
