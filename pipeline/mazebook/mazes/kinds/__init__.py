"""The kinds of maze, each by the maze key that asks for it. They act, and are explained to readers, in this order."""

from mazebook.mazes.kinds.decoys import Decoys
from mazebook.mazes.kinds.illustration import Illustration
from mazebook.mazes.kinds.kind import Kind
from mazebook.mazes.kinds.loops import Loops
from mazebook.mazes.kinds.picture import HiddenPicture
from mazebook.mazes.kinds.ruled import Ruled
from mazebook.mazes.kinds.shape import Shaped
from mazebook.mazes.kinds.weave import Weave
from mazebook.mazes.recipe import Recipe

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
