"""A book's pages of puzzles and of keys. Mazes are placed once, and painted when a page is asked for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from mazebook.drawing.geometry import Point
from mazebook.drawing.marks import Layers, Mark
from mazebook.drawing.typesetting import DoesNotFit
from mazebook.errors import Advice, ConfigError, Problem
from mazebook.figures.figure import Figure
from mazebook.layout.book.legibility import fewer
from mazebook.layout.book.order import PagePlan
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.maze.legend import written_answer
from mazebook.layout.maze.painter import Fitted
from mazebook.layout.pages.frames import PER_PAGE
from mazebook.layout.pages.furniture import Furniture
from mazebook.layout.pages.slots import Entry, Placed, paint_mazes, place_mazes, tallest_of
from mazebook.layout.stage import stage_in
from mazebook.layout.wording import joined, loc_of
from mazebook.plan.puzzles import Puzzle

if TYPE_CHECKING:
    from mazebook.layout.scene.maze_scene import MazeScene


class PlacedMaze(NamedTuple):
    """A maze on its page."""

    page: int
    entry: Entry
    fitted: Fitted


class MazePages:
    def __init__(
        self, pagination: Pagination, plans: list[PagePlan], furniture: Furniture, puzzles_in: "MazePages | None"
    ) -> None:
        self._pagination, self._plans, self._furniture = pagination, plans, furniture
        self._book, self._style, self._words, self._frames = (
            pagination.book,
            pagination.style,
            pagination.words,
            pagination.frames,
        )
        self._puzzles_in = puzzles_in or self
        self._slotted, self._scenes, self._puzzle_shape = (
            cache(self._in_slots),
            cache(self._in_scenes),
            cache(self._shape_for),
        )

    def standing(self, design: str) -> Iterator[PlacedMaze]:
        """All the "puzzles", or all the "answers"."""
        for page, plan in enumerate(self._plans, 1):
            if plan.design == design:
                yield from self.standing_on(page)

    def standing_on(self, page: int) -> list[PlacedMaze]:
        if self._plans[page - 1].design not in ("puzzles", "answers"):
            return []
        try:
            return [PlacedMaze(page, own.entry, own.fitted) for own in self._scenes(page) or self._slotted(page)]
        except DoesNotFit as refusal:
            raise ConfigError(self._no_room_for(refusal, self._plans[page - 1])) from None

    def _no_room_for(self, refusal: DoesNotFit, plan: PagePlan) -> Problem:
        """Blame the user's own caption or story, or else the number of mazes on the page."""
        specs, index, loc = self._book.specs, plan.puzzles[0].batch, loc_of(refusal.text)
        if plan.design == "puzzles":
            on_a_page = fewer("per_page", specs.batches[index].per_page)
        else:
            on_a_page = fewer("answers.per_page", self._pagination.keys_per_page[index])
        is_own = "caption" in loc or "stories" in loc or "strings" in loc
        advice = Advice(refusal.finding, [on_a_page], "shorten it" if is_own else "use a larger page", index)
        return replace(self._book.problem(loc if is_own else specs.loc(index, "per_page"), str(advice)), advice=advice)

    def task_of(self, puzzle: Puzzle) -> tuple[str, list[tuple[Figure, Point, float]]] | None:
        """Its side task, and what that hid, in the maze's own units."""
        for scene in self._scenes(self._pagination.index.puzzles[puzzle.number]):
            if scene.entry.puzzle is puzzle and (task := scene.task):
                scale, x, y = scene.fitted.pen.placing
                return task[0], [
                    (p.figure, ((p.centre[0] - x) / scale, (p.centre[1] - y) / scale), p.radius / scale)
                    for p in task[1]
                ]
        return None

    def layers(self, page: int) -> Layers:
        plan, style, words, furniture = self._plans[page - 1], self._style, self._words, self._furniture
        if plan.design == "answers":
            header = furniture.header(
                page, furniture.answers_heading(page), self._begins_answers(page), for_pupils=False
            )
            keys = paint_mazes(style, words, self._slotted(page), True, self._pagination.has_dense_keys)
            return Layers(content=header + keys, overlay=furniture.footer(page))
        first = plan.puzzles[0]
        background: list[Mark] = []
        content = (
            []
            if self._is_one_scene(plan) or not self._frames.puzzles_are_headed
            else furniture.header(page, words.headings[first.batch], first.place == 0, for_pupils=True)
        )
        for scene in self._scenes(page):
            behind, on_top = scene.layers()
            background, content = background + behind, content + on_top
        if not self._scenes(page):
            content += paint_mazes(style, words, self._slotted(page), solved=False)
        return Layers(background, content, () if self._is_one_scene(plan) else furniture.footer(page))

    def _is_one_scene(self, plan: PagePlan) -> bool:
        first = plan.puzzles[0]
        alone = self._book.specs.batches[first.batch].per_page == 1 and not self._book.template.name_line
        return alone and self._pagination.casts[first.number].setting is not None

    def _in_scenes(self, page: int) -> "list[MazeScene]":
        """Empty unless the page is illustrated."""
        plan = self._plans[page - 1]
        setting = self._pagination.casts[plan.puzzles[0].number].setting
        if plan.design != "puzzles" or not setting:
            return []
        from mazebook.layout.scene.maze_scene import MazeScene  # a plain book loads none of the scenery

        entries = list(map(self._puzzle_entry, plan.puzzles))

        if self._is_one_scene(plan):
            return [MazeScene(self._pagination.stage(page, entries[0].cast.has_horizon), entries[0], self._words, page)]
        body, (columns, rows) = (
            self._frames.body(page, self._frames.puzzles_are_headed),
            self._puzzle_shape(plan.puzzles[0].batch),
        )
        boxes = body.split(columns, rows, 0.025 * body.width)
        return [
            MazeScene(stage_in(box, self._style, None, entry.cast.has_horizon), entry, self._words, None)
            for box, entry in zip(boxes, entries)
        ]

    def _in_slots(self, page: int) -> list[Placed]:
        plan = self._plans[page - 1]
        if plan.design == "puzzles":
            entries = list(map(self._puzzle_entry, plan.puzzles))
            shape, headed = self._puzzle_shape(plan.puzzles[0].batch), self._frames.puzzles_are_headed
        else:
            entries = list(map(self._key_entry, plan.puzzles))
            if packer := self._pagination.packer:
                return place_mazes(self._style, packer.slots(page, plan.puzzles), entries)
            shape, headed = self._key_shape(page), True
        return place_mazes(
            self._style,
            self._frames.slots(page, headed, shape, tallest_of(entries)),
            entries,
            self._words if plan.design == "puzzles" else None,
        )

    def _puzzle_entry(self, puzzle: Puzzle) -> Entry:
        pagination, words = self._pagination, self._words
        drawing, page = pagination.drawings[puzzle.number], pagination.index.answers.get(puzzle.number)
        features = [kind for kind in puzzle.maze.features if kind != "loops" or puzzle.maze.has_second_way]
        topics = features if drawing.opened else ("closed", *features)
        notes = joined("\n", [words.caption(puzzle), *words.notes(topics)])
        reference = words.string("answer_in_booklet" if pagination.booklet else "answer_on", page=page)
        return Entry(puzzle, pagination.casts[puzzle.number], drawing, notes, reference, page, self._link(page))

    def _key_entry(self, puzzle: Puzzle) -> Entry:
        pagination, number = self._pagination, puzzle.number
        page, (task, finds) = pagination.index.puzzles[number], self._puzzles_in.task_of(puzzle) or ("", [])
        reference = self._words.string("puzzle_on", page=page)
        task = task or written_answer(puzzle.maze, pagination.casts[number].phrase)
        return Entry(
            puzzle,
            pagination.casts[number],
            pagination.drawings[number],
            task,
            reference,
            page,
            self._link(page),
            finds,
        )

    def _link(self, other_page: int | None) -> int | None:
        return None if self._pagination.booklet else other_page

    def _shape_for(self, batch: int) -> tuple[int, int]:
        per_page = self._book.specs.batches[batch].per_page
        return self._pagination.arranged(self._pagination.batches[batch], per_page, keys=False)[0]

    def _begins_answers(self, page: int) -> bool:
        return page == 1 or self._plans[page - 2].design != "answers"

    def _key_shape(self, page: int) -> tuple[int, int]:
        """A few keys with a page to themselves are drawn larger, unless the number is set."""
        pagination, puzzles = self._pagination, self._plans[page - 1].puzzles
        counts = [pagination.keys_per_page[puzzles[0].batch]]
        if self._begins_answers(page) and not self._book.settings.answers.per_page:
            counts.insert(0, next(count for count in PER_PAGE if count >= len(puzzles)))
        return next(filter(None, (pagination.shared_shape(puzzles, count) for count in counts)))
