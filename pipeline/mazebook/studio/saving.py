"""A file is saved whole or not at all, and keeps the permissions that it or its folder gave it."""

import os
import secrets
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def save(path: Path, data: bytes, last_check: Callable[[], None] = lambda: None) -> None:
    """Write the data beside the file, and then put them in its place. `last_check` may still raise, to stop that."""
    # On Windows a file from `tempfile` may belong to its user alone, and would lock the others out of a shared folder.
    new = path.with_name(f".mazebook-{secrets.token_hex(4)}.tmp")
    try:
        _write(new, "xb", data)
        with suppress(FileNotFoundError):
            path.open("r+b").close()  # This fails for a locked or read-only file, which must stay as it is.
            shutil.copymode(path, new)
        last_check()
        try:
            new.replace(path)
        except PermissionError:  # Windows lets no file be replaced while it is being read, but it may be written.
            _write(path, "r+b", data)
    finally:
        new.unlink(missing_ok=True)


def _write(path: Path, mode: str, data: bytes) -> None:
    with path.open(mode) as file:
        file.write(data)
        file.truncate()
        file.flush()
        os.fsync(file.fileno())
