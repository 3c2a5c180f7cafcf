"""A planter stands pieces and pictures on the free ground of a picture, in groups, and paints them from the back."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import shapely

from mazebook.drawing.areas import Area
from mazebook.drawing.geometry import Box, Point
from mazebook.figures.figure import Figure
from mazebook.layout.art import foot_of, stands
from mazebook.layout.paint.canvas import Canvas
from mazebook.layout.paint.forms import oval, point_in
from mazebook.layout.paint.pieces import HEIGHT, piece
from mazebook.layout.paint.regions import randoms
from mazebook.rng import Rng

_LEAST_IN_LINES, _LEAST_PICTURE_IN_LINES = 22, 15  # Line art clogs under so many points of height, and of radius.
_TRIES = 40
_NARROWEST = 0.12  # A piece needs at least this share of a grove's height on each side.
_TALL, _IN_A_WOOD, _IN_A_CLUMP = 92, 9, 3  # A piece is tall from so many of its units, and so many grow together.


def allowed(names: Sequence[str], may_show: Callable[[Figure], bool]) -> list[str]:
    """Return the pieces that could not be taken for anything that the reader seeks."""
    return [name for name in names if not (like := piece(name).likeness) or may_show(Figure("art", like))]


class Planter:
    def __init__(
        self,
        canvas: Canvas,
        rng: Rng,
        taken: Area,
        ground: Area,
        page: Box,
        may_show: Callable[[Figure], bool],
        folds: Sequence[Box],
    ) -> None:
        """Nothing touches what is `taken`, and every foot is on the `ground`. No picture meets a fold or an edge."""
        self._canvas, self._rng, self._page, self._may_show = canvas, rng, page, may_show
        self._taken, self._ground, self._folds = taken, ground, folds
        shapely.prepare([taken, ground])
        self._feet: list[tuple[float, float, float]] = []  # Each is x, y and half a width.
        self._shown: list[Box] = []  # Nothing may overlap these pictures.
        self._pieces: list[Box] = []
        self._planted: list[tuple[float, Callable[[], None]]] = []

    def keep_clear(self, area: Area) -> None:
        self._taken |= area
        shapely.prepare(self._taken)

    def is_bare(self, point: Point) -> bool:
        return not shapely.contains_xy(self._taken, *point)

    def put(self, name: str, foot: Point, height: float, crowding: float = 0.7, variant: int | None = None) -> bool:
        """Stand a piece here if it fits. With a `crowding` of 1, neighbours just touch; with less, they overlap."""
        (x, y), scale, drawn = foot, height / HEIGHT, piece(name).box
        half = max(-drawn.left, drawn.right) * scale
        box = Box(x - half, y + drawn.top * scale, x + half, y + drawn.bottom * scale)
        is_too_fine = (
            self._canvas.in_lines and max(box.height, box.width) * self._canvas.placing.scale < _LEAST_IN_LINES
        )
        if is_too_fine or not self._is_free(box, foot, crowding):
            return False
        self._feet.append((x, y, half))
        self._pieces.append(box)
        variant = self._rng.below(12) if variant is None else variant
        self._planted.append((y, partial(self._canvas.piece, name, foot, height, variant, self._rng.random() < 0.5)))
        return True

    def put_picture(self, figure: Figure, foot: Point, radius: float, mirrored: bool, shadow: str = "") -> bool:
        (x, y), centre = foot, (foot[0], foot[1] - radius * foot_of(figure))
        box = Box(x - 0.9 * radius, centre[1] - 0.9 * radius, x + 0.9 * radius, y)
        is_too_fine = self._canvas.in_lines and radius * self._canvas.placing.scale < _LEAST_PICTURE_IN_LINES
        page = self._page
        is_on_the_page = (
            page.left <= box.left and page.top <= box.top and box.right <= page.right and box.bottom <= page.bottom
        )
        if is_too_fine or not is_on_the_page or any(map(box.overlaps, (*self._pieces, *self._folds))):
            return False
        if not (self._is_free(box, foot, 1) and self._may_show(figure)):
            return False
        self._shown.append(box)
        if shadow and stands(figure):
            self._planted.append(
                (y - radius, partial(self._canvas.tone, [oval(foot, 0.7 * radius, 0.12 * radius)], shadow))
            )
        self._planted.append((y, partial(self._canvas.picture, figure, centre, radius, mirrored)))
        return True

    def herd(self, figure: Figure, within: Box, radius: float, count: int, shadow: str = "") -> int:
        """Stand up to so many of a picture close together, the first the largest, and return how many fitted."""
        mirrored = self._rng.random() < 0.5
        tries = (point_in(within, self._rng) for _ in range(_TRIES))
        if not (first := next((at for at in tries if self.put_picture(figure, at, radius, mirrored, shadow)), None)):
            return 0
        placed = 1
        for _ in range(_TRIES):
            near = point_in(Box.around(first, 5 * radius, 2.4 * radius), self._rng)
            if placed < count:
                placed += self.put_picture(
                    figure, near, radius * (0.9 - 0.12 * placed), mirrored != (placed == 1), shadow
                )
        return placed

    def groves(
        self, names: Sequence[str], within: Box, height: float, cover: float = 0.6, crowding: float = 0.72
    ) -> None:
        """Plant about this share of the free ground. Tall pieces grow in woods, and low ones in clumps of a few."""
        if not (names := allowed(names, self._may_show)):
            return
        if self._canvas.in_lines:  # Line art has fewer and larger things.
            height, cover, crowding = 1.15 * height, 0.8 * cover, crowding + 0.12
        cover *= self._canvas.art.style.ages.scenery
        count = math.ceil(within.width * within.height / (2.2 * height) ** 2) + 2
        middles = [point_in(within.inset(-height / 2), self._rng) for _ in range(count)]
        species = [self._rng.choice(names) if self._rng.random() < cover else "" for _ in middles]
        left = [_IN_A_WOOD if name and piece(name).box.height > _TALL else _IN_A_CLUMP for name in species]
        feet = self._spots(within, 0.26 * height, _NARROWEST * height)
        distances = np.hypot(*(np.reshape(feet, (-1, 1, 2)) - middles).transpose(2, 0, 1))
        for spot in np.argsort(distances.min(axis=1), kind="stable"):  # Each patch grows from its middle.
            if left[patch := distances[spot].argmin()] and (name := species[patch]):
                size = height * (0.85 + 0.3 * self._rng.random())
                left[patch] -= self.put(name, feet[spot], size, crowding) or self.put(
                    name, feet[spot], 0.72 * size, crowding
                )

    def singles(self, names: Sequence[str], within: Box, height: float, count: int) -> None:
        """Stand up to so many pieces well apart, each sort in turn."""
        names = self._rng.shuffled(allowed(names, self._may_show))
        for foot in self._rng.shuffled(self._spots(within, 0.3 * height)) if names else ():
            count -= bool(count) and self.put(names[count % len(names)], foot, height, 3)

    def paint(self) -> None:
        for _, paint in sorted(self._planted, key=lambda planted: planted[0]):
            paint()
        self._planted = []

    def _spots(self, within: Box, spacing: float, room: float = 0) -> list[Point]:
        """Return points of the free ground that are about so far apart, and have so much `room` on each side."""
        columns, rows = math.ceil(within.width / spacing), math.ceil(within.height / spacing) + 2
        row, column = np.divmod(np.arange(columns * rows), columns)
        xs = within.left + (column + randoms(self._rng, columns * rows)) * spacing
        ys = within.top + (row + randoms(self._rng, columns * rows)) * spacing
        xs, ys = xs[is_free := shapely.contains_xy(self._ground, xs, ys)], ys[is_free]
        for across, down in dict.fromkeys(((0, 0), (-room, -room), (room, -room), (0, -2 * room))):
            xs, ys = xs[is_free := ~shapely.contains_xy(self._taken, xs + across, ys + down)], ys[is_free]
        return list(zip(xs.tolist(), ys.tolist()))

    def _is_free(self, box: Box, foot: Point, crowding: float) -> bool:
        (x, y), half = foot, box.width / 2
        for other_x, other_y, other_half in reversed(self._feet):  # The last is the likeliest to be in the way.
            if abs(other_x - x) < (reach := crowding * (half + other_half)) and abs(other_y - y) < 0.85 * reach:
                return False
        if any(map(box.overlaps, self._shown)) or self._taken.intersects(shapely.box(*box)):
            return False
        return all(shapely.contains_xy(self._ground, (x - half / 2, x + half / 2), y))
