"""Which page everything is on. Paginating measures, and draws nothing."""

from typing import NamedTuple

from mazebook.layout.book.content import Content
from mazebook.layout.book.keys import KeySheets
from mazebook.layout.book.order import Index, Order
from mazebook.layout.book.texts import flow_texts
from mazebook.layout.manuscript import Manuscript
from mazebook.layout.pages.frames import Frames


class Pagination(NamedTuple):
    manuscript: Manuscript
    frames: Frames
    keys: KeySheets
    order: Order
    main: list[Content]
    booklet: list[Content]
    page_index: Index


def paginate(manuscript: Manuscript, assumed_pages: int = 1) -> Pagination:
    """The inside margin depends on the page count, which may depend on the margin. Both only grow, so this ends."""
    book, style = manuscript.book, manuscript.style
    frames = Frames(book, style, assumed_pages)
    keys = KeySheets(manuscript, frames)
    texts = {loc: (text.title, len(text.pages)) for loc, text in flow_texts(manuscript, frames, Index()).items()}
    order = Order(book, manuscript.words, style.binding, texts, keys.pages)
    main = order.main(book.specs.count, book.settings.page.single_sided)
    if book.printer.inside_margin(len(main)) > book.printer.inside_margin(assumed_pages):
        return paginate(manuscript, len(main))
    booklet = order.booklet()
    return Pagination(manuscript, frames, keys, order, main, booklet, Index.of(main, booklet))
