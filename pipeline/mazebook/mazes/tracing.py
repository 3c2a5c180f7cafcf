"""Tracing a solved maze into plain geometry. After this, nothing needs its grid."""

from array import array
from collections.abc import Sequence

from mazebook.mazes.carving import SolvedMaze
from mazebook.mazes.ends import at_cells
from mazebook.mazes.pulling import pulled_apart
from mazebook.mazes.steps import shown_features
from mazebook.puzzles.catalogue import look_of
from mazebook.puzzles.geometry import Doorway, MazeGeometry, decode_passages
from mazebook.puzzles.packed import PackedStrokes
from mazebook.puzzles.recipe import Recipe


def trace(recipe: Recipe, maze: SolvedMaze, codes: Sequence[int]) -> MazeGeometry:
    """`codes` are the maze's passages, as `encode_passages` gives them."""
    grid, _, bridges, ends, route, _, rule = maze
    passages = decode_passages(codes, len(grid))
    tunnels = {(bridge.before, bridge.after) for bridge in bridges}
    tunnel_mouths = [mouth for cell, before, after in bridges for mouth in ((before, cell), (cell, after))]

    starts = [route[0], *rule.cells_of("false-start")] if rule and ends.entrance else []
    others = (at_cells(grid, start, start).entrance for start in starts if start != ends.start)
    doors = list(filter(None, (ends.entrance, ends.exit, *others)))
    entrance = next((door for door in doors if door.cell == route[0]), None)
    direct, errands = _direct_way_and_errands(route) if rule else (route, [])
    route_line = grid.lines_through(direct, tunnels)

    inner_ends = [cell for cell, door in ((ends.start, ends.entrance), (ends.goal, ends.exit)) if not door]
    marked = {ends.start, ends.goal, *([*rule.cells(), *route] if rule else ())}
    marked_passages = [(mark.cell, mark.to) for mark in (rule.marks if rule else ()) if mark.to is not None]
    if rule and grid.clearings:  # A mark may slide along its path, and must keep clear of every other.
        marked_passages = [passage for a, b in passages for passage in ((a, b), (b, a))]

    geometry = MazeGeometry(
        look=look_of(recipe.grid, shown_features(recipe, maze)),
        figure=recipe.figure,
        bounds=grid.bounds,
        is_shaped=grid.shaped,
        is_rectangular=grid.rectangular,
        clearance=grid.clearance,
        narrowest=grid.narrowest(route),
        centres=grid.packed_centres,
        passage_codes=codes,
        bridges=bridges,
        ends=ends,
        route=array("l", route),
        placed_rule=rule,
        walls=PackedStrokes.of(grid.walls([*passages, *tunnel_mouths])),
        borders=PackedStrokes.of(grid.borders(passages)),
        floor=grid.packed_floor,
        open_rim=PackedStrokes.of(grid.outline(doors)),
        paths=grid.paths(passages, tunnels),
        doorways=[Doorway(door, grid.line_to(door), grid.rim[door.piece]) for door in doors],
        clearings=grid.clearings,
        place=grid.place(passages),
        route_line=PackedStrokes.of(route_line),
        open_route_line=PackedStrokes.of(grid.opened(route_line, direct, entrance, ends.exit)),
        errands=[(grid.lines_through(cells, tunnels), grid.lines_through(cells[1:], tunnels)) for cells in errands],
        rooms={cell: grid.room_in(cell) for cell in sorted(marked)},
        cell_floors={cell: grid.floor_of(cell) for cell in inner_ends},
        passage_lines={passage: grid.lines_through(passage, ()) for passage in marked_passages},
    )
    return pulled_apart(geometry) if recipe.value("spread") else geometry


def _direct_way_and_errands(walk: Sequence[int]) -> tuple[list[int], list[list[int]]]:
    """Part a walk into its direct way and its errands. Each errand runs from the direct way to where the walk turns."""
    direct: list[int] = []
    farthest: list[list[int]] = []
    for at, cell in enumerate(walk):
        if len(direct) > 1 and direct[-2] == cell:
            farthest += [list(direct)] if walk[at - 2] == cell else []
            direct.pop()
        else:
            direct.append(cell)
    kept = set(direct)
    return direct, [way[sum(cell in kept for cell in way) - 1 :] for way in farthest]
