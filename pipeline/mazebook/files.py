"""This module reads the user's files, and remembers which ones a book was made from."""

import os
from pathlib import Path

import yaml

from mazebook.errors import ConfigError, Problem, Refusal, control_character

MEGABYTE = 1_000_000


def is_inside(path: Path, folder: Path) -> bool:
    """Return whether the path is in the folder, both as it is written and with its links followed."""
    # Testing the written path first keeps Windows from asking the network about //host/share.
    return all(Path(resolve(path)).is_relative_to(resolve(folder)) for resolve in (os.path.abspath, os.path.realpath))


def _file_state(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class Files:
    def __init__(self) -> None:
        self.paths: list[Path] = []  # Missing files are listed too, for `preview --watch`.
        self._states: list[tuple[int, ...]] = []

    def changed(self) -> bool:
        """Return whether any file was saved, made or removed after it was read."""
        return list(map(_file_state, self.paths)) != self._states

    def read(self, path: Path, most_megabytes: int = 300) -> bytes:
        try:
            self.paths.append(path.resolve())
            self._states.append(_file_state(self.paths[-1]))
            with path.open("rb") as file:
                data = file.read(min(path.stat().st_size or MEGABYTE, most_megabytes * MEGABYTE) + 1)
        except FileNotFoundError:
            fuller = path.with_name(f"{path.name}.yaml")
            remedy = f'Did you mean "{fuller}"?' if fuller.exists() else "Check its name and its folder."
            raise Refusal(f'there is no file "{path}". {remedy}') from None
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            raise Refusal(f'"{path}" cannot be read ({reason}). Give the path of a readable file.') from None
        if len(data) > most_megabytes * MEGABYTE:
            raise Refusal(f'"{path}" is over the limit of {most_megabytes} MB. Use a smaller file.')
        return data

    def read_text(self, path: Path, most_megabytes: int) -> str:
        """Return the text of a file in UTF-8, or in UTF-16 with a byte order mark."""
        data = self.read(path, most_megabytes)
        try:
            return str(yaml.reader.Reader(data).prefix(len(data))).strip("\ufeff\0")
        except yaml.reader.ReaderError as error:
            if error.encoding == "unicode":  # The file was decoded, but holds a control character.
                before = data.decode("utf-16" if b"\0" in data[:4] else "utf-8", "replace")[: error.position]
                raise ConfigError(control_character(error.character, str(path), before.count("\n") + 1)) from None
            message = "this is not UTF-8 text. Save the file again as plain text, with the encoding UTF-8."
            raise ConfigError(Problem(message, str(path), data.count(b"\n", 0, error.position) + 1)) from None
