"""What a config can ask of a maze: the names of algorithms, grids, features and rules, and the facts about each.

The code behind each name is in `mazes/`, in a table with the same keys. Reading a config and drawing a page need only
these facts, so neither imports a generator.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from mazebook.figures.figure import Figure
from mazebook.puzzles.rules import Count, Value
from mazebook.puzzles.size import Size


class AlgorithmFacts(NamedTuple):
    summary: str
    options: Collection[str] = ()
    is_a_random_walk: bool = False  # Such an algorithm takes quadratic time in a narrow strip.


class GridFacts(NamedTuple):
    summary: str
    most_side: int  # This is the largest square size that can be built and drawn in under 5 GB.
    least: Size = Size(1, 1)
    example: Size | None = None  # The instructions show a maze of this size, if the grid needs explaining.
    look: str = "walls"
    made_of: str = "walls"  # It may also be "paths", "one path" or "strings", which begin and end in clearings.
    is_round: bool = False  # Only the smaller number of its size counts.
    clashes: Mapping[str, str] = {}  # It cannot be used with these keys or rules, for these reasons.

    @property
    def has_walls(self) -> bool:
        return self.made_of == "walls"

    def takes(self, size: Size) -> bool:
        is_enough = size.columns >= self.least.columns and size.rows >= self.least.rows
        return is_enough and size.columns * size.rows <= self.most_side**2


class FeatureFacts(NamedTuple):
    """A feature is a key that changes the outline or the passages of a maze, such as `shape` or `weave`."""

    clashes: Mapping[str, str] = {}  # It cannot be used with these keys, for these reasons.
    grids: Collection[str] = ("square",)  # A clash with `grid` does not apply to these.
    usual_grid: str = ""  # This grid is used where the config names none.
    looks: Mapping[str, str] = {}  # For the look of a grid, this gives the look that takes its place.
    example: Mapping[str, Any] = {}  # The instructions show a maze with these keys.
    most_side: int = 2000


class RuleFacts(NamedTuple):
    summary: str
    example: tuple[Size, Value]  # The instructions show a maze of this size and value.
    numbers: tuple[int, int] | None  # These are its least and greatest values, or None if it takes no number.
    pitch: float = 2.8  # On a key, its marks need so many millimetres from cell to cell.
    counts_marks: bool = True  # Its value is a number of marks, so a lower one needs less room.
    keeps_the_tree: bool = False  # It opens and shuts no wall.


DEFAULT_ALGORITHM = "recursive-backtracker"
ALGORITHMS = {
    DEFAULT_ALGORITHM: AlgorithmFacts("long winding corridors and a long solution"),
    "hunt-and-kill": AlgorithmFacts("winding, with few dead ends", ("scan", "hunt_every", "hunt_chance")),
    "wilson": AlgorithmFacts("no bias: every maze is equally likely", is_a_random_walk=True),
    "kruskal": AlgorithmFacts("many short dead ends"),
    "eller": AlgorithmFacts("an even texture, made row by row", ("join", "down")),
    "growing-tree": AlgorithmFacts("from winding to spiky, as you choose", ("pick",)),
    "prim": AlgorithmFacts("spiky, with a direct solution"),
    "aldous-broder": AlgorithmFacts("as wilson, but slower", is_a_random_walk=True),
    "recursive-division": AlgorithmFacts("long straight walls, like rooms"),
    "sidewinder": AlgorithmFacts("one open corridor along the top; easy from the bottom"),
    "binary-tree": AlgorithmFacts("a strong diagonal drift; the easiest"),
}
SCANS = ("rows", "columns", "random")
PICKS = ("newest", "random", "oldest", "middle")
Weights = tuple[tuple[str, float], ...]
ENDS = ("opposite", "corners", "farthest", "centre")

TILINGS = {
    "square": GridFacts("the classic, and the only one that can hide a picture", 2000),
    "hex": GridFacts("honeycomb cells with six ways out", 1000, example=Size(6, 4)),
    "triangle": GridFacts("zigzag corridors; 35x25 fills a page as 20x25 squares do", 1400, Size(2, 1), Size(9, 4)),
    "circle": GridFacts(
        "rings around a centre; the smaller number of the size is the diameter",
        1200,
        Size(3, 3),
        Size(7, 7),
        is_round=True,
    ),
}
FLOWING = {
    "contour": GridFacts("rings that follow the outline, as on a map", 300, Size(4, 4), look="flowing"),
    "swirl": GridFacts("whirlpools that overlap", 300, Size(4, 4), look="flowing"),
    "organic": GridFacts("irregular cells and curved walls, like coral", 300, Size(4, 4), look="flowing"),
}
_TRAILS = GridFacts(
    "winding paths between clearings, for picture books", 100, Size(6, 6), Size(7, 7), "trails", "paths"
)
FIRST_SIZE = Size(4, 4)
_FIRST_CLASHES = {
    **dict.fromkeys(("size", "difficulty"), "its path is always broad, and forks makes it harder"),
    **dict.fromkeys(("rule", "loops", "decoys"), "it has only one path, and the wrong turns of forks"),
    **dict.fromkeys(("ends", "start_goal"), "the shape of its path decides where the hero and the goal stand"),
}
_FIRST = GridFacts(
    "one broad path for the very young",
    2000,
    example=FIRST_SIZE,
    look="first",
    made_of="one path",
    clashes=_FIRST_CLASHES,
)


def _place(summary: str, least: tuple[int, int] = (5, 6), **clashes: str) -> GridFacts:
    clashes = {"which-way": "it has room for one start, and tangle or trails for several"} | clashes
    return GridFacts(summary, 40, Size(*least), Size(*least), "place", "paths", clashes=clashes)


_TANGLE_CLASHES = {
    **dict.fromkeys(("rule", "loops", "decoys"), "each string is one line with no forks"),
    **dict.fromkeys(("ends", "start_goal"), "its strings run from the bottom to the top"),
    "spread": "its strings would cross in the fold",
}
PLACES = {
    "ramparts": _place("along the tops of a castle's walls, and up its steps", ends="the way climbs to the keep"),
    "streets": _place("through a town in which some streets are blocked"),
    "rooms": _place("over the floors and up the ladders of a house", ends="the way climbs from the door to the top"),
    "hedges": _place("between the hedges of a garden with courtyards"),
    "islands": _place("from island to island, over bridges", (6, 7)),
    "tangle": _place("along one of several strings")._replace(most_side=20, made_of="strings", clashes=_TANGLE_CLASHES),
}
GRIDS = {**TILINGS, "first": _FIRST, "trails": _TRAILS, **PLACES, **FLOWING}
EVERY_PLACE = "places"  # As a grid, this stands for those of IN_TURN_AS_PLACES.
IN_TURN_AS_PLACES = (*PLACES, "trails")
GRID_SUMMARIES = {name: grid.summary for name, grid in GRIDS.items()} | {EVERY_PLACE: "each place in turn, with trails"}
USUAL_PLACE = Size(9, 10)
LEAST_SPREAD, USUAL_SPREAD = Size(14, 8), Size(18, 10)
OTHER_SPREADS = {"square": Size(32, 18), "trails": Size(22, 12)}  # These grids have finer cells than a place.

# Features act on a maze, and are explained to readers, in this order.
FEATURES = {
    "shape": FeatureFacts(
        {"grid": "trails and places fill a whole scene"},
        grids=(*TILINGS, *FLOWING),
        looks={"walls": "outlined"},
        example={"size": Size(8, 8), "shape": Figure("name", "heart")},
        most_side=800,
    ),
    "illustration": FeatureFacts(
        {
            "grid": "the walls must follow the picture, as those of contour, swirl and organic do",
            "shape": "the picture is the shape",
            "weave": "bridges need the square grid or trails",
            "picture": "a hidden picture needs a plain rectangle around it",
        },
        grids=FLOWING,
        usual_grid="contour",
        looks={"flowing": "illustrated"},
        example={"size": Size(13, 13), "illustration": Figure("art", "fish"), "grid": "contour"},
    ),
    "spread": FeatureFacts(
        {
            "grid": "only square, trails and the places but tangle have a seam for the fold",
            **dict.fromkeys(("shape", "illustration", "picture"), "the fold would cut the figure in two"),
            "weave": "a bridge could lie in the fold",
            **dict.fromkeys(("ends", "start", "start_goal"), "it runs from the left page to the right one"),
        },
        grids=("square", *(name for name in IN_TURN_AS_PLACES if name != "tangle")),
        most_side=200,
    ),
    "weave": FeatureFacts(
        {"grid": "bridges need the square grid or trails"},
        grids=("square", "trails"),
        looks={"walls": "lanes"},
        example={"size": Size(5, 4), "weave": 1.0},
        most_side=1400,
    ),
    "loops": FeatureFacts(example={"size": Size(5, 4), "loops": 1.0, "algorithm": "kruskal"}),
    "picture": FeatureFacts(
        {
            "grid": "a hidden picture needs the square grid",
            "shape": "a hidden picture needs a plain rectangle around it",
            "weave": "a bridge would cut the picture",
            "loops": "a short cut would miss the picture",
            "ends": "the picture decides where the ends are",
            "start": "the picture decides where the ends are",
        },
        looks={"walls": "shading"},
        example={"size": Size(18, 18), "picture": Figure("name", "heart")},
        most_side=1800,
    ),
    "decoys": FeatureFacts(
        {"loops": "a loop would turn a false path into a way through", "picture": "the picture decides the route"},
        most_side=400,
    ),
    "forks": FeatureFacts({"grid": "only first has a set number of wrong turns"}, ("first",), usual_grid="first"),
    "step": FeatureFacts({"grid": "only first goes by steps"}, ("first",), usual_grid="first"),
    "rule": FeatureFacts(
        {
            "loops": "a rule opens just the loops that leave it one answer",
            "picture": "the picture decides the route",
            "start_goal": "a rule needs a start and a goal",
        },
        most_side=100,
    ),
}

RULES = {
    "which-way": RuleFacts("find which of several starts reaches the goal", (Size(7, 5), 2), (2, 6), 3),
    "avoid": RuleFacts("never pass a hazard", (Size(6, 5), 2), (1, 40)),
    "collect": RuleFacts("pass every item", (Size(6, 5), 2), (1, 20)),
    "one-way": RuleFacts("never go against an arrow", (Size(6, 5), 3), (2, 40)),
    "keys": RuleFacts(
        "fetch each key before its door, and go back if need be", (Size(6, 5), 1), (1, 4), 3.2, keeps_the_tree=True
    ),
    "word": RuleFacts(
        "read the letters along the way, and write the word",
        (Size(6, 5), "MAZE"),
        None,
        3.2,
        False,
        keeps_the_tree=True,
    ),
    "sequence": RuleFacts("pass numbers or letters in order", (Size(6, 5), Count(1, 5)), None, 3.8, False),
    "multiples": RuleFacts("pass only the multiples of a number", (Size(5, 4), 3), (2, 50), 3.8, counts_marks=False),
    "sums": RuleFacts("pass only the sums that make a number", (Size(5, 4), 10), (3, 100), 5.2, counts_marks=False),
}


def look_of(grid: str, features: Sequence[str]) -> str:
    """Return the name of the look that draws such a maze. The last feature that changes the grid's look decides."""
    own = GRIDS[grid].look
    return next((look for key in reversed(features) if (look := FEATURES[key].looks.get(own))), own)
