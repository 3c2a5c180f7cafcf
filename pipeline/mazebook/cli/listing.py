from mazebook.cli import console
from mazebook.cli.options import Config, Folder, Jobs, Only, Quiet, Seed, cores, open_book


def listing(
    config: Config, output: Folder, seed: Seed = None, only: Only = None, jobs: Jobs = None, quiet: Quiet = False
) -> None:
    """Make pictures for a shop's page: the front cover, spreads from inside, and a banner."""
    from mazebook.publish.listing import NAMES, listing
    from mazebook.publish.writing import changing

    book, files = open_book(config, seed, only=only)
    console.warn(book.lineup.source.warnings)
    with console.progress(config.name, book.lineup.count, quiet) as advance:
        pictures = dict(listing(book, cores(jobs), advance))
    with changing(output, files.paths) as change:
        for name, data in pictures.items():
            change.write(output / name, data)
        for path in output.iterdir():
            if NAMES.fullmatch(path.name) and path.name not in pictures:  # left by a longer book
                change.remove(path)
    if not quiet:
        console.say(*(f"Wrote {path}" for path in change.written))
