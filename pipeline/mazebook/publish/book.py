"""A whole book: plan, lay out, render."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from mazebook.collector import collector_paused
from mazebook.config.book import DEFAULT_SEED, Book, PuzzleSpecs
from mazebook.drawing.ink import Ink
from mazebook.drawing.marks import Document
from mazebook.drawing.typesetting import DoesNotFit
from mazebook.errors import ConfigError, Loc, Problem, Refusal
from mazebook.layout.book.layout_book import LaidOut, lay_out
from mazebook.layout.book.page_count import foresee_page_count
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.cover.cover import design_for, lay_out_cover
from mazebook.layout.imposition import imposed, on_its_sheet
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording, loc_of
from mazebook.plan.puzzles import Puzzle, figure_warnings, plan, shortfalls
from mazebook.progress import SILENT, Progress
from mazebook.publish.advice import advised
from mazebook.publish.checks import check_early
from mazebook.publish.downloads import small_enough
from mazebook.publish.manifest import MANIFEST, manifest
from mazebook.publish.workers import Workers
from mazebook.render.flattening import flattened
from mazebook.render.pdf import to_pdf
from mazebook.text import spans


@dataclass
class BuildResult:
    puzzles: list[Puzzle]
    documents: dict[str, Document]  # by the ending of the file's name, as is `files`
    files: dict[str, bytes]  # the manifest comes last
    warnings: list[Problem]

    @property
    def pages(self) -> int:
        return len(self.documents[".pdf"].pages)


def style_of(book: Book, ink: Ink | None = None) -> Style:
    return Style(book.template, book.printer, ink or book.printer.ink(black=book.ink == "black"))


def screen_style(book: Book) -> Style:
    return style_of(book, Ink("grey" if book.ink == "black" else "rgb"))


def plan_on(specs: PuzzleSpecs, jobs: int, progress: Progress = SILENT) -> list[Puzzle]:
    with Workers(jobs) as workers:
        workers.expect(specs)
        return plan(specs, workers.parallel_map, progress)


@contextmanager
def located(book: Book, puzzles: Sequence[Puzzle] = ()) -> Iterator[None]:
    """Give a refusal its file and line, and an error the remedies that work."""
    try:
        yield
    except Refusal as refusal:
        loc = loc_of(refusal.text) if isinstance(refusal, DoesNotFit) else ()
        raise ConfigError(book.problem(loc, refusal.message)) from None
    except ConfigError as error:
        raise ConfigError(*(advised(book, problem, True, puzzles) for problem in error.problems)) from None


@collector_paused()
def make_book(
    book: Book, jobs: int = 1, progress: Progress = SILENT, planned: list[Puzzle] | None = None
) -> BuildResult:
    """A format is given the puzzles of its book."""
    style, words = style_of(book), Wording(book)
    with Workers(jobs) as workers:
        if not planned:
            workers.expect(book.specs)
        with located(book):
            warnings = [*book.specs.source.warnings, *_seed_warnings(book), *check_early(book, style, words)]
            if not planned:
                foresee_page_count(book, style, words)
            puzzles = planned or plan(book.specs, workers.parallel_map, progress)
        with located(book, puzzles):
            warnings += [*shortfalls(book.specs, puzzles), *figure_warnings(book.specs)]
            laid_out = lay_out(Pagination(book, style, words, puzzles), progress)
            warnings += [advised(book, warning, False, puzzles) for warning in laid_out.warnings]
            documents = {".pdf": laid_out.main} | ({"-answers.pdf": laid_out.booklet} if laid_out.booklet else {})
            if book.settings.cover:
                in_colour, pages = style_of(book, book.printer.ink(black=False)), len(laid_out.main.pages)
                documents["-cover.pdf"], more = lay_out_cover(
                    design_for(book, in_colour, words, puzzles, pages, laid_out.page_of)
                )
                warnings += more
        printed = {ending: _as_printed(book, ending, own) for ending, own in documents.items()}
        progress.begin("Writing the pages", sum(len(own.pages) for own in printed.values()))
        files = {ending: to_pdf(own, workers.parallel_map, progress) for ending, own in printed.items()}
    if not style.binding.has_facing_pages:
        files[".pdf"], too_large = small_enough(book, printed[".pdf"], files[".pdf"])
        warnings += too_large
    warnings += _inserted_warnings(book, laid_out, files[".pdf"])
    files[MANIFEST] = manifest(book, puzzles, laid_out, files)
    return BuildResult(puzzles, documents, files, list(dict.fromkeys(warnings)))


def _as_printed(book: Book, ending: str, document: Document) -> Document:
    if not book.printer.is_imposed:
        return flattened(document)
    if ending == "-cover.pdf":
        return replace(document, pages=[on_its_sheet(document.pages[0], book.settings.page.size)])
    return imposed(document)


def _seed_warnings(book: Book) -> Iterable[Problem]:
    batches = book.specs.batches
    if book.specs.seed == DEFAULT_SEED and not book.settings.seed and not all(batch.seed for batch in batches):
        message = "there is no seed, so a fixed one is used and others may get the same mazes. Add seed: with any text."
        yield Problem(message, book.specs.source.file)
    first_with: dict[str, int] = {}
    for index, batch in enumerate(batches):
        if batch.seed and (first := first_with.setdefault(batch.seed, index)) != index:
            message = (
                f"batch {first + 1} has this seed too, so the two may share mazes. Change it, unless that is meant."
            )
            yield book.specs.problem(index, "seed", message)


def _inserted_warnings(book: Book, laid_out: LaidOut, pdf: bytes) -> Iterable[Problem]:
    """What the printer would object to in the user's PDFs, as they lie in the book."""
    if not laid_out.inserted:
        return
    from mazebook.printers.preflight.check import check_pages

    alike: dict[tuple[Loc, str], list[int]] = {}
    pdf = to_pdf(laid_out.main) if book.printer.is_imposed else pdf
    for finding in check_pages(pdf, book.printer, book.ink, book.settings.page.size, laid_out.inserted):
        loc, page = laid_out.inserted[finding.page or 0]
        message = re.sub(", or check with .*", ".", finding.message)  # a flag is no remedy in a config
        alike.setdefault((loc, message), []).append(page + 1)
    for (loc, message), pages in alike.items():
        yield book.problem((*loc, "file"), f"{book.settings.matter[loc].file}, page {spans(pages)}: {message}")
