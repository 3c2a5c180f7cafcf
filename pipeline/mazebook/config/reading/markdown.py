"""Markdown is typed in the config or in a file of its own, and is read with the pictures that it names."""

import base64
import re
from pathlib import Path
from typing import Any, NamedTuple

from mazebook.config.reading import values
from mazebook.config.reading.fields import Folder
from mazebook.config.reading.figures import image_file
from mazebook.errors import ConfigError, Problem, reason_of
from mazebook.figures.figure import Figure
from mazebook.figures.library import name_in_library
from mazebook.files import is_inside
from mazebook.text import quoted

MOST_CHARACTERS = 200_000
_MOST_PICTURES, _MOST_COLUMNS = 100, 12
_EMBEDDED = re.compile(r"data:image/[\w+.-]+;base64,([A-Za-z0-9+/=]+)")


class Markdown(NamedTuple):
    text: str
    pictures: dict[str, Figure]  # Each is under the path or the name that the text gives.


def read_markdown(value: Any, folder: Folder) -> Markdown | None:
    from mazebook.drawing.markdown import Table, blocks, paragraphs, printed_part

    typed, file = values.text(value), None
    if "\n" not in typed and typed.lower().endswith((".md", ".markdown")):
        typed = values.text(folder.files.read_text(file := folder.find(typed), 20))
    embedded: dict[str, str] = {}  # Google Docs puts a document's pictures into its text.
    typed = _EMBEDDED.sub(lambda found: embedded.setdefault(found[1], f"embedded-picture-{len(embedded) + 1}"), typed)
    if len(typed) > MOST_CHARACTERS:
        raise ValueError(f"it is over the limit of {MOST_CHARACTERS:,} characters of Markdown. Shorten it.")
    text = printed_part(typed)
    if any(isinstance(block, Table) and len(block.aligns) > _MOST_COLUMNS for block in blocks(text)):
        raise ValueError(f"a table is over the limit of {_MOST_COLUMNS} columns. Make it two tables.")
    names = list(dict.fromkeys(name for block in paragraphs(text) for name in block.pictures))
    if len(names) > _MOST_PICTURES:
        raise ValueError(f"it is over the limit of {_MOST_PICTURES} different pictures. Make it two pages.")
    pictures, payloads = {}, {name: payload for payload, name in embedded.items()}
    for name in names:
        try:
            if name in payloads:
                pictures[name] = Figure("image", name, base64.b64decode(payloads[name]))
            else:
                pictures[name] = _picture(name, file.parent if file else folder.path, folder)
        except ValueError as error:
            if not file:
                raise
            line = next((number for number, row in enumerate(typed.splitlines(), 1) if name in row), None)
            raise ConfigError(Problem(reason_of(error), str(file), line)) from None
    if typed and not text.strip():
        raise ValueError("it has only comments or a header, so its page would be empty. Add a text, or remove it.")
    return Markdown(text, pictures) if text else None


def _picture(name: str, home: Path, folder: Folder) -> Figure:
    """Return the named picture. A text may come from anyone, so it reaches only its own folder and the config's."""
    if built_in := name_in_library(values.word(name)):
        return Figure("art", built_in)
    if ":" in name[2:]:
        raise ValueError(f"{quoted(name)} is not fetched. Save the picture beside the text, and give its file's name.")
    paths = [Folder(base, folder.files).find(name) for base in (home, folder.path)]
    allowed = [path for path in paths if any(is_inside(path, base) for base in (home, folder.path))]
    if not allowed:
        raise ValueError(f"{quoted(name)} is outside the folders of the text and the config. Copy it into one.")
    return image_file(folder.name_of(next(filter(Path.is_file, allowed), allowed[0])), folder)
