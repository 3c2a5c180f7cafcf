"""The book's hero rides in or wears what suits the place, as templates/places/gear.yaml says."""

from collections.abc import Collection
from dataclasses import replace

from mazebook.bundled import bundled_data
from mazebook.figures.figure import Figure


def geared(hero: Figure, words: Collection[str]) -> Figure:
    """Return the hero with the gear for a page that these words describe."""
    gears = bundled_data("places", "gear").items()
    return replace(
        hero, gear=next(name for name, gear in gears if any({*own.split()} <= {*words} for own in gear["for"]))
    )
