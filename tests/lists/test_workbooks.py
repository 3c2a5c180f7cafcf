"""Class lists in workbooks, which other libraries write here."""

import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest
from odf import opendocument, table, text

from mazebook import ConfigError
from mazebook.files import Files
from mazebook.lists.names import read_names
from support import SMALL, cli, one_in, posix_only, texts_of, write

CLASS = [["Register 2026"], [], [None, "No.", "Name", "Mark"], [None, 1, "Žofia  Malá", 7.5], [None, 2, "007"]]


def xlsx(*sheets):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Class {number}")
        for row in rows:
            sheet.append(row)
    book.save("list.xlsx")
    return Path("list.xlsx")


def ods(*sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for number, rows in enumerate(sheets):
        book.spreadsheet.addElement(sheet := table.Table(name=f"Class {number}"))
        for values in rows:
            sheet.addElement(row := table.TableRow())
            for value in values:
                row.addElement(cell := table.TableCell(**{"valuetype": "string"} if value else {}))
                if value:
                    cell.addElement(text.P(text=str(value)))
        # LibreOffice ends a formatted sheet with one empty row that stands for a million.
        sheet.addElement(row := table.TableRow(numberrowsrepeated=1_048_000))
        row.addElement(table.TableCell(numbercolumnsrepeated=16_384))
    book.save("list.ods")
    return Path("list.ods")


@pytest.mark.parametrize("saved", [xlsx, ods])
def test_a_workbook_is_read_as_its_csv_would_be(saved):
    names, (warning,) = read_names(saved([*CLASS[:4], [None, 2, "Bo"], [None, None, "Total", 7.5]]), Files())
    assert (names, warning.line) == (["Žofia Malá", "Bo"], 6)
    assert read_names(saved(CLASS).rename("list.csv"), Files(), ["No."]).names == ["1", "2"]


@pytest.mark.parametrize("saved", [xlsx, ods])
def test_other_sheets_are_named(saved):
    names, (warning,) = read_names(saved([["Ann"]], [["Bo"]]), Files())
    assert names == ["Ann"] and '"Class 0" is read, and not "Class 1"' in warning.message
    assert read_names(saved([["Exported on Monday"]], [["Name"], ["Bo"]]), Files()).names == ["Bo"]


def test_a_run_shows_whom_it_is_for_before_it_begins():
    result = cli("run", write("a.yaml", SMALL), "--names", xlsx([["Name"], ["Ann"], ["<b>Bo"]]), "-o", "run")
    assert result.stdout.startswith("The run is for 2 names: Ann, <b>Bo\n")
    assert "<b>Bo" in "".join(texts_of("run/a-0002.pdf"))


def test_a_document_is_refused():
    with zipfile.ZipFile("list.docx", "w") as document:
        document.writestr("word/document.xml", "<document/>")
    with pytest.raises(ConfigError, match="this is a document"):
        read_names(Path("list.docx"), Files())


def changed(path, part, old, new):
    with zipfile.ZipFile(path) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    (name,) = (name for name in parts if name.endswith(part))
    assert old in parts[name]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as copy:
        for own, content in parts.items():
            copy.writestr(own, content.replace(old, new) if own == name else content)
    return path


ENDLESS = {
    "a far corner": lambda: changed(xlsx([["Ann", "Bo"]]), "sheet2.xml", b'r="B1"', b'r="XFD1048576"'),
    "packed spaces": lambda: changed(xlsx([["Ann"]]), "sheet2.xml", b"<sheetData>", b"<sheetData>" + b" " * 30_000_000),
    "repeated cells": lambda: changed(ods([["Ann"]]), "content.xml", b'"16384"/>', b'"16384" office:value="1"/>'),
    "repeated spaces": lambda: changed(ods([["Ann"]]), "content.xml", b"Ann", b'<text:s text:c="2000000000"/>'),
}


@posix_only
@pytest.mark.parametrize("kind", one_in(2, ENDLESS))
def test_a_small_file_that_stands_for_a_huge_one_is_refused_within_a_cap_on_memory(kind):
    script = """if True:
        import resource, sys
        from mazebook.lists.names import Files, Path, read_names
        resource.setrlimit(resource.RLIMIT_DATA, (600_000_000,) * 2)
        read_names(Path(sys.argv[1]), Files())"""
    result = subprocess.run([sys.executable, "-c", script, ENDLESS[kind]()], capture_output=True, text=True)
    assert "over the limit" in result.stderr.splitlines()[-1]
