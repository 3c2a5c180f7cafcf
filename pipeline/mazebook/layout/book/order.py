"""The order of pages, and the blanks between them. Nothing is drawn here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from mazebook.config.book import Book
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark
from mazebook.plan.puzzles import Puzzle


@dataclass(eq=False)
class Sheet:
    """A page before it has its number. One with nothing to draw is blank."""

    draw: Callable[[Box], list[Mark]] | None = None  # a page of text, into the page's area
    puzzles: Sequence[Puzzle] = ()
    answers: Sequence[Puzzle] = ()
    numbered: bool = True
    on_right: bool = False
    bookmark: str = ""
    opens: int | None = None  # the batch that begins here
    opens_answers: bool = False

    @property
    def is_blank(self) -> bool:
        return not (self.draw or self.puzzles or self.answers)


@dataclass
class Index:
    """Page numbers, filled in once the order is settled and before anything is drawn."""

    puzzles: dict[int, int] = field(default_factory=dict)
    answers: dict[int, int] = field(default_factory=dict)
    batches: dict[int, int] = field(default_factory=dict)
    answers_begin: int | None = None

    def read(self, sheets: list[Sheet], main: bool) -> None:
        for page, sheet in enumerate(sheets, 1):
            self.puzzles.update((puzzle.number, page) for puzzle in sheet.puzzles)
            self.answers.update((puzzle.number, page) for puzzle in sheet.answers)
            if sheet.opens is not None:
                self.batches[sheet.opens] = page
            if sheet.opens_answers and main:
                self.answers_begin = page


@dataclass
class Matter:
    """The pages that hold no mazes."""

    front: list[Sheet]
    openers: dict[int, Sheet]
    answers_opener: Sheet | None
    back: list[Sheet]


def main_sheets(
    book: Book, puzzles: list[Puzzle], matter: Matter, keys_per_page: dict[int, int], single_sided: bool
) -> list[Sheet]:
    placement = book.settings.answers.placement
    sheets = list(matter.front)
    for index, group in groupby(puzzles, lambda puzzle: puzzle.batch):
        own, batch = list(group), book.lineup.batches[index]
        pages = [Sheet(puzzles=part, on_right=single_sided) for part in _parts(own, batch.per_page)]
        pages[0].on_right |= index == 0 and book.printer.bound
        if index in matter.openers:
            pages.insert(0, matter.openers[index])
        pages[0].opens, pages[0].bookmark = index, book.lineup.fill(batch.name)
        sheets += pages
        if placement == "after-batch":
            sheets += answer_sheets(own, keys_per_page)
    if placement == "back":
        pages = [*filter(None, [matter.answers_opener]), *answer_sheets(puzzles, keys_per_page)]
        pages[0].opens_answers, pages[0].bookmark = True, book.string("answers")
        sheets += pages
    return with_blanks([*sheets, *matter.back], single_sided)


def answer_sheets(puzzles: list[Puzzle], keys_per_page: dict[int, int]) -> list[Sheet]:
    runs = groupby(puzzles, lambda puzzle: keys_per_page[puzzle.batch])
    return [Sheet(answers=part) for count, run in runs for part in _parts(list(run), count)]


def with_blanks(sheets: Iterable[Sheet], single_sided: bool = False) -> list[Sheet]:
    bound: list[Sheet] = []
    for sheet in sheets:
        on_left = len(bound) % 2 == 1
        facing = () if on_left or not bound else bound[-1].puzzles
        gives_away = {puzzle.number for puzzle in facing} & {puzzle.number for puzzle in sheet.answers}
        if (sheet.on_right and on_left) or gives_away:
            bound.append(Sheet())
        bound.append(sheet)
        if single_sided and sheet.puzzles:
            bound.append(Sheet())
    return bound


def closed(book: Book, sheets: list[Sheet]) -> list[Sheet]:
    """With the blank pages that the printer needs at the end."""
    if book.printer.empty_last_page and not sheets[-1].is_blank:
        sheets = [*sheets, Sheet()]
    return [*sheets, Sheet()] if book.printer.bound and len(sheets) % 2 else sheets


def _parts(puzzles: list[Puzzle], size: int) -> list[list[Puzzle]]:
    return [puzzles[i : i + size] for i in range(0, len(puzzles), size)]
