"""This module compares a book's puzzles with those that a manifest records."""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.config.manifest import Manifest
from mazebook.puzzles.puzzle import Puzzle
from mazebook.text import spans


class Changes(NamedTuple):
    differing: list[int]  # These numbers have a new puzzle, or have lost theirs and have none.
    moved: dict[int, int]  # Each of these has the puzzle of another number, which is given.
    removed: list[int]  # The puzzles that had these numbers are gone, and moved ones have taken their places.

    def told(self) -> list[str]:
        lines = [f"Mazes that differ from the last build: {spans(self.differing) or 'none'}"]
        lines += [f"Mazes that only moved: {spans(list(self.moved))}"] * bool(self.moved)
        return lines + [f"Mazes of the last build that are gone: {spans(self.removed)}"] * bool(self.removed)


def changes_from(manifest: Manifest, puzzles: Sequence[Puzzle]) -> Changes:
    before = {old.number: old.fingerprint for old in manifest.puzzles}
    now = {puzzle.number: puzzle.record.fingerprint for puzzle in puzzles}
    unlike = [number for number in sorted(before | now) if before.get(number) != now.get(number)]
    vacated = {before[number]: number for number in unlike if number in before}
    moved = {number: vacated.pop(now[number]) for number in unlike if now.get(number) in vacated}
    gone = set(vacated.values())
    differing = [number for number in unlike if number not in moved and (number in now or number in gone)]
    return Changes(differing, moved, sorted(gone & moved.keys()))
