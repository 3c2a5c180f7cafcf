"""A session is one open book: its file, its last good pages, its problems, and the job that writes its files."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from mazebook.config.book import Book
from mazebook.errors import ConfigError, Loc, Problem, Refusal
from mazebook.files import Files
from mazebook.publish.processes import Parcel, Report
from mazebook.puzzles.puzzle import Puzzle
from mazebook.studio import messages
from mazebook.studio.config_file import ConfigFile
from mazebook.studio.editing.draft import Draft
from mazebook.studio.editing.merging import differences
from mazebook.studio.editing.short_forms import written_out
from mazebook.studio.helper import Helpers
from mazebook.studio.shelf import is_named_after
from mazebook.studio.tasks import painting, planning, review
from mazebook.studio.tasks.finishing import JobResult

T = TypeVar("T")
_LONGEST_WAIT_SECONDS = 2.0  # A browser has few connections, and its tabs share them.
_POLL_SECONDS, _SECONDS_BEFORE_REVIEW = 0.3, 0.8


class View(NamedTuple):
    book: Parcel[Book]
    mazes: Parcel[list[Puzzle]]
    formats: Sequence[str]
    outline: dict[str, Any]
    revision: str


@dataclass
class Job:
    kind: str
    format: str
    task: "asyncio.Task[None] | None" = None
    report: Report | None = None  # It is None once the job has ended.
    result: JobResult = field(default_factory=JobResult)
    problems: Sequence[Problem] = ()
    revision: str = ""


class Session:
    def __init__(self, path: Path, helpers: Helpers) -> None:
        self.file, self._helpers = ConfigFile(path), helpers
        self.view: View | None = None
        self.job: Job | None = None
        self.editing = asyncio.Lock()
        self._jobs_ended = 0
        self._follows_its_title = is_named_after(path, data_of(self.file.text))
        self._problems: Sequence[Problem] = ()
        self._warnings: Sequence[Problem] = ()
        self._stage, self._report = "planning", Report()
        self._inputs = Files()
        self._tick, self._changed = 0, asyncio.Event()
        self._drawing = asyncio.create_task(self._draw())

    def state(self) -> dict[str, Any]:
        view, job, file, data = self.view, self.job, self.file, data_of(self.file.text)

        def listed(problems: Sequence[Problem]) -> list[dict[str, Any]]:
            return [messages.shown(problem, file.path.name) for problem in problems]

        return {
            "tick": self._tick,
            "name": file.path.name,
            # A file that another program is working on keeps its name.
            "isMisnamed": self._follows_its_title and not file.outside_saves and not is_named_after(file.path, data),
            "revision": file.revision,
            "text": file.text,
            "data": data,
            "wiped": _wiped(file.text, file.with_wiped_changes),
            "stage": self._stage,
            "report": self._report._asdict(),
            "problems": listed(self._problems),
            "warnings": listed(self._warnings),
            "view": view
            and {"id": view.book.key, "revision": view.revision, "formats": view.formats, "outline": view.outline},
            "jobsEnded": self._jobs_ended,
            "job": job
            and {
                "kind": job.kind,
                "format": job.format,
                "revision": job.revision,
                "report": job.report and job.report._asdict(),
                "problems": listed(job.problems),
                "warnings": listed(job.result.warnings),
                "notes": job.result.notes,
            },
        }

    async def wait_for_change(self, tick: int) -> None:
        """Wait until the state is newer than `tick`, or for a short while, and watch the book's files meanwhile."""
        until = time.monotonic() + _LONGEST_WAIT_SECONDS
        while True:
            async with self.editing:
                if await asyncio.to_thread(self.file.reread) or self._inputs.changed():
                    self._redraw()
            if tick != self._tick or time.monotonic() > until:
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _POLL_SECONDS)

    async def change(self, action: Callable[[ConfigFile], T]) -> T:
        """Let the action change the file, and draw the book again if its text or its name has changed."""
        async with self.editing:
            before = self.file.revision, self.file.path
            try:
                return await asyncio.to_thread(action, self.file)
            finally:
                self._redraw() if (self.file.revision, self.file.path) != before else self._notify()

    def refuse_while_busy(self) -> None:
        if self.job and self.job.report:
            raise Refusal("this book's files are being made. Wait for that, or cancel it.")

    def close(self) -> None:
        self._drawing.cancel()
        self.cancel_job()

    def current_view(self) -> View:
        if not self.view:
            raise Refusal("the book has no pages yet. Mend its errors first.")
        return self.view

    def start_job(self, kind: str, printing: str, task: Callable[..., JobResult], *arguments: Any) -> None:
        self.refuse_while_busy()
        self.job = job = Job(kind, printing, report=Report("Starting"), revision=self.file.revision)
        job.task = asyncio.create_task(self._run_job(job, task, Path(self.file.path.name), *arguments))
        self._notify()

    def cancel_job(self) -> None:
        if self.job and self.job.task:
            self.job.task.cancel()
        self.job, self._jobs_ended = None, self._jobs_ended + 1
        self._notify()

    def _redraw(self) -> None:
        self._drawing.cancel()
        self._inputs, self._drawing = Files(), asyncio.create_task(self._draw())
        self._set_stage("planning")

    async def _draw(self) -> None:
        helpers, revision, known = self._helpers, self.file.revision, self.view and self.view.mazes
        arguments = Path(self.file.path.name), known.key if known else ""
        try:
            planned = await helpers.planner.call(planning.plan_book, *arguments, listen=self._set_report)
            self._inputs = planned.files
            if not (planned.book and (mazes := planned.mazes or known)):
                raise ConfigError(*planned.problems)
            outline = await helpers.painter.call(painting.outline, planned.book, mazes, "")
            self.view, self._problems = View(planned.book, mazes, planned.formats, outline, revision), ()
            self._set_stage("reviewing")
            await asyncio.sleep(_SECONDS_BEFORE_REVIEW)
            pdf = Path("output", f"{self.file.path.stem}.pdf")
            found = await helpers.reviewer.call(review.review, planned.book, mazes, pdf, listen=self._set_report)
            self._problems, self._warnings = found
        except ConfigError as error:
            self._problems, self._warnings = error.problems, ()
        self._set_stage("")

    async def _run_job(self, job: Job, task: Callable[..., JobResult], *arguments: Any) -> None:
        def set_report(report: Report) -> None:
            job.report = report
            self._notify()

        try:
            job.result = await self._helpers.finisher.call(task, *arguments, listen=set_report)
        except ConfigError as error:
            job.problems = error.problems
        job.report, self._jobs_ended = None, self._jobs_ended + 1
        self._notify()

    def _set_report(self, report: Report) -> None:
        self._report = report
        self._notify()

    def _set_stage(self, stage: str) -> None:
        self._stage = stage
        self._set_report(Report())

    def _notify(self) -> None:
        self._tick += 1
        self._changed.set()
        self._changed = asyncio.Event()


def _wiped(text: str, restored: str) -> list[Loc] | None:
    """Return the settings whose changes another program has wiped. The list is empty if they were only comments."""
    return None if text == restored else [loc for loc, _ in differences(data_of(text) or {}, data_of(restored) or {})]


@lru_cache(maxsize=8)
def data_of(text: str) -> Any:
    """Return the config as the forms show it, or None if they cannot."""
    try:
        return written_out(Draft(text).data)
    except ConfigError:
        return None
