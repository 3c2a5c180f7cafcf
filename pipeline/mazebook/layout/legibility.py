"""Corridors too narrow for a pencil get a warning, and walls that would run together an error."""

from collections.abc import Callable

from mazebook.config.values import MM
from mazebook.layout.frames import LEAST_CELL, PER_PAGE
from mazebook.mazes.grids.grid import Size

_WEAVE_FACTOR = 2  # its walls are thick, and its bridges must show


def least_cell(weave: float) -> float:
    return LEAST_CELL * (_WEAVE_FACTOR if weave else 1)


def narrow_corridors(
    size: Size, per_page: int, corridor: float, wanted: float, corridor_at: Callable[[int], float], key: str
) -> str:
    """The finding and its remedies; `key` is the setting that holds `per_page`."""
    fewer = [count for count in PER_PAGE if count < per_page and corridor_at(count) >= wanted]
    smaller = Size(*(int(side * corridor / wanted * 0.98) for side in size))
    remedies = [f"{key}: {fewer[-1]}"] if fewer else []
    if min(smaller) > 1:
        remedies.append(f"at most {smaller}")
    if not fewer:
        remedies.append("a larger page")
    return f"{size} at {per_page} a page leaves corridors of {max(0, corridor) / MM:.1f} mm. Use {', or '.join(remedies)}."
