"""What is printed is the maze that was generated: read back from the pixels of finished PDFs."""

import itertools

import networkx as nx
import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

import mazebook
from mazebook.drawing.masks import grown
from mazebook.puzzles.catalogue import ALGORITHMS, TILINGS
from stages import Staged, crossed, some
from support import THOROUGH, View, build, slow, write

WALL, PAPER = 70, 235  # greys under the first are wall, and between the two, route


def read_square_maze(view, columns, rows):
    """Open sides, sides that the route crosses, and the same two for the rim."""
    opened, crossed = set(), set()
    for x, y in itertools.product(range(-1, columns), range(-1, rows)):
        for dx, dy in ((1, 0), (0, 1)):
            if (y if dx else x) >= 0:
                middle = (x + 0.5 + dx / 2, y + 0.5 + dy / 2)
                cells = (
                    y * columns + x if min(x, y) >= 0 else None,
                    (y + dy) * columns + x + dx if x + dx < columns and y + dy < rows else None,
                )
                side = frozenset(cells) if None not in cells else (middle, cells[0] if cells[1] is None else cells[1])
                if view.darkest_near(middle, 1) > WALL:
                    opened.add(side)
                    if view.at(middle) < PAPER:
                        crossed.add(side)
    return [
        ({s for s in sides if isinstance(s, frozenset)}, sorted(s[1] for s in sides if isinstance(s, tuple)))
        for sides in (opened, crossed)
    ]


@pytest.mark.parametrize("template", [slow("classic"), "kids", slow("large-print"), slow("worksheet")])
def test_square_mazes_and_their_keys(template):
    batches = [
        {"algorithm": list(ALGORITHMS), "size": "9x11..14x12", "count": 11, "per_page": 4},
        {"size": "12x9", "start_goal": False, "count": 2, "per_page": 2},
        {"size": "8x8", "ends": "farthest", "count": 3, "per_page": 12},
        {"size": "9x9", "start": [1, 4], "goal": [6, 6]},
    ]
    built = build({"template": template, "print": {"ink": "black", "bleed": template == "kids"}, "batches": batches})
    for entry in built.mazes:
        maze = mazebook.generate(**entry["keys"])
        columns, rows = maze.bounds[2:]
        doors = {2: [], 4: [maze.start]}.get(entry["batch"], sorted([maze.start, maze.goal]))
        (passages, openings), drawn = read_square_maze(View(built.pdf, entry["puzzle"], maze), columns, rows)
        assert passages == set(map(frozenset, maze.passages))
        assert openings == doors
        assert drawn == (set(), [])
        read = nx.Graph(list(map(tuple, passages)))
        assert nx.is_tree(read) and len(read) == columns * rows
        key_walls, key_route = read_square_maze(View(built.pdf, entry["answer"], maze), columns, rows)
        assert key_walls == (passages, openings)
        route = nx.shortest_path(read, maze.start, maze.goal)
        assert key_route == (set(map(frozenset, itertools.pairwise(route))), doors)


def test_a_closed_maze_is_unmarked_and_its_key_is_marked():
    built = build({"batches": [{"size": 7, "start_goal": False}]})
    entry = built.mazes[0]
    maze = mazebook.generate(**entry["keys"])
    puzzle, key = (View(built.pdf, entry[view], maze) for view in ("puzzle", "answer"))
    assert all(puzzle.at(cell) == 255 for cell in maze.cells)
    assert {i for i, cell in enumerate(maze.cells) if key.at(cell) < WALL} == {maze.start, maze.goal}


SHAPES = [(None, 0), ("elephant", 0), ("ring", 1), ({"text": "B4"}, 3)]


@pytest.mark.parametrize(("grid", "shape", "holes"), crossed(TILINGS, SHAPES), ids=str)
def test_a_closed_maze_is_one_region_with_no_loose_wall(grid, shape, holes):
    size = "45x26" if grid == "triangle" else "30x26"
    batch = {"grid": grid, "shape": shape, "size": size, "start_goal": False, "count": 3 if THOROUGH else 1}
    book = Staged({"batches": [batch | {"algorithm": ["recursive-backtracker", "kruskal", "eller"]}]})
    for number in book.numbers:
        maze, view = book.maze(number), book.view(number, border=5)
        ink = view.grey < 128
        regions, count = ndimage.label(~ink)
        (region,) = {regions[view.index(cell)] for cell in maze.cells}
        assert region not in (0, regions[0, 0])
        assert np.count_nonzero(np.bincount(regions.ravel())[1:] > 12) == 2 + holes, count
        assert ndimage.label(ink, np.ones((3, 3)))[1] == 1
        # A pencil line a quarter of a cell wide still reaches every cell.
        roomy, _ = ndimage.label(~grown(ink, view.per_cell / 8))
        (reached,) = {roomy[view.index(cell)] for cell in maze.cells}
        assert reached


