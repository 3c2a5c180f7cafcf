"""Dot-to-dots, differences, shadows and colouring, read back from their ink."""

import itertools
import json
import math
from functools import partial
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import shapely
from PIL import Image, ImageDraw
from scipy import ndimage

from mazebook.bundled import bundled_data
from mazebook.config.model.theme import built_in_themes
from mazebook.drawing.units import MM
from mazebook.figures.library import artwork, entries, library_name
from mazebook.publish.export import FileFormat, exported_puzzles
from stages import Staged, crossed
from support import colours, one_in, pixels, planned, refusal

LEVELS = ("beginner", "easy", "medium", "hard", "expert")
PICTURED = ("dot-to-dot", "differences", "shadows", "colouring")


def page_of(activity, level="easy", **keys):
    """Return a book of one puzzle, the PDF of its page, and its export."""
    batch = {"activity": activity, "difficulty": level} | keys.pop("batch", {})
    book = Staged({"template": "storybook", "theme": "farm", "answers": "none", "batches": [batch]} | keys)
    ((_, exported),) = exported_puzzles(book.book, book.puzzles, Path(), FileFormat("json", 300))
    return book, book.pdf(1), json.loads(exported)


def silhouette(name):
    return shapely.union_all([shapely.Polygon(ring).buffer(0) for ring in artwork(name).silhouette])


def fitted(area):
    left, top, right, bottom = area.bounds
    return shapely.transform(area, lambda points: (points - (left, top)) / max(right - left, bottom - top))


def fit(points, area_of_each, name):
    """Return the share that these points and a picture's largest part have in common."""
    main = fitted(max(shapely.get_parts(silhouette(name)), key=lambda part: part.area))
    shared = shapely.contains_xy(main, *points).sum() * area_of_each
    return shared / (main.area + len(points[0]) * area_of_each - shared)


