"""A composition says where the words of a maze's page stand, which is wherever its picture leaves room."""

from typing import NamedTuple

from mazebook.layout.casting import Setting
from mazebook.puzzles.geometry import MazeGeometry
from mazebook.rng import Rng

_TOWERING = ("ramparts", "rooms")  # The goal of these places rises into the sky beside the words.
_OFF_CENTRE = 0.15


class Composition(NamedTuple):
    align: float = 0.5  # It is 0 for the left, and 1 for the right.
    from_above: bool = False  # Such a picture has no sky, so its words are on a sign.
    words_below: bool = False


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
