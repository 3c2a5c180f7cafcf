from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from mazebook.cli import console
from mazebook.cli.options import Copy, Jobs, Name, Only, Quiet, Seed, cores, open_book
from mazebook.errors import ConfigError, Problem
from mazebook.text import counted, one_line, spans

if TYPE_CHECKING:
    from mazebook.publish.printings import BuiltFormat


def build(
    configs: Annotated[list[Path], Argument(help="One YAML config for each book.")],
    output: Annotated[Path | None, Option("--output", "-o", help="The PDF; by default output/<config>.pdf.")] = None,
    seed: Seed = None,
    copy: Copy = None,
    name: Name = None,
    only: Only = None,
    jobs: Jobs = None,
    quiet: Quiet = False,
) -> None:
    """Make a book's PDF and manifest, and its cover and answer booklet if it has them."""
    from mazebook.publish.book_files import format_path, output_path, refuse_shared_files
    from mazebook.publish.neighbours import claim_output
    from mazebook.publish.printings import make_printings, write_printings

    if len(configs) > 1 and (output or len({config.stem.casefold() for config in configs}) < len(configs)):
        raise ConfigError("these configs would write to one file. Build them one at a time, each with its own -o.")
    problems: list[Problem] = []
    opened = []
    for config in configs:
        try:
            book, files = open_book(config, seed, copy, name, only)
            pdf = output_path(config, output, files.paths)
            opened.append((config, claim_output(book, config, pdf, may_replace=bool(output)), files, pdf))
        except ConfigError as error:
            problems += error.problems
    refuse_shared_files((format_path(pdf, each), each) for _, book, _, pdf in opened for each in book.with_formats)
    for config, book, files, pdf in opened:
        try:
            with console.progress(config.name, quiet) as progress:
                printings = make_printings(book, pdf, cores(jobs), progress)
                change = write_printings(printings, pdf, files.paths)
        except ConfigError as error:
            problems += error.problems
            continue
        for printing in printings:
            console.warn(printing.warnings)
            if not quiet:
                _summarise(printing)
        console.warn(change.notes)
    if problems:
        raise ConfigError(*problems)


def _summarise(printing: "BuiltFormat") -> None:
    from mazebook.puzzles.maze import mazes_among
    from mazebook.puzzles.puzzle import by_batch

    book, puzzles, pages = printing.book, printing.puzzles, printing.pages
    held = counted(len(puzzles), book.specs.noun)
    console.say(f"{book.format}: " * bool(book.format) + f"{held} on {counted(pages, 'page')}")
    rows: list[tuple[str, ...]] = []
    for index, in_batch in by_batch(puzzles).items():
        mazes = sorted((maze for _, maze in mazes_among(in_batch)), key=lambda maze: maze.effort)
        extremes = mazes[:1] + mazes[-1:]
        rows.append((
            one_line(book.specs.fill(book.specs.batches[index].name)) or f"Batch {index + 1}",
            f"no. {spans([puzzle.number for puzzle in in_batch])}",
            "effort " * bool(extremes) + "..".join(dict.fromkeys(str(int(maze.effort)) for maze in extremes)),
            " to ".join(dict.fromkeys(maze.level for maze in extremes)),
        ))  # fmt: skip
    console.table([] if book.format else rows)
    if printing.changes:
        console.say(*printing.changes.told())
    for earlier in book.specs.avoid:
        if (earlier.seed, earlier.edition) == (book.specs.seed, book.specs.edition):
            console.say(
                f'Note: "{earlier.file}" has this seed and edition too, so a change to that book can change this one. '
                'Unless this one is printed already, give it its own, such as edition: "volume 2".'
            )
    if book.printer.is_imposed:
        from mazebook.layout.imposition import how_to_print

        cover = " The cover is one more sheet of that paper, printed on one side." * bool(book.settings.cover)
        console.say(how_to_print(book.settings.page.size, pages) + cover)
    if book.printer.note:
        console.say(f"Note: {book.printer.note}")
    for path in printing.paths:
        console.say(f"Wrote {path}")
