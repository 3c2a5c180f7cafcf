"""This module tells which pictures a child could take for each other, from templates/art/look-alikes.yaml."""

from functools import cache

from mazebook.bundled import bundled_data
from mazebook.figures.figure import Figure
from mazebook.figures.library import library_name


def look_alike(one: Figure, other: Figure) -> bool:
    """Return whether they are the same picture, or one resembles or holds the other."""
    first, second = library_name(one), library_name(other)
    return bool(first == second or {*_groups_of(first)} & {*_groups_of(second)}) if first and second else one == other


@cache
def _groups_of(name: str) -> list[str]:
    return [group for group, names in bundled_data("art", "look-alikes").items() if name in names]
