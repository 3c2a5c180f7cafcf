"""Lists of names."""

from pathlib import Path

import pytest

from mazebook import ConfigError
from mazebook.config.names import read_names
from mazebook.files import Files
from support import write


@pytest.mark.parametrize(
    ("text", "told"),
    [("Ann;3b\n", ":1: this row has several"), ("\nName\nAnn\n", ":2: .* heading"), ("\n \n", "0 names")],
)
def test_ambiguous_lists_of_names_are_refused(text, told):
    with pytest.raises(ConfigError, match=told):
        read_names(write("names.csv", text), Files())


def test_a_column_of_a_spreadsheet():
    Path("names.csv").write_bytes('"Novák, Anna",\r\n,\r\nBo,\r\n'.encode("utf-16"))
    assert read_names(Path("names.csv"), Files()) == ["Novák, Anna", "Bo"]
