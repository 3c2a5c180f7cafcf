"""A scene whose maze is a place."""

from collections.abc import Sequence
from functools import cached_property

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark
from mazebook.layout.maze.looks.place import PlaceLook
from mazebook.layout.maze.painter import Fitted
from mazebook.layout.places.place import Place
from mazebook.layout.scene.ends import End, StandingEnd, TiedEnd
from mazebook.layout.scene.painted_scene import PaintedScene
from mazebook.layout.wording import Wording


class PlaceScene(PaintedScene):
    @cached_property
    def _fitting(self) -> tuple[Fitted, bool]:
        assert self.painter
        return self.painter.fit(self.stage.land), False

    def maze(self, words: Wording) -> list[Mark]:
        assert self.painter
        place = self._place()
        if not self.setting.has_scenery:
            place.paint_plainly()
        ends = [mark for end in self._ends for mark in end.marks(words.string("finish" if end.is_goal else "start"))]
        return [*place.canvas.marks, *ends, *self.painter.rule_marks(self.fitted)]

    @cached_property
    def _ends(self) -> list[End]:
        painter, surface = self.painter, self._canvas().rgb("way")
        assert painter
        end_type = TiedEnd if painter.maze.starts else StandingEnd
        ends = painter.marked_ends if painter.opened else ()
        return [end_type(painter, self.fitted, is_goal, self.brush, surface, self.stage) for is_goal in ends]

    def _landscape(self, words: Sequence[Box]) -> list[Mark]:
        if not self.setting.has_scenery:
            return []
        stage, place, box = self.stage, self._place(), self.fitted.box
        lowered = stage._replace(horizon=max(stage.horizon, box.top + place.horizon * box.height))
        marks, landscape = self._sky_if_any(lowered, words, self._may_show)
        place.paint(self._surroundings(words, landscape))
        return marks + place.canvas.marks

    def _place(self) -> Place:
        """Return a painter with a fresh canvas and fresh random numbers, so that it paints the same each time."""
        look = self.painter and self.painter.look
        assert isinstance(look, PlaceLook)
        return look.painter(self._canvas(), self.outfit, self._seed)
