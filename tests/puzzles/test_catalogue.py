from mazebook.layout.maze.looks import LOOKS
from mazebook.mazes.algorithms import CARVERS
from mazebook.mazes.ends import END_FINDERS
from mazebook.mazes.grids import GRID_TYPES, TILING_TYPES
from mazebook.mazes.rules import RULE_TYPES
from mazebook.puzzles.catalogue import ALGORITHMS, ENDS, FEATURES, GRIDS, RULES, TILINGS, look_of


def test_every_name_in_the_catalogue_has_its_code():
    for names, code in ((GRIDS, GRID_TYPES), (TILINGS, TILING_TYPES), (RULES, RULE_TYPES), (ENDS, END_FINDERS)):
        assert set(names) == set(code)
    options = {name: set(carve.__kwdefaults__ or ()) for name, carve in CARVERS.items()}
    assert options == {name: set(facts.options) for name, facts in ALGORITHMS.items()}
    assert {look_of(grid, [feature]) for grid in GRIDS for feature in FEATURES} == set(LOOKS)
