"""Previews, and watching for changes."""

import queue
import subprocess
import threading
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mazebook.errors import Refusal
from mazebook.files import Files
from support import COMMAND, SMALL, cli, everything_in, write


def test_preview_draws_spreads_the_cover_and_the_chart():
    assert cli("preview", write("b.yaml", SMALL.replace("3", "20") + "cover: true")).returncode == 0
    assert set(everything_in("output/b-preview")) == {
        "spreads-01.png",
        "spreads-02.png",
        "cover.png",
        "difficulty.png",
    }
    sheet = np.array(Image.open("output/b-preview/spreads-01.png"))
    assert tuple(sheet[40, 100]) != (255, 255, 255) == tuple(sheet[40, 400])  # page 1 faces nothing
    assert cli("preview", write("b.yaml", SMALL)).returncode == 0
    assert set(everything_in("output/b-preview")) == {"spreads-01.png", "difficulty.png"}


def test_a_file_that_comes_with_its_folder_after_it_was_missed_counts_as_changed():
    waiting = write("saving/mine.yaml", "frame: rounded")
    files = Files()
    with pytest.raises(Refusal):
        files.read(Path("art/mine.yaml"))
    assert not files.changed()
    waiting.parent.rename("art")
    assert files.changed()


@pytest.mark.thorough
def test_watch_survives_errors_and_sees_renames_and_used_files():
    write("b.yaml", SMALL)
    lines = queue.Queue()
    with subprocess.Popen(
        [*COMMAND, "preview", "b.yaml", "--watch"],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        threading.Thread(target=lambda: list(map(lines.put, process.stdout)), daemon=True).start()

        def next_round():
            said = ""
            while "Watching" not in said:
                said += lines.get(timeout=60)
            return said

        try:
            assert "Wrote" in next_round()
            first = everything_in("output/b-preview")
            write("saving.tmp", SMALL + "template: art/mine.yaml").replace("b.yaml")
            assert "no file" in next_round()
            write("saving/mine.yaml", "frame: rounded").parent.rename("art")
            assert "Wrote" in next_round()
            assert everything_in("output/b-preview") != first
            write("saving.tmp", "frame: wavy").replace("art/mine.yaml")
            assert "not a frame" in next_round()
        finally:
            process.kill()
