"""One open book: its file, its last good pages, what is wrong with it, and the job that finishes it."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from mazebook.config.book import Book
from mazebook.config.reading.source import read_text
from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.files import Files
from mazebook.publish.processes import Parcel, Report
from mazebook.puzzles.puzzle import Puzzle
from mazebook.studio import messages
from mazebook.studio.config_file import ConfigFile
from mazebook.studio.editing.edits import Edit
from mazebook.studio.editing.short_forms import written_out
from mazebook.studio.helper import Helpers
from mazebook.studio.tasks import painting, planning, review
from mazebook.studio.tasks.finishing import Finished

_LONGEST_WAIT, _BETWEEN_LOOKS = 2.0, 0.3  # seconds; a browser has few connections, and they are shared by its tabs
_REST_BEFORE_REVIEW = 0.8


class View(NamedTuple):
    book: Parcel[Book]
    mazes: Parcel[list[Puzzle]]
    formats: Sequence[str]
    outline: dict[str, Any]
    revision: str


@dataclass
class Job:
    kind: str
    revision: str
    task: "asyncio.Task[None] | None" = None
    report: Report | None = None
    finished: Finished = field(default_factory=lambda: Finished([]))
    problems: Sequence[Problem] = ()


class Session:
    def __init__(self, path: Path, helpers: Helpers) -> None:
        self.file, self._helpers = ConfigFile(path), helpers
        self.view: View | None = None
        self.job: Job | None = None
        self._problems: Sequence[Problem] = ()
        self._warnings: Sequence[Problem] = ()
        self._stage, self._report = "planning", Report()
        self._inputs = Files()
        self._tick, self._news = 0, asyncio.Event()
        self._editing = asyncio.Lock()
        self._drawing = asyncio.create_task(self._draw())

    def state(self) -> dict[str, Any]:
        view, job, name = self.view, self.job, self.file.path.name

        def listed(problems: Sequence[Problem]) -> list[dict[str, Any]]:
            return [messages.shown(problem, name) for problem in problems]

        return {
            "tick": self._tick,
            "revision": self.file.revision,
            "text": self.file.text,
            "data": _data_of(self.file.text),
            "stage": self._stage,
            "report": self._report._asdict(),
            "problems": listed(self._problems),
            "warnings": listed(self._warnings),
            "view": view
            and {"id": view.book.key, "revision": view.revision, "formats": view.formats, "outline": view.outline},
            "job": job
            and {
                "kind": job.kind,
                "revision": job.revision,
                "report": job.report and job.report._asdict(),
                "problems": listed(job.problems),
                "warnings": listed(job.finished.warnings),
                "notes": job.finished.notes,
                "files": [{"label": label, "name": path.as_posix()} for label, path in job.finished.files],
            },
        }

    async def news_after(self, tick: int) -> None:
        """While a page waits here, the book's files are watched."""
        until = time.monotonic() + _LONGEST_WAIT
        while True:
            async with self._editing:
                if self.file.reread() or self._inputs.changed():
                    self._redraw()
            if tick != self._tick or time.monotonic() > until:
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), _BETWEEN_LOOKS)

    async def edit(self, revision: str, edits: list[Edit]) -> None:
        async with self._editing:
            before = self.file.revision
            try:
                await asyncio.to_thread(self.file.edit, revision, edits)
            finally:
                if self.file.revision != before:
                    self._redraw()

    def shown(self) -> View:
        if not self.view:
            raise Refusal("the book has no pages yet. Mend its errors first.")
        return self.view

    def begin(self, kind: str, task: Callable[..., Finished], *arguments: Any) -> None:
        self.cancel()
        self.job = job = Job(kind, self.file.revision, report=Report("Starting"))
        job.task = asyncio.create_task(self._finish(job, task, *arguments))

    def cancel(self) -> None:
        if self.job and self.job.task:
            self.job.task.cancel()
        self.job = None
        self._tell()

    def _redraw(self) -> None:
        self._drawing.cancel()
        self._inputs, self._drawing = Files(), asyncio.create_task(self._draw())
        self._enter("planning")

    async def _draw(self) -> None:
        helpers, revision, known = self._helpers, self.file.revision, self.view and self.view.mazes
        arguments = Path(self.file.path.name), known.key if known else ""
        try:
            planned = await helpers.planner.call(planning.plan_book, *arguments, listen=self._hear)
            self._inputs = planned.files
            if not (planned.book and (mazes := planned.mazes or known)):
                raise ConfigError(*planned.problems)
            outline = await helpers.painter.call(painting.outline, planned.book, mazes, "")
            self.view, self._problems = View(planned.book, mazes, planned.formats, outline, revision), ()
            self._enter("reviewing")
            await asyncio.sleep(_REST_BEFORE_REVIEW)
            self._problems, self._warnings = await helpers.reviewer.call(
                review.review, planned.book, mazes, Path("output", f"{self.file.path.stem}.pdf"), listen=self._hear
            )
        except ConfigError as error:
            self._problems, self._warnings = error.problems, ()
        self._enter("")

    async def _finish(self, job: Job, task: Callable[..., Finished], *arguments: Any) -> None:
        def hear(report: Report) -> None:
            job.report = report
            self._tell()

        try:
            job.finished = await self._helpers.finisher.call(task, *arguments, listen=hear)
        except ConfigError as error:
            job.problems = error.problems
        job.report = None
        self._tell()

    def _hear(self, report: Report) -> None:
        self._report = report
        self._tell()

    def _enter(self, stage: str) -> None:
        self._stage = stage
        self._hear(Report())

    def _tell(self) -> None:
        self._tick += 1
        self._news.set()
        self._news = asyncio.Event()


@lru_cache(maxsize=4)
def _data_of(text: str) -> Any:
    """None for a text that the forms cannot show."""
    try:
        data, source = read_text(text)
    except ConfigError:
        return None
    return written_out(data or {}) if isinstance(data, dict | None) and not source.problems else None
