"""A composition says where the words of a maze's page stand, which is wherever its picture leaves room."""

from typing import NamedTuple

from mazebook.drawing.geometry import Box
from mazebook.layout.casting import Setting
from mazebook.layout.stage import Stage
from mazebook.puzzles.geometry import MazeGeometry
from mazebook.rng import Rng

_TOWERING = ("ramparts", "rooms")  # The goal of these places rises into the sky beside the words.
_OFF_CENTRE = 0.15
_FOR_THE_PICTURE = 0.24  # Words that stand to one side leave this share of the width.


class Composition(NamedTuple):
    align: float = 0.5  # It is 0 for the left, and 1 for the right.
    from_above: bool = False  # Such a picture has no sky, so its words are on a sign.
    words_below: bool = False

    def head_in(self, stage: Stage, least_type: float) -> Box:
        """Return the box for the words, which keeps clear of the maze's number."""
        head, area = (
            stage.head.inset(max((9 if self.align else 10.5) * stage.unit, 2.2 * least_type), 0),
            stage.area.inset(2 * stage.unit, 0),
        )
        spare = _FOR_THE_PICTURE * stage.area.width
        if self.align == 0.5:
            return head
        return (
            head._replace(left=area.left + spare, right=area.right)
            if self.align
            else head._replace(right=area.right - spare)
        )


def composition_of(maze: MazeGeometry, setting: Setting, seed: str) -> Composition:
    if not (setting.has_scenery and setting.outfit):
        return Composition()
    rng = Rng(seed, "composition")
    if maze.place and maze.place.name in _TOWERING:
        across = maze.place.stands[maze.ends.goal].centre[0] / maze.bounds[2] - 0.5
        return Composition(0.5 if abs(across) < _OFF_CENTRE else float(across < 0))
    if rng.choice(setting.outfit.all("seen") or ["level"]) == "above":
        return Composition(0.5, True, rng.random() < 0.6)
    return Composition(rng.choice((0, 0.5, 1)))
