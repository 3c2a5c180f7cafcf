"""The fork server imports this, so that each command starts with its modules loaded and its fonts read."""

import gc
import tempfile
from pathlib import Path

import pytest  # noqa: F401 (each child runs the top of pytest's script again)

import forked  # noqa: F401
import mazebook.cli.app
import mazebook.printers.preflight.check
import mazebook.publish.export
import mazebook.publish.runs.run
import mazebook.render.png
from mazebook.plan.cache import Use, using

with tempfile.TemporaryDirectory() as folder, using(Use.NONE):
    book = {"title": "Warm", "seed": "warm", "cover": True, "batches": [{"size": 5}]}
    mazebook.build(book, Path(folder, "warm.pdf"))
gc.freeze()
