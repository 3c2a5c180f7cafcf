"""A set of files is changed together or not at all, whatever fails and whoever else writes to the folder.

New files are written into a hidden folder first. Then every old file is moved out before any new one is moved in,
so even a killed process never leaves old beside new. The next writer finishes, or undoes, what it left.
"""

import os
import re
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock

from mazebook.errors import ConfigError
from mazebook.publish.ownership import has_our_signature, may_replace
from mazebook.text import counted

_LOCK, _STAGING = ".mazebook-lock", ".mazebook-partial"
_MOST_NAMED = 6


class Change:
    """Nothing in the folder changes until `changing` ends."""

    def __init__(self, folder: Path, inputs: Collection[Path]) -> None:
        self.folder, self._inputs = folder, inputs
        self.written: list[Path] = []
        self.removed: list[Path] = []
        self.notes: list[str] = []  # The user is to be told these.
        self._staging = folder / _STAGING

    def write(self, path: Path, data: bytes, recorded: str | None = None) -> None:
        """Add a file. `recorded` is what a manifest says of the file that it replaces: see `may_replace`."""
        with self.opened(path, recorded) as file:
            file.write(data)

    @contextmanager
    def opened(self, path: Path, recorded: str | None = None) -> Iterator[BinaryIO]:
        refuse_unusable(path, self._inputs)
        refuse_to_overwrite(path, recorded)
        with _as_config_error(path):
            (self._staging / "new").mkdir(parents=True, exist_ok=True)
            with (self._staging / "new" / path.name).open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
        self.written.append(path)

    def remove(self, path: Path, recorded: str | None = None) -> bool:
        """Mark a file for removal, or return False if it is an input or is not as mazebook wrote it."""
        with _as_config_error(path):
            if removable := path.is_file() and not _is_input(path, self._inputs) and may_replace(path, recorded):
                self.removed.append(path)
        return removable

    def remove_leftovers(self, paths: Iterable[Path]) -> None:
        """Remove those of these files that are not being written."""
        for path in sorted(set(paths) - set(self.written)):
            self.remove(path)

    def commit(self) -> None:
        """Put the new files in their places, and add a note of the files that were removed."""
        new, old, ready = (self._staging / name for name in ("new", "old", "ready"))
        with _as_config_error(self.folder):
            new.mkdir(parents=True, exist_ok=True)
            old.mkdir()
        for path in (*reversed(self.written), *self.removed):  # A manifest leaves first, and arrives last.
            with _as_config_error(path), suppress(FileNotFoundError):
                path.replace(old / path.name)
        with _as_config_error(self.folder):
            new.replace(ready)
        for done, path in enumerate(self.written):
            with _as_config_error(path):
                try:
                    (ready / path.name).replace(path)
                except OSError:
                    for moved in self.written[:done]:
                        moved.replace(ready / moved.name)
                    ready.replace(new)
                    raise
        if count := len(self.removed):
            shown = ", ".join(f'"{path.name}"' for path in self.removed[:_MOST_NAMED])
            more = f" and {counted(count - _MOST_NAMED, 'more file')}" * (count > _MOST_NAMED)
            self.notes.append(f'removed from "{self.folder}", as left over from an earlier build: {shown}{more}.')


@contextmanager
def changing(folder: Path, inputs: Collection[Path] = ()) -> Iterator[Change]:
    with ExitStack() as held:
        with _as_config_error(folder):
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(folder / _LOCK))
        try:
            with _as_config_error(folder):
                _recover(folder)
            yield (change := Change(folder, inputs))
            change.commit()
        finally:
            with suppress(OSError):  # What cannot be put right now is left for the next writer.
                _recover(folder)
            with suppress(OSError):
                (folder / _LOCK).unlink()


def write_all(
    folder: Path, files: Iterable[tuple[Path, bytes]], inputs: Collection[Path] = (), in_place_of: str = ""
) -> Change:
    """Write the files, and in the same step remove earlier ones whose names match the pattern `in_place_of`."""
    with changing(folder, inputs) as change:
        for path, data in files:
            change.write(path, data)
        change.remove_leftovers(path for path in folder.iterdir() if re.fullmatch(in_place_of, path.name))
    return change


def refuse_unusable(path: Path, inputs: Collection[Path]) -> None:
    if _is_input(path, inputs):
        raise ConfigError(f'"{path}" is one of the book\'s inputs, and would be overwritten. Choose another output.')
    if os.path.isdir(path):
        raise ConfigError(f'"{path}" is a folder. Give the name of a file to write.')


def refuse_to_overwrite(path: Path, recorded: str | None) -> None:
    with _as_config_error(path):
        if path.is_file() and not may_replace(path, recorded):
            was = "was changed after mazebook wrote it" if has_our_signature(path) else "was not written by mazebook"
            raise ConfigError(f'"{path}" {was}, so it is left as it is. Move or rename it, or choose another output.')


def _is_input(path: Path, inputs: Collection[Path]) -> bool:
    return os.path.realpath(path) in map(str, inputs)


def _recover(folder: Path) -> None:
    """Finish an interrupted change if every old file had been moved out, and otherwise undo it."""
    staging = folder / _STAGING
    if staging.exists():
        for file in list((staging / ("ready" if (staging / "ready").exists() else "old")).glob("*")):
            if not os.path.lexists(folder / file.name):
                file.replace(folder / file.name)
        if (staging / "old").exists():  # These go first, since without "ready" beside them they would be put back.
            shutil.rmtree(staging / "old")
        shutil.rmtree(staging)


@contextmanager
def _as_config_error(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ConfigError(
            f'"{path}" cannot be written ({error.strerror}). Free some space, close the file, or choose another folder.'
        ) from None
