"""The studio works in one folder, which holds its books and the files that are dropped onto the page."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, filterfalse, islice
from os.path import lexists
from pathlib import Path
from typing import Any

from mazebook.config.model.template import Template
from mazebook.config.model.theme import Theme
from mazebook.config.reading.fields import listed
from mazebook.config.reading.source import read_file
from mazebook.config.reading.syntax import MOST_MEGABYTES
from mazebook.errors import ConfigError, Refusal
from mazebook.figures.raster import is_an_image, read_header
from mazebook.files import Files, is_inside
from mazebook.lists.rows import WORKBOOKS
from mazebook.publish.starters import write_starter
from mazebook.studio.editing.draft import Draft, value_at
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
FONT_USES = {
    "text": [("fonts", "regular"), ("fonts", "bold")],
    "headings": [("fonts", "bold")],
    "cover": [("cover", "font")],
}
_MOST_LISTED = 500
_A_BOOK = re.compile(r"""(?im)(^|[{,])\s*["']?batches["']?\s*:""")
_WINDOWS_DEVICES = re.compile(r"(?i)con|prn|aux|nul|com\d|lpt\d")


class BookFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    def books(self) -> list[dict[str, str]]:
        """Return each book's file name and title, with the last one saved first."""
        paths = sorted(filter(_is_a_book, self._yaml_files()), key=lambda path: -path.stat().st_mtime)
        return [{"name": path.name, "title": str(_keys_of(path).get("title") or "")} for path in paths]

    def has_book(self, name: str) -> bool:
        return any(path.name == name and _is_a_book(path) for path in self._yaml_files())

    def create_book(self, starter: str, title: str) -> str:
        path = next(filterfalse(lexists, self._candidate_paths(self.path, title.lower() or starter, ".yaml")))
        write_starter(starter, path)
        return path.name

    def next_volume(self, name: str, text: str) -> str:
        """Write a config with a new edition and no ISBN, and return its name. It avoids this book's built mazes."""
        draft, stem = Draft(text), Path(name).stem
        volume, formats = str(draft.data.get("volume") or ""), draft.data.get("formats")
        number = int(volume) + 1 if volume.isdecimal() else 2
        draft.set(("volume",), str(number))
        draft.set(("edition",), f"volume {number}" if volume.isdecimal() or not volume else f"after {volume}")
        for within in ((), *(("formats", key) for key in (formats if isinstance(formats, dict) else ()))):
            if value_at(draft.data, isbn := (*within, "cover", "isbn")):
                draft.remove(isbn)
        if self._may_read(manifest := self.path / "output" / f"{stem}.manifest.json"):
            kept = self._store(self.within("earlier"), stem, ".json", manifest.read_bytes())  # A rebuild spares it.
            draft.set(("avoid",), [*listed(draft.data.get("avoid") or []), kept])
        stem = f"{re.sub(r'-volume-[0-9-]+$', '', stem)[:36]}-volume-{number}"
        return self._store(self.path, stem, ".yaml", draft.text.encode())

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
        designs = {path.name: _keys_of(path).keys() for path in sorted(self._yaml_files())}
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
        return kind, self._store(self.within(kind), stem, f".{ending.lower()}", data)

    def template_with_font(self, template: str, font: str, use: str) -> str:
        """Write a template with this font, and return its name. It is a new file, so an undo needs only the config."""
        draft, path = Draft(""), self.file(font, "fonts")
        draft.set(("extend",), template)
        for loc in FONT_USES[use]:
            draft.set(loc, font)
        return self._store(self.path, f"{path.stem}-{use}", ".yaml", draft.text.encode())

    def within(self, *names: str) -> Path:
        """Return a path in this folder, and refuse it if a link leads it outside."""
        if not is_inside(path := self.path.joinpath(*names), self.path):
            raise Refusal(f'"{"/".join(names)}" is a link that leads out of the book\'s folder. Make it a real folder.')
        return path

    def _store(self, folder: Path, stem: str, suffix: str, data: bytes) -> str:
        """Store the data under a free name, or find it stored already, and return its path from this folder."""
        try:
            for path in self._candidate_paths(folder, stem, suffix):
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

    def _candidate_paths(self, folder: Path, stem: str, suffix: str) -> Iterator[Path]:
        stem = re.sub(r"\W+", "-", stem)[:50].strip("-")
        stem = f"my-{stem or 'file'}" if not stem or _WINDOWS_DEVICES.fullmatch(stem) else stem
        return (folder / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))

    def _may_read(self, path: Path) -> bool:
        return is_inside(path, self.path) and path.is_file()

    def _yaml_files(self) -> Iterator[Path]:
        paths = self.path.glob("[!.]*")
        return (path for path in paths if path.suffix.lower() in (".yaml", ".yml") and self._may_read(path))


def _is_a_book(path: Path) -> bool:
    """Return whether the file looks like a book's config, even one with an error."""
    try:
        return bool(_A_BOOK.search(Files().read_text(path, MOST_MEGABYTES)))
    except ConfigError:
        return False


def _keys_of(path: Path) -> dict[str, Any]:
    with suppress(ConfigError):
        if isinstance(data := read_file(path, Files())[0], dict):
            return data
    return {}
