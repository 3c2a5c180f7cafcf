"""The command line in a process of its own that is forked with its imports done, which saves most of its time."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

_IMPORTED = ["pytest", "mazebook.cli.app", "mazebook.config.loading", "mazebook.publish.export", "mazebook.render.png"]
CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()


def run_forked(arguments, timeout):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_IMPORTED)
    with tempfile.TemporaryDirectory() as folder:
        outputs = Path(folder, "out"), Path(folder, "err")
        process = context.Process(target=_main, args=(arguments, dict(os.environ), outputs))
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
