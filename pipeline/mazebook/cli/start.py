"""Commands for finding one's way: init, list and schema."""

import textwrap
from collections.abc import Iterable, Mapping
from itertools import groupby
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from mazebook.cli import console
from mazebook.cli.options import parsed
from mazebook.config.model.template import COVER_DESIGNS
from mazebook.config.model.theme import built_in_themes
from mazebook.errors import ConfigError
from mazebook.figures.library import entries, search_library
from mazebook.puzzles.catalogue import RULES
from mazebook.text import quoted

_LISTS = (
    "algorithms",
    "grids",
    "shapes",
    "art",
    "illustrations",
    "rules",
    "themes",
    "templates",
    "covers",
    "printers",
    "languages",
    "starters",
)


def init(
    path: Annotated[Path, Argument(help="The config to write.")] = Path("book.yaml"),
    starter: Annotated[str, Option(help="kids, adults, gallery, large-print or classroom.")] = "adults",
) -> None:
    """Write a short commented config with a fresh seed. It never overwrites."""
    from mazebook.bundled import bundled_names
    from mazebook.config.reading.values import choice
    from mazebook.publish.starters import write_starter

    starter = parsed("--starter", choice("a starter", bundled_names("starters")), starter)
    if path.suffix.lower() not in (".yaml", ".yml") and not path.is_file():
        path = path / "book.yaml" if path.is_dir() else path.with_name(f"{path.name}.yaml")
    write_starter(starter, path)
    shown = f'"{path}"' if " " in str(path) else path
    console.say(f"Wrote {path}. Edit it, then run: mazebook build {shown}")


def schema() -> None:
    """Print the config's JSON Schema, for completion and hover help in editors."""
    from mazebook.config.model.schema import schema_text

    console.say(schema_text().rstrip())


def list_names(
    what: Annotated[str, Argument(help=", ".join(_LISTS), autocompletion=lambda: list(_LISTS))],
    word: Annotated[str, Argument(help="With art: only the pictures that this word finds.")] = "",
) -> None:
    """List the names that a config can use."""
    from mazebook.bundled import bundled_data, bundled_names
    from mazebook.config.reading.values import choice
    from mazebook.puzzles.catalogue import ALGORITHMS, GRIDS

    match parsed(
        "list",
        choice("something to list", _LISTS, {name.removesuffix("s"): name for name in _LISTS} | {"pictures": "art"}),
        what,
    ):
        case "algorithms":
            console.table([(name, algorithm.summary) for name, algorithm in ALGORITHMS.items()])
        case "grids":
            console.table([(name, grid.summary) for name, grid in GRIDS.items()])
        case "rules":
            console.table([(name, rule.summary) for name, rule in RULES.items()])
        case "shapes":
            _in_groups(bundled_data("shapes", "names"))
            console.say('Also any emoji, {text: "ANNA"}, or {image: "cat.png"}.')
        case "art":
            _list_art(word)
        case "illustrations":
            _list_pictures(name for name, entry in entries().items() if entry.suits_a_maze)
            console.say('These come out best. Also any of "mazebook list art", an emoji, or your own flat-colour art.')
        case "themes":
            console.table([(name, bundled_data("themes", name)["summary"]) for name in built_in_themes()])
        case "covers":
            console.table(list(COVER_DESIGNS.items()))
        case "templates":
            console.table([(name, bundled_data("", name)["summary"]) for name in bundled_names("") if name != "base"])
        case "starters":
            console.table([(name, bundled_data("starters", name)["title"]) for name in bundled_names("starters")])
        case folder:
            console.table([(name, bundled_data(folder, name)["name"]) for name in bundled_names(folder)])


def _list_art(word: str) -> None:
    from mazebook.config.reading import values

    word = parsed("list art", values.word, word)
    names = search_library(word) if word else list(entries())
    if not names:
        remedy = values.nearest(word, entries()) or 'See them all with "mazebook list art".'
        raise ConfigError(f"no picture is found by {quoted(word)}. {remedy}")
    _list_pictures(names)


def _list_pictures(names: Iterable[str]) -> None:
    _in_groups({group: list(own) for group, own in groupby(names, lambda name: entries()[name].group)})


def _in_groups(groups: Mapping[str, Iterable[str]]) -> None:
    for group, names in groups.items():
        first = f"  {group + ':':11}"
        console.say(
            textwrap.fill(
                " ".join(names), 100, initial_indent=first, subsequent_indent=" " * 13, break_on_hyphens=False
            )
        )
