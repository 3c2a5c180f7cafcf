import gc
import os
import signal
import sys

import pytest

pytest.register_assert_rewrite("support")

# The README's command compiles nothing as it installs, so without bytecode every process would compile anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# These save the tests, and every process that they start, what they save the command.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
gc.set_threshold(100_000, 2, 2)

# A test must see the work done, and leave the user's cache alone. Those of the cache and the studio set their own.
os.environ["MAZEBOOK_CACHE"] = "off"

# A shell ignores Ctrl-C in its background jobs, and the commands that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pytest_collection_finish():
    """Keep the collector from scanning the modules and the tests again and again."""
    gc.freeze()


def pytest_runtest_setup(item):
    from support import THOROUGH  # only now, so that its asserts are rewritten

    if item.get_closest_marker("thorough") and not THOROUGH:
        pytest.skip("slow: set MAZEBOOK_THOROUGH=1, as .ci/run does")


def pytest_addoption(parser):
    parser.addoption("--renew-references", action="store_true", help="store the pages that differ as the references")
