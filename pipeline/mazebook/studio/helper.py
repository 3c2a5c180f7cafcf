"""A process that works for the server, one task at a time, so that no book can freeze the page or end it."""

import asyncio
import gc
import math
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar, TypeVarTuple, cast

from mazebook.errors import ConfigError
from mazebook.progress import Progress
from mazebook.publish.processes import start_process

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
_SECONDS_BETWEEN_REPORTS = 0.15


@dataclass(frozen=True)
class Parcel(Generic[T]):
    """A value that the server only carries between helpers. Each is sent it once."""

    kind: str
    key: str
    pickled: bytes = field(default=b"", compare=False, repr=False)

    @cached_property
    def opened(self) -> T:
        return cast(T, pickle.loads(self.pickled))


class Report(NamedTuple):
    stage: str
    done: int
    steps: int


class Stopped(BaseException):
    """The task is no longer wanted."""


class Reporter(Progress):
    """The first argument of every task. A task is stopped in these methods."""

    def __init__(self, pipe: Any) -> None:
        self._pipe, self._report = pipe, Report("", 0, 0)
        self._due = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    def begin(self, stage: str, steps: int) -> None:
        self._report = Report(stage, 0, steps)
        self.keep_in_touch()

    def advance(self) -> None:
        self._report = self._report._replace(done=self._report.done + 1)
        self.keep_in_touch()

    def keep_in_touch(self) -> None:
        if self._pipe.poll():
            raise Stopped
        if self._report.stage and time.monotonic() > self._due:
            self._due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            self._pipe.send(self._report)


class Helper:
    def __init__(self, grace: float = 3, is_polite: bool = False) -> None:
        """A task that does not stop within `grace` seconds costs the process, and all that it remembers."""
        self._grace, self._is_polite = grace, is_polite
        self._thread = ThreadPoolExecutor(1)
        self._process: Any = None
        self._pipe: Any = None
        self._sent: dict[str, str] = {}
        self._is_closed = False

    def warm_up(self, module: str) -> None:
        self._thread.submit(self._talk, (_load, (module,)), threading.Event(), lambda _: None)

    async def call(
        self,
        task: Callable[[Reporter, *Arguments], T],
        *arguments: *Arguments,
        listen: Callable[[Report], object] = lambda _: None,
    ) -> T:
        loop, unwanted = asyncio.get_running_loop(), threading.Event()

        def tell(report: Report) -> None:
            loop.call_soon_threadsafe(lambda: unwanted.is_set() or listen(report))

        try:
            return cast(T, await loop.run_in_executor(self._thread, self._talk, (task, arguments), unwanted, tell))
        finally:
            unwanted.set()

    def close(self) -> None:
        self._is_closed = True
        self._thread.submit(self._end).result()
        self._thread.shutdown()

    def _talk(self, task: tuple[Any, Any], unwanted: threading.Event, tell: Callable[[Report], None]) -> Any:
        if self._is_closed:
            return None
        if not (self._process and self._process.is_alive()):
            self._end()
            self._process, self._pipe = start_process(_serve_politely if self._is_polite else _serve, daemon=False)
        deadline = math.inf
        with suppress(EOFError, OSError):
            self._pipe.send((task[0], list(map(self._unless_sent, task[1]))))
            while time.monotonic() < deadline and not self._is_closed:
                if unwanted.is_set() and deadline == math.inf:
                    deadline = time.monotonic() + self._grace
                    self._pipe.send(None)
                if not self._pipe.poll(0.02):
                    continue
                if isinstance(answer := self._pipe.recv(), ConfigError):
                    raise answer
                if not isinstance(answer, Report):
                    return answer
                tell(answer)
        self._end()
        raise ConfigError("the work was cut short, perhaps for lack of memory. Use fewer or smaller mazes.")

    def _unless_sent(self, argument: Any) -> Any:
        if not isinstance(argument, Parcel):
            return argument
        is_held, self._sent[argument.kind] = self._sent.get(argument.kind) == argument.key, argument.key
        return replace(argument, pickled=b"") if is_held else argument

    def _end(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process, self._sent = None, {}


def _load(_: Reporter, module: str) -> None:
    import_module(module)


def _serve_politely(pipe: Any) -> None:
    if hasattr(os, "nice"):
        os.nice(15)
    _serve(pipe)


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000, 2, 2)
    held: dict[str, Parcel[Any]] = {}
    with suppress(EOFError, OSError):  # the server has gone
        while True:
            if message := pipe.recv():  # else it is the call to stop a task that has ended
                task, arguments = message
                held |= {own.kind: own for own in arguments if isinstance(own, Parcel) and own.pickled}
                arguments = [held[own.kind] if isinstance(own, Parcel) else own for own in arguments]
                pipe.send(_outcome(task, Reporter(pipe), arguments))


def _outcome(task: Callable[..., Any], reporter: Reporter, arguments: list[Any]) -> Any:
    try:
        return task(reporter, *arguments)
    except Stopped:
        return None
    except ConfigError as error:
        return error
    except MemoryError:
        return ConfigError("there is not enough memory. Use fewer or smaller mazes.")
    except Exception as error:
        traceback.print_exc()
        return ConfigError(f"mazebook has failed ({error!r}). Undo the last change. The terminal has the details.")


class Helpers:
    def __init__(self) -> None:
        self.planner, self.painter, self.sampler = Helper(), Helper(grace=20), Helper(grace=20)
        self.reviewer, self.finisher = Helper(grace=1, is_polite=True), Helper(grace=0.5)
        for helper in (self.planner, self.painter):
            helper.warm_up("mazebook.studio.tasks.painting")

    def close(self) -> None:
        for helper in (self.finisher, self.reviewer, self.sampler, self.planner, self.painter):
            helper.close()
