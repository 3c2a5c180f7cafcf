"""This module holds errors and warnings, and words them for the terminal.

A message is a plain string, or an `Advice`: a finding with its remedies. A remedy that changes keys of the config is
data, so that it can be tried before it is offered, and so that the studio can word it in the labels of its forms.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mazebook.text import printable

Loc = tuple[str | int, ...]  # These are the keys that lead to a value in a config.
_SHORT_NAMES = {"print.binding": "binding", "print.ink": "ink", "print.paper": "paper", "": "the line"}


class Remedy(NamedTuple):
    """A remedy changes keys of a batch, or keys of the book, which have a dot in them.

    The value None removes a key, True turns it on or asks for any value, a list offers a choice, and a tuple is a list.
    """

    keys: Mapping[str, object]
    verb: str = "use"  # Only the terminal says it.
    at_most: str = ""  # The value of this key is an upper limit.
    text: str = ""  # These plain words stand for the change in a sentence, where its keys would say less.

    def words(self, is_first: bool) -> str:
        """Return the change as the terminal says it, such as "use size: 7x9 with per_page: 1"."""
        settings = " with ".join(self._setting(key, value) for key, value in self.keys.items() if value is not None)
        use = settings if self.at_most and not is_first else f"{self.verb} {settings}"
        match list(self.keys.items()):
            case [(key, None), *others]:
                return f"remove {_SHORT_NAMES.get(key, key)}" + (f" and {use}" if others else "")
            case [*_, (key, None)]:
                return f"{use}, and remove {key}"
        return use

    def _setting(self, key: str, value: object) -> str:
        if key == self.at_most:
            return f"at most {value}"
        name = _SHORT_NAMES.get(key, key)
        return name if value is True else f"{name}: {' or '.join(value) if isinstance(value, list) else value}"


REMOVE_THE_LINE = Remedy({"": None})  # The empty key is the one that has the problem.


@dataclass(frozen=True)
class Advice:
    """Any one of the remedies would mend the finding. A remedy in words is a clause in lower case."""

    finding: str
    remedies: Sequence[Remedy | str] = field(default=(), hash=False)
    hint: str = ""  # This last remedy suits only the terminal, since it names a command or a flag, or shows YAML.
    # These are yet to be tried on the batch. The first of each group that works is offered, in place of `remedies`.
    candidates: Sequence[Sequence[Remedy]] = field(default=(), hash=False)
    batch: int = field(default=0, compare=False)

    @property
    def offered(self) -> Sequence[Remedy | str]:
        return [group[0] for group in self.candidates if group] or self.remedies

    def worded(self, words_for: Callable[[Remedy, bool], str], hint: str = "") -> str:
        """Return the finding and a sentence of remedies. `words_for` is told whether its remedy comes first."""
        clauses = dict.fromkeys(
            remedy if isinstance(remedy, str) else remedy.text or words_for(remedy, not place)
            for place, remedy in enumerate(self.offered)
        )
        sentence = ", or ".join(filter(None, (*clauses, hint)))
        return f"{self.finding} {sentence[0].upper()}{sentence[1:]}." if sentence else self.finding

    def about(self, *subjects: str) -> "Advice":
        """Return the advice with the subjects that are not empty before its finding."""
        return replace(self, finding=": ".join(filter(None, (*subjects, self.finding))))

    def __str__(self) -> str:
        return self.worded(Remedy.words, self.hint)


Reason = str | Advice


def as_advice(reason: Reason) -> Advice:
    return Advice(reason) if isinstance(reason, str) else reason


@dataclass(frozen=True)
class Problem:
    """A problem is one thing wrong with the input, and where it is."""

    reason: Reason
    file: str = ""
    line: int | None = None
    loc: Loc = ()

    @property
    def message(self) -> str:
        return str(self.reason)

    @property
    def in_full(self) -> Advice:
        """Return the reason with the file, line and key before it."""
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        key = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in self.loc).lstrip(".")
        return as_advice(self.reason).about(place, key)

    def __str__(self) -> str:
        return printable(str(self.in_full))


def control_character(code: int, file: str, line: int) -> Problem:
    message = f"there is an invisible control character here (U+{code:04X}). Type the line again, as plain UTF-8 text."
    return Problem(message, file, line)


class ConfigError(ValueError):
    """The input is bad. The text has one line for each problem, with the remedy."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(dict.fromkeys(Problem(p) if isinstance(p, str) else p for p in problems))
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Refusal(ConfigError):
    """A stage that does not know the file found bad input. A caller that does adds the line of `key`."""

    def __init__(self, reason: Reason, key: str = "") -> None:
        super().__init__(Problem(reason))
        self.args = (reason, key)  # With these it can be pickled, and cross between processes.
        self.reason, self.message, self.key = reason, str(reason), key


class BookWarning(UserWarning):
    """The book prints, but perhaps not as the publisher hopes."""


def reason_of(error: ValueError) -> Reason:
    """Return the text of an error that is to become part of another, with its remedies if it has a single problem."""
    return error.problems[0].in_full if isinstance(error, ConfigError) and len(error.problems) == 1 else str(error)
