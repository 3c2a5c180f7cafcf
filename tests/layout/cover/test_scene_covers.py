"""Scene covers differ from book to book, and the volumes of a series are kin."""

import itertools
import math

import numpy as np
import pytest

from mazebook.layout.cover import staging
from mazebook.layout.cover.compositions import COMPOSITIONS
from mazebook.layout.cover.cover import design_for
from mazebook.layout.samples import typical
from mazebook.printers.preflight.cover import check_cover
from mazebook.printers.printer import load_printer
from mazebook.publish.manuscripts import cover_style, manuscript_of
from stages import Staged
from support import build, colours, one_in, refusal, texts_of

PLACES = [{"grid": ["trails", "hedges", "ramparts", "islands"], "size": 7, "count": 4}]
BOOK = {"title": "Mazes on the Farm", "theme": "farm", "cover": True, "ages": "5-9", "batches": PLACES}


@pytest.fixture(scope="module")
def design_of():
    puzzles = Staged(BOOK).puzzles

    def design(**keys):
        staged = Staged(BOOK | keys, None if "batches" in keys else puzzles)
        return design_for(manuscript_of(staged.book, staged.puzzles, cover_style(staged.book)), 30, None)

    return design


def test_seeds_give_every_composition_and_lettering(design_of):
    found = [design_of(seed=seed)._staging for seed in range(30)]
    assert len({(own.composition.backing, len(own.composition.cast)) for own in found}) == len(COMPOSITIONS) >= 5
    assert len({own.lettering for own in found}) == 3


@pytest.mark.parametrize("seed", range(4))
def test_volumes_share_composition_and_lettering_but_not_heroes_or_sky(design_of, seed):
    volumes = [design_of(seed=seed, volume=volume, edition=volume)._staging for volume in (1, 2, 3)]
    assert len({(own.composition, own.lettering) for own in volumes}) == 1
    assert len({own.pictures[0] for own in volumes}) == len({own.cast.setting.palette.sky for own in volumes}) == 3


def test_a_cover_shows_only_a_kind_that_its_book_holds(design_of):
    assert {design_of(seed=seed, batches=[{"grid": "first"}])._staging.grid for seed in range(8)} == {"first"}


def test_all_its_pictures_stand_on_the_front_the_largest_first(design_of):
    for seed in range(8):
        placed = design_of(seed=seed, cover={"pictures": ["witch", "owl", "frog"]})._pictures
        assert [own.figure.value for own in placed] == ["witch", "owl", "frog"]
        assert placed[0].radius > placed[1].radius >= placed[2].radius
    assert "limit of 3" in refusal(BOOK | {"cover": {"pictures": ["owl"] * 4}})


@pytest.mark.parametrize("name", one_in(3, [name for name, composition in COMPOSITIONS.items() if composition.maze]))
@pytest.mark.parametrize("size", ["6x9in", "a4 landscape"])
def test_no_hero_or_badge_hides_a_cell_of_the_maze(design_of, monkeypatch, name, size):
    monkeypatch.setattr(staging, "COMPOSITIONS", {name: COMPOSITIONS[name]})
    design = design_of(page={"size": size}, subtitle="A story on every page", author="Me")
    discs = [(own.centre, 0.7 * own.radius) for own in design._pictures]
    discs += [(badge.centre, badge.width / 2) for badge in design._badges]
    cells = map(design._scene.fitted.pen.placing.of, design._maze.centres)
    assert all(math.dist(cell, centre) > radius for cell in cells for centre, radius in discs)


@pytest.mark.thorough
@pytest.mark.parametrize("name", COMPOSITIONS)
def test_each_composition_passes_check_and_has_its_title_as_text(monkeypatch, name):
    monkeypatch.setattr(staging, "COMPOSITIONS", {name: COMPOSITIONS[name]})
    batches = [{"grid": "trails", "size": 6}, {"size": 4, "count": 23, "theme": "none"}]
    built = build(BOOK | {"print": {"printer": "kdp"}, "answers": "none", "batches": batches})
    assert not check_cover(cover := built.file("-cover.pdf"), built.pdf, load_printer("kdp"), "white", None)
    assert texts_of(cover)[0].count("the Farm") == 2


@pytest.mark.thorough
def test_the_volumes_of_a_gallery_differ_at_a_glance():
    book = {"title": "Calm", "template": "gallery", "cover": True, "batches": [{"size": 5}]}
    corners = [colours(build(book | {"volume": n, "edition": n}).file("-cover.pdf"), 1, 0.2)[2, -2] for n in (1, 2, 3)]
    assert all(np.abs(a - b).sum() > 40 for a, b in itertools.combinations(corners, 2))


def test_a_back_with_no_blurb_tells_the_facts_of_its_book():
    book = {"title": "T", "cover": True, "batches": [{"size": "4x4..12x12", "count": 3}]}
    told, bare = (
        texts_of(build(book | keys).file("-cover.pdf"))[0] for keys in ({"certificate": True}, {"answers": "none"})
    )
    assert "Beginner – " in told and "With all the answers" in told and "certificate" in told
    assert "Pick up a pencil" in bare and "answers" not in bare and "certificate" not in bare


def test_the_back_shows_typical_pages():
    batches = [{"size": 5, "count": 8}, {"shape": "heart", "size": 9}, {"grid": "hex", "size": 5, "count": 8}]
    chosen = typical(Staged({"batches": batches}).puzzles, 3)
    assert [puzzle.number // 6 for puzzle in chosen] == [0, 1, 2] and {puzzle.batch for puzzle in chosen} == {0, 2}
