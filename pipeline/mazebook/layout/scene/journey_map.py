"""The map is one trail that winds down the page, through a land for each theme that the book visits."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

import shapely

from mazebook.drawing.areas import Area, contours_of, points_of
from mazebook.drawing.geometry import Box, Placing, Point, Stroke, between, flatten
from mazebook.drawing.marks import BLACK, WHITE, Group, Layers, Mark, Shape
from mazebook.drawing.symbols import DISC
from mazebook.layout.art import faces_right
from mazebook.layout.casting import Cast, setting_at
from mazebook.layout.pages.journey import Station
from mazebook.layout.paint.brush import Brush
from mazebook.layout.paint.forms import smooth
from mazebook.layout.paint.people import whole_figure
from mazebook.layout.scene.headline import headline
from mazebook.layout.scene.room import Room
from mazebook.layout.scene.scene import Scene
from mazebook.layout.scene.scenery import Scenery
from mazebook.layout.stage import Stage
from mazebook.layout.wording import Wording
from mazebook.rng import Rng

_EDGE, _TRACK = (0.5, 0.32, 0.14), (1.0, 0.96, 0.84)
_ROW = 1.9  # A row of the trail is about so many times as high as a stop is long.


def journey_map(stage: Stage, cast: Cast, words: Wording, stations: Sequence[Station]) -> Layers:
    assert cast.setting
    stage = stage.from_above(words_below=False)
    trail = _Trail(stage, Brush(cast.art, cast.setting.palette), stations)
    casts, areas = zip(*trail.lands(cast))
    visible = map(shapely.difference, areas, (*areas[1:], shapely.Polygon()))
    lands = [_Land(stage, own, trail, area, part) for own, area, part in zip(casts, areas, visible)]
    title, text = words.string("map"), words.string("map_text")
    heading, taken = headline(lands[0], stage.head.inset(6 * stage.unit, 0), title, text, 8, 3.2)
    return Layers([mark for land in lands for mark in land.behind(taken)], [*trail.marks(), *heading])


class _Trail:
    def __init__(self, stage: Stage, brush: Brush, stations: Sequence[Station]) -> None:
        self._stage, self._brush, self._art, self.stations = stage, brush, brush.art, stations
        box = stage.land._replace(bottom=stage.area.bottom).inset(3 * stage.unit, stage.unit)
        lengths = [station.length for station in stations]
        rows = max(2, round(math.sqrt(math.fsum(lengths) * box.height / box.width / _ROW)))
        self._row, self._line = box.height / rows, shapely.LineString(flatten(_winding(box, rows)))
        self._top, step = box.top, self._line.length / (math.fsum(lengths) - (lengths[0] + lengths[-1]) / 2)
        middles = (end - (length + lengths[0]) / 2 for end, length in zip(accumulate(lengths), lengths))
        self._places: list[Point] = [self._line.interpolate(step * middle).coords[0] for middle in middles]
        self._stop = min(0.42 * step, 0.22 * self._row, 5 * stage.unit)
        self._landmark = min(step, 0.36 * self._row, 11 * stage.unit)
        art = brush.art
        self._edge, self._track = (BLACK, WHITE) if art.in_lines else (art.colour(_EDGE), art.colour(_TRACK))

    def lands(self, cast: Cast) -> Iterator[tuple[Cast, Area]]:
        """Yield a land for each run of one theme. It reaches to the end, so that the next one lies over it."""
        settings = filter(None, (station.cast.setting or cast.setting for station in self.stations))
        themes, whole = [setting.theme for setting in settings], self._stage.backdrop.inset(-self._row)
        for theme, (first, *_) in groupby(range(len(themes)), themes.__getitem__):
            area = self._beyond(between(self._places[first - 1], self._places[first], 0.7), whole) if first else None
            yield cast._replace(setting=setting_at(theme, 0)), area or shapely.box(*whole)

    def _beyond(self, point: Point, whole: Box) -> Area:
        """Return the rest of this point's row and all the rows below it, with a wavy shore."""
        row = int((point[1] - self._top) / self._row)
        top, bend = self._top + (row + 0.03) * self._row, 0.35 * self._row
        rest = whole._replace(right=point[0]) if row % 2 else whole._replace(left=point[0])
        area = shapely.box(*rest._replace(top=top))
        if top + self._row < self._places[-1][1]:
            area |= shapely.box(*whole._replace(top=top + self._row))
        shore = points_of(area.buffer(-bend).buffer(2 * bend).buffer(-bend).exterior.segmentize(0.1 * bend))
        return shapely.Polygon([(x, y + 0.2 * bend * math.sin(row + 1.3 * x / bend)) for x, y in shore])

    def keep_clear(self, room: Room, reach: float) -> None:
        room.keep_clear_of(points_of(self._line.segmentize(self._stop)), 0.7 * self._stop, reach)
        for station, (x, y) in zip(self.stations, self._places):
            room.keep_clear_of([(x, y)], self._landmark if station.picture else self._stop, reach)
            if station.picture:
                room.keep_clear(Box.around((x, y + self._landmark), 2.4 * self._landmark, 0.8 * self._landmark))

    def marks(self) -> list[Mark]:
        line: list[Stroke] = [list(points_of(self._line))]
        marks: list[Mark] = [
            Shape(line, stroke=self._edge, width=1.15 * self._stop),
            Shape(line, stroke=self._track, width=0.92 * self._stop),
        ]
        for station, at in zip(self.stations, self._places):
            marks += self._picture(station, at) if station.picture else self._numbered(station.label, at)
        return marks

    def _numbered(self, number: str, at: Point) -> list[Mark]:
        style, radius, ink = self._art.style, self._stop, self._brush.accent
        size = max(style.printer.least_type, min(0.9 * radius, 1.4 * radius / style.bold.width(number, 1)))
        disc = Shape(DISC, Placing(radius, *at), WHITE, ink, style.line(0.09 * radius))
        return [disc, *style.bold.line(number, at[0], at[1] + 0.36 * size, size, ink, 0.5)]

    def _picture(self, station: Station, at: Point) -> list[Mark]:
        art, radius, (x, y), picture = self._art, self._landmark, at, station.picture
        assert picture
        disc = Shape(DISC, Placing(radius, x, y), self._track, self._edge, art.style.line(0.115 * self._stop))
        figure = whole_figure(art, picture, (x, y - 0.08 * radius), 0.86 * radius, not faces_right(picture))
        return [disc, *figure, *self._label(station.label, (x, y + 0.8 * radius))]

    def _label(self, text: str, top: Point) -> list[Mark]:
        """Set a name on a plate. One that would take three lines is left out, for it would cover the trail."""
        style, radius = self._art.style, self._landmark
        face, size = style.bold, max(style.printer.least_type, 0.27 * radius)
        if not text or len(lines := face.wrap(text, 3.2 * radius, size)) > 2:
            return []
        width = max(face.width(line, size) for line in lines) + size
        height, area = (len(lines) * face.leading(1.1) + 0.5) * size, self._stage.area.inset(width / 2, 0)
        plate = Box.around((min(max(top[0], area.left), area.right), top[1] + height / 2), width, height)
        return [self._brush.plate(plate, 0.7 * size), *face.set_lines(lines, plate, size, BLACK, (0.5, 0.5), 1.1)]


