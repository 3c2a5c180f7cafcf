"""A print run's names are listed one to a line, or in a table as a school's software exports it.

Titles, headings and totals are not pupils. Every line that is left out, or kept in doubt, is named in a warning.
"""

import re
from collections.abc import Sequence
from itertools import permutations, zip_longest
from pathlib import Path
from typing import NamedTuple

from mazebook.errors import Advice, ConfigError, Problem
from mazebook.files import Files
from mazebook.lists import headings
from mazebook.lists.headings import (
    has_digits,
    is_a_label,
    is_heading,
    may_be_a_title,
    names_the_pupil,
    plain,
    says_name,
)
from mazebook.lists.rows import Row, read_rows
from mazebook.text import quoted

MOST_COPIES = 100_000
_TITLE_ROWS = 10  # A heading is looked for among this many rows.
_NO_LETTERS = re.compile(r"[\W\d_]+")
_MOST_SHOWN = 60


class Names(NamedTuple):
    names: list[str]
    warnings: list[Problem]


class NoColumnChosen(ConfigError):
    """It is not plain which column of a table has the names."""

    choices: dict[str, str]  # Each is a value for --column, with the first name that it would give.


def read_names(path: Path, files: Files, columns: Sequence[str] = (), language: str = "en") -> Names:
    """Return a file's names. Each of `columns` is a heading or a number from 1; several are joined with a space."""
    rows, warnings = read_rows(path, files, language, is_table=bool(columns))
    table = _Table(str(path), rows, columns)
    names = table.names(table.picked(columns) if columns else table.only_candidate())
    if not 0 < len(names) <= MOST_COPIES:
        message = f"it has {len(names):,} names. Put one on each line, up to the limit of {MOST_COPIES:,} copies."
        raise ConfigError(Problem(message, str(path)))
    return Names(names, [*warnings, *sorted(table.warnings, key=lambda warning: warning.line or 0)])


def roll_call(names: Sequence[str]) -> str:
    """Return the names of a class in full, and those of a longer list with its middle left out."""
    shown = names if len(names) <= _MOST_SHOWN else [*names[: _MOST_SHOWN - 5], "…", *names[-4:]]
    return ("; " if any("," in name for name in shown) else ", ").join(shown)


