"""Scenery is the pictures round a maze: a few sorts on a page, at their relative sizes, and never on a path."""

import math
from collections.abc import Iterable
from copy import deepcopy
from typing import NamedTuple

from mazebook.config.model.theme import Prop, Task, Theme
from mazebook.drawing.geometry import Box, Point
from mazebook.drawing.marks import Colour, Mark
from mazebook.figures.figure import Figure
from mazebook.figures.library import library_name
from mazebook.figures.likeness import look_alike
from mazebook.layout.art import is_alive, is_rooted, stands
from mazebook.layout.paint.brush import Brush, shaded
from mazebook.layout.paint.forms import oval
from mazebook.layout.paint.people import feet_of, whole_figure
from mazebook.layout.scene.room import Room
from mazebook.layout.scene.textures import LIKENESSES, TEXTURES
from mazebook.layout.stage import Stage
from mazebook.rng import Rng

HERO = 11.5  # A picture of size 1 has a radius of so many units.
_SQUEEZE = 0.72  # A picture may shrink to this share of its size, to fit a gap.
_LEAST_IN_LINES = 18  # Line art clogs at a radius of fewer points than this.
_MOST_PROPS, _CLUMPS, _CLUMPS_IN_LINES = 6, 4, 2
_FAMILIES = 3
_FINDS = range(5, 9)  # These numbers all take one form of the noun, in every language.


class PlacedPicture(NamedTuple):
    figure: Figure
    centre: Point
    radius: float
    mirrored: bool = False


