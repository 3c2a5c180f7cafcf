"""The commands init, list and schema help a user to begin a config."""

import textwrap
from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from mazebook.bundled import bundled_data, bundled_names
from mazebook.cli import console
from mazebook.cli.options import parsed
from mazebook.config.model.template import COVER_DESIGNS
from mazebook.config.reading import values
from mazebook.errors import ConfigError
from mazebook.figures.library import entries, search_library
from mazebook.puzzles.catalogue import ALGORITHMS, GRID_SUMMARIES, RULES
from mazebook.text import quoted


def init(
    path: Annotated[Path, Argument(help="The config to write.")] = Path("book.yaml"),
    starter: Annotated[str, Option(help="kids, adults, gallery, large-print or classroom.")] = "adults",
) -> None:
    """Write a short commented config with a fresh seed. It never overwrites."""
    from mazebook.publish.starters import starter_text, write_config

    starter = parsed("--starter", values.choice("a starter", bundled_names("starters")), starter)
    if path.suffix.lower() not in (".yaml", ".yml") and not path.is_file():
        path = path / "book.yaml" if path.is_dir() else path.with_name(f"{path.name}.yaml")
    write_config(starter_text(starter), path)
    shown = f'"{path}"' if " " in str(path) else path
    console.say(f"Wrote {path}. Edit it, then run: mazebook build {shown}")


def schema() -> None:
    """Print the config's JSON Schema, for completion and hover help in editors."""
    from mazebook.config.model.schema import schema_text

    console.say(schema_text().rstrip())


def _list_summaries(catalogue: Mapping[str, Any]) -> None:
    console.table([(name, entry.summary) for name, entry in catalogue.items()])


def _list_bundled(folder: str, key: str) -> None:
    """List the shipped files in a folder, each with the value of one key. The base that others extend is left out."""
    console.table([(name, bundled_data(folder, name)[key]) for name in bundled_names(folder) if name != "base"])


def _list_shapes() -> None:
    _in_groups(bundled_data("shapes", "names"))
    console.say('Also any emoji, {text: "ANNA"}, or {image: "cat.png"}.')


def _list_illustrations() -> None:
    _list_pictures(name for name, entry in entries().items() if entry.suits_a_maze)
    console.say('These come out best. Also any of "mazebook list art", an emoji, or your own flat-colour art.')


def _list_art(word: str) -> None:
    word = parsed("list art", values.word, word)
    names = search_library(word) if word else list(entries())
    if not names:
        remedy = values.nearest(word, entries()) or 'See them all with "mazebook list art".'
        raise ConfigError(f"no picture is found by {quoted(word)}. {remedy}")
    _list_pictures(names)


def _list_pictures(names: Iterable[str]) -> None:
    _in_groups({group: list(members) for group, members in groupby(names, lambda name: entries()[name].group)})


def _in_groups(groups: Mapping[str, Iterable[str]]) -> None:
    for group, names in groups.items():
        label = f"  {group + ':':11}"
        wrapper = textwrap.TextWrapper(100, initial_indent=label, subsequent_indent=" " * 13, break_on_hyphens=False)
        console.say(wrapper.fill(" ".join(names)))


# Each is given the word to search for, which only art uses.
_LISTS: dict[str, Callable[[str], None]] = {
    "algorithms": lambda _: _list_summaries(ALGORITHMS),
    "grids": lambda _: console.table(list(GRID_SUMMARIES.items())),
    "shapes": lambda _: _list_shapes(),
    "art": _list_art,
    "illustrations": lambda _: _list_illustrations(),
    "rules": lambda _: _list_summaries(RULES),
    "themes": lambda _: _list_bundled("themes", "summary"),
    "templates": lambda _: _list_bundled("", "summary"),
    "covers": lambda _: console.table(list(COVER_DESIGNS.items())),
    "printers": lambda _: _list_bundled("printers", "name"),
    "languages": lambda _: _list_bundled("languages", "name"),
    "starters": lambda _: _list_bundled("starters", "title"),
}


def list_names(
    what: Annotated[str, Argument(help=", ".join(_LISTS), autocompletion=lambda: list(_LISTS))],
    word: Annotated[str, Argument(help="With art: only the pictures that this word finds.")] = "",
) -> None:
    """List the names that a config can use."""
    spellings = {name.removesuffix("s"): name for name in _LISTS} | {"pictures": "art"}
    _LISTS[parsed("list", values.choice("something to list", _LISTS, spellings), what)](word)
