"""A book's files are named after its PDF, each with its ending, and are replaced all at once."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from mazebook.config.book import Book
from mazebook.config.manifest import read_manifest
from mazebook.errors import ConfigError, Refusal
from mazebook.files import Files
from mazebook.publish.changes import Changes, changes_from
from mazebook.publish.manifest import HASH_KEYS, MANIFEST
from mazebook.publish.ownership import has_our_signature
from mazebook.publish.writing import Change, refuse_unusable
from mazebook.puzzles.puzzle import Puzzle


def output_path(config: Path | None, output: Path | None, inputs: Collection[Path]) -> Path:
    if output is None:
        return Path("output", f"{config.stem if config else 'book'}.pdf")
    refuse_unusable(output, inputs)
    if output.suffix.lower() != ".pdf":
        raise ConfigError(f'"{output}" is not the name of a PDF. End it with .pdf.')
    return output


def format_path(pdf: Path, book: Book) -> Path:
    return pdf.with_name(f"{pdf.stem}.{book.format}{pdf.suffix}") if book.format else pdf


def with_ending(pdf: Path, ending: str) -> Path:
    return pdf if ending == ".pdf" else pdf.with_name(pdf.stem + ending)


def changed_since(path: Path, puzzles: list[Puzzle]) -> Changes | None:
    """Return how the mazes differ from those of the manifest at `path`, or None if it cannot be read."""
    try:
        return changes_from(read_manifest(path, Files()), puzzles)
    except Refusal:
        return None


def refuse_shared_files(books: Iterable[tuple[Path, Book]]) -> None:
    """Refuse books that would write the same file. Each is given with the path of its PDF."""
    owners: dict[str, Path] = {}
    for pdf, book in books:
        wanted = {".pdf": True, "-answers.pdf": book.settings.answers.placement == "separate"}
        for ending in filter((wanted | {"-cover.pdf": bool(book.settings.cover)}).get, HASH_KEYS):
            if (owner := owners.setdefault(str(path := with_ending(pdf, ending)).casefold(), pdf)) != pdf:
                raise _shared(path, owner)


def replace_book(change: Change, files: Mapping[str, bytes], pdf: Path) -> None:
    """Write these files in place of all that the book had."""
    recorded = recorded_hashes(pdf)
    for ending, data in files.items():
        path = with_ending(pdf, ending)
        if path.exists() and (owner := _other_owner(path, pdf)):
            raise _shared(path, owner)
        was_a_manifest = "" if ending == MANIFEST and pdf.is_file() and has_our_signature(pdf) else None
        change.write(path, data, was_a_manifest if ending == MANIFEST else recorded.get(ending))
    remove_book(change, pdf, but=files)


def remove_book(change: Change, pdf: Path, but: Collection[str] = ()) -> None:
    """Remove the book's files. A file that the user has edited stays, with a note."""
    recorded = recorded_hashes(pdf)
    for ending in (*HASH_KEYS, MANIFEST):
        path = with_ending(pdf, ending)
        if ending in but or not path.is_file() or not has_our_signature(path) or _other_owner(path, pdf):
            continue
        if not change.remove(path, None if ending == MANIFEST else recorded.get(ending)):
            change.notes.append(f'"{path}" was edited, so it is kept, but it may not match this book. Move it away.')


def manifest_of(pdf: Path) -> dict[str, Any]:
    """Return the manifest beside this PDF, or nothing if there is no sound one."""
    try:
        manifest = json.loads(with_ending(pdf, MANIFEST).read_bytes())
    except (OSError, ValueError):
        return {}
    return manifest if isinstance(manifest, dict) else {}


def books_in(folder: Path, stems: str) -> Iterator[tuple[Path, dict[str, Any]]]:
    """Yield the PDF and the manifest of each book whose stem matches the pattern."""
    for path in sorted(folder.glob(f"*{MANIFEST}")):
        if re.fullmatch(stems, stem := path.name.removesuffix(MANIFEST)):
            yield (pdf := folder / f"{stem}.pdf"), manifest_of(pdf)


def recorded_hashes(pdf: Path) -> dict[str, str]:
    """Return the hashes in this PDF's manifest, by the ending of each file. That of the inputs is under MANIFEST."""
    manifest, keys = manifest_of(pdf), HASH_KEYS | {MANIFEST: "inputs_sha256"}
    return {ending: manifest[key] for ending, key in keys.items() if key in manifest}


def _other_owner(path: Path, pdf: Path) -> Path | None:
    """Return another book that lists this file: a-cover.pdf may be the cover of a, or a book called a-cover."""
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
