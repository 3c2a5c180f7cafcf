"""These are the keys of a maze, and of a batch of mazes."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated, Self, TypeVar

from mazebook.config.model.matter import MatterPage
from mazebook.config.model.theme import ArtMode, Story, ThemeName, WordsAndCast
from mazebook.config.reading import values
from mazebook.config.reading.fields import (
    Cycle,
    Flag,
    Many,
    Parsed,
    PerPage,
    Section,
    Share,
    Text,
    at_most,
    key,
    one_of,
    suggesting,
    whole,
)
from mazebook.config.reading.figures import AnyFigure, Background, ColouredPicture, Icon, NeededIcon
from mazebook.config.reading.rules import AnyRule, Words
from mazebook.config.reading.spellings import or_as_text, words_schema
from mazebook.figures.figure import Figure
from mazebook.puzzles.catalogue import (
    ALGORITHMS,
    DEFAULT_ALGORITHM,
    ENDS,
    EVERY_PLACE,
    FEATURES,
    GRID_SUMMARIES,
    GRIDS,
    IN_TURN_AS_PLACES,
    PICKS,
    SCANS,
    Weights,
)
from mazebook.puzzles.kinds import MAZE, PUZZLE_KINDS
from mazebook.puzzles.levels import LEVELS
from mazebook.puzzles.recipe import DEFAULT_SIZE, Forks
from mazebook.puzzles.size import Size

T = TypeVar("T")

MOST_MAZES = 5_000
IN_TURN_HELP = " A list is used in turn."
_ALGORITHM_SPELLINGS = {
    "dfs": DEFAULT_ALGORITHM,
    "backtracker": DEFAULT_ALGORITHM,
    "recursive-backtracking": DEFAULT_ALGORITHM,
    "hunt-&-kill": "hunt-and-kill",
    "division": "recursive-division",
    **{f"{name}s": name for name in ("wilson", "kruskal", "eller", "prim")},
}
_GRID_SPELLINGS = {
    "hexagon": "hex",
    "hexagonal": "hex",
    "triangular": "triangle",
    "circular": "circle",
    "trail": "trails",
    **{name.removesuffix("s"): name for name in ("ramparts", "streets", "rooms", "hedges", "islands", "places")},
    "tangles": "tangle",
    "contours": "contour",
    "swirls": "swirl",
}
_ACTIVITY_SPELLINGS = {
    "mazes": MAZE,
    "dots": "dot-to-dot",
    "connect-the-dots": "dot-to-dot",
    "wordsearch": "word-search",
    "spot-the-difference": "differences",
    "shadow": "shadows",
    "coloring": "colouring",
}
_PAIR = {"type": "array", "items": or_as_text({"type": "integer"}), "minItems": 2, "maxItems": 2}
_SIZE = {"anyOf": [{"type": ["string", "integer"]}, _PAIR], "examples": ["20x25", "10x12..30x38"]}
_FORKS = {"type": ["string", "integer"], "examples": [1, "0..3"]}
_WEIGHTS = {"type": "object", "properties": {name: or_as_text({"type": "number"}) for name in PICKS}}
Position = Annotated[tuple[int, int] | None, Parsed(values.position, {"anyOf": [_PAIR, {"type": "string"}]})]


def in_turn(cycle: Sequence[T], place: int) -> T:
    return cycle[place % len(cycle)]


class Options(Section):
    scan: Annotated[str, one_of("a scan", SCANS)] = key(None, "hunt-and-kill: the order of the hunt (rows).")
    hunt_every: Annotated[int, whole(0, 10**7)] = key(None, "hunt-and-kill: hunt after this many steps.")
    hunt_chance: Share = key(None, "hunt-and-kill: the chance of a hunt at each step (0).")
    pick: Annotated[Weights, Parsed(values.pick, {"anyOf": [words_schema(PICKS), _WEIGHTS]})] = key(
        None, "growing-tree: which cell grows next, or weights ({newest: 3, random: 1})."
    )
    join: Share = key(None, "eller: the chance of joining two cells of a row (0.75).")
    down: Share = key(None, "eller: the chance of a passage down (0.5).")


class MazeKeys(Section):
    """Each maze key is declared here alone: recipes, seeds, manifests, flags and the schema follow."""

    algorithm: Cycle[Annotated[str, one_of("an algorithm", ALGORITHMS, _ALGORITHM_SPELLINGS)]] = key(
        (DEFAULT_ALGORITHM,),
        'How the maze is carved: see "mazebook list algorithms" (recursive-backtracker).' + IN_TURN_HELP,
    )
    options: Options = key(Options.model_construct(), "Settings of the algorithm.")
    size: Annotated[tuple[Size, Size] | None, Parsed(values.size_range, _SIZE)] = key(
        None, "Columns x rows (20x25), or a range that grows through the batch."
    )
    start_goal: Flag = key(True, "false prints a closed maze with no marks; its key suggests a pair (true).")
    ends: Annotated[str, one_of("a kind of ends", ENDS, {"center": "centre", "furthest": "farthest"})] = key(
        "opposite", f"Where the start and the goal are: {', '.join(ENDS)} (opposite)."
    )
    start: Position = key(None, "[column, row] from 1 at the top left, with goal, in place of ends.")
    goal: Position = key(None, "[column, row] from 1 at the top left, with start, in place of ends.")
    grid: Cycle[Annotated[str, one_of("a grid", GRID_SUMMARIES, _GRID_SPELLINGS)]] = key(
        ("square",),
        f"The kind of cell or place: {', '.join(GRID_SUMMARIES)} (square)." + IN_TURN_HELP,
    )
    shape: Cycle[AnyFigure] = key(
        (None,), 'The outline: a built-in name, an emoji, {text: "ANNA"} or {image: "cat.png"}.' + IN_TURN_HELP
    )
    illustration: Cycle[ColouredPicture] = key(
        (None,),
        'A coloured picture that the maze fills: see "mazebook list illustrations", or an emoji or image.'
        + IN_TURN_HELP,
    )
    spread: Flag = key(False, "true runs each maze over two facing pages (false).")
    weave: Share = key(0.0, "How many passages cross on bridges, from 0 to 1 (0).")
    loops: Share = key(0.0, "The share of dead ends that are opened, from 0 to 1 (0).")
    picture: Cycle[AnyFigure] = key((None,), "As shape: the solution, shaded in, draws it.")
    decoys: Annotated[int, whole(0, 100)] = key(
        0, "A route that sees the whole page, with at least this many long false paths from each end (0)."
    )
    forks: Annotated[tuple[int, int] | None, Parsed(values.forks, _FORKS)] = key(
        None, "The wrong turns of a first maze: 0 to 3, or a range that rises through the batch (1)."
    )
    step: Annotated[int | None, whole(1, 2 * MOST_MAZES)] = key(
        None, "The step at which first mazes begin. Each has another shape, and 1 is the gentlest (1)."
    )
    rule: Cycle[AnyRule] = key(
        (None,), 'Something to do on the way, as collect or {avoid: 5}: see "mazebook list rules".' + IN_TURN_HELP
    )
    difficulty: Annotated[tuple[float, float] | None, Parsed(values.difficulty, suggesting(LEVELS))] = key(
        None, "A level, a span (easy..hard) or an effort range (150..400). Effort rises through the batch."
    )

    def uses(self, key: str) -> bool:
        """Return whether this key differs from its default."""
        value, default = getattr(self, key), MazeKeys.model_fields[key].default
        return bool(set(value) != set(default) if key in IN_TURN else value != default)

    @property
    def features(self) -> list[str]:
        return list(filter(self.uses, FEATURES))

    def clashes_of(self, grid: str) -> Iterator[tuple[str, str]]:
        """Yield each key in use that this grid cannot take, with the reason."""
        rules = {rule.name for rule in self.rule if rule}
        for name, reason in GRIDS[grid].clashes.items():
            if name in rules or (name in MazeKeys.model_fields and self.uses(name)):
                yield "rule" if name in rules else name, reason

    def places(self) -> list[str]:
        """Return the grids that `places` stands for here, which are those that take the other keys."""
        able = [grid for grid in IN_TURN_AS_PLACES if not any(self.clashes_of(grid))]
        return [grid for grid in able if all(map(GRIDS[grid].takes, self.size or ()))] or able

    @property
    def grids(self) -> list[str]:
        """Return every grid that its mazes may have."""
        return [grid for name in self.grid for grid in (self.places() if name == EVERY_PLACE else [name])]

    def with_usual_grid(self) -> Self:
        usual = next((FEATURES[key].usual_grid for key in self.features if FEATURES[key].usual_grid), "")
        return self.model_copy(update={"grid": (usual,)}) if usual and "grid" not in self.model_fields_set else self

    def figures(self) -> Iterator[tuple[str, Figure]]:
        """Yield the figures that mazes are made from, each with its key."""
        return ((key, entry) for key in IN_TURN for entry in getattr(self, key) if isinstance(entry, Figure))


# These maze keys take a list, and use its entries in turn.
IN_TURN = tuple(name for name, field in MazeKeys.model_fields.items() if isinstance(field.default, tuple))


class Defaults(MazeKeys):
    activity: Cycle[Annotated[str, one_of("an activity", PUZZLE_KINDS, _ACTIVITY_SPELLINGS)]] = key(
        (MAZE,), f"The kind of puzzle: {', '.join(PUZZLE_KINDS)} (maze)." + IN_TURN_HELP
    )
    subjects: Annotated[Many[NeededIcon], at_most(500)] = key((), "The pictures for activities (the theme's).")
    words: Words = key((), "The words for word searches: a list, or a file (the names of the subjects).")
    count: Annotated[int, whole(1, MOST_MAZES)] = key(1, "How many puzzles (1).")
    per_page: PerPage = key(1, "Puzzles on a page (1).")
    start_icon: Cycle[Icon] = key((), "A picture's name, an emoji or an image; none for the arrow.")
    goal_icon: Cycle[Icon] = key((), "A picture's name, an emoji or an image; none for the star.")
    caption: Cycle[Text] = key(("",), "A line under each puzzle. {number} stands for the maze's number." + IN_TURN_HELP)
    theme: ThemeName = key(
        "", "Scenery, cast and stories: a built-in name, the path of your own, or none (the book's)."
    )
    art: ArtMode = key("", "How pictures print (as in the book).")
    stories: Cycle[Story] = key((), "A headline, a sentence, a hero and a goal for each maze, in turn (the theme's).")
    background: Background = key(None, "Your own image, behind each puzzle.")
    level: Annotated[str, one_of("a level", (*LEVELS, "none"), {"false": "none"})] = key(
        "", "The level to print in place of the measured one, or none."
    )


class Edit(WordsAndCast):
    task: Icon = key(None, "A picture to hide and find, or none.")
    scenery: Annotated[int, whole(0, 10**6)] = key(0, "Each number gives another arrangement (0).")


NO_EDIT = Edit.model_construct()


class Batch(Defaults):
    name: Text = key("", "The heading of this part of the book.")
    pages_before: Many[MatterPage] = key((), "Your own pages, before this batch.")
    seed: Text = key("", "Any text or number. Without it, the batch takes its seed from the book's.")
    reroll: Many[Annotated[int, whole(1, MOST_MAZES)]] = key(
        (), "Mazes of this batch, counted from 1, to replace. List one twice for yet another."
    )
    edits: dict[Annotated[int, whole(1, MOST_MAZES)], Edit] = key(
        {}, "Changes to single pages, each under its maze's number in this batch."
    )

    def edit_at(self, place: int) -> Edit:
        return self.edits.get(place + 1, NO_EDIT)

    def rank_at(self, place: int) -> int:
        """Return how many puzzles of its own kind come before the one at this place."""
        rounds, turn = divmod(place, len(self.activity))
        return rounds * self.activity.count(self.activity[turn]) + self.activity[:turn].count(self.activity[turn])

    def only(self, activity: str) -> Self:
        """Return the batch as it would be with just its puzzles of one kind. Among mazes, `size` is theirs."""
        if self.activity == (activity,):
            return self
        count = sum(in_turn(self.activity, place) == activity for place in range(self.count))
        size = None if activity != MAZE and MAZE in self.activity else self.size
        return self.model_copy(update={"activity": (activity,), "count": count, "size": size})

    def size_at(self, place: int) -> Size:
        """Return the size that the config gives the maze at this place, counted from 0."""
        if not self.size:
            return DEFAULT_SIZE
        steps = max(1, self.count - 1)
        return Size(*(first + ((last - first) * place + steps // 2) // steps for first, last in zip(*self.size)))

    def forks_at(self, place: int) -> Forks:
        """Return the forks of the maze at this place. Each number of a range has an equal run of the batch."""
        least, most = self.forks or (1, 1)
        numbers, first = most - least + 1, self.step or 1
        if self.count < numbers:
            return Forks(least + place * (numbers - 1) // max(1, self.count - 1), first)
        run = place * numbers // self.count
        return Forks(least + run, first + place - math.ceil(run * self.count / numbers))


KEYS_THAT_DECIDE_MAZES = (*MazeKeys.model_fields, "activity", "count", "seed", "reroll")
