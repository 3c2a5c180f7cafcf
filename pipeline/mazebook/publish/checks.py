"""These checks come before any maze is made: for text that cannot be set, icons, and mazes far too large."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from mazebook.config.book import DEFAULT_SEED, Book
from mazebook.config.placeholders import refuse_unfilled
from mazebook.drawing.geometry import Point
from mazebook.drawing.ink import lightness
from mazebook.drawing.marks import PAPER
from mazebook.drawing.units import MM
from mazebook.errors import Advice, ConfigError, Loc, Problem, Refusal, Remedy
from mazebook.layout.book.legibility import fewer, least_pitch, more_room
from mazebook.layout.icons import check_icon
from mazebook.layout.maze.fitting import scale_for
from mazebook.layout.pages.frames import Frames
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording
from mazebook.mazes.grids import GRID_TYPES
from mazebook.plan.recipes import recipe_at
from mazebook.publish.manuscripts import style_of
from mazebook.puzzles.kinds import MAZE

_WHISKERS = 1.25  # A figure fills its size in one direction at least, but for whiskers that take this much more room.


def check_early(book: Book) -> list[Problem]:
    """Refuse what can be refused already, and return the warnings that are known."""
    style, words = style_of(book), Wording(book)
    refuse_unfilled(book)
    problems, warnings = [], [*book.specs.source.warnings, *_seed_warnings(book)]

    @contextmanager
    def noting_refusal(loc: Loc) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            problems.append(book.problem(loc, refusal.reason))

    for loc, figure in dict.fromkeys(book.pictures()):
        with noting_refusal(loc):
            if figure := book.specs.filled_in(figure):
                warnings += [book.problem(loc, warning) for warning in check_icon(figure)]
    for text in words.written():
        with noting_refusal(text.loc):
            style.regular.check(text)
            style.bold.check(text)
    for markdown in filter(None, (page.markdown for page in words.own_pages.values())):
        from mazebook.drawing.markdown import paragraphs

        with noting_refusal(markdown.loc):
            style.regular.check(" ".join(block.text for block in paragraphs(markdown)))
    frames = Frames(book, style, pages=1)
    for index in range(len(book.specs.batches)):
        problems += size_problems(book, frames, index)
    if problems:
        raise ConfigError(*problems)
    return [*warnings, *_colour_warnings(book), *_font_warnings(book, style, words)]


def size_problems(book: Book, frames: Frames, index: int) -> Iterator[Problem]:
    """Yield an error if a batch's corridors are sure to be too narrow. The rest is judged once it is drawn."""
    batch = book.specs.batches[index].only(MAZE)
    if not (batch.size and batch.count):
        return
    place = max((0, batch.count - 1), key=lambda place: math.prod(batch.size_at(place)))
    recipe = recipe_at(book.specs, batch.model_copy(update={"rule": (None,)}), place)
    extent = GRID_TYPES[recipe.grid].extent(recipe.size)

    def corridor_in(extent: Point) -> float:
        if batch.spread:
            return scale_for(extent, frames.spread_slot(frames.puzzles_are_headed).frame)
        return frames.arrange_by(batch.per_page, partial(scale_for, extent), frames.puzzles_are_headed)[1]

    widest = pitch = max(0, corridor_in(extent))
    if recipe.value("shape") or recipe.value("illustration"):
        widest = _WHISKERS * max(map(corridor_in, ((extent[0], 1), (1, extent[1]))))
    if widest < least_pitch(batch):
        finding = f"{recipe.size} at {batch.per_page} a page leaves corridors of {pitch / MM:.1f} mm."
        share = pitch / max(book.least_corridor, least_pitch(batch))
        advice = more_room(finding, batch, fewer("per_page", batch.per_page), recipe.size, share)
        yield book.specs.problem(index, "size", advice)


def _colour_warnings(book: Book) -> Iterator[Problem]:
    if book.theme and book.ink == "black" and not (book.settings.print.ink or book.settings.art):
        finding = f"{book.printer.name} prints in black unless told otherwise, so the pictures are outlines."
        remedies = [Remedy({"print.ink": "premium-colour"}, "choose the"), Remedy({"print.ink": "black"}, text="black")]
        yield book.problem(("print", "ink"), Advice(finding, remedies))
    colours, cover = book.template.colours, book.template.cover
    pairs = {"colours.walls": (colours.walls, PAPER), "colours.text": (colours.text, PAPER)}
    if book.settings.cover:
        pairs["cover.text"] = (cover.text, cover.background)
    for key, (colour, behind) in pairs.items():
        if abs(lightness(colour) - lightness(behind)) < 0.25:
            yield book.problem(("template",), f"{key} hardly shows on its background. Change one of the two.")


def _font_warnings(book: Book, style: Style, words: Wording) -> Iterator[Problem]:
    for face in (style.regular, style.bold):
        if face.fonts[0].data:
            text = " ".join([*words.written(), words.string("answers"), words.string("maze", number=1234567890)])
            if letters := list(dict.fromkeys(face.borrowed(text))):
                finding = f'the font "{face.fonts[0].name}" lacks {" ".join(letters[:12])}{" …" * (len(letters) > 12)}'
                yield book.problem(("template",), f"{finding}, so these print in Noto Sans. Use a font that has them.")


def _seed_warnings(book: Book) -> Iterator[Problem]:
    batches = book.specs.batches
    if book.specs.seed == DEFAULT_SEED and not book.settings.seed and not all(batch.seed for batch in batches):
        finding = "there is no seed, so a fixed one is used and others may get the same mazes."
        yield Problem(
            Advice(finding, [Remedy({"seed": True}, text="add a seed, with any text")]), book.specs.source.file
        )
    first_with: dict[str, int] = {}
    for index, batch in enumerate(batches):
        if batch.seed and (first := first_with.setdefault(batch.seed, index)) != index:
            finding = f"batch {first + 1} has this seed too, so the two may share mazes."
            yield book.specs.problem(index, "seed", f"{finding} Change it, unless that is meant.")
