"""Which page everything is on. It measures, and draws nothing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from statistics import multimode

from mazebook.config.book import Book
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Page
from mazebook.errors import Loc
from mazebook.figures.figure import Figure
from mazebook.figures.library import library_name
from mazebook.layout.book.legibility import least_pitch
from mazebook.layout.book.order import ANSWERS, Index, Order
from mazebook.layout.casting import book_cast, cast_of, painter_of
from mazebook.layout.maze.looks import look_of
from mazebook.layout.maze.painter import MazePainter, smallest_scale
from mazebook.layout.maze.ruled import pitch_for_marks
from mazebook.layout.pages.frames import PER_PAGE, Frames
from mazebook.layout.pages.packing import Packer
from mazebook.layout.pages.progress import progress_pages
from mazebook.layout.pages.text_pages import Flow, TextPages, examples_for
from mazebook.layout.stage import Stage, card_in, stage_in
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording
from mazebook.plan.puzzles import Puzzle, by_batch

_UNLIKE = 1.6  # Mazes whose proportions differ by this factor may want different columns and rows.
_LEAST_KEPT = 0.75


class Pagination:
    def __init__(self, book: Book, style: Style, words: Wording, puzzles: list[Puzzle]) -> None:
        self.book, self.style, self.words, self.puzzles = book, style, words, puzzles
        self.casts = {puzzle.number: cast_of(book, style, puzzle) for puzzle in puzzles}
        self.drawings = {puzzle.number: painter_of(book, self.casts[puzzle.number], puzzle) for puzzle in puzzles}
        self.batches = by_batch(puzzles)
        # The inside margin depends on the page count, which may depend on the margin. Both only grow.
        assumed, margin_for = 1, book.printer.inside_margin
        while True:
            self.frames = Frames(book, style, assumed)
            self.keys_per_page = {batch: self._keys_per_page(batch) for batch in self.batches}
            is_packed = book.template.answers.packed and not book.settings.answers.per_page
            self.packer = Packer(self.frames, style, self.drawings) if is_packed else None
            self.order = Order(book, words, self.texts(Index()), self._key_pages, style.binding.has_facing_pages)
            self.main = self.order.main(puzzles, book.settings.page.single_sided)
            if margin_for(len(self.main)) <= margin_for(assumed):
                break
            assumed = len(self.main)
        self.booklet = self.order.booklet(puzzles)
        self.index = Index.of(self.main, self.booklet)

    def arranged(self, puzzles: Iterable[Puzzle], per_page: int, keys: bool) -> tuple[tuple[int, int], float]:
        """The columns and rows that suit these mazes, and the smallest pitch among them."""
        scale_in = smallest_scale(list(map(self._drawing, puzzles)))
        return self.frames.arrange(per_page, scale_in, keys or self.frames.puzzles_are_headed)

    def shared_shape(self, puzzles: Sequence[Puzzle], per_page: int) -> tuple[int, int] | None:
        """Return columns and rows in which these keys can share a page, if there are any.

        A key may lose a quarter of the size that it would have among its like. One whose proportions are the odd ones
        on the page may lose more, so long as it can be read.
        """
        together = self.arranged(puzzles, per_page, keys=True)[0]
        tallness = [height / width for width, height in (self._drawing(own).extent for own in puzzles)]
        if max(tallness) < _UNLIKE * min(tallness):
            return together
        alone = [self.arranged([puzzle], per_page, keys=True) for puzzle in puzzles]
        usual = max(multimode(shape for shape, _ in alone))  # In a tie, the wide maze is the odd one.

        def suits(shape: tuple[int, int], puzzle: Puzzle, own_shape: tuple[int, int], own_pitch: float) -> bool:
            pitch = self._drawing(puzzle).scale(self.frames.slots(1, True, shape)[0].frame)
            return pitch >= _LEAST_KEPT * own_pitch or (own_shape != usual and pitch >= self._legible(puzzle.batch))

        shapes = (together, usual)
        return next((one for one in shapes if all(suits(one, p, *own) for p, own in zip(puzzles, alone))), None)

    @cached_property
    def has_dense_keys(self) -> bool:
        """If one batch has, all keys are drawn for it, so that the book has one look."""
        layout = self.book.template.answers
        if self.packer:
            return layout.least_corridor < layout.dense_corridor
        corridors = (
            self.arranged(own, self.keys_per_page[batch], keys=True)[1]
            * min(self.drawings[puzzle.number].look.corridor for puzzle in own)
            for batch, own in self.batches.items()
        )
        return min(corridors) < layout.dense_corridor

    def texts(self, index: Index) -> dict[Loc, TextPages]:
        """The entries of the matter that flow over pages."""
        book, flow, matter = self.book, Flow(self.style, self.words, self.text_area(1)), self.book.settings.matter
        texts = {}
        for loc, entry in matter.items():
            if entry.page == "instructions":
                has_answers = book.settings.answers.placement != "none"
                examples, has_levels = (
                    examples_for(self.drawings.values()),
                    any(cast.level for cast in self.casts.values()),
                )
                texts[loc] = flow.instructions(examples, book_cast(book, self.style), has_levels, has_answers)
            elif entry.page == "progress":
                texts[loc] = progress_pages(self.words, self.style, self.text_area(1), self._rewards())
            elif entry.is_plain_text and not flow.is_a_dedication(*(typed := self.words.own_pages[loc][:2])):
                texts[loc] = flow.own_text(*typed)
            elif not (entry.page or entry.file):
                from mazebook.layout.pages.own_page import OwnPage

                texts[loc] = OwnPage(flow, book_cast(book, self.style).art, self.words.own_pages[loc], entry).pages()
        titles = {loc: texts.get(loc, self.words.own_pages[loc]).title for loc, own in matter.items() if not own.page}
        # A released book lists its own pages only where that adds no page.
        needed = {
            loc: title for loc, title in titles.items() if loc[0] != "front_matter" or not matter[loc].is_plain_text
        }
        for loc in (loc for loc, entry in matter.items() if entry.page == "contents"):
            ways = (flow.contents(self._contents(index, listed)) for listed in (titles, needed))
            texts[loc] = min(ways, key=lambda text: len(text.pages))
        return texts

    def text_area(self, page: int) -> Box:
        """In a themed book text and the progress chart stand on a card."""
        if not self.book.theme:
            return self.frames.body(page, headed=False)
        stage = self.stage(page)
        return card_in(stage).inset(4 * stage.unit)

    def stage(self, page: int, with_horizon: bool = True) -> Stage:
        """For a scene that fills the page."""
        bleeds = self.book.settings.print.bleed
        return stage_in(self.frames.area(page), self.style, self.blank(page).sheet if bleeds else None, with_horizon)

    def blank(self, page: int) -> Page:
        bleed = self.book.printer.bleeds(page) if self.book.settings.print.bleed else (0, 0, 0, 0)
        return Page(self.frames.trim, bleed=bleed, margins=self.frames.margins(page))

    def _drawing(self, puzzle: Puzzle) -> MazePainter:
        """Puzzles beyond the last are copies of it, with which a longer book is tried."""
        return self.drawings[min(puzzle.number, self.puzzles[-1].number)]

    def _rewards(self) -> list[Figure | None]:
        """Each maze's hero, and its goal when the story comes round again; a star where it has neither."""
        rewards: list[Figure | None] = []
        uses: Counter[Figure] = Counter()
        for cast in self.casts.values():
            figure = min(filter(library_name, filter(None, cast.icons)), key=uses.__getitem__, default=None)
            rewards.append(figure)
            uses.update([figure] if figure else [])
        return rewards

    def _contents(self, index: Index, titles: Mapping[Loc, str]) -> Iterator[tuple[str, str, int | None]]:
        def own_pages(*part: str | int) -> Iterator[tuple[str, str, int | None]]:
            return ((title, "", index.parts.get(loc)) for loc, title in titles.items() if title and loc[:-1] == part)

        yield from own_pages("front_matter")
        for batch, own in self.batches.items():
            heading, span = self.words.headings[batch], self.words.span(own[0].number, own[-1].number)
            yield from own_pages("batches", batch, "pages_before")
            yield heading or span, span if heading else "", index.parts.get(batch)
        if self.book.settings.answers.placement == "back":
            yield self.words.string("answers"), "", index.parts.get(ANSWERS)
        yield from own_pages("back_matter")

    def _key_pages(self, puzzles: Sequence[Puzzle]) -> list[list[Puzzle]]:
        if self.packer:
            return self.packer.pages(puzzles)
        runs = groupby(puzzles, lambda puzzle: self.keys_per_page[puzzle.batch])
        return [page for count, run in runs for page in self._sharing_pages(list(run), count)]

    def _sharing_pages(self, puzzles: list[Puzzle], per_page: int) -> Iterator[list[Puzzle]]:
        """Yield pages of as many keys as can share one."""
        first = 0
        while first < len(puzzles):
            tries = (puzzles[first : first + count] for count in range(per_page, 0, -1))
            yield (page := next(own for own in tries if self.shared_shape(own, per_page)))
            first += len(page)

    def _keys_per_page(self, index: int) -> int:
        book, own = self.book, self.batches[index]
        if book.settings.answers.per_page:
            return book.settings.answers.per_page
        most, legible = max(book.template.answers.per_page, book.specs.batches[index].per_page), self._legible(index)
        return max((n for n in PER_PAGE if n <= most and self.arranged(own, n, True)[1] >= legible), default=1)

    def _legible(self, index: int) -> float:
        """Return the least pitch at which the keys of this batch can be read."""
        batch = self.book.specs.batches[index]
        room = max(look_of(grid, batch.features).key_room for grid in batch.grid)
        return max(
            self.book.template.answers.least_corridor * room, 1.3 * least_pitch(batch), pitch_for_marks(batch.rule)
        )
