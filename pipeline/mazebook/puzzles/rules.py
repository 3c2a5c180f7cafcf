"""A maze's rule as data: what was asked for, and the marks that were placed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Count:
    """This is the value of `sequence`: numbers or letters, upwards or downwards."""

    first: int | str
    last: int | str
    by: int = 1

    @property
    def terms(self) -> list[str]:
        first, last = (end if isinstance(end, int) else ord(end) for end in (self.first, self.last))
        way = 1 if last >= first else -1
        return list(map(str if isinstance(self.first, int) else chr, range(first, last + way, way * self.by)))

    def __str__(self) -> str:
        return f"{', '.join(self.terms[:3])} … {self.last}"


@dataclass(frozen=True)
class OneSort:
    """This is the value of `sums` where all must `use` one operation: "add" or "subtract"."""

    to: int
    use: str

    def __int__(self) -> int:
        return self.to

    def __str__(self) -> str:
        return str(self.to)


USUAL_COUNT = Count(1, 10)
Value = int | str | Count | OneSort


def typed_value(value: Any) -> Any:
    """Return a rule's value as it is written in a config."""
    if isinstance(value, Count):
        return {"from": value.first, "to": value.last, "by": value.by}
    return {"to": value.to, "use": value.use} if isinstance(value, OneSort) else value


class RuleSpec(NamedTuple):
    name: str
    value: Value | tuple[str, ...] | None = None  # With None, a number is chosen to suit the size.

    def __str__(self) -> str:
        return self.name if self.value is None else f"{{{self.name}: {typed_value(self.value)}}}"


class RuleMark(NamedTuple):
    cell: int
    role: str
    text: str | None = None
    id: int | None = None  # A key and its door share this.
    to: int | None = None  # An arrow leads to this cell.


class PlacedRule(NamedTuple):
    name: str
    value: Value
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
        return {"name": self.name, "value": typed_value(self.value), "marks": marks}
