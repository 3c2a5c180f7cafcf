from typing import Annotated

from typer import Option

from mazebook.cli import console
from mazebook.cli.options import Config, Copy, Dpi, Folder, Jobs, Name, Quiet, Seed, cores, open_book, parsed
from mazebook.text import counted


def export(
    config: Config,
    output: Folder,
    kind: Annotated[str, Option("--format", help="svg, png, pdf or json.")] = "svg",
    dpi: Dpi = 300,
    seed: Seed = None,
    copy: Copy = None,
    name: Name = None,
    jobs: Jobs = None,
    quiet: Quiet = False,
) -> None:
    """Write each puzzle and each answer as a file of its own, for Canva, Affinity or InDesign."""
    from mazebook.config.reading.values import choice
    from mazebook.publish.book import plan_on
    from mazebook.publish.export import FORMATS, exported
    from mazebook.publish.writing import write_all

    kind = parsed("--format", choice("a format", FORMATS), kind)
    book, files = open_book(config, seed, copy, name)
    console.warn(book.lineup.source.warnings)
    with console.progress(config.name, book.lineup.count * (2 if kind == "json" else 3), quiet) as advance:
        puzzles = plan_on(book.lineup, cores(jobs), advance)
        paths = write_all(
            output, ((advance(), file)[1] for file in exported(book, puzzles, output, kind, dpi)), files.paths
        )
    if not quiet:
        console.say(f"Wrote {counted(len(paths), 'file')} to {output}")
