"""The cells of an .xlsx or .ods workbook are read as text.

A workbook is a zip file, and a few bytes of it can stand for billions of cells. The library that reads it would set
aside memory for them all, so its parts are unpacked within a limit and measured first.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from mazebook.errors import Refusal
from mazebook.files import MEGABYTE
from mazebook.lists.headings import heads_words, is_heading
from mazebook.text import quoted

_MOST_UNPACKED, _MOST_CELLS, _MOST_CHARACTERS = 20 * MEGABYTE, 1_000_000, 200_000_000
_NEEDED_PART = re.compile(r"(\.xml|\.rels|^mimetype)$")
_NOT_A_WORKBOOK = "this is a document, or a workbook that is not whole. Save the list again as .xlsx or CSV."
_TOO_LARGE = (
    f"it is over the limit of {_MOST_UNPACKED // MEGABYTE} MB unpacked, or of {_MOST_CELLS:,} cells. "
    "Copy the list alone into a new workbook."
)


def sheet_with_the_list(data: bytes) -> tuple[list[list[str]], list[str]]:
    """Return the rows of the first sheet that has a heading, or else shows anything, and a warning of the others."""
    try:
        workbook = CalamineWorkbook.from_filelike(_measured(data))
        shown = (sheet.name for sheet in workbook.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible)
        sheets = [sheet for sheet in map(workbook.get_sheet_by_name, shown) if sheet.height]
        sheets.sort(key=lambda sheet: not any(map(_is_a_heading, sheet.to_python(nrows=10))))
        rows = sheets[0].to_python(skip_empty_area=False) if sheets else []
    except Refusal:
        raise
    except (CalamineError, zipfile.BadZipFile, SyntaxError, ValueError, RuntimeError, OSError, EOFError, zlib.error):
        raise Refusal(_NOT_A_WORKBOOK) from None
    warnings = []
    if others := ", ".join(quoted(sheet.name) for sheet in sheets[1:]):
        finding = f"only the sheet {quoted(sheets[0].name)} is read, and not {others}."
        warnings = [f"{finding} For another, save it as a file of its own."]
    return [[str(cell).removesuffix(".0" * isinstance(cell, float)) for cell in row] for row in rows], warnings


def _is_a_heading(row: Sequence[object]) -> bool:
    cells = list(map(str, row))
    return is_heading(cells) or any(map(heads_words, cells))


def _measured(data: bytes) -> io.BytesIO:
    """Return the workbook packed anew without its pictures, so that it holds no more than has been measured."""
    cells = longest = 0
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed := io.BytesIO(), "w") as copy:
        parts = {part.filename: part for part in source.infolist() if _NEEDED_PART.search(part.filename)}
        if sum(part.file_size for part in parts.values()) > _MOST_UNPACKED:
            raise Refusal(_TOO_LARGE)
        for name, part in parts.items():
            with source.open(part) as file:
                copy.writestr(name, content := file.read(part.file_size))
            if name != "mimetype" and content.strip():
                root = ElementTree.fromstring(content)
                cells += _excel_cells(root) + sum(map(_open_document_cells, _named(root, "table")))
                longest = max(longest, *map(_length, _named(root, "si", "table-cell")), 0)
    if cells > _MOST_CELLS or cells * longest > _MOST_CHARACTERS:
        raise Refusal(_TOO_LARGE)
    packed.seek(0)
    return packed


def _excel_cells(root: Element) -> int:
    """Return how many cells lie between the corner and the last that is filled."""
    rows = columns = line = 0
    for row in _named(root, "row"):
        line, column = int(row.get("r") or line + 1), 0
        for cell in row:
            column += 1
            if place := re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", "").upper()):
                column = sum((ord(letter) - 64) * 26**rank for rank, letter in enumerate(place[1][::-1][:8]))
                line = int(place[2])
            if len(cell):
                rows, columns = max(rows, line), max(columns, column)
    return rows * columns


def _open_document_cells(table: Element) -> int:
    """Return how many cells an .ods sheet spans. Its rows and cells say how often they are repeated."""
    rows = columns = line = 0
    for row in _named(table, "table-row"):
        line, column = line + _number(row, "number-rows-repeated"), 0
        for cell in row:
            column += _number(cell, "number-columns-repeated")
            if len(cell) or any("value" in key or "formula" in key for key in cell.attrib):
                rows, columns = line, max(columns, column)
    return rows * columns


def _length(cell: Element) -> int:
    spaces = sum(_number(run, "c") for run in _named(cell, "s"))
    return spaces + sum(map(len, (*cell.itertext(), *cell.attrib.values())))


def _named(root: Element, *names: str) -> Iterable[Element]:
    return (element for element in root.iter() if element.tag.rpartition("}")[2] in names)


def _number(element: Element, name: str) -> int:
    return next((abs(int(value)) for key, value in element.items() if key.rpartition("}")[2] == name), 1)
