"""This is the command line. Commands import their stages when they run, so that each pays only for what it uses."""

import atexit
import gc
import os

from mazebook.collector import collect_rarely


def main() -> None:
    # Start-up is half of a small build. So skip the scan of every installed package for pydantic plugins, garbage
    # collections among freshly imported modules, and the last collection before exit.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # No matrix here is large enough to repay starting threads.
    collect_rarely()
    atexit.register(gc.freeze)

    from mazebook.cli.app import run

    run()
