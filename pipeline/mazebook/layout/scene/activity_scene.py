"""An activity stands on a card in its theme's landscape, under its headline and its instruction."""

from mazebook.config.model.theme import Task
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import WHITE, Mark, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.layout.casting import Cast
from mazebook.layout.pages.slots import Entry
from mazebook.layout.scene.headline import FOR_TITLE, headline, heights_needed, on_its_plate
from mazebook.layout.scene.puzzle_scene import SENTENCE, TITLE, PuzzleScene
from mazebook.layout.scene.scene import Scene
from mazebook.layout.scene.scenery import PlacedPicture, Scenery
from mazebook.layout.stage import Stage
from mazebook.layout.wording import joined
from mazebook.rng import Rng

_BORDER, _BESIDE_THE_NUMBER = 2.6, 9  # units
_MOST_GROWTH = 0.25  # A long text may take this share of the page from the puzzle.


class ActivityScene(PuzzleScene):
    def __init__(self, stage: Stage, entry: Entry, folio: int | None, shift: float, sheet: Box) -> None:
        super().__init__(stage, entry, folio, shift, sheet)
        cast, unit, stage = self._cast, stage.unit, stage.with_foot(self._small_print.box.height)
        head = stage.head.inset(max(_BESIDE_THE_NUMBER * unit, 2.4 * self._style.least_type), 0)
        inner = on_its_plate(head, unit) if cast.setting and cast.setting.background else head
        text, size = joined("\n", [cast.text, entry.drawing.question]), SENTENCE * self._style.ages.type_scale
        heights = heights_needed(self._style, inner, cast.title, text, size * unit)
        growth = min(sum(heights) - inner.height, _MOST_GROWTH * stage.area.height)
        stage = stage.with_taller_head(growth)
        room = stage.area._replace(top=stage.head.bottom + 1.5 * unit, bottom=stage.foot.top - unit)
        self._box = entry.drawing.box(room.inset(_BORDER * unit))
        self._card = self._box.inset(-_BORDER * unit)
        if room.height - self._card.height > 12 * unit:  # The room that a wide puzzle leaves is kept for scenery.
            self._box, self._card = (
                box.shifted(0, room.top + 2 * unit - self._card.top) for box in (self._box, self._card)
            )
        self.scene = _Surround(
            stage, _with_other_plants(cast, self._seed), self._seed, covered=[self._card.inset(-unit)]
        )
        for_title = max(inner.height + growth - heights[1], FOR_TITLE * inner.height)
        self._heading = headline(
            self.scene, head._replace(bottom=stage.head.bottom), cast.title, text, TITLE, size, for_title
        )

    @property
    def box(self) -> Box:
        return self._box.shifted(self._shift)

    def _puzzle_marks(self) -> list[Mark]:
        unit = self.scene.stage.unit
        edge = self._style.line(0.45 * unit)
        card = Shape(rectangle(self._card, 3.5 * unit), fill=WHITE, stroke=self.scene.brush.accent, width=edge)
        return [card, *self.entry.drawing.draw(self._box)]


def _with_other_plants(cast: Cast, seed: str) -> Cast:
    """Little but the plants at the foot is seen of the landscape, so each page puts another first."""
    assert cast.setting
    theme = cast.setting.theme
    replanted = theme.model_copy(update={"plants": tuple(Rng(seed, "plants").shuffled(list(theme.plants)))})
    return cast._replace(setting=cast.setting._replace(theme=replanted))


class _Surround(Scene):
    def populate(self, scenery: Scenery, task: Task | None) -> list[PlacedPicture]:
        """Fill the land under the card. The strips beside it are too narrow for anything but a scrap."""
        below = self.stage.land._replace(top=self._covered[0].bottom)
        if below.height > 8 * self.stage.unit or self._covered[0].width < 0.7 * below.width:
            super().populate(scenery, task)
        return []
