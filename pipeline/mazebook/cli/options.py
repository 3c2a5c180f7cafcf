"""Several commands share these arguments and options."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from typer import Argument, Option

from mazebook.errors import ConfigError
from mazebook.files import Files

if TYPE_CHECKING:
    from mazebook.config.book import Book

T = TypeVar("T")
Config = Annotated[Path, Argument(help="The book's YAML config.", show_default=False)]
Seed = Annotated[str | None, Option(help="Replaces the book's seed.")]
Copy = Annotated[int | None, Option(min=1, help="This copy of a print run.")]
Name = Annotated[str | None, Option(help="Fills {name} in titles, captions and a shape's text.")]
Only = Annotated[str | None, Option(help="One of the config's formats, in place of the book.")]
Jobs = Annotated[int | None, Option(min=1, help="Processes to use; by default every core. It changes no output.")]
Quiet = Annotated[bool, Option("--quiet", "-q", help="Print only warnings and errors.")]
Dpi = Annotated[int, Option(min=1, max=4800, help="Resolution of PNG files.")]
Folder = Annotated[Path, Option("--output", "-o", help="The folder to write to.")]


def open_book(
    config: Path, seed: str | None = None, copy: int | None = None, name: str | None = None, only: str | None = None
) -> "tuple[Book, Files]":
    from mazebook.config.loading import load_book

    return load_book(config, files := Files()).for_copy(seed, copy, name).only(only), files


def cores(jobs: int | None) -> int:
    from mazebook.publish.workers import every_core

    return jobs or every_core()


def parsed(flag: str, parse: Callable[[Any], T], value: str) -> T:
    """Return a flag's value as a config's parser reads it, or raise an error that names the flag."""
    try:
        return parse(value)
    except ValueError as error:
        raise ConfigError(f"{flag}: {error}") from None
