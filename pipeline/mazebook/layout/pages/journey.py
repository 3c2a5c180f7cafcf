"""The journey that the map shows: a stop for each puzzle, and a landmark at the end of each batch."""

import math
from typing import NamedTuple

from mazebook.config.model.batch import in_turn
from mazebook.figures.figure import Figure
from mazebook.layout.casting import Cast, book_cast
from mazebook.layout.manuscript import Manuscript

_LANDMARK, _MOST_ON_A_PAGE = 2.2, 100  # These are lengths of trail, in stops.
_PLAIN_LANDMARKS = ("flag", "tent", "tower", "lighthouse", "castle")


class Station(NamedTuple):
    """A station is a numbered stop, or a picture with a name."""

    cast: Cast  # This is of the puzzle that it stands for, or follows.
    label: str
    picture: Figure | None = None

    @property
    def length(self) -> float:
        return _LANDMARK if self.picture else 1


def legs_of(manuscript: Manuscript) -> list[list[Station]]:
    """Return the stations of each page of the map."""
    book, first = manuscript.book, manuscript.unedited_cast(manuscript.puzzles[0])
    hero = book_cast(book, manuscript.style).icons[0] if book.specs.hero else first.icons[0]
    stations = [Station(first, manuscript.words.string("start"), hero or Figure("art", "footprints"))]
    themes = list(map(book.theme_of, book.specs.batches))
    for index, numbers in enumerate(book.specs.numbers):
        casts = [manuscript.unedited_cast(manuscript.puzzle(number)) for number in numbers]
        stations += [Station(cast, str(number)) for cast, number in zip(casts, numbers)]
        visits = themes[:index].count(themes[index])
        landmark = _landmark(casts[-1], bool(book.specs.batches[index].stories), visits)
        stations.append(Station(casts[-1], manuscript.words.headings[index], landmark))
    pages = math.ceil(sum(station.length for station in stations) / _MOST_ON_A_PAGE)
    return [stations[page * len(stations) // pages : (page + 1) * len(stations) // pages] for page in range(pages)]


def _landmark(last: Cast, is_own_story: bool, visits: int) -> Figure:
    """Return where a batch leads: to its last goal if the user wrote its stories, or else to a sight of its theme."""
    if is_own_story and last.icons[1]:
        return last.icons[1]
    sights = [prop.picture for prop in last.setting.theme.landmarks] if last.setting else []
    return in_turn(sights or [Figure("art", name) for name in _PLAIN_LANDMARKS], visits)
