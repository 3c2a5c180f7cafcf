"""This module holds every use of ReportLab's private attributes: page compression, fonts, images, Info and ID."""

import zlib
from types import SimpleNamespace
from typing import Any

from PIL import Image
from reportlab.pdfbase import pdfdoc, pdfmetrics

from mazebook.drawing.marks import Document, Pixels
from mazebook.render.fonts import EmbeddedFont

_DATE = "D:20000101000000+00'00'"  # PDF/X needs dates, and the clock must not reach the file.
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_COMPRESSION_LEVEL = 4  # It takes under half the time of ReportLab's level 6, for 4% more bytes.


class _Info(pdfdoc.PDFInfo):  # type: ignore[misc]
    def __init__(self, entries: dict[str, Any]) -> None:
        super().__init__()
        self._entries = entries

    def format(self, document: Any) -> Any:
        return pdfdoc.PDFDictionary(self._entries).format(document)


def end_page(canvas: Any) -> None:
    canvas.showPage()
    page = canvas._doc.Pages.pages[-1]
    page.Contents, page.stream = _deflated(page.stream.encode()), None


def end_form(canvas: Any, name: str) -> None:
    canvas.endForm()
    form = canvas._doc.idToObject[canvas._doc.getXObjectName(name)]
    form.Contents, form.compression = _deflated(pdfdoc.pdfdocEnc(form.stream)), 0


def placeholder_font() -> str:
    """Return the name of a font that is never written. A canvas would otherwise list Helvetica, unembedded."""
    name = "mazebook-none"
    pdfmetrics.registerFont(
        SimpleNamespace(fontName=name, face=SimpleNamespace(name=name), _dynamicFont=1, _multiByte=0)
    )
    return name


def embed(canvas: Any, subset: EmbeddedFont[Any]) -> None:
    doc, (program, glyph_ids) = canvas._doc, subset.program()
    descriptor = _entries(
        Type="/FontDescriptor",
        FontName=f"/{subset.name}",
        Flags=4,
        FontBBox=pdfdoc.PDFArray([-1000, -500, 2500, 1500]),
        ItalicAngle=0,
        Ascent=900,
        Descent=-250,
        CapHeight=720,
        StemV=80,
        FontFile2=doc.Reference(_deflated(program, Length1=len(program))),
    )
    glyphs = _entries(
        Type="/Font",
        Subtype="/CIDFontType2",
        BaseFont=f"/{subset.name}",
        CIDSystemInfo=_entries(Registry="(Adobe)", Ordering="(Identity)", Supplement=0),
        FontDescriptor=doc.Reference(descriptor),
        W=pdfdoc.PDFArray([0, pdfdoc.PDFArray(subset.widths)]),
        CIDToGIDMap=doc.Reference(_deflated(glyph_ids)),
    )
    font = _entries(
        Type="/Font",
        Subtype="/Type0",
        BaseFont=f"/{subset.name}",
        Encoding="/Identity-H",
        DescendantFonts=pdfdoc.PDFArray([doc.Reference(glyphs)]),
        ToUnicode=doc.Reference(_deflated(subset.to_unicode())),
    )
    doc.idToObject[pdfdoc.BasicFonts].dict[subset.key] = doc.Reference(font)


def store_image(canvas: Any, name: str, pixels: Pixels, is_opaque: bool) -> None:
    """Store an image for `doForm` to draw. Where transparency is barred, a stencil cuts it out."""
    doc, (width, height) = canvas._doc, pixels.size
    entries: dict[str, Any] = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height}
    masks = {}
    if pixels.alpha and is_opaque:
        holes = Image.frombytes("L", pixels.size, pixels.alpha).point(lambda value: 255 * (value < 128), "1")
        masks["Mask"] = doc.Reference(_deflated(holes.tobytes(), ImageMask="true", BitsPerComponent=1, **entries))
    elif pixels.alpha:
        masks["SMask"] = doc.Reference(_deflated(pixels.alpha, ColorSpace="/DeviceGray", BitsPerComponent=8, **entries))
    entries |= {"ColorSpace": _SPACES[pixels.mode], "BitsPerComponent": 8, **masks}
    if pixels.jpeg and pixels.mode == "CMYK":  # Such a JPEG holds the inks inverted.
        entries["Decode"] = pdfdoc.PDFArray([1, 0] * 4)
    if pixels.jpeg:
        image = pdfdoc.PDFStream(_entries(Filter="/DCTDecode", **entries), pixels.jpeg)
    else:
        image = _deflated(pixels.data, **entries)
    doc.Reference(image, doc.getXObjectName(name))


def _entries(**entries: Any) -> Any:
    return pdfdoc.PDFDictionary(entries)


def _deflated(data: bytes, **entries: Any) -> Any:
    return pdfdoc.PDFStream(_entries(Filter="/FlateDecode", **entries), zlib.compress(data, _COMPRESSION_LEVEL))


def set_metadata(canvas: Any, document: Document, content_hash: str) -> None:
    """Set the PDF's version, Info and ID. Call this last, since setting a colour would raise the version again."""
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
        doc.Catalog.Lang = None  # PDF 1.3 has no such key.
    doc._pdfVersion = (1, 3) if document.pdfx else (1, 4)
    doc.info = _Info(entries | {key: pdfdoc.PDFString(text) for key, text in texts.items() if text})
    doc._ID = f"[<{content_hash[:32]}><{content_hash[:32]}>]".encode()
