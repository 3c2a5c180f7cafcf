"""Each page of puzzles or of keys is measured once, and painted when it is asked for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Layers, Mark
from mazebook.drawing.typesetting import DoesNotFit
from mazebook.errors import Advice, ConfigError, Problem
from mazebook.layout.book.content import AnswerKeys, Content, Numbered, Puzzles
from mazebook.layout.book.legibility import fewer
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.book.spreads import half_of
from mazebook.layout.maze.drawing import MazeDrawing
from mazebook.layout.pages.frames import PER_PAGE, Slot
from mazebook.layout.pages.furniture import Furniture
from mazebook.layout.pages.slots import Entry, Find, Outcome, Slotted, draw_slot, fill_slot, tallest_of
from mazebook.layout.stage import Stage, stage_in
from mazebook.layout.wording import joined, loc_of
from mazebook.text import one_line

if TYPE_CHECKING:
    from mazebook.layout.scene.puzzle_scene import PuzzleScene


class PlacedPuzzle(NamedTuple):
    """This is a puzzle or a key on its page."""

    page: int
    entry: Entry
    frame: Box
    scene: "PuzzleScene | None" = None
    head: Box | None = None  # With no scene, this holds its number and its title.

    @property
    def room(self) -> Box:
        """Return a box that it would fill at the same size. This needs no fitting, unless it is in a scene."""
        return self.scene.box if self.scene else self.frame

    @property
    def box(self) -> Box:
        return self.scene.box if self.scene else self.entry.drawing.box(self.frame)


class PuzzlePages:
    def __init__(self, pagination: Pagination, contents: list[Content], puzzles_in: "PuzzlePages | None") -> None:
        self._pagination, self._contents, self._puzzles_in = pagination, contents, puzzles_in or self
        self._manuscript, self._frames, self._keys = pagination.manuscript, pagination.frames, pagination.keys
        self._book, self._words = self._manuscript.book, self._manuscript.words
        self._furniture = Furniture(self._manuscript.style, self._words, self._frames)
        self._slotted, self._scenes = cache(self._fill_slots), cache(self._set_scenes)
        self._puzzle_shape = cache(self._shape_for)
        self._painted = lru_cache(1)(self._paint)  # The two halves of a spread share it.
        self.outcomes: dict[int, Outcome] = {}  # These are by the puzzle's number.

    def placed(self, content_type: type[Puzzles | AnswerKeys]) -> list[PlacedPuzzle]:
        pages = (page for page, content in enumerate(self._contents, 1) if isinstance(content, content_type))
        return [puzzle for page in pages for puzzle in self.placed_on(page)]

    def placed_on(self, page: int) -> list[PlacedPuzzle]:
        """Return the puzzles or keys that begin on this page."""
        content = self._contents[page - 1]
        if not isinstance(content, Puzzles | AnswerKeys) or content.part:
            return []
        try:
            scenes = [PlacedPuzzle(page, scene.entry, scene.frame, scene) for scene in self._scenes(page, content)]
            slotted = () if scenes else self._slotted(page, content)
            return scenes or [PlacedPuzzle(page, own.entry, own.frame, head=own.slot.head) for own in slotted]
        except DoesNotFit as refusal:
            raise ConfigError(self._no_room_for(refusal, content)) from None

    def place_of(self, number: int) -> PlacedPuzzle:
        on_its_page = self.placed_on(self._pagination.page_index.puzzles[number])
        return next(placed for placed in on_its_page if placed.entry.puzzle.number == number)

    def task_of(self, number: int) -> tuple[str, list[Find]]:
        """Return the words of a puzzle's side task, and what it hid. Both are empty if it has none."""
        return outcome.task if (outcome := self.outcome_of(number)) else ("", [])

    def outcome_of(self, number: int) -> Outcome | None:
        if number not in self.outcomes and (scene := self.place_of(number).scene):
            self.outcomes[number] = scene.outcome
        return self.outcomes.get(number)

    def has_scenes(self, page: int) -> bool:
        return isinstance(content := self._contents[page - 1], Puzzles) and self._is_illustrated(content)

    def answers(self, page: int, content: AnswerKeys) -> Layers:
        furniture, is_first = self._furniture, self._begins_answers(page)
        header = furniture.header(page, furniture.answers_heading(page), is_first, for_pupils=False)
        return Layers(content=header + self._draw_slots(page, content), overlay=furniture.footer(page))

    def puzzles(self, page: int, content: Puzzles) -> Layers:
        if self._fills_the_page(content):
            return Layers(content=self._draw_slots(page, content), overlay=self._furniture.folio(page))
        if content.span > 1:
            layers = half_of(
                self._painted(page - content.part, replace(content, part=0)), content.part, self._frames.blank(page)
            )
        else:
            layers = self._paint(page, content)
        if self._is_one_scene(content):
            return layers
        first, header = self._manuscript.puzzle(content.numbers[0]), list[Mark]()
        if self._frames.puzzles_are_headed and not content.part:
            header = self._furniture.header(page, self._words.headings[first.batch], not first.place, for_pupils=True)
        return layers._replace(content=[*header, *layers.content], overlay=self._furniture.footer(page))

    def _paint(self, page: int, content: Puzzles) -> Layers:
        scenes = [scene.layers() for scene in self._scenes(page, content)]
        if not scenes:
            return Layers(content=self._draw_slots(page, content))
        background, marks = (list(chain.from_iterable(layer)) for layer in zip(*scenes))
        return Layers(background, marks)

    def _draw_slots(self, page: int, content: Numbered) -> list[Mark]:
        slotted = self._slotted(page, content)
        return [mark for slot in slotted for mark in draw_slot(slot, slot.entry.is_key and self._keys.is_dense)]

    def _is_illustrated(self, content: Numbered) -> bool:
        drawing = self._manuscript.drawings[content.numbers[0]]
        return isinstance(content, Puzzles) and bool(drawing.cast.setting)

    def _fills_the_page(self, content: Numbered) -> bool:
        is_plain = isinstance(content, Puzzles) and not content.is_a_spread and not self._is_illustrated(content)
        return is_plain and self._frames.fills_the_page(self._manuscript.drawings[content.numbers[0]].batch)

    def _is_one_scene(self, content: Numbered) -> bool:
        batch = self._manuscript.drawings[content.numbers[0]].batch
        is_alone = batch.spread or (batch.per_page == 1 and not self._book.template.name_line)
        return is_alone and self._is_illustrated(content)

    def _set_scenes(self, page: int, content: Numbered) -> "list[PuzzleScene]":
        if not self._is_illustrated(content):
            return []
        from mazebook.layout.scene.activity_scene import ActivityScene  # A plain book loads none of the scenery.
        from mazebook.layout.scene.maze_scene import MazeScene

        def scene(stage: Stage, entry: Entry, folio: int | None) -> "PuzzleScene":
            scene_type = MazeScene if isinstance(entry.drawing, MazeDrawing) else ActivityScene
            return scene_type(stage, entry, folio, shift, sheet)

        entries = list(map(self._puzzle_entry, content.numbers))
        frames, style = self._frames, self._manuscript.style
        shift, sheet = frames.area(page).left - frames.area(1).left, frames.blank(page).sheet
        if entries[0].drawing.batch.spread:
            stage, facing = (
                frames.spread_stage(entries[0].drawing.cast.has_horizon),
                page + 1 if content.span > 1 else None,
            )
            return [MazeScene(stage, entries[0], page, 0, frames.spread.sheet, facing)]
        if self._is_one_scene(content):
            return [scene(frames.either_stage(entries[0].drawing.cast.has_horizon), entries[0], page)]
        body = frames.body(1, frames.puzzles_are_headed)
        boxes = body.split(*self._puzzle_shape(entries[0].puzzle.batch), 0.025 * body.width)
        return [
            scene(stage_in(box, style, None, entry.drawing.cast.has_horizon), entry, None)
            for box, entry in zip(boxes, entries)
        ]

    def _fill_slots(self, page: int, content: Numbered) -> list[Slotted]:
        entries = list(map(self._puzzle_entry if isinstance(content, Puzzles) else self._key_entry, content.numbers))
        return list(map(fill_slot, self._slots(page, content, entries), entries))

    def _slots(self, page: int, content: Numbered, entries: list[Entry]) -> list[Slot]:
        frames, headed = self._frames, self._frames.puzzles_are_headed
        if isinstance(content, Puzzles) and content.is_a_spread:
            return [frames.spread_slot(headed)]
        if self._fills_the_page(content):
            return [frames.whole_slot(page)]
        if isinstance(content, Puzzles):
            return frames.slots(page, headed, self._puzzle_shape(entries[0].puzzle.batch), tallest_of(entries))
        if self._keys.packer:
            return self._keys.packer.slots(page, content.numbers)
        return frames.slots(page, True, self._key_shape(page, content.numbers), tallest_of(entries))

    def _puzzle_entry(self, number: int) -> Entry:
        puzzle, drawing = self._manuscript.puzzle(number), self._manuscript.drawings[number]
        page = self._pagination.page_index.answers.get(number)
        reference = self._words.string("answer_in_booklet" if self._pagination.booklet else "answer_on", page=page)
        text = "" if drawing.cast.setting else drawing.cast.text  # A scene has it under its headline.
        notes = joined("\n", [text, self._words.caption(puzzle), *drawing.notes])
        # With no running head, the section is named beside the puzzle's number.
        section = self._words.headings[puzzle.batch] if self._frames.fills_the_page(drawing.batch) else ""
        title = drawing.cast.title or one_line(section)
        return Entry(puzzle, drawing, False, notes, reference, page, self._link(page), title=title)

    def _key_entry(self, number: int) -> Entry:
        puzzle, drawing = self._manuscript.puzzle(number), self._manuscript.drawings[number]
        page, (task, finds) = self._pagination.page_index.puzzles[number], self._puzzles_in.task_of(number)
        reference = self._words.string("puzzle_on", page=page)
        return Entry(puzzle, drawing, True, task or drawing.written_answer, reference, page, self._link(page), finds)

    def _link(self, other_page: int | None) -> int | None:
        return None if self._pagination.booklet else other_page

    def _shape_for(self, batch: int) -> tuple[int, int]:
        drawings = [self._manuscript.drawings[number] for number in self._book.specs.numbers[batch]]
        return self._frames.arrange(drawings, drawings[0].batch.per_page, self._frames.puzzles_are_headed)[0]

    def _begins_answers(self, page: int) -> bool:
        return page == 1 or not isinstance(self._contents[page - 2], AnswerKeys)

    def _key_shape(self, page: int, numbers: Sequence[int]) -> tuple[int, int]:
        """Return the columns and rows of keys. A few with a page to themselves are larger, unless the number is set."""
        counts = [self._keys.per_page(numbers[0])]
        if self._begins_answers(page) and not self._book.settings.answers.per_page:
            counts.insert(0, next(count for count in PER_PAGE if count >= len(numbers)))
        return next(filter(None, (self._keys.shape(numbers, count) for count in counts)))

    def _no_room_for(self, refusal: DoesNotFit, content: Numbered) -> Problem:
        """Blame the user's own caption or story, or else the number of puzzles on the page."""
        specs, index, loc = self._book.specs, self._manuscript.puzzle(content.numbers[0]).batch, loc_of(refusal.text)
        if isinstance(content, Puzzles):
            on_a_page = fewer("per_page", specs.batches[index].per_page)
        else:
            on_a_page = fewer("answers.per_page", self._keys.per_page(content.numbers[0]))
        is_users = {"caption", "stories", "edits", "strings"} & {*loc}
        loc, otherwise = (loc, "shorten it") if is_users else (specs.loc(index, "per_page"), "use a larger page")
        return self._book.problem(loc, Advice(refusal.finding, [otherwise], candidates=[on_a_page], batch=index))
