"""A brief is all that decides one activity, apart from its seed."""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.bundled import bundled_data
from mazebook.errors import Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.library import entries, library_name
from mazebook.puzzles.size import Size

_STILL = ("plants", "places", "food", "things")


class Subject(NamedTuple):
    figure: Figure
    size: float = 0.6  # As in a theme, a person is 1.
    role: str = "prop"  # It may also be "landmark", "plant", or "guest" for one that only a story has.
    uses: int = 0  # The book has so many pages with it already.


class Brief(NamedTuple):
    grade: float  # It rises by one through each level, from 0 to 5.
    subjects: Sequence[Subject]  # The most wanted comes first.
    are_own_subjects: bool = False
    scenery: Sequence[Subject] = ()  # It is empty if the page has no theme.
    words: Sequence[tuple[str, Figure | None]] = ()
    are_own_words: bool = False
    due_words: int = 0  # So many of the first words must be on this page.
    size: Size | None = None
    is_for_the_young: bool = False

    def graded(self, *steps: float) -> int:
        """Return a number that rises through these six steps, which are for the ends of the five levels."""
        level, share = divmod(self.grade, 1)
        return round(steps[int(level)] + share * (steps[int(level) + 1] - steps[int(level)]))

    def figures(self, *sorts: str) -> list[Figure]:
        """Return the user's own subjects, or else those of these sorts."""
        return [own.figure for own in self.subjects if self.are_own_subjects or is_of(own.figure, *sorts)]

    def lively_figures(self, *sorts: str) -> list[Figure]:
        """Return the same but, among those that are as little used, what lives or moves first."""
        figures, uses = self.figures(*sorts), {own.figure: own.uses for own in self.subjects}
        if self.are_own_subjects:
            return figures
        return sorted(figures, key=lambda own: (uses[own], entries()[own.value].group in _STILL))

    def too_few(self, purpose: str) -> Refusal:
        if self.are_own_subjects:
            return Refusal(f"there are too few for {purpose}. Add more, or use a lower count.", "subjects")
        finding = f"there are too few pictures for {purpose} at this difficulty."
        return Refusal(f"{finding} Use a lower count or another theme, or list your own under subjects.", "count")


def is_of(figure: Figure, *sorts: str) -> bool:
    """Return whether templates/art/subjects.yaml has the picture under one of these sorts."""
    return any(library_name(figure) in bundled_data("art", "subjects")[sort] for sort in sorts)
