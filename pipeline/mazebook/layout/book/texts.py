"""The entries of a book's matter that flow over pages: instructions, contents, the progress chart and users' own."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark
from mazebook.errors import Loc
from mazebook.figures.figure import Figure
from mazebook.figures.library import library_name
from mazebook.layout.book.content import ANSWERS
from mazebook.layout.book.order import Index
from mazebook.layout.casting import Cast, book_cast
from mazebook.layout.manuscript import Manuscript
from mazebook.layout.pages.contents import contents
from mazebook.layout.pages.frames import Frames
from mazebook.layout.pages.instructions import instructions
from mazebook.layout.pages.journey import legs_of
from mazebook.layout.pages.progress import progress_pages
from mazebook.layout.pages.text_pages import Flow, TextPages
from mazebook.layout.wording import Wording
from mazebook.puzzles.geometry import MazeGeometry

_STORY_TYPE = (1.55, 1.4, 1.25, 1.1)  # A story page's words may be so many times the size of the type.


def flow_texts(manuscript: Manuscript, frames: Frames, index: Index) -> dict[Loc, TextPages]:
    book, style, words, area = manuscript.book, manuscript.style, manuscript.words, frames.text_area(1)
    flow, matter, texts = Flow(style, words, area), book.settings.matter, {}
    for loc, entry in matter.items():
        if entry.page == "instructions":
            texts[loc] = instructions(flow, manuscript, partial(_solved_scene, words))
        elif entry.page == "progress":
            texts[loc] = progress_pages(words, style, area, _rewards(manuscript))
        elif entry.page == "map":  # A scene draws it, so its pages have nothing of their own.
            texts[loc] = TextPages(words.string("map"), [lambda _: [] for _ in legs_of(manuscript)])
        elif entry.pictures:
            from mazebook.layout.pages.story_page import StoryPage

            art, flows = book_cast(book, style).art, (Flow(style, words, frames.story_area(1), n) for n in _STORY_TYPE)
            tries = (StoryPage(sized, art, words.own_pages[loc], entry).pages() for sized in flows)
            texts[loc] = min(tries, key=lambda text: len(text.pages))
        elif not (entry.page or entry.file):
            from mazebook.layout.pages.own_page import OwnPage  # Most books need no Markdown reader.

            texts[loc] = OwnPage(flow, book_cast(book, style).art, words.own_pages[loc], entry).pages()
    titles = {loc: texts.get(loc, words.own_pages[loc]).title for loc, entry in matter.items() if not entry.page}
    tables = (loc for loc, entry in matter.items() if entry.page == "contents")
    return texts | {loc: contents(flow, _listed(manuscript, index, titles)) for loc in tables}


def _solved_scene(words: Wording, box: Box, cast: Cast, maze: MazeGeometry) -> list[Mark]:
    from mazebook.layout.scene.vignette import vignette  # A plain book loads none of the scenery.

    return vignette(box, cast, maze, words, is_solved=True)


def _rewards(manuscript: Manuscript) -> list[Figure | None]:
    """Return each puzzle's goal, or its hero if that goal has been shown, or None where it has neither."""
    rewards: list[Figure | None] = []
    uses: Counter[Figure] = Counter()
    for cast in map(manuscript.unedited_cast, manuscript.puzzles):
        pictures = filter(None, (*cast.icons[::-1], *cast.friends))
        figure = min(filter(library_name, pictures), key=uses.__getitem__, default=None)
        rewards.append(figure)
        uses.update([figure] if figure else [])
    return rewards


def _listed(manuscript: Manuscript, index: Index, titles: Mapping[Loc, str]) -> Iterator[tuple[str, str, int | None]]:
    def own_pages(*part: str | int) -> Iterator[tuple[str, str, int | None]]:
        return ((title, "", index.parts.get(loc)) for loc, title in titles.items() if title and loc[:-1] == part)

    book, words = manuscript.book, manuscript.words
    yield from own_pages("front_matter")
    for batch, numbers in enumerate(book.specs.numbers):
        heading, span = words.headings[batch], words.number_range(numbers[0], numbers[-1])
        yield from own_pages("batches", batch, "pages_before")
        yield heading or span, span if heading else "", index.parts.get(batch)
    has_answers = book.has_answers and book.settings.answers.placement == "back"
    answers = [(words.string("answers"), "", index.parts.get(ANSWERS))] * has_answers
    yield from sorted([*answers, *own_pages("back_matter")], key=lambda entry: entry[2] or 0)
