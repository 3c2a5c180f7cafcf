"""One large subject stands among a few pieces of scenery. The higher the level, the more of them there are."""

from collections.abc import Iterator

from mazebook.activities.brief import Brief, is_of
from mazebook.errors import Refusal
from mazebook.figures.library import RADIUS
from mazebook.figures.likeness import look_alike
from mazebook.figures.outlines import fullness, silhouette_area
from mazebook.puzzles.activities import SHEET, Colouring, Thing
from mazebook.rng import Rng

_SORTS, _LEAST_FULL = ("solid", "ragged", "detailed"), 0.15
# Each is the role of a piece of scenery, its centre and its radius. The last are left out first.
_PLACES = (
    ("plant", (12, 101), 11),
    ("landmark", (83, 41), 15),
    ("plant", (89, 103), 9),
    ("landmark", (15, 44), 12),
    ("prop", (68, 105), 8),
    ("plant", (32, 107), 6.5),
)


def candidates(brief: Brief, rng: Rng) -> Iterator[Colouring]:
    for figure in brief.lively_figures(*_SORTS):
        if fullness(figure) < _LEAST_FULL:
            if brief.are_own_subjects:
                raise Refusal(f"{figure} is too thin to colour in. Use a solid figure.", "subjects")
            continue
        pieces = rng.shuffled([own for own in brief.scenery if is_of(own.figure, *_SORTS)])
        is_mirrored, reach = rng.random() < 0.5, max(map(abs, silhouette_area(figure).bounds)) / RADIUS
        things = [
            Thing(figure, (50, 67), round(36 / reach), is_mirrored) if pieces else Thing(figure, SHEET.centre, 37)
        ]
        for role, (x, y), radius in _PLACES[: brief.graded(2.6, 3.6, 4.6, 5.6, 6, 6)]:
            able = (own.figure for own in pieces if own.role == role)
            if piece := next((own for own in able if not any(look_alike(own, it.figure) for it in things)), None):
                things.append(Thing(piece, (SHEET.right - x if is_mirrored else x, y), radius, is_mirrored))
        yield Colouring(brief.grade, things[0], tuple(things[1:]))
    raise brief.too_few("pages to colour that all differ")
