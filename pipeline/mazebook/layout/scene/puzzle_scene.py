"""Every illustrated puzzle has a number and small print, and is the same on a left page as on a right one."""

from abc import ABC, abstractmethod

from mazebook.drawing.characters import HIDDEN
from mazebook.drawing.geometry import Box, Placing, Point, Transform
from mazebook.drawing.marks import WHITE, Group, Mark, Shape
from mazebook.drawing.symbols import DISC, rectangle
from mazebook.layout.pages.slots import Entry, Find, Outcome
from mazebook.layout.scene.scene import Scene
from mazebook.layout.scene.small_print import SmallPrint
from mazebook.layout.stage import Stage

TITLE, SENTENCE = 8.2, 3.3  # These are sizes of type, in the stage's units.


class PuzzleScene(ABC):
    scene: Scene
    _heading: tuple[list[Mark], Box]

    def __init__(self, stage: Stage, entry: Entry, folio: int | None, shift: float, sheet: Box) -> None:
        """`folio` is the page's number, where the scene takes the place of its foot.

        A scene must be the same on either side of a spread. So the stage is always that of a right page, and the scene
        is then moved to the right by `shift` and cut to the `sheet`.
        """
        drawing = entry.drawing
        self.entry, self.frame, self._cast = entry, stage.area.shifted(shift), drawing.cast
        self._words, self._style, self._shift, self._sheet = drawing.words, drawing.cast.art.style, shift, sheet
        self._small_print = SmallPrint(stage._replace(foot=stage.foot.shifted(shift)), entry, folio)
        self._seed = drawing.record.fingerprint + f"/{self._cast.scenery}" * bool(self._cast.scenery)

    @property
    @abstractmethod
    def box(self) -> Box: ...

    @abstractmethod
    def _puzzle_marks(self) -> list[Mark]: ...

    @property
    def task(self) -> tuple[str, list[Find]]:
        """Return what to find, in words, and where each is in the puzzle's own units."""
        return "", []

    @property
    def summary(self) -> dict[str, object]:
        """Return what the manifest records of the scene."""
        return {"title": HIDDEN.sub("", self._cast.title)}

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.task, self.summary)

    @property
    def runs_off_the_page(self) -> bool:
        return not self.scene.stage.corner

    @property
    def parts(self) -> dict[str, Box | None]:
        """Return where the things lie that a page's `edits` can change."""
        boxes = {"scenery": self.scene.stage.area, "words": self._heading[1], **self.scene.figure_boxes()}
        return {part: box.shifted(self._shift) for part, box in boxes.items()}

    def layers(self) -> tuple[list[Mark], list[Mark]]:
        """Return the background and the content."""
        scene, stage, (heading, taken) = self.scene, self.scene.stage, self._heading
        for_number = Box.around(self._number_centre, 9 * stage.unit, 9 * stage.unit)
        background = scene.behind(taken, for_number, stage.foot._replace(right=stage.area.right))
        content = [*self._puzzle_marks(), *heading, *self._number()]
        if self._shift:
            move = Transform(e=self._shift)
            background, content = [Group(background, move)], [Group(content, move)]
        if self.runs_off_the_page:
            background = [Group(background, clip=rectangle(self._sheet))]
        return background, content + self._small_print_marks()

    def _small_print_marks(self) -> list[Mark]:
        return self._small_print.marks(self.scene.brush, "", None)

    @property
    def _number_radius(self) -> float:
        return max(3.7 * self.scene.stage.unit, 0.95 * self._style.least_type)

    @property
    def _number_centre(self) -> Point:
        stage, radius = self.scene.stage, self._number_radius
        return stage.area.left + radius, stage.head.top + radius if stage.has_sky else stage.head.centre[1]

    def _number(self) -> list[Mark]:
        stage, style, label = self.scene.stage, self._style, str(self.entry.puzzle.number)
        (x, y), radius = self._number_centre, self._number_radius
        size = min(1.15 * radius, 1.6 * radius / style.bold.width(label, 1))
        disc = Shape(DISC, Placing(radius - 1, x, y), WHITE, self.scene.brush.accent, style.line(0.4 * stage.unit))
        return [disc, *style.bold.line(label, x, y + 0.36 * size, size, self.scene.brush.accent, 0.5)]
