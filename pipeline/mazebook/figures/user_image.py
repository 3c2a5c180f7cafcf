"""This module renders any part of a user's image, whatever its format, at any size and in its true colours."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from PIL import Image

from mazebook.drawing.geometry import Box
from mazebook.errors import Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.raster import open_in_true_colours

_THUMBNAIL_SIDE = 600
_FAINT = 8  # A pixel up to this opacity, of 255, does not count as drawn.


class UserImage:
    """A window on the image is a box in its pixels, or in an SVG's own units."""

    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        if figure.is_svg:
            from mazebook.figures.svg_drawing import SvgDrawing

            self.drawing: SvgDrawing | None = SvgDrawing(figure.data)
            self.frame = self.drawing.artboard
        else:
            self.drawing, self.frame = None, Box(0, 0, *_opened(figure.data, False).size)

    def image(self, window: Box, size: tuple[int, int], keep_cmyk: bool = False) -> Image.Image:
        """Return the window as an RGBA image, or as CMYK if the file is that and `keep_cmyk` is set."""
        if self.drawing:
            return self.drawing.image(window, size)
        inside = (max(window.left, 0), max(window.top, 0), *map(min, window[2:], self.frame[2:]))
        return _opened(self.figure.data, keep_cmyk).resize(size, Image.Resampling.LANCZOS, inside)  # type: ignore[arg-type]

    def with_longer_side(self, window: Box, longer: int) -> Image.Image:
        return self.image(window, size_of(window, longer))

    @cached_property
    def thumbnail(self) -> Image.Image:
        return self.with_longer_side(self.frame, _THUMBNAIL_SIDE)

    @cached_property
    def drawn(self) -> Box:
        """Return the box around all that is not transparent."""
        window = self._trimmed(self.frame, self.thumbnail)
        if max(window.width / self.frame.width, window.height / self.frame.height) < 0.5:
            return self._trimmed(window, self.with_longer_side(window, _THUMBNAIL_SIDE))
        return window

    def warnings(self) -> Iterator[str]:
        if self.drawing:
            yield from self.drawing.warnings()

    @staticmethod
    def _trimmed(window: Box, image: Image.Image) -> Box:
        if not (found := image.getchannel("A").point(lambda value: value > _FAINT).getbbox()):
            raise Refusal("it is blank, or all of it lies off its page. Use a picture with something drawn in it.")
        steps = (window.width / image.width, window.height / image.height)
        return Box(*(window[side % 2] + edge * steps[side % 2] for side, edge in enumerate(found)))


@lru_cache(maxsize=64)
def user_image(figure: Figure) -> UserImage:
    return UserImage(figure)


def size_of(window: Box, longer: float) -> tuple[int, int]:
    scale = longer / max(window.width, window.height)
    return max(1, round(window.width * scale)), max(1, round(window.height * scale))


@lru_cache(maxsize=3)  # A photograph takes 100 MB.
def _opened(data: bytes, keep_cmyk: bool) -> Image.Image:
    return open_in_true_colours(data, keep_cmyk)
