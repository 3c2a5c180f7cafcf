"""This module combines many of our PDFs into one, for an office printer.

Objects are written as they are read, so memory stays flat. Equal objects are stored once, and font subsets are pooled.
"""

import hashlib
import io
import zlib
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any, BinaryIO

import pikepdf

from mazebook.printers.binding import Binding, Side
from mazebook.render.pdf import pdf_of_fonts
from mazebook.render.pooled_fonts import FontPool, recoded

_PAGE_KEYS = ("/MediaBox", "/TrimBox", "/BleedBox", "/Resources")
_CATALOG_KEYS = ("/Lang", "/OutputIntents", "/OCProperties")


def combine(sources: Sequence[tuple[Path, Collection[int]]], title: str, file: BinaryIO) -> None:
    """Write the sources as one PDF. Each begins on a fresh sheet, as do the pages listed with it."""
    with pikepdf.open(sources[0][0]) as first:
        objects = _ObjectWriter(file, first.pdf_version)
        copier = _Copier(objects)
        info = objects.add(copier.entries(dict(first.docinfo.items()) | {"/Title": pikepdf.String(title)}))
        kept = copier.entries({key: first.Root[key] for key in _CATALOG_KEYS if key in first.Root})
    tree, fonts, pool, pages = objects.reserve(), objects.reserve(), FontPool(), []
    for source, on_fresh_sheets in sources:
        with pikepdf.open(source) as pdf:
            pages += _copy_pages(pdf, on_fresh_sheets, objects, pool, tree, fonts)
    with pikepdf.open(io.BytesIO(pdf_of_fonts(pool.fonts.values()))) as pdf:
        objects.put(fonts, _Copier(objects).entries(pdf.pages[0].Resources.Font))
    objects.put(tree, b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(pages), b" ".join(b"%d 0 R" % n for n in pages)))
    objects.close(objects.add(b"<</Type/Catalog/Pages %d 0 R%s" % (tree, kept.removeprefix(b"<<"))), info)


def _copy_pages(
    pdf: Any, on_fresh_sheets: Collection[int], objects: "_ObjectWriter", pool: FontPool, tree: int, fonts: int
) -> list[int]:
    source_fonts = pdf.pages[0].Resources.Font  # All pages share them.
    recodings = {key[1:].encode(): pool.take(font) for key, font in sorted(source_fonts.items())}
    copier, pages = _Copier(objects, {source_fonts.objgen: fonts}), []
    for number, page in enumerate(pdf.pages, 1):
        page.contents_coalesce()
        operators = recoded(page.Contents.read_bytes(), recodings)
        content = objects.add(_stream(b"<</Filter/FlateDecode>>", zlib.compress(operators, 4)))
        entries = copier.entries({key: page.obj[key] for key in _PAGE_KEYS if key in page.obj})
        pages.append(b"/Contents %d 0 R%s" % (content, entries.removeprefix(b"<<")))
        has_a_free_back = Binding().side_of(len(pages)) is Side.RIGHT
        if has_a_free_back and (number + 1 in on_fresh_sheets or number == len(pdf.pages)):
            boxes = copier.entries({key: page.obj[key] for key in _PAGE_KEYS[:-1] if key in page.obj})
            pages.append(b"/Resources<<>>" + boxes.removeprefix(b"<<"))
    return [objects.put(objects.reserve(), b"<</Type/Page/Parent %d 0 R%s" % (tree, page)) for page in pages]


def _stream(entries: bytes, data: bytes) -> bytes:
    return b"%s/Length %d>>\nstream\n%s\nendstream" % (entries.removesuffix(b">>"), len(data), data)


class _ObjectWriter:
    def __init__(self, file: BinaryIO, version: str) -> None:
        self._file, self._all = file, hashlib.md5(usedforsecurity=False)
        self._offsets: list[int] = []
        self._stored: dict[bytes, int] = {}
        file.write(b"%%PDF-%s\n%%\xe2\xe3\xcf\xd3\n" % version.encode())

    def reserve(self) -> int:
        self._offsets.append(0)
        return len(self._offsets)

    def put(self, number: int, body: bytes) -> int:
        self._offsets[number - 1] = self._file.tell()
        self._file.write(b"%d 0 obj\n%s\nendobj\n" % (number, body))
        self._all.update(body)
        return number

    def add(self, body: bytes) -> int:
        """Write an object unless the same body was added before, and return its number."""
        if (digest := hashlib.sha256(body).digest()) not in self._stored:
            self._stored[digest] = self.put(self.reserve(), body)
        return self._stored[digest]

    def close(self, root: int, info: int) -> None:
        start, size, name = self._file.tell(), len(self._offsets) + 1, self._all.hexdigest().encode()
        self._file.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        self._file.writelines(b"%010d 00000 n \n" % offset for offset in self._offsets)
        trailer = b"<</Size %d/Root %d 0 R/Info %d 0 R/ID[<%s><%s>]>>" % (size, root, info, name, name)
        self._file.write(b"trailer\n%s\nstartxref\n%d\n%%%%EOF\n" % (trailer, start))


class _Copier:
    """A copier serialises the values of one source, and writes the objects that they refer to."""

    def __init__(self, objects: _ObjectWriter, numbers: Mapping[tuple[int, int], int] = {}) -> None:
        self._objects = objects
        self._numbers: dict[tuple[int, int], int | None] = dict(numbers)  # An object has None while it is being copied.

    def entries(self, entries: Any) -> bytes:
        return b"<<%s>>" % b"".join(
            b"%s %s" % (pikepdf.Name(key).unparse(), self._value(value)) for key, value in sorted(entries.items())
        )

    def _value(self, value: Any) -> bytes:
        if not (isinstance(value, pikepdf.Object) and value.is_indirect):
            return self._body(value)
        if (key := value.objgen) not in self._numbers:
            self._numbers[key] = None
            body, reserved = self._body(value), self._numbers[key]
            self._numbers[key] = self._objects.put(reserved, body) if reserved else self._objects.add(body)
        self._numbers[key] = number = self._numbers[key] or self._objects.reserve()  # A cycle needs a number early.
        return b"%d 0 R" % number

    def _body(self, value: Any) -> bytes:
        if isinstance(value, pikepdf.Stream):
            entries = {key: entry for key, entry in value.stream_dict.items() if key != "/Length"}
            return _stream(self.entries(entries), value.read_raw_bytes())
        if isinstance(value, pikepdf.Dictionary):
            return self.entries(value)
        if isinstance(value, pikepdf.Array):
            return b"[%s]" % b" ".join(map(self._value, value.as_list()))
        if isinstance(value, pikepdf.Object):
            return value.unparse(resolved=True)
        return (
            f"{value:f}" if isinstance(value, Decimal) else "null" if value is None else str(value).lower()
        ).encode()
