"""A maze as a scene, with its story above and its small print below."""

from mazebook.drawing.geometry import Box, Placing
from mazebook.drawing.marks import WHITE, Mark, Shape
from mazebook.drawing.symbols import DISC
from mazebook.layout.maze.drawing import MazeDrawing
from mazebook.layout.maze.painter import Fitted
from mazebook.layout.pages.captions import stars, stars_width
from mazebook.layout.pages.slots import Entry, Find
from mazebook.layout.scene.headline import FOR_TITLE, headline, heights_needed, on_its_plate
from mazebook.layout.scene.scene import Scene
from mazebook.layout.stage import Stage
from mazebook.printers.binding import Side

_TASK_EVERY = 3  # mazes
_TITLE, _SENTENCE = 8.2, 3.3  # These are sizes of type, in the stage's units.
_MOST_GROWTH = 0.25  # A long story may take this share of the page from the maze.


class MazeScene:
    def __init__(self, stage: Stage, entry: Entry, folio: int | None) -> None:
        """`folio` is the page's number, where the scene takes the place of the page's own foot."""
        drawing = entry.drawing
        assert isinstance(drawing, MazeDrawing)
        self.entry, self.frame, self._folio, self._cast = entry, stage.area, folio, drawing.cast
        self._words, self._style, self._painter = drawing.words, drawing.cast.art.style, drawing.painter
        self._size = max(self._style.least_type, 2.3 * stage.unit)  # of the small print
        self._reference, self._for_stars = self._details_within(stage.foot.width)
        self._details_width = self._plate_width(self._reference, self._for_stars)
        if entry.notes:
            lines, size = self._style.regular.fit(entry.notes, self._notes_box(stage).band(-4, 1), self._size)
            stage = stage.with_foot(len(lines) * size * self._style.regular.leading() + size)
        self._small_print = stage.foot
        self._legend = drawing.instruction(0.9 * stage.foot.width, max(self._size, 2.7 * stage.unit))
        if self._legend:
            stage = stage.with_foot(stage.foot.height + self._legend.height + 1.8 * stage.unit)
        title, sentence = self._story()
        head = stage.head.inset(max(9 * stage.unit, 2.2 * self._style.least_type), 0)
        inner = on_its_plate(head, stage.unit) if self._cast.setting and self._cast.setting.background else head
        heights = heights_needed(self._style, inner, title, sentence, _SENTENCE * stage.unit)
        growth = min(sum(heights) - inner.height, _MOST_GROWTH * stage.area.height)
        stage = stage.with_taller_head(growth)
        has_room = not entry.notes and not self._legend and stage.unit > 2.6
        with_task = has_room and drawing.painter.look.material == "paths" and entry.puzzle.number % _TASK_EVERY == 0
        self.scene = Scene(stage, self._cast, drawing.record.fingerprint, drawing.painter, with_task)
        head = head._replace(bottom=stage.head.bottom)
        for_title = max(inner.height + growth - heights[1], FOR_TITLE * inner.height)
        self._heading = headline(self.scene, head, title, sentence, _TITLE, _SENTENCE, for_title)

    def _story(self) -> tuple[str, str]:
        words, puzzle, cast = self._words, self.entry.puzzle, self._cast
        if cast.friends:
            return words.string("friends_title"), words.string("friends_text")
        title, sentence = words.story(puzzle, cast.turn)
        return title or words.string("maze", number=puzzle.number), sentence

    @property
    def fitted(self) -> Fitted:
        return self.scene.fitted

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
        return {"start": hero and hero.value, "goal": goal and goal.value, "task": task}

    def layers(self) -> tuple[list[Mark], list[Mark]]:
        """Return the background and the content."""
        scene, stage, (heading, taken) = self.scene, self.scene.stage, self._heading
        for_number = Box.around((stage.area.left, stage.area.top), 17 * stage.unit, 17 * stage.unit)
        background = scene.behind(taken, for_number)
        return background, [*scene.maze(self._words), *heading, *self._number(), *self._foot(), *self._rule()]

    def _rule(self) -> list[Mark]:
        if not self._legend:
            return []
        stage = self.scene.stage
        band = stage.foot._replace(bottom=self._small_print.top - 0.7 * stage.unit)
        plate = Box.around(band.centre, self._legend.width + 4 * stage.unit, band.height)
        return [self.scene.brush.plate(plate, 2.2 * stage.unit), *self._legend.marks(band)]

    def _number(self) -> list[Mark]:
        stage, style, label = self.scene.stage, self._style, str(self.entry.puzzle.number)
        radius = max(3.7 * stage.unit, 0.95 * style.least_type)
        x, y = stage.area.left + radius, stage.area.top + radius
        size = min(1.15 * radius, 1.6 * radius / style.bold.width(label, 1))
        disc = Shape(DISC, Placing(radius - 1, x, y), WHITE, self.scene.brush.accent, style.line(0.4 * stage.unit))
        return [disc, *style.bold.line(label, x, y + 0.36 * size, size, self.scene.brush.accent, 0.5)]

    def _notes_box(self, stage: Stage) -> Box:
        width = stage.foot.width - self._details_width - 4.5 * self._size
        return stage.foot._replace(right=stage.foot.left + max(width, stage.foot.width / 3))

    def _details_within(self, width: float) -> tuple[str, float]:
        """The page reference, and the room for the level's stars. Large type on a small page leaves out the first."""
        entry = self.entry
        room = width * 2 / 3 - 2.5 * self._size if entry.notes else width
        shown = entry.other_page and self._folio and self._style.template.captions.page_references
        copy = self._words.copy_label if self._folio else ""
        for_stars = stars_width(self._size) if self._cast.level else 0
        text = " · ".join(filter(None, (entry.reference if shown else "", copy)))
        ways = ((text, for_stars), (copy, for_stars), (copy, 0))
        return next((way for way in ways if self._plate_width(*way) <= room), ("", 0))

    def _plate_width(self, text: str, for_stars: float) -> float:
        widths = [
            width for width in (self._style.regular.width(text, self._small), for_stars, self._folio_width) if width
        ]
        return sum(widths) + self._size * (0.7 * len(widths) + 0.7) if widths else 0

    @property
    def _small(self) -> float:
        return max(self._style.least_type, 0.78 * self._size)

    @property
    def _folio_width(self) -> float:
        return self._style.bold.width(str(self._folio), self._size) if self._folio else 0

    def _foot(self) -> list[Mark]:
        """The level, the answer's page and the page's number at the outer edge; a task or notes at the inner."""
        stage, style, size, brush = self.scene.stage, self._style, self._size, self.scene.brush
        on_left = self._folio is not None and style.binding.number_edge(self._folio) is Side.LEFT
        marks: list[Mark] = []
        if width := self._details_width:
            left = stage.foot.left if on_left else stage.foot.right - width
            plate = Box(left, stage.foot.bottom - 1.8 * size, left + width, stage.foot.bottom).inset(0.5)
            marks += [brush.plate(plate, plate.height / 2), *self._detail_marks(plate, on_left)]
        (task, _), room = self.task, self._notes_box(stage._replace(foot=self._small_print))
        if text := task or self.entry.notes:
            # A task has no picture beside its words, since a child would count that one too.
            face = style.bold if task else style.regular
            lines, fitted = face.fit(text, room, 1.2 * size if task else size)
            width = max(face.width(line, fitted) for line in lines) + 2 * size
            left = stage.foot.right - width if on_left else stage.foot.left
            plate = Box(left, room.top, left + width, room.bottom).inset(0.5)
            marks.append(brush.plate(plate, min(plate.height / 2, 1.3 * size)))
            words = room._replace(left=left + size, right=left + width - size + 0.1)
            marks += face.set_lines(lines, words, fitted, style.text, (0, 0.5))
        return marks

    def _detail_marks(self, plate: Box, on_left: bool) -> list[Mark]:
        style, size, middle = self._style, self._size, plate.centre[1]
        text, for_stars = self._reference, self._for_stars
        marks: list[Mark] = []
        x = plate.left + 0.7 * size
        parts = [("text", style.regular.width(text, self._small)), ("stars", for_stars), ("folio", self._folio_width)]
        for part, width in filter(lambda part: part[1], reversed(parts) if on_left else parts):
            if part == "stars":
                marks += stars(self._cast.level, x + width, middle, size, style, self.scene.brush.stars)
            elif part == "text":
                words = style.regular.line(text, x, middle + 0.36 * self._small, self._small, style.text)
                marks += style.linked(words, self.entry.link, plate._replace(left=x, right=x + width))
            else:
                marks += style.bold.line(str(self._folio), x, middle + 0.36 * size, size, style.text)
            x += width + 0.7 * size
        return marks
