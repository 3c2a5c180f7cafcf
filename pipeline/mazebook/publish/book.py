"""A whole book, stage by stage."""

from collections.abc import Sequence
from dataclasses import dataclass

from mazebook.collector import collector_paused
from mazebook.config.book import Book, PuzzleSpecs
from mazebook.drawing.marks import Document
from mazebook.errors import Problem
from mazebook.layout.book.interior import Painting
from mazebook.layout.book.layout_book import LaidOut, lay_out
from mazebook.layout.book.page_count import foresee_page_count
from mazebook.layout.book.pagination import paginate
from mazebook.layout.cover.cover import design_for, lay_out_cover
from mazebook.layout.wording import Wording
from mazebook.plan.puzzles import for_format, plan
from mazebook.plan.warnings import figure_warnings, shortfalls
from mazebook.progress import SILENT, Progress
from mazebook.publish.advice import advised, located
from mazebook.publish.checks import check_early
from mazebook.publish.manifest import MANIFEST, manifest
from mazebook.publish.manuscripts import cover_style, manuscript_of, style_of
from mazebook.publish.pdfs import inserted_warnings, render_pdfs
from mazebook.publish.workers import Workers
from mazebook.puzzles.puzzle import Puzzle

_MANY_SCENES = 12  # So many take as long to paint as a worker takes to start.


@dataclass
class BuildResult:
    puzzles: list[Puzzle]
    documents: dict[str, Document]  # These and the files are by the ending of the file's name.
    files: dict[str, bytes]  # The manifest comes last.
    warnings: list[Problem]

    @property
    def pages(self) -> int:
        return len(self.documents[".pdf"].pages)


@collector_paused()
def make_book(
    book: Book, jobs: int = 1, progress: Progress = SILENT, planned: list[Puzzle] | None = None
) -> BuildResult:
    """Return the files of a book, without writing any. A format is given the puzzles `planned` for its book."""
    with Workers(jobs) as workers:
        if is_shared := jobs > 1 and _has_many_scenes(book):
            workers.start()
        with located(book):
            warnings = check_early(book)
            puzzles = for_format(book.specs, planned) if planned else _plan(book, workers, progress)
        with located(book, puzzles):
            warnings += [*shortfalls(book.specs, puzzles), *figure_warnings(book.specs)]
            paint = _painting(workers, book, puzzles) if is_shared else None
            pagination = paginate(manuscript_of(book, puzzles))
            laid_out = lay_out(pagination, progress, paint)
            warnings += [advised(book, warning, False, puzzles) for warning in laid_out.warnings]
            documents, cover_warnings = _with_cover(book, puzzles, laid_out)
        files, size_warnings = render_pdfs(book, documents, workers.parallel_map, progress)
    warnings += [*cover_warnings, *size_warnings, *inserted_warnings(book, laid_out, files[".pdf"])]
    files[MANIFEST] = manifest(book, puzzles, laid_out, files)
    return BuildResult(puzzles, documents, files, list(dict.fromkeys(warnings)))


def plan_on(specs: PuzzleSpecs, jobs: int, progress: Progress = SILENT) -> list[Puzzle]:
    with Workers(jobs) as workers:
        workers.expect(specs)
        return plan(specs, workers.parallel_map, progress)


def _has_many_scenes(book: Book) -> bool:
    """A scene on the user's own background does not count: its pixels take longer to send than to place."""
    themes = [(batch, theme) for batch in book.specs.batches if (theme := book.theme_of(batch))]
    has_photographs = any(batch.background or theme.background for batch, theme in themes)
    return sum(batch.count for batch, _ in themes) >= _MANY_SCENES and not has_photographs


def _painting(workers: Workers, book: Book, puzzles: list[Puzzle]) -> Painting:
    from mazebook.publish.drawing import painting_on  # It needs multiprocessing, which a small book does not.

    return painting_on(workers, book, puzzles)


def _plan(book: Book, workers: Workers, progress: Progress) -> list[Puzzle]:
    workers.expect(book.specs)
    foresee_page_count(book, style_of(book), Wording(book))
    return plan(book.specs, workers.parallel_map, progress)


def _with_cover(book: Book, puzzles: Sequence[Puzzle], laid_out: LaidOut) -> tuple[dict[str, Document], list[Problem]]:
    documents = {".pdf": laid_out.main} | ({"-answers.pdf": laid_out.booklet} if laid_out.booklet else {})
    if not book.settings.cover:
        return documents, []
    design = design_for(manuscript_of(book, puzzles, cover_style(book)), len(laid_out.main.pages), laid_out.page_of)
    cover, warnings = lay_out_cover(design)
    return documents | {"-cover.pdf": cover}, warnings
