"""Each batch keeps its mazes while others are added, changed, moved or removed.

Batches with the same maze keys and no seed are told apart by their order. Where that order changes, a seed is
written down.
"""

from collections import Counter
from typing import Any, NamedTuple

from mazebook.config.book import DEFAULT_SEED, PuzzleSpecs
from mazebook.config.loading import readable_batches
from mazebook.config.reading import values
from mazebook.config.reading.fields import Folder, listed
from mazebook.config.reading.source import Source
from mazebook.plan.seeds import batch_seeds, seeding_keys
from mazebook.publish.starters import fresh_seed
from mazebook.studio.editing.draft import Draft, value_at


class _Seeding(NamedTuple):
    seed: str
    keys: str  # The seed is derived from these keys. They are empty if it is written down.


def keep_mazes(draft: Draft, before: dict[str, Any], origins: list[int | None], folder: Folder) -> None:
    """Write down the seeds that are needed. `origins` has each batch's index in `before`, or None for a new one."""
    if _book_seed(before) != _book_seed(draft.data):
        return _unpin_seeds(draft, _book_seed(before))
    old, new = _seedings(before, folder), _seedings(draft.data, folder)
    kept = {}
    for index, origin in enumerate(origins):
        if origin in old and index in new and old[origin].keys == new[index].keys:
            kept[index] = old[origin].seed if old[origin].keys else new[index].seed
    while change := _next_change(kept, new, origins, _book_seed(before)):
        draft.set(("batches", change[0], "seed"), change[1])
        new = _seedings(draft.data, folder)


def _next_change(
    kept: dict[int, str], new: dict[int, _Seeding], origins: list[int | None], book_seed: str
) -> tuple[int, str] | None:
    uses = Counter((({index: seeding.seed for index, seeding in new.items()}) | kept).values())
    for index, seeding in new.items():
        is_ours_to_choose = seeding.keys or origins[index : index + 1] == [None]
        if index not in kept and is_ours_to_choose and uses[seeding.seed] > 1:
            return index, f"{book_seed}/{fresh_seed()}"
    return next(((index, seed) for index, seed in kept.items() if new[index].keys and new[index].seed != seed), None)


def _unpin_seeds(draft: Draft, old_seed: str) -> None:
    """Remove the seeds that were written down under the book's old seed, so that its new one changes every batch."""
    for index, batch in enumerate(listed(draft.data.get("batches"))):
        if str(value_at(batch, ("seed",))).startswith(f"{old_seed}/"):
            draft.remove(("batches", index, "seed"))


def _book_seed(data: dict[str, Any]) -> str:
    return (isinstance(seed := data.get("seed"), str) and values.text(seed)) or DEFAULT_SEED


def _seedings(data: dict[str, Any], folder: Folder) -> dict[int, _Seeding]:
    sound = {index: batch for index, batch in enumerate(readable_batches(data, folder)) if batch}
    seeds = batch_seeds(PuzzleSpecs(tuple(sound.values()), Source(), _book_seed(data)))
    return {
        index: _Seeding(seed, "" if batch.seed else seeding_keys(batch))
        for (index, batch), seed in zip(sound.items(), seeds)
    }