@pytest.mark.parametrize(("grid", "shape"), crossed(TILINGS, [*(shape for shape, _ in SHAPES), "snowman"]), ids=str)
def test_the_route_runs_from_door_to_door_and_touches_no_wall(grid, shape):
    """Drawn twice, with invisible walls and with an invisible route, since one would hide the other."""
    size = "45x26" if grid == "triangle" else "30x26"
    batch = {
        "grid": grid,
        "shape": shape,
        "size": size,
        "ends": "farthest" if grid == "hex" else "opposite",
    }
    books = []
    for hidden in ("route", "start", "walls"):
        colours = {
            "route": "route: white",
            "start": "route: white, start: white, goal: white",
            "walls": "start: white, goal: white",
        }
        template = write(f"{hidden}.yaml", f"colours: {{{colours[hidden]}}}")
        config = {"template": template, "answers": {"per_page": 1}, "batches": [batch]}
        books.append(Staged(config, books[0].puzzles if books else None))
    maze = books[0].maze()
    marked, walls, solved = (book.view(key=True, per_cell=48, border=24) for book in books)
    wall = walls.grey < 200
    route, marks = (solved.grey < 200) & ~wall, (marked.grey < 200) & (walls.grey > 250)
    beside_wall = grown(wall, 1)
    assert not (route & beside_wall).any()
    assert not (marks & beside_wall).any() and marks.any()
    assert ndimage.label(route, np.ones((3, 3)))[1] == 1
    on_route = grown(route, (0.999 if grid == "circle" else 0.249) * solved.per_cell)
    assert all(on_route[solved.index(maze.cells[cell])] for cell in maze.solution)
    pieces, count = ndimage.label(marks)
    assert count >= 2 and set(pieces[marks & grown(route, 0.8 * solved.per_cell)]) == set(range(1, count + 1))


@pytest.mark.parametrize("shape", [None, slow("heart")])
def test_a_weave_shows_its_bridges_and_breaks_the_route_under_them(shape):
    book = Staged({"answers": {"per_page": 1}, "batches": [{"weave": 1, "size": 16, "shape": shape, "count": 3}]})
    tunnels_on_route = 0
    for number in some(book.numbers, 1):
        maze, puzzle, key = book.maze(number), book.view(number, per_cell=40), book.view(number, key=True, per_cell=40)
        steps, cells = set(map(frozenset, itertools.pairwise(maze.solution))), np.array(maze.cells)
        for a, b in maze.passages:
            on_the_way = [puzzle.at(cells[a] + (cells[b] - cells[a]) * i / 80) for i in range(81)]
            middle = tuple((cells[a] + cells[b]) / 2)
            if middle in maze.cells:
                assert ndimage.label(np.array(on_the_way) < 110)[1] == 2  # the bridge's two rails
                if {a, b} in steps and maze.cells.index(middle) not in maze.solution:
                    tunnels_on_route += 1
                    assert key.at(middle) == 255 and key.at(cells[a]) < 150
            elif np.hypot(*(cells[a] - cells[b])) == 1:
                assert min(on_the_way) > 200
    assert tunnels_on_route


def test_a_pictures_key_shades_whole_cells():
    built = build({"batches": [{"picture": "heart", "size": 26}]})
    maze = mazebook.generate(**built.mazes[0]["keys"])
    view = View(built.pdf, built.mazes[0]["answer"], maze)
    for corner in (-0.3, 0.3):
        assert {i for i, (x, y) in enumerate(maze.cells) if view.at((x + corner, y + corner)) < PAPER} == set(
            maze.solution
        )


@pytest.mark.parametrize(
    "keys",
    [{}, slow({"grid": "hex", "ends": "farthest"}), {"grid": "circle", "ends": "centre"}, slow({"shape": "rabbit"})],
    ids=str,
)
def test_icons_never_cover_a_wall(keys):
    Image.new("RGB", (500, 400), (150, 150, 150)).save("block.png")
    write(
        "block.svg",
        '<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9" fill="#969696"/></svg>',
    )
    book = Staged({"batches": [{"size": 18, "count": 4, "start_icon": "block.png", "goal_icon": "block.svg", **keys}]})
    for number in some(book.numbers, 1):
        view = book.view(number, border=70)
        icons = ndimage.binary_opening(abs(view.grey.astype(int) - 150) < 3, np.ones((4, 4)))
        assert ndimage.label(icons)[1] == 2
        assert view.grey[ndimage.binary_dilation(icons, iterations=1)].min() > 140


@pytest.mark.parametrize(("template", "ink"), [slow("classic", "black"), slow("kids", "black"), ("kids", "colour")])
def test_on_dense_keys_the_route_is_dark_and_the_walls_are_light(template, ink):
    batches = [{"size": "36x44", "count": 4}, {"size": 8, "count": 4}]
    book = Staged({"template": template, "print": {"ink": ink}, "batches": batches})
    for number in (4, 5):
        maze, puzzle, key = book.maze(number), book.view(number), book.view(number, key=True)
        assert {cell for cell, point in enumerate(maze.cells) if key.at(point) < PAPER} == set(maze.solution)
        assert max(key.at(maze.cells[cell]) for cell in maze.solution) < 85
        for corner in ((x + 0.5, y + 0.5) for x, y in maze.cells if y + 1 < maze.bounds[3]):
            assert puzzle.darkest_near(corner) < 100 and 120 < key.darkest_near(corner) < 190


@pytest.mark.parametrize(("size", "is_dense"), [("8x9", False), ("19x21", True)])
def test_a_key_of_trails_is_dense_by_the_width_of_its_paths(size, is_dense):
    batch = {"grid": "trails", "size": size, "count": 4}
    built = build({"answers": {"per_page": 4}, "print": {"ink": "black"}, "batches": [batch]})
    maze = mazebook.generate(**built.mazes[0]["keys"])
    key = View(built.pdf, built.mazes[0]["answer"], maze, per_cell=60)
    assert key.unit > 3 * 72 / 25.4  # walls this far apart would not be dense
    on_route = np.median([key.at(maze.cells[cell]) for cell in maze.solution])
    assert (on_route < 20) == is_dense and on_route < PAPER
