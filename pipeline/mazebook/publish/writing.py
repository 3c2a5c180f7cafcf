"""Writing files so that a failure or an interruption leaves earlier output as it was."""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from mazebook.errors import ConfigError

_PARTIAL = ".mazebook-partial"


def write_all(files: Iterable[tuple[Path, bytes]], inputs: Collection[Path] = ()) -> list[Path]:
    """Every file is written in full beside its place before the first is moved in."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in files:
            refuse_unusable(path, inputs)
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path] = path.with_name(f".{os.getpid()}-{len(staged)}{_PARTIAL}")
            with staged[path].open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        for path, partial in staged.items():
            partial.replace(path)
    except OSError as error:
        raise ConfigError(
            f'"{path}" cannot be written ({error.strerror}). Free some space, close the file, or choose another folder.'
        ) from None
    finally:
        for partial in staged.values():
            with suppress(OSError):
                partial.unlink()
    return list(staged)


def remove_partials(folder: Path) -> None:
    """Those that a killed process left. A folder that cannot be written is reported by the first write."""
    with suppress(OSError):
        for partial in folder.glob(f".*{_PARTIAL}"):
            partial.unlink()


def refuse_unusable(path: Path, inputs: Collection[Path]) -> None:
    if os.path.realpath(path) in map(str, inputs):
        raise ConfigError(f'"{path}" is one of the book\'s inputs, and would be overwritten. Choose another output.')
    if os.path.isdir(path):
        raise ConfigError(f'"{path}" is a folder. Give the name of a file to write.')
