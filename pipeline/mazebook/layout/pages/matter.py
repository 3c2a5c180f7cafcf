"""Title, copyright, belongs-to, section openers and the certificate: the pages with one fixed design each."""

from functools import partial

from mazebook.config.book import Book
from mazebook.config.model.settings import FrontPage
from mazebook.drawing.geometry import Box, Placing
from mazebook.drawing.marks import Mark, Shape
from mazebook.drawing.symbols import DISC, STAR, rectangle, ruled_line
from mazebook.layout.book.order import Index, Matter, Sheet
from mazebook.layout.maze.drawing import Icons
from mazebook.layout.maze.ornaments import ornament
from mazebook.layout.pages import text_pages
from mazebook.layout.pages.captions import stars, stars_width
from mazebook.layout.pages.frames import Frames
from mazebook.layout.style import Style
from mazebook.plan.puzzles import Puzzle


def matter_of(book: Book, style: Style, frames: Frames, puzzles: list[Puzzle], index: Index, icons: Icons) -> Matter:
    settings = book.settings
    pages = _Pages(book, style, icons)
    flow = text_pages.Flow(book, style, frames.body(1, headed=False))
    front: list[Sheet] = []
    for entry in _front_pages(book):
        match entry.page:
            case "title":
                front.append(title_sheet(book, style, icons))
            case "copyright":
                front.append(Sheet(pages.copyright, numbered=False))
            case "belongs-to":
                front.append(Sheet(pages.belongs_to, numbered=False, on_right=book.printer.bound))
            case "instructions":
                front += flow.instructions(puzzles, icons)
            case "contents":
                front += flow.contents(puzzles, index)
            case _:
                front += flow.own_text(book.lineup.fill(entry.title), book.lineup.fill(entry.text))
    with_openers = book.template.section_openers if settings.section_openers is None else settings.section_openers
    openers = {}
    for number, batch in enumerate(book.lineup.batches):
        if with_openers and batch.name:
            own = [puzzle for puzzle in puzzles if puzzle.batch == number]
            openers[number] = Sheet(
                partial(pages.opener, book.lineup.fill(batch.name), own), numbered=False, on_right=True
            )
    answers = Sheet(partial(pages.opener, book.string("answers"), []), numbered=False, on_right=True)
    certificate = Sheet(pages.certificate, numbered=False, on_right=True, bookmark=book.string("certificate"))
    return Matter(front, openers, answers if with_openers else None, [certificate] if settings.certificate else [])


def _front_pages(book: Book) -> tuple[FrontPage, ...]:
    named: tuple[FrontPage, ...] | None = book.settings.front_matter
    return (FrontPage.model_construct(page="title"),) * bool(book.settings.title) if named is None else named


def has_title_page(book: Book) -> bool:
    return any(entry.page == "title" for entry in _front_pages(book))


def title_sheet(book: Book, style: Style, icons: Icons, subtitle: str | None = None) -> Sheet:
    draw = partial(
        _Pages(book, style, icons).title, book.lineup.fill(book.settings.subtitle) if subtitle is None else subtitle
    )
    return Sheet(draw, numbered=False, on_right=True, bookmark=book.lineup.fill(book.settings.title))


