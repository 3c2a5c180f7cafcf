"""The seed text of every puzzle. A change to one character of it changes the books that users have printed."""

import hashlib
import json
from collections import Counter
from typing import Any

from mazebook.config.book import PuzzleSpecs
from mazebook.config.model.batch import Batch
from mazebook.plan.recipes import options_for
from mazebook.puzzles.catalogue import FEATURES
from mazebook.puzzles.kinds import MAZE
from mazebook.puzzles.recipe import DEFAULT_SIZE
from mazebook.puzzles.rules import typed_value
from mazebook.text import holds_a_name, letters_of


def batch_seeds(specs: PuzzleSpecs) -> list[str]:
    """A batch without a seed gets one from its maze keys, never from its name or its place in the book."""
    ranks: Counter[str] = Counter()
    seeds = []
    for batch in specs.batches:
        seed = batch.seed
        if not seed:
            keys = seeding_keys(batch)
            ranks[keys] += 1
            seed = f"{specs.seed}/{hashlib.sha256(f'{keys}{ranks[keys]}'.encode()).hexdigest()[:10]}"
        seeds.append(seed + _part("e", specs.edition) + _part("c", specs.copy))
    return seeds


def puzzle_seed(batch_seed: str, place: int, attempt: int = 0, reroll: int = 0) -> str:
    return batch_seed + (f"/{place + 1}" if place else "") + _part("r", reroll) + _part("t", attempt)


def _part(label: str, value: object) -> str:
    return f"/{label}={value}" if value else ""


def seeding_keys(batch: Batch) -> str:
    """Return the keys that shape the walls. Defaults are left out, so that a key added later changes no seed."""
    keys = {key: getattr(batch, key) for key in ("algorithm", "grid", "difficulty", *FEATURES) if batch.uses(key)}
    if MAZE not in batch.activity:  # Activities between its mazes leave those as they were.
        keys["activity"] = batch.activity
    if "rule" in keys:
        keys["rule"] = [rule and rule._replace(value=_letters(rule.value)) for rule in batch.rule]
    if options := {name: given for name in batch.algorithm if (given := options_for(batch, name))}:
        keys["options"] = options
    if batch.size and (batch.difficulty or batch.size != (DEFAULT_SIZE, DEFAULT_SIZE)):
        keys["size"] = batch.size
    return json.dumps(keys, sort_keys=True, default=lambda figure: figure.identity + figure.take)


def _letters(value: Any) -> Any:
    """The gaps of a phrase show only in its boxes, so they change no maze."""
    if isinstance(value, tuple):
        return tuple(map(_letters, value))
    return letters_of(value) if isinstance(value, str) and not holds_a_name(value) else typed_value(value)
