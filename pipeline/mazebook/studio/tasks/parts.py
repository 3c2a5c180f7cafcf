"""The parts of a page that can be clicked: each puzzle, and its words, its hero, its goal and its scenery."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from mazebook.config.book import PuzzleSpecs
from mazebook.drawing.characters import HIDDEN
from mazebook.drawing.geometry import Box
from mazebook.layout.book.interior import Interior

Shares = Callable[[Box], list[float]]


def parts_on(interior: Interior, page: int, specs: PuzzleSpecs, shares: Shares) -> Iterator[dict[str, Any]]:
    """Yield the parts of each puzzle on the page. The right half of a spread has those of its left that reach it."""
    half = interior.contents[page - 1].part
    for placed in interior.puzzle_pages.placed_on(page - half):
        entry, cast = placed.entry, placed.entry.drawing.cast
        boxes = {} if entry.is_key else placed.scene.parts if placed.scene else {"words": placed.head}
        shift = -half * interior.blank(page).trim[0]
        shown = {part: shares(box.shifted(shift)) for part, box in (boxes | {"puzzle": placed.box}).items() if box}
        if "scenery" in shown and placed.scene and placed.scene.runs_off_the_page:
            shown["scenery"] = [0, 0, 1, 1]
        yield {
            "number": entry.puzzle.number,
            "boxes": {part: box for part, box in shown.items() if box[0] < box[2]},
            "title": _as_typed(cast.title, specs),
            "text": _as_typed(cast.text, specs),
        }


def _as_typed(text: str, specs: PuzzleSpecs) -> str:
    """Return printed words with placeholders for the names, so that a stand-in's name is never typed into the book."""
    text = HIDDEN.sub("", text).replace("{", "{{").replace("}", "}}")
    for placeholder in ("{hero}", "{name}"):
        name = specs.fill(placeholder)
        text = re.sub(rf"\b{re.escape(name)}\b", placeholder, text)
    return text
