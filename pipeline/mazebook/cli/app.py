"""The commands are registered here. Each exits with 0 when it is done, 1 for a fault found, and 2 for bad input."""

import glob
import io
import os
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated

import typer

from mazebook.cli import build, check, console, cost, export, listing, maze, preview, print_run, start, studio, verify
from mazebook.errors import ConfigError
from mazebook.version import __version__

app = typer.Typer(
    help='Print-ready maze books. Begin with "mazebook studio" in the browser, or "mazebook init" for a YAML file.',
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        console.say(f"mazebook {__version__}")
        raise typer.Exit


_VERSION = typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")


@app.callback()
def _root(version: Annotated[bool, _VERSION] = False) -> None:
    pass


def expanded(value: object) -> object:
    """Expand ~, variables and wildcards in paths, since Windows shells leave that to the program."""
    if isinstance(value, list) and all(isinstance(entry, Path) for entry in value):
        patterns = [str(expanded(entry)) for entry in value]
        return [Path(path) for pattern in patterns for path in sorted(glob.glob(pattern, recursive=True)) or [pattern]]
    return Path(os.path.expandvars(os.path.expanduser(value))) if isinstance(value, Path) else value


def _command(name: str, function: Callable[..., None]) -> None:
    @wraps(function)
    def guarded(**arguments: object) -> None:
        try:
            return function(**{key: expanded(value) if os.name == "nt" else value for key, value in arguments.items()})
        except ConfigError as error:
            message, status = str(error), 2
        except KeyboardInterrupt:
            message, status = "Interrupted. Finished files are as they were.", 130
        except MemoryError:
            message, status = "There is not enough memory. Use fewer or smaller mazes, or --jobs 1.", 2
        console.complain(message)
        raise typer.Exit(status)

    app.command(name)(guarded)


_command("studio", studio.studio)
_command("init", start.init)
_command("build", build.build)
_command("preview", preview.preview)
_command("check", check.check)
_command("cost", cost.cost)
_command("listing", listing.listing)
_command("maze", maze.maze)
_command("export", export.export)
_command("run", print_run.run)
_command("verify", verify.verify)
_command("list", start.list_names)
_command("schema", start.schema)


def run() -> None:
    for stream in (sys.stdout, sys.stderr):  # On Windows, a redirected stream cannot take box lines or emoji.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    app(prog_name="mazebook", windows_expand_args=False)  # Expansion would change a seed such as "$5" or "~".