class _Table:
    def __init__(self, file: str, rows: list[Row], asked: Sequence[str]) -> None:
        self._file, self._is_asked = file, bool(asked)
        self.warnings: list[Problem] = []
        at = _heading_index(rows, asked)
        self._heading = None if at is None else rows[at]
        self._rows = rows if at is None else rows[at + 1 :]
        if self._heading and self._rows and headings.continues_a_heading((lower := self._rows[0]).cells):
            cells = zip_longest(self._heading.cells, lower.cells, fillvalue="")
            self._heading = Row(lower.line, [_joined_heading(*pair) for pair in cells])
            del self._rows[0]
        self._used = sorted({column for row in self._rows for column, cell in enumerate(row.cells) if cell})
        self._above = [] if at is None else self._pupils_among(rows[:at])
        if at is not None and len(self._used) == 1 and not asked:
            for row in (row for row in rows[: at + 1] if row not in self._above):
                self._warn(row, f"{quoted(row)} is taken as a heading, so no copy is made for it.")

    def _pupils_among(self, above: list[Row]) -> list[Row]:
        """Return the rows above the heading that are like those below it, for which it is only a subheading."""

        def pattern(row: Row) -> list[tuple[int, bool]]:
            return [(column, has_digits(cell)) for column, cell in enumerate(row.cells) if cell]

        assert self._heading
        if len(above) == len(self._used) == 1 and says_name(self._heading.filled[0]):
            return []  # One line above "Name" is a title.
        usual = list(map(pattern, self._rows[:20]))
        return [row for row in above if pattern(row) in usual and not may_be_a_title(row.filled[0])]

    def only_candidate(self) -> list[int]:
        """Return the column with the names, or raise an error that offers the columns if that is not plain."""
        worded = self._worded()
        if len(self._used) < 2 or (len(worded) == 1 and not self._heading):  # The others only number the rows.
            return worded or self._used
        if heading := self._heading:
            named = [i for i in self._used if names_the_pupil(heading.cell(i)) or says_name(heading.cell(i))]
            if len(named) == 1 and names_the_pupil(heading.cell(named[0])):
                return named
        first = next((row for row in self._rows if len(row.filled) > 1), self._rows[0])
        raise self._ask_for_a_column("the list has several columns.", first)

    def _worded(self) -> list[int]:
        return [i for i in self._used if not all(_NO_LETTERS.fullmatch(row.cell(i) or "0") for row in self._rows)]

    def picked(self, asked: Sequence[str]) -> list[int]:
        labels = list(map(plain, self._heading.cells)) if self._heading else []
        columns = []
        for typed in asked:
            for part in [typed] if plain(typed) in labels else typed.split(","):
                if plain(part) and labels.count(plain(part)) == 1:
                    columns.append(labels.index(plain(part)))
                elif part.strip().isdecimal() and int(part) - 1 in self._used:
                    columns.append(int(part) - 1)
                else:
                    raise self._ask_for_a_column(f"there is no single column {quoted(part)}.", self._heading)
        return columns

    def names(self, columns: list[int]) -> list[str]:
        # The heading is repeated on each page of a report.
        rows = [row for row in (*self._above, *self._rows) if not self._heading or row.cells != self._heading.cells]
        typed = [" ".join(filter(None, map(row.cell, columns))) for row in rows]
        bare = headings.without_numbering(typed)
        # A list of teams or of seats is all labels, and each gets its copy.
        are_people = 5 * sum(map(has_digits, bare)) < 4 * len(bare)
        has_numbers = typed != bare and len(self._used) == 1
        names: list[str] = []
        for row, name, is_numbered in zip(rows, bare, map(str.__ne__, typed, bare)):
            stands_apart = len(row.filled) == 1 and (not names or len(self._used) > 1)
            if not name:
                self._warn(row, f"{quoted(row)} has no name in that column, so no copy is made for it.")
            elif are_people and not is_numbered and (may_be_a_title if stands_apart else is_a_label)(name):
                remedy = 'If it is a pupil, put "1." before it.'
                self._warn(row, f"{quoted(name)} is taken as a title or a total, so no copy is made for it. {remedy}")
            else:
                names.append(name)
                is_unlike = has_numbers or (len(self._used) == 1 and has_digits(name))
                looks_odd = are_people and not is_numbered and (is_unlike or may_be_a_title(name) or ":" in name)
                if row in self._rows[:1] and self._is_asked and not self._heading and len(self._used) > 1:
                    self._warn(row, f"{quoted(row)} is taken as a pupil. If it is a heading, name it as the column.")
                elif re.search(r"\?\w", name):
                    remedy = "Save the list as .xlsx."
                    self._warn(row, f"{quoted(name)} has lost letters, as in Excel's plain CSV. {remedy}")
                elif name.count(",") > 1:
                    self._warn(row, f"{quoted(name)} is taken as one pupil. For several, put each on its own line.")
                elif looks_odd or row in self._above:
                    self._warn(row, f"{quoted(name)} is taken as a pupil. If it is none, remove the line.")
        return names

    def _ask_for_a_column(self, finding: str, row: Row | None) -> ConfigError:
        def sample(column: int) -> str:
            return next(filter(None, (entry.cell(column) for entry in self._rows)))[:30]

        def heading(column: int) -> str:
            return self._heading.cell(column) if self._heading else ""

        listing = ", ".join(
            f"{i + 1} {quoted(heading(i))} ({sample(i)})" if heading(i) else f"{i + 1} ({sample(i)})"
            for i in self._used[:20]
        )
        hint = "choose by heading or number, as --column 1, or join several, as --column 2,1"
        advice = Advice(f"{finding} The columns are {listing}.", hint=hint)
        error, worded = NoColumnChosen(Problem(advice, self._file, row and row.line)), self._worded()[:20]
        named = [i for i in worded if says_name(heading(i))] or worded
        choices = [*((i,) for i in named[:4]), *permutations(named[:2], 2)]
        error.choices = {",".join(str(i + 1) for i in own): " ".join(map(sample, own)) for own in choices}
        return error

    def _warn(self, row: Row, message: str) -> None:
        self.warnings.append(Problem(message, self._file, row.line))


def _heading_index(rows: list[Row], asked: Sequence[str]) -> int | None:
    """Return the index of the row that has a column asked for, or else of the first that reads as a heading."""
    wanted = {plain(part) for column in asked for part in (column, *column.split(",")) if not part.strip().isdigit()}
    top = rows[:_TITLE_ROWS]
    named = [index for index, row in enumerate(top) if wanted & set(map(plain, row.cells))]
    candidates = [index for index, row in enumerate(top) if len(row.filled) > 1][:3] or range(len(top))
    return named[0] if named else next((index for index in candidates if _heads(top[index], rows[index + 1 :])), None)


def _heads(row: Row, below: list[Row]) -> bool:
    """Return whether the row is a heading, going by its words or by a word above a column of numbers."""
    over_numbers = (
        len(below) > 1 and all(_NO_LETTERS.fullmatch(lower.cell(column)) for lower in below[:20])
        for column, cell in enumerate(row.cells)
        if cell and not _NO_LETTERS.fullmatch(cell)
    )
    return is_heading(row.cells) or (len(row.filled) > 1 and any(over_numbers))


def _joined_heading(upper: str, lower: str) -> str:
    return lower + " name" * (not says_name(lower)) if lower else upper
