"""A first maze is a broad trail. Where it has no fork, a dotted line runs along it for the child to trace."""

import math

from mazebook.drawing.geometry import Stroke
from mazebook.drawing.marks import Mark, Shape
from mazebook.layout.maze.looks.look import Pen, dotted
from mazebook.layout.maze.looks.trails import Trails
from mazebook.puzzles.geometry import BROAD_PATH

_DOT, _DOTS_APART = 0.05, 0.135  # cells
_FROM_A_BRIDGE = 0.54  # cells


class First(Trails):
    corridor = BROAD_PATH
    key_room = 6
    may_tease = False

    def marks(self, pen: Pen, route: list[Stroke]) -> list[Mark]:
        # The pattern of a road or a railway would pass for a line to trace.
        marks = super().marks(pen._replace(coats=[coat for coat in pen.coats if not coat.dash]), route)
        if route or len(self.maze.route) < len(self.maze.centres):
            return marks
        width, dash = self.style.line(_DOT * pen.placing.scale), (0.01, _DOTS_APART * pen.placing.scale)
        return [*marks, Shape(self._line_to_trace(), pen.placing, None, pen.wall_colour, width, dash=dash)]

    def _line_to_trace(self) -> list[Stroke]:
        """Return the route. It stops short of a bridge's rails where it passes under."""
        pieces = [list(dotted(stroke, _DOT)) for stroke in self.maze.route_line.unpack()]
        for index, bridge in enumerate(self.maze.bridges):
            centre = self.maze.centres[bridge.cell]
            for piece, end in ((pieces[index], -1), (pieces[index + 1], 0)):
                while math.dist(piece[end], centre) < _FROM_A_BRIDGE:
                    piece.pop(end)
        return [list(piece) for piece in pieces]
