"""A Book: a config with everything that it refers to read in, so that it can be sent to any worker."""

import hashlib
import re
from dataclasses import dataclass, replace
from functools import cached_property

from mazebook.config.model.batch import Batch
from mazebook.config.model.settings import Settings
from mazebook.config.model.template import Template
from mazebook.config.reading import values
from mazebook.config.reading.source import Source
from mazebook.errors import ConfigError, Loc, Problem
from mazebook.printers.printer import Printer, stock_of

DEFAULT_SEED = "mazebook"
MOST_COPIES = 100_000


@dataclass(frozen=True)
class Avoided:
    """An earlier book."""

    file: str
    patterns: frozenset[str]  # of its mazes, and of those that it turned down
    seed: str
    edition: str

    @property
    def digest(self) -> str:
        return hashlib.sha256(" ".join(sorted(self.patterns)).encode()).hexdigest()


@dataclass(frozen=True)
class Lineup:
    """The part of a book that decides its mazes."""

    batches: tuple[Batch, ...]  # with the defaults applied
    source: Source
    seed: str = DEFAULT_SEED
    edition: str = ""
    avoid: tuple[Avoided, ...] = ()
    copy: int | None = None
    name: str = ""

    @cached_property
    def count(self) -> int:
        return sum(batch.count for batch in self.batches)

    def avoiding(self, pattern: str) -> Avoided | None:
        return next((earlier for earlier in self.avoid if pattern in earlier.patterns), None)

    def fill(self, text: str, **words: object) -> str:
        """Replace {name}, {copy} and the given words. Any other brace is the user's own text."""
        words = {"name": self.name, "copy": self.copy} | words
        return re.sub(r"\{(\w+)\}", lambda found: str(words.get(found[1].lower()) or found[0]), text)

    def loc(self, batch: int, key: str) -> Loc:
        return batch_loc(self.source, batch, key)

    def problem(self, batch: int, key: str, message: str) -> Problem:
        return self.source.problem(self.loc(batch, key), message)


@dataclass(frozen=True)
class Book:
    lineup: Lineup
    settings: Settings
    template: Template
    printer: Printer

    @property
    def ink(self) -> str:
        return self.settings.print.ink or self.printer.inks[0]

    @property
    def stock(self) -> str:
        return stock_of(self.settings.print.paper, self.ink)

    def problem(self, loc: Loc, message: str) -> Problem:
        if loc == ("name",):  # given by a flag or a list of names, not by the config
            return Problem(message, key="name")
        return self.lineup.source.problem(loc, message)

    def for_copy(self, seed: str | None = None, copy: int | None = None, name: str | None = None) -> "Book":
        try:
            seed, name = values.text(seed or ""), " ".join(values.text(name or "").split())
        except ValueError as error:
            raise ConfigError(str(error)) from None
        return replace(self, lineup=replace(self.lineup, seed=seed or self.lineup.seed, copy=copy, name=name))


def batch_loc(source: Source, batch: int, key: str) -> Loc:
    if source.one_maze:
        return (key,)
    own = ("batches", batch, key) if key else ("batches", batch)
    return ("defaults", key) if own not in source.lines and ("defaults", key) in source.lines else own
