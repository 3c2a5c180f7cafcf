"""A scene that has an outfit. A painter from `layout/places/` paints all that lies under its sky."""

from collections.abc import Callable, Sequence

from mazebook.config.model.outfits import Outfit
from mazebook.drawing.geometry import Box, Point, moved
from mazebook.drawing.marks import Mark
from mazebook.figures.figure import Figure
from mazebook.figures.likeness import look_alike
from mazebook.layout.paint.canvas import Canvas
from mazebook.layout.paint.light import colours_for
from mazebook.layout.places.place import Surroundings
from mazebook.layout.scene.landscapes import Landscape
from mazebook.layout.scene.scene import Scene
from mazebook.layout.stage import Stage
from mazebook.rng import Rng


class PaintedScene(Scene):
    @property
    def outfit(self) -> Outfit:
        assert self.setting.outfit
        return self.setting.outfit

    def _canvas(self) -> Canvas:
        return Canvas(self.cast.art, self.fitted.pen.placing, colours_for(self.setting.palette, self.outfit))

    def _sky_if_any(
        self, stage: Stage, words: Sequence[Box], may_show: Callable[[Figure], bool]
    ) -> tuple[list[Mark], Landscape | None]:
        return self._sky(stage, words, may_show, Rng(self._seed, "ground")) if stage.has_sky else ([], None)

    def _surroundings(self, words: Sequence[Box], landscape: Landscape | None) -> Surroundings:
        return Surroundings(
            view=self._in_cells(self.stage.backdrop)[0],
            safe=self._in_cells(self.stage.area)[0],
            unit=self.stage.unit / self.fitted.pitch,
            horizon=moved(landscape.edge, self._to_cells) if landscape and landscape.edge else None,
            words=self._in_cells(*words),
            labels=self._in_cells(*self._covered, *filter(None, (end.label_box for end in self._ends))),
            props=self.setting.theme.props,
            may_show=self._may_show,
            indoors=colours_for(self.setting.palette, self.outfit, is_indoors=True),
            folds=self._in_cells(*self.stage.folds),
        )

    def _may_show(self, figure: Figure) -> bool:
        """Return whether no reader could take this for the hero, the goal or what a rule asks for."""
        assert self.painter
        shown = filter(None, (*self.painter.icons, *self.cast.friends, *self.painter.pictured_marks))
        return not any(look_alike(figure, other) for other in shown)

    def _to_cells(self, point: Sequence[float]) -> Point:
        scale, left, top = self.fitted.pen.placing
        return (point[0] - left) / scale, (point[1] - top) / scale

    def _in_cells(self, *boxes: Box) -> list[Box]:
        return [Box(*self._to_cells(box[:2]), *self._to_cells(box[2:])) for box in boxes]
