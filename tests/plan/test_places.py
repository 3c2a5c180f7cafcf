"""`grid: places`."""

import itertools
from collections import Counter

import pytest

import mazebook
from mazebook.plan.grading import reach
from mazebook.plan.grading.reach import survey
from mazebook.plan.typed_keys import keys_of
from mazebook.puzzles.catalogue import PLACES
from support import planned, refusal, slow


def grids(*batches, **keys):
    return [maze.recipe.grid for maze in planned({"batches": list(batches)} | keys)]


def test_every_place_has_its_turn_and_none_comes_twice_running():
    order = grids({"grid": "places", "size": 7, "count": 21})
    assert Counter(order) == dict.fromkeys([*PLACES, "trails"], 3)
    assert all(a != b for a, b in itertools.pairwise(order))


def test_the_order_is_from_the_seed_and_not_from_the_batchs_position_or_the_edition():
    batch = {"grid": "places", "size": 7, "count": 7}
    order = grids(batch)
    assert grids({"size": 4}, batch)[1:] == grids(batch, edition=2) == order != grids(batch, seed="another")


def test_in_a_list_it_takes_its_turns_and_never_doubles_a_neighbour():
    order = grids({"grid": ["places", "hedges"], "size": 7, "count": 14})
    assert set(order[1::2]) == {"hedges"} and set(order[::2]) == {*PLACES, "trails"} - {"hedges"}


def test_it_leaves_out_the_places_that_cannot_take_its_keys():
    assert set(grids({"grid": "places", "ends": "centre", "count": 8})) == {"streets", "hedges", "islands", "trails"}


def test_a_lone_maze_may_be_any_place_and_its_keys_make_it_again():
    (maze,) = planned({"batches": [{"grid": "places"}]})
    assert mazebook.generate(**keys_of(maze.recipe)).solution == tuple(maze.geometry.route)
    assert len({len(mazebook.generate(grid="places", seed=seed).cells) for seed in range(5)}) > 2


@pytest.mark.thorough
def test_effort_rises_through_all_the_places_and_the_hardest_are_those_that_stay_legible():
    mazes = planned({"batches": [{"grid": "places", "difficulty": "beginner..medium", "count": 48}]})
    efforts, order = [maze.effort for maze in mazes], [maze.recipe.grid for maze in mazes]
    assert efforts == sorted(efforts) and efforts[0] < 40 and 280 < efforts[-1] < 400
    assert all(a != b for a, b in itertools.pairwise(order)) and min(Counter(order).values()) >= 4
    assert len(set(order)) == 7 and not {"rooms", "streets"} & set(order[-4:])


@pytest.mark.parametrize("place", list(map(slow, PLACES)))
def test_each_place_is_graded(place):
    efforts = [maze.effort for maze in planned({"batches": [{"grid": place, "difficulty": "40..160", "count": 12}]})]
    assert efforts == sorted(efforts) and 40 <= efforts[0] < 60 and 120 < efforts[-1] < 160


def test_batches_that_are_alike_have_orders_of_their_own():
    order = grids(*[{"grid": "places", "size": 7, "count": 4}] * 2)
    assert order[:4] != order[4:]


def test_a_size_that_only_some_places_take_leaves_out_the_rest():
    assert set(grids({"grid": "places", "size": "21x22", "count": 6})) == {*PLACES, "trails"} - {"tangle"}


@pytest.mark.thorough
def test_a_span_goes_on_for_as_long_as_two_places_can_take_turns():
    mazes = planned({"batches": [{"grid": "places", "difficulty": "medium..hard", "count": 10}]})
    assert [maze.level for maze in mazes[-2:]] == ["hard", "hard"]
    assert all(a.recipe.grid != b.recipe.grid for a, b in itertools.pairwise(mazes))


@pytest.mark.thorough
def test_a_difficulty_that_only_one_place_reaches_is_refused_with_its_name():
    batch = {"grid": "places", "size": "9x10", "difficulty": "180..400", "count": 3}
    assert "only tangle reaches 180..400 at this size. Use grid: tangle" in refusal({"batches": [batch]})
    assert set(grids(batch | {"grid": "tangle"})) == {"tangle"}


def test_a_usual_book_of_places_samples_nothing(monkeypatch):
    monkeypatch.setattr(reach, "sampled", lambda recipe, **_: pytest.fail(f"{recipe} was sampled"))
    monkeypatch.setattr(reach, "survey", survey.__wrapped__)
    assert (
        len(planned({"seed": "a", "batches": [{"grid": "places", "difficulty": "beginner..medium", "count": 3}]})) == 3
    )
