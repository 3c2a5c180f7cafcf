"""This module draws the pages that have no puzzles, in the book's theme."""

import math
from collections.abc import Sequence

from mazebook.config.model.theme import Task
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import BLACK, WHITE, Colour, Layers, Mark, Shape, Text, ungrouped
from mazebook.drawing.symbols import rectangle
from mazebook.figures.figure import Figure
from mazebook.figures.library import library_name
from mazebook.layout import images
from mazebook.layout.art import faces_right, stands
from mazebook.layout.casting import Cast
from mazebook.layout.manuscript import Manuscript
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.pages.captions import stars, stars_width
from mazebook.layout.pages.matter import date_line, name_line
from mazebook.layout.paint.brush import Brush
from mazebook.layout.paint.people import feet_of, has_a_body
from mazebook.layout.samples import one_of_each_kind, sample_of
from mazebook.layout.scene.headline import headline
from mazebook.layout.scene.room import Room
from mazebook.layout.scene.scene import Scene
from mazebook.layout.scene.scenery import PlacedPicture, Scenery
from mazebook.layout.scene.vignette import inside_a_postcard, postcard, vignette
from mazebook.layout.stage import Stage, card_in
from mazebook.layout.wording import Wording
from mazebook.puzzles.catalogue import FIRST_SIZE
from mazebook.puzzles.maze import MeasuredMaze

_SWITCHBACK = 4  # The title page of a book of first mazes shows the path of this step.
_POSTCARD = 0.85  # A postcard is so many times as wide as it is high.
_HUDDLE = 0.9  # Few pictures are as wide as their circles, so in a row those may overlap.
_PARADE = 0.2  # The heroes under a certificate have this share of the page's height.


class _Tableau(Scene):
    """A tableau is a scene with a row of large pictures, and room left for a card or a plate."""

    def __init__(
        self, stage: Stage, cast: Cast, seed: str, row: Box, figures: Sequence[Figure], clear: Box | None
    ) -> None:
        super().__init__(stage, cast, seed)
        self._row, self._figures, self._clear = row, figures, clear
        if figures:  # Smaller things look farther off, so they stand behind.
            self.backstage = stage.area._replace(bottom=row.top + 0.2 * row.height)

    def furnish(self, scenery: Scenery, room: Room) -> None:
        if self._clear:
            room.keep_clear(self._clear)
        row, theme = self._row, self.setting.theme
        known = {library_name(prop.picture): prop.size for prop in (*theme.landmarks, *theme.props)}
        # The power evens the sizes out, since a chick must still be seen.
        sizes = [known.get(library_name(figure), 0.9 if has_a_body(figure) else 0.5) ** 0.6 for figure in self._figures]
        if sizes:
            scale = min(row.height / 2 / max(sizes), row.width / 2 / _HUDDLE / math.fsum(sizes))
            gap, x = (row.width - 2 * _HUDDLE * scale * math.fsum(sizes)) / (len(sizes) + 1), row.left
            for figure, size in zip(self._figures, sizes):
                radius = size * scale
                centre = (x + gap + _HUDDLE * radius, row.bottom - radius * feet_of(figure) - 0.1 * scale)
                if library_name(figure) and not stands(figure):  # It floats, as a star or a fish does.
                    centre = centre[0], max(row.top + radius, centre[1] - 0.7 * radius)
                scenery.add(figure, centre, radius, mirrored=(centre[0] < row.centre[0] - 1) != faces_right(figure))
                scenery.leading.append(scenery.pictures[-1])
                x += gap + 2 * _HUDDLE * radius


class _StoryScene(_Tableau):
    def populate(self, scenery: Scenery, task: Task | None) -> list[PlacedPicture]:
        """Leave the props out, so that all who are in the picture are in the story."""
        scenery.landmarks(2, self.backstage)
        scenery.plants()
        return []


def title_page(stage: Stage, cast: Cast, manuscript: Manuscript, subtitle: str) -> Layers:
    words, logo = manuscript.words, manuscript.book.settings.logo
    stage = stage.with_head(0.27, 0.355 if cast.has_horizon else 0.27)
    plates = stage.foot
    stage = stage.with_foot(12 * stage.unit) if logo else stage
    scene = _title_scene(stage, cast, manuscript)
    heading, taken = headline(scene, stage.head.inset(3 * stage.unit, 0), words.title, subtitle, 13, 4)
    foot = plates.inset(24 * stage.unit, 0) if logo or words.volume else plates
    marks = [*(scene.maze(words) if scene.painter else ()), *heading, *_plated(scene, words.author, foot)]
    marks += _plated(scene, words.volume, plates._replace(right=foot.left))
    if logo:
        room = stage.foot._replace(left=foot.right).inset(1.5 * stage.unit + 0.5)
        image = images.fitted(logo, room, cast.art.style.ink, (1, 1))
        marks += [scene.brush.plate(image.box.inset(-1.5 * stage.unit), 2 * stage.unit), image]
    return Layers(scene.behind(taken), marks)


