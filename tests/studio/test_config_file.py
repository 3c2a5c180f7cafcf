import os
import time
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
    file.edit(file.text, RETITLE)
    assert file.path.read_bytes() == SMALL.replace('"T"', '"Bär"').replace("\n", line_end).encode()
    assert os.listdir() == ["book.yaml"]


def test_a_change_from_elsewhere_is_kept_and_a_clash_is_left_to_the_user():
    file = opened(SMALL.encode())
    file.path.write_text(SMALL + "# theirs\n")
    file.edit(SMALL, RETITLE)
    assert file.path.read_text(encoding="utf-8") == SMALL.replace('"T"', '"Bär"') + "# theirs\n"
    file.path.write_text(theirs := SMALL.replace('"T"', '"Theirs"'))
    with pytest.raises(Conflict):
        file.edit(SMALL, RETITLE)
    assert file.path.read_text() == theirs
    file.edit(SMALL, RETITLE, insists=True)
    assert "Bär" in file.text


def test_a_change_that_an_old_copy_wiped_is_kept_until_the_user_has_chosen():
    file = opened(SMALL.encode())
    file.edit(SMALL, RETITLE)
    for theirs in (SMALL.replace("size: 7", "size: 8"), SMALL.replace("size: 7", "size: 9")):
        file.path.write_text(theirs + " " * len(file.text))
        file.reread()
    again = ConfigFile(file.path)
    assert "Bär" not in again.text and "Bär" in again.with_wiped_changes
    again.settle(puts_back=True)
    assert again.text.strip() == theirs.replace('"T"', '"Bär"').strip()
    assert ConfigFile(file.path).with_wiped_changes == again.text and not os.listdir(".mazebook")


def test_a_wiped_change_does_not_come_back_over_newer_typing():
    def type_in(key, value):
        file.edit(file.text, [Edit(op="set", path=(key,), value=value)])

    file = opened(SMALL.encode())
    type_in("subtitle", "Ours")
    type_in("author", "Mr Bro")
    file.path.write_text(SMALL.replace("size: 7", "size: 8"))
    file.reread()
    type_in("author", "Mr Brownlow")
    file.settle(puts_back=True)
    assert all(kept in file.text for kept in ("Ours", "Mr Brownlow", "size: 8"))


@pytest.mark.parametrize("is_emptied_first", [False, True])
def test_an_editor_that_had_reloaded_wipes_nothing(is_emptied_first):
    file = opened(SMALL.encode())
    file.edit(SMALL, RETITLE)
    for text in [""] * is_emptied_first + [file.text.replace("size: 7", "size: 10")]:
        file.path.write_text(text, encoding="utf-8")
        file.reread()
    assert file.with_wiped_changes == file.text == text


@pytest.mark.parametrize("stages", [[""], ["", "", ""], [None, None], [SMALL[:9], SMALL[:20]]])
def test_a_save_that_is_still_going_on_is_waited_for(monkeypatch, stages):
    """The editor's save goes one stage further each time that the studio waits. None stands for no file."""

    def go_on(_):
        if to_come:
            stage = to_come.pop(0)
            file.path.unlink(missing_ok=True) if stage is None else file.path.write_text(stage)

    file = opened(SMALL.encode())
    file.edit(SMALL, RETITLE)
    to_come = [*stages, theirs := SMALL.replace("size: 7", "size: 8")]
    monkeypatch.setattr(time, "sleep", go_on)
    go_on(0)
    file.reread()
    assert (file.text, file.outside_saves) == (theirs, 1)
    assert file.with_wiped_changes == theirs.replace('"T"', '"Bär"')


def test_a_file_that_windows_will_not_replace_while_it_is_read_is_written_in_place(monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    file = opened((SMALL + "# a long comment\n").encode())
    monkeypatch.setattr(os, "replace", refuse)
    file.edit(file.text, [Edit(op="text", value=SMALL)])
    assert (file.path.read_text(), os.listdir()) == (SMALL, ["book.yaml"])


def test_the_new_text_is_written_straight_into_the_folder_whose_permissions_it_must_inherit(monkeypatch):
    file, sources, replace = opened(SMALL.encode()), [], os.replace
    monkeypatch.setattr(os, "replace", lambda old, new: sources.append(Path(old).parent) or replace(old, new))
    file.edit(SMALL, RETITLE)
    assert sources == [file.path.parent]


def test_a_full_disk_leaves_the_file_whole(monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    file = opened(SMALL.encode())
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(ConfigError, match=r"cannot be saved \(No space"):
        file.edit(file.text, RETITLE)
    assert (file.path.read_text(), os.listdir()) == (SMALL, ["book.yaml"])


def test_a_file_that_was_deleted_is_written_anew():
    file = opened(SMALL.encode())
    file.path.unlink()
    file.edit(file.text, RETITLE)
    assert "batches" in file.path.read_text(encoding="utf-8")


def test_a_file_that_is_not_text_is_left_alone():
    file = opened(data := b"title: B\xe4r\n")
    with pytest.raises(ConfigError, match="left as it is"):
        file.edit(file.text, [Edit(op="text", value=SMALL)])
    assert file.path.read_bytes() == data


@posix_only
def test_the_permissions_stay():
    file = opened(SMALL.encode())
    file.path.chmod(0o640)
    file.edit(file.text, RETITLE)
    assert file.path.stat().st_mode & 0o777 == 0o640
