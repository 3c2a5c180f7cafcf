"""This module chooses the scene that suits a maze, and draws one as a small picture with no words."""

from collections.abc import Sequence

from mazebook.drawing.geometry import Box, Transform
from mazebook.drawing.marks import Group, Mark
from mazebook.layout.casting import Cast
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.paint.brush import Brush
from mazebook.layout.scene.first_scene import FirstScene
from mazebook.layout.scene.place_scene import PlaceScene
from mazebook.layout.scene.scene import Scene
from mazebook.layout.scene.view_scene import ViewScene
from mazebook.layout.stage import Stage, stage_in
from mazebook.layout.wording import Wording
from mazebook.puzzles.geometry import MazeGeometry

_BORDER = 0.035  # A postcard's border is this share of its shorter side.


def scene_for(
    stage: Stage, cast: Cast, seed: str, painter: MazePainter, with_task: bool = False, covered: Sequence[Box] = ()
) -> Scene:
    has_a_view = cast.setting and cast.setting.has_scenery and cast.setting.outfit
    view_type = FirstScene if painter.maze.look == "first" else ViewScene
    is_dressed = painter.maze.place and cast.setting and cast.setting.outfit
    scene_type = PlaceScene if is_dressed else view_type if has_a_view else Scene
    return scene_type(stage, cast, seed, painter, with_task, covered)


def vignette(box: Box, cast: Cast, maze: MazeGeometry, words: Wording, is_solved: bool = False) -> list[Mark]:
    stage = stage_in(box, cast.art.style).as_a_picture()
    painter = MazePainter(maze, cast.art, True, cast.icons, cast.tokens, cast.friends)
    scene = scene_for(stage, cast, f"vignette/{maze.route}", painter)
    route = [painter.route_mark(scene.fitted)] if is_solved else []
    return [*scene.behind(), *scene.maze(words), *route]


def inside_a_postcard(box: Box) -> Box:
    return box.inset(_BORDER * min(box.width, box.height))


def postcard(box: Box, degrees: float, brush: Brush, picture: Sequence[Mark]) -> Mark:
    """Lay a picture on a white card, and turn both about their middle."""
    card = brush.plate(box, 1.9 * _BORDER * min(box.width, box.height))
    return Group([card, *picture], Transform.turning(box.centre, degrees))
