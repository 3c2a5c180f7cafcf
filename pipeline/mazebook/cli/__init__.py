"""The command line. Commands import their stages when they run, so that each pays only for what it uses."""


def main() -> None:
    from mazebook.cli.app import run

    run()
