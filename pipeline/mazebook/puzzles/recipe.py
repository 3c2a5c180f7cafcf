"""Everything that decides one maze."""

from typing import Any, NamedTuple, cast

from mazebook.figures.figure import Figure
from mazebook.mazes.algorithms import DEFAULT_ALGORITHM
from mazebook.puzzles.size import Size

DEFAULT_SIZE = Size(20, 25)


class Recipe(NamedTuple):
    seed: str = ""
    size: Size = DEFAULT_SIZE
    algorithm: str = DEFAULT_ALGORITHM
    options: tuple[tuple[str, Any], ...] = ()
    grid: str = "square"
    kinds: tuple[tuple[str, Any], ...] = ()  # the keys of KINDS that are in use, with their values
    ends: str = "opposite"
    start: tuple[int, int] | None = None  # column and row, from 1
    goal: tuple[int, int] | None = None

    @classmethod
    def of(cls, **keys: Any) -> "Recipe":
        kinds = tuple((key, value) for key, value in keys.items() if value and key not in cls._fields)
        return cls(kinds=kinds, **{key: value for key, value in keys.items() if key in cls._fields})

    def value(self, kind: str) -> Any:
        return dict(self.kinds).get(kind)

    def with_value(self, kind: str, value: Any) -> "Recipe":
        return self._replace(kinds=tuple((key, value if key == kind else own) for key, own in self.kinds))

    @property
    def figure_key(self) -> str:
        """The key that gives this maze a figure, if any does."""
        return next((key for key, value in self.kinds if isinstance(value, Figure)), "")

    @property
    def figure(self) -> Figure | None:
        return cast(Figure | None, self.value(self.figure_key))
