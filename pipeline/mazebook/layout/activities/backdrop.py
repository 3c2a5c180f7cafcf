"""The landscape behind the things of an activity, by the painter of the scenes."""

from collections.abc import Sequence

from mazebook.config.model.theme import Task
from mazebook.drawing.geometry import Box, Placing
from mazebook.drawing.marks import Mark
from mazebook.layout.casting import Cast
from mazebook.layout.scene.scene import Scene
from mazebook.layout.scene.scenery import PlacedPicture, Scenery
from mazebook.layout.stage import Stage
from mazebook.puzzles.activities import Thing


def backdrop(cast: Cast, seed: str, box: Box, horizon: float, placing: Placing, things: Sequence[Thing]) -> list[Mark]:
    """Draw the sky and the land in a box of the activity's own units, clear of its things. It needs a setting."""
    assert cast.setting
    theme, whole = cast.setting.theme, placing.box(box)
    # What floats needs open space, and all else is best seen by day.
    setting = cast.setting.under("night" if any(prop.floats for prop in (*theme.landmarks, *theme.props)) else "day", 0)
    level, unit = placing.of((0, horizon))[1], whole.height / 75
    stage = Stage(
        whole, whole.width / 40, whole, unit, whole._replace(bottom=level - 6 * unit), level, whole.band(1, 1)
    )
    palette = setting.palette.model_copy(update={"texture": "none"} if cast.art.in_lines else {})
    bare = cast._replace(
        setting=setting._replace(background=None, palette=palette), friends=tuple(thing.figure for thing in things)
    )
    return _Backdrop(stage, bare, seed, covered=[placing.box(thing.box) for thing in things]).behind()


class _Backdrop(Scene):
    def populate(self, scenery: Scenery, task: Task | None) -> list[PlacedPicture]:
        return []
