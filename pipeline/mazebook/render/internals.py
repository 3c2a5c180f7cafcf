"""Every use of ReportLab's private attributes: how pages are packed, and a PDF's Info, ID and PDF/X entries."""

import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc

from mazebook.drawing.marks import Document

_DATE = "D:20000101000000+00'00'"  # PDF/X needs dates, and the clock must not reach the file
_PACKING = 4  # under half the time of ReportLab's level 6, for 4% more bytes


class _Info(pdfdoc.PDFInfo):  # type: ignore[misc]
    def __init__(self, entries: dict[str, Any]) -> None:
        super().__init__()
        self._entries = entries

    def format(self, document: Any) -> Any:
        return pdfdoc.PDFDictionary(self._entries).format(document)


def end_page(canvas: Any) -> None:
    canvas.showPage()
    page = canvas._doc.Pages.pages[-1]
    packed = pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFName("FlateDecode")})
    page.Contents, page.stream = pdfdoc.PDFStream(packed, zlib.compress(page.stream.encode(), _PACKING)), None


def identify(canvas: Any, document: Document, content_hash: str) -> None:
    """Call this last: setting a colour would raise the PDF version again."""
    doc = canvas._doc
    texts = {"Title": document.title or "Mazes", "Author": document.author, "Creator": "mazebook"}
    entries: dict[str, Any] = {}
    if document.pdfx:
        texts |= {"CreationDate": _DATE, "ModDate": _DATE}
        texts |= {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}
        entries["Trapped"] = pdfdoc.PDFName("False")
        intent = {
            "Type": pdfdoc.PDFName("OutputIntent"),
            "S": pdfdoc.PDFName("GTS_PDFX"),
            "OutputConditionIdentifier": pdfdoc.PDFString("CGATS TR 001"),
            "RegistryName": pdfdoc.PDFString("http://www.color.org"),
        }
        doc.Catalog.OutputIntents = pdfdoc.PDFArray([pdfdoc.PDFDictionary(intent)])
        doc.Catalog.__NoDefault__ = [*doc.Catalog.__NoDefault__, "OutputIntents"]
        doc.Catalog.Lang = None  # not in PDF 1.3
        doc._pdfVersion = (1, 3)
    doc.info = _Info(entries | {key: pdfdoc.PDFString(text) for key, text in texts.items() if text})
    doc._ID = f"[<{content_hash[:32]}><{content_hash[:32]}>]".encode()
