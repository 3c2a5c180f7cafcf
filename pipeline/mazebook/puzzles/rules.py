"""A maze's rule as data: what was asked for, and the marks that were placed."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class RuleSpec(NamedTuple):
    name: str
    value: int | str | tuple[str, ...] | None = None  # With None, a number is chosen to suit the size.

    def __str__(self) -> str:
        return self.name if self.value is None else f"{{{self.name}: {self.value}}}"


class RuleMark(NamedTuple):
    cell: int
    role: str
    text: str | None = None
    id: int | None = None  # A key and its door share this.
    to: int | None = None  # An arrow leads to this cell.


class PlacedRule(NamedTuple):
    name: str
    value: int | str
    marks: tuple[RuleMark, ...]
    start: int | None = None  # Where there are several starts, this is the true one.

    def cells_of(self, role: str) -> list[int]:
        return [mark.cell for mark in self.marks if mark.role == role]

    def cells(self) -> set[int]:
        named = [self.start, *(cell for mark in self.marks for cell in (mark.cell, mark.to))]
        return {cell for cell in named if cell is not None}

    def renumbered(self, number: Mapping[int, int]) -> "PlacedRule":
        marks = (
            mark._replace(cell=number[mark.cell], to=None if mark.to is None else number[mark.to])
            for mark in self.marks
        )
        return self._replace(marks=tuple(marks), start=None if self.start is None else number[self.start])

    def as_json(self) -> dict[str, Any]:
        marks = [{key: value for key, value in mark._asdict().items() if value is not None} for mark in self.marks]
        return {"name": self.name, "value": self.value, "marks": marks}
