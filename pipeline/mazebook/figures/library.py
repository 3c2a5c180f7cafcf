"""This module reads the art library: flat, opaque pictures with everyday names, which tools/prepare_art.py makes."""

import json
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from mazebook.bundled import TEMPLATES, bundled_data
from mazebook.drawing.geometry import Stroke
from mazebook.drawing.marks import Colour
from mazebook.figures.figure import STYLE_MARKS, Figure, built_in_shapes

if TYPE_CHECKING:
    from zipfile import ZipFile

ARCHIVE = TEMPLATES / "art" / "pictures.zip"
EMOJI_ARCHIVE = TEMPLATES / "art" / "emoji.zip"  # It holds every other emoji, and tools/prepare_emoji.py makes it.
RADIUS = 1000  # Every picture just fits a circle of this radius about the origin.
_FLAGS = ("right", "fixed", "rooted", "maze", "alive")  # The head of templates/art/names.yaml explains them.
# The drawn children have this skin and this hair.
_SKIN_AND_HAIR: tuple[Colour, ...] = ((240 / 255, 189 / 255, 143 / 255), (138 / 255, 90 / 255, 53 / 255))
_CREATURES = ("animals", "birds", "sea", "bugs")


class LibraryEntry(NamedTuple):
    group: str
    emoji: str  # It is empty for a picture that is not an emoji.
    words: tuple[str, ...]  # These are other names for it.
    faces_right: bool
    may_mirror: bool
    is_rooted: bool
    suits_a_maze: bool
    is_alive: bool


class Artwork(NamedTuple):
    colour: list[tuple[Colour, list[Stroke]]]  # The bottom layer comes first.
    silhouette: list[Stroke]
    lines: list[Stroke]  # These lie inside the silhouette, for colouring in.
    dark: list[Stroke]  # These parts, such as eyes and noses, are filled in line art.

    def tinted(self, tints: Sequence[Colour]) -> "Artwork":
        """Return a drawn child with this skin and hair."""
        swaps = dict(zip(_SKIN_AND_HAIR, tints))
        return self._replace(colour=[(swaps.get(rgb, rgb), rings) for rgb, rings in self.colour])

    @property
    def main_colour(self) -> Colour:
        return main_colour(self.colour)

    @property
    def foot(self) -> float:
        """Return how far its lowest point is below its middle, as a share of its radius."""
        return max(point[1] for ring in self.silhouette for point in ring) / RADIUS


def main_colour(layers: list[tuple[Colour, list[Stroke]]]) -> Colour:
    def area(rings: list[Stroke]) -> float:
        return abs(sum(a[0] * b[1] - a[1] * b[0] for ring in rings for a, b in pairwise(ring)))

    return max(layers, key=lambda layer: area(layer[1]))[0]


@cache
def entries() -> dict[str, LibraryEntry]:
    found = {}
    for group, names in bundled_data("art", "names").items():
        for name, line in names.items():
            source, *words = line.split()
            others = tuple(word for word in words if word not in _FLAGS)
            faces_right, is_fixed, is_rooted, suits_a_maze, is_alive = (flag in words for flag in _FLAGS)
            is_alive |= group in _CREATURES
            emoji = "" if source == "drawn" else source
            found[name] = LibraryEntry(
                group, emoji, others, faces_right, not is_fixed, is_rooted, suits_a_maze, is_alive
            )
    return found


@cache
def _names() -> dict[str, str]:
    """Return each picture's name by its emoji, by its other words, and by the name itself, which wins."""
    pictures = list(entries().items())
    by_word = {
        word: name
        for name, entry in reversed(pictures)
        for word in (entry.emoji.translate(STYLE_MARKS), *entry.words)
        if word
    }
    return by_word | {name: name for name, _ in pictures}


def name_in_library(word_or_emoji: str) -> str | None:
    return _names().get(word_or_emoji.translate(STYLE_MARKS))


def stored_name(emoji: str) -> str:
    return "-".join(f"{ord(character):x}" for character in emoji.translate(STYLE_MARKS))


def artwork_name(figure: Figure) -> str | None:
    """Return the figure's name in the library or, for any other emoji, in the archive of those."""
    if (name := library_name(figure)) or figure.kind not in ("name", "emoji"):
        return name
    name = stored_name(built_in_shapes()[figure.value] if figure.kind == "name" else figure.value)
    return name if name in _stored_emoji() else None


@cache
def _stored_emoji() -> frozenset[str]:
    return frozenset(_archive(EMOJI_ARCHIVE).namelist())


@cache
def _archive(path: Path) -> "ZipFile":
    """Return an archive that is held in memory, since workers must not share the position in an open file."""
    from zipfile import ZipFile

    return ZipFile(BytesIO(path.read_bytes()))


@cache
def artwork(name: str) -> Artwork:
    stored = json.loads(_archive(ARCHIVE if name in entries() else EMOJI_ARCHIVE).read(name))
    colour = [(tuple(value / 255 for value in rgb), _strokes(rings)) for rgb, rings in stored["colour"]]
    return Artwork(colour, *(_strokes(stored[part]) for part in ("silhouette", "lines", "dark")))


def as_svg(name: str) -> bytes:
    """Return a picture as a file, for the places that take an image."""

    def path(colour: Colour, rings: list[Stroke]) -> str:
        outline = "".join(f"M{' '.join(f'{x},{y}' for x, y, *_ in ring)}Z" for ring in rings)
        return f'<path fill="#{bytes(round(255 * part) for part in colour).hex()}" d="{outline}"/>'

    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="{-RADIUS} {-RADIUS} {2 * RADIUS} {2 * RADIUS}"'
    return f"<svg {frame}>{''.join(path(*layer) for layer in artwork(name).colour)}</svg>".encode()


def _strokes(stored: list[list[int]]) -> list[Stroke]:
    return [list(zip(accumulate(steps[::2]), accumulate(steps[1::2]))) for steps in stored]


def search_library(word: str) -> list[str]:
    """Return the pictures whose name, group or other names hold this word, in the singular or the plural."""
    stem = word.removesuffix("s") if len(word) > 3 else word
    exact = name_in_library(word)
    return [
        name
        for name, entry in entries().items()
        if name == exact or any(stem in known for known in (name, entry.group, *entry.words))
    ]


def library_name(figure: Figure) -> str | None:
    """Return the figure's name in the library. A shape goes by its emoji, so that it shows one thing in every mode."""
    if figure.kind == "name":
        return name_in_library(built_in_shapes()[figure.value]) or name_in_library(figure.value)
    return name_in_library(figure.value) if figure.kind in ("art", "emoji") else None
