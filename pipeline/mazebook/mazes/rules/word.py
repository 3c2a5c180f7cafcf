"""The reader spells a word from the letters on the route. Wrong branches hold other letters of the same alphabet."""

import unicodedata
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from mazebook.drawing.characters import clusters
from mazebook.errors import Advice, Refusal
from mazebook.lists.rude import ends_rudely
from mazebook.mazes.graph import Links
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.rules.board import Board
from mazebook.mazes.rules.rule import BARRED, Rule
from mazebook.mazes.solver import breadth_first_tree
from mazebook.puzzles.rules import RuleMark, Value

_ALPHABETS = (
    "abcdefghijklmnopqrstuvwxyz",
    "абвгдежзиклмнопрстуфхцчшя",
    "αβγδεζηθικλμνξοπρστυφχψω",
    "0123456789",
    "אבגדהוזחטיכלמנסעפצקרשת",
    "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
)


class Word(Rule):
    @staticmethod
    def default_value(cells: int) -> Value:
        raise Refusal(Advice("word needs its word.", hint='write rule: {word: "TRACTOR"}'), "rule")

    @staticmethod
    def longest_sign(value: Any) -> int:
        return 1

    @classmethod
    def place(cls, board: Board, value: Any) -> bool:
        letters = clusters(value)
        if not (cells := board.evenly_along(board.route, len(letters))):
            return False
        for cell, letter in zip(cells, letters):
            board.put(RuleMark(cell, "letter", letter))
        others = _other_letters(value)
        for cell in board.in_branches(max(len(letters) + 2, len(board.grid) // 16)):
            board.put(RuleMark(cell, "letter", board.rng.choice(others)))
        if not replace_rude_letters(board, others):
            return False
        return len(board.marks) >= len(letters) + min(3, (len(letters) + 1) // 2)

    @cached_property
    def _letters(self) -> list[str]:
        return clusters(str(self.placed_rule.value))

    def step(self, state: Any, cell: int, to: int) -> Any:
        if to not in self.mark_at:
            return state
        return state + 1 if [self.mark_at[to].text] == self._letters[state : state + 1] else BARRED

    def is_done(self, state: Any) -> bool:
        return bool(state == len(self._letters))

    def matters(self, grid: Grid, links: Links, walk: Sequence[int]) -> bool:
        return bool(self.mark_at.keys() - walk)

    def added_effort(self, grid: Grid, links: Links, walk: Sequence[int]) -> float:
        return 2 * len(self._letters)


def replace_rude_letters(board: Board, others: list[str]) -> bool:
    """Change each letter of a wrong branch that completes a rude word, on the way from the start, to the next one.

    The letters of the route are the user's own word, and stay. Return False if no other letter will do.
    """
    place_of = {mark.cell: place for place, mark in enumerate(board.marks)}
    read = {board.ends.start: ""}  # For each cell, this holds the letters on the path to it.
    for before, cell in breadth_first_tree(board.links, board.ends.start):
        mark = board.marks[place_of[cell]] if cell in place_of else None
        letter = (mark and mark.text) or ""
        if mark and board.depth[cell]:
            first = others.index(letter)
            harmless = (other for other in others[first:] + others[:first] if not ends_rudely(read[before] + other))
            if not (letter := next(harmless, "")):
                return False
            board.marks[place_of[cell]] = mark._replace(text=letter)
        read[cell] = read[before] + letter
    return True


def _other_letters(word: str) -> list[str]:
    """Return the rest of the word's alphabet, in its case. For an unknown one, use its letters' Unicode neighbours."""
    plain = {unicodedata.normalize("NFD", letter.lower())[0] for letter in word}
    alphabet = max(_ALPHABETS, key=lambda letters: len(plain & set(letters)))
    if not plain & set(alphabet):
        near = (chr(ord(letter) + step) for letter in word for step in (-2, -1, 1, 2))
        alphabet = "".join(letter for letter in near if letter.isalpha())
    others = [letter for letter in alphabet if letter not in plain] or clusters(word)
    return [letter.upper() for letter in others] if word.isupper() else others
