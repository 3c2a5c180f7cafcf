"""Pictures stand on the left and their shadows on the right, with none opposite its own."""

from collections.abc import Iterator
from itertools import combinations

from mazebook.activities.brief import Brief
from mazebook.errors import Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.outlines import is_a_rectangle, likeness, silhouette_area
from mazebook.puzzles.activities import Shadows
from mazebook.rng import Rng

_LEAST, _TRIES = 3, 60
_MOST_ALIKE = 0.74  # Two shadows with more than this in common could be taken for each other.


def candidates(brief: Brief, rng: Rng) -> Iterator[Shadows]:
    figures, wanted = brief.figures("solid", "ragged", "thin"), brief.graded(3.6, 4.6, 5.6, 6.6, 7.4, 8)
    for figure in figures if brief.are_own_subjects else ():
        if is_a_rectangle(silhouette_area(figure)):
            raise Refusal(
                f"the shadow of {figure} is only a rectangle. Use a figure on a plain background.", "subjects"
            )
    for one, other in combinations(figures, 2) if brief.are_own_subjects and len(figures) <= wanted else ():
        if likeness(one, other) > _MOST_ALIKE:
            raise Refusal(f"the shadows of {one} and {other} are too alike to tell apart. Replace one.", "subjects")
    for attempt in range(_TRIES):
        # Each try may choose among more of those that are not yet due.
        left = _chosen(figures if not attempt else rng.shuffled(figures[: wanted + attempt]), wanted, brief.grade)
        if len(left) >= (wanted if attempt < _TRIES // 2 and len(figures) >= wanted else _LEAST):
            right = list(rng.shuffled(left))
            while any(picture == shadow for picture, shadow in zip(left, right)):
                rng.shuffled(right)
            yield Shadows(brief.grade, tuple(left), tuple(right))
    raise brief.too_few(f"pages of shadows, each with another {_LEAST} or more whose outlines plainly differ")


def _chosen(figures: list[Figure], wanted: int, grade: float) -> list[Figure]:
    """Return pictures whose shadows can be told apart. The higher the grade, the further it looks for like ones."""
    chosen, others = figures[:1], figures[1:]
    while len(chosen) < wanted:
        others = [own for own in others if likeness(own, chosen[-1]) <= _MOST_ALIKE]
        if not others:
            break
        chosen.append(max(others[: 1 + int(grade**2)], key=lambda own: max(likeness(own, it) for it in chosen)))
    return chosen
