"""The order of pages, and the blanks between them. It needs only the numbers of the puzzles, and measures nothing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, takewhile
from typing import NamedTuple

from mazebook.config.book import Book
from mazebook.config.model.matter import MatterPage
from mazebook.errors import Loc
from mazebook.figures.pdf_file import PdfFile
from mazebook.layout.book.content import (
    ANSWERS,
    AnswerKeys,
    BelongsTo,
    Blank,
    BookletTitle,
    Certificate,
    Content,
    Copyright,
    FilePage,
    FlowingText,
    Interlude,
    Numbered,
    Opener,
    Puzzles,
    Title,
)
from mazebook.layout.wording import Wording
from mazebook.printers.binding import Binding, Side


class Index(NamedTuple):
    """An index gives the page of each puzzle and each answer by its number, and the page where each part opens."""

    puzzles: Mapping[int, int] = {}
    answers: Mapping[int, int] = {}
    parts: Mapping[int | str | Loc, int] = {}

    @classmethod
    def of(cls, *files: Sequence[Content]) -> "Index":
        pages = [(page, content) for file in files for page, content in enumerate(file, 1) if not content.part]

        def pages_of(kind: type[Numbered]) -> dict[int, int]:
            return {number: page for page, content in pages if isinstance(content, kind) for number in content.numbers}

        parts = {content.opens: page for page, content in pages if content.opens is not None}
        return cls(pages_of(Puzzles), pages_of(AnswerKeys), parts)


@dataclass(frozen=True)
class Order:
    book: Book
    words: Wording
    binding: Binding
    texts: Mapping[Loc, tuple[str, int]]  # Each entry of the matter that flows has a title and a number of pages.
    key_pages: Callable[[Sequence[int]], list[Sequence[int]]]  # This shares the keys of some puzzles out among pages.

    def main(self, count: int, single_sided: bool) -> list[Content]:
        """Return the pages of the book if it had `count` puzzles. Any beyond the config's go to its last batch."""
        book, settings, words = self.book, self.book.settings, self.words
        pages, opening_side = (
            list(self._matter("front_matter")),
            Side.RIGHT if book.template.right_hand_starts else None,
        )
        starts = [numbers.start for numbers in book.specs.numbers if numbers.start <= count]
        for index, numbers in enumerate(map(range, starts, [*starts[1:], count + 1])):
            first, *rest = self._puzzles(index, numbers, single_sided)
            if index == 0 and book.printer.bound and first.span == 1:
                first = replace(first, side=first.side or opening_side)
            if book.has_openers and words.headings[index]:
                first, rest = Opener(numbers, side=opening_side), [first, *rest]
            pages += self._matter("batches", index, "pages_before")
            pages += [replace(first, opens=index, bookmark=words.headings[index]), *rest]
            if settings.answers.placement == "after-batch":
                pages += self._keys(numbers)
        back_matter = list(self._matter("back_matter"))
        pages += (ending := list(takewhile(self._is_a_story_page, back_matter)))
        if settings.answers.placement == "back" and (keys := self._keys(range(1, count + 1))):
            opener: list[Numbered] = [Opener(range(0), side=opening_side)] * book.has_openers
            first, *rest = opener + keys
            pages += [replace(first, opens=ANSWERS, bookmark=words.string("answers")), *rest]
        if settings.certificate:
            pages.append(Certificate(side=Side.RIGHT, bookmark=words.string("certificate")))
        return self._closed(self._bound(pages + back_matter[len(ending) :], single_sided))

    def booklet(self) -> list[Content]:
        """Return the pages of the answer booklet, or none unless the answers have a file of their own."""
        is_separate = self.book.settings.answers.placement == "separate"
        if not (keys := is_separate and self._keys(range(1, self.book.specs.count + 1))):
            return []
        has_title = any(isinstance(content, Title) for content in self._matter("front_matter"))
        title: list[Content] = [BookletTitle(bookmark=self.words.title)] * has_title
        return self._closed([*title, *keys])

    def _keys(self, numbers: range) -> list[Numbered]:
        unanswered = self.book.specs.unanswered
        return list(map(AnswerKeys, self.key_pages(tuple(number for number in numbers if number not in unanswered))))

    def _puzzles(self, index: int, numbers: range, single_sided: bool) -> list[Numbered]:
        batch = self.book.specs.batches[index]
        is_bound = self.book.printer.bound or self.book.printer.is_imposed
        if batch.spread and self.binding.has_facing_pages and (is_bound or not single_sided):
            return [Puzzles(part, True, side=Side.LEFT, span=2) for part in in_parts(numbers, 1)]
        side = Side.RIGHT if single_sided else None
        return [Puzzles(part, batch.spread, side=side) for part in in_parts(numbers, batch.per_page)]

    def _matter(self, *part: str | int) -> Iterator[Content]:
        for loc, entry in self._entries.get(part, ()):
            if entry.file or loc in self.texts:
                in_file = len(entry.file.trims) if isinstance(entry.file, PdfFile) else 1
                title, count = self.texts.get(loc, (self.words.own_pages[loc].title, in_file))
                first, *rest = ((FilePage if entry.file else FlowingText)(loc, index) for index in range(count))
                yield from (replace(first, bookmark=title, opens=loc), *rest)
            elif entry.page == "title":
                yield Title(side=Side.RIGHT, bookmark=self.words.title)
            elif entry.page == "belongs-to":
                yield BelongsTo(
                    side=Side.RIGHT if self.book.printer.bound and self.book.template.right_hand_starts else None
                )
            else:
                yield Copyright()

    def _is_a_story_page(self, content: Content) -> bool:
        return isinstance(content, FlowingText) and bool(self.book.settings.matter[content.loc].pictures)

    @cached_property
    def _entries(self) -> dict[Loc, list[tuple[Loc, MatterPage]]]:
        entries = self.book.settings.matter.items()
        return {part: list(members) for part, members in groupby(entries, lambda entry: entry[0][:-1])}

    def _bound(self, contents: Iterable[Content], single_sided: bool) -> list[Content]:
        """Give each content its pages, with a blank or an interlude before it where it would be on the wrong side."""
        pages: list[Content] = []
        for content in contents:
            if (self.binding.has_facing_pages or single_sided) and self._needs_blank(content, pages):
                pages.append(
                    Interlude(content.numbers) if isinstance(content, Puzzles) and content.span > 1 else Blank()
                )
            pages += [content, *(replace(content, part=part) for part in range(1, content.span))]
            if single_sided and isinstance(content, Puzzles):
                pages.append(Blank())
        return pages

    def _needs_blank(self, content: Content, before: list[Content]) -> bool:
        """No answer faces its puzzle. Where sheets are handed out, none has puzzles and answers on its two sides."""
        side, last = self.binding.side_of(len(before) + 1), before[-1] if before else None
        if content.side not in (None, side):
            return True
        if side is Side.LEFT:
            return self._is_handed_out and {type(content), type(last)} == {Puzzles, AnswerKeys}
        return (
            isinstance(content, AnswerKeys) and isinstance(last, Puzzles) and bool({*content.numbers} & {*last.numbers})
        )

    @cached_property
    def _is_handed_out(self) -> bool:
        """Return whether these are pupils' sheets. A workbook, with a cover, an owner or contents, is a book."""
        book, pages = self.book, {entry.page for entry in self.book.settings.matter.values()}
        is_a_workbook = book.settings.cover or pages & {"belongs-to", "contents"}
        return book.template.name_line and not (is_a_workbook or book.printer.bound or book.printer.is_imposed)

    def _closed(self, pages: list[Content]) -> list[Content]:
        """Add the blank pages that the printer needs at the end."""
        if self.book.printer.empty_last_page and not isinstance(pages[-1], Blank):
            pages = [*pages, Blank()]
        blanks = [Blank()] * (-len(pages) % self.book.printer.page_multiple)
        is_a_back_cover = self.book.printer.is_imposed and isinstance(pages[-1], FilePage) and pages[-1].opens
        return [*pages[:-1], *blanks, pages[-1]] if is_a_back_cover else [*pages, *blanks]


def in_parts(numbers: Sequence[int], size: int) -> list[Sequence[int]]:
    return [numbers[first : first + size] for first in range(0, len(numbers), size)]
