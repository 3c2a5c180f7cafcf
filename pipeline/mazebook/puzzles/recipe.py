"""A recipe is everything that decides one maze."""

from typing import Any, NamedTuple, cast

from mazebook.figures.figure import Figure
from mazebook.puzzles.catalogue import DEFAULT_ALGORITHM
from mazebook.puzzles.size import Size

DEFAULT_SIZE = Size(20, 25)


class Forks(NamedTuple):
    """These two numbers say how hard a first maze is."""

    wrong_turns: int = 0
    step: int = 1  # It rises by one with each maze of a batch that has the same number of wrong turns.


class Recipe(NamedTuple):
    seed: str = ""
    size: Size = DEFAULT_SIZE
    algorithm: str = DEFAULT_ALGORITHM
    options: tuple[tuple[str, Any], ...] = ()
    grid: str = "square"
    features: tuple[tuple[str, Any], ...] = ()  # These are the keys of FEATURES that are in use, with their values.
    ends: str = "opposite"
    start: tuple[int, int] | None = None  # The column and the row count from 1.
    goal: tuple[int, int] | None = None

    @classmethod
    def of(cls, **keys: Any) -> "Recipe":
        """Return the recipe with these keys. Any key that is not a field is a feature."""
        features = tuple((key, value) for key, value in keys.items() if value and key not in cls._fields)
        return cls(features=features, **{key: value for key, value in keys.items() if key in cls._fields})

    def value(self, feature: str) -> Any:
        return dict(self.features).get(feature)

    def with_value(self, feature: str, value: Any) -> "Recipe":
        return self._replace(features=tuple((key, value if key == feature else old) for key, old in self.features))

    @property
    def figure_key(self) -> str:
        """Return the feature that gives this maze a figure, or "" if none does."""
        return next((key for key, value in self.features if isinstance(value, Figure)), "")

    @property
    def figure(self) -> Figure | None:
        return cast(Figure | None, self.value(self.figure_key))