def _title_scene(stage: Stage, cast: Cast, manuscript: Manuscript) -> Scene:
    """Return a scene with a maze like the book's or, if the book has none, with its hero and goal."""
    title, specs, columns = manuscript.words.title, manuscript.book.specs, 10
    if not specs.has_mazes:
        return _Tableau(stage, cast, f"title/{title}", stage.land.band(0.4, 0.97), list(filter(None, cast.icons)), None)
    if all(batch.grid == ("first",) for batch in specs.batches):
        maze = manuscript.ornament(title, FIRST_SIZE, grid="first", step=_SWITCHBACK)
    else:
        rows = min(max(round(columns * stage.land.height / stage.land.width), 6), 14)
        maze = manuscript.ornament(title, (columns, rows), grid="trails", ends="corners")
    return Scene(stage, cast, f"title/{title}", MazePainter(maze, cast.art, icons=cast.icons))


def opener(
    stage: Stage,
    cast: Cast,
    name: str,
    span: str,
    level: str,
    heroes: Sequence[Figure],
    manuscript: Manuscript,
    numbers: Sequence[int],
) -> Layers:
    """Draw the section's name, a postcard of each of its commonest kinds of puzzle, and its heroes."""
    kinds = one_of_each_kind(list(map(manuscript.puzzle, numbers)), 3)
    stage = stage.with_head(head := 0.24 if kinds else 0.33, head + 0.11 * cast.has_horizon)
    row, band = stage.land.band(0.68 if kinds else 0.36, 0.97).inset(2 * stage.unit, 0), stage.foot
    room = stage.area._replace(top=stage.head.bottom, bottom=row.top).inset(2 * stage.unit, 3 * stage.unit)
    boxes = [part.largest_inside(_POSTCARD) for part in room.split(len(kinds), 1, 2 * stage.unit)] if kinds else []
    covered = Box(boxes[0].left, boxes[0].top, boxes[-1].right, boxes[0].bottom) if kinds else None
    scene = _Tableau(stage, cast, f"opener/{name}", row, heroes[:3], covered)
    heading, taken = headline(scene, stage.head.band(0.2, 1).inset(5 * stage.unit, 0), name, span, 13, 4.2)
    for puzzle, box, degrees in zip(kinds, boxes, (-3, 2, -2)):
        inner = inside_a_postcard(box)
        if isinstance(maze := puzzle.record, MeasuredMaze):
            sample = sample_of(manuscript, maze, box.inset(0.1 * box.width))
            picture = vignette(inner, manuscript.unedited_cast(puzzle), sample, manuscript.words)
        else:
            picture = manuscript.unedited_drawing(puzzle).draw(inner.inset(0.02 * box.width))
        heading.append(postcard(box, degrees, scene.brush, picture))
    if level:
        size = 0.62 * band.height
        plate = Box.around(band.centre, stars_width(size) + band.height, band.height - 1)
        right = plate.centre[0] + stars_width(size) / 2
        heading.append(scene.brush.plate(plate, plate.height / 2))
        heading += stars(level, right, plate.centre[1], size, cast.art.style, scene.brush.stars)
    return Layers(scene.behind(taken), heading)


def story_page(stage: Stage, cast: Cast, seed: str, words: list[Mark]) -> Layers:
    """Set the words in the sky, over a tableau of the cast's friends. The horizon makes room for them."""
    style, area, unit = cast.art.style, stage.area, stage.unit
    lines = [mark for mark in ungrouped(words) if isinstance(mark, Text)]
    bottom = max((line.baseline + 0.5 * line.size for line in lines), default=area.top)
    left = min((line.x for line in lines), default=area.centre[0]) - 2 * unit
    taken = Box(left, area.top + 3 * unit, 2 * area.centre[0] - left, bottom + unit)
    share = max((bottom - area.top) / area.height + 0.03, 0.26)
    stage = stage.with_head(share, share + 0.11 * cast.has_horizon)
    row = stage.land.band(0.1, 0.98)
    scene = _StoryScene(stage, cast, seed, row._replace(top=max(row.top, row.bottom - 56 * unit)), cast.friends, None)
    if scene.setting.background:
        return Layers(scene.behind(taken), scene.brush.sign(taken, unit) + words)
    inks = {style.accent: scene.brush.headline, style.text: scene.brush.sentence}
    inked = [own._replace(colour=inks.get(own.colour, own.colour)) if isinstance(own, Text) else own for own in words]
    return Layers(scene.behind(taken), inked)


