"""The copies of a run are made in this process, in a pool, or on a Dask cluster."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import Any, NamedTuple

from mazebook.errors import ConfigError
from mazebook.publish.processes import ProcessPool
from mazebook.version import __version__

_CONNECT_SECONDS, _WORKER_SECONDS = 8, 30


class Backend(NamedTuple):
    executor: Executor
    capacity: int  # So many copies at once keep it busy.
    check: Callable[[], None] = lambda: None  # This is called while no copy comes, and raises if none ever will.


class _InProcess(Executor):
    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> "Future[Any]":
        future: Future[Any] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


@contextmanager
def local(jobs: int) -> Iterator[Backend]:
    with _InProcess() if jobs == 1 else ProcessPool(jobs) as executor:
        yield Backend(executor, 2 * jobs - 1)


@contextmanager
def cluster(address: str) -> Iterator[Backend]:
    try:
        from distributed import Client
    except ImportError:
        raise ConfigError('--scheduler needs Dask. In mazebook\'s folder, run: pip install ".[cluster]"') from None
    logging.disable(logging.ERROR)  # Dask, tornado and asyncio each log a lost connection at length.
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise ConfigError(
            f'no Dask scheduler answers at "{address}". Start one with "dask scheduler", and give its tcp:// address.'
        ) from None

    lost = ConfigError("the scheduler was lost. Start it, and run this again to finish the rest.")

    def check() -> None:
        if client.status != "running":
            raise lost
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise ConfigError(f'the scheduler has no workers. Start some with "dask worker {address}".') from None
        except OSError:  # The connection can close before the client's status says so.
            raise lost from None

    with client:
        try:
            check()
            yield Backend(client.get_executor(pure=False), 2 * _count_checked_workers(client) + 2, check)
        except Exception:
            if client.status == "running":
                raise
            raise lost from None


def _count_checked_workers(client: Any) -> int:
    def installed() -> str:  # A local function is sent whole, so it also runs where mazebook is missing.
        try:
            import mazebook
        except ImportError:
            return "no mazebook"
        return f"mazebook {mazebook.__version__}"

    found = client.run(installed)
    if wrong := {worker: has for worker, has in found.items() if has != f"mazebook {__version__}"}:
        listed = ", ".join(f"{worker} has {has}" for worker, has in sorted(wrong.items()))
        raise ConfigError(f"every worker needs mazebook version {__version__}, but {listed}. Install it there.")
    return len(found)
