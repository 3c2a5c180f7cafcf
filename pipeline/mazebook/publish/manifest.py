"""A book's manifest records what was made, and from what."""

import hashlib
import json
import platform
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from pydantic import BaseModel

from mazebook.config.book import Book
from mazebook.config.manifest import FORMAT
from mazebook.config.reading.source import Source
from mazebook.layout.book.layout_book import LaidOut
from mazebook.plan.typed_keys import keys_of
from mazebook.puzzles.catalogue import TILINGS
from mazebook.puzzles.kinds import MAZE
from mazebook.puzzles.maze import MeasuredMaze, mazes_among
from mazebook.puzzles.puzzle import Puzzle
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.rules import typed_value
from mazebook.version import __version__

MANIFEST = ".manifest.json"
HASH_KEYS = {".pdf": "sha256", "-answers.pdf": "answers_sha256", "-cover.pdf": "cover_sha256"}


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def image_identity(recipe: Recipe) -> str | None:
    figure = recipe.figure
    return figure.identity if figure and figure.kind == "image" else None


def this_platform() -> str:
    return f"{platform.system()} {platform.machine()}"


def versions(book: Book) -> dict[str, str]:
    """Return the versions of all that this book's pages and mazes rest on."""
    import reportlab
    import uharfbuzz

    found = {"mazebook": __version__, "reportlab": reportlab.Version, "harfbuzz": uharfbuzz.version_string()}
    found["python"] = ".".join(platform.python_version_tuple()[:2])
    batches, names = book.specs.batches, list[str]()
    if any(any(batch.figures()) for batch in batches):
        names += ["numpy", "shapely", "fonttools", "pillow", "svgelements", "resvg-py", "python-bidi"]
    elif book.specs.has_activities or any(grid not in TILINGS for batch in batches for grid in batch.grid):
        names += ["numpy", "shapely", "pillow"]
    if names:
        from importlib.metadata import version

        import shapely

        found |= {name: version(name) for name in names} | {"geos": shapely.geos_version_string}
    return found


def inputs_hash(book: Book) -> str:
    """Return a hash of all that decides the files, however it was typed. A print run finds stale copies by it."""

    def plain(value: Any) -> Any:
        if isinstance(value, Source):
            return None
        if isinstance(value, BaseModel):
            # These keys are left out, since what was loaded from them is hashed instead.
            read_in = ("batches", "defaults", "template", "avoid", "theme", "formats")
            return {key: entry for key, entry in value if key not in read_in}
        if is_dataclass(value):
            return {field.name: getattr(value, field.name) for field in fields(value)}
        return sha256(value) if isinstance(value, bytes) else sorted(value)

    themes = [book.theme, *map(book.theme_of, book.specs.batches)]
    alone = replace(book, specs=replace(book.specs, themes={}), themes={}, formats={}, config="")
    return sha256(json.dumps([__version__, alone, themes], default=plain).encode())


def manifest(book: Book, puzzles: list[Puzzle], laid_out: LaidOut, pdfs: Mapping[str, bytes]) -> bytes:
    specs = book.specs
    head = {
        "format": FORMAT,
        "seed": specs.seed,
        "edition": specs.edition or None,
        "copy": specs.copy,
        "name": specs.name or None,
        **({"printing": book.format} if book.format else {}),
        **({"volume": book.settings.volume} if book.settings.volume else {}),
        **({"config": book.config} if book.config else {}),
        "pages": len(laid_out.main.pages),
        **{HASH_KEYS[ending]: sha256(data) for ending, data in pdfs.items()},
        "inputs_sha256": inputs_hash(book),
        "versions": versions(book),
        "platform": this_platform(),
        "avoided": [{"file": earlier.file, "patterns_sha256": earlier.digest} for earlier in specs.avoid],
    }
    lines = [f" {_json(key)}: {_json(value)}," for key, value in head.items()]
    lists = {"mazes": [_maze_entry(puzzle, maze, laid_out) for puzzle, maze in mazes_among(puzzles)]}
    if others := [puzzle for puzzle in puzzles if puzzle.activity != MAZE]:
        lists["activities"] = [_activity_entry(puzzle, laid_out) for puzzle in others]
    rows = {key: ",\n".join(f"  {_json(entry)}" for entry in entries) for key, entries in lists.items()}
    blocks = ",\n".join(f' "{key}": [\n{text}\n ]' for key, text in rows.items())
    return "\n".join(["{", *lines, blocks, "}\n"]).encode()


def record_of_puzzles(book: Book, puzzles: list[Puzzle]) -> bytes:
    """Return a manifest with just what `avoid` reads, for a book that has not been laid out."""
    head = {"format": FORMAT, "seed": book.specs.seed, "edition": book.specs.edition or None}
    mazes = [{"number": own.number, "keys": keys_of(maze.recipe), **_hashes(own)} for own, maze in mazes_among(puzzles)]
    others = [{"number": own.number, **_hashes(own)} for own in puzzles if own.activity != MAZE]
    return _json(head | {"mazes": mazes, "activities": others}).encode()


def _activity_entry(puzzle: Puzzle, laid_out: LaidOut) -> dict[str, Any]:
    entry = {"number": puzzle.number, "batch": puzzle.batch + 1, "activity": puzzle.activity}
    scene = {"scene": laid_out.scenes[puzzle.number]} if puzzle.number in laid_out.scenes else {}
    return entry | _hashes(puzzle) | {"level": puzzle.record.level or None} | _positions(puzzle, laid_out) | scene


def _hashes(puzzle: Puzzle) -> dict[str, Any]:
    replaced = {"replaced": puzzle.replaced} if puzzle.replaced else {}
    return {"fingerprint": puzzle.record.fingerprint, "pattern": puzzle.record.pattern, **replaced}


def _positions(puzzle: Puzzle, laid_out: LaidOut) -> dict[str, Any]:
    answer = laid_out.answers.get(puzzle.number)
    return {"puzzle": laid_out.puzzles[puzzle.number].as_json(), "answer": answer and answer.as_json()}


def _maze_entry(puzzle: Puzzle, maze: MeasuredMaze, laid_out: LaidOut) -> dict[str, Any]:
    image, rule = image_identity(maze.recipe), maze.geometry.placed_rule
    return {
        "number": puzzle.number,
        "batch": puzzle.batch + 1,
        "keys": keys_of(maze.recipe),
        **({"image_sha256": image} if image else {}),
        **_hashes(puzzle),
        "cells": maze.cells,
        "solution_length": len(maze.geometry.route),
        "effort": maze.effort,
        "level": maze.level,
        "decisions": maze.decisions,
        "decoys": maze.decoys,
        **({"rule": {"name": rule.name, "value": typed_value(rule.value)}} if rule else {}),
        **_positions(puzzle, laid_out),
        **({"scene": laid_out.scenes[puzzle.number]} if puzzle.number in laid_out.scenes else {}),
    }


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
