"""A list is read as rows of cells, whether it is a text file, a CSV file or a workbook."""

import csv
import io
import re
from pathlib import Path
from typing import NamedTuple

from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.files import Files

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_MOST_MEGABYTES, _MOST_ROWS = 20, 200_000
_CODE_PAGES = {"sk": "cp1250", "pl": "cp1250", "bg": "cp1251"}  # Windows has cp1252 for the other languages.
_OTHER_FORMATS = {
    rb"\{\\rtf": "rich text. Save it as plain text",
    rb"\xd0\xcf\x11\xe0": "an older Office file, or has a password. Save it as .xlsx with no password",
    rb"%PDF-": "a PDF. Copy the list into a plain text file",
    rb"(?i)<(\?xml|!doctype|html|table)": "a web page or XML. Save it as .xlsx or CSV",
}


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def __str__(self) -> str:
        return ", ".join(self.filled)


def read_rows(path: Path, files: Files, language: str, is_table: bool = False) -> tuple[list[Row], list[Problem]]:
    """Return the rows that are not empty, and warnings. `language` tells which code page an older file has."""
    data, warnings = files.read(path, _MOST_MEGABYTES), list[str]()
    try:
        if data.startswith(b"PK\3\4"):
            from mazebook.lists.workbooks import sheet_with_the_list

            sheet, warnings = sheet_with_the_list(data)
            rows = [Row(line, cells) for line, cells in enumerate(sheet, 1)]
        else:
            rows = _rows(_decoded(data, language), path, is_table or path.suffix.lower() in (".csv", ".tsv"))
    except Refusal as refusal:
        raise ConfigError(Problem(refusal.message, str(path))) from None
    rows = [Row(row.line, [" ".join(cell.split()) for cell in row.cells]) for row in rows]
    return [row for row in rows if any(row.cells)], [Problem(warning, str(path)) for warning in warnings]


def _decoded(data: bytes, language: str) -> str:
    from charset_normalizer import from_bytes

    for signature, remedy in _OTHER_FORMATS.items():
        if re.match(signature, data.removeprefix(b"\xef\xbb\xbf")):
            raise Refusal(f"this file is {remedy}.")
    encodings = ["utf_8", "utf_16", _CODE_PAGES.get(language, "cp1252")]
    matches = from_bytes(data, cp_isolation=encodings, threshold=1)
    match = min(matches, key=lambda found: "utf_8" not in found.could_be_from_charset, default=None)
    if match is None or re.search("[\0-\x08\x0e-\x19]", text := str(match)):
        raise Refusal("this is not text that can be read. Save it as .xlsx, or as CSV UTF-8.")
    if max(text.count("\n"), text.count("\r")) > _MOST_ROWS:
        raise Refusal(f"it is over the limit of {_MOST_ROWS:,} lines. Make it several lists.")
    return re.sub(r"(?m)^```\w*", "", text.strip("\ufeff\x1a"))  # A list copied from a chat has backticks around it.


def _rows(text: str, path: Path, is_table: bool) -> list[Row]:
    """Split the text into rows of cells. In a plain text file only tabs part columns, since a name may have a comma."""
    if not is_table and not any("\t" in line.strip() for line in text.splitlines()):
        return [Row(number, [line]) for number, line in enumerate(text.splitlines(), 1)]
    if stated := re.match(r'"?sep=(.)"?(?=[\r\n])', text):
        return _parsed(text[stated.end() :], stated[1], path)
    unquoted = re.sub(r'"[^"]*"', "", text).splitlines()
    # The delimiter is the mark in most rows. Commas count half, since they are common inside cells too.
    delimiter = max("\t;,", key=lambda mark: sum(mark in line for line in unquoted) * (1 if mark == "," else 2))
    return _parsed(text, delimiter if is_table else "\t", path)


def _parsed(text: str, delimiter: str, path: Path) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        fault = "text follows a closing quote" if "expected after" in str(error) else "a quote is never closed"
        message = f"{fault}. Remove the quote, or put the whole cell in quotes."
        raise ConfigError(Problem(message, str(path), line)) from None
    return rows
