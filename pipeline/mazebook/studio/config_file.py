"""The studio edits a config on disk, which other programs may change at any moment."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mazebook.config.reading.fields import Folder
from mazebook.config.reading.syntax import MOST_MEGABYTES
from mazebook.errors import ConfigError, Refusal
from mazebook.files import MEGABYTE, Files
from mazebook.studio.confinement import out_of_bounds, refuse_outside
from mazebook.studio.editing.edits import Edit, Editor
from mazebook.studio.editing.fixes import Change
from mazebook.studio.editing.merging import merged
from mazebook.studio.overwrites import Overwrites
from mazebook.studio.saving import save

_TRIES = 3
_REST_SECONDS, _MOST_RESTS = 0.05, 20


class Conflict(Exception):
    """What the edits change was changed elsewhere too."""


class Outcome(NamedTuple):
    text: str  # This has the edits, but no change from elsewhere, so further edits can be made on it.
    made_way: list[Change]  # These settings were changed because they clashed with an edit.


def revision_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


class ConfigFile:
    def __init__(self, path: Path) -> None:
        self.path, self.text, self._line_end = path, "", "\n"
        self.outside_saves = -1  # The first reading is not one.
        self._is_readable = True
        self._named_on_disk: set[str] = set()
        self._overwrites, self._editor = Overwrites(path), Editor(self._refuse_outside)
        self._read()

    @property
    def revision(self) -> str:
        return revision_of(self.text)

    @property
    def with_wiped_changes(self) -> str:
        """Return the text as it would be if no other program had saved an old copy over the studio's changes."""
        return self._overwrites.put_back(self.text)

    def reread(self) -> bool:
        """Read the file again if it was touched, and return whether it was."""
        if is_touched := self._files.changed():
            self._wait_until_saved()
            self._read()
        return is_touched

    def edit(self, base: str, edits: list[Edit], insists: bool = False) -> Outcome:
        """Make the edits on the text `base`, and join the result with what the file has gained since."""
        self._refuse_outside(mine := base)
        made_way: list[Change] = []
        for edit in edits:
            mine = self._editor.edited(mine, edit, Folder(self.path.parent, Files()), made_way)
        for _ in range(_TRIES):
            self.reread()
            text, has_clash = merged(base, mine, self.text)
            if has_clash and not insists:
                break
            if self._save(text):
                return Outcome(mine, made_way)
        raise Conflict

    def settle(self, puts_back: bool) -> None:
        """Put the wiped changes back, or let them go."""
        self.reread()
        if puts_back and not self._save(self.with_wiped_changes):
            raise Conflict
        self._overwrites.forget()

    def moved_to(self, path: Path) -> None:
        self.path = self._overwrites.config = path
        self._read()

    def _refuse_outside(self, text: str) -> None:
        refuse_outside(text, self.path.parent, self._named_on_disk)

    def _wait_until_saved(self) -> None:
        """An editor empties the file or moves it away before it writes, and that moment is no version of the book."""
        for _ in range(_MOST_RESTS):
            files, data = Files(), b""
            with suppress(ConfigError):
                data = files.read(self.path, MOST_MEGABYTES)
            time.sleep(_REST_SECONDS)
            if data and not files.changed():
                return

    def _read(self, written: str | None = None) -> None:
        """Read the file. One that has gone keeps its last text, and the next edit writes it anew."""
        self._files = Files()
        try:
            text = self._files.read_text(self.path, MOST_MEGABYTES)
        except ConfigError:
            self._is_readable = not self.path.exists()
            return
        self._is_readable, self._line_end = True, "\r\n" if "\r\n" in text else "\n"
        before, self.text = self.text, text.replace("\r\n", "\n").replace("\r", "\n")
        self._named_on_disk |= out_of_bounds(self.text, self.path.parent)
        if self.text != (before if written is None else written) or self.outside_saves < 0:
            self.outside_saves += 1
            self._overwrites.note_read(self.text)
            self._editor.forget()

    def _save(self, text: str) -> bool:
        """Write the text, or return False if the file was saved elsewhere at the last moment."""

        def refuse_changed() -> None:
            if self._files.changed():
                raise Conflict

        if not self._is_readable:
            raise Refusal("the file cannot be read, so it is left as it is. Mend it in a text editor.")
        if len(data := text.replace("\n", self._line_end).encode()) > MOST_MEGABYTES * MEGABYTE:
            raise Refusal(f"the config would be over the limit of {MOST_MEGABYTES} MB. Put long texts in .md files.")
        if text == self.text and self.path.exists():
            return True
        self._refuse_outside(text)
        try:
            save(self.path.resolve(), data, refuse_changed)
        except Conflict:
            return False
        except OSError as error:
            raise Refusal(
                f'"{self.path.name}" cannot be saved ({error.strerror}). Free some space, or unlock the file.'
            ) from None
        self._overwrites.note_written(text)
        self._read(text)
        return True