class _Pages:
    def __init__(self, book: Book, style: Style, icons: Icons) -> None:
        self._book, self._style, self._icons = book, style, icons
        self._title, self._author = map(book.lineup.fill, (book.settings.title, book.settings.author))

    def title(self, subtitle: str, area: Box) -> list[Mark]:
        style, unit = self._style, _unit(area)
        text = area.inset(area.width * 0.05, 0)
        rings = 11 if any(self._icons) else 17
        return [
            *style.bold.block(self._title, text.band(0.03, 0.25), 9.5 * unit, style.accent, (0.5, 1), leading=1.15),
            *self._divider(area, 0.28),
            *style.regular.block(subtitle, text.band(0.305, 0.39), max(3.4 * unit, style.small), style.muted, (0.5, 0)),
            *ornament(style, area.band(0.4, 0.87), self._title, (rings, rings), icons=self._icons, grid="circle"),
            *style.bold.block(self._author, text.band(0.9, 0.98), max(3.2 * unit, style.small), style.text),
        ]

    def copyright(self, area: Box) -> list[Mark]:
        book, style, settings = self._book, self._style, self._book.settings
        holder = self._author or book.lineup.fill(settings.publisher)
        notice = " ".join(filter(None, ("©", str(settings.year or ""), holder))) if holder or settings.year else ""
        isbn = f"ISBN {settings.cover.isbn}" if settings.cover and settings.cover.isbn else ""
        groups = (
            (book.lineup.fill(settings.subtitle),),
            (notice, book.string("rights")),
            (book.lineup.fill(settings.publisher), isbn),
        )
        text = "\n\n".join(filter(None, ("\n".join(filter(None, group)) for group in groups)))
        room = area.band(0.3, 1)
        lines, size = style.regular.fit(text, room, style.small, 1.5)
        above = area._replace(bottom=area.bottom - len(lines) * size * 1.5)
        marks = style.bold.block(self._title, above, size, style.text, (0, 1), 1.5)
        return marks + style.regular.block(text, room, size, style.text, (0, 1), 1.5)

    def belongs_to(self, area: Box) -> list[Mark]:
        style, unit = self._style, _unit(area)
        card = area.band(0.2, 0.8).inset(area.width * 0.07, 0)
        inner = card.inset(card.width * 0.08, 0)
        return [
            *self._border(card),
            *ornament(style, card.band(0.07, 0.42), "belongs", (7, 5), icons=self._icons),
            *style.bold.block(self._book.string("belongs_to"), inner.band(0.45, 0.63), 5.5 * unit, style.accent),
            *self._name_line(inner.band(0.66, 0.85)),
        ]

    def opener(self, name: str, puzzles: list[Puzzle], area: Box) -> list[Mark]:
        style, unit = self._style, _unit(area)
        text = area.inset(area.width * 0.05, 0)
        marks = [
            *style.bold.block(name, text.band(0.1, 0.33), 9 * unit, style.accent, (0.5, 1), leading=1.15),
            *self._divider(area, 0.36),
            *ornament(style, area.band(0.53, 0.86), name, (9, 9), not puzzles, icons=self._icons, grid="circle"),
        ]
        if puzzles:
            span = text_pages.span_of(self._book, puzzles)
            marks += style.regular.block(span, text.band(0.38, 0.45), max(3.4 * unit, style.small), style.muted)
            if style.template.captions.level and len({puzzle.maze.level for puzzle in puzzles}) == 1:
                right = area.centre[0] + stars_width(4 * unit) / 2
                marks += stars(puzzles[0].maze.level, right, area.band(0.48, 1).top, 4 * unit, style)
        return marks

    def certificate(self, area: Box) -> list[Mark]:
        book, style, unit = self._book, self._style, _unit(area)
        inner = area.inset(area.width * 0.1, 0)
        size = max(3.4 * unit, style.small)
        medal = area.band(0.07, 0.27)
        radius = min(medal.height, medal.width / 2) / 2
        date = inner.band(0.84, 0.95).inset(inner.width * 0.27, 0)
        return [
            *self._border(area.inset(unit)),
            Shape(DISC, Placing(radius, *medal.centre), fill=style.accent),
            Shape(DISC, Placing(radius * 0.87, *medal.centre), stroke=style.tint, width=style.line(unit / 3)),
            Shape(STAR, Placing(radius * 0.68, *medal.centre), fill=(1.0,)),
            *style.bold.block(book.string("certificate"), inner.band(0.29, 0.42), 10 * unit, style.accent),
            *style.regular.block(book.string("certificate_for"), inner.band(0.42, 0.49), size, style.muted),
            *self._name_line(inner.band(0.5, 0.6)),
            *style.regular.block(book.string("certificate_text"), inner.band(0.62, 0.7), size, style.muted),
            *style.bold.block(self._title, inner.band(0.715, 0.82), 4.6 * unit, style.text, (0.5, 0)),
            ruled_line((date.left, date.centre[1]), (date.right, date.centre[1]), style.muted, style.hairline),
            *style.regular.block(book.string("date"), date.band(0.55, 1), style.small, style.muted, (0.5, 0)),
        ]

    def _name_line(self, box: Box) -> list[Mark]:
        style = self._style
        line = ruled_line((box.left, box.bottom), (box.right, box.bottom), style.text, style.line(1))
        return [line, *style.bold.block(self._book.lineup.name, box, box.width / 12, style.text, (0.5, 1))]

    def _border(self, box: Box) -> list[Mark]:
        style, unit = self._style, _unit(box)
        radius = 4 * unit if style.template.frame == "rounded" else 0
        return [
            Shape(rectangle(box, radius), stroke=style.accent, width=style.line(0.7 * unit), cap="square"),
            Shape(
                rectangle(box.inset(1.6 * unit), radius * 0.6), stroke=style.accent, width=style.hairline, cap="square"
            ),
        ]

    def _divider(self, area: Box, share: float) -> list[Mark]:
        style, unit = self._style, _unit(area)
        x, y = area.centre[0], area.band(share, 1).top
        lines = [
            ruled_line((x + side * 3 * unit, y), (x + side * 16 * unit, y), style.muted, style.hairline)
            for side in (-1, 1)
        ]
        return [*lines, Shape(STAR, Placing(1.5 * unit, x, y), fill=style.accent)]


def _unit(area: Box) -> float:
    """Display type grows with the page."""
    return min(area.width, area.height * 0.8) / 100
