"""A Book: a config with everything that it refers to read in, so that it can be sent to any worker."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from mazebook.bundled import bundled_data
from mazebook.config import rules, values
from mazebook.config.fields import Folder, listed, validate
from mazebook.config.files import Files
from mazebook.config.manifest import read_manifest
from mazebook.config.model import Batch, Defaults, MazeKeys, Settings
from mazebook.config.printer import Printer, load_printer, stock_of
from mazebook.config.source import Loc, Source, read_file, read_mapping
from mazebook.config.template import Template, load_template
from mazebook.errors import ConfigError, Problem
from mazebook.text import one_line

DEFAULT_SEED = "mazebook"
MOST_COPIES = 100_000
Config = str | os.PathLike[str] | Mapping[str, Any]


@dataclass(frozen=True)
class Mazes:
    """The part of a book that decides its mazes."""

    batches: tuple[Batch, ...]  # with the defaults applied
    source: Source
    seed: str = DEFAULT_SEED
    edition: str = ""
    avoid: frozenset[str] = frozenset()
    copy: int | None = None
    name: str = ""

    @cached_property
    def count(self) -> int:
        return sum(batch.count for batch in self.batches)

    def fill(self, text: str, **words: object) -> str:
        """Replace {name}, {copy} and the given words. Any other brace is the user's own text."""
        words = {"name": self.name, "copy": self.copy} | words
        return re.sub(r"\{(\w+)\}", lambda found: str(words.get(found[1].lower()) or found[0]), text)

    def loc(self, batch: int, key: str) -> Loc:
        return _batch_loc(self.source, batch, key)

    def problem(self, batch: int, key: str, message: str) -> Problem:
        return self.source.problem(self.loc(batch, key), message)


@dataclass(frozen=True)
class Book:
    mazes: Mazes
    settings: Settings
    template: Template
    printer: Printer

    @property
    def ink(self) -> str:
        return self.settings.print.ink or self.printer.inks[0]

    @property
    def stock(self) -> str:
        return stock_of(self.settings.print.paper, self.ink)

    def string(self, key: str, /, **words: object) -> str:
        """A built-in text, in the book's language or the user's own wording."""
        own = getattr(self.settings.strings, key)
        text = bundled_data("languages", self.settings.language)["strings"][key] if own is None else own
        return self.mazes.fill(text, **words)

    def problem(self, loc: Loc, message: str) -> Problem:
        return self.mazes.source.problem(loc, message)

    def for_copy(self, seed: str | None = None, copy: int | None = None, name: str | None = None) -> "Book":
        try:
            seed, name = values.text(seed or ""), one_line(values.text(name or ""))
        except ValueError as error:
            raise ConfigError(str(error)) from None
        return replace(self, mazes=replace(self.mazes, seed=seed or self.mazes.seed, copy=copy, name=name))


def load_book(config: Config, files: Files | None = None) -> Book:
    files = files or Files()
    if not isinstance(config, Mapping) and Path(config).suffix.lower() == ".pdf":
        raise ConfigError(f'"{config}" is a finished book. Give its YAML config.')
    if isinstance(config, Mapping):
        (data, source), folder = read_mapping(config), Folder(Path(), files)
    else:
        (data, source), folder = read_file(Path(config), files), Folder(Path(config).parent, files)
    if not isinstance(data, dict):
        source.complain((), 'this is not a config: it has no "batches:". "mazebook init" writes one to start from.')
        source.raise_problems()
    settings = validate(Settings, data, source, folder)
    batches = _batches(settings, data, source, folder)
    template_name = data.get("template")
    template = load_template(
        template_name if isinstance(template_name, str) else "classic", source, ("template",), folder
    )
    avoid = _avoided(data, source, folder)
    if settings:
        printer = load_printer(settings.print.printer)
        for loc, fault in rules.print_faults(settings, printer):
            source.complain(loc, fault)
    source.raise_problems()
    assert settings and template
    if fault := printer.trim_fault(settings.page.size):
        source.warn(("page", "size"), fault)
    mazes = Mazes(batches, source, settings.seed or DEFAULT_SEED, settings.edition, avoid)
    return Book(mazes, settings, template, printer)


def load_maze(keys: Mapping[str, Any], files: Files | None = None) -> Mazes:
    """One maze from its keys alone, with no pages."""
    data, source = read_mapping(keys)
    seed = data.pop("seed", None)
    maze = validate(MazeKeys, data, source, folder := Folder(Path(), files or Files()))
    seeded = validate(Batch, {"seed": seed}, source, folder)
    source.raise_problems()
    assert maze and seeded
    batch = seeded.model_copy(update=maze.given() | {"seed": seeded.seed or DEFAULT_SEED})
    for key, fault in (*rules.batch_faults(batch), *rules.option_faults(batch)):
        source.complain((key,), fault)
    source.raise_problems()
    return Mazes((batch,), replace(source, one_maze=True))


def _batches(settings: Settings | None, data: dict[str, Any], source: Source, folder: Folder) -> tuple[Batch, ...]:
    """With the defaults applied, and checked. Sound batches are checked even if others are not."""
    if settings:
        defaults: Defaults | None = settings.defaults
        written: list[Batch | None] = list(settings.batches)
    else:
        defaults = validate(Defaults, data.get("defaults") or {}, Source(), folder)
        written = [validate(Batch, batch, Source(), folder) for batch in listed(data.get("batches"))]
    batches = []
    for index, own in enumerate(written):
        if own and defaults:
            inherited = defaults.given()
            if own.model_fields_set & {"ends", "start", "goal"}:  # one choice, made in either way
                inherited = {key: value for key, value in inherited.items() if key not in ("ends", "start", "goal")}
            batches.append(batch := own.model_copy(update=inherited | own.given()))
            for key, fault in rules.batch_faults(batch):
                source.complain(_batch_loc(source, index, key), fault)
            for key in ("algorithm", "grid", "shape", "picture"):
                if key in own.model_fields_set and (listed_count := len(getattr(own, key))) > batch.count:
                    source.warn(
                        ("batches", index, key), f"only {batch.count} of the {listed_count} can be used. Raise count."
                    )
            if "options" in own.model_fields_set:  # inherited ones serve just the batches that they fit
                for option, fault in rules.option_faults(batch):
                    source.complain(("batches", index, "options", option), fault)
    if not source.problems:
        for fault in rules.book_faults(batches):
            source.complain(("batches",), fault)
    return tuple(batches)


def _batch_loc(source: Source, batch: int, key: str) -> Loc:
    if source.one_maze:
        return (key,)
    own = ("batches", batch, key) if key else ("batches", batch)
    return ("defaults", key) if own not in source.lines and ("defaults", key) in source.lines else own


def _avoided(data: dict[str, Any], source: Source, folder: Folder) -> frozenset[str]:
    patterns: set[str] = set()
    for index, path in enumerate(listed(data.get("avoid"))):
        try:
            if isinstance(path, str):
                patterns.update(maze.pattern for maze in read_manifest(folder.find(path), folder.files).mazes)
        except ValueError as refusal:
            source.complain(("avoid", index), str(refusal))
    return frozenset(patterns)
