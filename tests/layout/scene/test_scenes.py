"""Illustrated pages, read back from their ink and their text."""

import io
import itertools
import re
from collections import Counter

import numpy as np
import pikepdf
import pypdfium2
import pytest
import shapely
from PIL import Image, ImageDraw
from scipy import ndimage

import mazebook
from mazebook.bundled import bundled_data
from mazebook.config.model.theme import built_in_themes
from mazebook.drawing.geometry import flatten
from mazebook.drawing.masks import grown
from mazebook.layout.art import Art
from mazebook.layout.scene.materials import _PATHS, _WALLS
from mazebook.printers.preflight.check import check
from mazebook.printers.printer import load_printer
from stages import Staged, some
from support import THOROUGH, View, build, colours, graph_of, ink_margins, pixels, slow, texts_of, write

THEMES = built_in_themes()
BOOK = {"template": "storybook", "theme": "farm"}


def stamps_on(pdf, page):
    """How often each stored drawing is used on a page."""
    with pikepdf.open(pdf) as document:
        return Counter(str(op.operands[0]) for op in pikepdf.parse_content_stream(document.pages[page - 1], "Do"))


def without_pictures(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as document:
        for page in document.pages:
            for form in page.Resources.get("/XObject", {}).values():
                form.write(b"")
        document.save(bare := io.BytesIO())
    return bare.getvalue()


def bare_theme(material):
    """Return a theme with this material and no scenery, which would take most of the time."""
    return str(write("bare.yaml", f"palettes: [{{ground: paper, texture: none}}]\n{material}"))


def path_in(view, maze):
    """The paper that a pencil reaches from the first cells of the route without crossing a dark edge."""
    regions, _ = ndimage.label(view.grey > 170)
    return regions == regions[view.index(maze.cells[maze.solution[2]])]


def discs_at(view, points, radius):
    """Return the pixels at most `radius` cells from any of the points."""
    mask, reach = np.zeros(view.grey.shape, bool), int(radius * view.per_cell)
    for y, x in map(view.index, points):
        window = np.s_[
            max(0, y - reach) : min(len(mask), y + reach + 1), max(0, x - reach) : min(mask.shape[1], x + reach + 1)
        ]
        rows, columns = np.ogrid[window]
        mask[window] |= np.hypot(rows - y, columns - x) <= radius * view.per_cell
    return mask


def assert_one_way_in_plain_sight(book, number):
    pdf, maze = book.pdf(book.placed(number).page), book.maze(number)
    view, empty = (book.view(number, pdf=version, per_cell=36) for version in (pdf, without_pictures(pdf)))
    path, cells = path_in(view, maze), [view.index(cell) for cell in maze.cells]
    assert all(path[cell] for i, cell in enumerate(cells) if i != maze.start)  # where the arrow is

    # The open ground is no part of the path.
    lines, ends = np.zeros(path.shape, bool), [maze.cells[maze.start], maze.cells[maze.goal]]
    for a, b in maze.passages:
        lines[tuple(np.linspace(cells[a], cells[b], 20).astype(int).T)] = True
    clearings = discs_at(view, ends, 0.5 + 0.27 * min(maze.bounds[2:]))
    assert (path & ~clearings).any() and not (path & ~clearings & ~grown(lines, 0.6 * view.per_cell)).any()

    covered = (view.grey != empty.grey) & path_in(empty, maze)
    tips = [maze.cells[cell] for cell, ways in graph_of(maze).degree if ways == 1]  # Something shuts each dead end.
    assert not (covered & grown(lines, 0.45 * view.per_cell) & ~discs_at(view, [*ends, *tips], 0.55)).any()

    # A cut anywhere on the route parts the start from the goal.
    first, last = cells[maze.solution[1]], cells[maze.goal]
    for cell in maze.solution[3:-2:2]:
        pieces, _ = ndimage.label(path & ~discs_at(view, [maze.cells[cell]], 0.6))
        assert 0 != pieces[first] != pieces[last] != 0


# The three mazes of a book grow, and the last has a side task. A default run reads one of each book, in turn.
SCENES = [
    (pytest.param if number == 1 + turn % 3 else slow)(theme, art, number)
    for turn, (theme, art) in enumerate(itertools.product(THEMES, ["colour", "line"]))
    for number in (1, 2, 3)
]


@pytest.mark.parametrize(("theme", "art", "number"), SCENES)
def test_the_path_joins_start_to_goal_in_one_way_and_no_picture_hides_it(theme, art, number):
    batch = {"grid": "trails", "size": "7x8..19x21", "count": 3}
    book = Staged(BOOK | {"seed": f"{theme} {art}", "theme": theme, "art": art, "answers": "none", "batches": [batch]})
    assert_one_way_in_plain_sight(book, number)


@pytest.mark.parametrize("art", ["colour", "line", slow("grey")])
@pytest.mark.parametrize("path", _PATHS)
def test_a_path_of_any_material_joins_start_to_goal_in_one_way(path, art):
    keys = {"seed": f"{path} {art}", "theme": bare_theme(f"paths: [{path}]"), "art": art, "answers": "none"}
    assert_one_way_in_plain_sight(Staged(BOOK | keys | {"batches": [{"grid": "trails", "size": "7x8"}]}), 1)


def assert_closed_but_for_the_passages(book, number):
    view = book.view(number, per_cell=60)
    regions, _ = ndimage.label(view.grey > 235)
    (region,) = {regions[view.index(cell)] for cell in book.maze(number).cells}
    floor = regions == region
    assert region and not floor[[0, -1]].any()
    filled = ndimage.binary_fill_holes(floor)
    assert (filled & ~floor).sum() < 20  # an island of wall would mean a way round it


@pytest.mark.parametrize(
    ("grid", "theme"), [("square", "farm"), ("hex", "garden"), ("circle", "winter"), ("triangle", "castle")]
)
def test_themed_walls_close_every_way_but_the_passages(grid, theme):
    batch = {"grid": grid, "size": "15x9" if grid == "triangle" else 9, "count": 2, "start_goal": False}
    book = Staged(BOOK | {"theme": theme, "answers": "none", "batches": [batch]})
    for number in some(book.numbers, 1):
        assert_closed_but_for_the_passages(book, number)


@pytest.mark.parametrize("art", ["colour", "line"])
@pytest.mark.parametrize("walls", _WALLS)
def test_walls_of_any_material_close_every_way_but_the_passages(walls, art):
    keys = {"seed": f"{walls} {art}", "theme": bare_theme(f"walls: [{walls}]"), "art": art, "answers": "none"}
    assert_closed_but_for_the_passages(Staged(BOOK | keys | {"batches": [{"size": 6, "start_goal": False}]}), 1)


def test_a_key_has_the_route_and_no_scenery():
    no_tasks = {number: {"task": "none"} for number in (1, 2)}
    built = build(BOOK | {"batches": [{"grid": "trails", "size": "12x13", "count": 2, "edits": no_tasks}]})
    assert (
        sum(stamps_on(built.pdf, built.mazes[0]["answer"]["page"]).values()) == 2 * 2 * 2
    )  # an edge and an inside each
    for entry in built.mazes:
        maze = mazebook.generate(**entry["keys"])
        view = View(built.pdf, entry["answer"], maze, per_cell=40)
        assert {i for i, cell in enumerate(maze.cells) if view.at(cell) < 200} == set(maze.solution)


def test_a_side_task_counts_exactly_and_the_key_shows_it():
    write(
        "one.yaml",
        "extend: farm\ntasks: [{picture: rabbit, text: 'Find {count} rabbits.'}]\nstories: [{start: dog, goal: bone}]",
    )
    built = build(
        BOOK
        | {
            "theme": "one.yaml",
            "answers": {"per_page": 1},
            "batches": [{"grid": "trails", "size": "10x11", "count": 12}],
        }
    )
    asked = {m["number"]: re.search(r"Find (\d) rabbits", built.texts[m["puzzle"]["page"] - 1]) for m in built.mazes}
    assert 2 <= sum(map(bool, asked.values())) <= 4
    for maze in built.mazes:
        if task := asked[maze["number"]]:
            on_key, on_puzzle = (stamps_on(built.pdf, maze[view]["page"]) for view in ("answer", "puzzle"))
            rabbit, count = on_key.most_common(1)[0]
            assert (
                count == int(task[1]) == maze["scene"]["task"]["count"]
                and task[0] in built.texts[maze["answer"]["page"] - 1]
            )
            assert on_puzzle[rabbit] == count


def test_two_pages_share_their_pictures_and_differ_in_their_ground():
    book = Staged(BOOK | {"answers": "none", "batches": [{"grid": "trails", "size": 7, "count": 2}]})
    pdf = book.pdf(1, 2)
    assert stamps_on(io.BytesIO(pdf), 1).keys() & stamps_on(io.BytesIO(pdf), 2).keys()
    first, second = (np.median(colours(pdf, page, 0.2).reshape(-1, 3), axis=0) for page in (1, 2))
    assert abs(first - second).max() > 8


@pytest.mark.thorough
def test_each_picture_is_stored_once_and_neighbouring_pages_differ():
    built = build(BOOK | {"theme": "ocean", "answers": "none", "batches": [{"grid": "trails", "size": 7, "count": 19}]})
    with pikepdf.open(built.pdf) as pdf:
        forms = [
            form.read_bytes()
            for form in pdf.objects
            if isinstance(form, pikepdf.Stream) and form.get("/Subtype") == "/Form"
        ]
    assert len(forms) == len(set(forms)) < sum(sum(stamps_on(built.pdf, page).values()) for page in range(1, 20)) / 5
    dots = [colours(built.pdf, page, 0.5).reshape(-1, 3) for page in range(1, 20)]
    shares = [np.histogramdd(page, 8, [(0, 256)] * 3)[0] / len(page) for page in dots]
    # Two pages in one view and one palette differ in the colour of about a tenth of their area.
    assert all(abs(a - b).sum() / 2 > 0.33 for a, b in itertools.pairwise(shares))


def test_the_hero_is_large_and_faces_its_path():
    write("one.yaml", "stories: [{title: T, start: duck, goal: bone}]")
    batch = {"grid": "trails", "size": "8x9..15x16", "count": 8}
    book, sides = Staged(BOOK | {"theme": "one.yaml", "answers": "none", "batches": [batch]}), set()
    for number in book.numbers:
        maze, pdf, (left, _, right, top) = book.maze(number), book.pdf(number), book.box(number)
        x, y = np.array(maze.cells[maze.start]) * (right - left) / maze.bounds[2] + (left, 792 - top)
        pictures, _ = ndimage.label(
            ndimage.binary_closing(pixels(pdf, 1, 1) != pixels(without_pictures(pdf), 1, 1), iterations=4)
        )
        rows, columns = min(
            ndimage.find_objects(pictures), key=lambda box: abs(box[0].start + 50 - y) + abs(box[1].start + 50 - x)
        )
        assert 1.25 * 72 < max(rows.stop - rows.start, columns.stop - columns.start) < 1.75 * 72
        red, green, blue = colours(pdf, 1, 1)[rows, columns].transpose(2, 0, 1)
        head = np.nonzero((green > red + 60) & (green > blue + 30))[1].mean() + columns.start  # a mallard's is green
        middle = (columns.start + columns.stop) / 2
        assert (head > middle) == (x > middle) and "Start" in texts_of(pdf)[0]
        sides.add(x > middle)
        if len(sides) == 2 and not THOROUGH:
            break
    assert len(sides) == 2


@pytest.mark.parametrize("bleed", [True, False])
def test_the_ground_runs_to_the_edge_with_bleed_and_is_a_panel_without(bleed):
    book = Staged(
        BOOK | {"print": {"bleed": bleed}, "answers": "none", "batches": [{"grid": "trails", "size": 8, "count": 2}]}
    )
    for page in some((1, 2), 1):
        margins = ink_margins(book.pdf(page), 1)
        assert margins.max() == 0 if bleed else margins.min() > 0.45 * 72


@pytest.mark.parametrize(("printer", "ink"), [("kdp", "black"), ("ingramspark", "premium-colour")])
@pytest.mark.thorough
def test_every_theme_passes_check(printer, ink):
    batches = [{"theme": theme, "grid": ["trails", "hex", "trails"], "size": 9, "count": 3} for theme in THEMES]
    front = ["title", "copyright", "belongs-to", "instructions", "contents", "progress"]
    printing = {"printer": printer, "ink": ink, "bleed": (printer == "kdp") == (ink == "black")}
    built = build(
        BOOK | {"title": "T", "front_matter": front, "certificate": True, "print": printing, "batches": batches}
    )
    assert check(built.pdf, load_printer(printer), "white", ink) == (built.manifest["pages"], []) and not built.warnings
    blank = "".join(" " if not text else "x" for text in built.texts)
    assert "  " not in blank


def test_black_ink_gives_line_art_unless_grey_is_asked_for():
    config = BOOK | {"print": {"ink": "black"}, "answers": "none", "batches": [{"grid": "trails", "size": 8}]}
    line, grey = (pixels(build(config | keys).pdf, 1, 2) for keys in ({}, {"art": "grey"}))
    assert (line == 255).mean() > 0.8 and (grey == 255).mean() < 0.35


@pytest.mark.parametrize("trails", [{"size": 8}, slow({"difficulty": "easy"})], ids=str)
def test_theme_art_language_and_page_change_no_maze(trails):
    def fingerprints(keys):
        batches = [{"grid": "trails", "count": 3} | trails, {"grid": "hex", "size": 7}]
        return [puzzle.record.fingerprint for puzzle in Staged(keys | {"batches": batches}).puzzles]

    others = [
        {"theme": "space", "art": "plain"},
        {"language": "bg", "page": {"size": "a5 landscape"}},
        {"theme": "none", "template": "classic"},
    ]
    assert all(fingerprints(BOOK | keys) == fingerprints({}) for keys in others)


def test_the_users_own_stories_captions_level_and_background():
    Image.new("RGB", (1300, 1900), (200, 40, 160)).save("paper.png")
    Image.new("RGB", (900, 900), (0, 200, 0)).save("ewe.png")
    stories = [
        {"title": "Supper <Time>", "text": "Help lamb {number}.", "start": "🐑", "goal": "ewe.png"},
        {"title": "Two"},
    ]
    batches = [
        {"grid": "trails", "size": 8, "count": 3, "stories": stories, "background": "paper.png"},
        {"size": 5, "count": 3, "caption": ["First", "Second"], "level": "hard"},
        {"size": 5, "level": "none"},
    ]
    built = build({"page": {"size": "a6"}, "answers": "none", "batches": batches})
    one, two, three, *plain, unlevelled = built.texts
    assert "Supper <Time>" in one and "Help lamb 1." in one and "Two" in two and "Help lamb 3." in three
    page = colours(built.pdf, 1, 0.5)
    assert (page == (200, 40, 160)).all(axis=2).mean() > 0.3 and (page == (0, 200, 0)).all(axis=2).any()
    assert [re.search("First|Second", text)[0] for text in plain] == ["First", "Second", "First"]
    assert all("Hard" in text for text in plain) and "Beginner" not in unlevelled
    assert built.mazes[3]["level"] == "beginner" and not built.warnings


@pytest.mark.parametrize("count", [5, slow(130)])
def test_the_progress_chart_has_a_picture_for_each_maze(count):
    batches = [{"size": 4, "count": count, "per_page": 4, "theme": "none", "start_icon": "cat", "goal_icon": "fish"}]
    built = build({"front_matter": ["progress"], "answers": "none", "batches": batches})
    pages = [page for page, text in enumerate(built.texts, 1) if "My mazes" in text]
    assert sum(sum(stamps_on(built.pdf, page).values()) for page in pages) == 2 * count
    assert set(map(str, range(1, count + 1))) <= set(" ".join(built.texts[page - 1] for page in pages).split())


def test_a_transparent_image_has_no_white_box():
    ImageDraw.Draw(ring := Image.new("RGBA", (900, 900))).ellipse((0, 0, 899, 899), outline="magenta", width=200)
    ring.save("ring.png")
    write(
        "t.yaml",
        "palettes: {ground: space, texture: none, sky: navy, land: navy, far: navy}\n"
        "landmarks: [{picture: ring.png, size: 1}]",
    )
    built = build({"theme": "t.yaml", "answers": "none", "batches": [{"grid": "trails", "size": 10}]})
    page = colours(built.pdf, 1, 2)
    ring = (page == (255, 0, 255)).all(axis=2)
    middle = tuple(round(value) for value in ndimage.center_of_mass(ring))
    assert ring.sum() > 3000 and tuple(page[middle]) == (0, 0, 128)
    assert not check(built.pdf, load_printer("home"), "white", None)[1]


@pytest.mark.parametrize("page", ["8.5x8.5in", "a4 landscape", "letter"])
def test_a_pale_way_leads_from_the_hero_through_the_walls_to_the_goal(page):
    write("t.yaml", "extend: ocean\npalettes: {ground: sea, land: navy, sky: navy, far: navy}")
    batch = {"grid": ["square", "hex"], "size": "9x11", "count": 4}
    book = Staged({"theme": "t.yaml", "page": {"size": page}, "batches": [batch]})
    for number in some(book.numbers, 1):
        maze, (_, bottom, _, top) = book.maze(number), book.box(number)
        view = book.view(number, pdf=without_pictures(book.pdf(number)), per_cell=60, border=125)
        floor = ndimage.label(view.grey > 235)[0]
        way = floor == floor[view.index(maze.cells[maze.solution[2]])]
        patches = ~grown(~way, 20 * view.scale)
        assert ndimage.label(patches)[1] == 2
        assert top - bottom > 3.6 * 72


def test_a_side_task_is_never_for_something_that_the_goal_holds():
    batch = {"grid": "trails", "size": 9, "count": 24, "stories": [{"start": "goose", "goal": "nest"}]}
    book = Staged(BOOK | {"answers": "none", "batches": [batch]})
    tasks = [book.placed(number).scene.summary["task"] for number in book.numbers]
    assert {task["picture"] for task in tasks if task} == {"ladybird", "apple"}


@pytest.mark.thorough
def test_no_picture_lies_under_what_an_illustration_has_beside_its_maze():
    def spout(theme):
        batch = {"illustration": "whale", "size": "26x30", "seed": 1}
        return Staged(BOOK | {"theme": theme, "answers": "none", "batches": [batch]}).pdf(1)

    write("bare.yaml", "palettes: [{ground: paper, texture: none}]")
    write("crowded.yaml", "extend: bare.yaml\nplants: [apple, cherries, strawberry]\nprops: [crab, tulip, rose]")
    bare, crowded = (colours(spout(theme), 1, 1) for theme in ("bare.yaml", "crowded.yaml"))
    water = ndimage.binary_opening(bare[..., 2] - bare[..., 0] > 150, iterations=2)
    changed = abs(bare - crowded).max(axis=2) > 40
    assert water.sum() > 1000 and changed.sum() > 5000
    assert not (ndimage.binary_dilation(water, iterations=3) & changed).any()


@pytest.mark.parametrize("keys", [{"per_page": 6}, slow({"caption": "two\nlines"})])
def test_large_type_on_a_small_scene_stays_inside_the_margins(keys):
    page = {"size": "a5", "margin": "0.5in"}
    book = {"template": "large-print", "theme": "winter", "language": "pt", "page": page, "answers": "separate"}
    assert ink_margins(build(book | {"batches": [{"size": 6} | keys]}).pdf, 1).min() >= 35.5


def test_a_long_story_takes_room_from_the_maze_and_keeps_its_type():
    def story_and_maze(text):
        batch = {"grid": "trails", "size": 8, "stories": [{"title": "Wood", "text": text}]}
        built = build(BOOK | {"answers": "none", "batches": [batch]})
        with pypdfium2.PdfDocument(built.pdf) as document:
            page = document[0].get_textpage()
            letters = [page.get_charbox(page.get_text_range().index(letter)) for letter in "WQ"]
        return [top - bottom for _, bottom, _, top in letters], built.mazes[0]["puzzle"]["box"][3]

    (short, high), (long, low) = map(story_and_maze, ("Quick, run.", "Quick, run to the wise old owl again. " * 7))
    assert long == pytest.approx(short, rel=0.03)
    assert low < high


def test_which_way_has_a_heading_a_story_and_a_picture_at_each_start():
    built = build(BOOK | {"answers": "none", "batches": [{"grid": "trails", "rule": "which-way"}]})
    strings = bundled_data("languages", "en")["strings"]
    assert built.mazes[0]["scene"]["title"] in built.texts[0] and strings["friends_text"] in built.texts[0]
    assert built.mazes[0]["scene"]["start"]


def test_no_scenery_lies_on_the_lane_to_a_door():
    batches = [{"size": "12x7", "count": 6}]
    book = Staged(BOOK | {"seed": 1, "page": {"size": "a4 landscape"}, "answers": "none", "batches": batches})
    scenes = [book.placed(number).scene.scene for number in book.numbers]
    lanes = [(scene, shapely.LineString(flatten(end.lane))) for scene in scenes for end in scene._ends if end.aside]
    assert lanes
    for scene, lane in lanes:
        pictures = scene._furnished[0].pictures
        assert pictures and all(lane.distance(shapely.Point(own.centre)) > 0.7 * own.radius for own in pictures)


def test_nothing_in_the_sky_or_on_the_horizon_is_a_second_hero_or_goal(monkeypatch):
    drawn, picture = [], Art.picture
    monkeypatch.setattr(
        Art, "picture", lambda art, figure, *a, **k: drawn.append(figure) or picture(art, figure, *a, **k)
    )
    story = {"title": "Home", "start": "tractor", "goal": "windmill"}
    book = Staged(
        BOOK | {"answers": "none", "batches": [{"grid": "trails", "size": 6, "count": 6, "stories": [story]}]}
    )
    for number in book.numbers:
        drawn.clear()
        book.placed(number).scene.layers()
        assert [figure.value for figure in drawn].count("windmill") == 1
