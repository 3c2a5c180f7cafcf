"""Worker processes report, are cancelled, keep parcels, and may be killed at any moment."""

import multiprocessing
import os
import pickle
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from operator import attrgetter, methodcaller

import pytest

from mazebook.publish.processes import Cancelled, Parcel, ProcessPool, Report, WorkerDied, WorkerProcess
from support import posix_only


def test_a_task_that_kills_its_worker_fails_alone():
    with ProcessPool(2) as pool:
        fatal, sound = pool.submit(os._exit, 1), [pool.submit(pow, 2, n) for n in range(4)]
        assert isinstance(fatal.exception(timeout=60), MemoryError)
        assert [future.result(timeout=60) for future in sound] == [1, 2, 4, 8]


DIE_WHILE_ANSWERING = """
import os
from multiprocessing.connection import Connection
send = Connection._send
Connection._send = lambda self, data: (send(self, data[: len(data) // 2]), os._exit(1))
"""


@posix_only
@pytest.mark.thorough
def test_a_worker_killed_halfway_through_its_answer_stalls_no_other():
    with ProcessPool(2) as pool:
        assert isinstance(pool.submit(exec, DIE_WHILE_ANSWERING, {}).exception(timeout=60), MemoryError)
        assert list(pool.map(abs, range(-4, 0), timeout=60)) == [4, 3, 2, 1]


def test_leaving_a_pool_ends_its_tasks_at_once():
    before = multiprocessing.active_children()
    with ProcessPool(2) as pool:
        pool.submit(int).result(timeout=60)
        tasks = [pool.submit(time.sleep, 600) for _ in range(5)]
    assert all(task.done() for task in tasks) and set(multiprocessing.active_children()) <= set(before)


@pytest.fixture
def worker():
    with closing(WorkerProcess(grace=2, niceness=3)) as worker:
        yield worker


def call(worker, task, *arguments, **options):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(worker.call, task, arguments, **options).result()


def test_an_error_of_the_task_is_not_taken_for_a_broken_pipe(worker):
    pid = call(worker, os.getpid)
    with pytest.raises(FileNotFoundError):
        call(worker, os.stat, "missing")
    assert call(worker, os.getpid) == pid


class Counting:
    """A worker cannot import a test, so this is unpickled as a function that counts for ever."""

    def __reduce__(self):
        return eval, ("lambda reporter: [reporter.begin('Counting', 0), *iter(reporter.advance, 'never')]",)


def test_a_task_reports_until_it_is_cancelled_and_its_worker_lives_on(worker):
    pid, reports = call(worker, os.getpid), list[Report]()
    with pytest.raises(Cancelled):
        call(worker, Counting(), listen=reports.append, is_cancelled=lambda: len(reports) > 1)
    assert reports[0].stage == "Counting" and reports[0].done < reports[1].done
    assert call(worker, os.getpid) == pid


def test_a_cancellation_that_comes_too_late_spares_the_next_task(worker):
    call(worker, int)
    assert call(worker, abs, -1, is_cancelled=lambda: True) == 1
    assert call(worker, methodcaller("checkpoint"), listen=print) is None


@pytest.mark.thorough
def test_a_task_that_outlasts_its_grace_costs_its_worker(worker):
    pid = call(worker, os.getpid)
    with pytest.raises(WorkerDied):
        call(worker, time.sleep, 600, is_cancelled=lambda: True)
    assert call(worker, os.getpid) != pid


def test_a_parcel_is_sent_once_to_each_process(worker):
    def opened(key, value):
        return call(worker, attrgetter("opened"), Parcel("book", key, pickle.dumps(value)))

    assert [opened("a", 1), opened("a", "not sent"), opened("b", 2)] == [1, 1, 2]
    with pytest.raises(WorkerDied):
        call(worker, os._exit, 1)
    assert opened("b", "sent again") == "sent again"


@posix_only
def test_a_worker_can_have_a_low_priority(worker):
    assert call(worker, os.nice, 0) == min(19, os.nice(0) + 3)
