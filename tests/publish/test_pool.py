"""Workers that are killed."""

import os

from mazebook.publish.pool import ProcessPool


def test_a_task_that_kills_its_worker_fails_alone():
    with ProcessPool(2) as pool:
        fatal, sound = pool.submit(os._exit, 1), [pool.submit(pow, 2, n) for n in range(4)]
        assert isinstance(fatal.exception(timeout=60), MemoryError)
        assert [future.result(timeout=60) for future in sound] == [1, 2, 4, 8]
