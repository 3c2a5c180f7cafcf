"""The finished files of a book are read from the disk, each with whether the book would still be made just so."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from mazebook.config.book import Book
from mazebook.errors import ConfigError
from mazebook.publish.book_files import format_path, manifest_of, with_ending
from mazebook.publish.listing import made_from
from mazebook.publish.manifest import HASH_KEYS, MANIFEST, inputs_hash, sha256
from mazebook.publish.processes import Parcel, Reporter

_LABELS = {".pdf": "Interior", "-cover.pdf": "Cover", "-answers.pdf": "Answers", MANIFEST: "Record for reprints"}
_RUN_LABELS = {"-all.pdf": "Every copy", "-all-answers.pdf": "Every copy’s answers", "-all-cover.pdf": "Every cover"}
_NAMES_SHOWN = 3


def folder_for(stem: str, printing: str, kind: str) -> Path:
    """Return the folder of a format's "listing" or its "run"."""
    return Path("output", f"{'.'.join(filter(None, (stem, printing)))}-{kind}")


def with_answers_apart(book: Book) -> Book:
    answers = book.settings.answers.model_copy(update={"placement": "separate"})
    return replace(book, settings=book.settings.model_copy(update={"answers": answers})) if book.has_answers else book


def outputs(_: Reporter, parcel: Parcel[Book] | None, stem: str) -> list[dict[str, Any]]:
    """Return the files of the book and of each format. With no `parcel`, the book has never been free of errors."""
    books: dict[str, Book | None] = {book.format: book for book in parcel.opened.with_formats} if parcel else {"": None}
    return [
        {
            "format": name,
            "build": list(_built(book, format_path(pdf, book) if book else pdf)),
            "listing": list(_shop_pictures(book, folder_for(stem, name, "listing"))),
            **_run(book, folder_for(stem, name, "run")),
        }
        for name, book in books.items()
        for pdf in [Path("output", f"{stem}.pdf")]
    ]


def _built(book: Book | None, pdf: Path) -> Iterator[dict[str, Any]]:
    is_current = _is_made_from(book, manifest := manifest_of(pdf))
    for ending, label in _LABELS.items():
        with suppress(OSError):
            data, recorded = (path := with_ending(pdf, ending)).read_bytes(), manifest.get(HASH_KEYS.get(ending, ""))
            yield _entry(label, path, is_current and (ending == MANIFEST or sha256(data) == recorded))


def _shop_pictures(book: Book | None, folder: Path) -> Iterator[dict[str, Any]]:
    for path in sorted(folder.glob("*.jpg"), key=lambda path: (path.stem != "front", path.stem == "banner", path)):
        yield _entry(
            path.stem.replace("-", " ").capitalize(), path, bool(book and made_from(path) == inputs_hash(book))
        )


def _run(book: Book | None, folder: Path) -> dict[str, Any]:
    """Return the files of the last whole run, and whom it was for. A run from before a renaming has the old stem."""
    if not (index := max(folder.glob("*-index.csv"), key=lambda path: path.stat().st_mtime, default=None)):
        return {"run": [], "copies": 0, "names": []}
    stem = index.name.removesuffix("-index.csv")
    copies = sorted(path for path in folder.iterdir() if re.fullmatch(re.escape(stem) + r"-\d{4,}\.pdf", path.name))
    first = list(map(manifest_of, copies[:_NAMES_SHOWN]))
    is_current = bool(book and first) and any(
        _is_made_from(own, first[0]) for own in ((book, with_answers_apart(book)) if book else ())
    )
    paths = {label: folder / f"{stem}{ending}" for ending, label in _RUN_LABELS.items()} | {"List of the copies": index}
    files = [_entry(label, path, is_current) for label, path in paths.items() if path.is_file()]
    return {"run": files, "copies": len(copies), "names": [own["name"] for own in first if own.get("name")]}


def _is_made_from(book: Book | None, manifest: dict[str, Any]) -> bool:
    with suppress(ConfigError):
        copy = book and book.for_copy(copy=manifest.get("copy"), name=str(manifest.get("name") or ""))
        return bool(copy and manifest.get("inputs_sha256") == inputs_hash(copy))
    return False


def _entry(label: str, path: Path, is_current: bool) -> dict[str, Any]:
    return {"label": label, "name": path.as_posix(), "isCurrent": is_current}
