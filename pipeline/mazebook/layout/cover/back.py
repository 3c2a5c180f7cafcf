"""The back of a cover says what the book is, shows pages from inside it, and names its publisher."""

from mazebook.drawing.geometry import Box, Placing, Point, Transform
from mazebook.drawing.ink import lightness
from mazebook.drawing.marks import WHITE, Group, Mark, Page, Shape
from mazebook.drawing.symbols import STAR, rectangle
from mazebook.figures.figure import Figure
from mazebook.layout import images
from mazebook.layout.cover.design import Design
from mazebook.layout.cover.titles import title_in
from mazebook.layout.samples import typical
from mazebook.layout.wording import joined
from mazebook.puzzles.levels import LEVELS
from mazebook.puzzles.maze import mazes_among

_LEADING = 1.42
_MOST_CELLS = 12_000  # A finer maze would be a grey blot.
_LEAST_PAGE = 16  # units high
_IN_A_ROW, _STEPPED = (0.98, 0.0), (0.3, 0.92)  # Each is the step between sample pages, in pages.


def back(design: Design, on_a_panel: bool, with_samples: bool) -> list[Mark]:
    unit, whole = design.unit, design.wrap.safe_back(design.margin)
    room = whole._replace(bottom=min(whole.bottom, design.wrap.barcode.top - 3 * unit))
    pages = _sample_pages(design) if with_samples else []
    is_beside = bool(pages) and room.width > 1.5 * room.height
    for_words = room._replace(right=room.left + 0.5 * room.width) if is_beside else room
    has_words, share = with_samples or design.words.blurb or design.words.points, 0.62 if pages and not is_beside else 1
    marks, bottom = (
        _words(design, *_blurb_and_points(design, with_samples), for_words, on_a_panel, share)
        if has_words
        else ([], room.top)
    )
    stage = room._replace(left=for_words.right + 3 * unit) if is_beside else room._replace(top=bottom + 4 * unit)
    if is_beside:
        marks = [Group(marks, Transform(f=max(0, room.bottom - bottom) / 2))]
    if stage.height > _LEAST_PAGE * unit and pages:
        marks += _fan(design, pages[:2], stage, _STEPPED) if is_beside else _fan(design, pages, stage, _IN_A_ROW)
    foot = Box(whole.left, design.wrap.barcode.top, design.wrap.barcode.left - 3 * unit, whole.bottom)
    return marks + _imprint(design, foot, on_a_panel)


def _words(
    design: Design, blurb: str, facts: list[str], room: Box, on_a_panel: bool, share: float
) -> tuple[list[Mark], float]:
    """Return the words and their bottom. They take more than their share of the room only to stay readable."""
    style, face, words, unit = design.style, design.style.regular, design.words, design.unit
    inner = room.inset(5 * unit, 4 * unit) if on_a_panel else room.inset(3 * unit, 2 * unit)
    marks: list[Mark] = []
    top, leading = inner.top, face.leading(_LEADING)
    if words.title:
        title = title_in(words.title, design.display, inner.band(0, 0.2), 7.5 * unit)
        marks += title.marks(inner, [design.inks.accent])
        top += title.height + 3.5 * unit * bool(blurb or facts)
    text, size = joined("\n", [blurb, *facts]), max(3.5 * unit, style.small)
    below = inner._replace(top=top).inset(unit * bool(facts) * 2.5, 0)
    if text:
        for_gaps = (0.4 * len(facts) + 0.6) * size * bool(facts)
        _, size = face.fit(text, below._replace(bottom=below.bottom - for_gaps), size, _LEADING)
        wanted, least = inner.top + share * inner.height - top, max(2.5 * unit, style.small)
        while size > least and len(face.wrap(text, below.width, size)) * size * leading > wanted:
            size *= 0.96
    if blurb:
        for line in face.wrap(blurb, inner.width, size, balanced=True):
            marks += face.line_in(line, inner, top + size, size, design.inks.text, 0.5)
            top += size * leading
        top += 0.6 * size * bool(facts)
    points = [face.wrap(point, min(below.width, inner.width - 1.4 * size), size) for point in facts]
    width = max((face.width(line, size) for lines in points for line in lines), default=0)
    left = max(inner.left, inner.centre[0] - width / 2 - 0.7 * size)
    column = inner._replace(left=left + 1.4 * size, right=min(inner.right, left + 1.4 * size + width))
    for lines in points:
        marks.append(Shape(STAR, Placing(0.48 * size, left + 0.45 * size, top + 0.67 * size), design.inks.accent))
        for line in lines:
            marks += face.line_in(line, column, top + size, size, design.inks.text)
            top += size * leading
        top += 0.25 * size
    if not (on_a_panel and marks):
        return marks, top
    box = room._replace(bottom=min(room.bottom, top + (3 if text else 4) * unit))
    return [design.panel(box), *marks], box.bottom


