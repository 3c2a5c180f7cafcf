"""Places, read back from their ink. A pencil may cross any line that is not dark."""

import itertools

import networkx as nx
import numpy as np
import pytest
import shapely
from PIL import Image
from scipy import ndimage

from mazebook.bundled import bundled_data
from mazebook.config.model.outfits import outfit_names
from mazebook.config.model.theme import built_in_themes
from mazebook.drawing.geometry import flatten
from mazebook.drawing.marks import BLACK
from mazebook.layout import art
from mazebook.puzzles.catalogue import PLACES
from stages import Staged
from support import graph_of, one_in, slow, write

DARK = 120
INKS = ("colour", "line", "grey")
SIZES = ("6x7", "9x10", "13x14", "8x9", "12x8", "11x12", "7x11")
# No part of a way is more than so many cells from the middle of a passage.
REACH = {"ramparts": 0.52, "streets": 0.36, "rooms": 1.1, "hedges": 0.72, "islands": 0.72}


@pytest.fixture(autouse=True)
def black_scenery(monkeypatch):
    """Paint each picture of the scenery solid black, so that one which strays onto a way shuts it."""
    symbols = art._symbols

    def blackened(name, mode, ink, quiet, tints):
        edge, inside = symbols(name, mode, ink, quiet, tints)
        return edge, art.Symbol([edge.shapes[0]._replace(fill=BLACK)], edge.reach) if quiet else inside

    monkeypatch.setattr(art, "_symbols", blackened)


def book_with(place, outfit, turn):
    """Return one page in this outfit, under a theme that has it. The turn chooses the size, the ink and the weather."""
    themes = [name for name in built_in_themes() if outfit in bundled_data("themes", name)["places"][place]]
    theme = themes[turn % len(themes)]
    palettes = bundled_data("themes", theme)["palettes"]
    write("one.yaml", f"extend: {theme}\nplaces: {{{place}: {outfit}}}\npalettes: [{palettes[turn % len(palettes)]}]")
    batch = {"grid": place, "size": SIZES[turn % len(SIZES)]}
    keys = {"seed": f"{outfit} {turn}", "theme": "one.yaml", "art": INKS[turn % 3], "answers": "none"}
    keys |= {"hero": {"name": "Mia", "child": "girl"}} if turn % 4 == 2 else {}  # Her gear must hide no way either.
    return Staged({"template": "storybook", "batches": [batch]} | keys)


def seen(book, key=False):
    """Return the page at two pixels to the point."""
    maze, (left, _, right, _) = book.maze(), book.box(key=key)
    return book.view(key=key, per_cell=round(2 * (right - left) / maze.bounds[2]), border=30)


def distance_from(view, points):
    marked = np.ones(view.grey.shape, bool)
    marked[tuple(np.transpose([view.index(point) for point in points]))] = False
    return ndimage.distance_transform_edt(marked) / view.per_cell


def points_on(strokes):
    lines = shapely.segmentize(shapely.MultiLineString([flatten(stroke) for stroke in strokes]), 0.02)
    return shapely.get_coordinates(lines).tolist()


