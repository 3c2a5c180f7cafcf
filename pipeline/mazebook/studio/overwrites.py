"""An editor that had the config open before a change in the studio wipes that change when it saves.

Such a save is known by being more like an earlier text than like the last. The change may also have been taken out on
purpose, so it is not put back unasked. It is kept on disk until the user has chosen.
"""

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

from mazebook.files import MEGABYTE
from mazebook.studio.book_folder import HIDDEN
from mazebook.studio.editing.merging import merged
from mazebook.studio.saving import save

_MOST_CHARACTERS = 5 * MEGABYTE


def record_of(config: Path) -> Path:
    return config.parent / HIDDEN / f"{config.name}.overwritten.json"


class Overwrites:
    def __init__(self, config: Path) -> None:
        self.config = config
        self._texts: list[str] = []  # The first came from outside, and the studio wrote the others.
        self._wiped: list[list[str]] = []  # Each change is the text before it and the text after it.
        with suppress(OSError, ValueError, TypeError):
            self._wiped = [[str(old), str(new)] for old, new in json.loads(record_of(config).read_bytes())]

    def note_written(self, text: str) -> None:
        """Take in a text that the studio has saved. What it changes is newer than any wiped change, and prevails."""
        for last in self._texts[-1:]:
            self._keep([[merged(last, text, own).text for own in change] for change in self._wiped], text)
        self._texts.append(text)
        if sum(map(len, self._texts)) > _MOST_CHARACTERS:
            del self._texts[1:-1:2]

    def note_read(self, text: str) -> None:
        """Take in a text that another program has saved."""
        lines, wiped = Counter(text.split("\n")), self._wiped

        def distance(earlier: str) -> int:
            own = Counter(earlier.split("\n"))
            return (own - lines).total() + (lines - own).total()

        if self._texts[1:] and (base := min(self._texts, key=distance)) != self._texts[-1]:
            wiped = [*wiped, [base, self._texts[-1]]]
        self._texts = [text]
        self._keep(wiped, text)

    def put_back(self, text: str) -> str:
        """Return the text with every change that was wiped."""
        for before, after in self._wiped:
            text = merged(before, after, text).text
        return text

    def forget(self) -> None:
        self._keep([], "")

    def _keep(self, changes: list[list[str]], text: str) -> None:
        """Keep those of the changes that the text lacks."""
        wiped = [[old, new] for old, new in changes if merged(old, new, text).text != text]
        is_changed, self._wiped, path = wiped != self._wiped, wiped, record_of(self.config)
        with suppress(OSError):  # It is still held here.
            if is_changed and wiped:
                path.parent.mkdir(exist_ok=True)
                save(path, json.dumps(wiped).encode())
            elif is_changed:
                path.unlink()
