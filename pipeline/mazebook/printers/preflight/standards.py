"""This module checks what a whole file must be, or must not hold: PDF/X, scripts and layers."""

import re
from collections.abc import Iterator
from typing import Any

import pikepdf

from mazebook.files import MEGABYTE
from mazebook.printers.preflight.findings import Finding
from mazebook.printers.preflight.opening import Opened
from mazebook.printers.printer import Printer


def file_findings(file: Opened, printer: Printer) -> Iterator[Finding]:
    pdf = file.pdf
    if printer.bound and "/First" in pdf.Root.get("/Outlines", {}):
        yield Finding("bookmarks", "it has bookmarks. Export it without them.")
    if printer.bound and len(pdf.Root.get("/OCProperties", {}).get("/OCGs", ())):  # type: ignore[call-overload]
        yield Finding("layers", "it has layers, and hidden ones may print. Export it with its layers merged.")
    if printer.bound and _has_script(pdf):
        yield Finding("javascript", "it holds JavaScript. Export it as a plain print PDF.")
    if file.size > printer.most_megabytes * MEGABYTE:
        yield Finding("file-size", f"it is over {printer.name}'s limit of {printer.most_megabytes} MB.")
    if printer.pdfx:
        yield from _pdfx(pdf)


def standard_of(pdf: pikepdf.Pdf) -> str:
    """Return the version of PDF/X-1a or PDF/X-3 that a file states, such as "1a:2001". It is empty for any other."""
    stated = " ".join(str(pdf.docinfo.get(key, "")) for key in ("/GTS_PDFXConformance", "/GTS_PDFXVersion"))
    return found[1] if (found := re.search(r"PDF/X-((?:1a|3)(?::\d+)?)", stated)) else ""


def _pdfx(pdf: pikepdf.Pdf) -> Iterator[Finding]:
    info, standard = pdf.docinfo, standard_of(pdf)
    version = "1.4" if standard.endswith("2003") else "1.3"
    intents: Any = pdf.Root.get("/OutputIntents", [])
    needs = {
        f"PDF version {version}": pdf.pdf_version <= version,
        "the PDF/X keys": standard,
        "a title and dates": all(key in info for key in ("/Title", "/CreationDate", "/ModDate")),
        "the Trapped key": str(info.get("/Trapped", "")) in ("/True", "/False"),
        "an output intent": any(intent.get("/S") == "/GTS_PDFX" for intent in intents),
        "a TrimBox on each page": all("/TrimBox" in page.obj or "/ArtBox" in page.obj for page in pdf.pages),
    }
    if missing := [need for need, met in needs.items() if not met]:
        yield Finding("pdfx", f"it lacks {', '.join(missing)}. Export it as PDF/X-1a:2001 or PDF/X-3:2002.")


def _has_script(pdf: pikepdf.Pdf) -> bool:
    owners: list[Any] = [pdf.Root, *(part for page in pdf.pages for part in (page.obj, *page.obj.get("/Annots", ())))]
    for owner in filter(None, owners):
        actions = owner.get("/OpenAction"), owner.get("/A"), *dict(owner.get("/AA", {})).values()
        if any(isinstance(action, pikepdf.Dictionary) and "/JS" in action for action in actions):
            return True
    return "/JavaScript" in pdf.Root.get("/Names", {})
