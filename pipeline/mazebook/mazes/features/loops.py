"""A maze with several ways through, made by opening a share of its dead ends."""

import math

from mazebook.mazes.carving import UnsolvedMaze
from mazebook.mazes.graph import links_of
from mazebook.mazes.grids.grid import Grid
from mazebook.puzzles.geometry import Passage
from mazebook.puzzles.recipe import Recipe
from mazebook.rng import Rng


def open_loops(recipe: Recipe, grid: Grid, carved: UnsolvedMaze) -> UnsolvedMaze:
    rng, links = Rng(recipe.seed, "loops"), links_of(len(grid), carved.passages)
    closed = {bridge.cell for bridge in carved.bridges}
    dead_ends = rng.shuffled([cell for cell, linked in enumerate(links) if len(linked) == 1])
    wanted = math.ceil(recipe.value("loops") * len(dead_ends))
    opened: list[Passage] = []
    for cell in dead_ends:
        ways = [other for other in grid.neighbours[cell] if other not in links[cell] and other not in closed]
        if wanted > 0 and len(links[cell]) == 1 and ways:
            other = rng.choice(ways)
            wanted -= 2 if len(links[other]) == 1 else 1
            links[cell].append(other)
            links[other].append(cell)
            opened.append((cell, other))
    return carved._replace(passages=carved.passages + opened)
