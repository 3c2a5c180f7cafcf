"""The command line in a process of its own that is forked from a warm server, which saves most of its time."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from unittest.mock import patch

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()


@cache
def _warm_context():
    from multiprocessing import forkserver

    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["warm_up"])
    # Before Python 3.13 the server is not given this process's path, and silently skips what it cannot import.
    with patch.dict(os.environ, PYTHONPATH=os.pathsep.join(sys.path)):
        forkserver.ensure_running()
    return context


def run_forked(arguments, timeout):
    with tempfile.TemporaryDirectory() as folder:
        outputs = Path(folder, "out"), Path(folder, "err")
        process = _warm_context().Process(target=_main, args=(arguments, dict(os.environ), outputs))
        process.start()
        process.join(timeout)
        process.kill()
        texts = (path.read_text(encoding="utf-8") for path in outputs)
        return subprocess.CompletedProcess(arguments, process.exitcode, *texts)


def _main(arguments, environment, outputs):
    from mazebook.cli import main

    os.environ.clear()
    os.environ.update(environment)
    for descriptor, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    sys.argv = ["mazebook", *arguments]
    main()
