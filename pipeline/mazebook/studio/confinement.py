"""The page may name no file outside the book's folder, but those that the config on disk has named itself."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from mazebook.config.reading.fields import Folder
from mazebook.config.reading.source import read_text
from mazebook.errors import ConfigError, Loc, Refusal
from mazebook.files import Files, is_inside
from mazebook.studio.editing.spelling import is_wording
from mazebook.text import quoted

# These files name further files, so one that was uploaded under another ending must not pass for one.
_DESIGNS = ("template", "theme", "extend")


def out_of_bounds(text: str, folder: Path) -> set[str]:
    """Return the values of a config that would lead outside the folder, if they were read as names of files."""
    try:
        data, _ = read_text(text)
    except ConfigError:  # No file is read for a config that cannot be parsed.
        return set()
    return set(_out_of_bounds(data, (), Folder(folder, Files())))


def refuse_outside(text: str, folder: Path, named_on_disk: Collection[str]) -> None:
    for value in sorted(out_of_bounds(text, folder).difference(named_on_disk)):
        if is_inside(Folder(folder, Files()).find(value), folder):
            raise Refusal(f"{quoted(value)} cannot be a page design or scenery. Its name must end with .yaml.")
        raise Refusal(f"{quoted(value)} is outside the book's folder. Drop the file onto this page, to copy it in.")


def _out_of_bounds(value: Any, loc: Loc, folder: Folder) -> Iterator[str]:
    if isinstance(value, dict | list):
        for step, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _out_of_bounds(child, (*loc, step), folder)
    elif isinstance(value, str) and "\0" not in value and not is_wording(loc):
        path, key = folder.find(value), loc[-1] if loc else ""
        if key == "markdown" and not value.strip().lower().endswith((".md", ".markdown")):
            return
        if not is_inside(path, folder.path) or (key in _DESIGNS and path.suffix.lower() not in ("", ".yaml", ".yml")):
            yield value
