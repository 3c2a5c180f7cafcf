"""A paragraph in several faces."""

import math
from collections.abc import Sequence

from mazebook.drawing import breaking
from mazebook.drawing.characters import begins_at_the_right
from mazebook.drawing.shaping import Run, shape
from mazebook.drawing.typesetting import Face, direction_mark


class RichText:
    def __init__(self, spans: Sequence[tuple[str, Face]]) -> None:
        self.text = "".join(text for text, _ in spans)
        self._fonts = [face.fonts for text, face in spans for _ in text]
        self.begins_at_the_right = begins_at_the_right(self.text)
        self._direction = direction_mark(self.text)

    def lines(self, ems: float) -> list[list[Run]]:
        def room(first: int, last: int) -> float:
            return math.fsum(run.width for run in self._runs(first, last))

        return [self._runs(*line) for line in breaking.filled(self.text, room, ems)]

    def _runs(self, first: int, last: int) -> list[Run]:
        fonts = self._fonts[first:last]
        return shape(self._direction + self.text[first:last], fonts[: len(self._direction)] + fonts)
