"""A remedy names keys. A fix is that remedy as changes to one config, which a button can apply."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from mazebook.config.model.batch import Batch
from mazebook.config.model.settings import Settings
from mazebook.config.reading.fields import listed
from mazebook.config.reading.source import read_mapping
from mazebook.errors import Loc, Problem, Remedy, as_advice
from mazebook.plan.typed_keys import as_typed
from mazebook.studio.editing.draft import Draft, value_at

# With these values a batch or a format does without a key that it would inherit.
_NEUTRAL = {
    **dict.fromkeys(("decoys", "weave", "loops"), "0"),
    **dict.fromkeys(("rule", "shape", "illustration", "picture"), "none"),
    **dict.fromkeys(("spread", "single_sided"), "false"),
    **{"ends": "opposite", "start_goal": "true", "per_page": "1", "activity": "maze"},
}


class Change(NamedTuple):
    loc: Loc
    value: Any  # None clears the key, and True stands for a value that only the user knows.


def fixes_for(problem: Problem) -> Iterator[list[Change]]:
    """Yield the changes of each remedy that has any. One that offers a choice is yielded once for each."""
    for remedy in as_advice(problem.reason).offered:
        if isinstance(remedy, Remedy):
            locs = [_loc_of(key, problem) for key in remedy.keys]
            for values in product(*map(listed, remedy.keys.values())):
                yield [Change(loc, _as_written(loc, value)) for loc, value in zip(locs, values)]


def apply(draft: Draft, change: Change) -> None:
    clear(draft, change.loc) if change.value is None else draft.set(change.loc, change.value)


def clear(draft: Draft, loc: Loc) -> None:
    """Remove a key, and see to it that the batch or the format does not inherit it either."""
    draft.remove(loc)
    is_in_a_batch = loc[0] == "batches" and len(loc) == 3
    above = ("defaults", loc[2]) if is_in_a_batch else loc[2:] if loc[0] == "formats" else ()
    if not above or (inherited := value_at(draft.data, above)) is None:
        return
    if loc[-1] in _NEUTRAL:
        return draft.set(loc, _NEUTRAL[str(loc[-1])])
    for place, batch in enumerate(listed(draft.data["batches"])) if is_in_a_batch else ():
        if place != loc[1] and value_at(batch, loc[2:]) is None:
            draft.set(("batches", place, loc[2]), inherited)
    draft.remove(above)


def _loc_of(key: str, problem: Problem) -> Loc:
    if not key:
        return problem.loc
    in_format = problem.loc[:2] if problem.loc[:1] == ("formats",) else ()
    own = problem.loc[len(in_format) :]
    is_about_a_batch = own[:1] in (("batches",), ("defaults",))
    if key not in Batch.model_fields or (key in Settings.model_fields and not is_about_a_batch):
        return (*(() if key in ("edition", "seed") else in_format), *key.split("."))
    batch = own[1] if own[:1] == ("batches",) and own[1:] else as_advice(problem.reason).batch
    return (*(in_format if key == "per_page" else ()), "batches", batch, key)


def _as_written(loc: Loc, value: object) -> Any:
    if value is None or (value is True and loc[-1] not in ("single_sided", "bleed")):
        return value
    return read_mapping({"value": as_typed(value)})[0]["value"]
