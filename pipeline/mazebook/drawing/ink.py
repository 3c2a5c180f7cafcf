"""This module converts colours and images to the colour space that the printer takes."""

import math
from dataclasses import dataclass
from functools import reduce
from typing import Any

from PIL import Image, ImageChops, ImageFilter, ImageMath

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Colour, Pixels

_NEARLY_BLACK = 0.2
_FAINT = 8  # A pixel with less opacity, of 255, counts as empty.
_NEUTRAL = 0.006  # No press shows a smaller difference between channels.


def lightness(rgb: Colour) -> float:
    return round(0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2], 3)


def _ink_amount(channel: Any, lightest: Any, minimum: Any) -> Any:
    """Return the cyan, magenta or yellow for a channel, as a number or an image. All four inks stay under 240%."""
    return (lightest - channel) / (lightest + 1e-6) * minimum(lightest / 2 + 0.69, 1)


@dataclass(frozen=True)
class Ink:
    space: str = "rgb"  # It is "rgb", "grey" or "cmyk".
    least_tint: float = 0
    most: float = 4  # This limits all four inks together.

    def colour(self, rgb: Colour) -> Colour:
        """Return the colour in this space. Neutral colours become plain grey, so that black prints with one ink."""
        if self.space == "grey" or max(rgb) - min(rgb) < _NEUTRAL:
            grey = lightness(rgb)
            if (
                self.space == "grey" and max(rgb) > min(rgb) and grey < _NEARLY_BLACK
            ):  # Solid ink is crisper than a tint.
                return (0.0,)
            return (1.0 if grey > 1 - _NEUTRAL else min(grey, 1 - self.least_tint),)
        if self.space == "rgb":
            return rgb
        lightest = max(rgb)
        inks = (*(_ink_amount(channel, lightest, min) for channel in rgb), 1 - lightest)
        strengthened = max(1, self.least_tint / math.fsum(inks))
        return tuple(strengthened * ink for ink in inks)

    def pixels(self, image: Image.Image, box: Box) -> Pixels:
        """Return an RGBA image in this space. A CMYK image, for a printer that takes it, is left as it is."""
        if image.mode == "CMYK":
            return Pixels(box, image.mode, image.size, image.tobytes())
        alpha, image = image.getchannel("A"), image.convert("RGB")
        if has_alpha := alpha.getextrema()[0] != 255:
            image.paste("white", mask=alpha.point(lambda value: 255 * (not value)))  # This avoids a dark fringe.
        image = _separated(image) if self.space == "cmyk" else image.convert("L") if self.space == "grey" else image
        opaque = Pixels(box, image.mode, image.size, image.tobytes())
        return opaque._replace(alpha=alpha.tobytes(), is_translucent=_is_translucent(alpha)) if has_alpha else opaque


def brightest_channel(image: Image.Image) -> Image.Image:
    return reduce(ImageChops.lighter, image.split())


def _separated(image: Image.Image) -> Image.Image:
    lightest = brightest_channel(image)
    inks = [
        ImageMath.lambda_eval(
            lambda a: 255 * _ink_amount(a["float"](a["channel"]) / 255, a["float"](a["lightest"]) / 255, a["min"]),
            channel=channel,
            lightest=lightest,
        ).convert("L")
        for channel in image.split()
    ]
    return Image.merge("CMYK", [*inks, ImageChops.invert(lightest)])


def _is_translucent(alpha: Image.Image) -> bool:
    near_solid = alpha.point(lambda value: 255 * (value > 240)).filter(ImageFilter.BoxBlur(3))
    apart = alpha.histogram(near_solid.point(lambda value: 255 * (not value)))
    return sum(apart[_FAINT:]) > 0.004 * sum(alpha.histogram()[_FAINT:])


def darker(colour: Colour) -> Colour:
    if len(colour) == 4:
        return *colour[:3], min(colour[3] + 0.25, max(colour[3], 2.38 - math.fsum(colour[:3])), 1)
    return tuple(0.68 * channel for channel in colour)


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    """Return an RGB colour moved by `share` of the way towards another."""
    return tuple(start + (end - start) * share for start, end in zip(colour, other))
