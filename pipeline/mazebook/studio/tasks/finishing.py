"""These tasks write the finished files, by the same steps as the commands."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from mazebook.config.book import Book
from mazebook.config.loading import load_book
from mazebook.errors import ConfigError, Loc, Problem, as_advice
from mazebook.files import Files
from mazebook.layout.imposition import how_to_print
from mazebook.lists.names import NoColumnChosen, read_names, roll_call
from mazebook.printers.preflight.findings import with_pages
from mazebook.publish.book_files import format_path, refuse_shared_files, with_ending
from mazebook.publish.listing import listing, write_listing
from mazebook.publish.neighbours import claim_output
from mazebook.publish.printings import make_printings, write_printings
from mazebook.publish.processes import Parcel, Reporter
from mazebook.publish.runs.run import Run
from mazebook.publish.workers import every_core
from mazebook.puzzles.puzzle import Puzzle
from mazebook.studio.messages import in_labels
from mazebook.studio.tasks.outputs import folder_for, with_answers_apart
from mazebook.studio.tasks.planning import key_of
from mazebook.text import spans

# Each rule of the preflight leads to the setting that most often mends what it finds.
_SETTINGS: dict[str, Loc] = {
    "page-size": ("page", "size"),
    "margins": ("page", "margin"),
    "blank-pages": ("page", "single_sided"),
    "bleed": ("print", "bleed"),
    "colour": ("print", "ink"),
    "page-count": ("batches",),
    **dict.fromkeys(("cover-size", "spine"), ("cover", "spine")),
    **dict.fromkeys(("line-weight", "type-size", "tint"), ("template",)),
}


class JobResult(NamedTuple):
    notes: Sequence[str] = ()
    warnings: Sequence[Problem] = ()


def build(reporter: Reporter, config: Path, name: str, mazes: Parcel[list[Puzzle]]) -> JobResult:
    book, pdf = load_book(config, files := Files()).for_copy(name=name), Path("output", f"{config.stem}.pdf")
    refuse_shared_files((format_path(pdf, variant), variant) for variant in book.with_formats)
    planned = mazes.opened if key_of(book.specs) == mazes.key else None
    printings = make_printings(claim_output(book, config, pdf), pdf, every_core(), reporter, planned)
    notes, warnings = write_printings(printings, pdf, files.paths).notes, list[Problem]()
    if (changes := printings[0].changes) and any(changes):
        notes[:0] = [f"{line}." for line in changes.told()]
    for printing in printings:
        book, path = printing.book, printing.pdf
        notes.append(book.printer.note)
        if book.printer.is_imposed:
            notes.append(how_to_print(book.settings.page.size, printing.pages))
        if book.printer.bound:
            reporter.begin(f"Checking the files for {book.printer.name}", 0)
            warnings += (found := list(_preflight(book, path)))
            notes += [] if found else [f"The files meet the rules checked for {book.printer.name}."]
    return JobResult(list(dict.fromkeys(filter(None, notes))), warnings)


def _preflight(book: Book, pdf: Path) -> Iterator[Problem]:
    from mazebook.printers.preflight.check import check
    from mazebook.printers.preflight.cover import check_cover

    stock = book.printer, book.settings.print.paper, book.ink
    for finding, pages in with_pages(check(pdf, *stock)[1]).items():
        reason = as_advice(finding.reason).about(f"page {spans(pages)}") if pages else finding.reason
        yield book.problem(_SETTINGS.get(finding.rule, ("print", "printer")), reason)
    for finding in check_cover(with_ending(pdf, "-cover.pdf"), pdf, *stock) if book.settings.cover else ():
        yield book.problem(_SETTINGS.get(finding.rule, ("cover",)), as_advice(finding.reason).about("the cover"))


def shop_pictures(reporter: Reporter, config: Path, printing: str) -> JobResult:
    pictures = dict(listing(load_book(config, files := Files()).only(printing or None), every_core(), reporter))
    return JobResult(write_listing(pictures, folder_for(config.stem, printing, "listing"), files.paths).notes)


class Pupils(NamedTuple):
    """A run is for the names in a file, or those that were typed, or else for so many copies with no name."""

    file: Path | None = None
    column: str = ""
    typed: str = ""
    copies: int = 1

    def names(self, files: Files, language: str) -> tuple[list[str], Sequence[Problem]]:
        if self.file:
            return read_names(self.file, files, [self.column] if self.column else (), language)
        if not self.typed.strip():
            return [""] * self.copies, ()
        return read_names(Path("the typed names.txt"), _Typed(self.typed), (), language)


class _Typed(Files):
    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def read(self, path: Path, most_megabytes: int = 0) -> bytes:
        return self._text.encode("utf-8-sig", "replace")


def names_in(_: Reporter, pupils: Pupils, language: str) -> dict[str, object]:
    """Return a summary of a list of names, or its problem, which offers the columns if one must be chosen."""
    try:
        names, warnings = pupils.names(Files(), language)
    except ConfigError as error:
        choices = list(error.choices.items()) if isinstance(error, NoColumnChosen) else []
        return {"problem": in_labels(error.problems[0].reason), "choices": choices}
    return {"count": len(names), "names": roll_call(names), "warnings": [warning.message for warning in warnings[:20]]}


def run(reporter: Reporter, config: Path, printing: str, pupils: Pupils, has_answers_apart: bool) -> JobResult:
    book = load_book(config, files := Files()).only(printing or None)
    folder, (names, _) = folder_for(config.stem, printing, "run"), pupils.names(files, book.settings.language)
    stem = folder.name.removesuffix("-run")
    job = Run(with_answers_apart(book) if has_answers_apart else book, names, folder, stem, files.paths)
    result = job.finish(every_core(), reporter, combined=True)
    if result.failures:
        raise ConfigError(*map(Problem, result.complaints()))
    note = f"{job.how_to_print} Each is also in the folder as a file of its own."
    return JobResult([note, *result.notes], list(map(Problem, result.warning_lines())))
