"""A scene whose maze is a first maze. Each wrong turn ends at some lost thing, which is plainly not the goal."""

from functools import cached_property

from mazebook.drawing.marks import Mark
from mazebook.figures.figure import Figure
from mazebook.layout.paint.brush import shaded
from mazebook.layout.places.dead_ends import Obstacle, dead_ends
from mazebook.layout.scene.materials import surface_of
from mazebook.layout.scene.room import Room
from mazebook.layout.scene.scenery import PlacedPicture, Scenery, standing
from mazebook.layout.scene.view_scene import ViewScene
from mazebook.layout.wording import Wording
from mazebook.rng import Rng

_LOST = ("boot", "socks", "umbrella", "bucket", "top-hat", "teapot", "clock", "scarf", "drum", "suitcase")
_RADIUS = 0.4  # cells


class FirstScene(ViewScene):
    def furnish(self, scenery: Scenery, room: Room) -> None:
        super().furnish(scenery, room)
        for placed in self._lost_things:
            room.put(placed.centre, 1.5 * placed.radius)

    def maze(self, words: Wording) -> list[Mark]:
        assert self.painter
        shadow = shaded(surface_of(self.setting, self.painter.look), 0.18)
        things = [mark for placed in self._lost_things for mark in standing(self.brush, placed, shadow, "stand")]
        return [*super().maze(words), *things]

    @cached_property
    def _obstacles(self) -> list[Obstacle]:
        return []

    @cached_property
    def _lost_things(self) -> list[PlacedPicture]:
        assert self.painter
        things = Rng(self._seed, "lost").shuffled([Figure("art", name) for name in _LOST])
        tips = (self.fitted.pen.placing.of(tip) for tip, _ in dead_ends(self.painter.maze))
        radius = _RADIUS * self.fitted.pitch
        return [PlacedPicture(thing, tip, radius) for thing, tip in zip(filter(self._may_show, things), tips)]
