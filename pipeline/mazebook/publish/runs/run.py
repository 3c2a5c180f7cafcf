"""A print run: many copies of one book, each with its own mazes. It can be stopped and started again."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import count, islice, takewhile
from pathlib import Path

from mazebook.config.book import Book
from mazebook.errors import ConfigError
from mazebook.exclusive import ONE_AT_A_TIME
from mazebook.layout.imposition import paper_and_sides
from mazebook.progress import Progress
from mazebook.publish.book import make_book
from mazebook.publish.book_files import beside, left_over, mismatch_warning, recorded_hashes, write_book
from mazebook.publish.records import HASH_KEYS, MANIFEST, inputs_hash, sha256
from mazebook.publish.runs.executors import Crew
from mazebook.publish.writing import changing, settle, write_all
from mazebook.text import one_line
from mazebook.version import __version__

_PATIENCE_SECONDS = 2
# Where a spreadsheet would begin a formula, whichever separator it expects. An apostrophe there keeps it text.
_FORMULA = re.compile(r'(^|[;,\t])(?=[\s"]*[=+\-@])')
Copy = tuple[dict[str, bytes], list[str]]  # files by their endings, and warnings


@dataclass
class Outcome:
    made: int = 0
    kept: int = 0
    failures: dict[int, str] = field(default_factory=dict)
    warnings: dict[str, set[int]] = field(default_factory=dict)

    def warn(self, copy: int, text: str) -> None:
        self.warnings.setdefault(text, set()).add(copy)


def make_copy(book: Book, version: str) -> Copy:
    """Runs on a worker, which needs no disk: the book holds its images and fonts."""
    if version != __version__:
        raise ConfigError(f"a worker has mazebook {__version__}, and this is {version}. Install the same on all.")
    with ONE_AT_A_TIME:  # Dask workers have threads
        made = make_book(book)
    return made.files, [str(warning) for warning in made.warnings]


class Run:
    def __init__(self, book: Book, names: Sequence[str], folder: Path, stem: str, inputs: Sequence[Path]) -> None:
        self._book, self._names, self._folder, self._stem, self._inputs = book, names, folder, stem, inputs
        self.index = folder / f"{stem}-index.csv"
        self._whole = folder / f"{stem}-all.pdf"
        self._any_pdf = folder / f"{stem}-NNNN.pdf"  # so that one warning serves many copies

    def finish(self, hire: Callable[[], AbstractContextManager[Crew]], progress: Progress) -> Outcome:
        progress.begin("Making the copies", len(self._names))
        outcome = Outcome()
        settle(self._folder)
        missing = []
        for copy in range(1, len(self._names) + 1):
            if self._is_done(copy):
                outcome.kept += 1
                progress.advance()
            else:
                missing.append(copy)
        if missing:
            with hire() as crew:
                for copy, future in self._results(crew, iter(missing)):
                    self._keep(copy, future, outcome)
                    progress.advance()
        self._warn_of_strays(outcome)
        write_all(self._folder, [(self.index, self._index(outcome))], self._inputs)
        return outcome

    def combine(self, outcome: Outcome) -> list[Path]:
        """All copies that are done, in one file for each kind."""
        from mazebook.render.combining import combine

        pdfs = [self._pdf(copy) for copy in range(1, len(self._names) + 1) if copy not in outcome.failures]
        endings = recorded_hashes(pdfs[0]) if pdfs else {}
        with changing(self._folder, self._inputs) as change:
            for ending in HASH_KEYS:
                path = beside(self._whole, ending)
                if ending in endings:
                    with change.opened(path) as file:
                        combine([beside(pdf, ending) for pdf in pdfs], self._stem, file)
                else:
                    change.remove(path)
        return change.written

    @property
    def how_to_print(self) -> str:
        """Of the combined file."""
        sides = paper_and_sides(self._book.settings.page.size) if self._book.printer.is_imposed else "both sides"
        return f"Print it on {sides}: each copy begins on a fresh sheet."

    def is_combined(self) -> bool:
        return self._whole.is_file()

    def _copy(self, copy: int) -> Book:
        return self._book.for_copy(copy=copy, name=self._names[copy - 1])

    def _pdf(self, copy: int) -> Path:
        return self._folder / f"{self._stem}-{copy:04}.pdf"

    def _is_done(self, copy: int) -> bool:
        """The manifest vouches for the inputs and for every file."""
        recorded = recorded_hashes(pdf := self._pdf(copy))
        if recorded.pop(MANIFEST, None) != inputs_hash(self._copy(copy)):
            return False
        try:
            return all(sha256(beside(pdf, ending).read_bytes()) == expected for ending, expected in recorded.items())
        except OSError:
            return False

    def _warn_of_strays(self, outcome: Outcome) -> None:
        for copy in range(1, len(self._names) + 1):
            if copy not in outcome.failures:
                for ending in left_over(pdf := self._pdf(copy), recorded_hashes(pdf)):
                    outcome.warn(copy, mismatch_warning(beside(self._any_pdf, ending)))
        for copy in takewhile(lambda copy: self._pdf(copy).exists(), count(len(self._names) + 1)):
            outcome.warn(copy, "it is from an earlier, longer run, and is not in the index.")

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
        _, strays = write_book(files, pdf := self._pdf(copy), self._inputs)
        outcome.made += 1
        for warning in (*warnings, *(text.replace(pdf.stem, self._any_pdf.stem) for text in strays)):
            outcome.warn(copy, warning)

    def _index(self, outcome: Outcome) -> bytes:
        table = csv.writer(text := io.StringIO())
        table.writerow(("copy", "name", "file", "status"))
        for copy, name in enumerate(self._names, 1):
            failure = outcome.failures.get(copy)
            cells = (name, "", f"failed: {failure}") if failure else (name, self._pdf(copy).name, "done")
            table.writerow((copy, *(_FORMULA.sub(r"\1'", cell) for cell in cells)))
        return text.getvalue().encode("utf-8-sig")  # the mark tells Excel that this is UTF-8
