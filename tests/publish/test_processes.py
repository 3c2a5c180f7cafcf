"""Workers that are killed."""

import os

from mazebook.publish.processes import ProcessPool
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
def test_a_worker_killed_halfway_through_its_answer_stalls_no_other():
    with ProcessPool(2) as pool:
        assert isinstance(pool.submit(exec, DIE_WHILE_ANSWERING, {}).exception(timeout=60), MemoryError)
        assert list(pool.map(abs, range(-4, 0), timeout=60)) == [4, 3, 2, 1]
