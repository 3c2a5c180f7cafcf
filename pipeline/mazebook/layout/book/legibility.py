"""These remedies may help a batch whose mazes have too little room on their pages."""

from mazebook.config.model.batch import Batch
from mazebook.errors import Advice, Remedy
from mazebook.layout.maze.drawing import looks_of
from mazebook.layout.maze.looks.look import LEAST_PITCH
from mazebook.layout.pages.frames import PER_PAGE
from mazebook.puzzles.levels import LEVELS
from mazebook.puzzles.size import Size

_SHARES_TRIED = (0.96, 0.85, 0.72, 0.55)  # These are shares of the size that should just fit.


def least_pitch(batch: Batch) -> float:
    """Return the pitch under which walls run together."""
    return LEAST_PITCH * max(look.room for look in looks_of(batch))


def fewer(key: str, per_page: int) -> list[Remedy]:
    return [Remedy({key: count}) for count in reversed(PER_PAGE) if count < per_page]


def more_room(finding: str, batch: Batch, on_a_page: list[Remedy], size: Size, share: float) -> Advice:
    """Return advice for mazes of this size, whose cells are only this share of the size that they need."""
    if batch.difficulty and not batch.size:
        easier = (level for level, band in reversed(LEVELS.items()) if band[1] < batch.difficulty[1])
        smaller = [Remedy({"difficulty": level}) for level in easier]
    elif batch.difficulty:
        smaller = [Remedy({"size": None})]
    else:
        sizes = (Size(*(int(side * share * tried) for side in size)) for tried in _SHARES_TRIED)
        smaller = [Remedy({"size": str(less)}, at_most="size") for less in dict.fromkeys(sizes) if min(less) > 2]
    has_figure = any(batch.figures())
    otherwise = "use a bolder, solid figure or a shorter word, or a larger page" if has_figure else "use a larger page"
    return Advice(finding, [otherwise], candidates=[on_a_page, smaller])
