"""This module puts pages of users' PDFs into a finished file. It takes only what they show: no link, form or script."""

import io
import re
from typing import Any

import pikepdf
from pikepdf import Matrix, Name, Rectangle

from mazebook.drawing.marks import Document, InsertedPage, Page
from mazebook.figures.pdf_fields import flatten_fields
from mazebook.figures.pdf_file import upright_box


def with_inserted(data: bytes, document: Document) -> bytes:
    sources: dict[bytes, pikepdf.Pdf] = {}  # They must stay open until the file is saved.
    with pikepdf.open(io.BytesIO(data)) as pdf:
        for page, sheet in zip(document.pages, pdf.pages):
            for inserted in page.inserted:
                if inserted.data not in sources:
                    sources[inserted.data] = source = pikepdf.open(io.BytesIO(inserted.data))
                    flatten_fields(source)
                    _keep_layers_hidden(source, pdf)
                form, matrix = _placed(sources[inserted.data].pages[inserted.page], inserted, page)
                name = Name(f"/In{page.inserted.index(inserted)}")
                sheet.add_resource(pdf.copy_foreign(form), Name.XObject, name)
                sheet.contents_add(b"q %s cm %s Do Q\n" % (matrix.encode(), name.unparse()), prepend=True)
        # PDF/X-1a is version 1.3, and preflight reports what that cannot hold.
        version = "" if document.pdfx else max(source.pdf_version for source in sources.values())
        pdf.save(file := io.BytesIO(), deterministic_id=True, min_version=version, fix_metadata_version=False)
    # The two IDs of a new file are the same. An editor changes the second, which is how an edit is known.
    body, trailer, end = file.getvalue().rpartition(b"\ntrailer ")
    return body + trailer + re.sub(rb"/ID \[<\w{32}>(<\w{32}>)\]", rb"/ID [\1\1]", end)


def _placed(source: pikepdf.Page, inserted: InsertedPage, page: Page) -> tuple[Any, Matrix]:
    form = source.as_form_xobject()
    trim, box = upright_box(form), Rectangle(*page.pdf_box(inserted.box))
    if inserted.bleeds:
        form.BBox = source.obj.get("/BleedBox", source.cropbox)
    scale = box.width / trim.width
    return form, Matrix(scale, 0, 0, scale, box.llx - scale * trim.llx, box.lly - scale * trim.lly)


def _keep_layers_hidden(source: pikepdf.Pdf, pdf: pikepdf.Pdf) -> None:
    """Copy the source's list of hidden layers, without which all layers would show."""
    root: Any = source.Root
    hidden = root.get("/OCProperties", {}).get("/D", {}).get("/OFF", [])
    if len(hidden) and Name.OCProperties not in pdf.Root:
        pdf.Root.OCProperties = pikepdf.Dictionary(OCGs=[], D=pikepdf.Dictionary(OFF=[]))
    for layer in map(pdf.copy_foreign, hidden):
        pdf.Root.OCProperties.OCGs.append(layer)
        pdf.Root.OCProperties.D.OFF.append(layer)
