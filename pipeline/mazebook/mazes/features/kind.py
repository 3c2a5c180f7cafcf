"""What a kind of maze may change. Each overrides only the steps in which it differs from a plain maze."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from mazebook.mazes.carving import Carver, SolvedMaze
from mazebook.mazes.grids.grid import Grid
from mazebook.puzzles.geometry import Bridge, Ends, Passage
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.rules import PlacedRule
from mazebook.puzzles.size import Size
from mazebook.rng import Rng

if TYPE_CHECKING:
    from mazebook.mazes.grids.terrain import Terrain


class UnsolvedMaze(NamedTuple):
    passages: list[Passage]
    bridges: Sequence[Bridge] = ()
    ends: Ends | None = None  # where the kind has fixed them
    placed_rule: PlacedRule | None = None


class Kind:
    example: ClassVar[Mapping[str, Any]] = {}  # the keys of a small one, if the instructions need it
    clashes: ClassVar[Mapping[str, str]] = {}  # the keys that it cannot be used with, and why
    grids: Collection[str] = ("square",)  # those with which a clash with "grid" does not apply
    usual_grid = ""  # where none is named, if not the square one
    look = ""  # how it is drawn, if not with plain walls
    most_side = 2000  # as for a Tiling
    may_fail = False  # its design may find no room, so a size has to be tried
    wide = False  # its ink needs extra room beside an outline

    def usual_size(self, recipe: Recipe) -> Size | None:
        """Return the size to begin with where none is given, if that is not the usual one of a plain maze."""
        return None

    def size_fault(self, size: Size) -> str:
        return ""

    def grid(self, recipe: Recipe, wide: bool) -> Grid | None:
        """In place of the plain one. Raises TooFine."""
        return None

    def terrain(self, recipe: Recipe) -> "Terrain | None":
        """For a flowing grid to fill. Raises TooFine."""
        return None

    def starts(self, recipe: Recipe) -> int:
        """Return how many starts a ground of trails must make room for."""
        return 1

    def fits(self, recipe: Recipe) -> bool:
        """Whether its figure can be held at this size, whatever the seed."""
        return True

    def is_blurred(self, recipe: Recipe) -> bool:
        """So plainly not recognisable that its grid need not be built."""
        return False

    def is_recognisable(self, recipe: Recipe, grid: Grid) -> bool:
        """Whether grading may choose this size, given that the figure fits."""
        return True

    def carve(self, recipe: Recipe, grid: Grid, carver: Carver, rng: Rng) -> UnsolvedMaze | None:
        """In place of the algorithm's own spanning tree."""
        return None

    def alter(self, recipe: Recipe, grid: Grid, carved: UnsolvedMaze) -> UnsolvedMaze:
        return carved

    def design(self, recipe: Recipe, grid: Grid, carved: UnsolvedMaze, rng: Rng) -> UnsolvedMaze | None:
        """Once the ends are known. None if this try came to nothing."""
        return carved

    def keeps_its_promise(self, recipe: Recipe, carving: SolvedMaze) -> bool:
        """If not, the maze is carved again."""
        return True

    def has_ample_room(self, recipe: Recipe, cells: int) -> bool:
        """So much that its size need not be tried."""
        return not self.may_fail

    def is_hopeless(self, recipe: Recipe) -> bool:
        """So cramped that its size need not be tried either."""
        return False

    def is_eased_by_size(self, recipe: Recipe) -> bool:
        """Return whether a larger size is worth trying where this one has no room."""
        return True

    def least_effort(self, recipe: Recipe) -> float:
        """What no maze of any size falls under."""
        return 0

    def lesser(self, recipe: Recipe) -> Iterator[Any]:
        """Values of its key that need less room, from the least up."""
        return iter(())

    def shows(self, grid: Grid, carved: UnsolvedMaze) -> bool:
        """False where a small maze came out plain after all."""
        return True
