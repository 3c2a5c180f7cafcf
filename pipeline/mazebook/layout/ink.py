"""Colours and images in the colour space that the printer takes."""

from dataclasses import dataclass

from PIL import Image, ImageChops

from mazebook.config.printer import Printer
from mazebook.layout.marks import Box, Colour, Pixels


@dataclass(frozen=True)
class Ink:
    space: str = "rgb"  # or grey, cmyk
    least_tint: float = 0

    @classmethod
    def of(cls, printer: Printer, black: bool) -> "Ink":
        return cls("grey" if black else printer.colour_spaces[0], printer.least_tint)

    def colour(self, rgb: Colour) -> Colour:
        """Neutral colours become plain grey, so that black prints with one ink."""
        red, green, blue = rgb
        if self.space == "grey" or red == green == blue:
            grey = round(0.299 * red + 0.587 * green + 0.114 * blue, 3)
            return (grey if grey == 1 else min(grey, 1 - self.least_tint),)
        if self.space == "rgb":
            return rgb
        # Black replaces what all three inks share, which keeps the total at 200% or less.
        lightest = max(rgb)
        return lightest - red, lightest - green, lightest - blue, 1 - lightest

    def pixels(self, image: Image.Image, box: Box) -> Pixels:
        """From an RGB image."""
        if self.space == "grey":
            image = image.convert("L")
        elif self.space == "cmyk":
            red, green, blue = channels = image.split()
            lightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
            inks = [ImageChops.subtract(lightest, channel) for channel in channels]
            image = Image.merge("CMYK", [*inks, ImageChops.invert(lightest)])
        return Pixels(box, image.mode, image.size, image.tobytes())
