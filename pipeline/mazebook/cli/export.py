from typing import Annotated

from typer import Option

from mazebook.cli import console
from mazebook.cli.options import Config, Copy, Dpi, Folder, Jobs, Name, Only, Quiet, Seed, cores, open_book, parsed
from mazebook.config.reading.values import choice
from mazebook.errors import ConfigError
from mazebook.text import counted


def export(
    config: Config,
    output: Folder,
    extension: Annotated[str, Option("--format", help="svg, png, pdf or json.")] = "svg",
    dpi: Dpi = 300,
    transparent: Annotated[bool, Option("--transparent", help="No white ground.")] = False,
    pages: Annotated[bool, Option("--pages", help="Whole pages, in place of mazes.")] = False,
    seed: Seed = None,
    copy: Copy = None,
    name: Name = None,
    only: Only = None,
    jobs: Jobs = None,
    quiet: Quiet = False,
) -> None:
    """Write each puzzle and each answer as a file of its own, for Canva, Affinity or InDesign."""
    from mazebook.config.placeholders import refuse_unfilled
    from mazebook.publish.book import plan_on
    from mazebook.publish.export import FORMATS, FileFormat, exported_pages, exported_puzzles, write_export

    extension = parsed("--format", choice("a format", FORMATS), extension)
    if pages and extension == "json":
        raise ConfigError("--pages makes pictures, and JSON holds mazes. Use --format svg, png or pdf.")
    book, files = open_book(config, seed, copy, name, only)
    refuse_unfilled(book)
    console.warn(book.specs.source.warnings)
    with console.progress(config.name, quiet) as progress:
        puzzles = plan_on(book.specs, cores(jobs), progress)
        exported = exported_pages if pages else exported_puzzles
        made = exported(book, puzzles, output, FileFormat(extension, dpi, transparent))
        progress.begin("Writing the files", 0 if pages else len(puzzles) * (1 if extension == "json" else 2))
        change = write_export(progress.counting(made), output, files.paths)
    console.warn(change.notes)
    if not quiet:
        console.say(f"Wrote {counted(len(change.written), 'file')} to {output}")
