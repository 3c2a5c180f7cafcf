"""Changing a set of files together or not at all, whatever fails and whoever else writes to the folder.

New files are written into a hidden folder first. Then every old file is moved out before any new one is moved in,
so even a killed process never leaves old beside new. The next writer finishes, or undoes, what it left.
"""

import os
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock

from mazebook.errors import ConfigError
from mazebook.publish.ownership import is_ours, may_replace

_LOCK, _STAGE = ".mazebook-lock", ".mazebook-partial"


class Change:
    """Nothing in the folder changes until `changing` ends."""

    def __init__(self, folder: Path, inputs: Collection[Path]) -> None:
        self.folder, self._inputs = folder, inputs
        self.written: list[Path] = []
        self._removed: list[Path] = []
        self._stage = folder / _STAGE

    def write(self, path: Path, data: bytes, claimed: bool = False) -> None:
        """`claimed` says that a file of mazebook's was here, which may since have been damaged."""
        with self.opened(path, claimed) as file:
            file.write(data)

    @contextmanager
    def opened(self, path: Path, claimed: bool = False) -> Iterator[BinaryIO]:
        refuse_unusable(path, self._inputs)
        with _reported(path):
            if path.exists() and not may_replace(path, claimed):
                raise ConfigError(
                    f'"{path}" was not written by mazebook, so it is left as it is. Move it, or choose another output.'
                )
            (self._stage / "new").mkdir(parents=True, exist_ok=True)
            with (self._stage / "new" / path.name).open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
        self.written.append(path)

    def remove(self, path: Path) -> bool:
        """False if it must stay: it is an input, or not mazebook's."""
        with _reported(path):
            if removable := path.is_file() and not _is_input(path, self._inputs) and is_ours(path):
                self._removed.append(path)
        return removable

    def commit(self) -> None:
        new, old, ready = (self._stage / name for name in ("new", "old", "ready"))
        with _reported(self.folder):
            new.mkdir(parents=True, exist_ok=True)
            old.mkdir()
        for path in (*reversed(self.written), *self._removed):  # a manifest leaves first, and comes last
            with _reported(path), suppress(FileNotFoundError):
                path.replace(old / path.name)
        with _reported(self.folder):
            new.replace(ready)
        for done, path in enumerate(self.written):
            with _reported(path):
                try:
                    (ready / path.name).replace(path)
                except OSError:
                    for moved in self.written[:done]:
                        moved.replace(ready / moved.name)
                    ready.replace(new)
                    raise


@contextmanager
def changing(folder: Path, inputs: Collection[Path] = ()) -> Iterator[Change]:
    with ExitStack() as held:
        with _reported(folder):
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(folder / _LOCK))
            held.callback(_unlink_if_possible, folder / _LOCK)
            _settle(folder)
        try:
            yield (change := Change(folder, inputs))
            change.commit()
        finally:
            with suppress(OSError):  # it stays for the next writer
                _settle(folder)


def write_all(folder: Path, files: Iterable[tuple[Path, bytes]], inputs: Collection[Path] = ()) -> list[Path]:
    with changing(folder, inputs) as change:
        for path, data in files:
            change.write(path, data)
    return change.written


def settle(folder: Path) -> None:
    """Put right what a killed process left in this folder."""
    write_all(folder, ())


def refuse_unusable(path: Path, inputs: Collection[Path]) -> None:
    if _is_input(path, inputs):
        raise ConfigError(f'"{path}" is one of the book\'s inputs, and would be overwritten. Choose another output.')
    if os.path.isdir(path):
        raise ConfigError(f'"{path}" is a folder. Give the name of a file to write.')


def _is_input(path: Path, inputs: Collection[Path]) -> bool:
    return os.path.realpath(path) in map(str, inputs)


def _settle(folder: Path) -> None:
    """Forwards if every old file had been moved out, and otherwise back."""
    stage = folder / _STAGE
    if stage.exists():
        for file in list((stage / ("ready" if (stage / "ready").exists() else "old")).glob("*")):
            if not os.path.lexists(folder / file.name):
                file.replace(folder / file.name)
        if (stage / "old").exists():  # first, since without "ready" beside them they would be put back
            shutil.rmtree(stage / "old")
        shutil.rmtree(stage)
    for partial in folder.glob(f".*-*{_STAGE}"):  # as version 1 named them
        _unlink_if_possible(partial)


def _unlink_if_possible(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ConfigError(
            f'"{path}" cannot be written ({error.strerror}). Free some space, close the file, or choose another folder.'
        ) from None
