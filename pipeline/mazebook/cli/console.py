"""Results go to standard output, and progress and warnings go to standard error."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from mazebook.progress import SILENT, Progress
from mazebook.text import printable

if TYPE_CHECKING:
    import rich.progress


def say(*lines: object) -> None:
    print(printable("\n".join(map(str, lines))), flush=True)  # noqa: T201


def complain(line: object) -> None:
    print(printable(str(line)), file=sys.stderr, flush=True)  # noqa: T201


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        complain(f"warning: {warning}")


class _Bar(Progress):
    def __init__(self, bar: "rich.progress.Progress", label: str) -> None:
        self._bar, self._label = bar, printable(label)
        self._task = bar.add_task(self._label, total=None)

    def begin(self, stage: str, steps: int) -> None:
        self._bar.remove_task(self._task)
        self._task = self._bar.add_task(f"{self._label}: {stage.lower()}", total=steps or None)

    def advance(self) -> None:
        self._bar.advance(self._task)


@contextmanager
def progress(label: str, quiet: bool = False) -> Iterator[Progress]:
    """Show a progress bar, but only on a terminal."""
    if quiet or not sys.stderr.isatty():
        yield SILENT
        return
    from rich import progress as bars
    from rich.console import Console

    heading = bars.SpinnerColumn(), bars.TextColumn("{task.description}", markup=False)
    gauges = bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeElapsedColumn()
    with bars.Progress(*heading, *gauges, console=Console(stderr=True), transient=True) as bar:
        yield _Bar(bar, label)


def table(rows: list[tuple[str, ...]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in rows:
        say("  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths)).rstrip())
