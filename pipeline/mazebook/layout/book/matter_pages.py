"""A book's pages that hold no puzzles: plain, or in its theme."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain

from mazebook.drawing.characters import isolated
from mazebook.drawing.marks import Layers
from mazebook.errors import ConfigError, Loc, Refusal
from mazebook.figures.figure import Figure
from mazebook.layout.book.content import (
    BelongsTo,
    BookletTitle,
    Certificate,
    Content,
    Copyright,
    FilePage,
    FlowingText,
    Opener,
    Title,
)
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.book.texts import flow_texts
from mazebook.layout.casting import Cast, book_cast, setting_at
from mazebook.layout.pages.file_page import file_page
from mazebook.layout.pages.furniture import Furniture
from mazebook.layout.pages.matter import Matter
from mazebook.layout.pages.text_pages import TextPages
from mazebook.layout.stage import card_in
from mazebook.layout.wording import joined
from mazebook.rng import Rng


class MatterPages:
    def __init__(self, pagination: Pagination) -> None:
        self._pagination, self._manuscript, self._frames = pagination, pagination.manuscript, pagination.frames
        self._book, self._style, self._words = self._manuscript.book, self._manuscript.style, self._manuscript.words
        self._matter = Matter(self._manuscript)

    def layers(self, page: int, content: Content) -> Layers:
        if isinstance(content, FilePage):
            return self._file(page, content)
        return (self._book.theme and self._themed(page, content)) or self._plain(page, content)

    def _file(self, page: int, content: FilePage) -> Layers:
        file = self._book.settings.matter[content.loc].file
        assert file
        try:
            return file_page(file, content.index, self._frames.blank(page), self._style)
        except Refusal as refusal:
            finding = f"{file}, page {content.index + 1}, has a form field that cannot be printed: {refusal}"
            raise ConfigError(self._book.problem((*content.loc, "file"), finding)) from None

    def _plain(self, page: int, content: Content) -> Layers:
        matter, area = self._matter, self._frames.area(page)
        match content:
            case FlowingText(loc, index):
                footer = Furniture(self._style, self._words, self._frames).footer(page)
                return Layers(
                    content=self._texts[loc].pages[index](area), overlay=footer * self._texts[loc].is_numbered
                )
            case Title() | BookletTitle():
                return Layers(content=matter.title(self._subtitle(content), self._book.settings.logo, area))
            case Copyright():
                return Layers(content=matter.copyright(area))
            case BelongsTo():
                return Layers(content=matter.belongs_to(area))
            case Opener(numbers):
                return Layers(content=matter.opener(self._heading(numbers), numbers, self._level(numbers), area))
            case Certificate():
                return Layers(content=matter.certificate(area))
        return Layers()

    def _themed(self, page: int, content: Content) -> Layers | None:
        from mazebook.layout.scene import matter as themed  # A plain book loads none of the scenery.

        book, style, words, stage = self._book, self._style, self._words, self._frames.stage(page)
        cast, all_numbers = book_cast(book, style, 1), [*self._manuscript.turns]  # Moving a batch keeps their order.
        match content:
            case Title() | BookletTitle():
                return themed.title_page(stage, book_cast(book, style), self._manuscript, self._subtitle(content))
            case BelongsTo():
                return themed.belongs_to(stage, cast, words, self._heroes(all_numbers[1:], cast))
            case FlowingText(loc, index):
                area, text = self._frames.text_area(page), self._texts[loc]
                cast = book_cast(book, style, Rng(text.title, "card").below(1000) + index)
                background, card = themed.with_card(stage, cast, f"card/{text.title}/{index}", card_in(stage))
                foot, size = area.bottom + 2 * stage.unit + 0.3 * style.small, min(style.small, 2.6 * stage.unit)
                folio = style.bold.line(str(page), area.centre[0], foot, size, style.muted, 0.5)
                return Layers(background, card + text.pages[index](area), folio * text.is_numbered)
            case Opener(numbers) if numbers:
                first = self._manuscript.puzzle(numbers[0])
                if not (cast := self._manuscript.unedited_cast(first)).setting:
                    return None
                # It has the colours of its third page, so as to differ from the page after it.
                setting = setting_at(cast.setting.theme, self._manuscript.turns[first.number].tick + 2)
                span, heroes = words.number_range(numbers[0], numbers[-1]), self._heroes(numbers, cast)
                cast, name = Cast(cast.art, (None, None), setting), self._heading(numbers)
                return themed.opener(stage, cast, name, span, self._level(numbers), heroes, self._manuscript, numbers)
            case Opener(numbers):
                heroes = self._heroes(all_numbers[::-1], cast)
                return themed.opener(stage, cast, self._heading(numbers), "", "", heroes, self._manuscript, numbers)
            case Certificate():
                cast = book_cast(book, style)
                return themed.certificate(stage, cast, words, self._heroes(all_numbers, cast))
        return None

    def _heroes(self, numbers: Iterable[int], cast: Cast) -> list[Figure]:
        """Return the heroes of those puzzles that have this page's theme, and after them their goals."""
        casts = map(self._manuscript.unedited_cast, map(self._manuscript.puzzle, numbers))
        theme = cast.setting and cast.setting.theme
        pairs = [other.icons for other in casts if other.setting and other.setting.theme is theme] or [cast.icons]
        return list(dict.fromkeys(filter(None, chain(*zip(*pairs)))))

    def _subtitle(self, content: Content) -> str:
        words = self._words
        return (
            words.subtitle
            if isinstance(content, Title)
            else joined(": ", [words.string("answers"), isolated(words.name)])
        )

    def _heading(self, numbers: range) -> str:
        return (
            self._words.headings[self._manuscript.puzzle(numbers[0]).batch]
            if numbers
            else self._words.string("answers")
        )

    def _level(self, numbers: range) -> str:
        """Return the level of a whole section, if its puzzles agree."""
        levels = {self._manuscript.drawings[number].cast.level for number in numbers}
        return levels.pop() if len(levels) == 1 else ""

    @cached_property
    def _texts(self) -> dict[Loc, TextPages]:
        return flow_texts(self._manuscript, self._frames, self._pagination.page_index)
