"""A figure is what a shape, a hidden picture or an icon is made from."""

import hashlib
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from mazebook.bundled import bundled_data

STYLE_MARKS = dict.fromkeys([0xFE0E, 0xFE0F, *range(0x1F3FB, 0x1F400)])  # and skin tones


@cache
def built_in_shapes() -> dict[str, str]:
    """Each name, with its emoji or its SVG path data."""
    return {name: art for group in bundled_data("shapes", "names").values() for name, art in group.items()}


@dataclass(frozen=True)
class Figure:
    kind: Literal["name", "emoji", "text", "image", "art"]  # a name is a shape's; art is from the library
    value: str  # for an image, its path from the config's folder
    data: bytes = field(default=b"", repr=False)

    def __str__(self) -> str:
        return f'"{self.value}"'

    @property
    def is_svg(self) -> bool:
        return self.kind == "image" and self.value.lower().endswith(".svg")

    @property
    def identity(self) -> str:
        """An image counts by its content, so renaming it changes no maze. Git may change an SVG's line ends."""
        if self.kind != "image":
            return f"{self.kind}:{self.value}"
        content = self.data.replace(b"\r\n", b"\n") if self.is_svg else self.data
        return hashlib.sha256(content).hexdigest()
