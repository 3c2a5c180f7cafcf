"""Spreads, read back from two rasterised pages that are joined at the trim."""

import itertools

import numpy as np
import pytest
from scipy import ndimage

from mazebook.drawing.units import MM
from stages import Staged
from support import boxes, build, faults_in, ink_margins, one_in, pixels, refusal, texts_of

GRIDS = ("trails", "square", "streets", "rooms", "hedges", "islands", "ramparts")
KDP = {"print": {"printer": "kdp", "bleed": True}}
FILLER = {"size": 4, "count": 22, "theme": "none"}
SCALE, DARK, WIDTH, HEIGHT, BLEED = 2, 120, 612, 792, 9


class Opened:
    """Two pages as they are bound. So many millimetres are `lost` in the fold, and the right one is `dropped`."""

    def __init__(self, book, lost, dropped):
        self.maze, self._box, page = book.maze(), book.box(), book.placed().page
        self._cut, self._drop = round(lost * MM * SCALE / 2), round(dropped * MM * SCALE)
        pdf = book.pdf(page, page + 1)
        left = pixels(pdf, 1, SCALE, (BLEED, BLEED, BLEED + WIDTH, BLEED + HEIGHT))
        right = pixels(pdf, 2, SCALE, (0, BLEED, WIDTH, BLEED + HEIGHT))
        self.fold = left.shape[1] - self._cut
        self.grey = np.hstack([left[:, : self.fold], np.roll(right[:, self._cut :], self._drop, axis=0)])
        self.per_cell = SCALE * (self._box[2] - self._box[0]) / self.maze.bounds[2]

    def index(self, cell):
        x, y = self.per_cell * np.array(self.maze.cells[cell])
        x, y = x + SCALE * (self._box[0] - BLEED), y + SCALE * (BLEED + HEIGHT - self._box[3])
        return (int(y), int(x)) if x < SCALE * WIDTH else (int(y) + self._drop, int(x) - 2 * self._cut)


@pytest.mark.parametrize("grid", one_in(4, GRIDS))
def test_a_spread_has_its_one_answer_however_it_is_bound(grid):
    batches = [{"grid": grid, "spread": True}, FILLER]
    book = Staged(
        {"template": "storybook", "theme": "farm", "art": "line", "answers": "none", "batches": batches} | KDP
    )
    for lost, dropped in ((0, 0), (3, 0), (0, 3), (3, -3)):
        view = Opened(book, lost, dropped)
        route, paper = view.maze.solution, view.grey > DARK
        rows, columns = np.ogrid[: paper.shape[0], : paper.shape[1]]
        for y, x in map(view.index, (route[0], route[-1])):  # These shut the doors, so that no way leads round.
            paper &= (rows - y) ** 2 + (columns - x) ** 2 > (0.8 * view.per_cell) ** 2
        # A reader goes from a way on one page to whichever way on the other it meets.
        cells = list(map(view.index, range(len(view.maze.cells))))
        halves = [ndimage.label(half)[0] for half in np.hsplit(paper, [view.fold])]
        regions = np.hstack([halves[0], halves[1] + halves[0].max() * (halves[1] > 0)])
        way = np.isin(regions, [regions[cell] for cell in cells]) & paper
        first, last, (parts, _) = cells[route[3]], cells[route[-4]], ndimage.label(way)
        assert {parts[cells[cell]] for cell in route[3:-3]} == {parts[first]} != {0}

        # Each opening in the fold is shut in turn. Just those that the key passes through part start from goal.
        openings, count = ndimage.label(way[:, view.fold - 1] & way[:, view.fold])
        assert np.bincount(openings)[1:].min() >= 2 * MM * SCALE, "a way is pinched"
        parting = 0
        for opening in range(1, count + 1):
            shut = way.copy()
            shut[openings == opening, view.fold - 1 : view.fold + 1] = False
            parts, _ = ndimage.label(shut)
            parting += parts[first] != parts[last]
        sides = [view.index(cell)[1] < view.fold for cell in route]
        assert 3 <= parting == sum(a != b for a, b in itertools.pairwise(sides)) and count <= 6


def test_a_spread_begins_on_a_left_page_and_its_key_is_whole():
    built = build({"batches": [{"spread": True, "count": 2}, FILLER]} | KDP)
    assert [place.get("span") for place in built.values("puzzle")[:3]] == [2, 2, None]
    assert [place["page"] for place in built.values("puzzle")[:3]] == [2, 4, 6]
    puzzle, key = built.mazes[0]["puzzle"]["box"], built.mazes[0]["answer"]["box"]
    assert (puzzle[0] + puzzle[2]) / 2 == pytest.approx(BLEED + WIDTH, abs=0.5)
    assert key[0] > 0 and key[2] < WIDTH and not faults_in(built.pdf, "kdp")


@pytest.mark.parametrize(("theme", "heading"), [("none", "to warm up"), ("farm", "Colour the picture")])
def test_the_page_before_a_spread_is_never_blank(theme, heading):
    book = Staged({"theme": theme, "batches": [{"size": 5, "count": 2}, {"spread": True}]})
    assert [book.placed(number).page for number in (1, 2, 3)] == [1, 2, 4]
    pdf = book.pdf(3)
    assert heading in texts_of(pdf)[0] and (pixels(pdf, 1, 1) < DARK).mean() > 0.02


@pytest.mark.parametrize("keys", [{"template": "printable"}, {"page": {"single_sided": True}}])
def test_on_loose_sheets_a_spread_is_one_wide_page(keys):
    built = build({"answers": "none", "batches": [{"spread": True}, {"size": 5}]} | keys)
    wide, narrow = (boxes(built.pdf, place["page"], "/MediaBox")[2] for place in built.values("puzzle"))
    assert wide == 2 * narrow and built.mazes[0]["puzzle"]["page"] == 1 and min(ink_margins(built.pdf, 1)) > 18


def test_a_bound_spread_needs_bleed():
    assert "only in a book with bleed. Set print.bleed: true" in refusal(
        {"print": {"printer": "kdp"}, "batches": [{"spread": True}, FILLER]}
    )


def test_keys_of_spreads_share_pages_with_the_others():
    book = Staged({"batches": [{"size": 9, "count": 2}, {"spread": True}, {"size": 9, "count": 2}]})
    widths = [right - left for left, _, right, _ in (book.box(number, key=True) for number in book.numbers)]
    assert widths[2] > 1.8 * widths[0] and book.placed(1, key=True).page == book.placed(3, key=True).page
