import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

import mazebook
from mazebook.figures.figure import Figure
from mazebook.figures.flat_art import FlatArt, flat_art
from mazebook.figures.library import entries
from mazebook.mazes.shapes import parts
from mazebook.puzzles.size import Size
from stages import Staged, some
from support import View, assert_plain_to_see, assert_sound, build, cli, colours, refusal, slow, write

FACE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}
<circle cx="50" cy="50" r="50" fill="#e02020"/><path d="M0 50a50 50 0 0 0 100 0z" fill="#2050e0"/>
<circle cx="32" cy="28" r="6"/><circle cx="68" cy="28" r="6"/></svg>"""
EYES, RED, BLUE = [(32, 28), (68, 28)], (50, 15), (50, 80)


def face_as(kind):
    if kind.endswith("svg"):
        return write(kind, FACE.format('<rect x="-9" y="-9" width="120" height="120" fill="#ffd"/>' * ("on" in kind)))
    image = Image.new("RGBA", (1100, 1100), (255, 255, 255, 0 if kind == "clear.png" else 255))
    draw = ImageDraw.Draw(image)
    draw.ellipse((50, 50, 1050, 1050), "#e02020")
    draw.pieslice((50, 50, 1050, 1050), 0, 180, "#2050e0")
    for x, y in EYES:
        draw.circle((50 + 10 * x, 50 + 10 * y), 60, "black")
    image = image.resize((330, 330), Image.Resampling.LANCZOS)
    (image.convert("RGB") if kind.endswith("jpg") else image).save(kind, quality=80)
    return kind


def printed(source, **keys):
    batch = {"illustration": str(source), "size": 25, "start_goal": False}
    built = build({"answers": "none", "batches": [batch]} | keys)
    maze = mazebook.generate(**built.mazes[0]["keys"])
    return built, maze, View(built.pdf, built.mazes[0]["puzzle"], maze, border=4)


@pytest.mark.parametrize("kind", ["a.svg", slow("on-paper.svg"), slow("clear.png"), slow("a.jpg")])
@pytest.mark.thorough
def test_a_picture_keeps_its_eyes_its_colours_and_its_border(kind):
    built, maze, view = printed(face_as(kind))
    assert_sound(maze)
    for x, y in EYES:
        assert all(view.at((x / 4 + dx, y / 4 + dy)) < 40 for dx in (-0.8, 0.8) for dy in (-0.8, 0.8))
    page, (left, _, right, top) = colours(built.pdf, 1, 2), built.mazes[0]["puzzle"]["box"]
    for (x, y), strongest in ((RED, 0), (BLUE, 2)):
        row, column = (int(2 * (edge + share * (right - left) / 100)) for edge, share in ((792 - top, y), (left, x)))
        tint = np.median(page[row - 40 : row + 40, column - 40 : column + 40], axis=(0, 1))
        assert tint.argmax() == strongest and np.ptp(tint) > 50 and tint.min() > 120
    border = np.mean([view.darkest_near((x, 12.5), 3) < 80 for x in np.linspace(1, 24, 200)])
    assert 0.7 < border < 0.99


def test_in_black_ink_the_border_is_bolder_and_nothing_is_grey():
    _, maze, view = printed(face_as("a.svg"), print={"ink": "black"})
    ink = view.grey < 128
    assert all(view.at(cell) == 255 for cell in maze.cells)
    depth, (border, _) = ndimage.distance_transform_edt(ink), view.index((0, 12.5))
    on_border = depth[border - 3 : border + 4, 100:-100].max(axis=0)
    assert np.median(on_border) >= 1.5 * np.median(depth[border + 60 : border + 160, 150:-150].max(axis=1))


@pytest.mark.parametrize(
    ("name", "size"), [slow("owl", 30), ("fox", 13), slow("tractor", 28), slow("hen", 20), slow("😀", 22)]
)
def test_a_closed_picture_is_one_wall_round_one_region(name, size):
    batch = {"illustration": name, "size": size, "start_goal": False, "art": "line"}
    book = Staged({"answers": "none", "batches": [batch]})
    maze, view = book.maze(), book.view(per_cell=30, border=4)
    ink = np.pad(view.grey < 128, (0, 9))
    ink[0] = ink[:, 0] = False
    assert ndimage.label(ink, np.ones((3, 3)))[1] == 1
    assert_plain_to_see(view, maze, ink)


def test_good_pictures_are_listed():
    good = [name for name, entry in entries().items() if entry.suits_a_maze]
    assert len(good) >= 60
    assert set(good) <= set(cli("list", "illustrations").stdout.split())
    for name in some(good[::16], 1):
        assert_sound(mazebook.generate(illustration=name, size=18))


def test_names_and_emoji_give_the_same_maze_on_the_contour_grid():
    maze = mazebook.generate(illustration="turtle", size=14, grid="contour")
    assert mazebook.generate(illustration="🐢", size=14) == maze
    assert mazebook.generate(illustration="turtle", size=14, grid="swirl") != maze


@pytest.mark.thorough
def test_a_picture_that_is_too_fine_gets_the_size_that_works():
    message = refusal({"batches": [{"illustration": "ant", "size": 7}]})
    assert "too fine for 7x7" in message
    assert_sound(mazebook.generate(illustration="ant", size=message.split("Use size: ")[1].split(",")[0]))


@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_a_photograph_is_refused(mode):
    noise = np.random.default_rng(1).integers(0, 255, (12, 12, 3), np.uint8)
    Image.fromarray(noise).resize((300, 300), Image.Resampling.BICUBIC).convert(mode).save("holiday.jpg")
    assert "looks like a photograph" in refusal({"batches": [{"illustration": "holiday.jpg"}]})


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"grid": "square"}, "must follow the picture"),
        ({"shape": "heart"}, "the picture is the shape"),
        ({"illustration": {"text": "A"}}, "Write shape:"),
        ({"illustration": "blank.png"}, "it is blank"),
    ],
)
def test_what_cannot_work_is_refused(keys, reason):
    Image.new("RGB", (40, 40), "white").save("blank.png")
    assert reason in refusal({"batches": [{"illustration": "owl"} | keys]})


def test_a_last_bit_in_any_coordinate_changes_no_part(monkeypatch):
    figure, draw = Figure("art", "owl"), np.random.default_rng(1)
    exact, art = parts.illustration_terrain(figure, Size(20, 20)), flat_art(figure)

    def nudged(rings):
        return [np.nextafter(ring, draw.choice([-9e9, 9e9], np.shape(ring))).tolist() for ring in rings]

    moved = FlatArt([(colour, nudged(rings)) for colour, rings in art.layers], nudged(art.silhouette))
    monkeypatch.setattr(parts, "flat_art", lambda _: moved)
    again = parts.illustration_terrain(figure, Size(20, 20))
    assert (again.labels == exact.labels).all() and again.bounds == exact.bounds
