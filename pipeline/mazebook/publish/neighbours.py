"""A book is checked against the others in its output folder: one of the same name, and other volumes of a series."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mazebook.config.book import Book
from mazebook.config.manifest import read_manifest
from mazebook.errors import Advice, ConfigError, Problem, Refusal, Remedy
from mazebook.files import Files
from mazebook.publish.book_files import books_in, format_path, manifest_of, with_ending
from mazebook.publish.manifest import MANIFEST
from mazebook.puzzles.puzzle import Puzzle
from mazebook.text import spans


def claim_output(book: Book, config: Path | None, pdf: Path, may_replace: bool = False) -> Book:
    """Return the book with its config's path, for the manifest, and refuse to take another config's default output.

    The path `./book.yaml` is not recorded, so that most manifests are the same wherever they are built.
    """
    home = pdf.parent.parent
    if not config or (pdf.parent.name, pdf.stem) != ("output", config.stem):
        return book
    for variant in () if may_replace else book.with_formats:
        if manifest := manifest_of(path := format_path(pdf, variant)):
            owner = home / str(manifest.get("config") or f"{pdf.stem}.yaml")
            if owner.is_file() and not owner.samefile(config):
                finding = f'"{path}" is the book of "{owner}", and is left as it is.'
                raise Refusal(Advice(finding, [f'rename "{config}"'], "choose another PDF with -o"))
    name = config.resolve().as_posix()
    with suppress(ValueError):  # On Windows, no relative path leads to another drive.
        name = Path(os.path.relpath(config.resolve(), home.resolve())).as_posix()
    name = "" if name == f"{pdf.stem}.yaml" else name
    formats = {key: replace(variant, config=name) for key, variant in book.formats.items()}
    return replace(book, config=name, formats=formats)


def compare_volumes(book: Book, puzzles: list[Puzzle], pdf: Path) -> Iterator[Problem]:
    """Refuse a book that is largely a copy of another volume beside it, and yield a warning of fewer repeats."""
    volume, seen = book.settings.volume, set[str]()
    for other, manifest in books_in(pdf.parent, ".+"):
        name = other.stem.removesuffix(f".{manifest.get('printing')}")
        if name in (pdf.stem, *seen) or manifest.get("copy") or not _differ(volume, str(manifest.get("volume", ""))):
            continue
        seen.add(name)
        try:
            theirs = {old.pattern for old in read_manifest(with_ending(other, MANIFEST), Files()).puzzles}
        except Refusal:
            continue
        repeats = [puzzle.number for puzzle in puzzles if puzzle.record.pattern in theirs]
        loc = ("volume",) if volume else ("seed",)
        if 2 * len(repeats) > min(len(puzzles), len(theirs)):
            edition = f"volume {_number_in(volume)}" if _number_in(volume) else volume
            edition += " b" * (edition == book.specs.edition)
            finding = f'{len(repeats)} of its {len(puzzles)} mazes are in "{other}", which is another volume.'
            remedy = Remedy({"edition": edition}, text=f'for new mazes, write edition: "{edition}"')
            advice = Advice(finding, [remedy], "use -o with another folder to reprint it as it is")
            raise ConfigError(book.problem(loc, advice))
        if repeats:
            finding = f'"{other}", which is another volume, also has maze {spans(repeats)}.'
            yield book.problem(loc, f"{finding} Unless this one is printed already, list its manifest under avoid.")


def _differ(volume: str, other: str) -> bool:
    """Return whether these are surely two volumes. "Band 2" is volume 2, and "Two" may be."""
    first, second = _number_in(volume), _number_in(other)
    if volume and other and bool(first) != bool(second):
        return False
    return (first or volume.casefold()) != (second or other.casefold())


def _number_in(volume: str) -> str:
    """Return the digits in the name of a volume. A book with no volume is the first."""
    return " ".join(re.findall(r"\d+", volume or "1"))
