"""The records of the activities. Places in them have y downwards, from the top left."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from mazebook.drawing.geometry import Box, Point
from mazebook.figures.figure import Figure
from mazebook.puzzles.levels import LEVELS
from mazebook.puzzles.puzzle import Puzzle, Record

Line = tuple[Point, ...]
Cell = tuple[int, int]  # This is a column and a row.
PANEL, PANEL_HORIZON = Box(0, 0, 100, 52), 15  # Each picture of a pair has this box.
SHEET, SHEET_HORIZON = Box(0, 0, 100, 115), 52  # A picture to colour has this one.


@dataclass(frozen=True)
class Activity(Record):
    grade: float  # It rises by one through each level, from 0 to 5.

    @property
    def level(self) -> str:
        return list(LEVELS)[int(self.grade)]

    @property
    def pictures(self) -> tuple[Figure, ...]:
        """Return what it is about, the chief thing first."""
        return ()

    @property
    def fingerprint(self) -> str:
        return self._hash([getattr(self, field.name) for field in fields(self)])

    def _hash(self, parts: object) -> str:
        text = json.dumps([type(self).__name__, parts], default=lambda figure: figure.identity)
        return hashlib.sha256(text.encode()).hexdigest()[:32]


@dataclass(frozen=True)
class DotToDot(Activity):
    subject: Figure
    size: Point
    dots: Line
    numbers: Line  # Each is the middle of a dot's number.
    type_size: float
    lines: tuple[Line, ...]  # These are printed already.
    dark: tuple[Line, ...]  # These are filled, as eyes are.
    circle: tuple[Point, float]  # The whole picture has this centre and radius.

    @property
    def pictures(self) -> tuple[Figure, ...]:
        return (self.subject,)

    @property
    def pattern(self) -> str:
        return self._hash(self.subject)

    def as_json(self) -> dict[str, Any]:
        return {"subject": self.subject.value, "bounds": [0, 0, *self.size], "dots": self.dots}


class HiddenWord(NamedTuple):
    word: str  # It may have spaces and hyphens, which are not in the grid.
    cells: tuple[Cell, ...]
    picture: Figure | None


@dataclass(frozen=True)
class WordSearch(Activity):
    rows: tuple[tuple[str, ...], ...]
    words: tuple[HiddenWord, ...]
    directions: int  # Words may run in 2, 4 or 8.
    is_for_the_young: bool

    @property
    def pictures(self) -> tuple[Figure, ...]:
        return tuple(word.picture for word in self.words if word.picture)

    @property
    def pattern(self) -> str:
        return self._hash(self.rows)

    def as_json(self) -> dict[str, Any]:
        spelled = ["".join(self.rows[row][column] for column, row in word.cells) for word in self.words]
        words = [{"word": letters, "cells": word.cells} for letters, word in zip(spelled, self.words)]
        return {"rows": list(map("".join, self.rows)), "words": words}


@dataclass(frozen=True)
class Shadows(Activity):
    left: tuple[Figure, ...]
    right: tuple[Figure, ...]

    @property
    def pictures(self) -> tuple[Figure, ...]:
        return self.left

    @property
    def pattern(self) -> str:
        return self._hash(sorted(figure.identity for figure in self.left))

    def as_json(self) -> dict[str, Any]:
        return {"left": [figure.value for figure in self.left], "right": [figure.value for figure in self.right]}


class Thing(NamedTuple):
    figure: Figure
    centre: Point
    radius: float
    mirrored: bool = False

    @property
    def box(self) -> Box:
        """Return a box that holds it, with its outline and its shadow."""
        return Box.around(self.centre, 2.16 * self.radius, 2.16 * self.radius)


@dataclass(frozen=True)
class Differences(Activity):
    same: tuple[Thing, ...]
    changes: tuple[tuple[Thing | None, Thing | None], ...]  # Each is what the first picture has, and the second.

    @property
    def pictures(self) -> tuple[Figure, ...]:
        return tuple(thing.figure for thing in self.same)

    @property
    def boxes(self) -> list[Box]:
        return [max(filter(None, change), key=lambda thing: thing.radius).box for change in self.changes]

    def things(self, panel: int) -> list[Thing]:
        return [*self.same, *filter(None, (change[panel] for change in self.changes))]

    def as_json(self) -> dict[str, Any]:
        return {}  # Its boxes are known only on the page.


@dataclass(frozen=True)
class Colouring(Activity):
    subject: Thing
    scenery: tuple[Thing, ...]

    @property
    def level(self) -> str:
        return ""

    @property
    def pictures(self) -> tuple[Figure, ...]:
        return (self.subject.figure,)

    @property
    def pattern(self) -> str:
        return self._hash(self.subject.figure)

    def as_json(self) -> dict[str, Any]:
        return {"subject": self.subject.figure.value}


def activities_among(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles if isinstance(puzzle.record, Activity)]
