"""Every other word is laid across an earlier one, and the others in the emptiest place.

The rest is filled with the words' own letters, until each word occurs once and nothing rude does.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from mazebook.activities.brief import Brief
from mazebook.activities.word_lists import are_nested
from mazebook.drawing.characters import clusters
from mazebook.errors import Refusal
from mazebook.figures.figure import Figure
from mazebook.lists.rude import folded, rude_parts
from mazebook.puzzles.activities import Cell, HiddenWord, WordSearch
from mazebook.puzzles.size import Size
from mazebook.rng import Rng
from mazebook.text import letters_of, quoted

_MOST_SIDE = 30
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1))
_FULLEST = 0.62  # The words' letters fill at most this share of a grid whose size is not given.
_TRIES, _REFILLS, _STARTS = 24, 40, 60
_SHORT_AND_RUDE = ("ass", "cum", "fag", "nig", "sex", "tit")
_Grid = dict[Cell, str]
_Word = tuple[str, Figure | None]


def candidates(brief: Brief, rng: Rng) -> Iterator[WordSearch]:
    side, directions = brief.graded(6, 8, 11, 14, 17, 20), (2, 2, 4, 8, 8)[int(brief.grade)]
    if brief.size and max(brief.size) > _MOST_SIDE:
        raise Refusal(f"a word search has at most {_MOST_SIDE} letters to a side. Use a smaller size.", "size")
    words = _chosen(brief, max(brief.size) if brief.size else side + 2 * (brief.grade >= 1))
    spellings = [clusters(letters_of(word.lower() if brief.is_for_the_young else word)) for word, _ in words]
    side = max(side, *map(len, spellings), math.ceil(math.sqrt(sum(map(len, spellings)) / _FULLEST)))
    for attempt in range(_TRIES):
        size = brief.size or Size(grown := side + attempt // 6, grown)
        if (laid := _laid(spellings, size, directions, rng)) and (grid := _filled(spellings, laid, size, rng)):
            rows = tuple(tuple(grid[column, row] for column in range(size.columns)) for row in range(size.rows))
            hidden = [HiddenWord(word, cells, picture) for (word, picture), cells in zip(words, laid)]
            hidden.sort(key=lambda own: own.word.lower())
            yield WordSearch(brief.grade, rows, tuple(hidden), directions, brief.is_for_the_young)
    if brief.size:
        raise Refusal(f"{len(words)} words do not fit in {brief.size}. Use a larger size, or remove it.", "size")
    raise Refusal("these words cannot be hidden so that each is found only once. Add some with other letters.", "words")


def _chosen(brief: Brief, longest: int) -> list[_Word]:
    """Return the words of one page. None lies within another, where it would be found twice."""
    usual = brief.graded(4, 6, 9, 13, 18, 24)
    if brief.size:
        usual = min(usual, max(1, math.prod(brief.size) // 11))
    words: list[_Word] = []
    for rank, (word, picture) in enumerate(brief.words):
        if len(words) >= max(usual, brief.due_words):
            break
        is_too_long = len(clusters(letters_of(word).upper())) > longest and (brief.size or not brief.are_own_words)
        if is_too_long and rank < brief.due_words:
            raise Refusal(f"{quoted(word)} is too long for {brief.size}. Use a larger size, or remove it.", "size")
        is_unfit = is_too_long or (not brief.are_own_words and _hides_a_rude_word(word))
        if not (is_unfit or any(are_nested(word, other) for other, _ in words)):
            words.append((_as_listed(word, brief.is_for_the_young), picture))
    if len(words) < (1 if brief.are_own_words else min(usual, 3)):
        raise Refusal("there are too few words that fit. Give a longer list under words.", "words")
    return words


def _as_listed(word: str, is_for_the_young: bool) -> str:
    """The young see a word as it is written, with any capital that it needs."""
    return (word.lower() if word.isupper() else word) if is_for_the_young else word.upper()


def _hides_a_rude_word(name: str) -> bool:
    """Return whether a child might find one in a picture's name. Most short ones are harmless in other languages."""
    parts = (text[first:last] for text in (folded(name), folded(name)[::-1]) for first, last in rude_parts(text))
    return any(len(part) > 3 or part in _SHORT_AND_RUDE for part in parts)


