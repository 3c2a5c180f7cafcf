"""The commands are registered here. Each exits with 0 when it is done, 1 for a fault found, and 2 for bad input."""

import glob
import io
import os
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated

import typer

from mazebook.cli import console
from mazebook.errors import ConfigError
from mazebook.version import __version__

# These are the commands' modules and functions. Only the one that is asked for is imported.
_COMMANDS = {
    "studio": "studio:studio",
    "init": "start:init",
    "build": "build:build",
    "preview": "preview:preview",
    "check": "check:check",
    "cost": "cost:cost",
    "listing": "listing:listing",
    "maze": "maze:maze",
    "export": "export:export",
    "run": "print_run:run",
    "verify": "verify:verify",
    "list": "start:list_names",
    "schema": "start:schema",
}


def _show_version(asked: bool) -> None:
    if asked:
        console.say(f"mazebook {__version__}")
        raise typer.Exit


_VERSION = typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")


def _root(version: Annotated[bool, _VERSION] = False) -> None:
    pass


def expanded(value: object) -> object:
    """Expand ~, variables and wildcards in paths, since Windows shells leave that to the program."""
    if isinstance(value, list) and all(isinstance(entry, Path) for entry in value):
        patterns = [str(expanded(entry)) for entry in value]
        return [Path(path) for pattern in patterns for path in sorted(glob.glob(pattern, recursive=True)) or [pattern]]
    return Path(os.path.expandvars(os.path.expanduser(value))) if isinstance(value, Path) else value


def _guarded(function: Callable[..., None]) -> Callable[..., None]:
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

    return guarded


def make_app(first_argument: str = "") -> typer.Typer:
    """Return the application with the command that this argument names, or else with every command."""
    app = typer.Typer(
        help='Print-ready maze books. Begin with "mazebook studio" in the browser, or "mazebook init" for a YAML file.',
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    for name in [first_argument] if first_argument in _COMMANDS else _COMMANDS:
        app.command(name)(_guarded(resolve_name(f"mazebook.cli.{_COMMANDS[name]}")))
    return app


def run() -> None:
    for stream in (sys.stdout, sys.stderr):  # On Windows, a redirected stream cannot take box lines or emoji.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    app = make_app("".join(sys.argv[1:2]))
    app(prog_name="mazebook", windows_expand_args=False)  # Expansion would change a seed such as "$5" or "~".
