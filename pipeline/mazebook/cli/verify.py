from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from mazebook.cli import console
from mazebook.cli.options import Config, Jobs, cores, open_book
from mazebook.text import counted


def verify(
    config: Config,
    manifest: Annotated[Path, Argument(help="The manifest kept from the printed book.")],
    jobs: Jobs = None,
) -> None:
    """Before a reprint: check that the config still gives every maze that was printed."""
    from mazebook.config.manifest import read_manifest
    from mazebook.publish.verify import differences

    book, files = open_book(config)
    recorded = read_manifest(manifest, files)
    with console.progress(config.name) as progress:
        found = list(differences(book, recorded, cores(jobs), progress))
    if found:
        console.say(*found, f"Not as recorded: {counted(len(found), book.specs.noun)}.")
        raise Exit(1)
    console.say(f"Every {book.specs.noun} is as recorded ({len(recorded.puzzles)} checked).")
    flags = {
        "seed": recorded.seed != book.specs.seed and recorded.seed,
        "copy": recorded.copy_number,
        "name": recorded.name,
        "only": recorded.printing,
    }
    if needed := " ".join(f'--{flag} "{value}"' for flag, value in flags.items() if value):
        console.say(f"To reprint this book, build it with {needed}")
