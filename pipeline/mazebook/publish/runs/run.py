"""A print run: many copies of one book, each with its own mazes. It can be stopped and started again."""

import csv
import io
import json
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from mazebook.config.book import Book
from mazebook.errors import ConfigError
from mazebook.publish.book import beside, make_book, write_book
from mazebook.publish.records import HASH_KEYS, MANIFEST, inputs_hash, sha256
from mazebook.publish.runs.executors import Crew
from mazebook.publish.writing import remove_partials, write_all
from mazebook.text import one_line
from mazebook.version import __version__

_PATIENCE_SECONDS = 2
Copy = tuple[dict[str, bytes], list[str]]  # files by their endings, and warnings
_ONE_AT_A_TIME = threading.Lock()  # fonts and geometry are not thread-safe, and Dask workers have threads


@dataclass
class Outcome:
    made: int = 0
    kept: int = 0
    failures: dict[int, str] = field(default_factory=dict)
    warnings: dict[str, list[int]] = field(default_factory=dict)


def make_copy(book: Book, version: str) -> Copy:
    """Runs on a worker, which needs no disk: the book holds its images and fonts."""
    if version != __version__:
        raise ConfigError(f"a worker has mazebook {__version__}, and this is {version}. Install the same on all.")
    with _ONE_AT_A_TIME:
        made = make_book(book)
    return made.files, [str(warning) for warning in made.warnings]


class Run:
    def __init__(self, book: Book, names: Sequence[str], folder: Path, stem: str, inputs: Sequence[Path]) -> None:
        self._book, self._names, self._folder, self._stem, self._inputs = book, names, folder, stem, inputs
        self.index = folder / f"{stem}-index.csv"

    def finish(self, hire: Callable[[], AbstractContextManager[Crew]], advance: Callable[[], object]) -> Outcome:
        outcome = Outcome()
        remove_partials(self._folder)
        missing = []
        for copy in range(1, len(self._names) + 1):
            if self._is_done(copy):
                outcome.kept += 1
                advance()
            else:
                missing.append(copy)
        if missing:
            with hire() as crew:
                for copy, future in self._results(crew, iter(missing)):
                    self._keep(copy, future, outcome)
                    advance()
        write_all([(self.index, self._index(outcome))], self._inputs)
        return outcome

    def _copy(self, copy: int) -> Book:
        return self._book.for_copy(copy=copy, name=self._names[copy - 1])

    def _pdf(self, copy: int) -> Path:
        return self._folder / f"{self._stem}-{copy:04}.pdf"

    def _is_done(self, copy: int) -> bool:
        """The manifest is moved in last, and vouches for the inputs and for every file."""
        try:
            recorded = json.loads(beside(self._pdf(copy), MANIFEST).read_bytes())
            return bool(recorded["inputs_sha256"] == inputs_hash(self._copy(copy))) and all(
                sha256(beside(self._pdf(copy), ending).read_bytes()) == recorded[key]
                for ending, key in HASH_KEYS.items()
                if key in recorded
            )
        except (OSError, ValueError, KeyError, TypeError):
            return False

    def _results(self, crew: Crew, waiting: Iterator[int]) -> Iterator[tuple[int, "Future[Copy]"]]:
        """Only a few copies are in flight, so memory does not grow with the run."""
        running: dict[Future[Copy], int] = {}
        while True:
            for copy in islice(waiting, crew.in_hand - len(running)):
                running[crew.executor.submit(make_copy, self._copy(copy), __version__)] = copy
            if not running:
                return
            done, _ = wait(running, _PATIENCE_SECONDS, FIRST_COMPLETED)
            if not done or any(future.cancelled() for future in done):
                crew.check()
            for future in done:
                yield running.pop(future), future

    def _keep(self, copy: int, future: "Future[Copy]", outcome: Outcome) -> None:
        try:
            files, warnings = future.result()
        except Exception as error:
            told = (
                str(error) if isinstance(error, ConfigError) else f"its worker failed ({error!r}). Start the run again."
            )
            outcome.failures[copy] = one_line(told)
            return
        write_book(files, self._pdf(copy), self._inputs)
        outcome.made += 1
        for warning in warnings:
            outcome.warnings.setdefault(warning, []).append(copy)

    def _index(self, outcome: Outcome) -> bytes:
        table = csv.writer(text := io.StringIO())
        table.writerow(("copy", "name", "file", "status"))
        for copy, name in enumerate(self._names, 1):
            failure = outcome.failures.get(copy)
            cells = (name, "", f"failed: {failure}") if failure else (name, self._pdf(copy).name, "done")
            # An apostrophe keeps a spreadsheet from running a cell as a formula.
            table.writerow((copy, *(f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell for cell in cells)))
        return text.getvalue().encode("utf-8-sig")  # the mark tells Excel that this is UTF-8
