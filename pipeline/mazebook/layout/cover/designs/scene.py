"""The scene cover wraps the theme round the book, with its heroes, one of its places and a chunky title."""

import math
from functools import cached_property

from mazebook.drawing.fonts import Font
from mazebook.drawing.geometry import Box, Point, polar
from mazebook.drawing.ink import lightness
from mazebook.drawing.marks import PAPER, Colour, Mark, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.figures.figure import Figure
from mazebook.layout.art import faces_right
from mazebook.layout.cover.design import Design
from mazebook.layout.cover.hero_on_a_trail import HeroOnATrail
from mazebook.layout.cover.lettering import lettered
from mazebook.layout.cover.palette import INK, CoverPalette
from mazebook.layout.cover.staging import Staging, staging_of
from mazebook.layout.cover.titles import CoverTitle, title_in
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.paint.brush import Brush, lighter, shaded
from mazebook.layout.paint.forms import down_to, ridge, smooth
from mazebook.layout.paint.people import feet_of
from mazebook.layout.scene.scene import Scene
from mazebook.layout.scene.scenery import PlacedPicture, standing
from mazebook.layout.scene.vignette import inside_a_postcard, postcard, scene_for, vignette
from mazebook.layout.stage import Stage
from mazebook.puzzles.catalogue import FIRST_SIZE, GRIDS
from mazebook.puzzles.geometry import MazeGeometry
from mazebook.rng import Rng

_BERRY = (0.8, 0.16, 0.42)
_BADGES, _CELL = (10.5, 8.5), 10.5  # These are in units: the radii of the two badges, and a cell of the maze.
_RAYS, _FIRST_FORKS = 14, 1


