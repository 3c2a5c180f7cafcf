"""The kinds of maze, each by the maze key that asks for it. They act, and are explained to readers, in this order."""

from mazebook.mazes.features.decoys import Decoys
from mazebook.mazes.features.illustration import Illustration
from mazebook.mazes.features.kind import Kind
from mazebook.mazes.features.loops import Loops
from mazebook.mazes.features.picture import HiddenPicture
from mazebook.mazes.features.ruled import Ruled
from mazebook.mazes.features.shape import Shaped
from mazebook.mazes.features.weave import Weave
from mazebook.puzzles.recipe import Recipe

KINDS: dict[str, Kind] = {
    "shape": Shaped(),
    "illustration": Illustration(),
    "weave": Weave(),
    "loops": Loops(),
    "picture": HiddenPicture(),
    "decoys": Decoys(),
    "rule": Ruled(),
}


def kinds_of(recipe: Recipe) -> list[Kind]:
    return [KINDS[key] for key, _ in recipe.kinds]
