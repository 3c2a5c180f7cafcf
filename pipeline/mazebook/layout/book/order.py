"""The order of pages, and the blanks between them. Nothing is measured or drawn here."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from mazebook.config.book import Book
from mazebook.config.model.matter import MatterPage
from mazebook.errors import Loc
from mazebook.figures.pdf_file import PdfFile
from mazebook.layout.pages.text_pages import TextPages
from mazebook.layout.wording import Wording
from mazebook.plan.puzzles import Puzzle, by_batch


class PagePlan(NamedTuple):
    """What a page is for."""

    design: str = "blank"  # puzzles, answers, text, file, opener, or the name of a fixed page
    puzzles: Sequence[Puzzle] = ()  # those that it shows or introduces
    text: tuple[Loc, int] = ((), 0)  # which entry of the matter, and which of its pages
    on_right: bool = False
    bookmark: str = ""
    opens: int | str | Loc | None = None  # the batch or the entry that begins here, or ANSWERS


ANSWERS = "answers"


class Index(NamedTuple):
    """Page numbers: of puzzles and answers by the maze's number, and of what a page opens."""

    puzzles: Mapping[int, int] = {}
    answers: Mapping[int, int] = {}
    parts: Mapping[int | str | Loc, int] = {}

    @classmethod
    def of(cls, *files: Sequence[PagePlan]) -> "Index":
        numbered = [entry for plans in files for entry in enumerate(plans, 1)]

        def pages_of(design: str) -> dict[int, int]:
            return {p.number: page for page, plan in numbered if plan.design == design for p in plan.puzzles}

        parts = {plan.opens: page for page, plan in numbered if plan.opens is not None}
        return cls(pages_of("puzzles"), pages_of("answers"), parts)


@dataclass(frozen=True)
class Order:
    book: Book
    words: Wording
    texts: Mapping[Loc, TextPages]  # the entries of the matter that flow
    key_pages: Callable[[Sequence[Puzzle]], list[list[Puzzle]]]
    has_facing_pages: bool

    def main(self, puzzles: Sequence[Puzzle], single_sided: bool) -> list[PagePlan]:
        book, settings = self.book, self.book.settings
        plans, on_right = list(self._matter("front_matter")), book.template.right_hand_starts
        for batch, own in by_batch(puzzles).items():
            parts = in_parts(own, book.specs.batches[batch].per_page)
            first, *rest = (PagePlan("puzzles", part, on_right=single_sided) for part in parts)
            if batch == 0 and book.printer.bound and on_right:
                first = first._replace(on_right=True)
            if book.has_openers and self.words.headings[batch]:
                first, rest = PagePlan("opener", own, on_right=on_right), [first, *rest]
            plans += self._matter("batches", batch, "pages_before")
            plans += [first._replace(opens=batch, bookmark=self.words.headings[batch]), *rest]
            if settings.answers.placement == "after-batch":
                plans += self._answers(own)
        if settings.answers.placement == "back":
            opener = [PagePlan("opener", on_right=on_right)] if book.has_openers else []
            first, *rest = opener + self._answers(puzzles)
            plans += [first._replace(opens=ANSWERS, bookmark=self.words.string("answers")), *rest]
        if settings.certificate:
            plans.append(PagePlan("certificate", on_right=True, bookmark=self.words.string("certificate")))
        plans += self._matter("back_matter")
        if self.has_facing_pages or single_sided:
            plans = _with_blanks(plans, single_sided, self._is_handed_out)
        return self._closed(plans)

    def booklet(self, puzzles: Sequence[Puzzle]) -> list[PagePlan]:
        """Empty unless the answers have a file of their own."""
        if self.book.settings.answers.placement != "separate":
            return []
        titles = [
            plan._replace(design="booklet-title") for plan in self._matter("front_matter") if plan.design == "title"
        ]
        return self._closed([*titles[:1], *self._answers(puzzles)])

    @property
    def _is_handed_out(self) -> bool:
        """Return whether these are pupils' sheets. A workbook, with a cover, an owner or contents, is a book."""
        book, pages = self.book, {entry.page for entry in self.book.settings.matter.values()}
        is_a_workbook = book.settings.cover or pages & {"belongs-to", "contents"}
        return book.template.name_line and not (is_a_workbook or book.printer.bound or book.printer.is_imposed)

    def _matter(self, *part: str | int) -> Iterator[PagePlan]:
        for loc, entry in self._entries.get(part, ()):
            if entry.file or loc in self.texts:
                title = self.words.own_pages[loc].title if entry.file else self.texts[loc].title
                count = (
                    len(entry.file.trims)
                    if isinstance(entry.file, PdfFile)
                    else 1
                    if entry.file
                    else len(self.texts[loc].pages)
                )
                first, *rest = (PagePlan("file" if entry.file else "text", text=(loc, page)) for page in range(count))
                yield from (first._replace(bookmark=title, opens=loc), *rest)
            elif entry.page == "title":
                yield PagePlan("title", on_right=True, bookmark=self.words.title)
            else:
                on_right = self.book.printer.bound and self.book.template.right_hand_starts
                yield PagePlan(entry.page, on_right=on_right and entry.page == "belongs-to")

    @cached_property
    def _entries(self) -> dict[Loc, list[tuple[Loc, MatterPage]]]:
        return {
            part: list(own) for part, own in groupby(self.book.settings.matter.items(), lambda entry: entry[0][:-1])
        }

    def _answers(self, puzzles: Sequence[Puzzle]) -> list[PagePlan]:
        return [PagePlan("answers", part) for part in self.key_pages(puzzles)]

    def _closed(self, plans: list[PagePlan]) -> list[PagePlan]:
        """With the blank pages that the printer needs at the end."""
        if self.book.printer.empty_last_page and plans[-1].design != "blank":
            plans = [*plans, PagePlan()]
        blanks = [PagePlan()] * (-len(plans) % self.book.printer.page_multiple)
        is_a_back_cover = self.book.printer.is_imposed and plans[-1].design == "file" and plans[-1].opens
        return [*plans[:-1], *blanks, plans[-1]] if is_a_back_cover else [*plans, *blanks]


def _with_blanks(plans: Iterable[PagePlan], single_sided: bool, is_handed_out: bool) -> list[PagePlan]:
    """Where sheets are handed out, none has a puzzle on one side and answers on the other."""
    bound: list[PagePlan] = []
    for plan in plans:
        if len(bound) % 2:
            needs_blank = plan.on_right or (is_handed_out and {plan.design, bound[-1].design} == {"puzzles", "answers"})
        else:
            needs_blank = bool(bound) and _gives_away(plan, facing=bound[-1])
        if needs_blank:
            bound.append(PagePlan())
        bound.append(plan)
        if single_sided and plan.design == "puzzles":
            bound.append(PagePlan())
    return bound


def _gives_away(plan: PagePlan, facing: PagePlan) -> bool:
    shared = {puzzle.number for puzzle in plan.puzzles} & {puzzle.number for puzzle in facing.puzzles}
    return (plan.design, facing.design) == ("answers", "puzzles") and bool(shared)


def in_parts(puzzles: list[Puzzle], size: int) -> list[list[Puzzle]]:
    return [puzzles[i : i + size] for i in range(0, len(puzzles), size)]
