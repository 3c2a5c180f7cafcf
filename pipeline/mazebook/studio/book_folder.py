"""The studio works in one folder, which holds its books and the files that are dropped onto the page."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from os.path import lexists
from pathlib import Path
from typing import Any

from mazebook.config.model.template import Template
from mazebook.config.model.theme import Theme
from mazebook.config.reading.source import read_file
from mazebook.errors import ConfigError, Refusal
from mazebook.figures.raster import is_an_image, read_header
from mazebook.files import Files, is_inside
from mazebook.lists.rows import WORKBOOKS
from mazebook.text import quoted

_RASTERS = ".png", ".jpg", ".jpeg", ".jfif", ".heic", ".heif", ".avif", ".webp", ".tif", ".tiff", ".bmp", ".gif"
# Each kind is copied to the folder of its name. None of them can name a file outside the book's folder.
KINDS_OF_FILE = {
    "art": (*_RASTERS, ".svg"),
    "fonts": (".ttf", ".otf", ".ttc", ".woff", ".woff2"),
    "pages": (".pdf", ".md"),
    "lists": (".txt", ".csv", ".tsv", *WORKBOOKS),
    "earlier": (".json",),
}
HIDDEN = ".mazebook"  # The studio keeps its own files in this folder: the bin, and the pictures of the shelf.
_MOST_LISTED = 500
_WINDOWS_DEVICES = re.compile(r"(?i)con|prn|aux|nul|com\d|lpt\d")


class BookFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    def files(self) -> dict[str, list[str]]:
        """Return the files here and one folder down, by kind. Of the output, only manifests are listed."""
        paths = [*self.path.glob("[!.]*"), *self.path.glob("[!.]*/[!.]*")]
        found = {}
        for kind, suffixes in KINDS_OF_FILE.items():
            readable = (path for path in sorted(paths) if path.suffix.lower() in suffixes and self._may_read(path))
            names = (path.relative_to(self.path).as_posix() for path in readable)
            if kind == "earlier":
                names = (name for name in names if "manifest" in name or name.startswith("earlier/"))
            else:
                names = (name for name in names if not name.startswith("output/"))
            found[kind] = list(islice(names, _MOST_LISTED))
        designs = {path.name: keys_of(path).keys() for path in sorted(self.yaml_files())}
        for kind, model in (("template", Template), ("theme", Theme)):
            found[kind] = [name for name, keys in designs.items() if keys and keys <= model.model_fields.keys()]
        return found

    def file(self, name: str, kind: str) -> Path:
        if name not in self.files()[kind]:
            raise Refusal(f"{quoted(name)} is not in the book's folder. Drop it onto this page.")
        return self.path / name

    def add(self, name: str, data: bytes) -> tuple[str, str]:
        """Store an uploaded file, and return its kind and its path from this folder."""
        stem, _, ending = name.replace("\\", "/").rpartition("/")[2].rpartition(".")
        kind = next((kind for kind, suffixes in KINDS_OF_FILE.items() if f".{ending.lower()}" in suffixes), None)
        if not kind and is_an_image(data):  # It is given the ending that its content calls for.
            kind, stem, ending = "art", stem or ending, str(read_header(data).format).replace("MPO", "jpg")
        if not kind:
            raise Refusal(
                f"{quoted(name)} cannot be used. Drop an image (PNG, JPEG, HEIC, SVG), a font (TTF, OTF), "
                "a page (PDF, Markdown), or a list of names (TXT, CSV, XLSX, ODS)."
            )
        return kind, self.store(kind, stem, f".{ending.lower()}", data)

    def read_if_any(self, *names: str) -> bytes:
        with suppress(ConfigError):
            return Files().read(self.within(*names), 100)
        return b""

    def within(self, *names: str) -> Path:
        """Return a path in this folder, and refuse it if a link leads it outside."""
        if not is_inside(path := self.path.joinpath(*names), self.path):
            raise Refusal(f'"{"/".join(names)}" is a link that leads out of the book\'s folder. Make it a real folder.')
        return path

    def store(self, within: str, stem: str, suffix: str, data: bytes) -> str:
        """Store the data under a free name, or find it stored already, and return its path from this folder."""
        folder, stem = self.within(within), safe_stem(stem)
        try:
            for path in (folder / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1)):
                if not lexists(path):
                    folder.mkdir(exist_ok=True)
                    with path.open("xb") as file:
                        file.write(data)
                    break
                if self._may_read(path) and path.stat().st_size == len(data) and path.read_bytes() == data:
                    break
        except OSError as error:
            raise Refusal(f"{quoted(stem + suffix)} cannot be copied in ({error.strerror}). Free some space.") from None
        return path.relative_to(self.path).as_posix()

    def _may_read(self, path: Path) -> bool:
        return is_inside(path, self.path) and path.is_file()

    def yaml_files(self) -> Iterator[Path]:
        paths = self.path.glob("[!.]*")
        return (path for path in paths if path.suffix.lower() in (".yaml", ".yml") and self._may_read(path))


def safe_stem(text: str) -> str:
    stem = re.sub(r"\W+", "-", text)[:50].strip("-")
    return f"my-{stem or 'file'}" if not stem or _WINDOWS_DEVICES.fullmatch(stem) else stem


def keys_of(path: Path) -> dict[str, Any]:
    with suppress(ConfigError):
        if isinstance(data := read_file(path, Files())[0], dict):
            return data
    return {}
