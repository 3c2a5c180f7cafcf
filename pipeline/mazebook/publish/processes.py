"""A process pool in which a worker may die at any moment.

The standard pool, loky and pebble share one pipe among their workers, and stall if one is killed halfway through
an answer. Here each worker has its own pipe and a thread to serve it, so its death is just an end of file.
"""

import gc
import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import resource_tracker
from typing import Any, Literal

_SPAWN = multiprocessing.get_context("spawn")  # on every platform, so that Linux tests what the others run
_TRIES = 2


class ProcessPool(ThreadPoolExecutor):
    def __init__(self, jobs: int) -> None:
        super().__init__(jobs)
        self._own = threading.local()
        self._workers: list[Any] = []
        self._starting = threading.Lock()
        self._closed = False

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> "Future[Any]":
        return super().submit(self._call, (fn, args, kwargs))

    def __exit__(self, *error: object) -> Literal[False]:
        with self._starting:
            self._closed = True
        for worker in self._workers:
            worker.terminate()
        self.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.join()
        return False

    def _call(self, task: object) -> Any:
        for _ in range(_TRIES):
            pipe = self._own.pipe = getattr(self._own, "pipe", None) or self._start_worker()
            try:
                pipe.send(task)
                value, error = pipe.recv()
            except (EOFError, OSError):
                self._own.pipe = None
                continue
            if error:
                raise error
            return value
        raise MemoryError("a worker was killed twice over one task")

    def _start_worker(self) -> Any:
        with self._starting:
            if self._closed:
                raise InterruptedError
            worker, pipe = start_process(_serve, daemon=True)
            self._workers.append(worker)
            return pipe


def start_process(serve: Callable[[Any], None], daemon: bool) -> tuple[Any, Any]:
    """With our end of the pipe that `serve` is given. Not for the main thread, which would stop hearing Ctrl-C."""
    if sys.platform != "win32":
        # The process inherits this, so that Ctrl-C draws no traceback from one that is still starting.
        resource_tracker.ensure_running()  # which would undo it
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    ours, theirs = _SPAWN.Pipe()
    process = _SPAWN.Process(target=serve, args=(theirs,), daemon=daemon)
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: Any) -> None:
    gc.set_threshold(100_000, 2, 2)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            function, args, kwargs = pipe.recv()
            try:
                answer = function(*args, **kwargs), None
            except Exception as error:
                answer = None, error  # type: ignore[assignment]
            pipe.send(answer)