def assert_one_way_in_plain_sight(book):
    geometry, maze, view = book.puzzles[0].record.geometry, book.maze(), seen(book)
    place, runs = geometry.place, geometry.paths.runs.unpack()
    rows, columns = np.indices(view.grey.shape)

    def within(centre, radius):
        y, x = view.index(centre)
        return (rows - y) ** 2 + (columns - x) ** 2 <= (radius * view.per_cell) ** 2

    # The hero, the goal, their labels and the arrow may cover what lies at the ends.
    arrow = within(geometry.clearings[maze.start].mouth(maze.cells[maze.start], 0.1), 0.42)
    ends = np.any([within(centre, 0.98 * radius) for centre, radius in place.stands.values()], axis=0)
    if scene := book.placed().scene:
        scale, left, top = scene.fitted.pen.placing
        for box in filter(None, (end.label_box for end in scene.scene._ends)):
            (y0, x0), (y1, x1) = (view.index(((x - left) / scale, (y - top) / scale)) for x, y in (box[:2], box[2:]))
            assert not any(y0 < y < y1 and x0 < x < x1 for y, x in map(view.index, maze.cells))
            ends[y0:y1, x0:x1] = True
    regions, _ = ndimage.label((view.grey > DARK) & ~ends)
    way = regions == regions[view.index(maze.cells[maze.solution[3]])]
    from_a_passage = distance_from(view, points_on(runs))
    assert way[(from_a_passage < 0.075) & ~arrow & ~ends].all(), "something hides or shuts a passage"

    stubs = [[maze.cells[cell], centre] for cell, (centre, _) in geometry.clearings.items()]
    from_a_way = distance_from(view, points_on([*runs, *stubs, *place.barriers.values()]))
    yards = np.any([within(centre, 1.8 * radius) for centre, radius in place.stands.values()], axis=0)
    assert not (way & ~yards & (from_a_way > REACH[place.name])).any(), "the way runs out into the scenery"

    # A second way anywhere would run round something, and leave a hole in this one.
    holes, _ = ndimage.label(ndimage.binary_fill_holes(way) & ~way)
    areas = np.bincount(holes[~ends & ~arrow].ravel())[1:] / view.per_cell**2
    assert areas.max(initial=0) < 0.03, "there is a way round"

    first, last = (view.index(maze.cells[maze.solution[step]]) for step in (1, -1))
    for cell in maze.solution[3 : -2 : 1 + len(maze.solution) // 4]:
        parts, _ = ndimage.label(way & ~within(maze.cells[cell], 0.9))
        assert parts[first] != parts[last] or not parts[first]


def assert_strings_keep_apart(book):
    geometry, maze, view = book.puzzles[0].record.geometry, book.maze(), seen(book)
    shade = np.median([view.at(cell) for cell in maze.cells])
    ink = ndimage.binary_opening(abs(view.grey - shade) < 25, iterations=1)  # This leaves out the scenery's fine lines.
    beside = ndimage.binary_dilation(ink, iterations=6) & ~ndimage.binary_dilation(ink, iterations=3)
    assert abs(np.median(view.grey[beside]) - shade) > 80, "the strings do not stand out"
    top, bottom = (sorted(y for _, y in maze.cells)[rank] for rank in (len(geometry.starts), -len(geometry.starts) - 1))
    tangled = ink.copy()
    tangled[: view.index((0, top))[0]] = tangled[view.index((0, bottom))[0] :] = False
    pieces, _ = ndimage.label(tangled)
    owners = [
        {pieces[view.index(maze.cells[cell])] for cell in string if top < maze.cells[cell][1] < bottom} - {0}
        for string in nx.connected_components(graph_of(maze))
    ]
    assert all(owners) and not any(a & b for a, b in itertools.combinations(owners, 2)), "two strings touch"

    unders = {under for _, under in geometry.place.crossings}
    for passage, run in zip(maze.passages, geometry.paths.runs.unpack()):
        missing = 0.02 * sum(not ink[view.index(point)] for point in points_on([run]))
        assert 0.1 < missing < 0.75 if passage in unders else missing < 0.2


def cases(places):
    """Try each outfit in colour, and in line art unless it only varies another. A default run has one of each place."""
    outfits = [(place, outfit) for place in places for outfit in outfit_names(place)]
    return [
        (pytest.param if ink == 0 and outfit == outfit_names(place)[0] else slow)(place, outfit, 3 * rank + ink)
        for rank, (place, outfit) in enumerate(outfits)
        for ink in range(3)
        if (True, "like" not in bundled_data("places/outfits", place)[outfit], rank % 4 == 0)[ink]
    ]


@pytest.mark.parametrize(("place", "outfit", "turn"), cases(REACH))
def test_a_place_joins_start_to_goal_in_one_way_and_nothing_hides_it(place, outfit, turn):
    assert_one_way_in_plain_sight(book_with(place, outfit, turn))


@pytest.mark.parametrize(("place", "outfit", "turn"), cases(["tangle"]))
def test_strings_never_touch_and_break_only_where_they_pass_under(place, outfit, turn):
    assert_strings_keep_apart(book_with(place, outfit, turn))


@pytest.mark.parametrize("outfit", one_in(5, outfit_names("tangle")))
def test_strings_show_by_night(outfit):
    write("night.yaml", f"places: {{tangle: {outfit}}}\npalettes: {{ground: night, sky: navy, far: black, land: teal}}")
    assert_strings_keep_apart(Staged({"theme": "night.yaml", "answers": "none", "batches": [{"grid": "tangle"}]}))


@pytest.mark.parametrize("place", PLACES)
def test_a_place_is_sound_on_plain_paper(place):
    book = Staged({"answers": "none", "batches": [{"grid": place, "size": "8x9"}]})
    (assert_strings_keep_apart if place == "tangle" else assert_one_way_in_plain_sight)(book)


@pytest.mark.parametrize("place", one_in(5, PLACES))
def test_a_place_is_sound_over_a_dark_image(place):
    Image.new("RGB", (1300, 1700), (28, 37, 80)).save("night.png")
    book = Staged({"theme": "farm", "answers": "none", "batches": [{"grid": place, "background": "night.png"}]})
    (assert_strings_keep_apart if place == "tangle" else assert_one_way_in_plain_sight)(book)


@pytest.mark.parametrize("place", PLACES)
def test_a_key_marks_the_cells_of_the_route_and_no_others(place):
    write("blue.yaml", "extend: storybook\ncolours: {route: blue, walls: '#999999'}")
    book = Staged({"template": "blue.yaml", "batches": [{"grid": place, "count": 4}]})
    maze, view = book.maze(), seen(book, key=True)
    assert {cell for cell, centre in enumerate(maze.cells) if view.at(centre) < 60} == set(maze.solution)
