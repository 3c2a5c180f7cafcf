"""Two pictures stand one over the other, with a ring to tick for each difference."""

from collections.abc import Sequence

from mazebook.drawing.geometry import Box, Placing, Point, Transform
from mazebook.drawing.marks import WHITE, Group, Mark, Shape
from mazebook.drawing.symbols import DISC
from mazebook.drawing.units import MM
from mazebook.layout.activities.activity import ActivityDrawing
from mazebook.layout.activities.backdrop import backdrop
from mazebook.puzzles.activities import PANEL, PANEL_HORIZON, Differences, Thing

_PER_UNIT, _GAP, _TICKS = 10, 0.3, 0.75
_PANEL_HEIGHT = PANEL.height / _PER_UNIT
_LEAST_CHANGE = 5 * MM


class DifferencesDrawing(ActivityDrawing[Differences]):
    @property
    def extent(self) -> Point:
        return PANEL.width / _PER_UNIT, 2 * _PANEL_HEIGHT + _GAP + _TICKS

    @property
    def question(self) -> str:
        return self.words.string("how_differences", count=len(self.record.changes))

    def fault_in(self, frame: Box) -> str:
        across = min(box.width for box in self.record.boxes) * self.scale(frame) / _PER_UNIT
        return f"a difference would be {across / MM:.1f} mm across" if across < _LEAST_CHANGE else ""

    def on_the_page(self, frame: Box) -> dict[str, list[Box]]:
        placings = self._placings(frame)
        panels = [placing.box(PANEL) for placing in placings]
        return {"panels": panels, "differences": list(map(placings[1].box, self.record.boxes))}

    def draw(self, frame: Box) -> list[Mark]:
        (first, second), record, behind = self._placings(frame), self.record, list[Mark]()
        if self.cast.setting and self.cast.setting.has_scenery:
            seed, things = f"{record.fingerprint}/{self.cast.scenery}", [*record.things(0), *record.things(1)]
            behind = backdrop(self.cast._replace(art=self.art), seed, PANEL, PANEL_HORIZON, first, things)
        marks = [*behind, Group(behind, Transform(f=second.y - first.y)), *self._panels(frame)]
        box, scale, count = self.box(frame), self.scale(frame), len(record.changes)
        for tick in range(count):
            at = box.centre[0] + (tick - (count - 1) / 2) * 0.66 * scale, box.bottom - 0.28 * scale
            marks.append(Shape(DISC, Placing(0.24 * scale, *at), WHITE, self.accent, self.art.style.line(0.03 * scale)))
        return marks

    def draw_key(self, frame: Box, is_dense: bool) -> list[Mark]:
        style, marks = self.art.style, self._panels(frame, quiet=self.record.same)
        for placing in self._placings(frame):
            rings = (Placing(box.width / 2, *box.centre) for box in map(placing.box, self.record.boxes))
            marks += [Shape(DISC, ring, stroke=style.route, width=style.line(1.3 * placing.scale)) for ring in rings]
        return marks

    def _panels(self, frame: Box, quiet: Sequence[Thing] = ()) -> list[Mark]:
        marks: list[Mark] = []
        for panel, placing in enumerate(self._placings(frame)):
            # Line art cannot be made paler, and so much of it would hide the rings on a key.
            shown = [thing for thing in self.record.things(panel) if not (self.art.in_lines and thing in quiet)]
            for thing in sorted(shown, key=lambda thing: thing.centre[::-1]):
                marks += self.picture(thing, placing, thing in quiet)
            marks.append(self.border(placing.box(PANEL), self.scale(frame)))
        return marks

    def _placings(self, frame: Box) -> list[Placing]:
        """Return each panel's. They lie a whole number of points apart, so that a press rounds both alike."""
        scale, left, top = self.placing(frame)
        return [Placing(scale / _PER_UNIT, left, top + drop) for drop in (0, round((_PANEL_HEIGHT + _GAP) * scale))]
