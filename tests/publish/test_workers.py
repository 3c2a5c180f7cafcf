import os
import pickle
import time

import pytest

from mazebook.config.loading import load_book
from mazebook.errors import Refusal
from mazebook.mazes.ground import grid_of
from mazebook.mazes.shapes import shaped_grid
from mazebook.plan.fitting import fits
from mazebook.plan.recipes import recipe_at
from mazebook.publish.book import make_book
from mazebook.publish.workers import Workers
from mazebook.puzzles.size import Size
from mazebook.sharing import prefetch

SHAPES = load_book({"batches": {"shape": ["heart", "star"], "count": 9}}).specs


@pytest.fixture(scope="module")
def workers():
    with Workers(2) as workers:
        workers.expect(SHAPES)
        places = workers.parallel_map(
            eval, iter(lambda: "__import__('time').sleep(0.02) or __import__('os').getpid()", None)
        )
        deadline = time.monotonic() + 60
        assert any(place != os.getpid() or time.monotonic() > deadline for place in places)
        assert time.monotonic() < deadline, "no helper took any work"
        yield workers


def test_results_come_in_order(workers):
    assert list(workers.parallel_map(abs, range(0, -30_000, -1))) == list(range(30_000))


def test_an_error_comes_after_the_results_before_it(workers):
    results = workers.parallel_map(eval, ["__import__('time').sleep(0.05)"] * 3 + ["1 / 0", "1"])
    assert [next(results) for _ in range(3)] == [None] * 3
    with pytest.raises(ZeroDivisionError):
        next(results)


@pytest.mark.thorough
def test_a_grid_that_a_helper_has_cut_is_not_cut_again(workers, monkeypatch):
    def slowly(*given, cut=shaped_grid.ShapedGrid):
        time.sleep(3)
        cut_here.append(given)
        return cut(*given)

    cut_here = []
    recipes = [recipe_at(SHAPES, SHAPES.batches[0], place)._replace(size=Size(17, 23)) for place in range(2)]
    with monkeypatch.context() as patched:
        patched.setattr(shaped_grid, "ShapedGrid", slowly)
        prefetch(workers.parallel_map, fits, recipes)
    monkeypatch.setattr(shaped_grid.ShapedGrid, "__init__", None)
    assert len(cut_here) == 1 and all(len(grid_of(recipe)) > 50 for recipe in recipes)


@pytest.mark.thorough
def test_pages_that_a_worker_has_painted_give_the_same_bytes(monkeypatch):
    """Every other page takes the way of a worker's here, and so does not depend on how soon a real one starts."""

    def in_turns(_, here, in_a_worker, parcel, items):
        for place, item in enumerate(items):
            yield pickle.loads(pickle.dumps(in_a_worker(parcel, item))) if place % 2 else here(item)

    batches = [
        {"grid": "places", "size": "7x8", "count": 7},
        {"grid": "trails", "size": 8, "count": 4, "activity": ["maze", "maze", "maze", "shadows"], "art": "line"},
        {"grid": "trails", "spread": True},
        {"size": 6, "count": 2, "per_page": 2, "rule": "collect"},
    ]
    book = load_book({"title": "T", "seed": "s", "theme": "farm", "cover": True, "hero": "fox", "batches": batches})
    alone = make_book(book, 1)
    monkeypatch.setattr(Workers, "start", lambda _: None)
    monkeypatch.setattr(Workers, "map_beside", in_turns)
    shared = make_book(book, 2)
    assert (shared.files, shared.warnings) == (alone.files, alone.warnings)
    assert "written='" in repr(shared.documents[".pdf"].pages) and "written='" not in repr(
        alone.documents[".pdf"].pages
    )


def test_a_rehearsal_keeps_its_refusals_to_itself():
    def refuse(item):
        asked.append(item)
        raise Refusal("no")

    asked = []
    prefetch(map, refuse, "aab")
    assert asked == ["a", "b"]