def _blurb_and_points(design: Design, may_be_made: bool) -> tuple[str, list[str]]:
    """Return the publisher's words or, if there are none, a line and the facts of the book."""
    words, book = design.words, design.book
    if words.blurb or words.points or not may_be_made:
        return words.blurb, list(words.points)
    casts = [drawing.cast for drawing in design.manuscript.drawings.values()]
    levels = [words.string(level) for level in LEVELS if any(cast.level == level for cast in casts)]
    kinds = [words.numbered(kind, 1).replace("1", "").strip() for kind in dict.fromkeys(book.specs.activities)]
    facts = {
        f"{words.maze_count} {words.counted_mazes()}": True,
        ", ".join(kinds): len(kinds) > 1,
        " – ".join(dict.fromkeys(levels[:1] + levels[-1:])): len(levels) > 1,
        words.string("point_pictures"): all(cast.setting for cast in casts),
        words.string("point_answers"): book.has_answers and book.settings.answers.placement != "separate",
        words.string("point_certificate"): book.settings.certificate,
    }
    return words.string("blurb"), [fact for fact, is_true in facts.items() if is_true]


def _sample_pages(design: Design) -> list[Page]:
    """Return up to three typical pages, in the book's order."""
    posters = {puzzle.number for puzzle, maze in mazes_among(design.manuscript.puzzles) if maze.cells >= _MOST_CELLS}
    able = [puzzle for puzzle in design.manuscript.puzzles if puzzle.number not in posters]
    spreads = [puzzle for puzzle in able if design.book.specs.batches[puzzle.batch].spread]
    # One spread takes the room of the three pages, and is shown if the book has many.
    chosen = (
        typical(spreads, 1) if 4 * len(spreads) > len(able) else typical([own for own in able if own not in spreads], 3)
    )
    return list({id(page := design.page_of(puzzle.number)): page for puzzle in chosen}.values())


def _fan(design: Design, pages: list[Page], stage: Box, step: Point) -> list[Mark]:
    trim, count = Box(0, 0, *pages[0].trim), len(pages)
    width = trim.width * (1 + step[0] * (count - 1)) + 0.1 * trim.height
    height = trim.height * (1 + step[1] * (count - 1)) + 0.1 * trim.width
    scale = min(stage.width / width, stage.height / height)
    marks: list[Mark] = []
    for place in sorted(range(count), key=lambda place: -abs(2 * place + 1 - count)):  # The middle one is on top.
        offset = place - (count - 1) / 2
        x = stage.centre[0] + step[0] * offset * scale * trim.width
        y = stage.centre[1] + step[1] * offset * scale * trim.height + (abs(offset) - 0.5) * design.unit
        box = Box.around((x, y), scale * trim.width, scale * trim.height)
        page = design.miniature(pages[place], box)
        edge = Shape(rectangle(box), stroke=design.ink((0.35, 0.35, 0.35)), width=design.style.hairline, cap="square")
        marks.append(Group([Shape(rectangle(box), fill=WHITE), page, edge], Transform.turning((x, y), 4 * offset)))
    return marks


def _imprint(design: Design, foot: Box, on_a_panel: bool) -> list[Mark]:
    """Draw the logo, or else the publisher's name."""
    unit, logo = design.unit, design.book.settings.logo
    if min(foot.width, foot.height) < 8 * unit:
        return []
    if logo:
        room = foot._replace(top=max(foot.top, foot.bottom - 14 * unit), right=min(foot.right, foot.left + 32 * unit))
        return on_paper(design, logo, room, (0, 1))
    name, box = design.words.publisher, foot._replace(top=foot.bottom - design.text_height(5.5))
    if design.style.bold.width(name, design.style.printer.least_type) > foot.width - box.height:
        return []
    if on_a_panel:
        return design.label(name, box, design.palette.background, 0)
    return design.style.bold.block(name, box, 3.2 * unit, design.inks.text, (0, 1), 1.1)


def on_paper(design: Design, logo: Figure, room: Box, align: Point) -> list[Mark]:
    """Draw a logo on a white plate, since logos are made for white. A pale one on a dark cover needs none."""
    pad = 0.09 * min(room.width, room.height)
    if images.is_pale(logo) and lightness(design.palette.background) < 0.6:
        return [images.fitted(logo, room, design.style.ink, align, must_show=False)]
    image = images.fitted(logo, room.inset(pad), design.style.ink, align)
    return [Shape(rectangle(image.box.inset(-pad), pad), fill=WHITE), image]
