from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from mazebook.cli import console
from mazebook.errors import ConfigError


def studio(
    config: Annotated[Path, Argument(help="A book to open, or the folder to keep books in.")] = Path(),
    port: Annotated[int | None, Option(min=0, max=65535, help="By default 8642, or any that is free.")] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Make a book in the browser, by looking and choosing."""
    from mazebook.studio.server import serve

    if not config.exists():
        raise ConfigError(f'there is no file "{config}". Check its name, or leave it out to begin a new book.')
    if config.is_file() and config.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise ConfigError(f'"{config}" is not a config. Give the book\'s .yaml file.')
    folder, book = (config, "") if config.is_dir() else (config.parent, config.name)
    serve(folder, book, port, not no_browser, _tell)


def _tell(line: str, is_result: bool) -> None:
    (console.say if is_result else console.complain)(line)
