"""A print run makes many copies of one book, each with its own mazes. It can be stopped and started again.

Copies gather in a hidden folder. Once all are there they replace the earlier run in one step, with the index and the
combined files, so the folder never holds parts of two runs.
"""

import csv
import io
import re
import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from mazebook.config.book import Book
from mazebook.errors import ConfigError
from mazebook.exclusive import ONE_AT_A_TIME
from mazebook.layout.imposition import paper_and_sides
from mazebook.plan.cache import Use, using
from mazebook.progress import Progress
from mazebook.publish.book import make_book
from mazebook.publish.book_files import books_in, manifest_of, recorded_hashes, remove_book, replace_book, with_ending
from mazebook.publish.manifest import HASH_KEYS, MANIFEST, inputs_hash, sha256
from mazebook.publish.runs.executors import Backend, cluster, local
from mazebook.publish.runs.names import refuse_unprintable
from mazebook.publish.writing import Change, changing, refuse_to_overwrite, write_all
from mazebook.text import one_line, spans
from mazebook.version import __version__

_PATIENCE_SECONDS = 2
# Where a spreadsheet would begin a formula, whichever separator it expects. An apostrophe there keeps it text.
_FORMULA = re.compile(r'(^|[;,\t])(?=[\s"]*[=+\-@])')
Copy = tuple[dict[str, bytes], list[str]]  # A copy is its files, by their endings, and its warnings.


@dataclass
class RunResult:
    made: int = 0
    kept: int = 0
    failures: dict[int, str] = field(default_factory=dict)
    warnings: dict[str, set[int]] = field(default_factory=dict)
    combined: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def warning_lines(self) -> list[str]:
        return [f"copy {spans(sorted(numbers))}: {text}" for text, numbers in self.warnings.items()]

    def complaints(self) -> list[str]:
        alike: dict[str, list[int]] = {}
        for copy, failure in sorted(self.failures.items()):
            alike.setdefault(failure, []).append(copy)
        ending = "No file of the run was changed. Start it again, and it makes only the copies that are missing."
        return [*(f"copy {spans(numbers)} failed: {failure}" for failure, numbers in alike.items()), ending]


def make_copy(book: Book, version: str) -> Copy:
    """Make one copy. A worker needs no disk for this, since the book holds its images and fonts."""
    if version != __version__:
        raise ConfigError(f"a worker has mazebook {__version__}, and this is {version}. Install the same on all.")
    # Dask workers have threads. No copy is made twice, so its mazes would only crowd the cache.
    with ONE_AT_A_TIME, using(Use.READ_ONLY):
        made = make_book(book)
    return made.files, [str(warning) for warning in made.warnings]