class _Land(Scene):
    def __init__(self, stage: Stage, cast: Cast, trail: _Trail, area: Area, own: Area) -> None:
        """The land fills the `area`, of which later ones leave only its `own` part in sight."""
        landmarks = tuple(station.picture for station in trail.stations if station.picture)
        super().__init__(stage, cast._replace(friends=landmarks), f"map/{trail.stations[-1].label}")
        self._trail, self._area, self._own = trail, area, own

    def furnish(self, scenery: Scenery, room: Room) -> None:
        self._trail.keep_clear(room, self.largest_picture)
        room.keep_within(self._own)

    def _landscape(self, words: Sequence[Box]) -> list[Mark]:
        scenery, outline, art = self._furnished[0], contours_of(self._area), self.cast.art
        ground = [*self.brush.tone(outline, self.setting.palette.land), *scenery.texture(Rng(self._seed, "ground"))]
        border = Shape(outline, stroke=BLACK if art.in_lines else WHITE, width=art.style.line(0.3 * self.stage.unit))
        return [Group(ground, clip=outline), border, *scenery.marks()]


def _winding(box: Box, rows: int) -> Stroke:
    """Return a line that runs to and fro in so many gently waving rows."""
    height, points = box.height / rows, list[Point]()
    reach = min(0.42 * height, 0.15 * box.width)
    inner = box.inset(1.55 * reach, 0)
    for row in range(rows):
        y, shares = box.top + (row + 0.45) * height, (0, 1 / 3, 2 / 3, 1)[:: -1 if row % 2 else 1]
        points += [
            (inner.left + share * inner.width, y + 0.07 * height * (0, -1, 1, 0)[step])
            for step, share in enumerate(shares)
        ]
        if row < rows - 1:
            points.append((inner.left - 0.8 * reach if row % 2 else inner.right + 0.8 * reach, y + height / 2))
    return smooth(points)