def numbers_on(pdf, box):
    """Return the box of each number within the puzzle, by what it reads."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        runs = [own.get_bounds() for own in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])]
        inside, text = [run for run in runs if shapely.box(*box).contains(shapely.box(*run))], page.get_textpage()
        return {int(text.get_text_bounded(*run)): shapely.box(*run) for run in inside}


@pytest.mark.parametrize(("level", "theme"), crossed(LEVELS, ["farm", "ocean", "none"]))
def test_dots_are_apart_and_each_number_is_plainly_its_own_dots(level, theme):
    book, pdf, exported = page_of("dot-to-dot", level, theme=theme, art="line")
    left, _, right, top = box = book.box()
    dots = np.array(exported["dots"]) * (scale := (right - left) / exported["bounds"][2], -scale) + (left, top)
    least, most = {"beginner": (10, 20), "expert": (90, 130)}.get(level, (20, 90))
    assert least <= len(dots) <= most
    assert min(math.dist(*pair) for pair in itertools.combinations(dots, 2)) >= 4 * MM
    numbers, ink = numbers_on(pdf, box), pixels(pdf, 1, 3) < 128
    assert list(numbers) == list(range(1, len(dots) + 1))
    assert not any(a.dwithin(b, 1.5) for a, b in itertools.combinations(numbers.values(), 2))
    blots, _ = ndimage.label(ink)
    extents = ndimage.find_objects(blots)
    for own, (number, label) in zip(dots, numbers.items()):
        away = np.hypot(*(dots - label.centroid.coords[0]).T)
        assert away.argmin() == number - 1 and np.sort(away)[1] > 1.1 * away.min()
        rows, _ = extents[blots[round(3 * (792 - own[1])), round(3 * own[0])] - 1]
        assert rows.stop - rows.start < 3 * 14, "the dot touches a line or a number"
    centre, radius = book.puzzles[0].record.circle
    joined = shapely.Polygon(exported["dots"])
    whole = shapely.transform(silhouette(exported["subject"]), lambda points: points * radius / 1000 + centre)
    assert joined.is_valid and (joined & whole).area > 0.7 * (joined | whole).area


@pytest.mark.parametrize(("level", "theme"), crossed(LEVELS, ["farm", "space", "none"]))
def test_two_panels_differ_in_just_the_places_on_the_key(level, theme):
    ink = {"art": "line", "print": {"ink": "black"}} if level in ("easy", "hard") else {}
    _, pdf, exported = page_of("differences", level, theme=theme, **ink)
    grey, (first, second), boxes = pixels(pdf, 1, 2).astype(int), exported["panels"], exported["differences"]

    def crop(box, up=0):
        left, bottom, right, top = np.array(box) * 2
        return np.s_[round(1584 - top) - up : round(1584 - bottom) - up, round(left) : round(right)]

    changed = abs(grey - np.roll(grey, round(2 * (first[1] - second[1])), axis=0)) > 40
    assert not any(shapely.box(*a).overlaps(shapely.box(*b)) for a, b in itertools.combinations(boxes, 2))
    assert (
        len(boxes) >= 3 + 2 * LEVELS.index(level)
        and shapely.box(*second).contains(shapely.box(*np.array(boxes).T)).all()
    )
    for box in boxes:
        assert changed[crop(box)].sum() / (2 * MM) ** 2 > 8, "a difference is too small to see"
        changed[crop(box)] = False
    assert not changed[crop(np.add(second, (3, 3, -3, -3)))].any(), "something else differs"


def test_a_key_in_line_art_has_ink_only_at_the_differences():
    book = Staged({"theme": "farm", "art": "line", "batches": [{"activity": "differences", "difficulty": "medium"}]})
    placed = book.placed(key=True)
    boxes, ink = placed.entry.drawing.on_the_page(placed.frame), pixels(book.pdf(placed.page), 1, 2) < 128

    def crop(box):
        return np.s_[round(2 * box.top) : round(2 * box.bottom), round(2 * box.left) : round(2 * box.right)]

    assert all(ink[crop(box)].any() for box in boxes["differences"])
    for box in boxes["differences"]:
        ink[crop(box.inset(-4))] = False
    assert not ink[crop(boxes["panels"][1].inset(6))].any()


@pytest.mark.parametrize(("level", "theme"), crossed(LEVELS, ["dinosaurs", "town", "none"]))
def test_each_shadow_fits_one_picture_and_none_is_opposite_it(level, theme):
    book, pdf, exported = page_of("shadows", level, theme=theme, art="colour")
    left, right = exported["left"], exported["right"]
    assert sorted(left) == sorted(right) and len(set(left)) >= 4 and all(a != b for a, b in zip(left, right))
    page = pixels(pdf, 1, 2, book.box())
    blots, _ = ndimage.label(ndimage.binary_closing(page[:, page.shape[1] // 2 :] < 80))
    sizes = np.bincount(blots.ravel())
    largest = sorted(np.argsort(-sizes[1:])[: len(right)] + 1, key=lambda blot: np.nonzero(blots == blot)[0].mean())
    for name, blot in zip(right, largest):
        rows, columns = np.nonzero(blots == blot)
        side = max(np.ptp(rows), np.ptp(columns))
        points = (columns - columns.min()) / side, (rows - rows.min()) / side
        assert max(left, key=partial(fit, points, 1 / side**2)) == name


@pytest.mark.parametrize("theme", ["farm", "none"])
def test_a_page_to_colour_has_large_closed_regions_and_no_colour(theme):
    book, pdf, _ = page_of("colouring", theme=theme)
    left, bottom, right, top = map(round, book.box())
    dots = colours(pdf, 1, 1)[792 - top + 8 : 792 - bottom - 8, left + 8 : right - 8]
    regions = np.bincount(ndimage.label(dots.mean(axis=2) > 200)[0].ravel())[1:]
    assert np.ptp(dots, axis=2).max() < 8 and (regions > (8 * MM) ** 2).sum() >= 6


def test_the_chosen_subjects_are_in_the_library():
    names = [name for sort in bundled_data("art", "subjects").values() for name in sort]
    assert len(names) == len(set(names)) and set(names) <= entries().keys()


@pytest.mark.parametrize("theme", one_in(7, built_in_themes()))
def test_every_theme_has_enough_for_a_book_and_keeps_to_its_own_pictures(theme):
    batch = {"activity": [*PICTURED, "word-search"], "count": 30, "difficulty": "beginner..expert"}
    book = Staged({"theme": theme, "batches": [batch]})
    own = {entry for figure in book.book.theme.pictures() for entry in (figure.value, library_name(figure))}
    records = [puzzle.record for puzzle in book.puzzles]
    assert {figure.value for record in records for figure in record.pictures} <= own
    assert len({record.pictures[0] for record in records[0::5] + records[3::5]}) == 12


@pytest.mark.parametrize("theme", one_in(7, ["winter", "none", "space", "ocean", "christmas", "halloween"]))
def test_the_hardest_differences_can_be_made_and_nothing_seems_to_move(theme):
    batch = {"activity": "differences", "difficulty": "hard..expert", "count": 6}
    for record in planned({"theme": theme, "batches": [batch]}):
        gone, come = ({change[side].figure for change in record.changes if not change[1 - side]} for side in (0, 1))
        assert len(record.changes) >= 9 and not gone & come


def test_the_lines_of_your_own_drawing_stay_single():
    ImageDraw.Draw(drawing := Image.new("RGB", (900, 900), "white")).ellipse((50, 150, 850, 750), None, "black", 14)
    ImageDraw.Draw(drawing).line([(450, 155), (450, 745)], "black", 14)
    drawing.save("egg.png")
    book, pdf, _ = page_of("colouring", theme="none", batch={"subjects": "egg.png"})
    ink = pixels(pdf, 1, 2, book.box()) < 128
    height, width = ink.shape
    assert ndimage.label(ink[height // 2, round(0.12 * width) : round(0.88 * width)])[1] == 3


def draw_files():
    cat = Image.new("RGB", (900, 900), "white")
    pen = ImageDraw.Draw(cat)
    pen.ellipse((150, 250, 750, 800), "orange")
    pen.polygon([(170, 450), (200, 90), (420, 280), (480, 280), (700, 90), (730, 450)], "orange")
    pen.ellipse((310, 430, 370, 490), "black")
    cat.save("cat.png")
    Image.effect_noise((900, 900), 90).convert("RGB").rotate(3).save("photo.png")
    ImageDraw.Draw(thin := Image.new("RGB", (900, 900), "white")).line([(50, 50), (850, 400), (50, 850)], "red", 9)
    thin.save("thin.png")


@pytest.mark.thorough
@pytest.mark.parametrize("activity", PICTURED)
def test_your_own_picture_is_a_subject(activity):
    draw_files()
    book, pdf, _ = page_of(activity, batch={"subjects": ["cat.png", "tulip", "key", "🐟"]})
    assert "cat.png" in [figure.value for figure in book.puzzles[0].record.pictures]
    assert (pixels(pdf, 1, 1, book.box()) < 128).mean() > 0.004 and b"/Subtype /Image" not in pdf


@pytest.mark.parametrize(
    ("batch", "words"),
    [
        (
            {"activity": "dot-to-dot", "subjects": "thin.png"},
            'subjects: "thin.png" makes no dot-to-dot: it is too thin',
        ),
        ({"activity": "colouring", "subjects": "thin.png"}, "too thin to colour in"),
        ({"activity": "dot-to-dot", "subjects": "photo.png"}, 'subjects: "photo.png": it looks like a photograph'),
        ({"activity": "dot-to-dot", "subjects": ["cat", "owl"], "count": 3}, "Add more, or use a lower count"),
        ({"activity": "shadows", "subjects": ["apple", "green-apple", "owl"]}, "too alike to tell apart. Replace one"),
        ({"activity": "shadows", "subjects": ["apple", "owl"]}, "Add more"),
        ({"activity": "colouring", "theme": "space", "count": 40}, "Use a lower count or another theme"),
        ({"activity": "dot-to-dot", "difficulty": "hard", "per_page": 6}, "mm apart, and they need 4. Use per_page: 1"),
        ({"activity": ["maze", "shadows"], "spread": True}, "only a maze can cross the fold"),
    ],
)
@pytest.mark.thorough
def test_what_makes_no_puzzle_is_refused_with_the_reason(batch, words):
    draw_files()
    assert words in refusal({"batches": [batch]})
