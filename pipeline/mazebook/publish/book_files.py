"""The files of a book: their names, and replacing them all at once."""

import json
from collections.abc import Collection, Iterable
from pathlib import Path

from mazebook.config.book import Book
from mazebook.config.manifest import read_manifest
from mazebook.errors import ConfigError, Refusal
from mazebook.files import Files
from mazebook.plan.puzzles import Puzzle
from mazebook.publish.ownership import is_ours
from mazebook.publish.records import HASH_KEYS, MANIFEST, sha256
from mazebook.publish.writing import changing, refuse_unusable


def output_path(config: Path | None, output: Path | None, inputs: Collection[Path]) -> Path:
    """The book's PDF; the other files are named after it."""
    if output is None:
        return Path("output", f"{config.stem if config else 'book'}.pdf")
    refuse_unusable(output, inputs)
    if output.suffix.lower() != ".pdf":
        raise ConfigError(f'"{output}" is not the name of a PDF. End it with .pdf.')
    return output


def format_path(pdf: Path, book: Book) -> Path:
    return pdf.with_name(f"{pdf.stem}.{book.format}{pdf.suffix}") if book.format else pdf


def beside(pdf: Path, ending: str) -> Path:
    return pdf if ending == ".pdf" else pdf.with_name(pdf.stem + ending)


def changed_since(path: Path, puzzles: list[Puzzle]) -> list[int] | None:
    """The numbers of the mazes that are new, gone or different; None if there is no earlier manifest."""
    try:
        before = {maze.number: maze.fingerprint for maze in read_manifest(path, Files()).mazes}
    except Refusal:
        return None
    now = {puzzle.number: puzzle.maze.fingerprint for puzzle in puzzles}
    return [number for number in sorted(before | now) if before.get(number) != now.get(number)]


def refuse_shared_files(books: Iterable[tuple[Path, Book]]) -> None:
    """Each book comes with its PDF."""
    owners: dict[str, Path] = {}
    for pdf, book in books:
        wanted = {".pdf": True, "-answers.pdf": book.settings.answers.placement == "separate"}
        for ending in filter((wanted | {"-cover.pdf": bool(book.settings.cover)}).get, HASH_KEYS):
            if (owner := owners.setdefault(str(path := beside(pdf, ending)).casefold(), pdf)) != pdf:
                raise _shared(path, owner)


def write_book(files: dict[str, bytes], pdf: Path, inputs: Collection[Path]) -> tuple[list[Path], list[str]]:
    """The paths written, and warnings."""
    warnings = []
    with changing(pdf.parent, inputs) as change:
        recorded = recorded_hashes(pdf)
        for ending, data in files.items():
            path = beside(pdf, ending)
            if path.exists() and (owner := _other_owner(path, pdf)):
                raise _shared(path, owner)
            claimed = pdf.is_file() and is_ours(pdf) if ending == MANIFEST else ending in recorded
            change.write(path, data, claimed)
        for ending, path in left_over(pdf, files).items():
            if recorded.get(ending) == sha256(path.read_bytes()) and change.remove(path):
                warnings.append(
                    f'"{path}" was from an earlier build, and the config no longer asks for it. It is removed.'
                )
            else:
                warnings.append(mismatch_warning(path))
    return change.written, warnings


def recorded_hashes(pdf: Path) -> dict[str, str]:
    """By ending, of the files that the manifest beside this PDF lists; and under MANIFEST, of its inputs."""
    try:
        manifest = json.loads(beside(pdf, MANIFEST).read_bytes())
        keys = HASH_KEYS | {MANIFEST: "inputs_sha256"}
        return {ending: manifest[key] for ending, key in keys.items() if key in manifest}
    except (OSError, ValueError, TypeError):
        return {}


def left_over(pdf: Path, endings: Collection[str]) -> dict[str, Path]:
    """A cover or answers that mazebook once wrote for this book, though it now has only these files."""
    paths = {ending: beside(pdf, ending) for ending in HASH_KEYS if ending not in endings}
    return {e: path for e, path in paths.items() if path.is_file() and is_ours(path) and not _other_owner(path, pdf)}


def mismatch_warning(path: Path) -> str:
    return f'"{path}" is from an earlier build, and may not match this book. Remove it.'


def _other_owner(path: Path, pdf: Path) -> Path | None:
    """a-cover.pdf may be the cover of the book a, or the inside of a book called a-cover."""
    for ending in HASH_KEYS:
        if path.name.endswith(ending):
            other = path.with_name(path.name.removesuffix(ending) + ".pdf")
            if other != pdf and ending in recorded_hashes(other):
                return other
    return None


def _shared(path: Path, owner: Path) -> ConfigError:
    return ConfigError(
        f'"{path}" also belongs to the book "{owner.stem}". Rename one config, or choose another output.'
    )