class Scenery:
    """Pictures are placed largest first, and painted from the back."""

    def __init__(
        self,
        stage: Stage,
        brush: Brush,
        theme: Theme,
        room: Room,
        rng: Rng,
        taken: Iterable[Figure | None],
        sought: Iterable[Figure] = (),
    ) -> None:
        """No picture repeats one that is `taken`, and nothing resembles one that a reader has `sought`."""
        self._stage, self._brush, self._theme, self._room, self._rng = stage, brush, theme, room, rng
        # What is shown is chosen apart from where it stands, so that it is the same on a page of any size.
        self._sorts, self._task_rng = rng.branch("sorts"), rng.branch("task")
        self._cast, self._sought = list(filter(None, taken)), list(sought)
        self.leading: list[PlacedPicture] = []  # These are no mere scenery, and are drawn in full.
        self._least = least_radius(stage, brush)
        self.pictures: list[PlacedPicture] = []

    def add(self, figure: Figure, centre: Point, radius: float, mirrored: bool | None = None) -> None:
        mirrored = self._rng.random() < 0.5 if mirrored is None else mirrored
        self.pictures.append(PlacedPicture(figure, centre, radius, mirrored))
        self._room.put(centre, radius)

    def reserve(self, tasks: Iterable[Task]) -> Task | None:
        """Choose a task whose picture is like nothing on the page. From now on nothing like it is added."""
        for task in self._task_rng.shuffled(list(tasks)):
            is_held = {*map(_identity, self._cast)} & {*map(_identity, task.also_in)}
            if not is_held and not any(look_alike(task.picture, shown) for shown in self._cast):
                self._cast += task.also_in
                self._sought.append(task.picture)
                return task
        return None

    def may_show(self, figure: Figure | str) -> bool:
        """Return whether no reader could take this picture, or a form drawn like it, for what is sought."""
        picture = Figure("art", figure) if isinstance(figure, str) else figure
        return not any(look_alike(picture, sought) for sought in self._sought)

    def landmarks(self, most: int, within: Box | None) -> None:
        """Place up to `most` landmarks in the gaps that are large enough. The other gaps are left to props."""
        placed = 0
        for prop in self._unshown(self._theme.landmarks):
            if placed < most and self._place(prop, apart=6, squeeze=0.62, within=within):
                placed += 1

    def hide(self, task: Task, within: Box) -> list[PlacedPicture]:
        """Place the task's picture several times and return those copies, or place none if too few fit."""
        radius = max(2.6 * self._stage.unit, 0.7 * self._least)
        trial, found = deepcopy(self._room), []
        for _ in range(self._task_rng.choice(_FINDS)):
            if spot := trial.loneliest(radius, self._stage.unit, self._rng, within.inset(radius)):
                trial.put(spot[0], radius)
                found.append(spot[0])
        if len(found) not in _FINDS:
            return []
        for centre in found:
            self.add(task.picture, centre, radius)
        self.leading += self.pictures[-len(found) :]
        return self.pictures[-len(found) :]

    def props(self, within: Box | None) -> None:
        before = len(self.pictures)
        for prop in sorted(self._unshown(self._theme.props)[: _MOST_PROPS + 2], key=lambda prop: -prop.size):
            if len(self.pictures) - before < self._quieted(_MOST_PROPS):
                self._place(prop, apart=3, within=within)

    def families(self) -> None:
        """Place a few props. Animals come with their young, and the first plant grows in a few clumps."""
        animals_first = sorted(self._unshown(self._theme.props), key=lambda prop: not is_alive(prop.picture))
        props = animals_first[: self._quieted(_FAMILIES)]
        for prop in (*props, *self._suitable(self._theme.plants)[:1] * 2):
            if (first := self._place(prop, apart=4)) and (is_alive(prop.picture) or prop not in props):
                self._beside(first)

    def _beside(self, first: PlacedPicture) -> None:
        for share in (0.74, 0.62)[: 1 + self._rng.below(2)]:
            radius, reach = share * first.radius, 2.3 * first.radius
            if radius >= self._least and (spot := self._room.nearest(first.centre, radius, reach)):
                self.add(first.figure, spot[0], radius)

    def plants(self) -> None:
        """Plant the theme's first plant, its smallest and one other, each in clumps of its own."""
        if not (chosen := self._suitable(self._theme.plants)):
            return
        others = self._sorts.shuffled(chosen[1:])
        species = dict.fromkeys([chosen[0], *others[:1], min(chosen, key=lambda plant: plant.size)])
        for plant in sorted(species, key=lambda plant: -plant.size):
            for _ in range(_CLUMPS_IN_LINES if self._brush.art.in_lines else _CLUMPS):
                if first := self._place(plant, apart=2.5):
                    self._beside(first)

    def foreground(self, rng: Rng) -> list[Mark]:
        """Draw plants that rise from the bottom edge, to frame the scene."""
        stage, plants = self._stage, [plant for plant in self._suitable(self._theme.plants) if is_rooted(plant.picture)]
        tallest = (stage.backdrop.bottom - stage.land.bottom) / 1.65
        if self._brush.art.in_lines or not plants or stage.corner:  # A panel has no room under its small print.
            return []
        marks: list[Mark] = []
        species, x = [plants[0], rng.choice(plants)], stage.backdrop.left + tallest * rng.random()
        while x < stage.backdrop.right:
            from_middle = abs(x - stage.backdrop.centre[0]) / (stage.backdrop.width / 2)
            plant = rng.choice(species)
            radius = tallest * (0.5 + 0.4 * from_middle**2 + 0.1 * rng.random()) * min(1, math.sqrt(plant.size / 0.45))
            centre = (x, stage.backdrop.bottom - 0.6 * radius)
            marks += self._brush.art.picture(plant.picture, centre, radius, rng.random() < 0.5)
            x += radius * (1.3 + 1.2 * rng.random())
        return marks

    def texture(self, rng: Rng) -> list[Mark]:
        palette, unit = self._brush.palette, self._stage.unit
        if (likeness := LIKENESSES.get(palette.texture)) and not self.may_show(likeness):
            return []
        spacing = unit * (9 if self._brush.art.in_lines else 5.5)
        return TEXTURES[palette.texture](self._room.scattered(1.5 * unit, spacing, rng), unit, self._brush, rng)

    def marks(self) -> list[Mark]:
        ordered = sorted(self.pictures, key=lambda placed: placed.centre[1])
        shadow = shaded(self._brush.palette.land, 0.16)
        return [
            mark
            for placed in ordered
            for mark in standing(self._brush, placed, shadow, "stand" * (placed in self.leading))
        ]

    def _quieted(self, count: int) -> int:
        return math.ceil(count * self._brush.art.style.ages.scenery)

    def _suitable(self, props: Iterable[Prop]) -> list[Prop]:
        """Return the props that suit the landscape, and are like none of the cast and nothing that is sought."""
        has_land = self._brush.palette.ground != "space"
        return [
            prop
            for prop in props
            if not any(look_alike(prop.picture, figure) for figure in self._cast)
            and self.may_show(prop.picture)
            and not (prop.floats and has_land)
        ]

    def _unshown(self, props: Iterable[Prop]) -> list[Prop]:
        shown = {_identity(placed.figure) for placed in self.pictures}
        return [prop for prop in self._sorts.shuffled(self._suitable(props)) if _identity(prop.picture) not in shown]

    def _place(
        self, prop: Prop, apart: float, squeeze: float = _SQUEEZE, within: Box | None = None
    ) -> PlacedPicture | None:
        wanted = prop.size * HERO * self._stage.unit
        if self._brush.art.in_lines:  # Line art has fewer and larger pictures.
            wanted = max(1.15 * wanted, self._least)
        spot = self._room.loneliest(max(squeeze * wanted, self._least), apart * self._stage.unit, self._rng, within)
        if not spot:
            return None
        self.add(prop.picture, spot[0], min(spot[1], max(wanted, self._least)))
        return self.pictures[-1]


def least_radius(stage: Stage, brush: Brush) -> float:
    return _LEAST_IN_LINES if brush.art.in_lines else 1.7 * stage.unit


def standing(brush: Brush, placed: PlacedPicture, shadow: Colour, pose: str = "") -> list[Mark]:
    """Draw a picture with its shadow, unless it floats. One with no pose is scenery, and quieter than the rest."""
    (x, y), radius, foot = placed.centre, placed.radius, feet_of(placed.figure)
    marks = whole_figure(brush.art, placed.figure, placed.centre, radius, placed.mirrored, pose or "stand", not pose)
    if brush.palette.ground in ("sea", "space", "paper") or not stands(placed.figure):
        return marks
    level = min(foot - 0.04, 0.86)
    across = radius * min(0.7, math.sqrt(1 - level * level))
    return brush.tone([oval((x, y + level * radius), across, 0.12 * radius)], shadow) + marks


def _identity(figure: Figure) -> object:
    return library_name(figure) or figure
