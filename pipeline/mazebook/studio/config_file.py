"""The studio edits a config on disk, which other programs may change at any moment."""

import hashlib
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from mazebook.config.reading.fields import Folder
from mazebook.config.reading.syntax import MOST_MEGABYTES
from mazebook.errors import ConfigError, Refusal
from mazebook.files import MEGABYTE, Files
from mazebook.studio.confinement import out_of_bounds, refuse_outside
from mazebook.studio.editing.edits import Edit, edited


class Conflict(Exception):
    """The file is no longer the one that the edits were made on."""


class ConfigFile:
    def __init__(self, path: Path) -> None:
        self.path, self.text, self._line_end = path, "", "\n"
        self._is_readable = True
        self._named_on_disk: set[str] = set()
        self._read()

    @property
    def revision(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:16]

    def reread(self) -> bool:
        """Read the file again if it was touched, and return whether it was."""
        if is_touched := self._files.changed():
            self._read()
        return is_touched

    def edit(self, revision: str, edits: list[Edit]) -> None:
        self._refuse_changed(revision)
        if not self._is_readable:
            raise Refusal("the file cannot be read, so it is left as it is. Mend it in a text editor.")
        text, folder = self.text, Folder(self.path.parent, Files())
        for edit in edits:
            text = edited(text, edit, folder, lambda new: refuse_outside(new, folder.path, self._named_on_disk))
        if len(text.encode()) > MOST_MEGABYTES * MEGABYTE:
            raise Refusal(f"the config would be over the limit of {MOST_MEGABYTES} MB. Put long texts in .md files.")
        if text != self.text or not self.path.exists():
            self._replace(text, revision)
            self._read()

    def _refuse_changed(self, revision: str) -> None:
        self.reread()
        if revision != self.revision:
            raise Conflict

    def _read(self) -> None:
        """Read the file. One that has gone keeps its last text, and the next edit writes it anew."""
        self._files = Files()
        try:
            text = self._files.read_text(self.path, MOST_MEGABYTES)
        except ConfigError:
            self._is_readable = not self.path.exists()
            return
        self._is_readable, self._line_end = True, "\r\n" if "\r\n" in text else "\n"
        self.text = text.replace("\r\n", "\n").replace("\r", "\n")
        self._named_on_disk |= out_of_bounds(self.text, self.path.parent)

    def _replace(self, text: str, revision: str) -> None:
        target = self.path.resolve()
        try:
            with tempfile.TemporaryDirectory(prefix=".mazebook-", dir=target.parent) as staging:
                with (new := Path(staging, "new")).open("w", encoding="utf-8", newline=self._line_end) as file:
                    file.write(text)
                    file.flush()
                    os.fsync(file.fileno())
                with suppress(FileNotFoundError):
                    target.open("r+b").close()  # This fails for a locked or read-only file, which must stay as it is.
                    shutil.copymode(target, new)
                self._refuse_changed(revision)
                new.replace(target)
        except OSError as error:
            raise Refusal(
                f'"{self.path.name}" cannot be saved ({error.strerror}). Free some space, or unlock the file.'
            ) from None
