"""This module turns a book's documents into the PDFs that its printer or its shop takes."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from mazebook.config.book import Book
from mazebook.drawing.marks import Document
from mazebook.errors import Advice, Loc, Problem, as_advice
from mazebook.layout.book.layout_book import LaidOut
from mazebook.layout.imposition import imposed, on_its_sheet
from mazebook.progress import Progress
from mazebook.publish.downloads import fit_download_limit
from mazebook.publish.manuscripts import style_of
from mazebook.render.flattening import flattened
from mazebook.render.pdf import to_pdf
from mazebook.sharing import ParallelMap
from mazebook.text import spans


def render_pdfs(
    book: Book, documents: Mapping[str, Document], parallel_map: ParallelMap, progress: Progress
) -> tuple[dict[str, bytes], list[Problem]]:
    """Return the PDF of each document, by the ending of its file's name, and any warnings."""
    printed = {ending: _as_printed(book, ending, document) for ending, document in documents.items()}
    progress.begin("Writing the pages", sum(len(document.pages) for document in printed.values()))
    files = {ending: to_pdf(document, parallel_map, progress) for ending, document in printed.items()}
    if style_of(book).binding.has_facing_pages:
        return files, []
    download, warnings = fit_download_limit(book, printed[".pdf"], files[".pdf"])
    return files | {".pdf": download}, warnings


def inserted_warnings(book: Book, laid_out: LaidOut, pdf: bytes) -> Iterable[Problem]:
    """Yield what the printer would object to in the user's PDFs, as they lie in the book."""
    if not laid_out.inserted:
        return
    from mazebook.printers.preflight.check import check_pages

    alike: dict[tuple[Loc, Advice], list[int]] = {}
    pdf = to_pdf(laid_out.main) if book.printer.is_imposed else pdf
    for finding in check_pages(pdf, book.printer, book.ink, book.settings.page.size, laid_out.inserted):
        page = laid_out.inserted[finding.page or 0]
        advice = replace(as_advice(finding.reason), hint="")  # The hints name flags that only "mazebook check" has.
        alike.setdefault((page.loc, advice), []).append(page.index + 1)
    for (loc, advice), pages in alike.items():
        yield book.problem((*loc, "file"), advice.about(f"{book.settings.matter[loc].file}, page {spans(pages)}"))


def _as_printed(book: Book, ending: str, document: Document) -> Document:
    if not book.printer.is_imposed:
        return flattened(document)
    if ending == "-cover.pdf":
        return replace(document, pages=[on_its_sheet(document.pages[0], book.settings.page.size)])
    return imposed(document)
