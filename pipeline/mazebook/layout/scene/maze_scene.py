"""This module lays a maze out as a scene, with its story above and its small print below."""

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark
from mazebook.layout.maze.drawing import MazeDrawing
from mazebook.layout.maze.painter import Fitted
from mazebook.layout.pages.slots import Entry, Find
from mazebook.layout.scene.composition import Composition, composition_of
from mazebook.layout.scene.headline import FOR_TITLE, headline, heights_needed, on_its_plate
from mazebook.layout.scene.puzzle_scene import SENTENCE, TITLE, PuzzleScene
from mazebook.layout.scene.small_print import SmallPrint
from mazebook.layout.scene.vignette import scene_for
from mazebook.layout.stage import Stage

_MOST_GROWTH = 0.25  # A long story may take this share of the page from the maze.
_SHORT = 4.5  # A story is short if it needs fewer than so many units more than the head has.
_OVER_A_FIRST_MAZE = 8  # A short story takes at most so many units from a first maze.
_LEAST_FOR_A_TASK = 2.6  # points to the unit
_OVER_A_PLACE = 1  # So many units of sky lie between the words and a place.


class MazeScene(PuzzleScene):
    def __init__(
        self, stage: Stage, entry: Entry, folio: int | None, shift: float, sheet: Box, facing: int | None = None
    ) -> None:
        """A spread has the number of a `facing` page too."""
        super().__init__(stage, entry, folio, shift, sheet)
        drawing = entry.drawing
        assert isinstance(drawing, MazeDrawing)
        self._painter = drawing.painter
        self._facing = None
        if facing:
            foot, bare = stage.foot._replace(right=stage.area.right), entry._replace(notes="", other_page=None)
            self._facing = SmallPrint(stage._replace(foot=foot), bare, facing, with_level=False)
        stage = stage.with_foot(self._small_print.box.height)
        size = max(self._small_print.size, 2.7 * stage.unit)
        self._legend = None if self._cast.holds_strings else drawing.instruction(0.9 * stage.foot.width, size)
        if self._legend:
            stage = stage.with_foot(stage.foot.height + self._legend.height + 1.8 * stage.unit)
        title, sentence, setting, seed = self._cast.title, self._cast.text, self._cast.setting, self._seed
        assert setting
        sentence_size = SENTENCE * self._style.ages.type_scale
        # A long story needs the whole width, so it is centred under the sky.
        wanted = composition_of(drawing.maze, setting, seed)
        for composition in (wanted._replace(align=0.5) if stage.folds else wanted, Composition()):
            head, (align, from_above, words_below) = composition.head_in(stage, self._style.least_type), composition
            inner = on_its_plate(head, stage.unit) if setting.background or from_above else head
            heights = heights_needed(self._style, inner, title, sentence, sentence_size * stage.unit)
            if sum(heights) - inner.height < _SHORT * stage.unit:
                break
        growth = min(sum(heights) - inner.height, _MOST_GROWTH * stage.area.height)
        if drawing.maze.look == "first" and growth < 3 * _SHORT * stage.unit:  # The type gives way to the broad path.
            growth = min(growth, _OVER_A_FIRST_MAZE * stage.unit)
        stage = stage.with_taller_head(growth)
        if from_above:
            stage = stage.from_above(words_below)
        elif drawing.maze.place or not drawing.maze.clearings:  # These reach nearly up to the words.
            stage = stage._replace(horizon=min(stage.horizon, stage.head.bottom + _OVER_A_PLACE * stage.unit))
        with_task = bool(self._cast.tasks) and not (entry.notes or self._legend or drawing.maze.place)
        with_task = with_task and stage.unit > _LEAST_FOR_A_TASK
        self.scene = scene_for(stage, self._cast, seed, drawing.painter, with_task)
        head = head._replace(top=stage.head.top, bottom=stage.head.bottom)
        for_title = max(inner.height + growth - heights[1], FOR_TITLE * inner.height)
        self._heading = headline(self.scene, head, title, sentence, TITLE, sentence_size, for_title, align)

    @property
    def fitted(self) -> Fitted:
        """Return the maze as it is fitted to a right page."""
        return self.scene.fitted

    @property
    def box(self) -> Box:
        return self.fitted.box.shifted(self._shift)

    @property
    def task(self) -> tuple[str, list[Find]]:
        """Return what to find, in words, and where each is in the maze's own units."""
        if not self.scene.task:
            return "", []
        (task, hidden), (scale, left, top) = self.scene.task, self.fitted.pen.placing
        finds = [(figure, ((x - left) / scale, (y - top) / scale), size / scale) for figure, (x, y), size, _ in hidden]
        return self._words.task(task.text, len(finds)), finds

    @property
    def summary(self) -> dict[str, object]:
        """Return who is in the scene, as the manifest records it."""
        painter, (_, finds) = self._painter, self.task
        hero, goal = painter.friends.get(painter.maze.route[0], painter.icons[0]), painter.icons[1]
        task = {"picture": finds[0][0].value, "count": len(finds)} if finds else None
        pictures = {"start": hero and hero.value, "goal": goal and goal.value}
        return {**super().summary, **pictures, "task": task}

    def _puzzle_marks(self) -> list[Mark]:
        return [*self.scene.maze(self._words), *self._legend_marks()]

    def _small_print_marks(self) -> list[Mark]:
        scene = self.scene
        example = scene.task[0].picture if scene.task and not scene.task[0].text else None
        facing = self._facing.marks(scene.brush, "", None) if self._facing else []
        return self._small_print.marks(scene.brush, self.task[0], example) + facing

    def _legend_marks(self) -> list[Mark]:
        if not self._legend:
            return []
        stage = self.scene.stage
        band = stage.foot._replace(bottom=self._small_print.box.top - 0.7 * stage.unit)
        plate = Box.around(band.centre, self._legend.width + 4 * stage.unit, band.height)
        return [self.scene.brush.plate(plate, 2.2 * stage.unit), *self._legend.marks(band)]
