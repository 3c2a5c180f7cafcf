"""An outfit is one way to dress a place: its colours, and the pieces and pictures that stand in it.

Each place has its outfits in a file of templates/places/outfits. A theme names the ones that belong to it.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from mazebook.bundled import bundled_data
from mazebook.config.reading import values
from mazebook.config.reading.fields import listed
from mazebook.drawing.marks import Colour


class Outfit(NamedTuple):
    place: str
    name: str
    colours: Mapping[str, Sequence[Colour]]
    palette: Mapping[str, Any]  # These keys take the place of those of the page's palette.
    parts: Mapping[str, Sequence[str]]

    def all(self, part: str) -> Sequence[str]:
        return self.parts.get(part, ())

    def one(self, part: str) -> str:
        return next(iter(self.all(part)), "")

    @property
    def pictures(self) -> list[str]:
        """Return the names of the library's pictures that it shows."""
        return [entry.split()[0] for part in ("guests", "afloat", "holders") for entry in self.all(part)]


def outfit_names(place: str) -> list[str]:
    return list(bundled_data("places/outfits", place))


@cache
def outfit_of(place: str, name: str) -> Outfit:
    """Return an outfit, laid over the one that it is `like`."""
    parts = dict(bundled_data("places/outfits", place)[name])
    like = outfit_of(place, parts.pop("like")) if "like" in parts else Outfit(place, name, {}, {}, {})
    colours = read_colours(parts.pop("colours", {}))
    palette = {key: values.colour(v) if v.startswith("#") else v for key, v in parts.pop("palette", {}).items()}
    own = {part: list(map(str, listed(names))) for part, names in parts.items()}
    return Outfit(place, name, {**like.colours, **colours}, {**like.palette, **palette}, {**like.parts, **own})


@cache
def usual_colours() -> dict[str, list[Colour]]:
    return read_colours(bundled_data("places", "colours"))


def read_colours(typed: Mapping[str, str]) -> dict[str, list[Colour]]:
    return {name: [values.colour(f"#{code}") for code in codes.split()] for name, codes in typed.items()}
