"""A scene is one illustrated panel or page: its landscape, the maze with its hero and goal, and the scenery."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from mazebook.config.model.theme import Prop, Task
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Group, Mark, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.figures.figure import Figure
from mazebook.figures.library import library_name
from mazebook.figures.likeness import look_alike
from mazebook.layout.casting import Cast
from mazebook.layout.images import filling
from mazebook.layout.maze.looks.look import dotted
from mazebook.layout.maze.painter import Fitted, MazePainter
from mazebook.layout.maze.ruled import placed_marks
from mazebook.layout.paint.brush import Brush
from mazebook.layout.scene.ends import End
from mazebook.layout.scene.landscapes import Landscape, landscape_of
from mazebook.layout.scene.materials import dressed, standing_walls, surface_of
from mazebook.layout.scene.room import Room
from mazebook.layout.scene.scenery import HERO, PlacedPicture, Scenery
from mazebook.layout.scene.sky import in_the_sky, on_the_horizon
from mazebook.layout.scene.walled import fit_aside, fit_between
from mazebook.layout.scene.weather import weather_of
from mazebook.layout.stage import Stage
from mazebook.layout.wording import Wording
from mazebook.rng import Rng

_MOST_LANDMARKS = 3
_PICTURED_WEATHER = {"rainbow": ("rainbow",), "sun": ("sun", "sun-face"), "sunset": ("sun", "sun-face")}
_SKY_PICTURES = 0.6  # This share of fair skies has one.
_HIGH_SKY = 12  # The weather keeps within so many units of the words, and so clear of a tall place.


class Scene:
    """The maze is fitted, and the scenery placed, when each is first asked for."""

    backstage: Box | None = None  # Landmarks and props must keep inside this.

    def __init__(
        self,
        stage: Stage,
        cast: Cast,
        seed: str,
        painter: MazePainter | None = None,
        with_task: bool = False,
        covered: Sequence[Box] = (),
    ) -> None:
        """The `covered` boxes are those of what is laid over the scene."""
        assert cast.setting
        self.stage, self.cast, self.setting, self.painter = stage, cast, cast.setting, painter
        self.brush = Brush(cast.art, self.setting.palette)
        self._seed, self._with_task, self._covered = seed, with_task, covered

    @property
    def fitted(self) -> Fitted:
        return self._fitting[0]

    @cached_property
    def _fitting(self) -> tuple[Fitted, bool]:
        """Return the fitted maze and whether its hero and goal stand aside, as they do if that makes it larger."""
        painter = self.painter
        assert painter
        if painter.maze.clearings:
            return dressed(painter, painter.fit(self.stage.land), self.setting), False
        # The hero, the goal and the scenery give way to a name, and to a maze that is too fine.
        figure = painter.maze.figure
        for is_tight in (True,) if figure and figure.wrap else (False, True):
            at_doors, aside = fit_between(painter, self.stage, is_tight), fit_aside(painter, self.stage, is_tight)
            is_aside = bool(aside and aside.pitch > at_doors.pitch)
            fitted = dressed(painter, aside if aside and is_aside else at_doors, self.setting)
            if painter.is_easy_to_read(fitted):
                break
        return fitted, is_aside

    @property
    def largest_picture(self) -> float:
        """Return the greatest radius that a picture of the scenery may have."""
        return 1.3 * HERO * self.stage.unit

    @property
    def task(self) -> tuple[Task, list[PlacedPicture]] | None:
        return self._furnished[1] if self._with_task else None

    def behind(self, *words: Box) -> list[Mark]:
        """Draw the landscape and all that stands on it but the maze, clear of the boxes of the `words`."""
        stage, art, image = self.stage, self.cast.art, self.setting.background
        outline = rectangle(stage.backdrop, stage.corner)
        clipped = Group(
            [filling(image, stage.backdrop, art.image_ink)] if image else self._landscape(words), clip=outline
        )
        if stage.corner and (art.in_lines or self.setting.palette.ground == "paper"):
            return [clipped, Shape(outline, stroke=self.brush.accent, width=art.style.line(1.6))]
        return [clipped]

    def _landscape(self, words: Sequence[Box]) -> list[Mark]:
        """Draw the landscape with fresh random numbers, so that it comes out the same each time."""
        scenery, rng = self._furnished[0], Rng(self._seed, "ground")
        marks, landscape = self._sky(self.stage, words, scenery.may_show, rng)
        return [*marks, *landscape.land, *scenery.texture(rng), *scenery.marks(), *scenery.foreground(rng)]

    def _sky(
        self, stage: Stage, words: Sequence[Box], may_show: Callable[[Figure], bool], rng: Rng
    ) -> tuple[list[Mark], Landscape]:
        """Draw all that is above the horizon, and return it with the landscape that it belongs to."""
        theme, palette, landscape = self.setting.theme, self.setting.palette, landscape_of(stage, self.brush, rng)

        def some_of(props: Sequence[Prop]) -> list[Prop]:
            fitting = (prop for prop in props if not prop.floats or palette.ground == "space")
            cast = list(filter(None, (*self.cast.icons, *self.cast.friends)))
            others = (prop for prop in fitting if not any(look_alike(prop.picture, figure) for figure in cast))
            return rng.shuffled([prop for prop in others if may_show(prop.picture)])

        marks, taken = list(landscape.sky), [*words, *stage.folds, *self._covered, *self.end_boxes()]
        if palette.ground != "paper":
            high = stage._replace(horizon=min(stage.horizon, stage.head.bottom + _HIGH_SKY * stage.unit))
            weather, in_it = (
                weather_of(high, self.brush, [*words, *stage.folds], rng) if self._may_have_weather() else ([], [])
            )
            props = some_of(theme.sky) if palette.weather == "fair" and rng.random() < _SKY_PICTURES else []
            aloft, picture = in_the_sky(high, self.brush, props, may_show, taken + in_it, rng)
            marks, taken = marks + weather + aloft, taken + picture
        marks += landscape.distance
        if (edge := landscape.edge) and not (self.painter and self.painter.maze.place):
            marks += on_the_horizon(stage, self.brush, some_of(theme.horizon), edge, taken, rng)
        return marks, landscape

    def _may_have_weather(self) -> bool:
        """Return False where the sky would show a second rainbow, or a second sun, beside the goal."""
        goal, weather = self.cast.icons[1], self.setting.palette.weather
        return not (goal and library_name(goal) in _PICTURED_WEATHER.get(weather, ()))

    def maze(self, words: Wording) -> list[Mark]:
        assert self.painter
        under = [mark for end in self._ends for mark in end.patch()]
        over = [mark for end in self._ends for mark in end.marks(words.string("finish" if end.is_goal else "start"))]
        return [*under, *self._maze_marks(), *over, *self.painter.rule_marks(self.fitted)]

    def _maze_marks(self) -> list[Mark]:
        assert self.painter
        return standing_walls(self.painter, self.fitted, self.setting, self._seed) or self.painter.look.marks(
            self.fitted.pen, []
        )

    @cached_property
    def _ends(self) -> list[End]:
        if not (self.painter and self.painter.opened):
            return []
        surface = surface_of(self.setting, self.painter.look)
        end_at = partial(End, self.painter, self.fitted, brush=self.brush, surface=surface, stage=self.stage)
        spots = self.painter.start_spots(self.fitted)
        return [
            *(end_at(is_goal, aside=self._fitting[1]) for is_goal in self.painter.marked_ends),
            *(end_at(False, one_of_several=(door, spots[door.cell][0])) for door in self.fitted.ways_in if spots),
        ]

    def figure_boxes(self) -> dict[str, Box]:
        """Return the boxes of the "start" and the "goal", where one picture stands at each."""
        ends = (end for end in self._ends if not (end.one_of_several or self.cast.holds_strings))
        return {
            "goal" if end.is_goal else "start": Box.around(end.centre, 2 * end.radius, 2 * end.radius) for end in ends
        }

    def end_boxes(self) -> list[Box]:
        """Return boxes that cover the heroes, the goal, their labels and the lanes that lead to them."""
        boxes = [Box.around(end.centre, 2 * end.radius, 2 * end.radius) for end in self._ends]
        for end in self._ends:
            boxes += [Box.around(at, end.lane_width, end.lane_width) for at in dotted(end.lane, self.fitted.pitch)]
            boxes += [end.label_box] if end.label_box else []
        return boxes

    def furnish(self, scenery: Scenery, room: Room) -> None:
        """Let a subclass place pictures, or keep room clear, before the theme's scenery is placed."""

    def populate(self, scenery: Scenery, task: Task | None) -> list[PlacedPicture]:
        """Place the theme's pictures, and return those of the side task."""
        scenery.landmarks(_MOST_LANDMARKS, self.backstage)
        found = scenery.hide(task, self.fitted.box) if task else []
        scenery.props(self.backstage)
        scenery.plants()
        return found

    @cached_property
    def _furnished(self) -> tuple[Scenery, tuple[Task, list[PlacedPicture]] | None]:
        stage, theme, rng = self.stage, self.setting.theme, Rng(self._seed, "scenery")
        land = stage.land.inset(-1.2 * stage.unit if stage.corner else 0, 0)
        room = Room(land._replace(bottom=land.bottom + 0.5 * stage.unit))
        shown = [*self.cast.icons, *self.cast.friends]
        shown += [self.painter.maze.figure] if self.painter else []
        if self._with_task and (self.cast.level or not self.cast.icons[1]):  # Stars show the level, or mark the goal.
            shown.append(Figure("art", "star"))
        sought = self.painter.pictured_marks if self.painter else ()
        scenery = Scenery(stage, self.brush, theme, room, rng, shown, sought)
        if self.setting.background:
            return scenery, None
        if self.painter:
            self._keep_the_maze_clear(self.painter, room)
        for box in (*self._covered, *stage.folds):
            room.keep_clear(box)
        self.furnish(scenery, room)
        task = scenery.reserve(self.cast.tasks) if self._with_task else None
        found = self.populate(scenery, task)
        return scenery, (task, found) if task and found else None

    def _keep_the_maze_clear(self, painter: MazePainter, room: Room) -> None:
        fitted, reach = self.fitted, self.largest_picture
        for points, radius in painter.look.footprint(fitted.pen):
            room.keep_clear_of(list(points), radius, reach)
        for _, centre, radius, _ in placed_marks(painter.look, fitted.pen):
            room.keep_clear_of([centre], 1.2 * radius, reach)
        for spot, _ in painter.start_spots(fitted).values():
            room.put(spot.centre, 1.06 * spot.radius)
        for end in self._ends:
            room.put(end.centre, 1.06 * end.radius)
            room.keep_clear_of(
                list(dotted(end.lane, 0.3 * fitted.pitch)), end.lane_width / 2 + 0.1 * fitted.pitch, reach
            )
            if end.label_box:
                room.keep_clear(end.label_box)
