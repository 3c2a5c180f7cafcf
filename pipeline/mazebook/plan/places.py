"""`grid: places` stands for the six places and trails, in an order from the seed."""

import json
from collections import Counter
from collections.abc import Callable
from itertools import takewhile

from mazebook.config.book import PuzzleSpecs
from mazebook.config.model.batch import Batch, in_turn
from mazebook.puzzles.catalogue import EVERY_PLACE
from mazebook.rng import Rng

_APART = 3  # Where there is a choice, a place comes again only after so many others.


def grids_of(
    specs: PuzzleSpecs, batch: Batch, suits: Callable[[str, int], bool] = lambda grid, place: True
) -> list[str]:
    """Return the grid of each maze of a batch. `suits` says whether a grid may stand at a place in it."""
    grids = [in_turn(batch.grid, place) for place in range(batch.count)]
    if EVERY_PLACE not in batch.grid:
        return grids
    # Editions and copies share the order, so that they share their page count. Two batches that are alike do not.
    earlier = takewhile(lambda other: other is not batch, specs.batches)
    rank = sum(_identity(other) == _identity(batch) for other in earlier)
    rng, uses = Rng(f"{batch.seed or specs.seed}/{_identity(batch)}/{rank}", "places"), Counter[str]()
    offered = batch.places()
    for place, grid in enumerate(grids):
        if grid == EVERY_PLACE:
            beside, recent = grids[max(0, place - 1) : place + 2], grids[max(0, place - _APART) : place]
            able = [other for other in rng.shuffled(list(offered)) if suits(other, place)] or offered
            grids[place] = min(able, key=lambda other: (other in beside, other in recent, uses[other]))
            uses[grids[place]] += 1
    return grids


def _identity(batch: Batch) -> str:
    return json.dumps([batch.seed, batch.grid, batch.difficulty, batch.size])
