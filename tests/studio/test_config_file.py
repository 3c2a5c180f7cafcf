import os
from pathlib import Path

import pytest

from mazebook.errors import ConfigError
from mazebook.studio.config_file import ConfigFile, Conflict
from mazebook.studio.editing.edits import Edit
from support import SMALL, posix_only

RETITLE = [Edit(op="set", path=("title",), value="Bär")]


def opened(data):
    (path := Path("book.yaml").resolve()).write_bytes(data)
    return ConfigFile(path)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_edit_keeps_the_line_ends_and_leaves_no_other_file(line_end):
    file = opened(SMALL.replace("\n", line_end).encode())
    file.edit(file.revision, RETITLE)
    assert file.path.read_bytes() == SMALL.replace('"T"', '"Bär"').replace("\n", line_end).encode()
    assert os.listdir() == ["book.yaml"]


def test_an_edit_from_elsewhere_is_not_overwritten():
    file = opened(SMALL.encode())
    revision = file.revision
    file.path.write_text(SMALL + "# mine\n")
    with pytest.raises(Conflict):
        file.edit(revision, RETITLE)
    assert file.text == file.path.read_text() == SMALL + "# mine\n"


def test_a_full_disk_leaves_the_file_whole(monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    file = opened(SMALL.encode())
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(ConfigError, match=r"cannot be saved \(No space"):
        file.edit(file.revision, RETITLE)
    assert (file.path.read_text(), os.listdir()) == (SMALL, ["book.yaml"])


def test_a_file_that_was_deleted_is_written_anew():
    file = opened(SMALL.encode())
    file.path.unlink()
    file.edit(file.revision, RETITLE)
    assert "batches" in file.path.read_text(encoding="utf-8")


def test_a_file_that_is_not_text_is_left_alone():
    file = opened(data := b"title: B\xe4r\n")
    with pytest.raises(ConfigError, match="left as it is"):
        file.edit(file.revision, [Edit(op="text", value=SMALL)])
    assert file.path.read_bytes() == data


@posix_only
def test_the_permissions_stay():
    file = opened(SMALL.encode())
    file.path.chmod(0o640)
    file.edit(file.revision, RETITLE)
    assert file.path.stat().st_mode & 0o777 == 0o640
