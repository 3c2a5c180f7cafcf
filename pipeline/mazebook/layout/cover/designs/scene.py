"""The scene cover wraps the theme round the book, with a big hero on a trail and a chunky outlined title."""

import math
from functools import cached_property

from mazebook.config.book import COVER_THEME
from mazebook.drawing.geometry import Box, Point, Transform
from mazebook.drawing.ink import lightness
from mazebook.drawing.marks import PAPER, WHITE, Colour, Group, Mark, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.layout.art import Art, faces_right
from mazebook.layout.casting import Cast, book_cast, setting_at
from mazebook.layout.cover.design import Design
from mazebook.layout.cover.palette import INK, CoverPalette, volume_turn
from mazebook.layout.cover.titles import CoverTitle, outlined, title_in
from mazebook.layout.manuscript import Manuscript
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.paint.brush import shaded
from mazebook.layout.paint.people import feet_of
from mazebook.layout.scene.materials import dressed, surface_of
from mazebook.layout.scene.place_scene import PlaceScene
from mazebook.layout.scene.room import Room
from mazebook.layout.scene.scene import Scene
from mazebook.layout.scene.scenery import PlacedPicture, Scenery, standing
from mazebook.layout.stage import Stage
from mazebook.layout.wording import Wording
from mazebook.puzzles.size import Size

_SUN, _BERRY = (1.0, 0.84, 0.16), (0.8, 0.16, 0.42)
_CORRIDOR, _BADGE = 9.5, 11  # These are in units. The second is the radius of the count's badge.
_MOST_TRAILS = 32


class SceneCover(Design):
    display_fonts = ("baloo", "playpen-sans-bold", "noto-sans-black")
    back_on_a_panel = True

    @cached_property
    def palette(self) -> CoverPalette:
        assert self._cast.setting
        themed = self._cast.setting.palette.accent
        accent = themed if lightness(themed) < 0.58 else _BERRY
        return CoverPalette(PAPER, PAPER, INK, accent, accent)

    @property
    def spine_colour(self) -> Colour:
        return self.palette.accent

    def background(self) -> list[Mark]:
        head, _ = self._title
        return [*self._scene.behind(head._replace(bottom=self._scene.stage.head.bottom)), *self._friends()]

    def behind_the_spine(self) -> list[Mark]:
        """Draw only a ribbon, so that the scene goes on round it."""
        spine = self.wrap.spine
        ribbon = Box.around(spine.centre, (spine.width + self.wrap.spine_room) / 2, self.safe.height + 4 * self.unit)
        return [Shape(rectangle(ribbon, min(ribbon.width / 2, 2 * self.unit)), fill=self.ink(self.spine_colour))]

    def front(self) -> list[Mark]:
        words, unit, safe, accent, scene = self.words, self.unit, self.safe, self.palette.accent, self._scene
        (head, title), line = self._title, self.text_height(6.6)
        edge = self.ink(shaded(accent, 0.45))
        letters = title.marks(head, [self.ink(_SUN), WHITE])
        edges = (WHITE, 0.135, 0.045), (WHITE, 0.135, 0), (edge, 0.085, 0.045), (edge, 0.085, 0)
        marks, bottom = scene.maze(words) + outlined(letters, *edges), scene.stage.head.bottom
        marks += self.label(words.subtitle, safe._replace(top=bottom - self._subtitle_height, bottom=bottom), accent)
        foot = safe._replace(top=safe.bottom - line)
        marks += self.label(words.author, foot.inset(0.24 * foot.width, 0), PAPER)
        marks += self.label(words.volume, foot._replace(right=foot.left + 0.235 * foot.width), self.volume_colour, 0)
        count, age = self._badges
        return [*marks, *self.count_badge(count, _BADGE * unit, accent), *self.age_badge(age, 9 * unit, _SUN)]

    @cached_property
    def _cast(self) -> Cast:
        """Return the featured puzzle's cast or the volume's. Each volume has other heroes and another sky."""
        book, turn, art = self.book, volume_turn(self.book), Art(self.style, "colour")
        if self.featured and (cast := self.manuscript.cast_of(self.featured, self.style)).setting:
            return cast._replace(art=art)
        theme = book.theme or book.themes[COVER_THEME]
        icons = book_cast(book, self.style, turn).icons
        if theme.stories and not all(icons):
            story = theme.stories[turn % len(theme.stories)]
            icons = (icons[0] or story.start, icons[1] or story.goal)
        return Cast(art, icons, setting_at(theme, turn))

    @cached_property
    def _title(self) -> tuple[Box, CoverTitle]:
        head = self.safe.band(0, 0.25 if self.is_wide else 0.31)
        room = head.inset(3.5 * self.unit, 0)._replace(top=self.safe.top + 2 * self.unit)
        title = title_in(self.words.title, self.display, room, 30 * self.unit, 1.5)
        return Box.around((room.centre[0], room.top + title.height / 2), title.width + 0.01, title.height), title

    @property
    def _subtitle_height(self) -> float:
        is_long = self.style.bold.width(self.words.subtitle, 3.2 * self.unit) > 0.9 * self.safe.width
        return self.text_height(10, 3.6) if is_long else self.text_height(6.6)

    @property
    def _badges(self) -> tuple[Point, Point]:
        """Return the centres of the badges for the count and for the ages."""
        safe, unit = self.safe, self.unit
        level = max(self._stage.horizon - unit, self._stage.head.bottom + 10.5 * unit)
        return (safe.right - _BADGE * unit, safe.bottom - _BADGE * unit), (safe.left + 9 * unit, level)

    @cached_property
    def _stage(self) -> Stage:
        safe, unit = self.safe, self.unit
        bottom = self._title[0].bottom + 3 * unit + (self._subtitle_height + 2 * unit) * bool(self.words.subtitle)
        horizon = max(bottom + 10 * unit * (1 - 0.5 * self.is_wide), safe.band(0, 0.3).bottom)
        foot = safe._replace(top=safe.bottom - self.text_height(6.6))
        return Stage(self.wrap.sheet, 0, safe.inset(-3 * unit, 0), unit, safe._replace(bottom=bottom), horizon, foot)

    @cached_property
    def _scene(self) -> Scene:
        seed, unit, cast = self.seed("cover"), self.unit, self._cast
        badges = [Box.around(centre, 20 * unit, 20 * unit) for centre in self._badges[: 1 + bool(self.words.ages)]]
        if featured := self.featured_maze(self.style):
            opened = featured.batch.start_goal
            painter = MazePainter(featured.maze, cast.art, opened, cast.icons, cast.tokens, cast.friends)
            stage = self._stage._replace(area=self.safe._replace(right=self.safe.right - 8 * unit))
            if featured.maze.clearings:  # Its hero may stand in the corner that the badge takes.
                stage = self._stage.with_foot(2 * _BADGE * unit)
            is_dressed = featured.maze.place and cast.setting and cast.setting.outfit
            return (PlaceScene if is_dressed else Scene)(stage, cast, seed, painter, covered=badges)
        return _HeroOnATrail(self.manuscript, self._stage, cast, seed, badges)

    def _friends(self) -> list[Mark]:
        """Draw other heroes of the theme at the foot of the back, beside the barcode."""
        setting, back, unit = self._cast.setting, self.wrap.safe_back(self.margin), self.unit
        assert setting
        has_imprint = self.book.settings.logo or self.words.publisher
        left, right, radius = back.left + 34 * unit * bool(has_imprint), self.wrap.barcode.left - 2 * unit, 9 * unit
        starts = dict.fromkeys(story.start for story in setting.theme.stories)
        heroes = [hero for hero in starts if hero and hero not in self._cast.icons]
        marks: list[Mark] = []
        for place, figure in zip(range(min(3, int((right - left) / (2 * radius)))), heroes):
            centre = (left + (2 * place + 1) * radius, back.bottom - radius * feet_of(figure) - 2 * unit)
            picture = PlacedPicture(figure, centre, radius, not faces_right(figure))
            marks += standing(self._scene.brush, picture, shaded(setting.palette.land, 0.25), "wave")
        return marks


