"""Pictures for a shop."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support import build, cli, colours, write

BOOK = """title: "Shop Mazes"
seed: 1
page: {size: 6x9in}
cover: {design: bold}
batches: [{size: 6, count: %d}]
"""


@pytest.mark.thorough
def test_a_listing_has_the_shops_sizes_and_the_printed_front():
    assert cli("listing", write("b.yaml", BOOK % 12), "-o", "shop").returncode == 0
    sizes = {path.name: Image.open(path).size for path in Path("shop").iterdir()}
    assert sizes.pop("front.jpg") == (1707, 2560) and sizes.pop("banner.jpg") == (970, 600)
    assert len(sizes) > 2 and min(map(min, sizes.values())) >= 2000
    assert all(path.stat().st_size < 1e6 for path in Path("shop").iterdir())
    printed = Image.fromarray(colours(build("b.yaml").file("-cover.pdf"), 1, 1)[9:-9, -441:-9].astype("uint8"))
    shown, printed = (np.array(own.resize((36, 54)), int) for own in (Image.open("shop/front.jpg"), printed))
    assert abs(shown - printed).mean() < 4


@pytest.mark.thorough
def test_a_shorter_listing_removes_its_own_pictures_and_no_others():
    assert cli("listing", write("b.yaml", BOOK % 12), "-o", "shop").returncode == 0
    assert Path("shop/look-inside-3.jpg").exists()
    Image.new("RGB", (9, 9)).save("shop/look-inside-9.jpg")
    assert cli("listing", write("b.yaml", BOOK % 1), "-o", "shop").returncode == 0
    left = {path.name for path in Path("shop").glob("look-inside*")}
    assert left == {"look-inside-1.jpg", "look-inside-2.jpg", "look-inside-9.jpg"}  # the last is not mazebook's


def test_a_listing_needs_a_title():
    done = cli("listing", write("b.yaml", "batches: [{size: 6}]"), "-o", "shop")
    assert done.returncode == 2 and "needs a title" in done.stderr


@pytest.mark.thorough
def test_a_download_opens_with_its_front_and_is_shown_as_loose_sheets():
    built = build(write("b.yaml", BOOK % 4 + "template: printable\n"))
    front = colours(built.file("-cover.pdf"), 1, 1)[9:-9, -441:-9]
    assert abs(colours(built.pdf, 1, 1) - front).mean() < 6 and front.std() > 30
    assert cli("listing", "b.yaml", "-o", "shop").returncode == 0
    picture = np.array(Image.open("shop/look-inside-1.jpg"), int)
    assert abs(picture[1000, 1250] - picture[5, 5]).max() < 60 < abs(255 - picture[5, 5]).max()


@pytest.mark.parametrize(("single_sided", "is_bound"), [("false", True), ("true", False)])
@pytest.mark.thorough
def test_only_pages_that_face_each_other_are_shown_as_a_spread(single_sided, is_bound):
    config = write("b.yaml", (BOOK % 8).replace("6x9in", f"6x9in, single_sided: {single_sided}"))
    assert cli("listing", config, "-o", "shop").returncode == 0
    picture = np.array(Image.open("shop/look-inside-1.jpg"), int)
    assert (abs(picture[1000, 1250] - picture[5, 5]).max() > 60) == is_bound


@pytest.mark.parametrize(("ink", "has_colour"), [("black", False), ("colour", True)])
@pytest.mark.thorough
def test_the_cards_on_a_cover_are_in_the_ink_of_the_pages(ink, has_colour):
    book = {"title": "T", "theme": "farm", "print": {"ink": ink}, "cover": {"design": "cards"}}
    cover = colours(build(book | {"batches": [{"grid": "trails", "size": 7}]}).file("-cover.pdf"), 1, 1)
    card = cover[480:640, -380:-250]
    assert (np.ptp(card, axis=2).max() > 30) == has_colour
