"""Helpers are the processes that do the server's work, so that no book can freeze the page or end the server."""

import asyncio
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar, TypeVarTuple, cast

from mazebook.errors import ConfigError
from mazebook.publish.processes import Cancelled, Report, Reporter, WorkerDied, WorkerProcess, preload

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Helper:
    """A helper lets asyncio use a worker process. Calls wait their turn, and cancelling a call cancels its task."""

    def __init__(self, grace: float = 3, niceness: int = 0, warm_up: bool = False) -> None:
        self._worker = WorkerProcess(grace, niceness, daemon=False)  # A daemon could not start a pool of its own.
        self._thread = ThreadPoolExecutor(1)
        if warm_up:
            self._thread.submit(self._worker.call, preload, ["mazebook.studio.tasks.painting"])

    async def call(
        self,
        task: Callable[[Reporter, *Arguments], T],
        *arguments: *Arguments,
        listen: Callable[[Report], object] = lambda _: None,
    ) -> T:
        loop, over = asyncio.get_running_loop(), threading.Event()

        def relay(report: Report) -> None:
            loop.call_soon_threadsafe(lambda: over.is_set() or listen(report))

        call = partial(self._worker.call, partial(_guarded, task), arguments, relay, over.is_set)
        try:
            return cast(T, await loop.run_in_executor(self._thread, call))
        except (WorkerDied, Cancelled):
            message = "the work was cut short, perhaps for lack of memory. Use fewer or smaller mazes."
            raise ConfigError(message) from None
        finally:
            over.set()

    def close(self) -> None:
        self._worker.close()


class Helpers:
    """A studio has one helper for each kind of task, so that a long task never holds up another kind."""

    def __init__(self) -> None:
        self.planner, self.painter = Helper(warm_up=True), Helper(grace=20, warm_up=True)
        self.sampler, self.reviewer, self.finisher = Helper(grace=20), Helper(grace=1, niceness=15), Helper(grace=0.5)

    def close(self) -> None:
        for helper in (self.finisher, self.reviewer, self.sampler, self.planner, self.painter):
            helper.close()


def _guarded(task: Callable[..., T], *arguments: Any) -> T:
    """Run a task in its helper, and turn any failure into a `ConfigError`, which the page can show."""
    try:
        return task(*arguments)
    except ConfigError:
        raise
    except MemoryError:
        raise ConfigError("there is not enough memory. Use fewer or smaller mazes.") from None
    except Exception as error:
        traceback.print_exc()
        message = f"mazebook has failed ({error!r}). Undo the last change, and report this."
        raise ConfigError(message) from None
