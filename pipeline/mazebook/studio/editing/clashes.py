"""A choice in the studio may clash with another setting. The other then gives way, so that the choice is no error."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product, starmap

from mazebook.config.loading import read_book
from mazebook.config.reading.fields import Folder
from mazebook.config.reading.source import read_text
from mazebook.errors import ConfigError, Loc, Problem
from mazebook.studio.editing.draft import Draft
from mazebook.studio.editing.fixes import Change, apply, fixes_for

_MOST_CHANGES = 200


def make_way(draft: Draft, before: str, chosen: Sequence[Loc], folder: Folder) -> list[Change]:
    """Mend each error that is new since `before`, if it has a remedy that keeps the `chosen` settings."""
    made: list[Change] = []
    problems = _problems_of(draft.text, folder)
    known = {problem.message for problem in _problems_of(before, folder)} if problems else set()
    while len(made) < _MOST_CHANGES:
        outcomes: list[tuple[Sequence[Problem], Draft, list[Change]]] = []
        for problem in (problem for problem in problems if problem.message not in known and not outcomes):
            for fix in (fix for fix in fixes_for(problem) if not any(starmap(_is_unfit, product(fix, chosen)))):
                with suppress(ConfigError):
                    trial = Draft(draft.text)
                    for change in fix:
                        apply(trial, change)
                    outcomes += [(_problems_of(trial.text, folder), trial, fix)] if trial.text != draft.text else []
        if not outcomes:
            break
        problems, trial, fix = min(outcomes, key=lambda outcome: len(outcome[0]))
        draft.text, draft.data, made = trial.text, trial.data, made + fix
    return made


def _is_unfit(change: Change, chosen: Loc) -> bool:
    """Return whether the change would undo the choice, or needs a value from the user."""
    if change.value is True:
        return True
    if chosen[:1] == ("defaults",) and change.loc[:1] == ("batches",):
        return change.loc[2:3] == chosen[1:2]
    return change.loc == chosen


def _problems_of(text: str, folder: Folder) -> Sequence[Problem]:
    try:
        read_book(*read_text(text), folder)
    except ConfigError as error:
        return error.problems
    return ()
