from pathlib import Path
from typing import Annotated

from typer import Option

from mazebook.cli import console
from mazebook.cli.options import Config, Copy, Jobs, Name, Only, Seed, cores
from mazebook.errors import ConfigError
from mazebook.files import Files


def preview(
    config: Config,
    watch: Annotated[bool, Option("--watch", help="Draw again whenever the config or its files are saved.")] = False,
    output: Annotated[Path | None, Option("--output", "-o", help="By default output/<config>-preview.")] = None,
    seed: Seed = None,
    copy: Copy = None,
    name: Name = None,
    only: Only = None,
    jobs: Jobs = None,
) -> None:
    """Draw the book as facing pages, with its cover and its difficulty curve, as PNG pictures."""
    from mazebook.config.loading import load_book
    from mazebook.config.placeholders import with_a_stand_in
    from mazebook.publish.book import make_book
    from mazebook.publish.preview import write_previews

    folder = output or Path("output", f"{config.stem}-preview")

    def draw(files: Files) -> None:
        book = with_a_stand_in(load_book(config, files).for_copy(seed, copy, name).only(only))
        with console.progress(config.name) as progress:
            made = make_book(book, cores(jobs), progress)
            change = write_previews(book, made, folder, files.paths)
        console.warn([*made.warnings, *change.notes])
        console.say(*(f"Wrote {path}" for path in change.written))

    if not watch:
        return draw(Files())
    while True:
        try:
            draw(files := Files())
        except ConfigError as error:
            console.complain(error)
        console.complain("Watching for changes. Press Ctrl-C to stop.")
        _wait_for_change(files)


def _wait_for_change(files: Files) -> None:
    """Return once a file is saved. Folders are watched, since many editors rename a new file over the old."""
    import watchfiles

    if files.changed():  # A file was saved while the last preview was drawn.
        return
    folders = {next(folder for folder in path.parents if folder.is_dir()) for path in files.paths}
    watched = set(map(str, files.paths))
    events = watchfiles.watch(*folders, watch_filter=None, recursive=False, rust_timeout=1000, yield_on_timeout=True)
    for changes in events:
        if any(path in watched for _, path in changes) or files.changed():
            return
