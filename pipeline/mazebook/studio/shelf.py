"""The shelf is the folder's books. A book's file is named after its title, and its output goes wherever it goes."""

import re
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from os.path import lexists
from pathlib import Path
from typing import Any

from mazebook.config.reading.source import read_text
from mazebook.config.reading.syntax import MOST_MEGABYTES
from mazebook.errors import ConfigError, Refusal
from mazebook.files import Files
from mazebook.publish.book_files import books_in, with_ending
from mazebook.publish.manifest import HASH_KEYS, MANIFEST
from mazebook.publish.starters import write_config
from mazebook.studio.book_folder import HIDDEN, BookFolder, keys_of, safe_stem
from mazebook.studio.editing.draft import Draft, value_at

_A_BOOK = re.compile(r"""(?im)(^|[{,])\s*["']?batches["']?\s*:""")
_BIN = HIDDEN, "bin"


def title_in(keys: Any) -> str:
    """Return a config's title as it reads on the cover."""
    title, hero = (
        text if isinstance(text := value_at(keys, loc), str) else "" for loc in (("title",), ("hero", "name"))
    )
    return " ".join(title.replace("{hero}", hero).split())


def stem_for(keys: Any) -> str:
    volume = volume if isinstance(volume := value_at(keys, ("volume",)), str) else ""
    ending = f"-{safe_stem(f'volume {volume}' if volume.isdecimal() else volume)[:12]}" * bool(volume)
    return (safe_stem(re.sub(r"['’]", "", title_in(keys)) or "book")[:40].strip("-") + ending).lower()


def is_named_after(path: Path, keys: Any) -> bool:
    return bool(re.fullmatch(re.escape(stem_for(keys)) + r"(-\d+)?", path.stem))


class Shelf:
    def __init__(self, folder: BookFolder) -> None:
        self._folder, self._path = folder, folder.path

    def paths(self) -> list[Path]:
        return sorted(filter(_is_a_book, self._folder.yaml_files()))

    def books(self) -> list[dict[str, Any]]:
        """Return the books, with the last one saved first. The volumes of a series stand together, in order."""
        books = [_entry(path) for path in self.paths()]
        newest = {book["title"]: book["saved"] for book in sorted(books, key=lambda book: book["saved"])}
        return sorted(
            books, key=lambda book: (-newest[book["title"]], book["title"], len(book["volume"]), book["volume"])
        )

    def has(self, name: str) -> bool:
        return any(path.name == name and _is_a_book(path) for path in self._folder.yaml_files())

    def add(self, text: str) -> str:
        """Write a new book, and return its name."""
        write_config(text, path := self._free_path(stem_for(read_text(text)[0])))
        return path.name

    def copy(self, name: str, text: str) -> str:
        """Write a copy with the same mazes, and return its name."""
        draft = Draft(text)
        draft.set(("title",), f"{draft.data.get('title') or Path(name).stem} (copy)")
        return self.add(draft.text)

    def rename(self, name: str) -> Path:
        """Name the book's files after its title, and return the new path of its config."""
        if is_named_after(old := self._path / name, keys := keys_of(old)):
            return old
        self._move(old, new := self._free_path(stem_for(keys), old.suffix))
        return new

    def binned(self) -> list[dict[str, Any]]:
        paths = (path for path in self._folder.within(*_BIN).glob("*/*") if path.is_file())
        return sorted((_entry(path) | {"id": path.parent.name} for path in paths), key=lambda book: book["title"])

    def put_in_bin(self, name: str) -> str:
        """Move the book and its output to the bin, and return the id by which it can be put back."""
        self._move(self._path / name, self._folder.within(*_BIN, kept := secrets.token_hex(4), name))
        return kept

    def put_back(self, kept: str) -> str:
        for book in (book for book in self.binned() if book["id"] == kept):
            old = self._folder.within(*_BIN, kept, book["name"])
            self._move(
                old, new := self._path / old.name if not lexists(self._path / old.name) else self._free_path(old.stem)
            )
            for folder in (old.parent / "output", old.parent):
                with suppress(OSError):
                    folder.rmdir()
            return new.name
        raise Refusal("that book is no longer in the bin.")

    def _free_path(self, stem: str, suffix: str = ".yaml") -> Path:
        """Return a path that no book has, and whose output would replace none that an earlier book left."""
        stems = (stem + f"-{number}" * (number > 1) for number in count(1))
        taken = (".yaml", ".yml", suffix)
        paths = (self._path / f"{own}{suffix}" for own in stems)
        return next(
            path
            for path in paths
            if not any(lexists(path.with_suffix(own)) for own in taken) and not any(_output_of(path))
        )

    def _move(self, old: Path, new: Path) -> None:
        """Move a config with its output, all or none. A record that another book avoids is also left where it was."""
        output = self._folder.within(*new.parent.relative_to(self._path).parts, "output")
        avoided = " ".join(str(keys_of(path).get("avoid")) for path in self.paths())
        with _moving(old.name) as move:
            for path in list(_output_of(old)):
                move(path, target := output / path.name.replace(old.stem, new.stem, 1))
                if target.is_file() and path.name in avoided and old.parent == self._path:
                    shutil.copyfile(target, path)
            move(old, new)


def _entry(path: Path) -> dict[str, Any]:
    keys = keys_of(path)
    volume = volume if isinstance(volume := keys.get("volume"), str) else ""
    typed = typed if isinstance(typed := keys.get("title"), str) else ""
    return {
        "name": path.name,
        "title": title_in(keys),
        "typedTitle": typed,
        "volume": volume,
        "saved": path.stat().st_mtime,
    }


def _output_of(config: Path) -> Iterator[Path]:
    """Yield the files and folders that the studio made for this book."""
    output, printings = config.parent / "output", re.escape(config.stem) + r"(\.[^.]+)?"
    for pdf, manifest in books_in(output, printings):
        if pdf.stem == ".".join(filter(None, (config.stem, manifest.get("printing")))):
            endings = [ending for ending, key in HASH_KEYS.items() if key in manifest]
            yield from filter(lexists, (with_ending(pdf, ending) for ending in (*endings, MANIFEST)))
    yield from (path for path in output.glob("*/") if re.fullmatch(f"{printings}-(run|listing)", path.name))


@contextmanager
def _moving(book: str) -> Iterator[Callable[[Path, Path], None]]:
    """Yield a function that moves a file. If any move fails, all are taken back."""
    done: list[tuple[Path, Path]] = []

    def move(old: Path, new: Path) -> None:
        new.parent.mkdir(parents=True, exist_ok=True)
        if lexists(new) and not (new.is_file() and new.read_bytes() == old.read_bytes()):
            raise FileExistsError(0, f'"{new.name}" is in the way')
        done.append((old, old.replace(new)))

    try:
        yield move
    except OSError as error:
        for old, new in reversed(done):
            with suppress(OSError):
                new.replace(old)
        raise Refusal(f'"{book}" cannot be moved ({error.strerror}). Close its files in other programs.') from None


def _is_a_book(path: Path) -> bool:
    """Return whether the file looks like a book's config, even one with an error."""
    try:
        return bool(_A_BOOK.search(Files().read_text(path, MOST_MEGABYTES)))
    except ConfigError:
        return False