def to_colour(stage: Stage, cast: Cast, words: Wording, seed: str) -> Layers:
    figures, stage = list(filter(None, cast.icons)), stage.with_head(0.16, 0.16 + 0.13 * cast.has_horizon)
    row, outlined = (
        stage.land.band(0.3, 0.98).inset(3 * stage.unit, 0),
        cast._replace(art=cast.art._replace(mode="line")),
    )
    scene = _Tableau(stage, outlined, f"colour/{seed}", row, figures, None)
    heading, taken = headline(scene, stage.head.inset(8 * stage.unit, 0), words.string("colour_it"), "", 9, 4)
    return Layers(scene.behind(taken), heading)


def with_card(
    stage: Stage, cast: Cast, seed: str, card: Box, heroes: Sequence[Figure] = ()
) -> tuple[list[Mark], list[Mark]]:
    """Return a background, with heroes in the room under the card, and the blank card to write on."""
    stage = stage.with_head(0.3, 0.42) if heroes else stage
    unit, bottom = stage.unit, stage.area.bottom - 2 * stage.unit
    top = max(max(card.bottom, stage.horizon) + 2 * unit, bottom - 42 * unit)
    scene = _Tableau(stage, cast, seed, stage.area._replace(top=top, bottom=bottom), heroes, card)
    paper = Shape(rectangle(card, 4 * unit), fill=WHITE, stroke=_accent(cast), width=cast.art.style.line(0.6 * unit))
    is_bare = cast.art.in_lines and not heroes  # Scraps of line around the card would look stray.
    return [] if is_bare else scene.behind(card), [paper]


def belongs_to(stage: Stage, cast: Cast, words: Wording, heroes: Sequence[Figure]) -> Layers:
    card, style, unit = card_in(stage, 0.2, 0.52).inset(7 * stage.unit, 0), cast.art.style, stage.unit
    background, marks = with_card(stage, cast, "belongs-to", card, heroes[:2])
    inner = card.inset(6 * unit, 0)
    marks += style.bold.block(words.string("belongs_to"), inner.band(0.1, 0.42), 6 * unit, _accent(cast))
    return Layers(background, marks + name_line(style, words, inner.band(0.46, 0.8)))


def certificate(stage: Stage, cast: Cast, words: Wording, heroes: Sequence[Figure]) -> Layers:
    card, style, unit = card_in(stage, 0.06, 1 - _PARADE).inset(5 * stage.unit, 0), cast.art.style, stage.unit
    background, marks = with_card(stage, cast, "certificate", card, heroes[:4])
    inner, size = card.inset(6 * unit, 0), max(3.4 * unit, style.small)
    medal = inner.band(0.04, 0.26)
    marks += [
        *cast.art.picture(Figure("art", "trophy"), medal.centre, min(medal.height, medal.width) / 2),
        *style.bold.block(words.string("certificate"), inner.band(0.26, 0.41), 10 * unit, _accent(cast)),
        *style.regular.block(words.string("certificate_for"), inner.band(0.41, 0.48), size, style.text),
        *name_line(style, words, inner.band(0.49, 0.61)),
        *style.regular.block(words.string("certificate_text"), inner.band(0.63, 0.71), size, style.text),
        *style.bold.block(words.title, inner.band(0.72, 0.84), 5 * unit, _accent(cast), (0.5, 0)),
        *date_line(style, words, inner.band(0.86, 0.97), style.text),
    ]
    return Layers(background, marks)


def _accent(cast: Cast) -> Colour:
    assert cast.setting
    return Brush(cast.art, cast.setting.palette).accent


def _plated(scene: Scene, text: str, box: Box) -> list[Mark]:
    if not text:
        return []
    face = scene.cast.art.style.bold
    lines, size = face.fit(text, inner := box.inset(0.6 * box.height, 0), 0.55 * box.height, 1.1)
    plate = Box.around(box.centre, max(face.width(line, size) for line in lines) + box.height * 1.2, box.height - 1)
    return [scene.brush.plate(plate, plate.height / 2), *face.block(text, inner, size, BLACK, leading=1.1)]
