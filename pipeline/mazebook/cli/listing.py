from mazebook.cli import console
from mazebook.cli.options import Config, Folder, Jobs, Only, Quiet, Seed, cores, open_book


def listing(
    config: Config, output: Folder, seed: Seed = None, only: Only = None, jobs: Jobs = None, quiet: Quiet = False
) -> None:
    """Make pictures for a shop's page: the front cover, spreads from inside, and a banner."""
    from mazebook.publish.listing import listing, write_listing

    book, files = open_book(config, seed, only=only)
    console.warn(book.lineup.source.warnings)
    with console.progress(config.name, quiet) as progress:
        pictures = dict(listing(book, cores(jobs), progress))
    paths = write_listing(pictures, output, files.paths)
    if not quiet:
        console.say(*(f"Wrote {path}" for path in paths))
