"""A book's pages that hold no puzzles: plain, or in its theme."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from mazebook.drawing.characters import isolated
from mazebook.drawing.marks import Layers
from mazebook.errors import ConfigError, Loc, Refusal
from mazebook.figures.figure import Figure
from mazebook.layout.art import Art, is_alive
from mazebook.layout.book.content import (
    BelongsTo,
    BookletTitle,
    Certificate,
    Content,
    Copyright,
    FilePage,
    FlowingText,
    Interlude,
    Opener,
    Title,
)
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.book.texts import flow_texts
from mazebook.layout.casting import Cast, book_cast, leading_cast, setting_at
from mazebook.layout.gear import geared
from mazebook.layout.pages.file_page import file_page
from mazebook.layout.pages.furniture import Furniture
from mazebook.layout.pages.journey import legs_of
from mazebook.layout.pages.matter import Matter
from mazebook.layout.pages.text_pages import TextPages
from mazebook.layout.stage import card_in
from mazebook.layout.wording import joined
from mazebook.puzzles.puzzle import Puzzle
from mazebook.rng import Rng


class MatterPages:
    def __init__(self, pagination: Pagination) -> None:
        self._pagination, self._manuscript, self._frames = pagination, pagination.manuscript, pagination.frames
        self._book, self._style, self._words = self._manuscript.book, self._manuscript.style, self._manuscript.words
        self._matter = Matter(self._manuscript)

    def layers(self, page: int, content: Content) -> Layers:
        if isinstance(content, FilePage):
            return self._file(page, content)
        if isinstance(content, FlowingText) and (layers := self._illustrated(page, content)):
            return layers
        if isinstance(content, Interlude):
            return self._interlude(page, self._manuscript.puzzle(content.numbers[0]))
        return (self._book.theme and self._themed(page, content)) or self._plain(page, content)

    def _illustrated(self, page: int, content: FlowingText) -> Layers | None:
        """Draw a page of the map, or a story page. One that stands before a batch has that batch's theme."""
        book, (loc, index), entry = self._book, (content.loc, content.index), self._book.settings.matter[content.loc]
        if not (entry.pictures or entry.page == "map"):
            return None
        from mazebook.layout.scene import journey_map, matter  # A plain book loads none of the scenery.

        batch = book.specs.batches[int(loc[1])] if loc[0] == "batches" else None
        asked = book.themes.get(entry.theme) if entry.theme else book.theme_of(batch) if batch else book.theme
        theme, stage = asked or book.themes["base"], self._frames.stage(page)
        art = Art(self._style, book.art_of(batch, self._style.ink.space == "grey"))
        if entry.page == "map":
            cast = Cast(art, (None, None), setting_at(theme, 0))
            return journey_map.journey_map(stage, cast, self._words, legs_of(self._manuscript)[index])
        turn = Rng(seed := f"story/{entry.title}/{entry.text}{entry.markdown_text}/{index}", "sky").below(1000)
        setting = setting_at(theme, turn, batch.background if batch else None).under(entry.sky or "day", turn)
        pictures = filter(None, map(book.specs.filled_in, entry.pictures))
        cast_list = [geared(own, setting.words()) if own == book.specs.hero else own for own in pictures]
        words = self._texts[loc].pages[index](self._frames.story_area(page))
        return matter.story_page(stage, Cast(art, (None, None), setting, friends=tuple(cast_list)), seed, words)

    def _interlude(self, page: int, puzzle: Puzzle) -> Layers:
        """Draw the coming spread's hero and goal to colour in or, if it has no scene, a maze to warm up with."""
        cast = self._manuscript.unedited_cast(puzzle)
        if not (cast.setting and cast.setting.has_scenery and any(cast.icons)):
            return Layers(content=self._matter.warm_up(puzzle.record.fingerprint, self._frames.area(page)))
        from mazebook.layout.scene import matter

        return matter.to_colour(self._frames.panel(page), cast, self._words, puzzle.record.fingerprint)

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
                return themed.belongs_to(stage, cast, words, self._heroes(all_numbers[1:], cast, leading_cast(book)))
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
                return themed.certificate(stage, cast, words, self._heroes(all_numbers, cast, leading_cast(book)))
        return None

    def _heroes(self, numbers: Iterable[int], cast: Cast, leading: Iterable[Figure] = ()) -> list[Figure]:
        """Return the heroes of the puzzles that have this page's theme, and then their goals, the living first."""
        casts = map(self._manuscript.unedited_cast, map(self._manuscript.puzzle, numbers))
        theme, hero = cast.setting and cast.setting.theme, self._book.specs.hero
        pairs = [other.icons for other in casts if other.setting and other.setting.theme is theme] or [cast.icons]
        starts, goals = (list(filter(None, figures)) for figures in zip(*pairs))
        first = [geared(hero, cast.setting.words())] if hero and cast.setting else []
        return list(dict.fromkeys([*first, *leading, *starts, *sorted(goals, key=is_alive, reverse=True)]))

    def _subtitle(self, content: Content) -> str:
        words = self._words
        return (
            words.subtitle
            if isinstance(content, Title)
            else joined(": ", [words.string("answers"), isolated(words.name)])
        )

    def _heading(self, numbers: Sequence[int]) -> str:
        return (
            self._words.headings[self._manuscript.puzzle(numbers[0]).batch]
            if numbers
            else self._words.string("answers")
        )

    def _level(self, numbers: Sequence[int]) -> str:
        """Return the level of a whole section, if its puzzles agree."""
        levels = {self._manuscript.drawings[number].cast.level for number in numbers}
        return levels.pop() if len(levels) == 1 else ""

    @cached_property
    def _texts(self) -> dict[Loc, TextPages]:
        return flow_texts(self._manuscript, self._frames, self._pagination.page_index)
