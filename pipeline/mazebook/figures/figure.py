"""This module defines a figure, which is what a shape, a hidden picture or an icon is made from."""

import hashlib
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Literal

from mazebook.bundled import bundled_data

STYLE_MARKS = dict.fromkeys([0xFE0E, 0xFE0F, *range(0x1F3FB, 0x1F400)])  # These are variation selectors and skin tones.

TAKES = ("dark", "light", "all")
UPRIGHT = 1.25
_PROPORTIONS = (0.3, 0.45, 0.62, 0.78, 1.0, UPRIGHT, 1.6, 2.2)


@cache
def built_in_shapes() -> dict[str, str]:
    """Return each shape's emoji or SVG path data, by its name."""
    return {name: art for group in bundled_data("shapes", "names").values() for name, art in group.items()}


@dataclass(frozen=True)
class Figure:
    kind: Literal["name", "emoji", "text", "image", "art", "hero"]  # A name is a shape's; art is from the library.
    value: str  # An image has its path here, from the config's folder.
    data: bytes = field(default=b"", repr=False)
    wrap: float = 0  # If not 0, a text is set in heavy letters to fill a block so many times as high as it is wide.
    may_wrap: bool = field(default=False, compare=False)  # The config does not say whether this text wraps.
    take: str = ""  # The part of an image that makes a shape: one of TAKES, or "auto". It is empty for art.
    tints: tuple[tuple[float, ...], ...] = ()  # The hero, if a drawn child or a photograph, has this skin and hair.
    gear: str = field(default="", compare=False)  # The hero rides in this or wears it.

    def __str__(self) -> str:
        return f'"{self.value}"'

    def filling(self, extent: tuple[float, float]) -> "Figure":
        """Fit a wrapped text to the extent. Its proportion changes in steps, so it keeps its lines as a size grows."""
        nearest = min(_PROPORTIONS, key=lambda proportion: max(ratio := proportion * extent[0] / extent[1], 1 / ratio))
        return replace(self, wrap=nearest) if self.wrap else self

    @property
    def is_a_face(self) -> bool:
        """Return whether this is the hero's photograph."""
        return self.kind == "image" and bool(self.tints)

    @property
    def is_svg(self) -> bool:
        """Return whether the data begins as XML does, in UTF-8 or UTF-16. The file's name does not count."""
        return self.data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")

    @cached_property
    def identity(self) -> str:
        """Return a stable key. An image counts by its content, not its name or an SVG's line ends, which Git alters."""
        if self.kind != "image":
            return f"{self.kind}:{self.value}" + ":wrap" * bool(self.wrap)
        content = self.data.replace(b"\r\n", b"\n") if self.is_svg else self.data
        return hashlib.sha256(content).hexdigest()


HERO = Figure("hero", "hero")  # This stands for the book's hero until `PuzzleSpecs.filled_in` replaces it.
