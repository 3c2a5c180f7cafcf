"""How mazebook says no."""

from dataclasses import dataclass

from mazebook.text import printable

Loc = tuple[str | int, ...]  # the keys that lead to a value in a config


@dataclass(frozen=True)
class Problem:
    """One thing wrong with the input, and where it is."""

    message: str
    file: str = ""
    line: int | None = None
    key: str = ""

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

    def __init__(self, message: str, key: str = "") -> None:
        super().__init__(message)
        self.args = (message, key)  # so that it can cross between processes
        self.message = message
        self.key = key


class BookWarning(UserWarning):
    """Something that prints, but perhaps not as the publisher hopes."""
