"""Earlier output and the user's own files survive whatever goes wrong."""

import errno
import os

import pytest

import mazebook
from support import SMALL, cli, everything_in, write


def test_a_cover_left_from_an_earlier_build_is_pointed_out():
    mazebook.build(write("b.yaml", SMALL + "cover: true"))
    assert "b-cover.pdf" in cli("build", write("b.yaml", SMALL)).stderr


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_full_or_read_only_disk_leaves_earlier_output_whole(code, monkeypatch):
    mazebook.build(write("b.yaml", SMALL))
    before, synced = everything_in("output"), []

    def fail_on_the_second_file(descriptor):
        synced.append(descriptor)
        if len(synced) == 2:
            raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail_on_the_second_file)
    with pytest.raises(mazebook.ConfigError, match=os.strerror(code)):
        mazebook.build(write("b.yaml", SMALL.replace("6", "9")))
    assert everything_in("output") == before
