from mazebook.cli import console
from mazebook.cli.options import Config, Folder, Jobs, Name, Only, Quiet, Seed, cores, open_book


def listing(
    config: Config,
    output: Folder,
    seed: Seed = None,
    name: Name = None,
    only: Only = None,
    jobs: Jobs = None,
    quiet: Quiet = False,
) -> None:
    """Make pictures for a shop's page: the front cover, spreads from inside, and a banner."""
    from mazebook.publish.listing import listing, write_listing

    book, files = open_book(config, seed, name=name, only=only)
    console.warn(book.specs.source.warnings)
    with console.progress(config.name, quiet) as progress:
        pictures = dict(listing(book, cores(jobs), progress))
    change = write_listing(pictures, output, files.paths)
    console.warn(change.notes)
    if not quiet:
        console.say(*(f"Wrote {path}" for path in change.written))
