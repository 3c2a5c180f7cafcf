from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from mazebook.cli import console
from mazebook.cli.options import Config, Folder, Jobs, Only, Quiet, Seed, cores, open_book
from mazebook.errors import ConfigError
from mazebook.text import spans


def run(
    config: Config,
    output: Folder,
    copies: Annotated[int | None, Option(help="How many copies.")] = None,
    names: Annotated[Path | None, Option(help="A text or CSV file: one copy for each name.")] = None,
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
    from mazebook.config.book import MOST_COPIES
    from mazebook.config.names import read_names
    from mazebook.publish.runs import executors
    from mazebook.publish.runs.run import Run

    if (copies is None) == (names is None):
        raise ConfigError("give either --copies N or --names FILE.")
    if column and not names:
        raise ConfigError("--column chooses from a list. Give --names FILE too.")
    if copies is not None and not 0 < copies <= MOST_COPIES:
        raise ConfigError(f"--copies: use a number from 1 to the limit of {MOST_COPIES:,} copies a run.")
    book, files = open_book(config, seed, only=only)
    people, doubts = read_names(names, files, column or ()) if names else ([""] * (copies or 0), [])
    console.warn(map(str, doubts))
    stem = ".".join(filter(None, (config.stem, book.format)))
    job = Run(replace(book, formats={}), people, output, stem, files.paths)
    where = (
        partial(executors.cluster, scheduler) if scheduler else partial(executors.local, min(cores(jobs), len(people)))
    )
    with console.progress(config.name, quiet) as progress:
        outcome = job.finish(where, progress)
    console.warn(f"copy {spans(sorted(numbers))}: {text}" for text, numbers in outcome.warnings.items())
    alike: dict[str, list[int]] = {}
    for copy, failure in sorted(outcome.failures.items()):
        alike.setdefault(failure, []).append(copy)
    for failure, numbers in alike.items():
        console.complain(f"copy {spans(numbers)} failed: {failure}")
    combined = job.combine(outcome) if combine else []
    if combined and outcome.failures:
        console.warn([f"{combined[0]} lacks copy {spans(sorted(outcome.failures))}."])
    if not combine and outcome.made and job.is_combined():
        console.warn([f"{stem}-all.pdf is from an earlier run. Add --combine to renew it."])
    if not quiet:
        for path in combined:
            console.say(f"Wrote {path}. {job.how_to_print}")
        console.say(
            f"{outcome.made} made, {outcome.kept} already done, {len(outcome.failures)} failed. Index: {job.index}"
        )
    raise Exit(2 if outcome.failures else 0)
