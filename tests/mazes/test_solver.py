"""Routes for many pairs at once."""

import random
from itertools import product

import pytest

from mazebook.mazes.graph import links_of
from mazebook.mazes.solver import find_route, router


@pytest.mark.parametrize("loops", [0, 3])
def test_the_router_finds_the_routes_that_backtracking_does(loops):
    rng = random.Random(1)
    passages = [(rng.randrange(cell), cell) for cell in range(1, 30)]
    links = links_of(30, passages + [tuple(rng.sample(range(30), 2)) for _ in range(loops)])
    route = router(links)
    for start, goal in product(range(30), repeat=2):
        assert route(start, goal) == find_route(links, start, goal)
