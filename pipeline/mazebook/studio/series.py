"""A series is the books of a folder that share a seed or a title. Its next volume repeats no puzzle of any of them."""

import re
from collections.abc import Mapping
from pathlib import Path

from mazebook.config.reading.fields import listed
from mazebook.publish.manifest import MANIFEST
from mazebook.studio.book_folder import BookFolder, keys_of
from mazebook.studio.editing.draft import Draft, value_at
from mazebook.studio.shelf import Shelf

_PATTERN = re.compile(rb'"pattern": "(\w+)"')


def volumes_of(config: Path, shelf: Shelf) -> list[Path]:
    own = keys_of(config)
    marks = [key for key in ("seed", "title") if own.get(key)] or ["seed"]
    return [path for path in {config, *shelf.paths()} if any(keys_of(path).get(key) == own.get(key) for key in marks)]


def next_volume(text: str, records: Mapping[Path, bytes], folder: BookFolder) -> str:
    """Return the config of the next volume. `records` are the manifests of all the volumes, as they would be built."""
    draft = Draft(text)
    named = [keys_of(path).get(key) for path in records for key in ("volume", "edition")]
    numbers = (re.fullmatch(r"\D*(\d{1,3})", name) for name in named if isinstance(name, str))
    number = 1 + max((int(found[1]) for found in numbers if found), default=1)
    volume, formats = str(draft.data.get("volume") or ""), draft.data.get("formats")
    draft.set(("volume",), re.sub(r"\d+$", str(number), volume) if re.fullmatch(r"\D+\d{1,3}", volume) else str(number))
    draft.set(("edition",), f"volume {number}")
    for within in ((), *(("formats", key) for key in (formats if isinstance(formats, dict) else ()))):
        if value_at(draft.data, isbn := (*within, "cover", "isbn")):
            draft.remove(isbn)
    avoided = [*listed(draft.data.get("avoid") or [])]
    for path, record in sorted(records.items()):
        # What was printed may differ from the config as it is now. Both are copied, so no rebuild changes them.
        built = folder.read_if_any("output", path.stem + MANIFEST)
        is_as_built = set(_PATTERN.findall(record)) <= set(_PATTERN.findall(built))
        needed = [built] if is_as_built else [built, record]
        avoided += [folder.store("earlier", path.stem, ".json", data) for data in needed if data]
    draft.set(("avoid",), list(dict.fromkeys(avoided)))
    return draft.text
