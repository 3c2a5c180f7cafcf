"""A config is loaded as a Book, or all its errors are raised at once."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from mazebook.config import rules
from mazebook.config.book import COVER_THEME, DEFAULT_SEED, Avoided, Book, PuzzleSpecs, batch_loc
from mazebook.config.designs import load_design
from mazebook.config.formats import formats_of, shared_isbn_faults
from mazebook.config.manifest import read_manifest
from mazebook.config.model.batch import Batch, Defaults, MazeKeys
from mazebook.config.model.settings import Settings, language_code
from mazebook.config.model.template import Template
from mazebook.config.model.theme import Theme
from mazebook.config.reading import values
from mazebook.config.reading.fields import Folder, listed
from mazebook.config.reading.source import Source, read_file, read_mapping
from mazebook.config.reading.validation import validate
from mazebook.errors import Advice, ConfigError, Loc, Refusal, Remedy, as_advice
from mazebook.files import Files
from mazebook.printers.printer import load_printer
from mazebook.text import counted

Config = str | os.PathLike[str] | Mapping[str, Any]


def load_book(config: Config, files: Files | None = None) -> Book:
    files = files or Files()
    if isinstance(config, Mapping):
        (data, source), folder = read_mapping(config), Folder(Path(), files)
    elif Path(config).suffix.lower() == ".pdf":
        raise ConfigError(f'"{config}" is a finished book. Give its YAML config.')
    else:
        (data, source), folder = read_file(Path(config), files), Folder(Path(config).parent, files)
    return read_book(data, source, folder)


def read_book(data: Any, source: Source, folder: Folder) -> Book:
    if not isinstance(data, dict):
        hint = 'begin with one that "mazebook init" writes'
        source.complain((), Advice('this is not a config: it has no "batches:".', hint=hint))
        source.raise_problems()
    with suppress(ValueError):  # It is reported with the other keys.
        folder = replace(folder, language=language_code(data.get("language")))
    book, formats = _book(data, source, folder), {}

    def is_for_download(template: str) -> bool:
        design = load_design(Template, template, Source(), (), folder)
        return bool(design and not design.facing_pages)

    for name, format_data, format_source in formats_of(data, source, is_for_download):
        try:
            formats[name] = replace(_book(format_data, format_source, folder), format=name)
        except ConfigError as error:
            source.problems += error.problems
    for loc, fault in shared_isbn_faults([book, *formats.values()]):
        source.complain(loc, fault)
    source.raise_problems()
    return replace(book, formats=formats)


def _book(data: dict[str, Any], source: Source, folder: Folder) -> Book:
    settings = validate(Settings, data, source, folder)
    batches = _batches(settings, data, source, folder)
    template_name = data["template"] if isinstance(data.get("template"), str) else "classic"
    template = load_design(Template, template_name, source, ("template",), folder)
    avoid = _avoided(data, source, folder)
    themes = _themes(settings, batches, template, source, folder) if settings and template else {}
    if settings:
        try:
            printer = load_printer(settings.print.printer, settings.print.binding)
        except Refusal as refusal:
            source.complain(("print", "binding"), refusal.reason)
        else:
            for loc, fault in rules.print_faults(settings, printer):
                source.complain(loc, fault)
        for loc, fault in rules.matter_faults(settings):
            source.complain(loc, fault)
        count = sum(batch.count for batch in batches)
        if settings.cover and (settings.cover.feature or 0) > count:
            remedy = Remedy({"": None}, text="give the number of one")
            source.complain(("cover", "feature"), Advice(f"the book has {counted(count, 'maze')}.", [remedy]))
    source.raise_problems()
    assert settings and template
    for loc, warning in rules.print_warnings(settings, printer):
        source.warn(loc, warning)
    specs = PuzzleSpecs(batches, source, settings.seed or DEFAULT_SEED, settings.edition, avoid)
    if specs.has_activities:
        of_batches = {batch.theme: themes.get(batch.theme or settings.theme or template.theme) for batch in batches}
        found = {name: theme for name, theme in of_batches.items() if theme}
        specs = replace(specs, themes=found, language=settings.language, ages=settings.ages)
    if settings.hero:
        specs = replace(specs, hero=settings.hero.figure, hero_name=settings.hero.name)
    return Book(specs, settings, template, printer, themes)


def load_maze(keys: Mapping[str, Any], files: Files | None = None) -> PuzzleSpecs:
    """Return the specs of one maze from its keys alone, with no pages."""
    data, source = read_mapping(keys)
    seed = data.pop("seed", None)
    maze = validate(MazeKeys, data, source, folder := Folder(Path(), files or Files()))
    seeded = validate(Batch, {"seed": seed}, source, folder)
    source.raise_problems()
    assert maze and seeded
    batch = seeded.model_copy(update=maze.given() | {"seed": seeded.seed or DEFAULT_SEED}).with_usual_grid()
    for key, fault in (*rules.batch_faults(batch), *rules.option_faults(batch), *rules.nameless_faults(batch)):
        source.complain((key,), fault)
    source.raise_problems()
    return PuzzleSpecs((batch,), replace(source, one_maze=True))


def readable_batches(data: dict[str, Any], folder: Folder) -> list[Batch | None]:
    """Return each batch with the defaults applied, or None if it cannot be read, whatever else is wrong."""
    defaults, written = _sound_parts(data, folder)
    return [_with_defaults(batch, defaults) if batch and defaults else None for batch in written]


def _sound_parts(data: dict[str, Any], folder: Folder) -> tuple[Defaults | None, Sequence[Batch | None]]:
    defaults = validate(Defaults, data.get("defaults") or {}, Source(), folder)
    return defaults, [validate(Batch, batch, Source(), folder) for batch in listed(data.get("batches"))]


def _with_defaults(as_typed: Batch, defaults: Defaults) -> Batch:
    inherited = defaults.given()
    if as_typed.model_fields_set & {"ends", "start", "goal"}:  # These are two ways to make one choice.
        inherited = {key: value for key, value in inherited.items() if key not in ("ends", "start", "goal")}
    return as_typed.model_copy(update=inherited | as_typed.given()).with_usual_grid()


def _batches(settings: Settings | None, data: dict[str, Any], source: Source, folder: Folder) -> tuple[Batch, ...]:
    """Return the batches with the defaults applied. Those that can be read are checked, even if others cannot."""
    defaults, written = (settings.defaults, settings.batches) if settings else _sound_parts(data, folder)
    merged: list[Batch | None] = [None] * len(written)
    for index, as_typed in enumerate(written):
        if as_typed and defaults:
            merged[index] = batch = _with_defaults(as_typed, defaults)
            for key, fault in rules.batch_faults(batch):
                source.complain(batch_loc(source, index, key), replace(as_advice(fault), batch=index))
            for key, warning in rules.unused_keys(batch, as_typed.model_fields_set):
                source.warn(("batches", index, key), warning)
            if "options" in as_typed.model_fields_set:  # Inherited options serve only the batches that they fit.
                for option, fault in rules.option_faults(batch):
                    source.complain(("batches", index, "options", option), fault)
    for index in range(len(written)):
        for loc, fault in rules.number_faults(merged, index):
            source.complain(("batches", index, *loc), fault)
    batches = list(filter(None, merged))
    source.warnings += dict.fromkeys(folder.warnings)
    for index, unspelled in rules.unused_words(batches) if all(merged) else ():
        source.warn(batch_loc(source, index, "rule"), unspelled)
    if not source.problems:
        for fault in rules.book_faults(batches):
            source.complain(("batches",), fault)
    return tuple(batches)


def _themes(
    settings: Settings, batches: Sequence[Batch], template: Template, source: Source, folder: Folder
) -> dict[str, Theme]:
    """Return each theme that the book needs, by its name as it was typed."""
    named: dict[str, Loc] = {batch.theme: batch_loc(source, index, "theme") for index, batch in enumerate(batches)}
    named[settings.theme or template.theme] = ("theme",) if settings.theme else ("template",)
    named |= {page.theme: (*loc, "theme") for loc, page in settings.matter.items() if page.theme}
    has_scenes = any(page.pictures or page.page == "map" for page in settings.matter.values())
    if has_scenes or any(batch.stories or batch.background for batch in batches):
        named["base"] = ()
    if settings.cover and (settings.cover.design or template.cover.design) == "scene":
        named.setdefault(COVER_THEME, ("cover", "design"))
    themes = {}
    for name, loc in named.items():
        is_named = values.word(name) not in ("", "none", "false")
        if is_named and (theme := load_design(Theme, name, source, loc, folder, settings.language)):
            themes[name] = theme
    return themes


def _avoided(data: dict[str, Any], source: Source, folder: Folder) -> tuple[Avoided, ...]:
    books = []
    for index, typed in enumerate(listed(data.get("avoid"))):
        try:
            if isinstance(typed, str):
                earlier = read_manifest(path := folder.find(typed), folder.files)
                patterns = frozenset(pattern for old in earlier.puzzles for pattern in (old.pattern, *old.replaced))
                books.append(Avoided(path.name, patterns, earlier.seed, earlier.edition or ""))
        except ValueError as refusal:
            source.complain(("avoid", index), str(refusal))
    return tuple(books)
