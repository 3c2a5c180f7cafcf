"""The gallery cover has one picture maze or flowing maze, hung in an arch of paper under a calm title."""

import colorsys
import math
from functools import cached_property

from mazebook.config.model.batch import in_turn
from mazebook.drawing.geometry import Box, Stroke, arc
from mazebook.drawing.ink import mixed
from mazebook.drawing.marks import WHITE, Mark, Shape
from mazebook.figures.figure import Figure
from mazebook.layout.art import Art
from mazebook.layout.cover.design import Design
from mazebook.layout.cover.palette import CoverPalette, palette_of, volume_turn
from mazebook.layout.cover.samples import in_colours
from mazebook.layout.cover.titles import title_in
from mazebook.layout.maze.painter import Fitted, MazePainter
from mazebook.puzzles.maze import mazes_among

_PICTURE_CELLS = 450  # So many cells show as a picture and as a maze, even in a shop's thumbnail.
_SHAPES = (
    "circle",
    "butterfly",
    "hexagon",
    "heart",
    "star",
    "moon",
)  # The volumes of a book with no pictures show these.
_HUE_STEP = 0.42  # This share of the colour wheel keeps any few volumes far apart.


class GalleryCover(Design):
    display_fonts = ("playfair-display-bold",)

    @cached_property
    def palette(self) -> CoverPalette:
        """Return the template's colours. Each later volume has another hue behind them, as dark as the first."""
        usual, volume = palette_of(self.book), volume_turn(self.book)
        hue, light, saturation = colorsys.rgb_to_hls(*usual.background)
        deeper = max(light, 0.19), max(saturation, 0.5)
        return usual._replace(background=colorsys.hls_to_rgb(hue + _HUE_STEP * volume, *deeper)) if volume else usual

    def front(self) -> list[Mark]:
        words, unit, style = self.words, self.unit, self.style
        text, accent = self.inks.text, self.inks.accent
        head, stage = self.parted(0.31, 5 * unit)
        line, for_subtitle = self.text_height(5), self.text_height(9, 3.4) * bool(words.subtitle)
        foot = (head if self.is_wide else stage).band(1, 1)
        foot = foot._replace(top=foot.bottom - line)
        stage = stage if self.is_wide or not words.author else stage._replace(bottom=foot.top - 2.5 * unit)
        strip, bottom = head._replace(bottom=head.top + line), foot.top if self.is_wide else head.bottom
        room = head._replace(top=strip.bottom + unit, bottom=bottom - for_subtitle)
        title = title_in(words.title, self.display, room, (14 if self.is_wide else 19) * unit)
        room = title.centred_in(room)
        below = room._replace(top=room.bottom + 1.8 * unit, bottom=room.bottom + for_subtitle)
        return [
            *style.regular.block(self.facts(words.volume), strip, 3.3 * unit, accent, (0.5, 0), 1.1),
            *title.marks(room, [text]),
            *style.regular.block(words.subtitle, below, 4 * unit, accent, (0.5, 0), 1.2),
            *self._hung(stage),
            *style.bold.block(words.author, foot, 4 * unit, text, (0.5, 1), 1.1),
        ]

    def _hung(self, stage: Box) -> list[Mark]:
        unit = self.unit
        width = min(stage.width, 1.04 * stage.height)
        frame = Box.around(stage.centre, width, min(stage.height, 1.3 * width))
        paper = frame.inset(1.6 * unit)
        painter, solved = self._drawing()
        return [
            Shape([_arch(frame)], stroke=self.inks.accent, width=self.style.line(0.4 * unit), cap="square"),
            Shape([_arch(paper)], fill=WHITE),
            *painter.draw(self._fitted(painter, paper), solved),
        ]

    def _fitted(self, painter: MazePainter, paper: Box) -> Fitted:
        """Fit the maze as large as stays under the arch."""
        box, radius = paper.inset(0.03 * paper.width), paper.width / 2
        centre = (paper.centre[0], paper.top + radius)
        while True:
            fitted = painter.fit(box, hero=2 * self.unit)
            points = [*map(fitted.pen.placing.of, painter.maze.centres), *(spot.centre for spot in fitted.spots)]
            reach = max((math.dist(point, centre) for point in points if point[1] < centre[1]), default=0)
            if reach + 0.6 * fitted.pitch + 1.5 * self.unit < radius or box.width < 0.5 * paper.width:
                return fitted
            box = box.inset(0.015 * box.width, 0)._replace(top=box.top + 0.03 * box.height)

    def _drawing(self) -> tuple[MazePainter, float]:
        """Return the maze's painter and the share of its route to show, which is 0 for a puzzle in the book."""
        palette = self.palette
        art = Art(in_colours(self.style, mixed(palette.background, (0, 0, 0), 0.3), palette.route, 0.15), "colour")
        pictures = [maze for _, maze in mazes_among(self.manuscript.puzzles) if "illustration" in maze.features]
        by_subject = {
            maze.recipe.figure: maze for maze in sorted(pictures, key=lambda maze: -abs(maze.cells - _PICTURE_CELLS))
        }
        ranked, volume = (
            sorted(by_subject.values(), key=lambda maze: abs(maze.cells - _PICTURE_CELLS)),
            volume_turn(self.book),
        )
        best = in_turn(ranked, volume) if ranked else None
        if maze := featured.record if (featured := self.featured_maze(self.style)) else best:
            return MazePainter(maze.geometry, art, opened=False), 0
        swirl = self.manuscript.ornament(
            self.seed("gallery"), (21, 21), grid="swirl", shape=Figure("name", in_turn(_SHAPES, volume))
        )
        return MazePainter(swirl, art), 1


def _arch(box: Box) -> Stroke:
    radius = box.width / 2
    top = arc((box.centre[0], box.top + radius), radius, -math.pi / 2, math.pi / 2)
    return [*top, (box.right, box.bottom), (box.left, box.bottom), top[0]]
