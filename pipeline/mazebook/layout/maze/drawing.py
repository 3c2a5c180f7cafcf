"""A maze as a kind of puzzle: its size, its notes and its rule. `MazePainter` draws its lines."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cache

from mazebook.config.model.batch import Batch
from mazebook.drawing.geometry import Box, Placing, Point
from mazebook.drawing.marks import Mark
from mazebook.drawing.units import MM
from mazebook.layout.drawing import Drawing
from mazebook.layout.maze.fitting import mark_radius
from mazebook.layout.maze.legend import Legend
from mazebook.layout.maze.looks import LOOKS
from mazebook.layout.maze.looks.look import LEAST_PITCH, Look
from mazebook.layout.maze.painter import Fitted, MazePainter
from mazebook.puzzles.catalogue import RULES, look_of
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.rules import PlacedRule, RuleSpec

_MODEST_MARK = 4.2 * MM  # This is a radius.


@dataclass(eq=False)
class MazeDrawing(Drawing[MeasuredMaze]):
    def __post_init__(self) -> None:
        cast, self.maze = self.cast, self.record.geometry
        self.painter = MazePainter(self.maze, cast.art, self.batch.start_goal, cast.icons, cast.tokens, cast.friends)
        self.fit = cache(self._fit)

    @property
    def extent(self) -> Point:
        return self.painter.extent

    @property
    def least_scale(self) -> float:
        return self._least_pitch([type(self.painter.look)], [self.maze.placed_rule])

    def draw(self, frame: Box) -> list[Mark]:
        return self.painter.draw(self.fit(frame))

    def draw_key(self, frame: Box, is_dense: bool) -> list[Mark]:
        return self.painter.draw(self.painter.as_key(self.fit(frame), is_dense), 1)

    def scale(self, frame: Box) -> float:
        return self.painter.scale(frame)

    def box(self, frame: Box) -> Box:
        return self.fit(frame).box

    def placing(self, frame: Box) -> Placing:
        return self.fit(frame).pen.placing

    def instruction(self, width: float, size: float) -> Legend | None:
        if not (rule := self.maze.placed_rule):
            return None
        told = RuleSpec(rule.name, self.cast.phrase or rule.value)
        return Legend(self.painter.signs, self.words, told, width, size, bool(self.maze.bridges))

    @property
    def notes(self) -> list[str]:
        features = [key for key in self.record.features if key != "loops" or self.record.has_second_way]
        return list(self.words.notes(features if self.painter.opened else ["closed", *features]))

    @property
    def written_answer(self) -> str:
        """Return the word that is spelled, or the letter of the true start."""
        return self.cast.phrase or self.maze.starts.get(self.maze.route[0], "")

    @property
    def least_batch_scale(self) -> float:
        return self._least_pitch(looks_of(self.batch), self.batch.rule)

    @property
    def corridor_width(self) -> float:
        return self.painter.look.corridor

    @property
    def footprint_id(self) -> Hashable:
        has_odd_doors = self.maze.is_shaped or len(self.maze.starts) > 1
        return self.extent, self.painter.has_icons, has_odd_doors and self.maze.ends

    def _fit(self, frame: Box) -> Fitted:
        """Where the maze is to fill the page, its arrow and its star give way to it."""
        if not self.cast.art.style.template.full_page or self.painter.has_icons:
            return self.painter.fit(frame)
        return self.painter.fit(frame, hero=min(mark_radius(self.extent, frame, False), _MODEST_MARK))

    def _least_pitch(self, looks: list[type[Look]], rules: Iterable[PlacedRule | RuleSpec | None]) -> float:
        least_corridor = self.cast.art.style.template.answers.least_corridor
        return max(
            *(max(least_corridor * look.key_room, 1.3 * LEAST_PITCH * look.room) for look in looks),
            MM * max((RULES[rule.name].pitch for rule in rules if rule), default=0),
        )


def looks_of(batch: Batch) -> list[type[Look]]:
    return [LOOKS[look_of(grid, batch.features)] for grid in batch.grids]
