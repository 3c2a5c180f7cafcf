"""Before a reprint, this checks that a config gives the mazes that a manifest records, and says why if it does not."""

from collections.abc import Iterator
from dataclasses import replace

from mazebook.config.book import Book, PuzzleSpecs
from mazebook.config.manifest import Manifest, RecordedMaze
from mazebook.plan.cache import Use, using
from mazebook.plan.seeds import batch_seeds
from mazebook.plan.typed_keys import keys_of
from mazebook.progress import Progress
from mazebook.publish.book import plan_on
from mazebook.publish.changes import changes_from
from mazebook.publish.manifest import image_identity, this_platform, versions
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.text import counted
from mazebook.version import __version__

_REPRINT = "See CHANGELOG.md. To reprint it, use the PDF that you kept, or mazebook {}."


def differences(book: Book, recorded: Manifest, jobs: int, progress: Progress) -> Iterator[str]:
    specs = replace(book.specs, seed=recorded.seed, copy=recorded.copy_number, name=recorded.name or "")
    book, seeds = replace(book, specs=specs), batch_seeds(specs)
    with using(Use.NONE):  # The question is what this machine makes today.
        now = {puzzle.number: puzzle for puzzle in plan_on(specs, jobs, progress)}
    then = {old.number: old for old in recorded.puzzles}
    changes, noun = changes_from(recorded, list(now.values())), specs.noun
    for number in sorted({*changes.differing, *changes.moved}):
        if number in changes.moved:
            yield f"{noun} {number}: moved: it is the same as before, when it was {noun} {changes.moved[number]}."
        elif number not in now:
            yield f"{noun} {number}: config: it is recorded, but the config now ends at {noun} {len(now)}."
        elif number not in then or number in changes.moved.values():
            yield f"{noun} {number}: config: it is new; the manifest has {counted(len(then), noun)}."
        elif isinstance(record := now[number].record, MeasuredMaze) and isinstance(old := then[number], RecordedMaze):
            yield f"maze {number}: {_cause(book, recorded, old, record, seeds[now[number].batch])}"
        else:
            yield f"puzzle {number}: config: its batch's keys or files, or the theme, language or ages, have changed."
    for number in changes.removed:
        yield f"{noun} {number}: config: the {noun} that was recorded under this number is no longer in the book."


def _cause(book: Book, manifest: Manifest, then: RecordedMaze, maze: MeasuredMaze, batch_seed: str) -> str:
    """Return the likeliest reason why this maze is not the one recorded."""
    keys = keys_of(recipe := maze.recipe)
    changed = [key for key in keys | then.keys if keys.get(key) != then.keys.get(key)]
    if then.image_sha256 and image_identity(recipe) not in (None, then.image_sha256):
        return f"image: {recipe.figure} is not the file that was used. Restore the original."
    if (manifest.edition or "") != book.specs.edition:
        return f"config: edition was {manifest.edition or 'not set'}, and is {book.specs.edition or 'not set'}."
    # A search that takes another turn ends at another seed of the same batch and, if it is graded, at another size.
    drawn_anew = set(changed) - {"size"} == {"seed"} and str(then.keys.get("seed")).startswith(batch_seed)
    if drawn_anew and (files := _changed_avoided(book.specs, manifest, then)):
        return (
            f"avoid: the mazes listed by {files} are not those that this book avoided. Restore the manifest that it "
            "was built with. In a series, give each new volume its own edition, so that none depends on another."
        )
    made_by = manifest.versions.get("mazebook", __version__)
    if made_by != __version__ and _was_a_bare_path(manifest, then):
        return (
            f"version: mazebook {made_by} made it, and read an image that is named by a bare path in another way, "
            f"which changed the mazes of its whole batch. {_REPRINT.format(made_by)}"
        )
    upgrades = ", ".join(
        f"{name} {manifest.versions[name]} then and {version} now"
        for name, version in versions(book).items()
        if name != "reportlab" and manifest.versions.get(name, version) != version
    )
    if not changed and made_by != __version__:
        return (
            f"version: mazebook {made_by} made it, and the same keys now give another maze ({upgrades}). "
            f"{_REPRINT.format(made_by)}"
        )
    if not changed and manifest.platform not in (None, this_platform()):
        return f"platform: it was made on {manifest.platform}, and this is {this_platform()}. Print the PDF you kept."
    if not changed:
        return f"version: the same keys now give another maze ({upgrades or 'or the manifest was edited'})."
    if changed != ["seed"]:
        changed = [key for key in changed if key != "seed"]  # A derived seed follows from the other keys.
    told = "; ".join(f"{key} was {then.keys.get(key, 'not set')}, and is {keys.get(key, 'not set')}" for key in changed)
    hint = " A batch's seed, keys, count or reroll, or avoid, has changed." if changed == ["seed"] else ""
    if made_by != __version__:
        hint += f" If the config is as it was, the cause is that mazebook {made_by} made it. {_REPRINT.format(made_by)}"
    elif upgrades:
        hint += f" Versions differ too: {upgrades}."
    return f"config: {told}.{hint}"


def _was_a_bare_path(manifest: Manifest, then: RecordedMaze) -> bool:
    """Return whether a maze of this batch has an image that is recorded by its path alone."""
    return any(
        maze.image_sha256 and isinstance(maze.keys.get("shape") or maze.keys.get("picture"), str)
        for maze in manifest.mazes
        if maze.batch == then.batch
    )


def _changed_avoided(specs: PuzzleSpecs, manifest: Manifest, then: RecordedMaze) -> str:
    if earlier := specs.avoiding(then.pattern):
        return f'"{earlier.file}"'
    if manifest.avoided is None:  # A manifest of version 1 does not record them.
        return ""
    before = {earlier.patterns_sha256: earlier.file for earlier in manifest.avoided}
    now = {earlier.digest: earlier.file for earlier in specs.avoid}
    files = {(before | now)[digest] for digest in before.keys() ^ now.keys()}
    return " and ".join(f'"{file}"' for file in sorted(files))
