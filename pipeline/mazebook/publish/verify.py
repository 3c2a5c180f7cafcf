"""The reprint check: does this config still give the mazes that a manifest records, and if not, why?"""

from collections.abc import Iterator
from dataclasses import replace

from mazebook.config.book import Book
from mazebook.config.manifest import Manifest, RecordedMaze
from mazebook.plan.puzzles import Puzzle
from mazebook.plan.recipes import keys_of
from mazebook.publish.book import Advance, plan_on
from mazebook.publish.records import image_identity, versions


def differences(book: Book, recorded: Manifest, jobs: int, advance: Advance) -> Iterator[str]:
    lineup = replace(book.lineup, seed=recorded.seed, copy=recorded.copy_number, name=recorded.name or "")
    now = {puzzle.number: puzzle for puzzle in plan_on(lineup, jobs, advance)}
    then = {maze.number: maze for maze in recorded.mazes}
    for number in sorted(now.keys() | then.keys()):
        if number not in now:
            yield f"maze {number}: config: it is recorded, but the config now ends at maze {len(now)}."
        elif number not in then:
            yield f"maze {number}: config: it is new; the manifest has {len(then)} mazes."
        elif now[number].maze.fingerprint != then[number].fingerprint:
            yield f"maze {number}: {_cause(book, recorded, then[number], now[number])}"


def _cause(book: Book, manifest: Manifest, then: RecordedMaze, puzzle: Puzzle) -> str:
    recipe = puzzle.maze.recipe
    keys, figure = keys_of(recipe), recipe.figure
    changed = [key for key in keys | then.keys if keys.get(key) != then.keys.get(key)]
    if then.image_sha256 and image_identity(recipe) not in (None, then.image_sha256):
        return f"image: {figure} is not the file that was used. Restore the original."
    if (manifest.edition or "") != book.lineup.edition:
        return f"config: edition was {manifest.edition or 'not set'}, and is {book.lineup.edition or 'not set'}."
    upgrades = ", ".join(
        f"{name} {manifest.versions[name]} then and {version} now"
        for name, version in versions(book).items()
        if name != "reportlab" and manifest.versions.get(name, version) != version
    )
    if not changed:
        return f"version: the same keys now give another maze ({upgrades or 'or the manifest was edited'})."
    if changed != ["seed"]:
        changed = [key for key in changed if key != "seed"]  # a derived seed follows from the other keys
    told = "; ".join(f"{key} was {then.keys.get(key, 'not set')}, and is {keys.get(key, 'not set')}" for key in changed)
    hint = " A batch's seed, keys, count or reroll, or avoid, has changed." if changed == ["seed"] else ""
    return f"config: {told}.{hint}" + (f" Versions differ too: {upgrades}." if upgrades else "")
