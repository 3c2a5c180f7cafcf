"""The compositions of a scene cover. A book's seed and theme choose one, so the volumes of a series share it.

Places are shares of the picture, which is the part of the front that the title and the author leave.
"""

from typing import NamedTuple

from mazebook.drawing.geometry import Box, Point


class Composition(NamedTuple):
    # The title stands in the "sky", or on a "sign" or a "band" at the foot. With "rays", the maze is on a card.
    backing: str
    maze: Box | None  # With none, a trail leads from the hero's feet to the goal.
    cast: tuple[tuple[float, float, float], ...]  # Each is the place of one's feet, and a radius in units.
    badges: tuple[Point, ...]  # The count's comes first. Without a second, the ages stand beside the author.

    @property
    def has_title_below(self) -> bool:
        return self.backing in ("sign", "band")

    @property
    def has_a_large_hero(self) -> bool:
        return not self.cast or self.cast[0][2] >= 20

    def mirrored(self) -> "Composition":
        maze = self.maze and self.maze._replace(left=1 - self.maze.right, right=1 - self.maze.left)
        cast = tuple((1 - x, y, radius) for x, y, radius in self.cast)
        return self._replace(maze=maze, cast=cast, badges=tuple((1 - x, y) for x, y in self.badges))


COMPOSITIONS = {
    "trail": Composition("sky", None, (), ((1, 1), (0, 0))),
    "vista": Composition(
        "sky", Box(0.33, 0, 1.04, 0.76), ((0.13, 1, 21), (0.46, 1.01, 9), (0.65, 1.01, 8)), ((1, 1), (0, 0.1))
    ),
    "parade": Composition("sky", Box(-0.03, 0, 1.03, 0.68), ((0.41, 1.02, 15), (0.66, 1.01, 8)), ((1, 1), (0, 1))),
    "sign": Composition(
        "sign", Box(-0.03, -0.02, 1.03, 0.74), ((0.48, 1.07, 15), (0.28, 1.02, 8), (0.68, 1.02, 7)), ((1, 1), (0, 1))
    ),
    "band": Composition("band", Box(0.32, 0.05, 1.04, 0.95), ((0.11, 1.04, 20),), ((0, 0),)),
    "rays": Composition("rays", Box(0.03, 0.03, 0.97, 0.73), ((0.13, 1.02, 14), (0.41, 1.02, 9)), ((1, 1), (0.63, 1))),
}
FEATURING = Composition("sky", Box(0, 0, 1, 0.76), (), ((1, 1), (0, 1)))  # This shows one of the book's own mazes.
