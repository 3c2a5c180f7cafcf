"""What a page is for. A list of these, one for each page, is the order of a book."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from mazebook.errors import Loc
from mazebook.printers.binding import Side

ANSWERS = "answers"


@dataclass(frozen=True, kw_only=True)
class Content:
    name: ClassVar[str]  # The studio knows it by this.
    side: Side | None = None  # It must begin on this side.
    span: int = 1  # Content that spans two pages is in the list twice.
    part: int = 0  # This says which of those pages this one is.
    bookmark: str = ""
    opens: int | str | Loc | None = None  # This batch, this entry of the matter, or ANSWERS begins here.

    @property
    def is_wide(self) -> bool:
        """Return whether its one page is twice as wide as the others."""
        return False


@dataclass(frozen=True)
class Numbered(Content):
    numbers: Sequence[int]  # It shows or introduces these puzzles.


@dataclass(frozen=True)
class MatterEntry(Content):
    loc: Loc
    index: int  # This says which of the entry's pages it is.


@dataclass(frozen=True)
class Puzzles(Numbered):
    name = "puzzles"
    is_a_spread: bool = False  # It spans two pages or, where none face each other, has one wide page.

    @property
    def is_wide(self) -> bool:
        return self.is_a_spread and self.span == 1


class AnswerKeys(Numbered):
    name = "answers"


class Opener(Numbered):
    name = "opener"  # With no numbers, it opens the answers.


class FlowingText(MatterEntry):
    name = "text"


class FilePage(MatterEntry):
    name = "file"


class Title(Content):
    name = "title"


class BookletTitle(Content):
    name = "booklet-title"


class Copyright(Content):
    name = "copyright"


class BelongsTo(Content):
    name = "belongs-to"


class Certificate(Content):
    name = "certificate"


class Interlude(Numbered):
    name = "interlude"  # It fills a right page before the spread with this number.


class Blank(Content):
    name = "blank"
