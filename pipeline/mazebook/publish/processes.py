"""Tasks are run in worker processes, any of which may die at any moment.

The standard pool, loky and pebble share one pipe among their workers, and stall if one is killed halfway through an
answer. Here each worker has its own pipe and a thread that waits on it, so its death is just an end of file. The
parent sends a task, and then None if it cancels it. The worker sends any `Report`s, and then a result or an error.
"""

import math
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from importlib import import_module
from multiprocessing import resource_tracker
from typing import Any, Generic, NamedTuple, TypeVar, cast

from mazebook.collector import collect_rarely
from mazebook.progress import Progress

T = TypeVar("T")
_SPAWN = multiprocessing.get_context("spawn")  # Every platform spawns, so that Linux tests what the others run.
_SECONDS_BETWEEN_REPORTS = 0.15


@dataclass(frozen=True)
class Parcel(Generic[T]):
    """The parent only passes this argument on. A worker keeps the last of each kind, so that it is sent only once."""

    kind: str
    key: str
    pickled: bytes = field(default=b"", compare=False, repr=False)

    @cached_property
    def opened(self) -> T:
        return cast(T, pickle.loads(self.pickled))


class Report(NamedTuple):
    stage: str = ""
    done: int = 0
    steps: int = 0


class WorkerDied(MemoryError):
    """A worker ended without an answer. Unless its parent killed it, the usual cause is a lack of memory."""


class Cancelled(BaseException):
    """The task is no longer wanted. This is no `Exception`, so that a task's own handlers let it pass."""


class Reporter(Progress):
    """A task tells its progress through this. A cancelled task stops at its next call of one of these methods."""

    def __init__(self, pipe: Any) -> None:
        self._pipe, self._report = pipe, Report()
        self._due = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    def begin(self, stage: str, steps: int) -> None:
        self._report = Report(stage, 0, steps)
        self.checkpoint()

    def advance(self) -> None:
        self._report = self._report._replace(done=self._report.done + 1)
        self.checkpoint()

    def checkpoint(self) -> None:
        if self._pipe.poll():
            raise Cancelled
        if self._report.stage and time.monotonic() > self._due:
            self._due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            self._pipe.send(self._report)


class WorkerProcess:
    """A worker runs one task at a time. A call starts its process if that has not yet started, or has died."""

    def __init__(self, grace: float = 0, niceness: int = 0, daemon: bool = True) -> None:
        """A task that goes on for `grace` seconds after it is cancelled costs the process, and all its caches."""
        self._grace, self._niceness, self._daemon = grace, niceness, daemon
        self._process: Any = None
        self._busy, self._is_closed = threading.Lock(), False

    def call(
        self,
        task: Callable[..., Any],
        arguments: Sequence[Any] = (),
        listen: Callable[[Report], object] | None = None,
        is_cancelled: Callable[[], bool] = lambda: False,
    ) -> Any:
        """Return the task's result, or raise its error. With `listen`, the task takes a `Reporter` first."""
        with self._busy:
            if self._is_closed:
                raise Cancelled
            if not (self._process and self._process.is_alive()):
                self._start()
            deadline, answer = math.inf, None
            with suppress(EOFError, OSError):
                self._pipe.send((task, list(map(self._unless_sent, arguments)), bool(listen)))
                while not (answer or self._is_closed) and time.monotonic() < deadline:
                    if deadline == math.inf and is_cancelled():
                        deadline = time.monotonic() + self._grace
                        self._pipe.send(None)
                    message = self._pipe.recv() if self._pipe.poll(0.02) else None
                    if listen and isinstance(message, Report):
                        listen(message)
                    else:
                        answer = message
            if not answer:
                self._end()
                raise WorkerDied("it was killed, perhaps for lack of memory")
        result, error = answer
        if error:
            raise error
        return result

    def close(self) -> None:
        """End the process at once and for good. Any thread may call this, even during a task."""
        self._is_closed = True
        if process := self._process:
            process.kill()
        with self._busy:
            self._end()

    def _start(self) -> None:
        """Start the process. The thread that does so stops hearing Ctrl-C, so it must not be the main thread."""
        self._end()
        if sys.platform != "win32":
            # The process inherits the mask, so that Ctrl-C draws no traceback from one that is still starting.
            resource_tracker.ensure_running()  # If it started later, it would undo the mask.
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        self._pipe, theirs = _SPAWN.Pipe()
        process = _SPAWN.Process(target=_serve, args=(theirs, self._niceness), daemon=self._daemon)
        with theirs:
            process.start()
        self._process, self._sent = process, dict[str, str]()

    def _unless_sent(self, argument: Any) -> Any:
        """Return the argument, but emptied if it is a parcel that the worker holds already."""
        if not isinstance(argument, Parcel):
            return argument
        is_held, self._sent[argument.kind] = self._sent.get(argument.kind) == argument.key, argument.key
        return replace(argument, pickled=b"") if is_held else argument

    def _end(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None


class ProcessPool(ThreadPoolExecutor):
    """This executor lends each task a worker process. A task whose worker dies is tried once more."""

    def __init__(self, jobs: int) -> None:
        super().__init__(jobs)
        self._workers = [WorkerProcess() for _ in range(jobs)]
        self._idle = list(self._workers)  # There is one for each thread, so a thread never finds this empty.

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> "Future[Any]":
        return super().submit(self._call, partial(fn, **kwargs), args)

    def __exit__(self, *error: object) -> None:
        for worker in self._workers:
            worker.close()
        self.shutdown(cancel_futures=True)

    def _call(self, task: Callable[..., Any], arguments: Sequence[Any]) -> Any:
        worker = self._idle.pop()
        try:
            return worker.call(task, arguments)
        except WorkerDied:
            return worker.call(task, arguments)
        finally:
            self._idle.append(worker)


def preload(module: str) -> None:
    """Import a module in a worker before it is needed. `import_module` returns what cannot be sent back."""
    import_module(module)


def _serve(pipe: Any, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_rarely()
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    held: dict[str, Parcel[Any]] = {}
    with suppress(EOFError, OSError):  # The parent has gone.
        while True:
            if not (message := pipe.recv()):  # This None cancelled a task that has since ended.
                continue
            task, arguments, has_reporter = message
            held |= {value.kind: value for value in arguments if isinstance(value, Parcel) and value.pickled}
            arguments = [held[value.kind] if isinstance(value, Parcel) else value for value in arguments]
            try:
                pipe.send((task(Reporter(pipe), *arguments) if has_reporter else task(*arguments), None))
            except (Exception, Cancelled) as error:
                pipe.send((None, error))
