"""How mazebook says no."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mazebook.text import printable

Loc = tuple[str | int, ...]  # the keys that lead to a value in a config


class Remedy(NamedTuple):
    """A change to a batch, or to the book, that may mend a problem."""

    words: str  # For example "use per_page: 2", "remove size" or "at most 7x9".
    keys: Mapping[str, object]  # As they are typed. None removes a key, and a key of the book has a dot in it.


class Advice(NamedTuple):
    """The remedies for a problem of one batch. Where there are pages, they are tried before they are offered."""

    finding: str
    choices: Sequence[Sequence[Remedy]]  # Of each choice, the first remedy that works is offered.
    otherwise: str = "use a larger page"
    batch: int = 0

    def message(self, offered: Iterable[str]) -> str:
        told = ", or ".join(offered) or self.otherwise
        return f"{self.finding} {'Use ' + told if told.startswith('at most') else told[0].upper() + told[1:]}."

    def __str__(self) -> str:
        return self.message(choice[0].words for choice in self.choices if choice)


@dataclass(frozen=True)
class Problem:
    """One thing wrong with the input, and where it is."""

    message: str
    file: str = ""
    line: int | None = None
    key: str = ""
    advice: Advice | None = field(default=None, compare=False)  # It is there until its remedies have been tried.

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        return printable(": ".join(part for part in (place, self.key, self.message) if part))


def control_character(code: int, file: str, line: int) -> Problem:
    message = f"there is an invisible control character here (U+{code:04X}). Type the line again, as plain UTF-8 text."
    return Problem(message, file, line)


class ConfigError(ValueError):
    """Bad input. Its text has one line for each problem, with the remedy."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(dict.fromkeys(Problem(p) if isinstance(p, str) else p for p in problems))
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Refusal(ConfigError):
    """Bad input found by a stage that does not know the file. A caller that does adds the line of `key`."""

    def __init__(self, reason: str | Advice, key: str = "") -> None:
        super().__init__(str(reason))
        self.args = (reason, key)  # so that it can cross between processes
        self.reason, self.message = reason, str(reason)
        self.key = key


class BookWarning(UserWarning):
    """Something that prints, but perhaps not as the publisher hopes."""
