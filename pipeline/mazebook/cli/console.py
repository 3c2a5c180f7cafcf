"""Talking to the user: results on standard output; progress and warnings on standard error."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from mazebook.text import printable


def say(*lines: object) -> None:
    print(printable("\n".join(map(str, lines))), flush=True)  # noqa: T201


def complain(line: object) -> None:
    print(printable(str(line)), file=sys.stderr, flush=True)  # noqa: T201


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        complain(f"warning: {warning}")


@contextmanager
def progress(label: str, total: int, quiet: bool = False) -> Iterator[Callable[[], object]]:
    """A bar, on a terminal only. Yields the function that advances it."""
    if quiet or not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(printable(label), total=total)
        yield lambda: bar.advance(task)


def table(rows: list[tuple[str, ...]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in rows:
        say("  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths)).rstrip())
