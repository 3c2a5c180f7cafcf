"""What the painters of all places share."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import shapely

from mazebook.config.model.outfits import Outfit
from mazebook.config.model.theme import Prop
from mazebook.drawing.areas import Area
from mazebook.drawing.geometry import Box, Point, Stroke
from mazebook.figures.figure import Figure
from mazebook.layout.art import is_alive
from mazebook.layout.paint.canvas import Canvas, Colours
from mazebook.layout.paint.planting import Planter, allowed
from mazebook.layout.paint.regions import below, round_area, scattered, wavy
from mazebook.puzzles.geometry import Clearing, MazeGeometry, PlaceGeometry
from mazebook.rng import Rng

_HERO = 11.5  # A picture of size 1 has a radius of so many units.


class Surroundings(NamedTuple):
    """This is what a painter knows of the page around its maze. All of it is in cells."""

    view: Box  # The picture must cover this.
    safe: Box  # No trim or fold cuts this.
    unit: float  # This is about a hundredth of the page's width.
    horizon: Stroke | None  # A place that is seen from above has none.
    words: Sequence[Box]
    labels: Sequence[Box]  # These are the hero's and the goal's, and whatever is laid over the picture.
    props: Sequence[Prop]  # These are the theme's, for an outfit that names no guests.
    may_show: Callable[[Figure], bool]
    indoors: Colours  # These are the page's colours by lamplight.
    folds: Sequence[Box]  # No picture stands in the fold of a spread.

    def allowed(self, names: Sequence[str]) -> list[str]:
        return allowed(names, self.may_show)


def of_the_maze(work_out: Callable[[Any], Area]) -> property:
    """Make a painter's property for an area that follows from the maze alone, so that page and key share it."""
    known: WeakKeyDictionary[MazeGeometry, Area] = WeakKeyDictionary()

    def get(painter: "Painter") -> Area:
        if painter.maze not in known:
            known[painter.maze] = work_out(painter)
        return known[painter.maze]

    return property(get, doc=work_out.__doc__)


class Painter:
    def __init__(self, maze: MazeGeometry, canvas: Canvas, outfit: Outfit, rng: Rng) -> None:
        self.maze, self.canvas, self.outfit, self.rng = maze, canvas, outfit, rng
        self.box, self.runs = Box(*maze.bounds), maze.paths.runs.unpack()
        self._guest_rng = rng.branch("guests")  # So the same guests come on a page of any size.
        self.stands = maze.place.stands if maze.place else {}

    def land(self, around: Surroundings) -> Area:
        return below(around.horizon, around.view) if around.horizon else shapely.box(*around.view.inset(-2))

    def planter(self, around: Surroundings, taken: Area, ground: Area) -> Planter:
        """Return a planter that also keeps clear of the words, the hero and the goal."""
        ends = [round_area(centre, 1.02 * radius) for centre, radius in self.stands.values()]
        kept_clear = taken | shapely.union_all([*ends, *(shapely.box(*box) for box in (*around.words, *around.labels))])
        return Planter(self.canvas, self.rng, kept_clear, ground, around.safe, around.may_show, around.folds)

    def guests(self, around: Surroundings, part: str = "guests") -> list[Prop]:
        """Return the pictures that may stand here, in random order. An outfit gives each as a name and a size."""
        named = (entry.split() for entry in self.outfit.all(part))
        own = [Prop.model_construct(picture=Figure("art", name), size=float(size)) for name, size in named]
        is_themes = part == "guests" and part not in self.outfit.parts
        props = [prop for prop in around.props if is_alive(prop.picture)] if is_themes else own
        return self._guest_rng.shuffled([prop for prop in props if around.may_show(prop.picture)])

    def herds(
        self,
        planter: Planter,
        around: Surroundings,
        props: list[Prop],
        plots: Sequence[Clearing] = (),
        shadow: str = "",
    ) -> None:
        """Stand a guest, or a family of animals, in each plot, and up to two more wherever there is room."""
        boxes = [Box.around((x, y + 0.35 * radius), radius, 0.8 * radius) for (x, y), radius in plots]
        below_the_words = around.view._replace(top=max(around.view.top, self.box.top + 0.1 * self.box.height))
        for within, prop in zip([*boxes, *[below_the_words] * 2], props):
            radius = 0.9 * prop.size * _HERO * around.unit
            _ = any(
                planter.herd(
                    prop.picture, within, share * radius, 1 + self.rng.below(3) * is_alive(prop.picture), shadow
                )
                for share in (1, 0.8, 0.65)
            )

    def ripples(self, water: Area, around: Surroundings, colour: str = "water++", apart: float = 0) -> None:
        """Draw small waves, so many units `apart` if that is given."""
        step = around.unit * 1.5
        spacing = around.unit * (apart or (12 if self.canvas.in_lines else 7))
        points = self._well_inside(water, around, spacing, 1.4 * step)
        dip = 0.55 * step
        waves: list[Stroke] = [
            [(x - step, y), *((at - 0.7 * step, y + dip, at - 0.3 * step, y + dip, at, y) for at in (x, x + step))]
            for x, y in points
        ]
        self.canvas.lines(waves, colour, width=0.22 * around.unit)

    def strew(self, ground: Area, around: Surroundings, part: str = "litter") -> None:
        """Strew the outfit's small things over the ground, such as tufts or pebbles."""
        if not (names := around.allowed(self.outfit.all(part))):
            return
        spacing = around.unit * (12 if self.canvas.in_lines else 8) / math.sqrt(self.canvas.art.style.ages.scenery)
        for point in self._well_inside(ground, around, spacing, 1.6 * around.unit):
            if not any(box.inset(-around.unit).overlaps(Box(*point, *point)) for box in around.words):
                height = around.unit * (4.5 + 2 * self.rng.random())
                self.canvas.piece(self.rng.choice(names), point, height, self.rng.below(4), self.rng.random() < 0.5)

    def _well_inside(self, area: Area, around: Surroundings, spacing: float, margin: float) -> list[Point]:
        points = scattered(area & shapely.box(*around.view), spacing, self.rng)
        shapely.prepare(edge := area.boundary)
        return list(compress(points, ~shapely.dwithin(edge, shapely.points(points), margin))) if points else []

    def mottle(self, ground: Area, around: Surroundings, colour: str) -> None:
        """Paint broad, soft bands over the ground, so that it is not one flat colour."""
        view = around.view
        with self.canvas.inside(ground):
            for band in range(4):
                edge = wavy(view, view.top + view.height * (band + 1.2) / 5, 3 * around.unit, 3, self.rng)
                self.canvas.tone(below(edge, view), colour + ("" if band % 2 else "~"))
            # Printers refuse ink that comes near the trim unless the picture runs off the page, as this line does.
            foot = wavy(view, around.safe.bottom - 3 * around.unit, around.unit, 5, self.rng)
            self.canvas.lines([foot] if self.canvas.in_lines else [], colour, faint=True)


class Place(Painter, ABC):
    @property
    def horizon(self) -> float:
        """Return how far down the maze the horizon lies, as a share of its height."""
        return 0

    @abstractmethod
    def paint_plainly(self) -> None:
        """Paint the ways alone, as for a key."""

    @abstractmethod
    def paint(self, around: Surroundings) -> None:
        """Paint the ways, and all that lies around them under the sky."""

    @property
    def geometry(self) -> PlaceGeometry:
        assert self.maze.place
        return self.maze.place

    @cached_property
    def stubs(self) -> list[Stroke]:
        """Return the lines from the cells at the ends into their clearings."""
        return [[self.maze.centres[cell], centre] for cell, (centre, _) in self.maze.clearings.items()]