def _laid(spellings: list[list[str]], size: Size, directions: int, rng: Rng) -> list[tuple[Cell, ...]] | None:
    """Return each word's cells. The longest go first, and every direction takes its turn."""
    grid: _Grid = {}
    laid: dict[int, tuple[Cell, ...]] = {}
    uses: Counter[Cell] = Counter()
    for index in sorted(range(len(spellings)), key=lambda index: -len(spellings[index])):
        letters = spellings[index]
        for step in sorted(rng.shuffled(list(_DIRECTIONS[:directions])), key=uses.__getitem__):
            runs = [
                _run(start, step, len(letters)) for start in rng.shuffled(_starts(size, step, len(letters)))[:_STARTS]
            ]
            able = [run for run in runs if all(grid.get(cell, letter) == letter for cell, letter in zip(run, letters))]
            # A word that shares more than a letter with another runs on from it, which is hard to ring.
            if able := [run for run in able if all(len({*run} & {*other}) < 2 for other in laid.values())]:
                laid[index] = min(able, key=partial(_crowding, grid, len(laid) % 2))
                grid.update(zip(laid[index], letters))
                uses[step] += 1
                break
        else:
            return None
    return [laid[index] for index in range(len(spellings))]


def _crowding(grid: _Grid, crossings: int, run: Sequence[Cell]) -> tuple[bool, int]:
    """Rank a run by whether it crosses so many words, and then by how many letters lie near it."""
    near = sum((x + dx, y + dy) in grid for x, y in run for dx, dy in _DIRECTIONS)
    return sum(cell in grid for cell in run) != crossings, near


def _starts(size: Size, step: Cell, length: int) -> list[Cell]:
    across, down = (range(max(0, -by * (length - 1)), side - max(0, by * (length - 1))) for side, by in zip(size, step))
    return list(product(across, down))


def _run(start: Cell, step: Cell, length: int) -> tuple[Cell, ...]:
    return tuple((start[0] + far * step[0], start[1] + far * step[1]) for far in range(length))


def _filled(spellings: list[list[str]], laid: list[tuple[Cell, ...]], size: Size, rng: Rng) -> _Grid | None:
    """Fill the grid, and change a letter of all that should not be there until nothing is, or else return None."""
    fixed = {cell: letter for letters, cells in zip(spellings, laid) for cell, letter in zip(cells, letters)}
    alphabet, cells = (
        [letter for letters in spellings for letter in letters],
        list(product(range(size.columns), range(size.rows))),
    )
    grid = {cell: fixed.get(cell) or rng.choice(alphabet) for cell in cells}
    lines = [
        [cell for cell in _run((x, y), (dx, dy), max(size)) if cell in grid]
        for dx, dy in _DIRECTIONS
        for x, y in cells
        if (x - dx, y - dy) not in grid
    ]
    for _ in range(_REFILLS):
        runs = (run for line in lines for run in _readable(line, [grid[cell] for cell in line], spellings))
        if not (strays := [run for run in runs if not any({*run} <= {*word} for word in laid)]):
            return grid
        for run in strays:
            if not (free := [cell for cell in run if cell not in fixed]):
                return None
            grid[rng.choice(free)] = rng.choice(alphabet)
    return None


def _readable(line: list[Cell], letters: list[str], spellings: list[list[str]]) -> Iterator[Sequence[Cell]]:
    """Yield the cells of each listed word and each rude one along a line."""
    text = "".join(letters)
    for word in spellings:
        if "".join(word) in text:
            yield from (line[at : at + len(word)] for at in range(len(line)) if letters[at : at + len(word)] == word)
    yield from (line[first:last] for first, last in rude_parts(letters))