class SceneCover(Design):
    display_fonts = ("baloo", "playpen-sans-bold", "noto-sans-black")
    back_on_a_panel = True

    @cached_property
    def palette(self) -> CoverPalette:
        themed = self._brush.palette
        accent = next((rgb for rgb in (themed.accent, themed.sky) if lightness(rgb) < 0.58), _BERRY)
        return CoverPalette(PAPER, PAPER, INK, accent, accent)

    @property
    def spine_colour(self) -> Colour:
        return self.palette.accent

    @property
    def own_fonts(self) -> list[Font]:
        return [self._staging.lettering.font, *super().own_fonts]

    def background(self) -> list[Mark]:
        backing, sheet = self._staging.composition.backing, self.wrap.sheet
        marks = self._rays() if backing == "rays" else self._scene.behind(self._words_box)
        if backing == "band":
            edge = smooth(ridge(sheet, self._picture.bottom, 1.6 * self.unit, 9, Rng(self.seed("band"), "")))
            band = Shape(down_to(edge, sheet.bottom), fill=self.inks.accent)
            marks += [band, Shape([edge], stroke=self.inks.background, width=1.2 * self.unit)]
        elif backing == "sky" and self._pictures:  # They would otherwise stand on whatever is there, such as a moat.
            level = max(self._maze_box.bottom + 6 * self.unit, self._picture.bottom - 9 * self.unit)
            edge, land = (
                smooth(ridge(sheet, level, 1.5 * self.unit, 5, Rng(self.seed("bank"), ""))),
                self._brush.palette.land,
            )
            marks += self._brush.tone(down_to(edge, sheet.bottom), lighter(land, 0.2))
            marks += self._brush.strokes([edge], shaded(land, 0.15), 0.5 * self.unit)
        return marks + self._friends_on_the_back()

    def behind_the_spine(self) -> list[Mark]:
        """Draw only a ribbon, so that the scene goes on round it."""
        spine = self.wrap.spine
        ribbon = Box.around(spine.centre, (spine.width + self.wrap.spine_room) / 2, self.safe.height + 4 * self.unit)
        return [Shape(rectangle(ribbon, min(ribbon.width / 2, 2 * self.unit)), fill=self.ink(self.spine_colour))]

    def front(self) -> list[Mark]:
        words, unit, safe, accent = self.words, self.unit, self.safe, self.palette.accent
        (composition, lettering, cast, *_), (head, title), box = self._staging, self._title, self._words_box
        if composition.backing == "rays":
            assert cast.setting
            card = self._maze_box
            if self.book.specs.has_mazes:
                picture = vignette(inside_a_postcard(card), cast, self._maze, words)
            else:
                first = self.manuscript.unedited_drawing(self.manuscript.puzzles[0])
                picture = first.draw(inside_a_postcard(card := first.box(card)))
            marks = [postcard(card, -3, Brush(cast.art, cast.setting.palette), picture)]
        else:
            marks = self._scene.maze(words)
        marks += [mark for placed in reversed(self._pictures) for mark in self._standing(placed)]
        if composition.backing == "sign":
            marks += self._brush.sign(safe._replace(top=box.top - 2.5 * unit, bottom=box.bottom + 2 * unit), unit)
        marks += lettered(title, head, lettering, self.style.ink)
        plate = accent if composition.backing in ("sky", "sign") else lettering.colours[0]
        marks += self.label(words.subtitle, box._replace(top=box.bottom - self._subtitle_height), plate)
        foot = safe._replace(top=safe.bottom - self.text_height(6.6))
        marks += self.label(words.author, foot.inset(0.24 * foot.width, 0), PAPER)
        marks += self.label(words.volume, foot._replace(right=foot.left + 0.235 * foot.width), self.volume_colour, 0)
        count, *others = self._badges
        marks += self.count_badge(count.centre, count.width / 2, lettering.edge)
        if others:
            return marks + self.age_badge(others[0].centre, others[0].width / 2, lettering.colours[0])
        return marks + self.label(self.ages_in_words, foot._replace(left=foot.right - 0.235 * foot.width), PAPER, 1)

    @cached_property
    def _staging(self) -> Staging:
        return staging_of(self.manuscript)

    @property
    def _brush(self) -> Brush:
        cast = self._staging.cast
        assert cast.setting
        return Brush(cast.art, cast.setting.palette)

    @cached_property
    def _title(self) -> tuple[Box, CoverTitle]:
        safe, unit, composition = self.safe, self.unit, self._staging.composition
        share = 0.24 if self.is_wide or composition.has_title_below else 0.29
        room = safe.band(0, share).inset((6 if composition.backing == "sign" else 3.5) * unit, 0)
        title = title_in(self.words.title, self.display, room, 30 * unit, 1.5)
        below = self._under_the_title + self._foot_height + 2 * unit
        top = safe.bottom - below - title.height if composition.has_title_below else safe.top + 2 * unit
        return Box.around((room.centre[0], top + title.height / 2), title.width + 0.01, title.height), title

    @property
    def _subtitle_height(self) -> float:
        is_long = self.style.bold.width(self.words.subtitle, 3.2 * self.unit) > 0.85 * self.safe.width
        return self.text_height(10, 3.6) if is_long else self.text_height(6.6)

    @property
    def _under_the_title(self) -> float:
        return 3 * self.unit + (self._subtitle_height + self.unit) * bool(self.words.subtitle)

    @property
    def _foot_height(self) -> float:
        words, has_ages = self.words, self.words.ages and len(self._staging.composition.badges) < 2
        return (self.text_height(6.6) + self.unit) * bool(words.author or words.volume or has_ages)

    @property
    def _words_box(self) -> Box:
        """Return the box of the title with its subtitle."""
        head, inner = self._title[0], self.safe.inset(3 * self.unit, 0)
        return inner._replace(top=head.top - self.unit, bottom=head.bottom + self._under_the_title)

    @property
    def _picture(self) -> Box:
        if self._staging.composition.has_title_below:
            return self.safe._replace(bottom=self._words_box.top - 3 * self.unit)
        return self.safe._replace(top=self._words_box.bottom + self.unit, bottom=self.safe.bottom - self._foot_height)

    def _at(self, x: float, y: float) -> Point:
        picture = self._picture
        return picture.left + x * picture.width, picture.top + y * picture.height

    def _within_the_front(self, centre: Point, radius: float, room: Box) -> Point:
        (x, y), inner = centre, room.inset(radius)
        return min(max(x, inner.left), inner.right), min(max(y, inner.top), inner.bottom)

    @cached_property
    def _badges(self) -> list[Box]:
        radii = [radius * self.unit for radius in _BADGES]
        centres = (self._at(*place) for place in self._staging.composition.badges)
        return [
            Box.around(self._within_the_front(centre, radius, self._picture), 2 * radius, 2 * radius)
            for centre, radius in zip(centres, radii)
        ]

    @cached_property
    def _pictures(self) -> list[PlacedPicture]:
        """Return those who stand in front, each facing the middle."""
        placed, scale = [], min(self.unit, self._picture.height / 80)
        for figure, (across, down, size) in zip(self._staging.pictures, self._staging.composition.cast):
            (x, feet), radius = self._at(across, down), size * scale
            x, _ = self._within_the_front((x, feet), 0.8 * radius, self.safe)
            placed.append(self._facing(figure, (x, feet - radius * feet_of(figure)), radius, x < self.safe.centre[0]))
        return placed

    @property
    def _maze_box(self) -> Box:
        left, top, right, bottom = self._staging.composition.maze or Box(0, 0, 1, 1)
        return Box(*self._at(left, top), *self._at(right, bottom))

    @cached_property
    def _maze(self) -> MazeGeometry:
        if featured := self.featured_maze(self.style):
            return featured.maze
        grid, box, seed = self._staging.grid, self._maze_box, self.seed("cover")
        if grid == "first":
            return self.manuscript.ornament(seed, FIRST_SIZE, grid=grid, forks=_FIRST_FORKS)
        (columns, rows), aspect = GRIDS[grid].least, min(max(box.width / box.height, 0.6), 1.8)
        rows = max(rows, math.ceil(columns / aspect), round(box.width / aspect / self.unit / _CELL))
        return self.manuscript.ornament(seed, (round(rows * aspect), rows), grid=grid)

    @cached_property
    def _scene(self) -> Scene:
        composition, cast, box, unit = self._staging.composition, self._staging.cast, self._maze_box, self.unit
        badges, seed = self._badges[: 1 + bool(self.words.ages)], self.seed("cover")
        head = box.band(0, 0) if composition.has_title_below else self._words_box
        stage = Stage(self.wrap.sheet, 0, box, unit, head, box.top, box.band(1, 1))
        if not composition.maze:
            stage = stage._replace(area=box.inset(-3 * unit, 0), horizon=box.top + (5 if self.is_wide else 9) * unit)
            return HeroOnATrail(self.manuscript, stage, cast, seed, badges)
        featured = self.featured_maze(self.style)
        opened, friends = (featured.batch.start_goal, cast.friends) if featured else (True, ())
        painter = MazePainter(self._maze, cast.art, opened, cast.icons, cast.tokens, friends)
        covered = badges + [Box.around(at, 1.7 * radius, 2 * radius) for _, at, radius, _ in self._pictures]
        return scene_for(stage._replace(has_sky=composition.backing != "sign"), cast, seed, painter, covered=covered)

    def _rays(self) -> list[Mark]:
        sheet, colour, centre = self.wrap.sheet, self.palette.accent, self._maze_box.centre
        reach, step = 2 * (sheet.width + sheet.height), math.pi / _RAYS
        edges = [[polar(centre, reach, step * (2 * ray + side)) for side in (0, 1)] for ray in range(_RAYS)]
        rays = Shape([[centre, *edge, centre] for edge in edges], fill=self.ink(lighter(colour, 0.16)))
        return [Shape(rectangle(sheet), fill=self.ink(colour)), rays]

    def _friends_on_the_back(self) -> list[Mark]:
        """Draw other heroes of the theme at the foot of the back, beside the barcode."""
        cast, back, unit = self._staging.cast, self.wrap.safe_back(self.margin), self.unit
        assert cast.setting
        has_imprint = self.book.settings.logo or self.words.publisher
        left, right, radius = back.left + 34 * unit * bool(has_imprint), self.wrap.barcode.left - 2 * unit, 9 * unit
        starts = dict.fromkeys(story.start for story in cast.setting.theme.stories)
        heroes = [hero for hero in starts if hero and hero not in (*cast.icons, *self._staging.pictures)]
        marks: list[Mark] = []
        for place, figure in zip(range(min(3, int((right - left) / (2 * radius)))), heroes):
            centre = (left + (2 * place + 1) * radius, back.bottom - radius * feet_of(figure) - 2 * unit)
            marks += self._standing(self._facing(figure, centre, radius, True))
        return marks

    def _facing(self, figure: Figure, centre: Point, radius: float, looks_right: bool) -> PlacedPicture:
        return PlacedPicture(figure, centre, radius, looks_right != faces_right(figure))

    def _standing(self, placed: PlacedPicture) -> list[Mark]:
        is_on_land = self._staging.composition.backing in ("sky", "sign")
        ground = self._brush.palette.land if is_on_land else self.palette.accent
        return standing(self._brush, placed, shaded(ground, 0.25), "wave")