class _HeroOnATrail(Scene):
    """The hero stands in front at the left, and the goal far off at the right."""

    def __init__(self, manuscript: Manuscript, stage: Stage, cast: Cast, seed: str, badges: list[Box]) -> None:
        super().__init__(stage, cast, seed, covered=badges)
        land, unit = stage.land, stage.unit
        self._radius = radius = min(21 * unit, 0.42 * land.height)
        box = Box(land.left + 1.05 * radius, land.top + unit, land.right - 5 * unit, land.bottom - 0.2 * radius)
        size = Size(*(max(6, round(side / unit / _CORRIDOR)) for side in (box.width, box.height)))
        self._mirror = Transform(-1, 0, 0, 1, box.left + box.right, 0)
        for turn in range(_MOST_TRAILS):  # Try until the badge hides no path. Later trails give way more and more.
            maze = manuscript.ornament(seed + "'" * turn, size, grid="trails", ends="corners")
            trail = MazePainter(maze, cast.art, icons=cast.icons)
            room = box._replace(bottom=box.bottom - (turn / _MOST_TRAILS) ** 3 * box.height / 4)
            self._look, self._placed = trail.look, dressed(trail, trail.fit(room), self.setting)
            ((points, self._half_a_path),) = trail.look.footprint(self._placed.pen)
            self._paths = list(map(self._mirror.of, points))
            if all(math.dist(point, badges[0].centre) > _BADGE * unit + self._half_a_path for point in self._paths):
                break

    def end_boxes(self) -> list[Box]:
        return [Box.around(centre, 2 * radius, 2 * radius) for centre, radius in self._places()]

    def furnish(self, scenery: Scenery, room: Room) -> None:
        room.keep_clear_of(self._paths, self._half_a_path, self.largest_picture)
        for centre, radius in self._places():
            room.put(centre, radius)

    def maze(self, words: Wording) -> list[Mark]:
        marks: list[Mark] = [Group(self._look.marks(self._placed.pen, []), self._mirror)]
        shadow = shaded(surface_of(self.setting, self._look), 0.18)
        for figure, (centre, radius), looks_right in zip(self.cast.icons[::-1], self._places(), (False, True)):
            if figure:
                picture = PlacedPicture(figure, centre, radius, looks_right != faces_right(figure))
                marks += standing(self.brush, picture, shadow, "wave")
        return marks

    def _places(self) -> list[tuple[Point, float]]:
        """Return the centre and radius of the goal and the hero, who outgrow their clearings away from the paths."""
        look, fitted, places = self._look, self._placed, []
        goal, hero = (0.62 * self._radius, 0.3, -0.8), (self._radius, -0.7, -0.35)  # Each is a radius and a direction.
        for (centre, room), (wanted, across, down) in zip(look.clearings.values(), (goal, hero)):
            (x, y), more = self._mirror.of(fitted.pen.placing.of(centre)), max(0, wanted - room * fitted.pitch)
            places.append(((x + across * more, y + down * more), room * fitted.pitch + more))
        return places