class Run:
    def __init__(self, book: Book, names: Sequence[str], folder: Path, stem: str, inputs: Sequence[Path]) -> None:
        self._book = replace(book, formats={})  # A run prints one format.
        self._names, self._folder, self._stem, self._inputs = names, folder, stem, inputs
        self._numbers = range(1, len(names) + 1)
        self.index = folder / f"{stem}-index.csv"
        self._combined = folder / f"{stem}-all.pdf"
        self._staging = folder / f".{stem}-unfinished"

    def finish(self, jobs: int, progress: Progress, combined: bool, scheduler: str | None = None) -> RunResult:
        """Make the copies that are missing, in `jobs` processes or on the Dask cluster at the address `scheduler`."""
        refuse_unprintable(self._book, self._names)
        progress.begin("Making the copies", len(self._names))
        write_all(self._folder, ())  # Even an empty change first puts right what a killed process left.
        if self._staging.is_dir():
            write_all(self._staging, ())
        missing = [copy for copy in self._numbers if not self._find_made(copy)]
        result = RunResult(kept=len(self._names) - len(missing))
        for _ in range(result.kept):
            progress.advance()
        # It is better to hear of an edited file now than after the work.
        for pdf in (*map(self._pdf, missing), *[self._combined] * combined):
            refuse_to_overwrite(pdf, recorded_hashes(pdf).get(".pdf"))
        if missing:
            with cluster(scheduler) if scheduler else local(min(jobs, len(self._names))) as backend:
                for copy, future in progress.counting(self._results(backend, iter(missing))):
                    self._keep_copy(copy, future, result)
        if not result.failures:
            progress.begin("Putting the copies together", 0)
            self._publish(result, combined)
        return result

    def _publish(self, result: RunResult, combined: bool) -> None:
        with changing(self._folder, self._inputs) as change:
            self._remove_later_copies(change)
            sources = []
            for copy in self._numbers:
                if not (source := self._find_made(copy)):
                    raise ConfigError(f'another run is writing to "{self._folder}". Start this one again after it.')
                if source != self._pdf(copy):
                    files = {ending: with_ending(source, ending).read_bytes() for ending in recorded_hashes(source)}
                    replace_book(change, files, self._pdf(copy))
                sources.append(source)
            endings, is_another_run = recorded_hashes(sources[0]), bool(change.written or change.removed)
            for ending in HASH_KEYS:
                path = with_ending(self._combined, ending)
                if combined and ending in endings:
                    self._combine(change, sources, ending)
                    result.combined.append(path)
                elif is_another_run:
                    change.remove(path)
            change.write(self.index, self._index())
        result.notes = change.notes
        shutil.rmtree(self._staging, ignore_errors=True)

    def _remove_later_copies(self, change: Change) -> None:
        for pdf, manifest in books_in(self._folder, re.escape(self._stem) + r"-\d{4,}"):
            if (copy := manifest.get("copy")) and copy not in self._numbers and pdf == self._pdf(copy):
                remove_book(change, pdf)

    def _combine(self, change: Change, sources: Sequence[Path], ending: str) -> None:
        from mazebook.render.combining import combine

        printer = self._book.printer
        has_loose_sheets = ending == ".pdf" and not (printer.bound or printer.is_imposed)
        parts = [(with_ending(pdf, ending), _section_starts(pdf) if has_loose_sheets else set()) for pdf in sources]
        with change.opened(with_ending(self._combined, ending)) as file:
            combine(parts, self._stem, file)

    @property
    def how_to_print(self) -> str:
        """Return the advice on printing the combined file."""
        sides = paper_and_sides(self._book.settings.page.size) if self._book.printer.is_imposed else "both sides"
        return f"Print it on {sides}: each copy begins on a fresh sheet."

    def _book_for(self, copy: int) -> Book:
        return self._book.for_copy(copy=copy, name=self._names[copy - 1])

    def _pdf(self, copy: int) -> Path:
        return self._folder / f"{self._stem}-{copy:04}.pdf"

    def _find_made(self, copy: int) -> Path | None:
        """Return the PDF of this copy if it is made, whether it is in its place or still in the hidden folder."""
        inputs, pdf = inputs_hash(self._book_for(copy)), self._pdf(copy)
        return next((path for path in (pdf, self._staging / pdf.name) if _is_complete(path, inputs)), None)

    def _results(self, backend: Backend, missing: Iterator[int]) -> Iterator[tuple[int, "Future[Copy]"]]:
        """Yield each copy as it is done. Only a few are in flight, so that memory does not grow with the run."""
        running: dict[Future[Copy], int] = {}
        while True:
            for copy in islice(missing, backend.capacity - len(running)):
                running[backend.executor.submit(make_copy, self._book_for(copy), __version__)] = copy
            if not running:
                return
            done, _ = wait(running, _PATIENCE_SECONDS, FIRST_COMPLETED)
            if not done or any(future.cancelled() for future in done):
                backend.check()
            for future in done:
                yield running.pop(future), future

    def _keep_copy(self, copy: int, future: "Future[Copy]", result: RunResult) -> None:
        try:
            files, warnings = future.result()
        except Exception as error:
            unexpected = f"its worker failed ({error!r}). Start the run again."
            result.failures[copy] = one_line(str(error) if isinstance(error, ConfigError) else unexpected)
            return
        pdf = self._staging / self._pdf(copy).name
        with changing(self._staging) as change:
            for ending, data in files.items():
                with_ending(pdf, ending).unlink(missing_ok=True)  # Nothing in this folder is the user's.
                change.write(with_ending(pdf, ending), data)
        result.made += 1
        for warning in warnings:
            result.warnings.setdefault(warning, set()).add(copy)

    def _index(self) -> bytes:
        table = csv.writer(text := io.StringIO())
        table.writerow(("copy", "name", "file", "status"))
        for copy, name in enumerate(self._names, 1):
            table.writerow((copy, *(_FORMULA.sub(r"\1'", cell) for cell in (name, self._pdf(copy).name)), "done"))
        return text.getvalue().encode("utf-8-sig")  # The byte order mark tells Excel that this is UTF-8.


def _is_complete(pdf: Path, inputs: str) -> bool:
    """Return whether the copy's manifest has this hash of the inputs, and matches every file that it lists."""
    recorded = recorded_hashes(pdf)
    if recorded.pop(MANIFEST, None) != inputs:
        return False
    try:
        return all(sha256(with_ending(pdf, ending).read_bytes()) == expected for ending, expected in recorded.items())
    except OSError:
        return False


def _section_starts(pdf: Path) -> set[int]:
    """Return the pages where puzzles turn to answers, or answers to puzzles. Each must begin a sheet."""
    manifest = manifest_of(pdf)
    if HASH_KEYS["-answers.pdf"] in manifest:
        return set()
    entries = [*manifest["mazes"], *manifest.get("activities", ())]
    puzzles = {entry["puzzle"]["page"] + more for entry in entries for more in range(entry["puzzle"].get("span", 1))}
    answers = {entry["answer"]["page"] for entry in entries if entry["answer"]}
    return {page for page in answers if page - 1 in puzzles} | {page for page in puzzles if page - 1 in answers}
