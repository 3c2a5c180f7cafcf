from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from mazebook.cli import console
from mazebook.cli.options import Config, Folder, Jobs, Only, Quiet, Seed, cores, open_book
from mazebook.errors import ConfigError
from mazebook.text import counted


def run(
    config: Config,
    output: Folder,
    copies: Annotated[int | None, Option(help="How many copies.")] = None,
    names: Annotated[Path | None, Option(help="A text, CSV, .xlsx or .ods file: one copy for each name.")] = None,
    column: Annotated[
        list[str] | None, Option(help="The column with the names, by heading or number. Several are joined.")
    ] = None,
    seed: Seed = None,
    only: Only = None,
    combine: Annotated[bool, Option("--combine", help="Also put every copy into one file, to print.")] = False,
    jobs: Jobs = None,
    scheduler: Annotated[str | None, Option(help="The tcp:// address of a Dask scheduler.")] = None,
    quiet: Quiet = False,
) -> None:
    """Make a print run in which every copy has its own mazes. Run it again to finish what is missing."""
    from mazebook.lists.names import MOST_COPIES, read_names, roll_call
    from mazebook.publish.runs.run import Run

    if (copies is None) == (names is None):
        raise ConfigError("give either --copies N or --names FILE.")
    if column and not names:
        raise ConfigError("--column chooses from a list. Give --names FILE too.")
    if copies is not None and not 0 < copies <= MOST_COPIES:
        raise ConfigError(f"--copies: use a number from 1 to the limit of {MOST_COPIES:,} copies a run.")
    book, files = open_book(config, seed, only=only)
    language = book.settings.language
    people, warnings = read_names(names, files, column or (), language) if names else ([""] * (copies or 0), [])
    console.warn(warnings)
    if names and not quiet:
        console.say(f"The run is for {counted(len(people), 'name')}: {roll_call(people)}")
    stem = ".".join(filter(None, (config.stem, book.format)))
    job = Run(book, people, output, stem, files.paths)
    with console.progress(config.name, quiet) as progress:
        outcome = job.finish(cores(jobs), progress, combine, scheduler)
    console.warn([*outcome.warning_lines(), *outcome.notes])
    for complaint in outcome.complaints() if outcome.failures else ():
        console.complain(complaint)
    if not quiet:
        for path in outcome.combined:
            console.say(f"Wrote {path}. {job.how_to_print}")
        counts = f"{outcome.made} made, {outcome.kept} already done, {len(outcome.failures)} failed."
        console.say(counts if outcome.failures else f"{counts} Index: {job.index}")
    raise Exit(2 if outcome.failures else 0)
