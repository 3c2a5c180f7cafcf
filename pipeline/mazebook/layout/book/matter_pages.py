"""A book's pages that hold no puzzles: plain, or in its theme."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from mazebook.drawing.characters import isolated
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Layers, Mark
from mazebook.errors import ConfigError, Loc, Refusal
from mazebook.figures.figure import Figure
from mazebook.layout.book.order import PagePlan
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.casting import Cast, book_cast, setting_at
from mazebook.layout.pages.file_page import file_page
from mazebook.layout.pages.furniture import Furniture
from mazebook.layout.pages.matter import Matter
from mazebook.layout.pages.text_pages import TextPages
from mazebook.layout.stage import card_in
from mazebook.layout.wording import joined
from mazebook.plan.puzzles import Puzzle
from mazebook.puzzles.catalogue import FLOWING


class MatterPages:
    def __init__(self, pagination: Pagination, furniture: Furniture) -> None:
        self._pagination, self._furniture = pagination, furniture
        self._book, self._style, self._words = pagination.book, pagination.style, pagination.words

    def layers(self, number: int, plan: PagePlan) -> Layers:
        if plan.design == "file":
            loc, index = plan.text
            file = self._book.settings.matter[loc].file
            assert file
            try:
                return file_page(file, index, self._pagination.blank(number), self._style)
            except Refusal as refusal:
                finding = f"{file}, page {index + 1}, has a form field that cannot be printed: {refusal}"
                raise ConfigError(self._book.problem((*loc, "file"), finding)) from None
        return (self._book.theme and self._themed(number, plan)) or self._plain(number, plan)

    def _plain(self, number: int, plan: PagePlan) -> Layers:
        grids = [puzzle.maze.recipe.grid for puzzle in self._pagination.puzzles]
        flows = 2 * sum(grid in FLOWING for grid in grids) > len(grids)
        matter, area = (
            Matter(book_cast(self._book, self._style), self._words, flows),
            self._pagination.frames.area(number),
        )
        match plan.design:
            case "text":
                footer = self._furniture.footer(number) if self._texts[plan.text[0]].is_numbered else []
                return Layers(content=self._text(plan, area), overlay=footer)
            case "title" | "booklet-title":
                return Layers(content=matter.title(self._subtitle(plan), self._book.settings.logo, area))
            case "copyright":
                return Layers(content=matter.copyright(area))
            case "belongs-to":
                return Layers(content=matter.belongs_to(area))
            case "opener":
                return Layers(content=matter.opener(self._heading(plan), plan.puzzles, self._level(plan), area))
            case "certificate":
                return Layers(content=matter.certificate(area))
        return Layers()

    def _themed(self, number: int, plan: PagePlan) -> Layers | None:
        from mazebook.layout.scene import matter as themed  # a plain book loads none of the scenery

        pagination, words, stage = self._pagination, self._words, self._pagination.stage(number)
        cast = book_cast(self._book, self._style, 0 if plan.design.endswith("title") else 1)
        match plan.design:
            case "title" | "booklet-title":
                return themed.title_page(stage, cast, words, self._subtitle(plan), self._book.settings.logo)
            case "belongs-to":
                return themed.belongs_to(stage, cast, words, self._heroes(pagination.puzzles[1:], cast))
            case "text":
                cast = book_cast(self._book, self._style, number + 1)
                background, card = themed.with_card(stage, cast, f"card/{number}", card_in(stage))
                area, style = pagination.text_area(number), self._style
                foot = area.bottom + 2 * stage.unit + 0.3 * style.small
                folio = style.bold.line(
                    str(number), area.centre[0], foot, min(style.small, 2.6 * stage.unit), style.muted, 0.5
                )
                return Layers(background, card + self._text(plan, area), folio * self._texts[plan.text[0]].is_numbered)
            case "opener" if plan.puzzles:
                first, last = plan.puzzles[0], plan.puzzles[-1]
                if not (own := pagination.casts[first.number]).setting:
                    return None
                # In the colours of its third page, so as to differ from both its neighbours.
                cast = own._replace(setting=setting_at(own.setting.theme, first.number + 1))
                span, heroes = words.span(first.number, last.number), self._heroes(plan.puzzles, cast)
                return themed.opener(
                    stage, cast._replace(icons=(None, None)), self._heading(plan), span, self._level(plan), heroes
                )
            case "opener":
                return themed.opener(
                    stage, cast, self._heading(plan), "", "", self._heroes(pagination.puzzles[::-1], cast)
                )
            case "certificate":
                cast = book_cast(self._book, self._style)
                return themed.certificate(stage, cast, words, self._heroes(pagination.puzzles, cast))
        return None

    def _heroes(self, puzzles: Sequence[Puzzle], cast: Cast) -> list[Figure]:
        """Of those mazes that have this page's theme, and after them their goals."""
        casts = (self._pagination.casts[puzzle.number] for puzzle in puzzles)
        theme = cast.setting and cast.setting.theme
        pairs = [own.icons for own in casts if own.setting and own.setting.theme is theme] or [cast.icons]
        return list(dict.fromkeys(filter(None, chain(*zip(*pairs)))))

    def _subtitle(self, plan: PagePlan) -> str:
        words = self._words
        return (
            words.subtitle if plan.design == "title" else joined(": ", [words.string("answers"), isolated(words.name)])
        )

    def _heading(self, plan: PagePlan) -> str:
        return self._words.headings[plan.puzzles[0].batch] if plan.puzzles else self._words.string("answers")

    def _level(self, plan: PagePlan) -> str:
        """That of a whole section, if its mazes agree."""
        levels = {self._pagination.casts[puzzle.number].level for puzzle in plan.puzzles}
        return levels.pop() if len(levels) == 1 else ""

    def _text(self, plan: PagePlan, area: Box) -> list[Mark]:
        return self._texts[plan.text[0]].pages[plan.text[1]](area)

    @cached_property
    def _texts(self) -> dict[Loc, TextPages]:
        return self._pagination.texts(self._pagination.index)
